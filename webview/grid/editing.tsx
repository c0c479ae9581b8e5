// Selecting and editing cells, shared by the grid view and the workbook editor.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CellFix, Coordinates } from "../../protocol/grids.js";
import { Button } from "../ui/button.js";
import { useDocumentEvent } from "../ui/hooks.js";
import { consume, isCommandKey, undoStepOf } from "../ui/keys.js";
import { parseCells } from "./clipboard.js";
import { cellAfterKey, clampToTable, isSaveKey, type TableSize } from "./navigation.js";

/** Text that is being typed over a cell. */
export interface TextDraft {
  readonly text: string;
  /** The error message, if the text was rejected. */
  readonly refusal?: string;
}

/** What the grid view's and the workbook's tables need from their models. */
export interface TableModel extends FocusRequests {
  readonly at: Coordinates;
  /** The text that the selected cell shows. */
  readonly text: string;
  readonly draft: TextDraft | undefined;
  /** The fixes for the selected cell. Undefined until the search has finished. */
  readonly fixes: readonly CellFix[] | undefined;
  readonly select: (at: Coordinates) => void;
  readonly startEditing: (text?: string) => void;
  /** Called on every change to the draft, because closing the tab with its × fires no blur event. */
  readonly type: (text: string) => void;
  /** Without text, the draft is dropped. Returns whether the editing is over. */
  readonly finishEditing: (text?: string) => boolean;
  readonly write: (text: string) => void;
  /** Writes rows of cells, from the selected one on: all of them or none. */
  readonly paste: (rows: readonly (readonly string[])[]) => void;
}

/**
 * The keys, clipboard and focus of a table. Returns the attributes of its `<table>`, and the `onFinish` of its
 * `CellEditor`. `handleOwnKey` sees each key first, and returns whether it handled it.
 */
export function useCellTable(
  model: TableModel,
  size: TableSize,
  handleOwnKey?: (event: KeyboardEvent) => boolean,
): [attributes: JSX.IntrinsicElements["table"], onFinish: EditorProps["onFinish"]] {
  const { at, draft } = model;
  const ref = useRef<HTMLTableElement>(null);
  const focus = (): unknown => document.hasFocus() && ref.current!.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (!draft) focus();
  }, [model.focusRequests]);

  function finish(text: string | undefined, down = 0, across = 0): void {
    if (!model.finishEditing(text)) return;
    if (down !== 0 || across !== 0)
      model.select(clampToTable(size, { row: at.row + down, column: at.column + across }));
    focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!draft && (handleOwnKey?.(event) || handleKey(model, size, event))) consume(event);
  }

  useDocumentEvent("copy", (event) => {
    if (draft || document.getSelection()?.toString()) return;
    event.clipboardData?.setData("text/plain", model.text);
    event.preventDefault();
  });
  useDocumentEvent("paste", (event) => {
    const rows = parseCells(event.clipboardData?.getData("text/plain") ?? "");
    // While a cell is being edited, lines without tabs are pasted into it as alternatives.
    if (draft && rows.every(({ length }) => length === 1)) return;
    if (draft) finish(undefined);
    if (rows.flat().length > 1) model.paste(rows);
    else model.startEditing(rows[0]?.[0]);
    event.preventDefault();
  });
  return [{ ref, role: "grid", tabIndex: 0, "aria-activedescendant": "selected", onKeyDown }, finish];
}

/** Returns whether the key was handled. */
function handleKey(model: TableModel, size: TableSize, event: KeyboardEvent): boolean {
  const { key, altKey } = event;
  const target = altKey ? undefined : cellAfterKey(size, model.at, event);
  if (target) model.select(target);
  else if (isCommandKey(event)) return false;
  else if (key === "Enter" || key === "F2" || key === " ") model.startEditing();
  else if (key === "Delete" || key === "Backspace") model.write("");
  else if (key.length === 1) model.startEditing(key);
  else return false;
  return true;
}

interface EditorProps {
  readonly label: string;
  readonly draft: TextDraft;
  readonly onType: (text: string) => void;
  /** `text` is undefined if the edit was cancelled. `rows` and `columns` are the offset of the next cell to select. */
  readonly onFinish: (text: string | undefined, rows?: number, columns?: number) => void;
}

