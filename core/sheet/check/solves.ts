// Replays reconstructions and FMC solves from their scrambles, and finds the line where one goes wrong.
import { isSolved, isSolvedButForAuf } from "../../cases/index.js";
import { leftoversOf, reductionOf, REDUCTIONS } from "../../fmc/index.js";
import { problemAt } from "../../notation/index.js";
import type { CubeState } from "../../puzzle/index.js";
import { memoize, fastFlatMap } from "../../util/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import type { SectionScope } from "../layout/block.js";
import {
  finishClaimedBy,
  isPlainReduction,
  namesFirstStage,
  reductionClaimedBy,
  type Finish,
} from "../read/solveWords.js";
import { onlyRotates, progressThrough } from "../solves/achievements.js";
import { countProblems } from "../solves/counts.js";
import { isMixed } from "../solves/lines.js";
import { solvesIn } from "../solves/solves.js";
import {
  isSolvedWhenHeldOtherwise,
  isUnderstood,
  findSlipStep,
  SolveStep,
  type WrittenSolve,
} from "../solves/step.js";
import type { CheckCounts } from "./counts.js";
import { activeSpan, findingAt, type Finding, type SolveTarget } from "./finding.js";

/** The step where a solve first goes wrong, and the evidence for that. */
interface Fault {
  readonly step: SolveStep;
  readonly reason: string;
}

/** The shortest whole solve, by cube size. Fewer moves are assumed to be an excerpt. */
const MIN_SOLVE_MOVES = { 2: 4, other: 15 };
const MIN_SKELETON_MOVES = 8;
const MAX_STEPS_IN_RUN = 15;

const ONE_SLIP = "It would with one move of this line turned by another amount.";
/** An FMC skeleton leaves at most `max` pieces unsolved. A quarter turn the wrong way leaves `afterSlip` or more. */
const SKELETON_PIECES = { max: 5, afterSlip: 8 };

export function checkSolves(
  scope: SectionScope,
  analyses: readonly BlockAnalysis[],
): { findings: Finding[]; counts: CheckCounts } {
  const checked = solvesIn(scope, analyses).map((solve) => checkSolve(solve, scope.verdict.isNative));
  const algs = analyses.reduce((sum, { block }) => sum + block.algs.length, 0);
  const judged = checked.reduce((sum, each) => sum + each.judged, 0);
  return { findings: fastFlatMap(checked, (each) => each.findings), counts: { algs, judged, named: judged } };
}

/** Checks every branch of a solve, with at most one finding per step. `judged` counts the algs that were replayed. */
const checkSolve = memoize((solve: WrittenSolve, isNative: boolean) => {
  const parents = new Set(solve.steps.map(({ parent }) => parent));
  const judged = new Set<SolveStep>();
  const unsolved = new Map<unknown, Finding>();
  for (const last of solve.steps.filter((step) => !parents.has(step) && step.state)) {
    const found = checkBranch(last) ?? (isNative ? checkReductions(last) : undefined);
    const finding = found && !isNative && endsSolvedRun(last) ? undefined : found;
    if (finding) unsolved.set(finding.alg, finding);
    if (finding || endsSolved(last) || keepsItsClaim(last)) for (const step of last.path) judged.add(step);
  }
  for (const last of judged.size < solve.steps.length ? paragraphsFromScramble(solve) : []) {
    const isReported = last.path.some(({ line }) => unsolved.has(line.source));
    const finding = isReported ? undefined : checkGuessedBranch(last);
    if (finding) unsolved.set(finding.alg, finding);
  }
  const counts = wrongCountsIn(solve).filter(({ problem }) => isNative || problem.fixes[0]?.isProven);
  return { findings: [...counts, ...unsolved.values()], judged: judged.size > 0 ? judged.size + 1 : 0 };
});

/**
 * Finds wrong move counts. A fix is proven only if the solve replays to solved, as otherwise we may have misread it.
 */
function wrongCountsIn(solve: WrittenSolve): Finding[] {
  const isReplayed = (step: SolveStep): boolean =>
    isUnderstood(solve) && solve.steps.some((last) => last.path.includes(step) && last.isSolved);
  return solve.steps.flatMap((step) =>
    countProblems(step).map((problem) => {
      const fixes = problem.fixes.map((fix) => ({ ...fix, isProven: isReplayed(step) }));
      return findingAt(step.line.source, { ...problem, fixes });
    }),
  );
}

