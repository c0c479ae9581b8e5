import { movesText } from "../../core/notation/index.js";
import { cubesOnlyMessage, puzzleNamed } from "../../core/puzzle/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import type { PuzzleSolveJob, Solution } from "../../protocol/search.js";
import type { JobRun } from "./engine/run.js";

export async function solvePuzzle(run: JobRun, job: PuzzleSolveJob): Promise<void> {
  await run.paced(findSolutions(job), (solution) => run.report({ type: "solutions", solutions: [solution] }));
}

function* findSolutions(job: PuzzleSolveJob): Generator<Solution> {
  const { start, depth = Infinity, find = "one", limit = Infinity } = job;
  const puzzle = puzzleNamed(job.puzzle);
  if (!puzzle.solver) throw new AlgsmithError(cubesOnlyMessage("Solving", puzzle));
  const reason = puzzle.whyUnsolvable(start);
  if (reason) throw new AlgsmithError(reason);
  let [count, shortest] = [0, Infinity];
  for (const moves of puzzle.solver.solutions(start, depth)) {
    if (count++ === (find === "one" ? 1 : limit) || (find === "shortest" && moves.length > shortest)) return;
    shortest = Math.min(shortest, moves.length);
    yield { moves: movesText(moves), length: moves.length };
  }
}
