// Writes a search's answer into a sheet: tries candidate edits ("drafts") until one reads back correctly.

import type { CubePuzzle } from "../../../core/puzzle/index.js";
import {
  applyTextEdits,
  isMarkup,
  keepsMarkup,
  markupErrorMessage,
  positionIn,
  readsAsIntended,
  renumberLists,
  Sheet,
  type EditIntent,
  type Finding,
  type SheetAlg,
  type TextEdit,
  type TextRange,
} from "../../../core/sheet/index.js";
import { AlgsmithError } from "../../../core/util/index.js";
import type { PlacedAnswer } from "../../../protocol/questions.js";
import type { AnswerPlacement, DetailedSolution, SearchPlan } from "../../../protocol/search.js";
import { textEdit, type ActionCursor } from "../actions/action.js";
import { linesRange } from "../outline.js";

/**
 * A question resolved at one place in a sheet: the searches to run, and how to write their answers. `planSearch` has the
 * defaults for the rest of the plan.
 */
export interface PreparedSearch extends Partial<SearchPlan> {
  readonly title: string;
  readonly searches: SearchPlan["searches"];
  /** The cube that the answers are for. The solvers of other puzzles need none. */
  readonly puzzle?: CubePuzzle;
  /** The ways to write an answer there, the best first. */
  readonly drafts: (moves: string, placement: AnswerPlacement, solution?: DetailedSolution) => DraftEdit[];
}

/** One candidate edit for writing an answer into the sheet. */
export interface DraftEdit extends EditIntent {
  readonly edit: TextEdit;
  /** Whether the edited sheet has the answer in the role that it was meant for: as a step, say, or an alternative. */
  readonly holds?: (edited: Sheet) => boolean;
  /** Allows a `duplicate` finding, as when a mirror cell was written backwards. */
  readonly mayRepeat?: boolean;
}

/** Enough solutions to choose from by effort. */
export const MAX_SOLUTIONS = 30;

/** Picks the first draft that parses as intended and adds no problem. Each is tried on a copy of the sheet. */
export function placeFirstValid(sheet: Sheet, drafts: readonly DraftEdit[]): Omit<PlacedAnswer, "version"> {
  const { text } = sheet;
  const isMarkupFile = isMarkup(sheet.format);
  let reason: string | undefined;
  for (const { edit, holds, mayRepeat, ...intent } of drafts) {
    if (!keepsMarkup(sheet, [edit])) {
      reason ??= markupErrorMessage(sheet.format);
      continue;
    }
    const written = applyTextEdits(text, [edit]);
    const edited = new Sheet(isMarkupFile ? written : renumberLists(text, written), sheet.format, sheet.name);
    if (holds?.(edited) === false || !readsAsIntended(sheet, edited, intent)) continue;
    const { line } = edit.range.start;
    const newFindings = (): Finding[] =>
      findingsAdded(sheet, edited, line).filter(({ problem }) => !mayRepeat || problem.code !== "duplicate");
    fixCounts(edited, newFindings);
    const [finding] = newFindings();
    if (!finding) return { edits: [diffAsEdit(text, edited.text)], cursor: endOf(edit) };
    reason ??= `It would bring a problem into the sheet: ${finding.problem.message}`;
  }
  throw new AlgsmithError(
    reason ?? (isMarkupFile ? markupErrorMessage(sheet.format) : "There is no place for it here."),
  );
}

/** Updates the move counts that the answer made stale, from the top down, since each total builds on the one before. */
function fixCounts(edited: Sheet, newFindings: () => Finding[]): void {
  for (let lastLine = -1; ;) {
    const wrong = newFindings().find(
      ({ problem, place }) => problem.code === "wrong-count" && place.line > lastLine,
    );
    const fix = wrong?.problem.fixes[0];
    if (!fix) return;
    lastLine = wrong.place.line;
    const { range, newText } = textEdit(wrong.place, fix);
    edited.edit(range, newText);
  }
}

/** The findings whose code is more frequent after the edit, preferring those from `line` down. */
function findingsAdded(before: Sheet, after: Sheet, line: number): Finding[] {
  const surplus = new Map<string, number>();
  for (const { problem } of after.findings) surplus.set(problem.code, (surplus.get(problem.code) ?? 0) + 1);
  for (const { problem } of before.findings) surplus.set(problem.code, (surplus.get(problem.code) ?? 0) - 1);
  const suspects = after.findings.filter(({ problem }) => surplus.get(problem.code)! > 0);
  const below = suspects.filter(({ place }) => place.line >= line);
  return below.length > 0 ? below : suspects;
}

/** The single edit that turns `before` into `after`, without their common prefix and suffix. */
export function diffAsEdit(before: string, after: string): TextEdit {
  const shorter = Math.min(before.length, after.length);
  let [start, suffixLength] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + suffixLength < shorter && before.at(-1 - suffixLength) === after.at(-1 - suffixLength))
    suffixLength++;
  return textEdit(
    { line: 0, text: before },
    { start, end: before.length - suffixLength, text: after.slice(start, after.length - suffixLength) },
  );
}

function endOf({ range: { start }, newText }: TextEdit): PlacedAnswer["cursor"] {
  const text = " ".repeat(start.character) + newText.trimEnd();
  return positionIn({ line: start.line, text }, text.length);
}

/** Whether the alg is in a table or a CSV file, which an extra line would break. */
export function isInTable({ place }: SheetAlg): boolean {
  const { cells } = place.row;
  return cells[0]!.column !== cells.at(-1)!.column || place.options.delimiter !== undefined;
}

/** The last line of an alg's alternatives. New lines go after it, so as not to separate them. */
export function lastLineOfCase(sheet: Sheet, alg: SheetAlg): number {
  return sheet.alternativesOf(alg).at(-1)!.place.lastLine;
}

export function takesNewLines({ format }: Sheet): boolean {
  return format !== "csv" && format !== "tsv" && !isMarkup(format);
}

export function endOfLine(sheet: Sheet, line: number): TextRange {
  const end = { line, character: sheet.lineText(line).length };
  return { start: end, end };
}

export function lineBelow(sheet: Sheet, line: number, text: string): TextEdit {
  return { range: endOfLine(sheet, line), newText: `\n${text}` };
}

/** Inserts a line after `line`, or replaces the blank line there if the cursor is on it. */
export function nextLine({ sheet, range }: ActionCursor, line: number, newText: string): TextEdit {
  if (range.end.line !== line + 1) return lineBelow(sheet, line, newText);
  return { range: linesRange(sheet, line + 1, line + 1), newText };
}

export function lineAbove(line: number, text: string): TextEdit {
  const start = { line, character: 0 };
  return { range: { start, end: start }, newText: `${text}\n` };
}

/** The indentation of the first line of the alg's case, with any `>` quote marks. */
export function indentOf(alg: SheetAlg): string {
  return /^[ >]*/.exec((alg.head ?? alg).place.text)![0];
}
