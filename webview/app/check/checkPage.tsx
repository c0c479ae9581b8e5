import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon, IconButton } from "../../ui/controls.js";
import { useDocumentEvent } from "../../ui/hooks.js";
import { Report } from "./report.js";
import { readFile, readTransfer } from "./sheetFile.js";
import { Start } from "./start.js";
import { useOpenFile, type OpenAction } from "./useOpenFile.js";
import "./check.css";

export function CheckPage(): JSX.Element {
  const { current, pending, error, open, close, dismissError } = useOpenFile();
  const isDragging = useDrops(open);
  const picker = useRef<HTMLInputElement>(null);

  useDocumentEvent("paste", (event) => {
    const { clipboardData, target } = event;
    if (!clipboardData || target instanceof HTMLTextAreaElement) return;
    event.preventDefault();
    open(() => readTransfer(clipboardData));
  });

  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const [file] = input.files ?? [];
    if (file) open(() => readFile(file));
    // Otherwise the same file could not be chosen again after it has been edited.
    input.value = "";
  };

  return (
    <main class="check">
      {/* Without `accept`, since a phone greys out the files whose extension it does not know. */}
      <input ref={picker} type="file" hidden onChange={pick} />
      <div class="check-alerts">
        <div role="status">
          {pending && (
            <p class="check-pending">
              <Icon name="loading codicon-modifier-spin" /> Checking…
            </p>
          )}
        </div>
        {error && (
          <div class="check-error" role="alert">
            <Icon name="error" />
            <p>{error}</p>
            <IconButton icon="close" label="Dismiss" onClick={dismissError} />
          </div>
        )}
      </div>
      {current ? (
        <Report key={current.file.id} opened={current} onOpen={open} onClose={close} />
      ) : (
        pending !== "restoring" && <Start onOpen={open} onPick={() => picker.current!.click()} />
      )}
      {isDragging && (
        <div class="drop-cover">
          <p>Drop it to check it</p>
        </div>
      )}
    </main>
  );
}

/** Takes drops anywhere in the window. Returns whether something is being dragged over it. */
function useDrops(open: OpenAction): boolean {
  // Entering a child comes before leaving its parent, so the count is 0 only outside the window.
  const [depth, setDepth] = useState(0);
  const isOwnDrag = useRef(false);
  useDocumentEvent("dragstart", () => (isOwnDrag.current = true));
  useDocumentEvent("dragend", () => (isOwnDrag.current = false));
  useDocumentEvent("dragenter", () => isOwnDrag.current || setDepth((now) => now + 1));
  useDocumentEvent("dragleave", () => setDepth((now) => Math.max(0, now - 1)));
  useDocumentEvent("dragover", (event) => isOwnDrag.current || event.preventDefault());
  useDocumentEvent("drop", (event) => {
    const { dataTransfer } = event;
    setDepth(0);
    if (isOwnDrag.current || !dataTransfer) return;
    event.preventDefault();
    open(() => readTransfer(dataTransfer));
  });
  return depth > 0;
}
