// Builds the states of named cases from the compact notation in `sets/`.

import { identity, isOdd } from "../group/index.js";
import {
  CORNER_NAMES,
  Cube,
  EDGE_NAMES,
  ORIENTATIONS,
  orientationPermutation,
  regionOf,
  stateOfCubies,
  type CubeState,
} from "../puzzle/index.js";
import { memoize } from "../util/index.js";

/** A prefix of each array of `Cubies`. The remaining pieces are solved. */
export type PartialCubies = Partial<Record<"cp" | "co" | "ep" | "eo", readonly number[]>>;

/**
 * Reads one ring of the top layer, clockwise from URF for corners and from UR for edges. A permutation says which piece
 * is in each place, and a twist counts clockwise.
 */
export function parseDigits(text: string): number[] {
  return Array.from(text, Number);
}

export function stateWith({ cp = [], co = [], ep = [], eo = [] }: PartialCubies): CubeState {
  return stateOfCubies({
    cp: identity(8).map((place) => cp[place] ?? place),
    co: identity(8).map((place) => co[place] ?? 0),
    ep: identity(12).map((place) => ep[place] ?? place),
    eo: identity(12).map((place) => eo[place] ?? 0),
    so: identity(6),
  });
}

/** Reads the permutations of the top corners and of the top edges: `3120 2103`. */
export function permutedLayer(permutations: string): CubeState {
  const [cp, ep] = permutations.split(" ").map(parseDigits);
  return stateWith({ cp: cp!, ep: ep! });
}

/**
 * A last layer, at the final AUF that leaves most pieces in place. Without `ep`, edges are solved, or two are swapped
 * to fix parity.
 */
export function lastLayer({ cp = identity(4), ep, ...turns }: PartialCubies): CubeState {
  const choices = identity(4).map((auf) =>
    [cp, ep ?? []].map((ring) => ring.map((piece) => (piece + auf) % 4)),
  );
  const inPlace = choices.map((rings) => rings.flat().filter((piece, place) => piece === place % 4).length);
  const [corners, edges] = choices[inPlace.indexOf(Math.max(...inPlace))]!;
  return stateWith({ ...turns, cp: corners!, ep: ep ? edges! : isOdd(corners!) ? [2, 1, 0, 3] : [] });
}

const SLOT_CORNER = CORNER_NAMES.indexOf("DFR");
const SLOT_EDGE = EDGE_NAMES.indexOf("FR");

/**
 * A case of the front right slot, from where its pair is (see `sets/f2l.ts`). `twists` and `flips` go to the other pieces in
 * order, and the last piece of each kind takes up the remainder.
 */
export function lastSlot(
  pair: string,
  twists: readonly number[] = [],
  flips: readonly number[] = [],
): CubeState {
  const [corner, edge] = pair.split(" ");
  const corners = placeSlotPiece(CORNER_NAMES, SLOT_CORNER, corner!, twists);
  const edges = placeSlotPiece(EDGE_NAMES, SLOT_EDGE, edge!, flips);
  const ep = edges.pieces;
  if (isOdd(corners.pieces) !== isOdd(ep)) {
    const [a, b] = edges.others;
    [ep[a!], ep[b!]] = [ep[b!]!, ep[a!]!];
  }
  return stateWith({ cp: corners.pieces, co: corners.turns, ep, eo: edges.turns });
}

/** Converts a 3x3x3 state to another size of cube, moving its centres and edges as blocks. */
export function resizeState(state: CubeState, cube: Cube): CubeState {
  if (cube === state.cube) return state;
  const rotationByPlace = state.stickers.map((sticker, place) => {
    const carrier = ORIENTATIONS.find((each) => orientationPermutation(each, state.cube)[place] === sticker)!;
    return orientationPermutation(carrier, cube);
  });
  return { cube, stickers: reducedPlaces(cube).map((reduced, place) => rotationByPlace[reduced]![place]!) };
}

/** For each place, the place of a 3x3x3 that it moves with. */
const reducedPlaces = memoize((cube: Cube): number[] =>
  cube.stickers.map((sticker) => {
    const [x, y, z] = regionOf(cube, sticker);
    return Cube.ofSize(3).stickerAt([2 * x, 2 * y, 2 * z], sticker.normal)!.index;
  }),
);

function placeSlotPiece(
  names: readonly string[],
  home: number,
  sticker: string,
  otherTurns: readonly number[],
): { pieces: number[]; turns: number[]; others: number[] } {
  const sides = sticker.length;
  const place = names.findIndex((name) => name.repeat(2).includes(sticker));
  const pieces = identity(names.length);
  [pieces[place], pieces[home]] = [home, place];
  const others = [0, 1, 2, 3, home].filter((other) => other !== place);
  const turns = names.map(() => 0);
  turns[place] = names[place]!.indexOf(sticker[0]!);
  otherTurns.forEach((turn, index) => (turns[others[index]!] = turn));
  turns[others[3]!] = turns.reduce((rest, turn) => (rest + sides - turn) % sides, 0);
  return { pieces, turns, others };
}
