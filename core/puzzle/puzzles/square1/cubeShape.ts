// Solves a Square-1 that is in the cube shape and has no parity, by moves that keep that shape.

import { compose, identity, inverse, type Permutation } from "../../../group/index.js";
import { ranksOf } from "./shapes.js";
import {
  alignmentOf,
  isCorner,
  isFlipped,
  layersOf,
  piecesOf,
  SLICE,
  SOLVED,
  turned,
  type Turn,
} from "./wedges.js";

/** A slice keeps the shape when exactly one layer is offset. */
const OFFSETS: readonly Turn[] = [
  [1, 0],
  [0, -1],
];
const QUARTERS = [0, 3, 6, 9];
const UNREACHED = 255;

/** Quarter turns of both layers, and then a slice at an offset that is undone afterwards. */
const STEPS = QUARTERS.flatMap((top) =>
  QUARTERS.flatMap((bottom) => OFFSETS.map((offset) => ({ top, bottom, offset }))),
);
const ENDINGS = QUARTERS.flatMap((top) => QUARTERS.map((bottom): Turn => [top, bottom]));

/** The orders of the eight corners, or of the eight edges. */
class Orders {
  /** At `order * STEPS.length + step`. */
  readonly next: Uint16Array;
  /** At `2 * order + flipped`: the fewest slices that solve these pieces and the middle. */
  readonly distances: Uint8Array;
  /** By ending: the order that it solves. */
  readonly solvedBy: readonly number[];

  constructor(private readonly isMember: (piece: number) => boolean) {
    const effects = STEPS.map(({ top, bottom, offset }) => {
      const sliced = compose(turned(SOLVED, [top + offset[0], bottom + offset[1]]), SLICE);
      return this.permutationOf(turned(sliced, [-offset[0], -offset[1]]));
    });
    const orders = permutationsOf(identity(8));
    const scratch = identity(8);
    this.next = new Uint16Array(orders.length * STEPS.length);
    orders.forEach((order, number) =>
      effects.forEach((effect, step) => {
        for (let place = 0; place < 8; place++) scratch[place] = order[effect[place]!]!;
        this.next[number * STEPS.length + step] = rankOf(scratch);
      }),
    );
    this.solvedBy = ENDINGS.map((ending) => rankOf(inverse(this.permutationOf(turned(SOLVED, ending)))));
    this.distances = this.computeDistances(2 * orders.length);
  }

  orderOf(state: Permutation): number {
    return rankOf(this.permutationOf(state));
  }

  private permutationOf(state: Permutation): Permutation {
    return ranksOf(layersOf(state).flatMap(piecesOf).filter(this.isMember));
  }

  private computeDistances(size: number): Uint8Array {
    const distances = new Uint8Array(size).fill(UNREACHED);
    for (const order of this.solvedBy) distances[2 * order] = 0;
    for (let distance = 0; distances.includes(distance); distance++) {
      for (let index = 0; index < size; index++) {
        for (let step = 0; step < STEPS.length && distances[index] === UNREACHED; step++) {
          const next = 2 * this.next[(index >> 1) * STEPS.length + step]! + (~index & 1);
          if (distances[next] === distance) distances[index] = distance + 1;
        }
      }
    }
    return distances;
  }
}

export class CubeShapeSolver {
  private readonly corners = new Orders(isCorner);
  private readonly edges = new Orders((piece) => !isCorner(piece));

  /** The turns before, between and after the fewest slices that solve it, unless that takes more than `maxSlices`. */
  solve(state: Permutation, maxSlices: number): Turn[] | undefined {
    const alignment = alignmentOf(state);
    const aligned = turned(state, alignment);
    const [corners, edges] = [this.corners.orderOf(aligned), this.edges.orderOf(aligned)];
    const path: number[] = [];
    for (let slices = Number(isFlipped(state)); slices <= maxSlices; slices += 2) {
      const ending = this.search(corners, edges, slices, path);
      if (!ending) continue;
      const steps = [
        ...path.map((step) => STEPS[step]!),
        { top: ending[0], bottom: ending[1], offset: [0, 0] as Turn },
      ];
      return steps.map(({ top, bottom, offset }, index) => {
        const before = steps[index - 1]?.offset ?? [-alignment[0], -alignment[1]];
        return [top + offset[0] - before[0], bottom + offset[1] - before[1]];
      });
    }
    return undefined;
  }

  /** Returns the last turn of a solution, and leaves its steps in `path`. */
  private search(corners: number, edges: number, slices: number, path: number[]): Turn | undefined {
    if (slices === 0)
      return ENDINGS.find(
        (_, index) => this.corners.solvedBy[index] === corners && this.edges.solvedBy[index] === edges,
      );
    const flipped = (slices - 1) & 1;
    // The first half of the steps are those that `isCanonical` allows.
    for (let step = 0; step < (slices > 1 ? STEPS.length / 2 : STEPS.length); step++) {
      if (path.length > 0 && step === path.at(-1)! % OFFSETS.length) continue;
      const nextCorners = this.corners.next[corners * STEPS.length + step]!;
      if (this.corners.distances[2 * nextCorners + flipped]! >= slices) continue;
      const nextEdges = this.edges.next[edges * STEPS.length + step]!;
      if (this.edges.distances[2 * nextEdges + flipped]! >= slices) continue;
      path.push(step);
      const ending = this.search(nextCorners, nextEdges, slices - 1, path);
      if (ending) return ending;
      path.pop();
    }
    return undefined;
  }
}

/** In lexicographic order, which is that of `rankOf`. */
function permutationsOf(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    permutationsOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

function rankOf(order: Permutation): number {
  let rank = 0;
  for (let place = 0; place < order.length; place++) {
    rank *= order.length - place;
    for (let later = place + 1; later < order.length; later++) if (order[later]! < order[place]!) rank++;
  }
  return rank;
}