function checkBranch(last: SolveStep): Finding | undefined {
  const finish = finishOf(last);
  const isFinished = (state: CubeState): boolean =>
    isSolved(state) || (finish !== "solved" && isSolvedButForAuf(state, last.stateBefore!));
  if (isFinished(last.state!) || isMarkedDnfOrPlusTwo(last)) return undefined;

  const slip = findSlipStep(last, isFinished);
  const isClaimed = finish !== undefined && isCompleteSolve(last);
  if (isClaimed && !slip && isSolvedWhenHeldOtherwise(last, isFinished))
    return unsolvedFinding(
      { step: last.path[0]!, reason: "It would if it were rotated before this step." },
      last,
      isFinished,
    );
  const fault =
    isClaimed && (last.solve.isFmc || last.role === "solution" ? faultByClaims(last) : faultByProgress(last));
  if (fault && (!slip || slip === fault.step)) return unsolvedFinding(fault, last, isFinished);
  if (slip && (fault || isLongEnough(last)))
    return unsolvedFinding({ step: slip, reason: ONE_SLIP }, last, isFinished);
  if (!last.solve.isFmc || !last.isCertain) return undefined;
  return checkSkeleton(last) ?? checkInsertion(last);
}

/** Whether some run of lines that ends at `last` solves the scramble, which means that we linked the lines wrongly. */
function endsSolvedRun(last: SolveStep): boolean {
  const { solve } = last;
  const steps = solve.steps.slice(0, solve.steps.indexOf(last) + 1).slice(-MAX_STEPS_IN_RUN);
  return steps.some((_, first) => {
    let end: SolveStep | undefined;
    for (const { line, role } of steps.slice(first))
      end = new SolveStep(solve, line, { role, parent: end, isGuess: false });
    return endsSolved(end!);
  });
}

/** Checks a branch that is only a guess. It is reported only if it is one slip away from its goal. */
function checkGuessedBranch(last: SolveStep): Finding | undefined {
  if (!last.state || endsSolved(last) || isMarkedDnfOrPlusTwo(last)) return undefined;
  const step = isLongEnough(last) ? findSlipStep(last, isSolved) : undefined;
  if (step) return unsolvedFinding({ step, reason: ONE_SLIP }, last);
  return last.solve.isFmc ? checkSkeleton(last) : undefined;
}

/** Replays from the scramble each paragraph that seemed to continue an earlier line, and returns its last step. */
function paragraphsFromScramble(solve: WrittenSolve): SolveStep[] {
  const lastSteps: SolveStep[] = [];
  let last: SolveStep | undefined;
  for (const { line, role, parent, startsParagraph } of solve.scramble?.effect ? solve.steps : []) {
    if (role !== "step" || startsParagraph) {
      if (last) lastSteps.push(last);
      last = undefined;
    }
    if (role === "step" && (last ?? (startsParagraph && parent)))
      last = new SolveStep(solve, line, { role, parent: last, isGuess: false });
  }
  return last ? [...lastSteps, last] : lastSteps;
}

/** Reports a branch's final insertion if it leaves as many pieces unsolved as before, or more. */
function checkInsertion(last: SolveStep): Finding | undefined {
  if (last.role !== "insertion" || last.puzzle.cube.size !== 3 || last.openMarkers.length > 0)
    return undefined;
  const [before, after] = [leftoversOf(last.stateBefore!), leftoversOf(last.state!)];
  if (before.pieces > SKELETON_PIECES.max || after.pieces < before.pieces) return undefined;
  return unsolvedFinding({ step: last, reason: `This insertion leaves ${after.text}.` }, last);
}

/** Checks an unfinished FMC branch against its goal: the reduction that it names, or a skeleton. */
function checkSkeleton(last: SolveStep): Finding | undefined {
  if (last.puzzle.cube.size !== 3 || last.allMoves.length < MIN_SKELETON_MOVES) return undefined;
  const claim = last.line.names.map(reductionClaimedBy).find(Boolean);
  const isReached = (state: CubeState): boolean =>
    claim && claim !== "EO" ? reaches(state, claim) : leftoversOf(state).pieces <= SKELETON_PIECES.max;
  if (isReached(last.state!) || (!claim && leftoversOf(last.state!).pieces < SKELETON_PIECES.afterSlip))
    return undefined;
  const step = findSlipStep(last, isReached);
  const aim = claim && claim !== "EO" ? `reach ${claim}` : "leave a skeleton";
  const message = `These moves do not ${aim}. They would with one move of this line turned by another amount.`;
  return step && blameStep({ step, last, isFinished: isReached }, message);
}

