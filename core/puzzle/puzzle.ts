import type { Permutation } from "../group/index.js";
import type { Move, MoveNames, MoveInverter, Problem, Sequence } from "../notation/index.js";
import type { PuzzleCaseSet, PuzzleKind } from "./caseSet.js";
import type { Cube } from "./cube.js";
import type { MoveByName } from "./defined/moves.js";
import type { ShapedPuzzle } from "./defined/shapes/shaped.js";
import type { Geometry, Tile } from "./looks.js";

export type MoveKind = "face" | "wide" | "slice" | "rotation";

/** Where one name means two moves: as in the WCA's scrambles, or as in published algs. */
export const NOTATIONS = ["wca", "algs"] as const;
export type Notation = (typeof NOTATIONS)[number];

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
  /** The one move that two turns of the same layers make, or none if they cancel. Otherwise undefined. */
  merge(first: Move, second: Move): Move[] | undefined;
  /** The moves that differ from this one only in an amount: what a typo may have been meant as. */
  otherAmounts(move: Move): Move[];
  /** The move that is free before and after an alg: `U` for a cube's AUF. */
  readonly adjustment?: string;

  /** A solved puzzle after these moves. */
  apply(moves: readonly MoveByName[]): Permutation;
  /** By sticker: the number of its face. Stickers of one face look alike. */
  readonly homeFaces: readonly number[];
  /** The kinds of alg that it checks itself, each before those that it is a part of. `core/cases` has a cube's others. */
  readonly caseSets: readonly PuzzleCaseSet[];

  /** The layers of an NxNxN, on which cases, effort, mirrors and the search kernels are built. See `isCube`. */
  readonly cube?: Cube;
  /** Named pieces on a cut solid, from which pictures, cycles and algset jobs are made where there is no `cube`. */
  readonly shape?: ShapedPuzzle;
  /** The rotations of the whole puzzle, the identity first, where it is no cube and has any. */
  readonly symmetries?: readonly Permutation[];
  /** What the 3D preview shows. */
  readonly geometry?: Geometry;
  /** The picture and the description of a state, where there is neither a `cube` nor a `shape`. */
  readonly diagram?: { tilesOf(state: Permutation): Tile[]; describe(state: Permutation): string[] };
  readonly bandaging?: Bandaging;
  readonly notations?: Notations;
  /** A spelling that this puzzle's solvers use for two things. */
  findAmbiguity?(tree: Sequence): Problem | undefined;
  /** How moves are renamed in a mirror (`mirror`, `mirror-e`) or after a rotation (`y'`), if the puzzle has that one. */
  renamingFor?(symmetry: string): Renaming | undefined;
  /** The puzzle's own solver and scrambler. Cubes use the search engine instead: see `core/scramble`. */
  readonly solver?: PuzzleSolver;
  readonly scramble?: (pick: Picker) => Move[];
}

/** For a puzzle on which a move may be blocked. `apply` makes such a move anyway. */
export interface Bandaging {
  /** The states that count as solved at the end of an alg, the identity first. */
  readonly alignments: readonly Permutation[];
  /** The reason that a move cannot be made in a state. */
  whyBlocked(state: Permutation, move: MoveByName): string | undefined;
}

/** For a puzzle with rival notations. There is one instance of it for each, and one that has not been told. */
export interface Notations {
  readonly chosen: Notation | undefined;
  puzzleFor(notation: Notation): Puzzle;
  /** The notations that these moves could be in. */
  candidatesFor(moves: readonly MoveByName[]): Notation[];
  /** What to tell a user whose alg could be in either notation, or is in neither. */
  readonly advice: { readonly either: string; readonly neither: string };
  /** The name under which a puzzle that has not been told makes the same move. */
  plainName(name: string): string;
}

export interface Renaming {
  /** Undefined for a move whose image has no name. */
  imageOf(move: Move): Move[] | undefined;
  /** Goes before the renamed alg, and is undone after it. */
  readonly setup?: Move;
}

/** Returns a uniformly random integer from 0 to `count - 1`. */
export type Picker = (count: number) => number;

export interface PuzzleSolver {
  /** `solved`, and then the first steps of the usual methods. */
  readonly goals: readonly [SolverGoal, ...SolverGoal[]];
  /** The reason that a state is unsolvable, or undefined if it is solvable. */
  whyUnsolvable(state: Permutation): string | undefined;
  /** Moves that reach a solvable state, perhaps in other colours, without giving its solution away. */
  scrambleTo(state: Permutation, pick: Picker): Move[];
}

export interface SolverGoal {
  /** As `--goal` takes it. */
  readonly name: string;
  /** For messages: `the V`. */
  readonly title: string;
  /** Whether `solutions` has them all. If not, it gives one that is merely short. */
  readonly isExhaustive: boolean;
  /** The solutions of at most `maxLength` counted moves, the shortest first. */
  solutions(state: Permutation, maxLength: number): Iterable<Move[]>;
}

/** What is known of a puzzle before it is built. Each folder of `puzzles/` exports one. */
export interface PuzzleDefinition extends Pick<Puzzle, "name" | "title"> {
  /** Other names for it, in lower case and without spaces or hyphens. */
  readonly aliases?: readonly string[];
  /** Detects the puzzle in a heading or a file name, which is given as lower-case words between spaces. */
  readonly hint?: RegExp;
  /** Detects a line in a notation that no other puzzle has. */
  readonly signature?: RegExp;
  readonly kinds?: readonly PuzzleKind[];
  /** Whether it has a `shape`, and so algset jobs. */
  readonly hasShape: boolean;
  /** How it is held for a scramble, to follow "with". */
  readonly scramblingHold: string;
  create(): Puzzle;
}
