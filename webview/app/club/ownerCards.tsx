import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { unwrap, type Result } from "../../../core/util/index.js";
import type { ClubLink } from "../../../protocol/clubValues.js";
import { useAnswer, useClub } from "../../club/clubContext.js";
import { Answered, dateText, Handle } from "../../club/results.js";
import { Button } from "../../ui/button.js";
import { Checkbox, Select } from "../../ui/controls.js";
import { LinkField } from "../../ui/linkField.js";
import { attempt, notify } from "../notices.js";
import { call } from "./api.js";
import { Field, Form } from "./form.js";

const USES = [1, 10, 50, 200].map(
  (uses) => [uses, uses === 1 ? "For one person" : `For up to ${uses}`] as const,
);

export function InvitationsCard(): JSX.Element {
  const [uses, setUses] = useState(1);
  const [made, setMade] = useState<ClubLink>();
  const invite = (): Promise<void> =>
    attempt("make the link", async () => setMade(unwrap(await call("invite", { uses }))));
  const revoke = (): Promise<void> =>
    attempt("revoke the links", async () => {
      unwrap(await call("revokeInvitations", {}));
      setMade(undefined);
      notify({ text: "No earlier invitation link works now." });
    });
  return (
    <section aria-label="Invitations">
      <h2>Invitations</h2>
      <div class="toolbar">
        <Select label="How many may use it" value={uses} choices={USES} onChange={setUses} />
        <Button primary onClick={() => void invite()}>
          Make a Link
        </Button>
        <Button onClick={() => void revoke()}>Revoke All</Button>
      </div>
      {made && <MadeLink label="Invitation link" {...made} />}
    </section>
  );
}

export function SettingsCard(): JSX.Element {
  const { info, refresh } = useClub();
  const change = useChange();
  return (
    <section aria-label="Club settings">
      <h2>Club settings</h2>
      <Checkbox checked={info.isOpen} onChange={(isOpen) => change(call("changeSettings", { isOpen }))}>
        Anyone can join, with no invitation
      </Checkbox>
      <Checkbox checked={info.isPublic} onChange={(isPublic) => change(call("changeSettings", { isPublic }))}>
        Anyone can see boards and profiles
      </Checkbox>
      <Form
        action="Rename"
        onSubmit={(valueOf) => call("changeSettings", { name: valueOf("name") })}
        onDone={refresh}
      >
        <Field label="Name" name="name" initial={info.name} />
      </Form>
    </section>
  );
}

export function MembersCard(): JSX.Element {
  const { revision } = useClub();
  const change = useChange();
  const members = useAnswer(() => call("members", {}), [revision]);
  const [reset, setReset] = useState<ClubLink & { readonly handle: string }>();
  const makeResetLink = (handle: string): Promise<void> =>
    attempt("make the link", async () =>
      setReset({ handle, ...unwrap(await call("resetLink", { handle })) }),
    );
  return (
    <section aria-label="Members">
      <h2>Members</h2>
      <Answered answer={members}>
        {(all) => (
          <ul class="members">
            {all.map(({ handle, isOwner, isSuspended }) => (
              <li key={handle}>
                <div class="toolbar">
                  <span class="heading">
                    <Handle handle={handle} />{" "}
                    <span class="muted">{isOwner ? "(owner)" : isSuspended && "(suspended)"}</span>
                  </span>
                  {!isOwner && (
                    <>
                      <Button onClick={() => void makeResetLink(handle)}>Reset Link</Button>
                      <Button onClick={() => change(call("suspend", { handle, isSuspended: !isSuspended }))}>
                        {isSuspended ? "Reinstate" : "Suspend"}
                      </Button>
                    </>
                  )}
                </div>
                {reset?.handle === handle && <MadeLink label={`Reset link for ${handle}`} {...reset} />}
              </li>
            ))}
          </ul>
        )}
      </Answered>
      <p class="muted">To strike a result, open its replay from the member’s profile.</p>
    </section>
  );
}

function MadeLink({ label, link, expiresAt }: ClubLink & { readonly label: string }): JSX.Element {
  return (
    <div role="status">
      <LinkField {...{ label, link }} />
      <p class="muted">It works until {dateText(expiresAt)}.</p>
    </div>
  );
}

/** Waits for a change, reports its failure, and shows the club as it then is. */
function useChange(): (changing: Promise<Result<unknown>>) => void {
  const { refresh } = useClub();
  return (changing) => void attempt("make the change", () => changing.then(unwrap)).then(refresh);
}
