// Insertions that a solver finds: whatever solves the cube in the place of a few moves of the skeleton, or of none.

import { leftoversOf, reductionOf } from "../../fmc/index.js";
import { followedBy, solved, type CubeState } from "../../puzzle/index.js";
import { FACE_TURNS, textOfWord, wordOfText } from "../position.js";
import { applyWord, describeInsertion, type InsertedSolution, type Skeleton } from "./skeleton.js";

/** A run of the skeleton's moves. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
  /** The solutions of this state are what may replace the run. */
  readonly state: CubeState;
  readonly maxLength: number;
}

/** This takes about 0.1 s a stretch, and thirteen times that for each move more. */
const MAX_LENGTH = 11;
/** The optimal solver's table says little about a cube that is in DR, so that is searched less far. */
const MAX_LENGTH_IN_DR = 9;
/** A run of a finished solution leaves a mixed cube, which is quicker to search. */
const RUN_LENGTH = 13;
/** With three pieces left, the 3-cycles have been tried. With more than ten, only a few forgotten moves would do. */
const PIECES = { min: 4, max: 10 };
const MAX_FORGOTTEN_MOVES = 9;
/** Taking out a few moves finds the longer algs that would have cancelled them. */
const STRETCH_LENGTHS = [0, 2, 4];

/** Where a short alg might solve what the skeleton leaves, or shorten it if it leaves nothing. */
export function stretchesOf({ scrambled, word, end }: Skeleton): Stretch[] {
  const { pieces } = leftoversOf(end);
  const lengths =
    pieces === 0 ? [Math.min(word.length, RUN_LENGTH)] : pieces < PIECES.min ? [] : STRETCH_LENGTHS;
  const maxLength = pieces > PIECES.max ? MAX_FORGOTTEN_MOVES : MAX_LENGTH;
  return lengths.flatMap((length) =>
    Array.from({ length: word.length - length + 1 }, (_, start) => {
      const rest = applyWord(solved(scrambled.cube), word.slice(start + length));
      const state = applyWord(followedBy(rest, scrambled), word.slice(0, start));
      const reach = ["none", "EO"].includes(reductionOf(state).reached) ? maxLength : MAX_LENGTH_IN_DR;
      return { start, end: start + length, state, maxLength: pieces === 0 ? length - 1 : reach };
    }),
  );
}

export function replaceStretch({ word }: Skeleton, { start, end }: Stretch, moves: string): InsertedSolution {
  const [before, old, after] = [word.slice(0, start), word.slice(start, end), word.slice(start)];
  const replacement = moves === "" ? [] : wordOfText(moves);
  const alg = FACE_TURNS.joined(replacement, FACE_TURNS.inverse(old));
  const solution = FACE_TURNS.joined(before, alg, after);
  const replaces = solution.length < word.length ? { replaces: { old: textOfWord(old), new: moves } } : {};
  return {
    moves: textOfWord(solution),
    length: solution.length,
    insertions: [{ ...describeInsertion(before, alg, after), ...(old.length > 0 && replaces) }],
  };
}
