// Validates the solver page's forms and turns them into jobs.
import type { Hands } from "../../core/analysis/index.js";
import { isError } from "../../core/notation/index.js";
import {
  holdName,
  patternsFor,
  readAlg,
  readMoveSet,
  type CubePuzzle,
  type SearchGoal,
} from "../../core/puzzle/index.js";
import {
  MAX_CROSS_LENGTH,
  MAX_RANDOM_MOVES,
  scrambleKindsFor,
  type ScrambleKind,
} from "../../core/scramble/index.js";
import { startGoalFor } from "../../protocol/jobs.js";
import type { ScrambleJob, SolveJob } from "../../protocol/search.js";
import type { PanelJob } from "../../protocol/solver.js";
import { dataOfState } from "../../protocol/values.js";
import { formatFigure } from "../ui/figures.js";
import type { FieldProblems, Inputs } from "./inputs.js";
import { parseStart, type StartCube } from "./start.js";

const MAX_SCRAMBLES = 100;
export const DEFAULT_SCRAMBLE_COUNT = 5;
const MAX_DEPTH = 100;

/** `job` is defined only if there are no problems. */
export interface FormPlan<Job> {
  readonly job: Job | undefined;
  readonly problems: FieldProblems;
}

export function planSolve(inputs: Inputs, start: StartCube, hands: Hands): FormPlan<SolveJob> {
  const solver = solverFor(inputs, start.puzzle);
  if (solver === "general") return planGeneral(inputs, start);
  if (solver === "starts") {
    const { colours } = inputs;
    const goal = startGoalFor(inputs.startGoal, start.puzzle.cube.size);
    return createPlan(
      { solver, start: dataOfState(start.state), goal, colours, hold: holdName(start.hold), hands },
      { colours: colours.length === 0 ? "Choose at least one colour." : undefined },
    );
  }

  const typed = inputs.target.trim() === "" ? undefined : parseStart(inputs.target, start.puzzle, start.hold);
  if (typed && "problem" in typed) return { job: undefined, problems: { target: typed.problem } };
  if (typed && typed.puzzle !== start.puzzle) {
    return { job: undefined, problems: { target: `This is a ${typed.puzzle.cube.name}, not a 3x3x3.` } };
  }
  const ends = { start: dataOfState(start.state), target: typed && dataOfState(typed.state) };
  const job: SolveJob =
    solver === "optimal"
      ? { solver, ...ends, all: inputs.findsAllOptimal }
      : { solver, ...ends, improveMs: 1000 * inputs.improvingSeconds };
  return { job, problems: {} };
}

export function planScrambles(inputs: Inputs): FormPlan<ScrambleJob> {
  const { scrambleSize: size, caseName, moveCount, crossLength, count, seed } = inputs;
  const kind = kindFor(inputs);
  const length = kind === "moves" ? moveCount : kind === "easy-cross" ? crossLength : "";
  const request = { size, kind, length: numberIn(length), case: kind === "case" ? caseName : undefined };
  return createPlan(
    {
      solver: "scramble",
      request,
      count: numberIn(count) ?? DEFAULT_SCRAMBLE_COUNT,
      seed: seed.trim() || undefined,
    },
    {
      moveCount: kind === "moves" ? rangeProblem(moveCount, MAX_RANDOM_MOVES) : undefined,
      crossLength: kind === "easy-cross" ? rangeProblem(crossLength, MAX_CROSS_LENGTH) : undefined,
      count: rangeProblem(count, MAX_SCRAMBLES),
    },
  );
}

/** Whether a job that was run is the one that the form now asks for, so that its results still apply. */
export function isJobOf({ job }: FormPlan<SolveJob | ScrambleJob>, ran: PanelJob): boolean {
  if (!job) return false;
  const variants = job.solver === "scramble" ? [job] : [job, withLargeTable(job)];
  return variants.some((variant) => JSON.stringify(variant) === JSON.stringify(ran));
}

/** The job to rerun with the large table. A general search asks for it only after delegating to the optimal solver. */
export function withLargeTable(job: SolveJob): SolveJob {
  if (job.solver === "starts") return job;
  if (job.solver !== "general") return { ...job, solver: "optimal", mayBuildLargeTable: true };
  const { start, depth, find } = job;
  return { solver: "optimal", start, depth, all: find === "shortest", mayBuildLargeTable: true };
}

/** The two-phase and optimal solvers handle only the 3x3x3, and starts also the 2x2x2. */
export function solverFor({ solver }: Inputs, { cube }: CubePuzzle): Inputs["solver"] {
  return cube.size === 3 || (cube.size === 2 && solver === "starts") ? solver : "general";
}

export function kindFor({ kind, scrambleSize }: Inputs): ScrambleKind {
  return scrambleKindsFor(scrambleSize).includes(kind) ? kind : "standard";
}

/** The default goal on a 3x3x3 is the cross, because the other solvers are better for the whole cube. */
export function goalChoice({ goal }: Inputs, { cube }: CubePuzzle): NonNullable<Inputs["goal"]> {
  return goal ?? (cube.size === 3 ? "cross" : "solved");
}

export function goalOf(inputs: Inputs, puzzle: CubePuzzle): SearchGoal {
  const solver = solverFor(inputs, puzzle);
  if (solver === "starts") return startGoalFor(inputs.startGoal, puzzle.cube.size);
  if (solver !== "general") return "solved";
  const goal = goalChoice(inputs, puzzle);
  return goal === "pieces" ? { pieces: pieceNamesIn(inputs.pieces) } : goal;
}

export function pieceNamesIn(text: string): string[] {
  return text.split(/[\s,]+/).filter((name) => name !== "");
}

function planGeneral(inputs: Inputs, { state, puzzle }: StartCube): FormPlan<SolveJob> {
  const { moves, depth, find, startsWith, adjusts } = inputs;
  const goal = goalOf(inputs, puzzle);
  const patterns = patternsFor(goal, state);
  return createPlan(
    {
      solver: "general",
      start: dataOfState(state),
      lowercase: puzzle.lowercase,
      depth: numberIn(depth),
      ...{ goal, moves, find, startsWith, adjusts },
    },
    {
      goal: patterns.ok ? undefined : patterns.message,
      moves: readMoveSet(moves, puzzle).problem,
      depth: rangeProblem(depth, MAX_DEPTH),
      startsWith: readAlg(startsWith, puzzle).problems.find(isError)?.message,
    },
  );
}

function createPlan<Job>(job: Job, problems: FieldProblems): FormPlan<Job> {
  return { job: Object.values(problems).some(Boolean) ? undefined : job, problems };
}

function numberIn(text: string): number | undefined {
  return text.trim() === "" ? undefined : Number(text);
}

function rangeProblem(text: string, max: number): string | undefined {
  const number = numberIn(text);
  const fits = number === undefined || (/^\s*\d+\s*$/.test(text) && number >= 1 && number <= max);
  return fits ? undefined : `Give a whole number from 1 to ${formatFigure(max)}.`;
}
