import type { Move } from "../notation/index.js";
import type { CubePuzzle, Turn } from "../puzzle/index.js";
import { sameLayers } from "../transform/index.js";

/** A sequence of moves, as indexes ("letters") into an `Alphabet`. */
export type MoveWord = readonly number[];

/** Entries of `merges` that are not letters: the two moves cancel out, or turn different layers. */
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
    this.merges = turns.map((a) =>
      turns.map((b) =>
        sameLayers(a, b) ? this.letterOf({ ...a, amount: a.amount + b.amount }) : UNMERGEABLE,
      ),
    );
    this.sequels = turns.map((a) =>
      this.letters.filter((letter) => turns[letter]!.axis !== a.axis || turns[letter]!.first > a.last),
    );
  }

  inverse(word: MoveWord): number[] {
    return word.map((_, index) => this.inverses[word[word.length - 1 - index]!]!);
  }

  /** Concatenates words, cancelling moves where they meet. */
  joined(...words: MoveWord[]): number[] {
    const { axes, merges } = this;
    const result: number[] = [];
    for (const word of words) {
      for (const letter of word) {
        let merged = UNMERGEABLE;
        let index = result.length;
        while (merged === UNMERGEABLE && index > 0 && axes[result[index - 1]!] === axes[letter])
          merged = merges[result[--index]!]![letter]!;
        if (merged === UNMERGEABLE) result.push(letter);
        else if (merged === CANCELLED) result.splice(index, 1);
        else result[index] = merged;
      }
    }
    return result;
  }

  /** Whether concatenating the two words merges any moves. */
  cancel(first: MoveWord, second: MoveWord): boolean {
    const { axes, merges } = this;
    const axis = axes[second[0]!];
    for (let before = first.length - 1; before >= 0 && axes[first[before]!] === axis; before--)
      for (let after = 0; after < second.length && axes[second[after]!] === axis; after++)
        if (merges[first[before]!]![second[after]!] !== UNMERGEABLE) return true;
    return false;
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
}
