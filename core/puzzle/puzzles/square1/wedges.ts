// A Square-1's state. Each layer has twelve slots of 30°, clockwise from the front of the slice, and a corner fills two.

import { compose, identity, type Permutation } from "../../../group/index.js";

export const SLOTS = 12;
/** By slot, the top layer first: the piece that belongs there. Letters are corners, and digits edges. */
export const PIECES = "AA1BB2CC3DD45EE6FF7GG8HH";
/** The left and right halves of the middle layer. A state swaps them to say that the right one is flipped. */
export const [LEFT_MIDDLE, RIGHT_MIDDLE] = [2 * SLOTS, 2 * SLOTS + 1];
export const SOLVED: Permutation = identity(RIGHT_MIDDLE + 1);

/** The top's last six slots, and the bottom's first six. */
export const RIGHT_HALF = identity(SLOTS).map((slot) => slot + SLOTS / 2);
export const SLICE: Permutation = SOLVED.map((place) => {
  if (place >= LEFT_MIDDLE) return LEFT_MIDDLE + RIGHT_MIDDLE - place;
  return RIGHT_HALF.includes(place) ? place + (place < SLOTS ? SLOTS / 2 : -SLOTS / 2) : place;
});

/** How far the top and the bottom turn, each clockwise as seen from its own side. */
export type Turn = readonly [top: number, bottom: number];

/** Every way for the layers to be off, apart from quarter turns. */
export const ALIGNMENTS: readonly Turn[] = [0, 1, -1].flatMap((top) =>
  [0, -1, 1].map((bottom): Turn => [top, bottom]),
);

const turnEffects: Permutation[] = [];

export function turnEffect([top, bottom]: Turn): Permutation {
  return (turnEffects[SLOTS * wrap(top) + wrap(bottom)] ??= SOLVED.map((place) => {
    if (place >= LEFT_MIDDLE) return place;
    return place < SLOTS ? wrap(place - top) : SLOTS + wrap(place - bottom);
  }));
}

/** Adding (6,6) before a slice only swaps the layers after it, which the next slice undoes. So searches skip half of the turns. */
export function isCanonical([top]: Turn): boolean {
  return wrap(top) < SLOTS / 2;
}

export function turned(state: Permutation, turn: Turn): Permutation {
  return compose(state, turnEffect(turn));
}

/** From -5 to 6, as the WCA writes them. */
export function shortest(slots: number): number {
  return wrap(slots + 5) - 5;
}

export function isCorner(wedge: number): boolean {
  return PIECES[wedge]! >= "A";
}

export function isSecondHalf(wedge: number): boolean {
  return PIECES[wedge] === PIECES[wedge - 1];
}

export function layersOf(state: Permutation): [top: number[], bottom: number[]] {
  return [state.slice(0, SLOTS), state.slice(SLOTS, 2 * SLOTS)];
}

/** A layer's pieces in order, each as its first wedge. */
export function piecesOf(layer: readonly number[]): number[] {
  return layer.filter((wedge) => !isSecondHalf(wedge));
}

/** Whether a layer, once it is turned by so many slots, has no corner across the slice. */
export function isClear(layer: readonly number[], slots = 0): boolean {
  return !isSecondHalf(layer[wrap(-slots)]!) && !isSecondHalf(layer[wrap(SLOTS / 2 - slots)]!);
}

export function isSquare(layer: readonly number[]): boolean {
  return (
    layer.every((wedge, slot) => isCorner(wedge) === isCorner(layer[wrap(slot + 3)]!)) &&
    piecesOf(layer).length === 8
  );
}

/** The least turn that lines both layers of a cube shape up with the middle. */
export function alignmentOf(state: Permutation): Turn {
  const [top, bottom] = layersOf(state).map(([wedge]) =>
    !isCorner(wedge!) ? 0 : isSecondHalf(wedge!) ? 2 : 1,
  );
  return [[-1, 0, 1][top!]!, [0, 1, -1][bottom!]!];
}

export function isFlipped(state: Permutation): boolean {
  return state[LEFT_MIDDLE] !== LEFT_MIDDLE;
}

export function describeWedges(state: Permutation): string[] {
  const [top, bottom] = layersOf(state).map((layer) => layer.map((wedge) => PIECES[wedge]).join(""));
  return [`Top: ${top!}`, `Bottom: ${bottom!}`, `Middle: ${isFlipped(state) ? "flipped" : "square"}`];
}

function wrap(slot: number): number {
  return ((slot % SLOTS) + SLOTS) % SLOTS;
}
