import type { Move } from "../notation/index.js";
import type { CubePuzzle, Turn } from "../puzzle/index.js";
import { combineTurns, sameLayers, turningKey } from "../transform/index.js";

/** A sequence of moves, as indexes ("letters") into an `Alphabet`. */
export type MoveWord = readonly number[];

/** Entries of `merges` that are not letters: the two moves cancel out, or make no single move of the set. */
const CANCELLED = -1;
const UNMERGEABLE = -2;

/** A move set, numbered so that a great many sequences can be inverted, joined and listed quickly. */
export class Alphabet {
  readonly turns: readonly Turn[];
  readonly axes: Uint8Array;
  /** For each move, the moves that may follow it without merging. Parallel moves are allowed in one order only. */
  readonly sequels: readonly MoveWord[];
  readonly letters: MoveWord;
  private readonly inverses: MoveWord;
  private readonly merges: readonly MoveWord[];

  /** The set must contain every multiple of each move, as `readMoveSet` gives them. */
  constructor(
    readonly moves: readonly Move[],
    readonly puzzle: CubePuzzle,
  ) {
    const turns = moves.map((move) => puzzle.turnOf(move));
    this.turns = turns;
    this.letters = turns.map((_, letter) => letter);
    this.axes = Uint8Array.from(turns, ({ axis }) => axis);
    this.inverses = turns.map((turn) => this.letterOf({ ...turn, amount: -turn.amount }));
    this.merges = turns.map((a) => turns.map((b) => this.mergeOf(a, b)));
    this.sequels = turns.map((a, first) =>
      this.letters.filter((letter) => {
        const b = turns[letter]!;
        return b.axis !== a.axis || (b.first > a.last && this.merges[first]![letter] === UNMERGEABLE);
      }),
    );
  }

  inverse(word: MoveWord): number[] {
    return word.map((_, index) => this.inverses[word[word.length - 1 - index]!]!);
  }

  /** Concatenates words, and merges moves where that leaves fewer: `R R` into `R2`, and `R M'` into `r`. */
  joined(...words: MoveWord[]): number[] {
    const result: number[] = [];
    for (const word of words) this.append(result, word);
    return result;
  }

  /** As `joined`, but it changes `result`. */
  append(result: number[], word: MoveWord): void {
    const { axes, merges } = this;
    for (let letter of word) {
      let place = result.length;
      for (
        let index = place - 1;
        letter >= 0 && index >= 0 && axes[result[index]!] === axes[letter];
        index--
      ) {
        const merged = merges[result[index]!]![letter]!;
        if (merged === UNMERGEABLE) continue;
        if (index === result.length - 1) result.pop();
        else result.splice(index, 1);
        // The merged move may now merge with one that was passed over.
        [letter, place, index] = [merged, Math.min(place, index), result.length];
      }
      if (letter === CANCELLED) continue;
      if (place >= result.length) result.push(letter);
      else result.splice(place, 0, letter);
    }
  }

  /** A key that ignores the order of parallel moves. */
  keyOf(word: MoveWord): string {
    const sorted = word.slice();
    for (let next = 1; next < sorted.length; next++) {
      for (let index = next; index > 0; index--) {
        const before = sorted[index - 1]!;
        const after = sorted[index]!;
        if (this.axes[before] !== this.axes[after] || before < after) break;
        sorted[index - 1] = after;
        sorted[index] = before;
      }
    }
    return String.fromCharCode(...sorted);
  }

  /** A slower key, which also ignores how the cube is held. */
  turningKeyOf(word: MoveWord): string {
    return turningKey(
      word.map((letter) => this.turns[letter]!),
      this.puzzle.cube,
    );
  }

  /** Every canonical extension of these words by one move. */
  extended(words: readonly MoveWord[]): MoveWord[] {
    return words.flatMap((word) => this.sequelsOf(word).map((letter) => [...word, letter]));
  }

  sequelsOf(word: MoveWord): MoveWord {
    return word.length === 0 ? this.letters : this.sequels[word[word.length - 1]!]!;
  }

  movesOf(word: MoveWord): Move[] {
    return word.map((letter) => this.moves[letter]!);
  }

  /** Each move must be in the alphabet, under any name. */
  wordOf(moves: readonly Move[]): number[] {
    return moves.map((move) => this.letterOf(this.puzzle.turnOf(move)));
  }

  letterOf(wanted: Turn): number {
    return this.turns.findIndex(
      (turn) => sameLayers(turn, wanted) && ((turn.amount - wanted.amount) & 3) === 0,
    );
  }

  private mergeOf(a: Turn, b: Turn): number {
    if (sameLayers(a, b)) return this.letterOf({ ...a, amount: a.amount + b.amount });
    const both = a.axis === b.axis ? combineTurns([a, b], this.puzzle.cube.size) : undefined;
    const letter = both ? this.letterOf(both) : -1;
    return letter >= 0 ? letter : UNMERGEABLE;
  }
}
