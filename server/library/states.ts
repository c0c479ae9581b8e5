import {
  applyTurns,
  cubiesOf,
  movesOf,
  CubePuzzle,
  stateOfCubies,
  stickerString,
  turnsOf,
} from "../../core/puzzle/index.js";
import { refuse } from "./error.js";
import { requireCube, requireAlg, requireState } from "./input.js";
import type { PuzzleOptions } from "./options.js";

/** Indexed by place, in Kociemba's order. An even cube has corners only. */
export interface Cubies {
  /** Which corner is there, and its clockwise twists. */
  readonly cp: readonly number[];
  readonly co: readonly number[];
  /** Which edge is there, and 1 if it is flipped. */
  readonly ep: readonly number[];
  readonly eo: readonly number[];
  /** Which centre is on each of U R F D L B. */
  readonly so: readonly number[];
}

export interface TurnOptions extends PuzzleOptions {
  /** A scramble or a sticker string; a solved cube by default. */
  readonly from?: string;
}

/** The cube after an alg, as a sticker string: faces U R F D L B, row by row. */
export function turn(alg: string, options: TurnOptions = {}): string {
  const start = requireState(options.from ?? "", requireCube("Turning", options));
  const puzzle = CubePuzzle.of(start.cube.size, options.lowercase);
  return stickerString(applyTurns(start, turnsOf(movesOf(requireAlg(alg, puzzle)), puzzle)));
}

/** The pieces of a state, which is a scramble or a sticker string. */
export function toCubies(state: string, options: PuzzleOptions = {}): Cubies {
  return cubiesOf(requireState(state, requireCube("Listing cubies", options)));
}

/** The sticker string of a 3x3x3 put together from these pieces, whether or not it can be solved. */
export function toFacelets(cubies: Cubies): string {
  try {
    return stickerString(stateOfCubies(cubies));
  } catch (error) {
    if (error instanceof RangeError) refuse(error.message);
    throw error;
  }
}
