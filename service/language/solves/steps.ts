import type { Metric } from "../../../core/analysis/index.js";
import { describeStanding } from "../../../core/fmc/index.js";
import { compose, type Permutation } from "../../../core/group/index.js";
import { scrambleMovesOf, stickerString } from "../../../core/puzzle/index.js";
import {
  countOf,
  countText,
  describeFmcState,
  hasRightCount,
  isSolveKind,
  onlyRotates,
  solvesIn,
  stepNameOf,
  stepsBefore,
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

/** On a puzzle that is not a cube: the state after the scramble and the steps above an alg, unless one has an error. */
export function stateBefore(sheet: Sheet, alg: SheetAlg): Permutation | undefined {
  const steps = stepsBefore(alg).map((step) => sheet.validAlgOnAnyPuzzle(step));
  if (!steps.every((step) => step !== undefined)) return undefined;
  return steps
    .map((step) => step.puzzle.apply(scrambleMovesOf(step)))
    .reduce(compose, alg.place.options.puzzle.apply([]));
}
