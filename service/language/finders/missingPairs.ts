import {
  cycleNames,
  editedCopy,
  pairNames,
  slotEdit,
  slotsOf,
  type Coverage,
  type PairSlot,
  type Sheet,
  type TextEdit,
} from "../../../core/sheet/index.js";
import { AlgsmithError } from "../../../core/util/index.js";
import type { FilledPairs, MissingPairs, PairAlg } from "../../../protocol/finders.js";
import type { MissingAddress } from "../../../protocol/missing.js";
import { coverageAt } from "../grids/missing.js";
import { diffAsEdit, placeFirstValid } from "../search/placing.js";

export function missingPairs(sheet: Sheet, address: MissingAddress): MissingPairs | null {
  const coverage = coverageAt(sheet, address);
  if (coverage?.tally.topic.type !== "pairs") return null;
  const { cube, lowercase } = coverage.scope.puzzle;
  const free = freeSlots(sheet, coverage);
  // A pair with no cell needs a new line, which only a list can take.
  const slotWithoutCell = [...free.values()].find(({ cells }) => cells.length === 0);
  const canAddLines = slotWithoutCell && slotEdit(sheet, { coverage }, slotWithoutCell, "R").ok;
  const cycles = [...free].flatMap(([cycle, { cells }]) => (canAddLines || cells.length > 0 ? cycle : []));
  const [occupied, placeless] = [coverage.missing.length - free.size, free.size - cycles.length];
  return { size: cube.size, lowercase, cycles, occupied, placeless };
}

/** Writes the algs into their cells, one cell per row at a time, since an edit shifts the row's other cells. */
export function fillPairs(
  sheet: Sheet,
  address: MissingAddress,
  algs: readonly PairAlg[],
): Omit<FilledPairs, "version"> {
  const before = coverageAt(sheet, address);
  if (before?.tally.topic.type !== "pairs") throw new AlgsmithError("The section is gone.");
  const free = freeSlots(sheet, before);
  const waiting = new Map(
    algs.filter(({ cycle }) => free.has(cycle)).map(({ cycle, moves }) => [cycle, moves]),
  );
  if (waiting.size === 0) throw new AlgsmithError("None of their pairs is missing any more.");

  let draft = sheet;
  let count = 0;
  for (let edits; (edits = nextRound(draft, address, waiting)).length > 0; count += edits.length)
    draft = editedCopy(draft, edits);
  if (count === 0)
    throw new AlgsmithError("The sheet has no cells for them. Add their rows and columns first.");
  const holds = (edited: Sheet): boolean => coverageAt(edited, address)!.count >= before.count + count;
  const placed = placeFirstValid(sheet, [
    { edit: diffAsEdit(sheet.text, draft.text), holds, mayRepeat: true },
  ]);
  return { edits: placed.edits, count };
}

/** The edits for at most one cell of each row, and any number of new lines. Removes their pairs from `waiting`. */
function nextRound(sheet: Sheet, address: MissingAddress, waiting: Map<string, string>): TextEdit[] {
  const coverage = coverageAt(sheet, address);
  if (!coverage) return [];
  const slots = slotsOf(sheet, coverage);
  const editedRows = new Set<unknown>();
  const edits: TextEdit[] = [];
  for (const [id, slot] of slots) {
    const cycle = cycleOf(coverage, id);
    const [moves, row] = [waiting.get(cycle), slot.cells[0]?.place];
    if (moves === undefined || (row && editedRows.has(row))) continue;
    waiting.delete(cycle);
    const edit = slotEdit(sheet, { coverage }, slot, moves);
    if (!edit.ok) continue;
    editedRows.add(row);
    edits.push(edit.value);
  }
  return edits;
}

/** The slots of the missing pairs that hold no wrong alg or note, keyed by cycle. */
function freeSlots(sheet: Sheet, coverage: Coverage): Map<string, PairSlot> {
  const slots = slotsOf(sheet, coverage);
  const isFree = ({ cells }: PairSlot): boolean =>
    cells.every(({ content }) => content === "open" || content === "vacant");
  return new Map(
    coverage.missing
      .filter((id) => isFree(slots.get(id)!))
      .map((id) => [cycleOf(coverage, id), slots.get(id)!]),
  );
}

function cycleOf({ tally: { topic }, targets, scope }: Coverage, id: number): string {
  const buffer = topic.type === "pairs" && topic.buffer ? [topic.buffer] : [];
  return `${cycleNames(scope, buffer)} ${pairNames(id, targets).stickers}`;
}
