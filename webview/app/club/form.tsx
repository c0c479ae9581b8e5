// Real forms, so that a password manager can fill and save them.
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Result } from "../../../core/util/index.js";
import { MIN_PASSWORD_LENGTH } from "../../../protocol/clubValues.js";
import { ErrorMessage } from "../../ui/controls.js";

interface FormProps {
  /** The words on its button. */
  readonly action: string;
  /** `valueOf` gives the text of a field by its name. */
  readonly onSubmit: (valueOf: (name: string) => string) => Promise<Result<unknown>>;
  readonly onDone?: () => void;
  readonly children: ComponentChildren;
}

export function Form({ action, onSubmit, onDone, children }: FormProps): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const isSending = useRef(false);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isSending.current) return;
    const data = new FormData(event.currentTarget as HTMLFormElement);
    isSending.current = true;
    const sent = await onSubmit((name) => data.get(name) as string);
    isSending.current = false;
    setProblem(sent.ok ? undefined : sent.message);
    if (sent.ok) onDone?.();
  }

  return (
    <form class="club-form" aria-label={action} onSubmit={(event) => void submit(event)}>
      {children}
      {problem && <ErrorMessage>{problem}</ErrorMessage>}
      <button class="text-button primary">{action}</button>
    </form>
  );
}

interface FieldProps {
  readonly label: string;
  readonly name: string;
  /** What a password manager should do with it. */
  readonly autocomplete?: "username" | "current-password" | "new-password";
  readonly hint?: string;
  readonly initial?: string;
}

export function Field({ label, name, autocomplete, hint, initial }: FieldProps): JSX.Element {
  const shared = {
    name,
    autocomplete,
    required: true,
    defaultValue: initial,
    "aria-label": label,
    "aria-description": hint,
  };
  return (
    <label>
      <span>
        {label} <small class="muted">{hint}</small>
      </span>
      {autocomplete?.endsWith("password") ? (
        <input type="password" {...shared} />
      ) : (
        <input type="text" autocapitalize="off" spellcheck={false} {...shared} />
      )}
    </label>
  );
}

export function NewPasswordField({ label }: { readonly label: string }): JSX.Element {
  return (
    <Field
      label={label}
      name="password"
      autocomplete="new-password"
      hint={`At least ${MIN_PASSWORD_LENGTH} characters`}
    />
  );
}
