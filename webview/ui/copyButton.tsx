import type { JSX } from "preact";
import { Button } from "./button.js";
import { IconButton } from "./controls.js";
import { useFlash } from "./useFlash.js";

interface CopyButtonProps {
  readonly label: string;
  readonly text: string;
  /** Makes it the page's main button, with the word Copy on it. */
  readonly primary?: boolean;
}

/** Shows a tick once the text is on the clipboard, and a warning if the browser refuses. */
export function CopyButton({ label, text, primary }: CopyButtonProps): JSX.Element {
  const [isCopied, showCopied] = useFlash();
  const [isRefused, showRefused] = useFlash();
  const icon = isRefused ? "warning" : isCopied ? "check" : "copy";
  const tooltip = isRefused ? "The browser would not copy it" : label;
  // Asynchronous, because a page without https has no clipboard at all.
  const copy = async (): Promise<void> => navigator.clipboard.writeText(text);
  const onClick = (): void => void copy().then(showCopied, showRefused);

  if (!primary) return <IconButton {...{ icon, onClick }} label={tooltip} />;
  return (
    <Button {...{ icon, tooltip, primary, onClick }}>
      <span aria-live="polite">{isRefused ? "Not copied" : isCopied ? "Copied" : "Copy"}</span>
    </Button>
  );
}
