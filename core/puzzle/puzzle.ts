import type { Permutation } from "../group/index.js";
import type { Move, MoveNames, MoveInverter } from "../notation/index.js";
import type { Cube } from "./cube.js";
import type { MoveByName } from "./defined/moves.js";
import type { ShapedPuzzle } from "./defined/shapes/shaped.js";
import type { Vector } from "./geometry.js";
import type { Hold } from "./orientation.js";

export type MoveKind = "face" | "wide" | "slice" | "rotation";

/**
 * The interface that every puzzle implements. A state is a permutation of its stickers. Unless it says
 * otherwise, a method takes only moves that `nameError` accepts. The optional members are capabilities.
 */
export interface Puzzle extends MoveNames {
  /** As `@puzzle` and `--puzzle` take it: `4x4x4`, `fto`. */
  readonly name: string;
  /** For messages: `4x4x4`, `FTO`. */
  readonly title: string;

  readonly reverse: MoveInverter;
  /** Also accepts a name that the puzzle lacks. */
  kindOf(name: string): MoveKind;
  /** The same turn the shorter way round, and clockwise when both are as short. It is 0 for no turn. */
  shortestAmount(move: MoveByName): number;
  /** Equal for moves that make the same turn, however they are spelt. */
  turnKey(move: MoveByName): string;
  /** The move that is free before and after an alg: `U` for a cube's AUF. */
  readonly adjustment: string;

  /** A solved puzzle after these moves. */
  apply(moves: readonly MoveByName[]): Permutation;
  /** By sticker: the number of its face. Stickers of one face look alike. */
  readonly homeFaces: readonly number[];
  /** The reason that a state with all its pieces is unsolvable, or undefined if it is solvable. */
  whyUnsolvable(state: Permutation): string | undefined;
  /** The rotations of the whole puzzle, the identity first. */
  readonly symmetries: readonly Permutation[];
  readonly geometry: Geometry;

  /** The layers of an NxNxN, on which cases, effort, mirrors and the search kernels are built. See `isCube`. */
  readonly cube?: Cube;
  /** Named pieces on a cut solid, from which pictures, cycles and algset jobs are made where there is no `cube`. */
  readonly shape?: ShapedPuzzle;
  /** The puzzle's own solver. Cubes use the search engine instead. */
  readonly solver?: PuzzleSolver;
  /** Makes a competition scramble. Cubes need the search engine for this too: see `core/scramble`. */
  readonly scramble?: (pick: Picker) => Move[];
}

/** Returns a uniformly random integer from 0 to `count - 1`. */
export type Picker = (count: number) => number;

export interface PuzzleSolver {
  /** Every solution of at most `maxLength` moves, the shortest first. The state must be solvable. */
  solutions(state: Permutation, maxLength: number): Iterable<Move[]>;
}

/** A puzzle's shape in three dimensions. x points right, y up and z to the front. */
export interface Geometry {
  /** By sticker: its convex outline, clockwise from outside. Every face is 1 from the centre. */
  readonly polygons: readonly (readonly Vector[])[];
  /** Whether the hold changes the colours. */
  readonly takesHold: boolean;
  /** By sticker: a colour of the palette, such as `green`, or `#rrggbb`. */
  homeColours(hold: Hold): string[];
  /** What a move looks like: one sweep, several in turn for a compound move, or none for a bare permutation. */
  sweepsOf(move: MoveByName): Sweep[];
}

/** A rigid turn of some stickers about an axis through the centre. */
export interface Sweep {
  /** A unit vector. */
  readonly axis: Vector;
  /** In radians by the right-hand rule, so a clockwise turn has a negative angle. */
  readonly angle: number;
  /** The places that turn, as indexes of `polygons`. */
  readonly stickers: readonly number[];
}

/** What is known of a puzzle before it is built. Each folder of `puzzles/` exports one. */
export interface PuzzleDefinition extends Pick<Puzzle, "name" | "title"> {
  /** Other names for it, in lower case. */
  readonly aliases?: readonly string[];
  /** Detects the puzzle in a heading or a file name, which is given as lower-case words between spaces. */
  readonly hint?: RegExp;
  create(): Puzzle;
}
