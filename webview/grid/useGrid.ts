import { useLayoutEffect, useState } from "preact/hooks";
import { readField } from "../../core/util/index.js";
import {
  CoordinatesSchema,
  headingsAt,
  type FromGrid,
  type GridCell,
  type GridView,
  type SeenCell,
  type ToGrid,
} from "../../protocol/grids.js";
import { useDebounced, useLastMessages } from "../ui/hooks.js";
import type { Host } from "../ui/host.js";
import { pasteEdits } from "./clipboard.js";
import { useFocusRequests, type TableModel, type TextDraft } from "./editing.js";
import { FIX_PAUSE_MS, isBad, clampToTable } from "./navigation.js";

interface CellDraft extends TextDraft {
  readonly cell: SeenCell;
}

export interface GridModel extends TableModel {
  readonly grid: GridView;
  readonly fileName: string;
  readonly isDirty: boolean;
  /** Why nothing was pasted. */
  readonly pasteRefusal: string | undefined;
  readonly cell: GridCell;
  readonly showInEditor: () => void;
  readonly post: (message: FromGrid) => void;
}

/** The grid page's state and actions. Without a grid there is no `model`, and `reason` may say why. */
export function useGrid(host: Host<ToGrid, FromGrid>): { reason?: string | undefined; model?: GridModel } {
  const [shown, setShown] = useState<Extract<ToGrid, { type: "grid" | "nothing" }>>();
  const [chosen, setChosen] = useState(
    () => readField(host.saved, "at", CoordinatesSchema) ?? { row: 0, column: 0 },
  );
  const [draft, setDraft] = useState<CellDraft>();
  const [pasteRefusal, setPasteRefusal] = useState<string>();
  const focus = useFocusRequests();

  const { fixes: fixesMessage, saveState } = useLastMessages(host, (message) => {
    if (message.type === "grid") host.save({ subject: { uri: message.uri, line: message.grid.line } });
    if (message.type === "grid" || message.type === "nothing") setShown(message);
    if (message.type === "select") setChosen(message.at);
    if (message.type === "pasteRefused") setPasteRefusal(message.reason);
    if (message.type === "refused") {
      setChosen(message.cell);
      setDraft({ cell: message.cell, text: message.text, refusal: message.reason });
    }
  });
  useLayoutEffect(() => host.save({ at: chosen }), [chosen]);
  useLayoutEffect(() => setPasteRefusal(undefined), [chosen, shown]);

  const grid = shown?.type === "grid" ? shown.grid : undefined;
  const at = grid ? clampToTable(grid, draft?.cell ?? chosen) : chosen;
  const cell = grid?.cells[at.row]?.[at.column];
  const seen = cell && { ...at, headings: headingsAt(grid, at), was: cell.text };
  useDebounced(() => seen && isBad(cell) && host.post({ type: "fixesWanted", cell: seen }), FIX_PAUSE_MS, [
    cell,
  ]);

  if (shown?.type !== "grid" || !seen)
    return { reason: shown?.type === "nothing" ? shown.reason : undefined };
  const write = (text: string, target = seen): void => {
    if (text.trim() !== target.was) host.post({ type: "edited", cell: target, text });
  };
  // After a rejected edit the user has seen the cell's current text, so the next edit is based on it.
  const typedOver = draft && !draft.refusal ? draft.cell : seen;
  const areForThisCell = fixesMessage?.cell.headings === seen.headings && fixesMessage.cell.was === seen.was;
  const model: GridModel = {
    ...focus,
    grid: shown.grid,
    fileName: shown.fileName,
    isDirty: saveState?.isDirty ?? false,
    pasteRefusal,
    at,
    cell,
    text: cell.inverse ?? cell.text,
    draft,
    fixes: areForThisCell ? fixesMessage.fixes : undefined,
    select(target) {
      setChosen(target);
      host.post({ type: "selected", at: target, takesFocus: false });
    },
    showInEditor: () => host.post({ type: "selected", at, takesFocus: true }),
    startEditing: (text = cell.text) => setDraft({ cell: seen, text }),
    type: (text) =>
      host.post({ type: "typed", edit: text.trim() === typedOver.was ? null : { cell: typedOver, text } }),
    finishEditing(text) {
      if (draft && text !== undefined) write(text, typedOver);
      host.post({ type: "typed", edit: null });
      setDraft(undefined);
      return true;
    },
    write,
    paste(rows) {
      const edits = pasteEdits(shown.grid, at, rows);
      setPasteRefusal(edits ? undefined : "The copied cells reach beyond the grid from here.");
      if (edits) host.post({ type: "pasted", edits });
    },
    post: (message) => host.post(message),
  };
  return { model };
}
