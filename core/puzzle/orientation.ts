// The 24 ways to hold a cube, and the colours that each one shows.

import { compose, inverse, type Permutation } from "../group/index.js";
import { makeMove, type Move } from "../notation/index.js";
import { applyTurns, homeFaceAt, solved, type Cube, type CubeState, type Turn } from "./cube.js";
import {
  axisOf,
  FACE_FRAMES,
  faceFacing,
  FACES,
  maxBy,
  rotateQuarters,
  signOf,
  type Face,
} from "./geometry.js";
import { FOLLOWS } from "./moveName.js";

/** One of the 24 ways to hold a cube. There is one instance of each. */
export interface Orientation {
  /** The fewest rotations that reach it. */
  readonly rotations: readonly Move[];
  /** For each side, the face that the rotations bring there. */
  readonly faceAt: Readonly<Record<Face, Face>>;
}

type Rotation = Pick<Turn, "axis" | "amount">;

/** The rotations that bring each face to the top. */
const TOP_FACE_ROTATIONS = [
  ...[0, 1, 2, -1].map((amount) => makeMove("x", amount)),
  makeMove("z", 1),
  makeMove("z", -1),
];

export const ORIENTATIONS: readonly Orientation[] = TOP_FACE_ROTATIONS.flatMap((tip) =>
  [0, 1, 2, -1].map((spin) => {
    // x2 y2 is the only pair that one rotation can replace.
    const rotations = tip.amount === 2 && spin === 2 ? [makeMove("z", 2)] : [tip, makeMove("y", spin)];
    return makeOrientation(rotations.filter((move) => move.amount !== 0));
  }),
);

export const UPRIGHT = ORIENTATIONS[0]!;

/** The orientation with these faces on top and in front; none when they are the same or opposite. */
function orientationWith(top: Face, front: Face): Orientation | undefined {
  return ORIENTATIONS.find(({ faceAt }) => faceAt.U === top && faceAt.F === front);
}

/** The orientation after a further rotation of the whole cube. */
export function rotateOrientation(orientation: Orientation, rotation: Rotation): Orientation {
  const arrivingAt = (side: Face): Face => orientation.faceAt[sideBefore(side, rotation)];
  return orientationWith(arrivingAt("U"), arrivingAt("F"))!;
}

const permutations = new Map<Cube, Map<Orientation, Permutation>>();

export function orientationPermutation(orientation: Orientation, cube: Cube): Permutation {
  if (!permutations.has(cube)) {
    const turn = (move: Move): Turn => ({ ...rotationOf(move), first: 0, last: cube.size - 1 });
    const entries = ORIENTATIONS.map(
      (each) => [each, applyTurns(solved(cube), each.rotations.map(turn)).stickers] as const,
    );
    permutations.set(cube, new Map(entries));
  }
  return permutations.get(cube)!.get(orientation)!;
}

/**
 * How the cube is held. On odd cubes the centres decide. Even cubes have no fixed centres, so they use the
 * orientation in which most stickers are home, with stickers below the top layer counting double.
 */
export function orientationOf(state: CubeState): Orientation {
  const { cube } = state;
  if (cube.size % 2 === 1) {
    const centreOf = (side: Face): Face =>
      homeFaceAt(state, Math.floor((FACES.indexOf(side) + 0.5) * cube.size ** 2));
    return orientationWith(centreOf("U"), centreOf("F")) ?? UPRIGHT;
  }
  return maxBy(ORIENTATIONS, ({ faceAt }) =>
    cube.stickers.reduce((score, { index, face }) => {
      const home = cube.stickers[state.stickers[index]!]!;
      if (home.face !== faceAt[face]) return score;
      return score + (cube.layerOf(home.piece, 1) > 0 ? 2 : 1);
    }, 0),
  );
}

/** The same position, turned as a whole so that every centre is back on its own side. */
export function upright(state: CubeState): CubeState {
  const orientation = orientationOf(state);
  if (orientation === UPRIGHT) return state;
  const rotation = orientationPermutation(orientation, state.cube);
  return { cube: state.cube, stickers: compose(state.stickers, inverse(rotation)) };
}

/** The same position, not rotated, with each sticker renamed after the side that its centre is now on. */
export function asHeld(state: CubeState): CubeState {
  const rotation = orientationPermutation(orientationOf(state), state.cube);
  return { cube: state.cube, stickers: compose(inverse(rotation), state.stickers) };
}

/** The case that an alg solves, given a solved cube after it. It is upright even when the alg ends rotated. */
export function caseSolvedBy(after: CubeState): CubeState {
  return { cube: after.cube, stickers: inverse(upright(after).stickers) };
}

function makeOrientation(rotations: readonly Move[]): Orientation {
  const faces = FACES.map((side) => [side, rotations.map(rotationOf).reduceRight(sideBefore, side)]);
  return { rotations, faceAt: Object.fromEntries(faces) as Record<Face, Face> };
}

/** The side that a rotation brings to `side`. */
function sideBefore(side: Face, { axis, amount }: Rotation): Face {
  return faceFacing(rotateQuarters(FACE_FRAMES[side].normal, axis, -amount));
}

function rotationOf({ name, amount }: Move): Rotation {
  const face = FOLLOWS[name.toUpperCase()]!;
  return { axis: axisOf(face), amount: amount * signOf(face) };
}

export const COLOURS = ["white", "red", "green", "yellow", "orange", "blue"] as const;
export type Colour = (typeof COLOURS)[number];

/** Which colours are on top and in front when the cube is solved. Moves are always named as the holder sees them. */
export type Hold = Orientation;

export const WHITE_TOP: Hold = UPRIGHT;
export const YELLOW_TOP: Hold = orientationWith("D", "F")!;
export const HOLDS: readonly Hold[] = ORIENTATIONS;

export function colourOn(side: Face, hold: Hold): Colour {
  return COLOURS[FACES.indexOf(hold.faceAt[side])]!;
}

/** Top and front: `yellow green`. */
export function holdName(hold: Hold): string {
  return `${colourOn("U", hold)} ${colourOn("F", hold)}`;
}

/** Reads the top and the front as colours (`yellow green`, `yellow top, green front`, `YG`) or as faces (`DR`). */
export function readHold(text: string): Hold | undefined {
  const words = text
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter((word) => !/^(?:|on|in|and|top|up|front)$/.test(word));
  const names = words.length === 1 ? words[0]!.split("") : words;
  const named = names.map((name) => FACES.find((face) => face === name.toUpperCase()));
  const coloured = names.map(
    (name) => FACES[COLOURS.findIndex((colour) => colour === name || colour[0] === name)],
  );
  const holdOf = ([top, front]: (Face | undefined)[]): Hold | undefined =>
    top && front && orientationWith(top, front);
  return names.length === 2 ? (holdOf(named) ?? holdOf(coloured)) : undefined;
}
