import type { MoveWord } from "../alphabet.js";
import { FACE_TURNS, SOLVED, applyFaceTurns, visitExtensions } from "../position.js";
import type { SolutionMemory } from "./memory.js";

export interface TrainingCourse {
  /** Scramble lengths, both inclusive. */
  readonly from: number;
  readonly to: number;
  /** How many states of each length. */
  readonly count: number;
}

export interface Lesson {
  readonly scrambleLength: number;
  readonly solution: MoveWord;
  /** Whether the solver found a solution itself. If not, it was given the inverse of the scramble. */
  readonly isOwn: boolean;
  /** How much of the course is done. */
  readonly fraction: number;
}

/** Gives a whole number from 0 to `count - 1`. */
export type Chooser = (count: number) => number;

/** After this many known states in a row, few unknown ones are left, so they are enumerated instead. */
const MAX_MISSES = 100;

/** Trains the solver on states that it does not know. Yields undefined between lessons, so that it can be cancelled. */
export function* runLessons(
  memory: SolutionMemory,
  { from, to, count }: TrainingCourse,
  reach: number,
  choose: Chooser,
): Generator<Lesson | undefined> {
  for (let scrambleLength = from; scrambleLength <= to; scrambleLength++) {
    let done = 0;
    for (const scramble of unknownScrambles(memory, scrambleLength, choose)) {
      const ownSolution = yield* memory.solve(applyFaceTurns(SOLVED, scramble), { reach });
      const solution =
        ownSolution && ownSolution.length <= scrambleLength ? ownSolution : FACE_TURNS.inverse(scramble);
      memory.learn(solution);
      const fraction = (scrambleLength - from + ++done / count) / (to - from + 1);
      yield { scrambleLength, solution, isOwn: ownSolution !== undefined, fraction };
      if (done === count) break;
    }
  }
}

/** A scramble in which nothing cancels. */
export function randomScramble(length: number, choose: Chooser): MoveWord {
  const word: number[] = [];
  while (word.length < length) {
    const sequels = FACE_TURNS.sequelsOf(word);
    word.push(sequels[choose(sequels.length)]!);
  }
  return word;
}

/** Scrambles of this length whose states are unknown, in random order, until none is left. */
function* unknownScrambles(memory: SolutionMemory, length: number, choose: Chooser): Generator<MoveWord> {
  const isUnknown = (scramble: MoveWord): boolean => !memory.recall(applyFaceTurns(SOLVED, scramble));
  for (let misses = 0; misses < MAX_MISSES; misses++) {
    const scramble = randomScramble(length, choose);
    if (!isUnknown(scramble)) continue;
    misses = 0;
    yield scramble;
  }
  const rest: MoveWord[] = [];
  visitExtensions(SOLVED, [], length, (position, word) => {
    if (!memory.recall(position)) rest.push(word.slice());
    return false;
  });
  while (rest.length > 0) {
    const [scramble] = rest.splice(choose(rest.length), 1) as [MoveWord];
    if (isUnknown(scramble)) yield scramble;
  }
}
