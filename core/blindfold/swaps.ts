// Blindfold methods see a solve as swaps of two pieces. These are those swaps, as changes to a cube's stickers.
import { twistBetween } from "../analysis/index.js";
import { compose, identity, inverse, type Permutation } from "../group/index.js";
import {
  orientationPermutation,
  ORIENTATIONS,
  regionOf,
  samePoint,
  STANDARD_CUBE,
  type Cube,
  type Sticker,
} from "../puzzle/index.js";
import { kindAt } from "../sheet/index.js";
import { memoize } from "../util/index.js";
import type { BlindMethod } from "./method.js";

/** The stickers of a piece, clockwise from this one. */
export const sidesOf = memoize((sticker: Sticker, cube: Cube): readonly Sticker[] => {
  const others = cube.stickersOfPiece(sticker).filter((other) => other !== sticker);
  const isNext =
    others.length < 2 || twistBetween(sticker, others[0]!, kindAt(cube, sticker)) === "clockwise";
  return [sticker, ...(isNext ? others : others.reverse())];
});

/** Swaps two pieces in place, so that the sticker at `a` goes to `b`. */
export function swapPieces(stickers: number[], cube: Cube, a: Sticker, b: Sticker): void {
  const others = sidesOf(b, cube);
  sidesOf(a, cube).forEach(({ index }, side) => {
    const other = others[side]!.index;
    [stickers[index], stickers[other]] = [stickers[other]!, stickers[index]!];
  });
}

/** The effect of swapping the buffer with each target in turn. */
export function effectOfTargets(cube: Cube, buffer: Sticker, targets: readonly Sticker[]): number[] {
  const stickers = identity(cube.stickers.length);
  for (const target of targets) swapPieces(stickers, cube, buffer, target);
  return stickers;
}

/** What the parity alg does to the edges, with their wings. */
export const edgeSwapOf = memoize(({ cube, swap }: BlindMethod): Permutation => {
  if (!swap) return identity(cube.stickers.length);
  const [a, b] = swap;
  const rotation = ORIENTATIONS.find(
    (each) => orientationPermutation(each, STANDARD_CUBE.cube)[b.index] === a.index,
  )!;
  const there = orientationPermutation(rotation, cube);
  const back = inverse(there);
  const isOn = (sticker: Sticker, edge: Sticker): boolean =>
    samePoint(regionOf(cube, sticker), regionOf(STANDARD_CUBE.cube, edge));
  return cube.stickers.map((sticker) => {
    const { index } = sticker;
    return isOn(sticker, b) ? there[index]! : isOn(sticker, a) ? back[index]! : index;
  });
});

/** The same cube as if the two edges had changed homes. Doing it twice changes nothing. */
export function withHomesSwapped(stickers: Permutation, method: BlindMethod): number[] {
  return compose(edgeSwapOf(method), stickers);
}
