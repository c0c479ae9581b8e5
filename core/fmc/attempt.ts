// An FMC attempt: a scramble, and the moves that were turned on it and on its inverse (NISS).

import { invertCubeMove, makeSequence, movesText, type Move } from "../notation/index.js";
import {
  asHeld,
  followedBy,
  movesOf,
  orientationOf,
  STANDARD_CUBE,
  stateAfter,
  type Alg,
  type CubeState,
  type Orientation,
} from "../puzzle/index.js";
import { faceTurns, mergeSameLayers, renameMove, sideOf } from "../transform/index.js";

export interface Sides {
  readonly normal: readonly Move[];
  readonly inverse: readonly Move[];
}

export interface Attempt extends Sides {
  readonly scrambled: CubeState;
}

/** A line of a write-up, with all the moves up to its end. */
export interface AttemptLine {
  /** Its number in the file, from 0. */
  readonly line: number;
  readonly attempt: Attempt;
  /** The number of the line that it continues. */
  readonly parent?: number;
}

/** Splits an alg that was read in the style `fmc`, where moves in parentheses are on the inverse scramble. */
export function readSides(alg: Alg): Sides {
  const { items } = alg.tree;
  return {
    normal: movesOf({ ...alg, tree: makeSequence(items.filter(({ kind }) => kind !== "niss")) }),
    inverse: items.flatMap((item) => (item.kind === "niss" ? movesOf({ ...alg, tree: item.body }) : [])),
  };
}

export function sidesText({ normal, inverse }: Sides): string {
  return [movesText(normal), inverse.length > 0 ? `(${movesText(inverse)})` : ""].join(" ").trim();
}

export function extendSides<Start extends Sides>(start: Start, more: Sides): Start {
  return {
    ...start,
    normal: [...start.normal, ...more.normal],
    inverse: [...start.inverse, ...more.inverse],
  };
}

/** The cube on the normal side, upright. Moves on the inverse scramble are premoves there. */
export function positionOf({ scrambled, normal, inverse }: Attempt): CubeState {
  const effectOf = (moves: readonly Move[]): CubeState => stateAfter(moves, STANDARD_CUBE);
  const premoves = effectOf(solutionOf({ normal: [], inverse }));
  return followedBy(followedBy(premoves, asHeld(scrambled)), effectOf(faceTurns(normal, STANDARD_CUBE)));
}

/** The moves as they would be handed in: face turns on the normal scramble, after cancelling. */
export function solutionOf({ normal, inverse }: Sides, puzzle = STANDARD_CUBE): Move[] {
  const ending = faceTurns(inverse, puzzle).map(invertCubeMove).reverse();
  return mergeSameLayers([...faceTurns(normal, puzzle), ...ending], puzzle);
}

/** Returns a function that renames turns of the upright cube for a solver whose moves, such as `x` or `Rw`, have rotated it. */
export function createRenamer(earlier: Sides): (moves: Sides) => Sides {
  const [normal, inverse] = [earlier.normal, earlier.inverse].map((moves) =>
    orientationOf(stateAfter(moves, STANDARD_CUBE)),
  );
  const rename = (moves: readonly Move[], held: Orientation): Move[] =>
    moves.map((move) => renameMove(move, (face) => sideOf(face, held)));
  return (moves) => ({ normal: rename(moves.normal, normal!), inverse: rename(moves.inverse, inverse!) });
}
