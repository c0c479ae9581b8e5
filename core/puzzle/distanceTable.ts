import { compose, type Permutation } from "../group/index.js";
import { makeMove, negateMove, type Move } from "../notation/index.js";
import type { SolidPuzzle } from "./defined/shapes/solidPuzzle.js";
import type { Picker, SolverGoal } from "./puzzle.js";

const UNKNOWN = 255;
/** No state of a Pyraminx or a Skewb needs more turns. Every scramble has this many, so that its length reveals nothing. */
const SCRAMBLE_LENGTH = 11;
/** No first step needs more. */
const MAX_STEP_LENGTH = 7;

/** The arrangements that some stickers can reach, numbered from 0 for solved. */
class Coordinate {
  /** At `arrangement * moveCount + move`: the arrangement that the move leads to. */
  readonly next: Uint32Array;
  private readonly numbers = new Map<number, number>();

  /** One sticker of each piece is enough, as where it is tells how its piece is twisted. */
  constructor(
    private readonly stickers: readonly number[],
    effects: readonly Permutation[],
    private readonly stickerCount: number,
  ) {
    const destinations = effects.map((effect) => effect.map((_, place) => effect.indexOf(place)));
    const queue = [stickers];
    const next: number[] = [];
    this.numbers.set(this.keyOf(stickers), 0);
    for (const places of queue) {
      for (const destination of destinations) {
        const moved = places.map((place) => destination[place]!);
        const key = this.keyOf(moved);
        if (!this.numbers.has(key)) this.numbers.set(key, queue.push(moved) - 1);
        next.push(this.numbers.get(key)!);
      }
    }
    this.next = Uint32Array.from(next);
  }

  get size(): number {
    return this.numbers.size;
  }

  /** NaN for an arrangement that the moves cannot reach. */
  numberOf(state: Permutation): number {
    return this.numbers.get(this.keyOf(this.stickers.map((sticker) => state.indexOf(sticker)))) ?? NaN;
  }

  /** Exact while `stickerCount ** stickers.length` is below 2 ** 53. */
  private keyOf(places: readonly number[]): number {
    return places.reduce((key, place) => key * this.stickerCount + place, 0);
  }
}

/**
 * The distance from solved of every state of a small puzzle, by breadth-first search. It takes a byte for each state.
 * A state is numbered by two sets of pieces, each of which must be solvable without regard to the other.
 */
export class DistanceTable {
  readonly distances: Uint8Array;
  private readonly moves: readonly Move[];
  private readonly major: Coordinate;
  private readonly minor: Coordinate;

  /** `names` are moves of order 3, no two of which commute. Each part has one sticker of each of its pieces. */
  constructor(
    private readonly puzzle: SolidPuzzle,
    names: readonly string[],
    parts: readonly [number[], number[]],
  ) {
    this.moves = names.flatMap((name) => [makeMove(name, 1), makeMove(name, -1)]);
    const effects = this.moves.map((move) => puzzle.apply([move]));
    this.major = new Coordinate(parts[0], effects, puzzle.homeFaces.length);
    this.minor = new Coordinate(parts[1], effects, puzzle.homeFaces.length);
    this.distances = this.computeDistances();
  }

  /** A rotated puzzle counts as one in other colours. */
  indexOf(state: Permutation): number {
    const indexes = this.puzzle.symmetries.map((colours) => {
      const recoloured = compose(colours, state);
      return this.major.numberOf(recoloured) * this.minor.size + this.minor.numberOf(recoloured);
    });
    return indexes.find((index) => !Number.isNaN(index))!;
  }

  /** Random moves of the usual length that reach a state, and that pass a test. */
  scrambleTo(index: number, pick: Picker, isWanted = (_moves: Move[]): boolean => true): Move[] {
    for (let length = SCRAMBLE_LENGTH; ; length++)
      for (const turns of this.solutions(index, length, pick))
        if (isWanted(turns)) return turns.map(negateMove).reverse();
  }

  /** The solutions of exactly this length. At each step, `firstMove` picks which of the `count` moves to try first. */
  *solutions(
    index: number,
    length: number,
    firstMove = (_count: number): number => 0,
    path: Move[] = [],
  ): Generator<Move[]> {
    if (this.distances[index]! > length) return;
    if (length === 0) yield path;
    // Stop at a solved state: continuing would only add moves to a shorter solution.
    if (length === 0 || (index === 0 && path.length > 0)) return;
    const count = this.moves.length;
    const first = firstMove(count);
    for (let offset = 0; offset < count; offset++) {
      const number = (first + offset) % count;
      const move = this.moves[number]!;
      if (move.name !== path.at(-1)?.name)
        yield* this.solutions(this.follow(index, number), length - 1, firstMove, [...path, move]);
    }
  }

  private follow(index: number, move: number): number {
    const [count, { size }] = [this.moves.length, this.minor];
    const major = this.major.next[Math.floor(index / size) * count + move]!;
    return major * size + this.minor.next[(index % size) * count + move]!;
  }

  private computeDistances(): Uint8Array {
    const [count, width] = [this.moves.length, this.minor.size];
    const [majorNext, minorNext] = [this.major.next, this.minor.next];
    const distances = new Uint8Array(this.major.size * width).fill(UNKNOWN);
    const queue = new Uint32Array(distances.length);
    distances[0] = 0;
    for (let head = 0, tail = 1; head < tail && tail < queue.length; head++) {
      const index = queue[head]!;
      const majorRow = Math.floor(index / width) * count;
      const minorRow = (index % width) * count;
      for (let move = 0; move < count; move++) {
        const next = majorNext[majorRow + move]! * width + minorNext[minorRow + move]!;
        if (distances[next] !== UNKNOWN) continue;
        distances[next] = distances[index]! + 1;
        queue[tail++] = next;
      }
    }
    return distances;
  }
}

/** Searches for a first step, which takes too few moves to need a table. `names` are as for a `DistanceTable`. */
export function createStepSearch(
  puzzle: SolidPuzzle,
  names: readonly string[],
  createTest: () => (state: Permutation) => boolean,
): SolverGoal["solutions"] {
  const moves = names.flatMap((name) => [makeMove(name, 1), makeMove(name, -1)]);
  return function* (start, maxLength) {
    const isDone = createTest();
    function* search(state: Permutation, left: number, path: Move[]): Generator<Move[]> {
      if (isDone(state)) {
        if (left === 0) yield path;
      } else if (left > 0) {
        for (const move of moves.filter(({ name }) => name !== path.at(-1)?.name))
          yield* search(compose(state, puzzle.effectOf(move)), left - 1, [...path, move]);
      }
    }
    const longest = isDone(start) ? 0 : Math.min(maxLength, MAX_STEP_LENGTH);
    for (let length = 0; length <= longest; length++) yield* search(start, length, []);
  };
}
