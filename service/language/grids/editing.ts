import { applyEdit } from "../../../core/notation/index.js";
import {
  createSafetyTest,
  editedCopy,
  fixesFor,
  pairCellSpan,
  pairCellText,
  slotEdit,
  tableNear,
  unescapeCellText,
  type PairSlot,
  type PairTable,
  type Sheet,
  type TextEdit,
} from "../../../core/sheet/index.js";
import { AlgsmithError, catchFailure, unwrap } from "../../../core/util/index.js";
import {
  headingsAt,
  type CellEdit,
  type CellFix,
  type CellRequest,
  type SeenCell,
} from "../../../protocol/grids.js";
import type { VersionedEdits } from "../../../protocol/transforms.js";
import type { Document } from "../documents.js";
import { diffAsEdit } from "../search/placing.js";
import { findingsIn } from "./gridView.js";

/** The filler that spreadsheets put in the cell of two stickers that make no pair. */
const NO_PAIR = /^[-–—/\\x×]*$/i;

export function editCell(
  { sheet, version }: Document,
  { line, cell }: CellRequest,
  text: string,
): VersionedEdits {
  return { version, edits: editsFor(sheet, tableNear(sheet, line), { cell, text }) };
}

/** Edits a copy of the sheet, one cell per line at a time, since an edit shifts the line's other cells. */
export function editCells(
  { sheet, version }: Document,
  line: number,
  cells: readonly CellEdit[],
): VersionedEdits {
  let draft = sheet;
  for (const waiting = new Set(cells); waiting.size > 0;)
    draft = editedCopy(draft, nextRound(draft, line, waiting));
  return { version, edits: [diffAsEdit(sheet.text, draft.text)] };
}

/** The edits for at most one cell of each row, and one edit of each line. Removes their cells from `waiting`. */
function nextRound(sheet: Sheet, line: number, waiting: Set<CellEdit>): TextEdit[] {
  const table = tableNear(sheet, line);
  const rows = new Set<number>();
  const byLine = new Map<number, TextEdit>();
  for (const each of waiting) {
    if (rows.has(each.cell.row)) continue;
    const edits = catchFailure(() => editsFor(sheet, table, each));
    if (!edits.ok) throw new AlgsmithError(`${each.cell.headings}: ${edits.message}`);
    const [edit] = edits.value;
    if (edit) {
      rows.add(each.cell.row);
      if (byLine.has(edit.range.start.line)) continue;
      byLine.set(edit.range.start.line, edit);
    }
    waiting.delete(each);
  }
  return [...byLine.values()];
}

/** A cell that has the text already, as after a double click on a fix, needs no edit. */
function editsFor(sheet: Sheet, table: PairTable | undefined, { cell, text }: CellEdit): TextEdit[] {
  const found = findSlot(table, cell);
  if (found?.text === text) return [];
  if (found?.text !== cell.was)
    throw new AlgsmithError("The cell changed in the meantime, so nothing was written.");
  const { slot } = found;
  if (slot.id === undefined && slot.cells.length === 0 && NO_PAIR.test(text)) return [];
  return [unwrap(slotEdit(sheet, found.table, slot, text))];
}

/** Searches for the fixes of this one cell. */
export function cellFixes(sheet: Sheet, { line, cell: seen }: CellRequest): CellFix[] {
  const found = findSlot(tableNear(sheet, line), seen);
  const slot = found?.text === seen.was ? found.slot : undefined;
  const cell = slot?.cells[0];
  if (!cell) return [];
  const { start, end } = pairCellSpan(cell);
  const isSafe = createSafetyTest(sheet);
  return findingsIn(sheet)(slot)
    .filter(({ place }) => place === cell.place)
    .flatMap((finding) =>
      fixesFor(finding)
        .filter((fix) => start <= fix.start && fix.end <= end)
        .map((fix) => ({
          title: fix.title,
          text: unescapeCellText(cell, applyEdit(cell.place.text.slice(0, end), fix).slice(start)),
          isSafe: isSafe(finding, fix),
        })),
    );
}

function findSlot(
  table: PairTable | undefined,
  cell: SeenCell,
): { table: PairTable; slot: PairSlot; text: string } | undefined {
  const slot = table?.slots[cell.row]?.[cell.column];
  if (!slot || headingsAt(table, cell) !== cell.headings) return undefined;
  return { table, slot, text: slot.cells[0] ? pairCellText(slot.cells[0]) : "" };
}
