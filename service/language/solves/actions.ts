// Code actions that write step names, move counts and the final solution into a solve.

import { makeMove, movesText, type Edit, type Move } from "../../../core/notation/index.js";
import { readAlg } from "../../../core/puzzle/index.js";
import {
  assembleSolution,
  countOf,
  countText,
  fitEditToCell,
  hasRightCount,
  progressThrough,
  stepNameOf,
  type Sheet,
  type SolveStep,
  type TextEdit,
  type WrittenSolve,
} from "../../../core/sheet/index.js";
import { textEdit, verifiedAction, type ActionCursor, type SheetAction } from "../actions/action.js";
import { placeInSolve } from "./steps.js";

export function solveActions({ sheet, range }: ActionCursor): SheetAction[] {
  const alg = sheet.algNear(range.start);
  const found = alg && placeInSolve(sheet, alg);
  if (!found || alg.place.structure) return [];
  const { solve, step } = found;
  return solve.isFmc
    ? [...writeCounts(sheet, solve), ...writeSolution(sheet, solve, step)]
    : writeNames(sheet, solve);
}

function writeNames(sheet: Sheet, { steps }: WrittenSolve): SheetAction[] {
  const method = steps.map((step) => progressThrough(step).method).find(Boolean);
  if (!method) return [];
  const edits = steps.flatMap((step) => {
    const name = stepNameOf(step);
    return name === undefined || isNameWritten(name, step) ? [] : editOf(step, nameEdit(step, name));
  });
  const title = `Write the ${method} step names`;
  return verifiedAction(sheet, { title, kind: "refactor.solve.steps" }, { edits });
}

/** A comment that only says `OLL` becomes `OLL 27`. Any other comment is kept, after the name. */
function nameEdit({ line: { source, comment } }: SolveStep, name: string): Edit {
  const { entry, place } = source;
  if (!comment) return { start: entry.end, end: entry.end, text: ` // ${name}` };
  const [, opening = "", written = ""] = /^(\/[/*] *)(.*?) *(?:\*\/)?$/s.exec(
    place.text.slice(comment.start, comment.end),
  )!;
  const start = comment.start + opening.length;
  const isReplaced = `${name} `.toLowerCase().startsWith(`${written} `.toLowerCase()) || written === "";
  return isReplaced
    ? { start, end: start + written.length, text: name }
    : { start, end: start, text: `${name}: ` };
}

function isNameWritten(name: string, { line: { source, comment } }: SolveStep): boolean {
  const words = (text: string): string => ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ")} `;
  return [source.entry.labels[0], comment].some(
    (span) => span && words(source.place.text.slice(span.start, span.end)).includes(words(name)),
  );
}

function writeCounts(sheet: Sheet, { steps }: WrittenSolve): SheetAction[] {
  const edits = steps
    .filter(
      ({ role, isCertain, isReadable, line }) =>
        (line.count ? isCertain : isReadable) && (role === "step" || role === "insertion"),
    )
    .flatMap((step) => {
      const { source, comment, count } = step.line;
      const correctCount = countOf(step, "htm");
      const text = countText(correctCount);
      if (count)
        return count.total === correctCount.total && hasRightCount(step)
          ? []
          : editOf(step, { ...count, text });
      const end = comment ? source.place.text.slice(0, comment.end).trimEnd().length : source.entry.end;
      return editOf(step, { start: end, end, text: ` ${text}` });
    });
  return verifiedAction(sheet, { title: "Write the move counts", kind: "refactor.solve.counts" }, { edits });
}

/** Writes the solution of the solved branch through the cursor, or else of the last solved branch. */
function writeSolution(
  sheet: Sheet,
  { steps }: WrittenSolve,
  atCursor: SolveStep | undefined,
): SheetAction[] {
  const solved = steps.filter((step) => step.role !== "solution" && step.isSolved);
  const last = solved.find(({ path }) => atCursor && path.includes(atCursor)) ?? solved.at(-1);
  if (!last || last.line.source.place.row.cells.length > 1) return [];
  const moves = assembleSolution(last.skeleton, last.puzzle);
  const text = plainText(moves);
  const isSameSolution = ({ role, skeleton, puzzle }: SolveStep): boolean =>
    role === "solution" && plainText(assembleSolution(skeleton, puzzle)) === text;
  if (steps.some(isSameSolution)) return [];
  const { place } = last.line.source;
  const end = place.text.length;
  const edit = textEdit(place, { start: end, end, text: `\nSolution: ${text} (${moves.length})` });
  const action = {
    title: `Write the final solution (${moves.length} moves)`,
    kind: "refactor.solve.solution",
  };
  return verifiedAction(sheet, action, { edits: [edit], writes: [readAlg(text, last.puzzle).alg] });
}

/** The moves without timestamps, and with each amount in its standard spelling. */
function plainText(moves: readonly Move[]): string {
  return movesText(moves.map(({ name, amount }) => makeMove(name, amount)));
}

function editOf({ line: { source } }: SolveStep, edit: Edit): TextEdit {
  return textEdit(source.place, fitEditToCell(source, edit));
}
