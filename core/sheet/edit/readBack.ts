// Verifies an edit by reading the sheet back: its algs must mean what was intended, and its markup must be intact.
import {
  expandedLength,
  flatten,
  makeMove,
  makeSequence,
  referenceText,
  sizeProblem,
  type Move,
  type Node,
  type Resolver,
  type Sequence,
} from "../../notation/index.js";
import type { Alg, Puzzle } from "../../puzzle/index.js";
import { groupBy } from "../../util/index.js";
import { applyTextEdits } from "../fix/autofix.js";
import type { PlacedRow, SheetAlg } from "../layout/block.js";
import { isBefore, offsetIn, rangeIn, type TextEdit } from "../position.js";
import type { SheetFormat } from "../read/format.js";
import { ESCAPE_PAD } from "../read/structure.js";
import { Sheet } from "../sheet.js";

/** What an edit is meant to do to the algs of a sheet. Every other alg must keep its meaning. */
export interface EditIntent {
  readonly removes?: readonly SheetAlg[];
  readonly writes?: readonly Alg<Puzzle>[];
}

export const MISREAD_MESSAGE =
  "After this edit the sheet would read an alg differently, so nothing was written. " +
  "Writing down its @kind and @puzzle may help.";

export function editedCopy(sheet: Sheet, edits: readonly TextEdit[]): Sheet {
  return new Sheet(applyTextEdits(sheet.text, edits), sheet.format, sheet.name);
}

/**
 * The check that every edit passes before it is offered. It takes the whole sheet, because a section's puzzle and kind
 * are inferred from its algs, and they decide what `r`, `x2` and `(R U)` mean on lines that the edit never touched.
 */
export function readsAsIntended(
  before: Sheet,
  after: Sheet,
  { removes = [], writes = [] }: EditIntent,
): boolean {
  const removed = new Set(removes.map(({ entry }) => entry));
  const kept = before.algs.filter(({ entry }) => !removed.has(entry));
  const actualMeanings = groupBy(meaningsOf(after, after.algs), (meaning) => meaning);
  // A multiset comparison: each expected alg consumes one matching alg of the edited sheet.
  return meaningsOf(before, kept, writes).every((meaning) => actualMeanings.get(meaning)?.pop());
}

/** The edits, or undefined if they could break the file's markup, or the sheet would not read as intended after them. */
export function verifyEdits(
  sheet: Sheet,
  edits: TextEdit[],
  intent: EditIntent = {},
): TextEdit[] | undefined {
  if (!keepsMarkup(sheet, edits)) return undefined;
  return edits.length === 0 || readsAsIntended(sheet, editedCopy(sheet, edits), intent) ? edits : undefined;
}

function meaningsOf(sheet: Sheet, algs: readonly SheetAlg[], added: readonly Alg<Puzzle>[] = []): string[] {
  const valid = algs.flatMap((alg) => sheet.validAlgOnAnyPuzzle(alg) ?? []);
  return [...valid, ...added].flatMap(({ tree, puzzle }) => meaningOf(tree, puzzle) ?? []);
}

/** A `$reference` counts as one move, so an edit to a named alg does not count as an edit to its users. */
const asOneMove: Resolver = (label) => makeSequence([makeMove(referenceText(label), 1)]);

/**
 * A key that is equal for algs with the same turns, puzzle and NISS side, whatever their spelling. Undefined for an alg
 * with no moves, or too many.
 */
export function meaningOf(tree: Sequence, puzzle: Puzzle): string | undefined {
  const length = expandedLength(tree, () => 1);
  if (sizeProblem(tree, length)) return undefined;
  const turnsOf = (items: readonly Node[]): string =>
    flatten(makeSequence(items), asOneMove, puzzle.reverse)
      .map((move) => turnKey(move, puzzle))
      .join();
  const normal = turnsOf(tree.items.filter(({ kind }) => kind !== "niss"));
  const inverse = turnsOf(tree.items.filter(({ kind }) => kind === "niss"));
  if (normal === "" && inverse === "") return undefined;
  return `${puzzle.name}|${normal}|${inverse}`;
}

function turnKey(move: Move, puzzle: Puzzle): string {
  const isTurn = !move.name.startsWith("$") && !puzzle.nameError(move.name);
  return isTurn ? puzzle.turnKey(move) : `${move.name} ${move.amount}`;
}

/** Characters that make YAML read a value as something other than a string. */
const YAML_INDICATOR = /^\s*[-?!&*|>%@`'{}]|[{}]/;

/** Whether the format has a syntax of its own, which a new line would break. */
export function isMarkup(format: SheetFormat): boolean {
  return format === "html" || format === "json" || format === "yaml";
}

/** The message for an edit that fails `keepsMarkup`. In Markdown only embedded HTML counts as markup. */
export function markupErrorMessage(format: SheetFormat): string {
  const name = isMarkup(format) ? format.toUpperCase() : "HTML";
  return `That could break the file's ${name}. There Algsmith only replaces moves, by text that needs no escaping.`;
}

/** Whether every edit stays within one piece of text, and leaves the HTML, JSON or YAML around that as it is. */
export function keepsMarkup(sheet: Sheet, edits: readonly TextEdit[]): boolean {
  if (!isMarkup(sheet.format) && sheet.format !== "markdown") return true;
  return edits.every((edit) => {
    const rows = sheet.rowsBetween(edit.range.start.line, edit.range.end.line);
    if (!isMarkup(sheet.format) && !rows.some(({ structure }) => structure)) return true;
    if (sheet.format === "yaml" && YAML_INDICATOR.test(edit.newText)) return false;
    return rows.some((row) => staysInText(row, edit));
  });
}

function staysInText(place: PlacedRow, { range, newText: text }: TextEdit): boolean {
  const whole = rangeIn(place, { start: 0, end: place.text.length });
  if (isBefore(range.start, whole.start) || isBefore(whole.end, range.end)) return false;
  // YAML that is not valid is read as plain lines.
  if (!place.structure) return !text.includes("\n");
  const { cells, visible } = place.structure;
  const [start, end] = [offsetIn(place, range.start), offsetIn(place, range.end)];
  const isInPart = cells.some((cell) =>
    (cell.parts ?? [cell]).some((part) => part.start <= start && end <= part.end),
  );
  const cutsEscape = visible[start] === ESCAPE_PAD || visible[end] === ESCAPE_PAD;
  return isInPart && !cutsEscape && place.allows({ start, end, text });
}
