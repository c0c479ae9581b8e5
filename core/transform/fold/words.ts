import { makeMove, type Move } from "../../notation/index.js";
import { reducedAmount, type CubePuzzle, type Turn } from "../../puzzle/index.js";
import { sameLayers } from "../simplify.js";
/**
 * Move sequences as words in a free product of three abelian groups: turns on one axis commute, four quarter turns
 * cancel, and nothing else does. No cube is simulated.
 */

/**
 * Consecutive turns on one axis, such as `R L'`. The lowest two bits hold the axis, then two bits hold each move's
 * amount.
 */
export type Syllable = number;

/** Neighbours are on different axes and no syllable is empty, so equal elements are equal arrays. */
export type Word = readonly Syllable[];

const MAX_GENERATORS_ON_AXIS = 14;

const AXIS = 3;
const LOW_BITS = 0x15555554;
const HIGH_BITS = LOW_BITS << 1;

function syllable(axis: number, generator: number, amount: number): Syllable {
  return axis | ((amount & 3) << (2 * generator + 2));
}

export function axisOf(syllable: Syllable): number {
  return syllable & AXIS;
}

/** From 0 to 3. */
function amountOf(syllable: Syllable, generator: number): number {
  return (syllable >> (2 * generator + 2)) & 3;
}

function isEmpty(syllable: Syllable): boolean {
  return syllable <= AXIS;
}

/** Adds all the amounts at once, each modulo 4. Both syllables must be on one axis. */
function add(a: Syllable, b: Syllable): Syllable {
  return (((a & LOW_BITS) + (b & LOW_BITS)) ^ ((a ^ b) & HIGH_BITS)) | (a & AXIS);
}

export function negate(a: Syllable): Syllable {
  return a ^ ((a & LOW_BITS) << 1);
}

export function product(...words: Word[]): Word {
  const result: Syllable[] = [];
  for (const word of words) {
    for (const next of word) {
      const last = result.length - 1;
      if (last < 0 || axisOf(result[last]!) !== axisOf(next)) result.push(next);
      else if (isEmpty((result[last] = add(result[last]!, next)))) result.pop();
    }
  }
  return result;
}

export function inverse(word: Word): Word {
  return word.map(negate).reverse();
}

/** The number of moves that it takes to write a word. */
export function lengthOf(word: Word): number {
  let moves = 0;
  for (const each of word)
    for (let bits = (each | (each >> 1)) & LOW_BITS; bits !== 0; bits &= bits - 1) moves++;
  return moves;
}

export function halfTurnsIn(word: Word): number {
  return lengthOf(word.map((each) => each & HIGH_BITS & ~((each & LOW_BITS) << 1)));
}

/** The net turns of each axis (the abelianisation). It is empty for any product of commutators. */
export function netTurnsOf(word: Word): Word {
  const sums = [0, 1, 2];
  for (const each of word) sums[axisOf(each)] = add(sums[axisOf(each)]!, each);
  return sums.filter((sum) => !isEmpty(sum));
}

/** Cyclic reduction: writes a word as `setup core setup'` with the shortest core. */
export function reduceCyclically(word: Word): { setup: Word; core: Word } {
  let [first, last] = [0, word.length - 1];
  while (first < last && word[first] === negate(word[last]!)) [first, last] = [first + 1, last - 1];
  if (first >= last || axisOf(word[first]!) !== axisOf(word[last]!)) {
    return { setup: word.slice(0, first), core: word.slice(first, last + 1) };
  }
  const core = word.slice(first + 1, last + 1);
  core[core.length - 1] = add(word[first]!, word[last]!);
  return { setup: word.slice(0, first + 1), core };
}

interface Generator {
  readonly name: string;
  readonly turn: Turn;
  /** Each half turn as the alg spells it, 2 or -2, in order. */
  readonly halfTurns: number[];
}

/** Translates between one alg's moves and words. */
export class Alphabet {
  private readonly generators: Generator[][] = [[], [], []];
  private readonly endings: (readonly Syllable[] | undefined)[] = [];
  readonly word: Word;

  constructor(moves: readonly Move[], puzzle: CubePuzzle) {
    this.word = product(
      moves.filter(({ amount }) => amount % 4 !== 0).map((move) => this.encode(move, puzzle)),
    );
  }

  /** Whether each axis's generators fit in a syllable. Only an alg for a very large cube has too many. */
  get fits(): boolean {
    return this.generators.every(({ length }) => length <= MAX_GENERATORS_ON_AXIS);
  }

  /** Every syllable of one or two moves on an axis: the guesses for an ending that has merged into the next part. */
  endingsOn(axis: number): readonly Syllable[] {
    const singles = (generator: number): Syllable[] =>
      [1, 3, 2].map((amount) => syllable(axis, generator, amount));
    const all = [...this.generators[axis]!.keys()];
    return (this.endings[axis] ??= [
      ...all.flatMap(singles),
      ...all.flatMap((a) =>
        all.slice(a + 1).flatMap((b) => singles(a).flatMap((x) => singles(b).map((y) => add(x, y)))),
      ),
    ]);
  }

  /** Turns the words of one form back into moves. Call it in written order, so that each `R2'` finds its place. */
  writer(): (word: Word) => Move[] {
    const halfTurnsWritten = new Map<Generator, number>();
    return (word) =>
      word.flatMap((each) =>
        this.generators[axisOf(each)]!.flatMap((generator, index) => {
          const amount = reducedAmount(amountOf(each, index));
          if (amount !== 2) return amount === 0 ? [] : makeMove(generator.name, amount);
          const written = halfTurnsWritten.get(generator) ?? 0;
          halfTurnsWritten.set(generator, written + 1);
          return makeMove(generator.name, generator.halfTurns[written] ?? 2);
        }),
      );
  }

  private encode({ name, amount }: Move, puzzle: CubePuzzle): Syllable {
    const turn = puzzle.turnOf({ name, amount: 1 });
    const onAxis = this.generators[turn.axis]!;
    if (!onAxis.some((known) => sameLayers(known.turn, turn))) onAxis.push({ name, turn, halfTurns: [] });
    const index = onAxis.findIndex((known) => sameLayers(known.turn, turn));
    const generator = onAxis[index]!;
    if (Math.abs(amount) === 2) generator.halfTurns.push(amount);
    return syllable(turn.axis, index, amount * turn.amount * generator.turn.amount);
  }
}
