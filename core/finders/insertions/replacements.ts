// Insertions that a solver finds: whatever solves the cube in the place of a few moves of the skeleton, or of none.

import { leftoversOf } from "../../fmc/index.js";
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

/** The optimal solver takes about a hundredth of a second to search this far, and thirteen times that for each move more. */
const MAX_LENGTH = 12;
/** With more pieces left, no one alg is that short. With three, the 3-cycles have been tried. */
const PIECES = { min: 4, max: 10 };
/** Taking out a few moves finds the longer algs that would have cancelled them. */
const STRETCH_LENGTHS = [0, 2, 4];

/** Where a short alg might solve what the skeleton leaves, or shorten it if it leaves nothing. */
export function stretchesOf({ scrambled, word, end }: Skeleton): Stretch[] {
  const { pieces } = leftoversOf(end);
  const lengths =
    pieces === 0
      ? [Math.min(word.length, MAX_LENGTH + 1)]
      : pieces >= PIECES.min && pieces <= PIECES.max
        ? STRETCH_LENGTHS
        : [];
  return lengths.flatMap((length) =>
    Array.from({ length: word.length - length + 1 }, (_, start) => {
      const rest = applyWord(solved(scrambled.cube), word.slice(start + length));
      const state = applyWord(followedBy(rest, scrambled), word.slice(0, start));
      return { start, end: start + length, state, maxLength: pieces === 0 ? length - 1 : MAX_LENGTH };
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
