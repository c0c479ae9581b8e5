import type { Metric } from "../../../core/analysis/index.js";
import { describeStanding } from "../../../core/fmc/index.js";
import { stickerString } from "../../../core/puzzle/index.js";
import {
  countOf,
  countText,
  describeFmcState,
  hasRightCount,
  isSolveKind,
  namesScramble,
  normaliseStepName,
  onlyRotates,
  solvesIn,
  stepNameOf,
  type Sheet,
  type SheetAlg,
  type SolveStep,
  type WrittenSolve,
} from "../../../core/sheet/index.js";

/** The solve that an alg belongs to, and its step. `step` is undefined for the scramble. */
export function placeInSolve(
  sheet: Sheet,
  alg: SheetAlg,
): { solve: WrittenSolve; step: SolveStep | undefined } | undefined {
  const { scope, line } = alg.place;
  if (!isSolveKind(scope.settings.kind)) return undefined;
  const solve = solvesIn(scope, sheet.analysesOf(scope)).findLast(
    ({ scramble }) => !scramble || scramble.source.place.line <= line,
  );
  const step = solve?.steps.find((each) => each.line.source === alg);
  return solve && (step || solve.scramble?.source === alg) ? { solve, step } : undefined;
}

/**
 * The inlay hints for a step of a solve, in place of its move count and case. They leave out what the line already
 * says.
 */
export function solveNotes(sheet: Sheet, alg: SheetAlg, metric: Metric): string[] | undefined {
  const found = placeInSolve(sheet, alg);
  if (!found) return undefined;
  const { solve, step } = found;
  const scrambled = solve.scramble?.effect?.after;
  if (!step && solve.isFmc && scrambled?.cube.size === 3) return [describeStanding(scrambled)];
  if (!step?.isReadable || onlyRotates(step)) return [];
  const fact = step.solve.isFmc
    ? describeFmcState(step)
    : (stepNameOf(step) ?? (step.isSolved ? "solved" : undefined));
  const isUnwritten = fact !== undefined && !step.line.names.includes(fact.toLowerCase());
  return [...countNotes(step, metric), ...(isUnwritten ? [fact] : [])];
}

function countNotes(step: SolveStep, metric: Metric): string[] {
  const count = countOf(step, metric);
  if (step.solve.isFmc) return step.line.count && hasRightCount(step) ? [] : [countText(count)];
  const stepCount = `${count.moves} ${metric.toUpperCase()}`;
  return count.total === count.moves ? [stepCount] : [stepCount, `total ${count.total}`];
}

/** The last scramble in the alg's paragraph and the steps between it and the alg; empty if there is no scramble. */
export function stepsBefore(sheet: Sheet, alg: SheetAlg): SheetAlg[] {
  const head = alg.head ?? alg;
  let top = head.place.line;
  while (top > head.place.scope.firstLine && sheet.lineText(top - 1).trim() !== "") top--;
  const steps = sheet.algsBetween(top, head.place.line).filter((each) => !each.head);
  const upToHere = steps.slice(0, steps.indexOf(head) + 1);
  return upToHere.slice(upToHere.findLastIndex(isLabelledScramble), -1);
}

export function isLabelledScramble({ entry }: SheetAlg): boolean {
  const [label] = entry.labels;
  return label !== undefined && namesScramble(normaliseStepName(label.text));
}

/** The stickers after each step of a solve, skipping those on `count` lines from `exceptLine`. */
export function statesAfterSteps(
  solve: WrittenSolve | undefined,
  exceptLine = -1,
  count = 1,
): (string | undefined)[] {
  return (solve?.steps ?? [])
    .filter(({ line }) => line.source.place.line < exceptLine || line.source.place.line >= exceptLine + count)
    .map(({ state }) => state && stickerString(state));
}