export function CellEditor({ label, draft, onType, onFinish }: EditorProps): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const isFinished = useRef(false);
  useLayoutEffect(() => {
    isFinished.current = false;
    box.current!.value = draft.text;
    box.current!.focus();
    if (!draft.refusal) onType(draft.text);
  }, [draft]);

  // Unmounting fires a blur, which must not write the text.
  useLayoutEffect(() => () => void (isFinished.current = true), []);

  // Finishing moves the focus, so ignore the blur that follows.
  const finish: EditorProps["onFinish"] = (...outcome) => {
    if (isFinished.current) return;
    isFinished.current = true;
    onFinish(...outcome);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { value } = box.current!;
    if (event.isComposing) return;
    // The key then bubbles to the page, which saves the file.
    if (isSaveKey(event)) finish(value);
    // The workbench would undo an edit of the file, and not what was just typed.
    if (undoStepOf(event)) event.stopPropagation();
    if (event.key === "Escape") finish(undefined);
    else if (event.key === "Enter" && !event.shiftKey) finish(value, 1, 0);
    else if (event.key === "Tab") finish(value, 0, event.shiftKey ? -1 : 1);
    else return;
    consume(event);
  };
  // Do not resubmit rejected text on blur: it would be rejected again and take the focus back.
  const onBlur = (): void => {
    const { value } = box.current!;
    if (!draft.refusal || value !== draft.text) finish(value);
    else if (document.hasFocus()) finish(undefined);
  };
  return (
    <textarea
      ref={box}
      aria-label={label}
      spellcheck={false}
      onInput={() => onType(box.current!.value)}
      onKeyDown={onKeyDown}
      onBlur={onBlur}
    />
  );
}

/**
 * Buttons for one cell's fixes; give it a `key` per cell. Ctrl+. applies a safe fix, but only focuses an unsafe one.
 */
export function FixButtons({ model }: { readonly model: TableModel }): JSX.Element {
  const { fixes, returnFocus } = model;
  const list = useRef<HTMLDivElement>(null);
  const [isFixRequested, setFixRequested] = useState(false);
  const write = (text: string): void => {
    model.write(text);
    returnFocus();
  };
  useDocumentEvent("keydown", (event) => {
    if (!isCommandKey(event) || event.key !== "." || event.target instanceof HTMLTextAreaElement) return;
    consume(event);
    setFixRequested(true);
  });
  // Ctrl+. may be pressed before the fixes arrive.
  useLayoutEffect(() => {
    if (!isFixRequested || !fixes) return;
    setFixRequested(false);
    const safe = fixes.find(({ isSafe }) => isSafe);
    if (safe) write(safe.text);
    else list.current!.querySelector("button")?.focus();
  }, [isFixRequested, fixes]);

  return (
    <div ref={list} class="fixes" onKeyDown={({ key }) => key === "Escape" && returnFocus()}>
      {fixes?.map(({ title, text, isSafe }) => (
        <div class="fix">
          <Button
            icon={isSafe ? "lightbulb-autofix" : "warning"}
            tooltip={`${text}\n${isSafe ? "A safe fix." : "This fix may change what you meant."}`}
            primary={isSafe}
            onClick={() => write(text)}
          >
            {isSafe ? title : `Unsafe: ${title}`}
          </Button>
          {!isSafe && <code>{text}</code>}
        </div>
      ))}
      {fixes?.length === 0 && <p class="note">No single change fixes it.</p>}
    </div>
  );
}

interface FocusRequests {
  /**
   * A counter that increases whenever the table should take the focus: after a button press, or when the page gets it.
   */
  readonly focusRequests: number;
  readonly returnFocus: () => void;
}

export function useFocusRequests(): FocusRequests {
  const [focusRequests, setCount] = useState(0);
  const returnFocus = (): void => setCount((old) => old + 1);
  useLayoutEffect(() => {
    const onFocus = (): unknown => document.activeElement === document.body && returnFocus();
    window.addEventListener("focus", onFocus);
    return () => window.removeEventListener("focus", onFocus);
  }, []);
  return { focusRequests, returnFocus };
}