/** Reports the first line of an unfinished FMC branch that is plainly named as a reduction, and does not reach it. */
function checkReductions(last: SolveStep): Finding | undefined {
  if (!last.solve.isFmc || !last.isCertain || last.puzzle.cube.size !== 3 || endsSolved(last))
    return undefined;
  for (const step of last.path) {
    const claim = step.line.names.filter(isPlainReduction).map(reductionClaimedBy)[0];
    const isFinished = (state: CubeState): boolean => !claim || reaches(state, claim);
    if (!isFinished(step.state!))
      return blameStep({ step, last: step, isFinished }, `This line does not reach ${claim!}.`);
  }
  return undefined;
}

function keepsItsClaim({ line, state, puzzle }: SolveStep): boolean {
  const claim = line.names.map(reductionClaimedBy).find(Boolean);
  return claim !== undefined && puzzle.cube.size === 3 && reaches(state!, claim);
}

function unsolvedFinding({ step, reason }: Fault, last: SolveStep, isFinished = isSolved): Finding {
  return blameStep({ step, last, isFinished }, `The cube does not end solved. ${reason}`.trim());
}

function blameStep(target: SolveTarget, message: string): Finding {
  const { source } = target.step.line;
  return findingAt(source, problemAt(activeSpan(source), "unsolved", message), target);
}

/** Whether the cube is solved after this step, apart from an AUF. */
function endsSolved({ state, stateBefore }: SolveStep): boolean {
  return state !== undefined && isSolvedButForAuf(state, stateBefore!);
}

function reaches(state: CubeState, reduction: (typeof REDUCTIONS)[number]): boolean {
  return REDUCTIONS.indexOf(reductionOf(state).reached) >= REDUCTIONS.indexOf(reduction);
}

function isMarkedDnfOrPlusTwo({ solve, path }: SolveStep): boolean {
  return [solve.scramble!, ...path.map(({ line }) => line)].some(({ source }) =>
    /\bDNF\b|\+2\b/.test(source.place.text),
  );
}

function isLongEnough({ allMoves, puzzle }: SolveStep): boolean {
  return allMoves.length >= MIN_SOLVE_MOVES[puzzle.cube.size === 2 ? 2 : "other"];
}

/** How finished the last line of a branch says that the cube is. */
function finishOf(last: SolveStep): Finish | undefined {
  const { role, line, solve, puzzle } = last;
  const isUnnamed = line.names.length === 0 && last.path[0]!.role === "solution";
  if (role === "solution" || isUnnamed) return solve.isFmc || puzzle.cube.size < 4 ? "solved" : undefined;
  // In FMC `4c` is four corners left to do.
  const names = line.names.filter((name) => !solve.isFmc || name !== "4c");
  return names.map((name) => finishClaimedBy(name, puzzle.cube.size)).find(Boolean);
}

/** Whether the branch is written down in full, and is meant to solve the cube. */
function isCompleteSolve(last: SolveStep): boolean {
  const { solve, path } = last;
  if (!last.isCertain || last.openMarkers.length > 0) return false;
  if (!isMixed(solve.scramble!.effect!.after)) return true;
  const isOneStep = last.role === "step" && path.filter((step) => !onlyRotates(step)).length < 2;
  return !isOneStep && isLongEnough(last);
}

/** Blames the step after the last one that made progress. */
function faultByProgress(last: SolveStep): Fault {
  if (endsSolved(last)) return { step: last, reason: "One turn is left to do." };
  const { achieved, method } = progressThrough(last);
  const opening = last.path.findLastIndex(({ line }) => line.names.some(namesFirstStage));
  // After a failed cross, the pairs may yet build something that passes for the start of another method.
  const failsAtOnce = opening >= 0 && !achieved.slice(0, opening + 1).some(Boolean);
  const lastGoodIndex = failsAtOnce ? -1 : achieved.findLastIndex(Boolean);
  const hasStages = method !== undefined || (opening >= 0 && last.puzzle.cube.size === 3);
  const step = hasStages ? last.path.slice(lastGoodIndex + 1).find((each) => !onlyRotates(each)) : undefined;
  if (!step) return { step: last, reason: "" };
  const reason =
    lastGoodIndex < 0
      ? "This first step already fails."
      : `All is well up to “${achieved[lastGoodIndex]!}”, but this step gets no further.`;
  return { step, reason };
}

/** Blames the first line that does not reach the reduction that it names, or else the last line. */
function faultByClaims(last: SolveStep): Fault {
  if (last.puzzle.cube.size !== 3) return { step: last, reason: "" };
  for (const step of last.path) {
    const claim = step.line.names.map(reductionClaimedBy).find(Boolean);
    if (claim && !reaches(step.state!, claim)) return { step, reason: `This line does not reach ${claim}.` };
  }
  const { pieces, text } = leftoversOf(last.state!);
  return { step: last, reason: pieces <= 8 ? `It leaves ${text}.` : `It leaves ${pieces} pieces unsolved.` };
}
