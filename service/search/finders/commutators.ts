import { countMoves } from "../../../core/analysis/index.js";
import { getCommutatorFinder, MAX_COMMUTATOR_MOVE_SET } from "../../../core/finders/index.js";
import type { Move } from "../../../core/notation/index.js";
import { CubePuzzle, readMoveSet } from "../../../core/puzzle/index.js";
import { readCycle } from "../../../core/sheet/index.js";
import { AlgsmithError } from "../../../core/util/index.js";
import type { CommutatorJob } from "../../../protocol/finders.js";
import type { JobRun } from "../engine/run.js";

export async function findCommutators(run: JobRun, job: CommutatorJob): Promise<void> {
  const puzzle = CubePuzzle.of(job.size, job.lowercase);
  const allowed = job.moves === undefined ? undefined : readAllowedMoves(job.moves, puzzle);
  for (const [index, cycle] of job.cycles.entries()) {
    if (index > 0) await run.pause();
    const { orbit, task } = readCycle(cycle, { puzzle, settings: {}, checks: {} });
    const solutions = getCommutatorFinder(orbit, puzzle, job.hands, allowed)
      .find(task, job.count)
      .map(({ text, moves, effort }) => ({ moves: text, length: countMoves(moves, puzzle).stm, effort }));
    run.report({ type: "progress", title: "Finding commutators", fraction: (index + 1) / job.cycles.length });
    run.report({ type: "solutions", solutions });
  }
}

function readAllowedMoves(text: string, puzzle: CubePuzzle): readonly Move[] {
  const { moves, problem } = readMoveSet(text, puzzle);
  if (problem) throw new AlgsmithError(problem);
  const rotation = moves.find(({ name }) => puzzle.kindOf(name) === "rotation");
  if (rotation)
    throw new AlgsmithError(`${rotation.name} is a rotation, and commutators are found without those.`);
  if (moves.length > MAX_COMMUTATOR_MOVE_SET)
    throw new AlgsmithError(`Choose at most ${MAX_COMMUTATOR_MOVE_SET / 3} moves.`);
  return moves;
}
