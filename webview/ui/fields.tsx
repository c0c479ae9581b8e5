import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon, ErrorMessage } from "./controls.js";
import { isTouchScreen, NOTATION_INPUT } from "./touch.js";
import "./button.css";
import "./fields.css";

interface RowProps {
  readonly label: string;
  readonly problem?: string | undefined;
  readonly children: ComponentChildren;
}

/** A row of a form. Screen readers skip its label, so each control needs its own. */
export function FormRow({ label, problem, children }: RowProps): JSX.Element {
  return (
    <div class="row">
      <span class="row-label" aria-hidden>
        {label}
      </span>
      <div class="row-controls">{children}</div>
      {problem && <ErrorMessage>{problem}</ErrorMessage>}
    </div>
  );
}

export interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder: string;
  readonly problem?: string | undefined;
  readonly isNumber?: boolean;
  readonly suggestions?: readonly string[];
  readonly onChange: (value: string) => void;
}

export function TextField(props: TextFieldProps): JSX.Element {
  const { label, value, placeholder, problem, isNumber, suggestions, onChange } = props;
  const id = useId();
  return (
    <>
      <input
        type="text"
        class={isNumber ? "field number" : "field"}
        inputMode={isNumber ? "numeric" : "text"}
        aria-label={label}
        aria-invalid={problem !== undefined}
        aria-description={problem}
        list={suggestions && id}
        {...NOTATION_INPUT}
        {...{ value, placeholder }}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      {suggestions && (
        <datalist id={id}>
          {suggestions.map((each) => (
            <option value={each} />
          ))}
        </datalist>
      )}
    </>
  );
}

/** A row that is one text field, and perhaps some more controls. */
export function TextRow({
  children,
  ...field
}: TextFieldProps & { readonly children?: ComponentChildren }): JSX.Element {
  return (
    <FormRow label={field.label} problem={field.problem}>
      <TextField {...field} />
      {children}
    </FormRow>
  );
}

interface RunButtonProps {
  readonly isRunning: boolean;
  /** Undefined while the form has a problem. */
  readonly onStart: (() => void) | undefined;
  readonly onCancel: () => void;
  readonly children: ComponentChildren;
}

/** Starts or cancels a run. It is a single button, so that the focus is already on Cancel after starting. */
export function RunButton({ isRunning, onStart, onCancel, children }: RunButtonProps): JSX.Element {
  return (
    <button
      class={isRunning ? "text-button run-button" : "text-button run-button primary"}
      title={isRunning ? "Stop, and keep what was found (Escape)" : undefined}
      aria-disabled={!isRunning && !onStart}
      // The second half of a double click would cancel what the first has started.
      onClick={({ detail }) => detail < 2 && (isRunning ? onCancel : onStart)?.()}
    >
      <Icon name={isRunning ? "debug-stop" : "play"} />
      {isRunning ? "Cancel" : children}
    </button>
  );
}

/** Enter in a text field, or in a text area whose Enter key is labelled Go, starts, and Escape anywhere cancels. */
export function runKeys(
  onStart: (() => void) | undefined,
  onCancel: () => void,
): (event: KeyboardEvent) => void {
  return (event) => {
    const { key, target, repeat } = event;
    if (key === "Escape") onCancel();
    if (key !== "Enter" || !(target instanceof HTMLElement)) return;
    if (!target.matches("input[type=text], textarea[enterkeyhint=go]")) return;
    if (target instanceof HTMLTextAreaElement) event.preventDefault();
    if (repeat || !onStart) return;
    // A keyboard on the screen would hide the results.
    if (isTouchScreen()) target.blur();
    onStart();
  };
}
