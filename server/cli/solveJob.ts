import type { Ranking } from "../../core/analysis/ranking.js";
import { compose, inverse } from "../../core/group/permutation.js";
import { movesText } from "../../core/notation/print.js";
import type { Cube } from "../../core/puzzle/cube.js";
import { readMoveSet } from "../../core/puzzle/moveSet.js";
import { Puzzle } from "../../core/puzzle/puzzle.js";
import type { SearchGoal } from "../../core/puzzle/searchGoals.js";
import type { CubeState } from "../../core/puzzle/state.js";
import { moveFor } from "../../core/puzzle/turnNames.js";
import { outerTurnsOf } from "../../core/scramble/randomTurns.js";
import { dataOfState, type GeneralJob, type SolveJob } from "../search/search.js";
import { about, soundAlg, type AlgOptions } from "./algInput.js";
import { EXIT, Failure } from "./failure.js";
import { printable } from "./output.js";
import type { SearchOptions } from "./searcher.js";
import { soundState } from "./stateInput.js";

export interface SolveOptions extends AlgOptions, SearchOptions {
  readonly optimal?: boolean;
  readonly moves?: string;
  readonly goal?: SearchGoal;
  readonly target?: string;
  readonly startsWith?: string;
  readonly auf?: boolean;
  readonly depth?: number;
  readonly all?: boolean;
  readonly limit?: number;
  readonly rank?: Ranking;
  /** In seconds. */
  readonly improve?: number;
}

/** Checks the options once, and gives the job for each state: that of the quickest solver that can meet them. */
export function solveJobs(options: SolveOptions, puzzle: Puzzle): (start: CubeState) => SolveJob {
  const { optimal, moves, goal = "solved", startsWith, auf, depth, improve, lowercase } = options;
  const problem = moves && readMoveSet(moves, puzzle).problem;
  if (problem) throw new Failure(`--moves: ${printable(problem)}`, EXIT.wrongCall);
  readOption("--starts-with", startsWith, (text) => soundAlg(text, puzzle));
  const target = readOption("--target", options.target, (text) => soundState(text, puzzle));
  const find = findOf(options);
  const limit = options.rank === "effort" ? undefined : options.limit;
  const isPlain = !moves && goal === "solved" && !startsWith && !auf && find !== "all";
  const mustBeShortest = optimal || find !== "one" || moves !== undefined || options.goal !== undefined;

  return (state) => {
    const start = dataOfState(target ? relativeTo(target, state) : state);
    if (!isPlain || start.size !== 3) {
      const rules = { lowercase, goal, moves: moves ?? usualMoves(state.cube), startsWith, adjusts: auf };
      return { solver: "general", start, ...rules, depth, find, limit };
    }
    if (mustBeShortest) return { solver: "optimal", start, depth, all: find === "shortest" };
    return { solver: "two-phase", start, depth, improveMs: improve && improve * 1000 };
  };
}

/** How many solutions to print. */
export function wantedCount({ all, limit }: SolveOptions): number {
  return limit ?? (all ? Infinity : 1);
}

/** The easiest solution can be chosen only from all of them. */
function findOf({ all, limit, rank, depth, optimal }: SolveOptions): GeneralJob["find"] {
  if (!all && limit === undefined && rank !== "effort") return "one";
  return depth === undefined || optimal ? "shortest" : "all";
}

/** The search's own default is the faces, which cannot mix or mend the inside of a big cube. */
function usualMoves(cube: Cube): string | undefined {
  if (cube.size <= 3) return undefined;
  return movesText(outerTurnsOf(cube).map((turn) => moveFor(turn, Puzzle.of(cube.size))));
}

/** The state whose solutions lead from `start` to `target`. */
function relativeTo(target: CubeState, { cube, stickers }: CubeState): CubeState {
  if (cube !== target.cube) {
    throw new Failure(
      `The state is of a ${cube.name}, and the target of a ${target.cube.name}.`,
      EXIT.problemsFound,
    );
  }
  // Colours do not say which of a big cube's centres is to go where.
  if (cube.size > 3) throw new Failure("--target works on a 2x2x2 or a 3x3x3 only.", EXIT.wrongCall);
  return { cube, stickers: compose(inverse(target.stickers), stickers) };
}

function readOption<Value>(
  flag: string,
  text: string | undefined,
  read: (text: string) => Value,
): Value | undefined {
  return text === undefined ? undefined : about(flag, () => read(text), EXIT.wrongCall);
}
