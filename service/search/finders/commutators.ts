import { countMoves } from "../../../core/analysis/index.js";
import {
  findSwapAlgs,
  getCommutatorFinder,
  MAX_COMMUTATOR_MOVE_SET,
  readSwapRequest,
  type FoundCommutator,
} from "../../../core/finders/index.js";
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
    const solutions = findAlgs(cycle, puzzle, job, allowed).map(({ text, moves, effort }) => ({
      moves: text,
      length: countMoves(moves, puzzle).stm,
      effort,
    }));
    run.report({ type: "progress", title: "Finding commutators", fraction: (index + 1) / job.cycles.length });
    run.report({ type: "solutions", solutions });
  }
}

export function findAlgs(
  text: string,
  puzzle: CubePuzzle,
  { hands, count }: Pick<CommutatorJob, "hands" | "count">,
  allowed?: readonly Move[],
): FoundCommutator[] {
  const swaps = readSwapRequest(text, puzzle.cube);
  if (swaps) return findSwapAlgs(swaps, puzzle, hands, allowed).slice(0, count);
  const { orbit, task } = readCycle(text, { puzzle, settings: {}, checks: {} });
  const finder = getCommutatorFinder(orbit, puzzle, hands, allowed);
  // The finder remembers its best alg for each task.
  return count === 1 ? [finder.best(task) ?? []].flat() : finder.find(task, count);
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
