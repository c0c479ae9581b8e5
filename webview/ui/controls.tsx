import type { ComponentChildren, JSX } from "preact";
import "@vscode/codicons/dist/codicon.css";
import "./base.css";
import "./controls.css";

/** A codicon. */
export function Icon({ name }: { readonly name: string }): JSX.Element {
  return <span class={`codicon codicon-${name}`} aria-hidden />;
}

interface IconButtonProps {
  readonly icon: string;
  readonly label: string;
  /** The shortcut, for the tooltip. */
  readonly keys?: string;
  /** Makes the button a toggle. */
  readonly pressed?: boolean;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function IconButton(props: IconButtonProps): JSX.Element {
  const { icon, label, keys, pressed, primary, disabled, onClick } = props;
  return (
    <button
      class={primary ? "icon-button primary" : "icon-button"}
      title={keys ? `${label} (${keys})` : label}
      aria-label={label}
      aria-pressed={pressed}
      // Not `disabled`, which would drop the focus of someone who has just stepped to the end.
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

export type Choices<T> = readonly (readonly [value: T, text: string, tooltip?: string])[];

interface ChoiceProps<T> {
  readonly label: string;
  readonly value: T;
  readonly choices: Choices<T>;
  readonly onChange: (value: T) => void;
}

export function Select<T>({ label, value, choices, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <span class="select">
      <select
        aria-label={label}
        value={choices.findIndex(([each]) => each === value)}
        onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex]![0])}
      >
        {choices.map(([, text], index) => (
          <option value={index}>{text}</option>
        ))}
      </select>
      <Icon name="chevron-down" />
    </span>
  );
}

/** A segmented control: a row of buttons of which one is pressed. */
export function Segments<T>({ label, value, choices, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <div class="segments" role="group" aria-label={label}>
      {choices.map(([each, text, tooltip]) => (
        <button aria-pressed={each === value} title={tooltip} onClick={() => onChange(each)}>
          {text}
        </button>
      ))}
    </div>
  );
}

interface CheckboxProps {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly children: ComponentChildren;
}

export function Checkbox({ checked, onChange, children }: CheckboxProps): JSX.Element {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <Icon name="check" />
      {children}
    </label>
  );
}

export function ErrorMessage({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <p class="problem" role="status">
      <Icon name="error" />
      <span>{children}</span>
    </p>
  );
}

export function Warning({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <p class="note" role="status">
      <Icon name="warning" />
      <span>{children}</span>
    </p>
  );
}
