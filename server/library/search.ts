import { GOAL_NAMES, readGoal, readMoveSet } from "../../core/puzzle/index.js";
import { impliedKind, SCRAMBLE_KINDS } from "../../core/scramble/index.js";
import { findSolutions } from "../../protocol/jobs.js";
import type { SearchJob, Solution } from "../../protocol/search.js";
import { MAX_DEPTH, MAX_THREADS } from "../../service/search/limits.js";
import { requireGoal } from "../../service/search/puzzleSolve.js";
import { SearchProcess } from "../platform/node/searchProcess.js";
import { chooseSolveJob } from "../../service/search/solverChoice.js";
import { checkChoice, checkInteger, refuse } from "./error.js";
import { puzzleSolveJobFor, requirePuzzle, requireCube, requireState } from "./input.js";
import type { SearchOptions } from "./options.js";

const MAX_MEGABYTES = 1_000_000;

/** Searches run in a child process, so the engine's memory and V8 flags do not affect the caller. */
const searchProcess = new SearchProcess();

export interface SolveOptions extends SearchOptions {
  /** A proven shortest solution, which for a random state takes minutes. `moves` and `goal` imply it. */
  readonly optimal?: boolean;
  /** Turns only these: `R U F`. */
  readonly moves?: string;
  /** A step, such as `cross`, or some pieces: `DF DFR`. */
  readonly goal?: string;
  /** The most moves that the solution may have. */
  readonly depth?: number;
}

/** Solves a scramble or a sticker string. There is no result if no solution is as short as `depth`. */
export async function solve(state: string, options: SolveOptions = {}): Promise<string | undefined> {
  checkInteger("depth", options.depth, 0, MAX_DEPTH);
  return (await solutionsOf(solveJobFor(state, options), options)).at(-1)?.moves;
}

function solveJobFor(state: string, options: SolveOptions): SearchJob {
  const { optimal, moves, depth, lowercase } = options;
  const requested = requirePuzzle(options);
  if (!requested.cube && moves === undefined) {
    requireGoal(requested, options.goal, optimal);
    return { ...puzzleSolveJobFor(state, options), depth };
  }
  const puzzle = requireCube("Choosing moves", options);
  const problem = moves && readMoveSet(moves, puzzle).problem;
  if (problem) refuse(`moves: ${problem}`);
  const goal = options.goal === undefined ? undefined : readGoal(options.goal);
  if (!goal) checkChoice("goal", options.goal, GOAL_NAMES);
  return chooseSolveJob(requireState(state, puzzle), { optimal, moves, goal, depth, lowercase, find: "one" });
}

export interface ScrambleOptions extends SearchOptions {
  /** What to scramble, such as `ll` or `edges`; the whole cube by default. */
  readonly kind?: string;
  /** For the kind `case`, which it implies: a name such as `PLL Ua`, or an alg that solves the case. */
  readonly case?: string;
  /** For the kind `moves`, which it implies, how many. For `easy-cross`, the most that the cross may need. */
  readonly length?: number;
  /** The same seed gives the same state, on every machine and in every release. */
  readonly seed?: string;
}

export async function scramble(options: ScrambleOptions = {}): Promise<string> {
  const [first] = await solutionsOf(scrambleJobFor(options), options);
  return first!.moves;
}

function scrambleJobFor(options: ScrambleOptions): SearchJob {
  const { length, seed } = options;
  checkChoice("kind", options.kind, SCRAMBLE_KINDS);
  const kind = SCRAMBLE_KINDS.find((each) => each === options.kind) ?? impliedKind(options);
  const puzzle = requirePuzzle(options);
  const isPlain = kind === "standard" && length === undefined && options.case === undefined;
  if (puzzle.scramble && isPlain) return { solver: "puzzle-scramble", puzzle: puzzle.name, seed };
  const { size } = requireCube("A kind of scramble", options).cube;
  return { solver: "scramble", request: { size, kind, length, case: options.case }, seed };
}

async function solutionsOf(job: SearchJob, { signal, threads, memory }: SearchOptions): Promise<Solution[]> {
  checkInteger("threads", threads, 1, MAX_THREADS);
  checkInteger("memory", memory, 1, MAX_MEGABYTES);
  const limits = { threads, megabytes: memory };
  try {
    return await findSolutions((each, listener) => searchProcess.run(each, listener, limits), job, signal);
  } finally {
    signal?.throwIfAborted();
  }
}
