// The ways into the club.
import type { JSX } from "preact";
import { ok, unwrap, type Result } from "../../../core/util/index.js";
import { accountLink } from "../../../protocol/clubLinks.js";
import { Button } from "../../ui/button.js";
import { attempt, notify } from "../notices.js";
import { address, call } from "./api.js";
import { Field, Form, NewPasswordField } from "./form.js";

interface Props {
  readonly onDone: () => void;
}

export function JoinForm({
  invitation,
  onDone,
}: Props & { readonly invitation: string | undefined }): JSX.Element {
  return (
    <section>
      <h2>Join the club</h2>
      <Form
        action="Join"
        onSubmit={(valueOf) =>
          call("join", { handle: valueOf("handle"), password: valueOf("password"), invitation })
        }
        onDone={onDone}
      >
        <Field label="Handle" name="handle" autocomplete="username" hint="The name that others will see" />
        <NewPasswordField label="Password" />
      </Form>
    </section>
  );
}

export function SignInForm({ mayJoin, onDone }: Props & { readonly mayJoin: boolean }): JSX.Element {
  return (
    <section>
      <h2>{mayJoin ? "Already a member?" : "Sign in"}</h2>
      <Form
        action="Sign In"
        onSubmit={(valueOf) => call("signIn", { handle: valueOf("handle"), password: valueOf("password") })}
        onDone={onDone}
      >
        <Field label="Handle" name="handle" autocomplete="username" />
        <Field label="Password" name="password" autocomplete="current-password" />
      </Form>
      <p class="muted">
        {!mayJoin && "To join, ask the club’s owner for an invitation link. "}
        If you have forgotten your password, ask the owner for a reset link.
      </p>
    </section>
  );
}

export function ResetForm({ token, onDone }: Props & { readonly token: string }): JSX.Element {
  function finish(): void {
    notify({ text: "The password is changed. Sign in with it." });
    onDone();
  }

  return (
    <section>
      <h2>
        Set a new password <Button onClick={onDone}>Cancel</Button>
      </h2>
      <Form
        action="Set Password"
        onSubmit={(valueOf) => call("resetPassword", { token, password: valueOf("password") })}
        onDone={finish}
      >
        <NewPasswordField label="New password" />
      </Form>
    </section>
  );
}

/** For when the editor could not open its own link, as in a remote window. */
export function EditorCard(): JSX.Element {
  function showApproval(valueOf: (name: string) => string): Promise<Result<null>> {
    location.assign(accountLink(address, { editor: valueOf("code").trim().toUpperCase() }));
    return Promise.resolve(ok(null));
  }

  return (
    <section aria-label="Editors">
      <h2>Sign in an editor</h2>
      <p class="muted">In VS Code, run “Algsmith: Sign In to a Club…”, and give it {address.href}</p>
      <Form action="Next" onSubmit={showApproval}>
        <Field label="The editor’s code" name="code" />
      </Form>
    </section>
  );
}

export function EditorApproval({
  code,
  handle,
  onDone,
}: Props & { readonly code: string; readonly handle: string }): JSX.Element {
  const answer = (isApproved: boolean): Promise<void> =>
    attempt("answer the editor", async () => {
      unwrap(await call("answerDevice", { userCode: code, isApproved }));
      notify({
        text: isApproved ? "The editor is signed in. You can go back to it." : "The editor was denied.",
      });
    }).then(onDone);
  return (
    <section aria-label="Editor">
      <h2>Sign in your editor as {handle}?</h2>
      <p class="user-code">{code}</p>
      <p>Approve only if you have just started this yourself, and your editor shows the same code.</p>
      <div class="toolbar">
        <Button primary onClick={() => void answer(true)}>
          Approve
        </Button>
        <Button onClick={() => void answer(false)}>Deny</Button>
      </div>
    </section>
  );
}
