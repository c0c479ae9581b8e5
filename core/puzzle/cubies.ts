// Converts between stickers and the cubie model: the permutation and orientation of corners and edges.

import { compose, identity } from "../group/index.js";
import { getOrCompute } from "../util/index.js";
import { Cube, type CubeState } from "./cube.js";
import { FACES } from "./geometry.js";
import { asHeld, orientationOf, orientationPermutation, ORIENTATIONS } from "./orientation.js";
import { stickerNamed } from "./pieces.js";

/**
 * Kociemba's order. A corner's letters run clockwise, and the first letter is the reference sticker for orientation.
 */
export const CORNER_NAMES = ["URF", "UFL", "ULB", "UBR", "DFR", "DLF", "DBL", "DRB"] as const;
export const EDGE_NAMES = ["UR", "UF", "UL", "UB", "DR", "DF", "DL", "DB", "FR", "FL", "BL", "BR"] as const;

/** Indexed by place. Pieces are named after the sides that their centres are on, so a rotation changes only `so`. */
export interface Cubies {
  /** Corner permutation. */
  readonly cp: readonly number[];
  /** Corner orientation, in clockwise twists. */
  readonly co: readonly number[];
  /** Edge permutation. */
  readonly ep: readonly number[];
  /** Edge orientation: 1 when flipped. */
  readonly eo: readonly number[];
  /** Which centre is on each of U R F D L B. */
  readonly so: readonly number[];
}

/** A larger odd cube gives its corners and middle edges. An even cube gives its corners, and the rest is empty. */
export function cubiesOf(state: CubeState): Cubies {
  const { corners, edges } = slotsOf(state.cube);
  const hasCentres = state.cube.size % 2 === 1;
  const held = hasCentres ? asHeld(state) : state;
  const [cp, co] = readPieces(held, corners);
  const [ep, eo] = readPieces(held, edges);
  const so = hasCentres ? FACES.map((side) => FACES.indexOf(orientationOf(state).faceAt[side])) : [];
  return { cp, co, ep, eo, so };
}

/** The 3x3x3 put together from these pieces, whether or not it can be solved. Throws when they make no cube. */
export function stateOfCubies({ cp, co, ep, eo, so }: Cubies): CubeState {
  const cube = Cube.ofSize(3);
  const { corners, edges } = slotsOf(cube);
  const orientation = ORIENTATIONS.find(({ faceAt }) =>
    FACES.every((side, index) => FACES.indexOf(faceAt[side]) === so[index]),
  );
  if (!orientation) throw new RangeError(`No way of holding a cube has the centres [${so.join(", ")}].`);
  const held = identity(cube.stickers.length);
  writePieces(held, corners, cp, co);
  writePieces(held, edges, ep, eo);
  return { cube, stickers: compose(orientationPermutation(orientation, cube), held) };
}

/** The places of each piece's stickers, in the order of the letters of its name. */
type Slots = readonly (readonly number[])[];

const slotsByCube = new Map<Cube, { corners: Slots; edges: Slots }>();

function slotsOf(cube: Cube): { corners: Slots; edges: Slots } {
  const places = (name: string): number[] =>
    Array.from(name, (_, start) => stickerNamed(cube, name.slice(start) + name.slice(0, start))!.index);
  return getOrCompute(slotsByCube, cube, () => ({
    corners: CORNER_NAMES.map(places),
    edges: cube.size % 2 === 1 ? EDGE_NAMES.map(places) : [],
  }));
}

function readPieces({ stickers }: CubeState, slots: Slots): [pieces: number[], turns: number[]] {
  const pieces = slots.map((slot) => slots.findIndex((home) => home.includes(stickers[slot[0]!]!)));
  const turns = slots.map((slot, index) =>
    slot.findIndex((place) => stickers[place] === slots[pieces[index]!]![0]),
  );
  return [pieces, turns];
}

function writePieces(
  stickers: number[],
  slots: Slots,
  pieces: readonly number[],
  turns: readonly number[],
): void {
  const sides = slots[0]!.length;
  const kind = sides === 3 ? "corners" : "edges";
  if (pieces.length !== slots.length || !slots.every((_, piece) => pieces.includes(piece))) {
    throw new RangeError(`The ${kind} must be the numbers from 0 to ${slots.length - 1}, each once.`);
  }
  if (turns.length !== slots.length || !turns.every((turn) => identity(sides).includes(turn))) {
    throw new RangeError(`Each of the ${slots.length} ${kind} needs an orientation from 0 to ${sides - 1}.`);
  }
  slots.forEach((slot, index) => {
    slots[pieces[index]!]!.forEach((home, side) => (stickers[slot[(side + turns[index]!) % sides]!] = home));
  });
}
