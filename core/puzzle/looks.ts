// What a puzzle looks like: in three dimensions, and flat. x points right, y up and z to the front.

import type { Permutation } from "../group/index.js";
import type { MoveByName } from "./defined/moves.js";
import type { Vector } from "./geometry.js";
import type { Hold } from "./orientation.js";

/** A colour of the palette, such as `green`, or `#rrggbb`. */
type ColourName = string;

export interface Geometry {
  /** Whether the hold changes the colours. */
  readonly takesHold: boolean;
  /** The surface of a state. A solved puzzle's faces are 1 from the centre. */
  facetsOf(state: Permutation, hold: Hold): Facet[];
  /** What a move looks like: one sweep, several in turn for a compound move, or none for a bare permutation. */
  sweepsOf(move: MoveByName): Sweep[];
}

export interface Facet {
  /** The place in the state that it turns with. */
  readonly place: number;
  /** Convex, and clockwise from outside. */
  readonly outline: readonly Vector[];
  /** Undefined for bare plastic. */
  readonly colour: ColourName | undefined;
}

/** A rigid turn of some places about an axis through the centre. */
export interface Sweep {
  /** A unit vector. */
  readonly axis: Vector;
  /** In radians by the right-hand rule, so a clockwise turn has a negative angle. */
  readonly angle: number;
  readonly places: readonly number[];
  readonly effect: Permutation;
}

/** A polygon of a flat picture, in which y points down. Later tiles cover earlier ones. */
export interface Tile {
  readonly outline: readonly (readonly [x: number, y: number])[];
  readonly colour: ColourName;
  readonly hasBorder: boolean;
}
