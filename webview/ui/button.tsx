import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./controls.js";
import "./button.css";

interface ButtonProps {
  readonly icon?: string;
  readonly tooltip?: string;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

/** A button with words on it. */
export function Button({ icon, tooltip, primary, disabled, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button
      class={primary ? "text-button primary" : "text-button"}
      title={tooltip}
      // Not `disabled`, which would drop the focus.
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
