import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dayOf } from "../../../core/practice/index.js";
import { unwrap } from "../../../core/util/index.js";
import { useClub } from "../../club/clubContext.js";
import { Button } from "../../ui/button.js";
import { downloadFile } from "../files.js";
import { attempt, notify } from "../notices.js";
import { call } from "./api.js";
import { Field, Form, NewPasswordField } from "./form.js";

export function AccountCard(): JSX.Element {
  const { info, refresh } = useClub();
  const [form, setForm] = useState<"password" | "delete">();
  const toggle = (chosen: typeof form): void => setForm(form === chosen ? undefined : chosen);
  const signOut = (): Promise<void> =>
    attempt("sign out", async () => unwrap(await call("signOut", {}))).then(refresh);
  const exportData = (): Promise<void> =>
    attempt("export your data", async () =>
      downloadFile(`algsmith-club-${dayOf(Date.now())}.jsonl`, unwrap(await call("exportAccount", {})).text),
    );

  function finish(text: string): void {
    notify({ text });
    setForm(undefined);
    refresh();
  }

  return (
    <section aria-label="Account">
      <h2>
        Your account <Button onClick={() => void signOut()}>Sign Out</Button>
      </h2>
      <div class="toolbar">
        <Button icon="desktop-download" onClick={() => void exportData()}>
          Export My Data
        </Button>
        <Button onClick={() => toggle("password")}>Change Password…</Button>
        <Button onClick={() => toggle("delete")}>Delete My Account…</Button>
      </div>
      {form === "password" && (
        <Form
          action="Change Password"
          onSubmit={(valueOf) =>
            call("changePassword", { current: valueOf("current"), password: valueOf("password") })
          }
          onDone={() => finish("The password is changed, and your other devices are signed out.")}
        >
          <Field label="Current password" name="current" autocomplete="current-password" />
          <NewPasswordField label="New password" />
        </Form>
      )}
      {form === "delete" && (
        <Form
          action="Delete Everything"
          onSubmit={(valueOf) => call("deleteAccount", { password: valueOf("password") })}
          onDone={() => finish("Your account and its solves are deleted from the club.")}
        >
          <p>
            This deletes your account, ratings and solves from the club, for good. The solves in your own
            history stay.
            {info.me?.isOwner &&
              " The club will have no owner until its server is started again and prints a new link."}
          </p>
          <Field label="Password" name="password" autocomplete="current-password" />
        </Form>
      )}
    </section>
  );
}
