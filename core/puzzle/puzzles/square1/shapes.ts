// The 3,678 shapes in which a Square-1 can be sliced, each with even or odd parity, and the steps between them.

import { compose, identity, isOdd, type Permutation } from "../../../group/index.js";
import {
  alignmentOf,
  isCanonical,
  isClear,
  isCorner,
  isSecondHalf,
  isSquare,
  layersOf,
  piecesOf,
  SLICE,
  SLOTS,
  SOLVED,
  turned,
  type Turn,
} from "./wedges.js";

/** A turn, and the node that it and a slice lead to. */
export interface Step {
  readonly turn: Turn;
  readonly to: number;
}

const UNREACHED = 255;

export class ShapeGraph {
  /** By node: a state of that shape and parity. Node 0 is the solved puzzle. */
  readonly examples: Permutation[] = [SOLVED];
  readonly steps: Step[][] = [];
  /** By node: the fewest slices to the cube shape, and to the cube shape without parity. */
  readonly toCube: Uint8Array;
  readonly toEvenCube: Uint8Array;
  /** Each shape as its pieces in order, `c` or `e`, sorted. */
  readonly patterns: readonly string[];
  private readonly nodes = new Map([[keyOf(SOLVED), 0]]);

  constructor() {
    for (const state of this.examples) this.steps.push(this.stepsFrom(state));
    const patternOf = (state: Permutation): string =>
      layersOf(state)
        .flatMap(piecesOf)
        .map((piece) => (isCorner(piece) ? "c" : "e"))
        .join("");
    this.patterns = [...new Set(this.examples.map(patternOf))].sort();
    this.toCube = this.distancesTo(isCubeShaped);
    this.toEvenCube = this.distancesTo((state) => isCubeShaped(state) && !hasParity(state));
  }

  /** The state need not be ready to slice. */
  stepsFrom(state: Permutation): Step[] {
    const [tops, bottoms] = layersOf(state).map((layer) =>
      identity(SLOTS).filter((slots) => isClear(layer, slots)),
    );
    return tops!.flatMap((top) =>
      bottoms!.map((bottom): Step => {
        const next = compose(turned(state, [top, bottom]), SLICE);
        const key = keyOf(next);
        if (!this.nodes.has(key)) this.nodes.set(key, this.examples.push(next) - 1);
        return { turn: [top, bottom], to: this.nodes.get(key)! };
      }),
    );
  }

  /** Each canonical way to a distance of 0 in exactly so many slices, that passes no such node before. */
  *paths(
    steps: readonly Step[],
    distances: Uint8Array,
    slices: number,
    path: Turn[] = [],
  ): Generator<Turn[]> {
    for (const { turn, to } of steps) {
      const isUndoing = path.length > 0 && turn[0] === 0 && turn[1] === 0;
      if (isUndoing || !isCanonical(turn) || distances[to]! >= slices || (distances[to] === 0 && slices > 1))
        continue;
      if (slices === 1) yield [...path, turn];
      else yield* this.paths(this.steps[to]!, distances, slices - 1, [...path, turn]);
    }
  }

  private distancesTo(isGoal: (state: Permutation) => boolean): Uint8Array {
    const distances = Uint8Array.from(this.examples, (state) => (isGoal(state) ? 0 : UNREACHED));
    for (let distance = 0; distances.includes(UNREACHED); distance++)
      this.steps.forEach((steps, node) => {
        if (distances[node] === UNREACHED && steps.some(({ to }) => distances[to] === distance))
          distances[node] = distance + 1;
      });
    return distances;
  }
}

export function isCubeShaped(state: Permutation): boolean {
  return layersOf(state).every(isSquare);
}

/** In the cube shape: whether the corners and the edges differ in parity, which no move within that shape changes. */
export function hasParity(state: Permutation): boolean {
  const pieces = layersOf(turned(state, alignmentOf(state))).flatMap(piecesOf);
  return isOddOrder(pieces.filter(isCorner)) !== isOddOrder(pieces.filter((piece) => !isCorner(piece)));
}

/** Each piece's rank among these. */
export function ranksOf(pieces: readonly number[]): number[] {
  return pieces.map((piece) => pieces.filter((other) => other < piece).length);
}

function isOddOrder(pieces: readonly number[]): boolean {
  return isOdd(ranksOf(pieces));
}

/** A bit for each slot that holds a corner, and one for the parity of the order of all pieces. */
function keyOf(state: Permutation): number {
  let [shape, seen, swaps] = [0, 0, 0];
  for (let place = 0; place < 2 * SLOTS; place++) {
    const wedge = state[place]!;
    shape = 2 * shape + Number(isCorner(wedge));
    if (isSecondHalf(wedge)) continue;
    for (let later = seen >> wedge; later > 0; later &= later - 1) swaps++;
    seen |= 1 << wedge;
  }
  return 2 * shape + (swaps & 1);
}
