import { rankSolutions, scoreSolution, type Hands, type Ranking } from "../../../core/analysis/index.js";
import { compose, inverse } from "../../../core/group/index.js";
import {
  CubePuzzle,
  GOAL_NAMES,
  readGoal,
  type Colour,
  type CubeState,
  type SearchGoal,
} from "../../../core/puzzle/index.js";
import { AlgsmithError, counted, quoted } from "../../../core/util/index.js";
import type { GeneralJob, PuzzleSolveJob, Solution, SolveJob } from "../../../protocol/search.js";
import { requireGoal } from "../../../service/search/puzzleSolve.js";
import { chooseSolveJob } from "../../../service/search/solverChoice.js";
import { puzzleSolveJobFor } from "../../library/input.js";
import {
  checkMovesOption,
  readAlgInput,
  readCubeOption,
  readPuzzleOption,
  readsLines,
  readStateInput,
  rejectCubeOptions,
  withInputName,
} from "../algInput.js";
import { printLine, refuseCall } from "../output.js";
import { SearchSession } from "../searchSession.js";
import { solveStarts, type StartsOptions } from "./starts.js";

interface SolveOptions extends Omit<StartsOptions, "goal"> {
  readonly goal?: string;
  readonly optimal?: boolean;
  readonly colours?: readonly Colour[];
  readonly target?: string;
  readonly startsWith?: string;
  readonly auf?: boolean;
  readonly all?: boolean;
  readonly rank?: Ranking;
  /** In seconds. */
  readonly improve?: number;
}

export function solve(words: readonly string[], options: SolveOptions): Promise<void> {
  if (options.colours)
    return solveStarts(words, options.colours, { ...options, goal: readGoalOption(options) });
  if (options.hold) refuseCall("--hold goes with --colours.");
  const jobFor = createJobFactory(options);
  const isRanked = options.rank === "effort";
  const count = options.limit ?? (options.all ? Infinity : 1);
  const onOneLine = readsLines(words);
  return SearchSession.answerEach(words, options, async (text, session) => {
    const job = jobFor(text);
    const streams = job.solver !== "two-phase" && !isRanked && !options.json && !onOneLine;
    const found = await findSolutions(session, job, isRanked ? Infinity : count, (solution) => {
      if (streams) printLine(textOf(solution));
    });
    if (streams) return;

    const solutions =
      isRanked && job.solver !== "puzzle-solve"
        ? easiestFirst(found, CubePuzzle.of(job.start.size, options.lowercase), options.hands).slice(0, count)
        : found;
    const texts = solutions.map(textOf);
    if (options.json)
      printLine(JSON.stringify({ solution: texts[0], length: solutions[0]!.length, solutions }));
    else printLine(texts.join(onOneLine ? "\t" : "\n"));
  });
}

/** Finds from one to `maxCount` solutions, the shortest first. Finding none is an `AlgsmithError`. */
async function findSolutions(
  session: SearchSession,
  job: SolveJob | PuzzleSolveJob,
  maxCount: number,
  onFound: (solution: Solution) => void,
): Promise<Solution[]> {
  let found: Solution[] = [];
  let depth = 0;
  const outcome = await session.run(job, (event, stop) => {
    if (event.type === "depth") depth = event.depth;
    if (event.type !== "solutions") return;
    if (job.solver === "two-phase") {
      found = event.solutions.slice(-1);
      return;
    }
    for (const solution of event.solutions.slice(0, maxCount - found.length)) {
      found.push(solution);
      onFound(solution);
    }
    if (found.length === maxCount) stop();
  });
  if (found.length > 0) return found;
  if (outcome === "cancelled") {
    const proven =
      depth > 0 && job.solver !== "two-phase" ? ` None has fewer than ${counted(depth, "move")}.` : "";
    throw new AlgsmithError(`Stopped before a solution was found.${proven}`, "interrupted");
  }
  throw new AlgsmithError(`There is no solution of at most ${counted(job.depth ?? depth, "move")}.`);
}

function easiestFirst(solutions: readonly Solution[], puzzle: CubePuzzle, hands: Hands): Solution[] {
  const scored = solutions.map((solution) => scoreSolution(solution, puzzle, hands));
  return rankSolutions(scored, "effort");
}

/** Adjustments are in brackets, as in a sheet. */
function textOf({ before, moves, after }: Solution): string {
  return [before && `(${before})`, moves, after && `(${after})`].filter(Boolean).join(" ");
}

/** Checks the options once, and gives the job for each scramble or sticker string. */
function createJobFactory(options: SolveOptions): (text: string) => SolveJob | PuzzleSolveJob {
  const puzzle = readPuzzleOption(options);
  if (puzzle.cube) return createCubeJobFactory(options, readCubeOption(options));
  const { moves, goal, target, startsWith, auf, rank, depth, limit } = options;
  rejectCubeOptions(puzzle, {
    "--moves": moves,
    "--target": target,
    "--starts-with": startsWith,
    "--auf": auf,
    "--rank effort": rank === "effort",
  });
  requireGoal(puzzle, goal, options.optimal === true || options.all === true || depth !== undefined);
  return (text) => ({ ...puzzleSolveJobFor(text, options), depth, find: findModeOf(options), limit });
}

function createCubeJobFactory(options: SolveOptions, puzzle: CubePuzzle): (text: string) => SolveJob {
  const goal = readGoalOption(options);
  const { optimal, moves, target, startsWith, auf, depth, limit, rank, improve, lowercase } = options;
  checkMovesOption(moves, puzzle);
  if (startsWith !== undefined)
    withInputName("--starts-with", () => readAlgInput(startsWith, puzzle), "usage");
  const targetState =
    target === undefined
      ? undefined
      : withInputName("--target", () => readStateInput(target, puzzle), "usage");
  const request = {
    optimal,
    moves,
    goal,
    startsWith,
    depth,
    lowercase,
    adjusts: auf,
    find: findModeOf(options),
    limit: rank === "effort" ? undefined : limit,
    improveMs: improve && improve * 1000,
  };
  return (text) => {
    const state = readStateInput(text, puzzle);
    return chooseSolveJob(targetState ? relativeTo(targetState, state) : state, request);
  };
}

function readGoalOption({ goal }: SolveOptions): SearchGoal | undefined {
  if (goal === undefined) return undefined;
  return (
    readGoal(goal) ??
    refuseCall(
      `--goal ${quoted(goal)} is invalid. Use one of ${GOAL_NAMES.join(", ")}, or name pieces: "DF DFR".`,
    )
  );
}

/** How many solutions to search for. Ranking by effort needs all the candidates. */
function findModeOf({ all, limit, rank, depth, optimal }: SolveOptions): GeneralJob["find"] {
  if (!all && limit === undefined && rank !== "effort") return "one";
  return depth === undefined || optimal ? "shortest" : "all";
}

/** The state whose solutions lead from `start` to `target`. */
function relativeTo(target: CubeState, { cube, stickers }: CubeState): CubeState {
  if (cube !== target.cube) {
    throw new AlgsmithError(`The state is of a ${cube.name}, and the target of a ${target.cube.name}.`);
  }
  // Colours do not say which of a big cube's centres is to go where.
  if (cube.size > 3) refuseCall("--target works on a 2x2x2 or a 3x3x3 only.");
  return { cube, stickers: compose(inverse(target.stickers), stickers) };
}
