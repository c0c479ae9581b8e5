import type { JSX } from "preact";
import { CopyButton } from "./copyButton.js";
import "./fields.css";

/** A link to pass on. It is in a field too, for a browser that will not copy. */
export function LinkField({ label, link }: { readonly label: string; readonly link: string }): JSX.Element {
  return (
    <div class="tools">
      <input
        type="text"
        class="field"
        aria-label={label}
        readOnly
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <CopyButton primary label="Copy the link" text={link} />
    </div>
  );
}
