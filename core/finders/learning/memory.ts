import type { MoveWord } from "../alphabet.js";
import {
  FACE_TURNS,
  hashOf,
  isSolved,
  SOLVED,
  applyFaceTurns,
  visitExtensions,
  type CompactCube,
} from "../position.js";

export interface ReachOptions {
  /** The most moves to try on the way to a known state. */
  readonly reach: number;
  /** Try every sequence, instead of stopping at the first known state. */
  readonly wantsBest?: boolean;
}

/** The last moves of a sequence are searched without yielding, which takes a few milliseconds. */
const MOVES_WITHOUT_YIELD = 4;

/** The states that have been solved, each with its shortest known solution. */
export class SolutionMemory {
  /** How many states there are, by the length of their solutions. */
  readonly counts: number[] = [];
  /**
   * By a state's hash, its solution with a character for each move. The state itself is not kept, since a replay
   * shows whether a solution solves it. Where hashes collide, the later state takes the next free key.
   */
  private readonly solutions = new Map<number, string>([[hashOf(SOLVED), ""]]);

  get size(): number {
    return this.solutions.size - 1;
  }

  /** Records a solution. Returns false if its state already has one as short. */
  learn(solution: MoveWord): boolean {
    const key = this.keyOf(applyFaceTurns(SOLVED, FACE_TURNS.inverse(solution)));
    const known = this.solutions.get(key);
    if (known !== undefined && known.length <= solution.length) return false;
    if (known !== undefined) this.counts[known.length]!--;
    this.counts[solution.length] = (this.counts[solution.length] ?? 0) + 1;
    this.solutions.set(key, String.fromCharCode(...solution));
    return true;
  }

  recall(position: CompactCube): MoveWord | undefined {
    const known = this.solutions.get(this.keyOf(position));
    return known === undefined ? undefined : decodeWord(known);
  }

  /** Iterative deepening towards any known state. Yields often enough to be cancelled. */
  *solve(
    start: CompactCube,
    { reach, wantsBest = false }: ReachOptions,
  ): Generator<undefined, MoveWord | undefined> {
    let best: MoveWord | undefined;
    const visit = (position: CompactCube, word: MoveWord): boolean => {
      const known = this.solutions.has(hashOf(position)) && this.recall(position);
      if (!known) return false;
      const solution = FACE_TURNS.joined(word, known);
      if (!best || solution.length < best.length) best = solution;
      return !wantsBest;
    };
    let openings: MoveWord[] = [[]];
    for (let length = 0; length <= reach; length++) {
      if (length > MOVES_WITHOUT_YIELD) openings = FACE_TURNS.extended(openings);
      for (const opening of openings) {
        if (visitExtensions(start, opening, length - opening.length, visit)) return best;
        if (opening.length > 0) yield;
      }
    }
    return best;
  }

  /** The key under which a position's solution is, or would be, stored. */
  private keyOf(position: CompactCube): number {
    for (let key = hashOf(position); ; key++) {
      const known = this.solutions.get(key);
      if (known === undefined || isSolved(applyFaceTurns(position, decodeWord(known)))) return key;
    }
  }
}

function decodeWord(text: string): MoveWord {
  const word: number[] = [];
  for (let index = 0; index < text.length; index++) word.push(text.charCodeAt(index));
  return word;
}
