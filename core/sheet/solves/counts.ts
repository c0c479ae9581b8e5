// Counts the moves of a solve's steps, and checks written counts such as `(5/12)`.
import { countMoves, METRICS, type Metric } from "../../analysis/index.js";
import { fixAt, problemAt, type Move, type Problem } from "../../notation/index.js";
import { memoize, counted } from "../../util/index.js";
import { mergeSameLayers } from "../../transform/index.js";
import { checkStatedCounts } from "../analysis/statedCounts.js";
import { assembleSolution, type Skeleton } from "./skeleton.js";
import type { SolveStep } from "./step.js";

/** What a step adds, and the total so far. */
export interface StepCount {
  readonly moves: number;
  readonly total: number;
}

/** FMC counts face turns after cancelling, whatever the metric. A speed solve counts what was turned. */
export function countOf(step: SolveStep, metric: Metric): StepCount {
  const totalOf = (each: SolveStep): number =>
    step.solve.isFmc ? totalsOf(each)[0]! : lengthOf(each.allMoves, each, metric);
  const total = totalOf(step);
  return { moves: total - (step.parent ? totalOf(step.parent) : 0), total };
}

export function countText({ moves, total }: StepCount): string {
  return `(${moves}/${total})`;
}

/**
 * Whether a step's written count is right by any usual way of counting. A step may give its own length or what it adds
 * after cancelling. A total that only inherits an earlier mistake is right.
 */
export function hasRightCount(step: SolveStep): boolean {
  const { line, parent } = step;
  const { moves, total } = line.count!;
  const lineCounts = countMoves(step.ownMoves, step.puzzle);
  const lengths = step.solve.isFmc ? [lineCounts.htm] : METRICS.map((metric) => lineCounts[metric]);
  const parentTotals = parent ? totalsOf(parent) : [0];
  return totalsOf(step).some((after, method) => {
    const added = (step.solve.isFmc ? parentTotals : [parentTotals[method] ?? 0]).map(
      (before) => after - before,
    );
    const totals = [after, ...added.map((each) => each + (parent?.line.count?.total ?? NaN))];
    return totals.includes(total) && [...added, ...lengths].includes(moves);
  });
}

export function countProblems(step: SolveStep): Problem[] {
  const { count } = step.line;
  if (!step.isCertain) return [];
  if (!count) return step.role === "solution" ? solutionCountProblems(step) : [];
  if (!hasCheckableCount(step) || hasRightCount(step)) return [];
  const actual = countOf(step, "stm");
  const cancelled = step.solve.isFmc ? lengthOf(step.ownMoves, step, "htm") - actual.moves : 0;
  const after = cancelled > 0 ? ` once ${cancelled} ${cancelled === 1 ? "has" : "have"} cancelled` : "";
  const message = `This line adds ${counted(actual.moves, "move")}${after}, which makes ${actual.total}.`;
  const text = countText(actual);
  return [problemAt(count, "wrong-count", message, fixAt(count, `Change to ${text}`, text))];
}

/** The moves so far, in each way that they might be counted. */
export const totalsOf = memoize((step: SolveStep) =>
  step.solve.isFmc ? fmcTotals(step) : speedTotals(step),
);

function speedTotals(step: SolveStep): number[] {
  const moves = step.allMoves;
  return [moves, mergeSameLayers(moves, step.puzzle)].flatMap((each) => {
    const counts = countMoves(each, step.puzzle);
    return METRICS.filter((metric) => metric !== "rtm").map((metric) => counts[metric]);
  });
}

/**
 * The possible FMC totals, the usual one first. Normal and inverse moves cancel only in an insertion or a finished
 * solve.
 */
function fmcTotals(step: SolveStep): number[] {
  const { skeleton, puzzle } = step;
  const { normal, inverse } = skeleton;
  const count = (...parts: Skeleton[]): number =>
    lengthOf(
      parts.flatMap((part) => assembleSolution(part, puzzle)),
      step,
      "htm",
    );
  const joined = count(skeleton);
  if (step.role === "insertion" || step.isSolved) return [joined];
  return [count({ normal, inverse: [] }, { normal: [], inverse }), joined];
}

/**
 * Whether written counts can be checked. In a speed solve `(2/4)` may be the second of four pairs, and in FMC an
 * inserted slice turn is counted in many ways.
 */
function hasCheckableCount({ solve, path, puzzle }: SolveStep): boolean {
  if (!solve.isFmc) {
    const first = path.find(({ line }) => line.count)!.line.count!;
    return first.moves === first.total;
  }
  return path.every(
    ({ role, ownMoves }) =>
      role !== "insertion" || ownMoves.every(({ name }) => puzzle.kindOf(name) === "face"),
  );
}

/** Checks the count after a whole solution: `(24 HTM)`, or in FMC a bare `(24)`. */
function solutionCountProblems(step: SolveStep): Problem[] {
  const { alg } = step.line;
  const last = alg.tree.items.at(-1);
  const stated = step.solve.isFmc && last?.kind === "note" ? /^\((\d+)\)$/.exec(last.text)?.[1] : undefined;
  if (!last || stated === undefined) return checkStatedCounts(alg);
  const actual = lengthOf(step.ownMoves, step, "htm");
  if ([actual, ...totalsOf(step)].includes(Number(stated))) return [];
  const message = `This solution has ${counted(actual, "move")}.`;
  return [problemAt(last, "wrong-count", message, fixAt(last, `Change to (${actual})`, `(${actual})`))];
}

function lengthOf(moves: readonly Move[], { puzzle }: SolveStep, metric: Metric): number {
  return countMoves(moves, puzzle)[metric];
}
