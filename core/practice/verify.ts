import {
  CFOP,
  CMLL,
  F2L,
  isSolved,
  OLL,
  ROUX,
  SECOND_BLOCK,
  viewOf,
  type SolvingMethod,
} from "../cases/index.js";
import { isError } from "../notation/index.js";
import {
  applyTurns,
  CubePuzzle,
  movesOf,
  readAlg,
  stateOf,
  turnsOf,
  type CubeState,
} from "../puzzle/index.js";
import { fail, ok, type Result } from "../util/index.js";
import { cubeSizeOfSolve } from "./csTimerTypes.js";
import type { Performance, SolveRecord } from "./records.js";
import { splitIntoPhases, type VerifiedSolve } from "./splits.js";

/** Timers differ by a frame or two in when they read the clock. */
const TOLERANCE_MS = 100;

/** Checks that the moves solve the scramble in the given time. There is no speed limit, so this does not prove that a person did it. */
export function verifySolve(
  scramble: string,
  { ms, moves: text = "" }: Performance,
  size: number,
  { allowsOneStep = false } = {},
): Result<VerifiedSolve & { readonly step?: string }> {
  const puzzle = CubePuzzle.of(size);
  const [scrambling, solving] = [readAlg(scramble, puzzle), readAlg(text, puzzle)];
  if (scrambling.problems.some(isError)) return fail("Its scramble cannot be read.");
  if (solving.problems.some(isError)) return fail("Its moves cannot be read.");
  const [start, moves] = [stateOf(scrambling.alg), movesOf(solving.alg)];
  const end = applyTurns(start, turnsOf(moves, puzzle));
  const step = allowsOneStep && !isSolved(end) ? trainedStep(start, end) : undefined;
  if (moves.length === 0 || !(step ?? isSolved(end))) return fail("Its moves do not solve its scramble.");

  const stamps = moves.map(({ time }) => time?.ms ?? NaN);
  if (!stamps.every((stamp, index) => stamp >= (stamps[index - 1] ?? 0)))
    return fail("Its moves are not all timed, in order.");
  // A clock may have been started by hand, before the first turn.
  const lengths = [stamps.at(-1)!, stamps.at(-1)! - stamps[0]!];
  return lengths.some((length) => Math.abs(length - ms) <= TOLERANCE_MS)
    ? ok({ start, moves, ...(step && { step }) })
    : fail("Its time is not that of its moves.");
}

/** Verifies a solve that has moves, and adds its `phases`, its training `step` or its `fault`. */
export function assessSolve(solve: SolveRecord, listSize: number | null): SolveRecord {
  const size = cubeSizeOfSolve(solve, listSize);
  if (solve.moves === undefined || size === null) return solve;
  const verified = verifySolve(solve.scramble, solve, size, { allowsOneStep: solve.csTimer !== undefined });
  if (!verified.ok) return { ...solve, fault: verified.message };
  if (verified.value.step) return { ...solve, step: verified.value.step };
  if (solve.memoMs !== undefined) return solve;
  return { ...solve, phases: splitIntoPhases(verified.value)?.splits.map(({ phase }) => phase) };
}

/** In its training modes csTimer stops a smart cube's clock when one step is done, before the cube is solved. */
interface TrainingStep {
  readonly name: string;
  readonly method: SolvingMethod;
  /** The method's least and greatest stage for a case of this step. */
  readonly from: readonly [number, number];
  readonly to: number;
  /** The step must also solve the last layer's corners, which no stage of CFOP stands for. */
  readonly solvesCorners?: boolean;
}

const [CROSS, LAST_SLOT, EDGES_ORIENTED] = [1, F2L - 1, F2L + 1];

const TRAINING_STEPS: readonly TrainingStep[] = [
  { name: "COLL", method: CFOP, from: [EDGES_ORIENTED, Infinity], to: OLL, solvesCorners: true },
  { name: "OLL", method: CFOP, from: [LAST_SLOT, EDGES_ORIENTED], to: OLL },
  { name: "ZBLS", method: CFOP, from: [LAST_SLOT, LAST_SLOT], to: EDGES_ORIENTED },
  { name: "F2L", method: CFOP, from: [CROSS, LAST_SLOT], to: F2L },
  { name: "CMLL", method: ROUX, from: [SECOND_BLOCK, SECOND_BLOCK], to: CMLL },
];

/**
 * The name of the step that takes a 3x3x3 from `start` to `end`, if any. The scramble tells which step was trained,
 * since an export has only the latest scramble type of each session.
 */
function trainedStep(start: CubeState, end: CubeState): string | undefined {
  if (start.cube.size !== 3) return undefined;
  return TRAINING_STEPS.find(({ method, from: [least, greatest], to, solvesCorners }) =>
    method.frames.some((frame) => {
      const [before, after] = [viewOf(start, frame, method.anchor), viewOf(end, frame, method.anchor)];
      const stage = method.stageOf(before);
      if (stage < least || stage > greatest || method.stageOf(after) < to) return false;
      return !solvesCorners || (ROUX.stageOf(before) < CMLL && ROUX.stageOf(after) >= CMLL);
    }),
  )?.name;
}
