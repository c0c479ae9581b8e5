// What the insertion finders share. A skeleton solves all but some pieces, and insertions into it solve the rest.

import type { Move } from "../../notation/index.js";
import { applyTurns, asHeld, STANDARD_CUBE, type CubeState } from "../../puzzle/index.js";
import { AlgsmithError } from "../../util/index.js";
import type { MoveWord } from "../alphabet.js";
import { FACE_TURNS, textOfWord } from "../position.js";

export interface Skeleton {
  /** Upright. */
  readonly scrambled: CubeState;
  /** Face turns, after cancelling. */
  readonly word: MoveWord;
  readonly end: CubeState;
}

export interface Insertion {
  /** The skeleton so far, on each side of the insertion. */
  readonly before: string;
  readonly after: string;
  /** How many of the skeleton's moves come before the insertion. */
  readonly position: number;
  readonly moves: string;
  readonly cancelled: number;
  /** The length of the skeleton after this insertion. */
  readonly length: number;
  /** For an insertion that ends by undoing the next moves, which is a way to replace them. */
  readonly replaces?: { readonly old: string; readonly new: string };
}

export interface InsertedSolution {
  readonly moves: string;
  readonly length: number;
  readonly insertions: readonly Insertion[];
}

const MAX_SKELETON_LENGTH = 80;

/** Throws unless insertions can be searched for. */
export function readSkeleton(state: CubeState, moves: readonly Move[]): Skeleton {
  const scrambled = asHeld(state);
  if (scrambled.cube !== STANDARD_CUBE.cube)
    throw new AlgsmithError(`Insertions are found for the 3x3x3, and this is a ${scrambled.cube.name}.`);
  const word = FACE_TURNS.joined(FACE_TURNS.wordOf(moves));
  if (word.length > MAX_SKELETON_LENGTH)
    throw new AlgsmithError(
      `This skeleton has ${word.length} moves, and a solution may have only ${MAX_SKELETON_LENGTH}.`,
    );
  return { scrambled, word, end: applyWord(scrambled, word) };
}

export function applyWord(state: CubeState, word: MoveWord): CubeState {
  return applyTurns(
    state,
    word.map((letter) => FACE_TURNS.turns[letter]!),
  );
}

export function describeInsertion(before: MoveWord, alg: MoveWord, after: MoveWord): Insertion {
  const { length } = FACE_TURNS.joined(before, alg, after);
  return {
    before: textOfWord(before),
    after: textOfWord(after),
    position: before.length,
    moves: textOfWord(alg),
    cancelled: before.length + alg.length + after.length - length,
    length,
  };
}
