import { countMoves } from "../../core/analysis/index.js";
import { movesText } from "../../core/notation/index.js";
import { puzzleNamed, type Puzzle, type SolverGoal } from "../../core/puzzle/index.js";
import { AlgsmithError, quoted } from "../../core/util/index.js";
import type { PuzzleSolveJob, Solution } from "../../protocol/search.js";
import type { JobRun } from "./engine/run.js";

export async function solvePuzzle(run: JobRun, job: PuzzleSolveJob): Promise<void> {
  await run.paced(findSolutions(job), (solution) => run.report({ type: "solutions", solutions: [solution] }));
}

/** Throws an `AlgsmithError` if the puzzle has no solver, or that has no such goal. */
export function requireGoal(
  { solver, title }: Puzzle,
  name: string | undefined,
  mustBeShortest = false,
): SolverGoal {
  if (!solver) throw new AlgsmithError(`There is no solver for the ${title}.`, "usage");
  const goal =
    name === undefined ? solver.goals[0] : solver.goals.find((each) => each.name === name.toLowerCase());
  if (goal && mustBeShortest && !goal.isExhaustive)
    throw new AlgsmithError(
      `Solutions of the ${title} are short, but cannot be proven the shortest.`,
      "usage",
    );
  if (goal) return goal;
  const names = solver.goals.map((each) => each.name).join(", ");
  throw new AlgsmithError(`${quoted(name!)} is not a goal on the ${title}, which has ${names}.`, "usage");
}

function* findSolutions(job: PuzzleSolveJob): Generator<Solution> {
  const { start, depth = Infinity, find = "one", limit = Infinity } = job;
  const puzzle = puzzleNamed(job.puzzle, job.notation ?? "wca");
  const goal = requireGoal(puzzle, job.goal);
  const reason = puzzle.solver!.whyUnsolvable(start);
  if (reason) throw new AlgsmithError(reason);
  let [count, shortest] = [0, Infinity];
  for (const moves of goal.solutions(start, depth)) {
    const length = countMoves(moves, puzzle).stm;
    if (count++ === (find === "one" ? 1 : limit) || (find === "shortest" && length > shortest)) return;
    shortest = Math.min(shortest, length);
    yield { moves: movesText(moves), length };
  }
}
