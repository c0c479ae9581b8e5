import { createAimedSource, createMethod } from "../../core/blindfold/index.js";
import { movesText } from "../../core/notation/index.js";
import { CubePuzzle, cubesOnlyMessage, puzzleNamed, type Puzzle } from "../../core/puzzle/index.js";
import {
  createScrambler,
  randomBelow,
  seededRandom,
  type Random,
  type Scrambler,
} from "../../core/scramble/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import type { PuzzleScrambleJob, ScrambleJob } from "../../protocol/search.js";
import type { JobRun } from "./engine/run.js";
import { solveSilently } from "./twoPhase/solve.js";

export function makeScrambles(run: JobRun, job: ScrambleJob): Promise<void> {
  const { request, aimed } = job;
  const states = aimed && createAimedSource(aimed.aim, createMethod(request.size, aimed.method));
  const scrambler = createScrambler(request, (state) => solveSilently(run, state), {
    states,
    isSeeded: job.seed !== undefined,
  });
  return streamScrambles(run, CubePuzzle.of(job.request.size), scrambler, job);
}

export function makePuzzleScrambles(run: JobRun, job: PuzzleScrambleJob): Promise<void> {
  const { state } = job;
  const puzzle = puzzleNamed(job.puzzle, "wca");
  const reason =
    state &&
    (puzzle.solver ? puzzle.solver.whyUnsolvable(state) : cubesOnlyMessage("A scramble for a case", puzzle));
  if (reason) throw new AlgsmithError(reason);
  const scrambler: Scrambler = (random) => {
    const pick = (count: number): number => randomBelow(count, random);
    return state ? puzzle.solver!.scrambleTo(state, pick) : puzzle.scramble!(pick);
  };
  return streamScrambles(run, puzzle, scrambler, job);
}

async function streamScrambles(
  run: JobRun,
  puzzle: Puzzle,
  scrambler: Scrambler,
  { count = 1, seed }: Pick<ScrambleJob, "count" | "seed">,
): Promise<void> {
  const secure = secureRandom();
  for (let number = 1; number <= count; number++) {
    // Each scramble has its own generator, since the number of draws that it takes depends on the solver.
    const moves = await scrambler(seed === undefined ? secure : seededRandom(`${seed}/${number}`));
    const { length } = moves.filter(({ name }) => puzzle.kindOf(name) !== "rotation");
    run.report({ type: "solutions", solutions: [{ moves: movesText(moves), length }] });
    await run.pause();
  }
}

function secureRandom(): Random {
  const words = new Uint32Array(256);
  let left = 0;
  return () => {
    if (left === 0) left = crypto.getRandomValues(words).length;
    return words[--left]!;
  };
}
