// Slice insertions. Beside a turn of U or D, an `E` often costs nothing once it is rewritten as face turns, and it moves edges.

import { isSolved } from "../../cases/index.js";
import { compose, inverse, type Permutation } from "../../group/index.js";
import { makeMove, movesText, type Move } from "../../notation/index.js";
import { AXES, STANDARD_CUBE, stateAfter, type Axis } from "../../puzzle/index.js";
import { faceTurns } from "../../transform/index.js";
import { Shortlist } from "../../util/index.js";
import type { MoveWord } from "../alphabet.js";
import { FACE_TURNS, textOfWord } from "../position.js";
import type { InsertedSolution, Insertion, Skeleton } from "./skeleton.js";

interface Slice {
  /** How many of the skeleton's moves come before it. */
  readonly position: number;
  readonly move: Move;
}

const MAX_SLICES = 4;
/** By axis. */
export const SLICE_NAMES = ["M", "E", "S"];
const ROTATION_NAMES = ["x", "y", "z"];

/** Finds slice turns that solve what a skeleton leaves, or that shorten a solution. Yields the fraction done. */
export function* searchSliceInsertions(
  skeleton: Skeleton,
  wanted: number,
): Generator<number, InsertedSolution[]> {
  const limit = isSolved(skeleton.end) ? skeleton.word.length : Infinity;
  const best = new Shortlist<InsertedSolution>(
    wanted,
    (a, b) => a.length - b.length || a.insertions.length - b.insertions.length,
    ({ moves }) => moves,
  );
  for (const axis of AXES) {
    for (const slices of solvingSlices(skeleton, axis)) {
      const solution = slices && insertSlices(skeleton.word, slices);
      if (solution && solution.length < limit) best.add(solution);
      yield axis / AXES.length;
    }
  }
  return best.items;
}

/** Yields each choice of slices on one axis that solves the cube, and between them undefined, as a chance to pause. */
function* solvingSlices({ scrambled, word }: Skeleton, axis: Axis): Generator<Slice[] | undefined> {
  const effectOf = (moves: readonly Move[]): Permutation => stateAfter(moves, STANDARD_CUBE).stickers;
  const between = (start: number, end?: number): Permutation =>
    effectOf(FACE_TURNS.movesOf(word.slice(start, end)));
  const isOnAxis = (index: number): boolean => FACE_TURNS.axes[word[index] ?? -1] === axis;
  const rotations = [0, 1, 2, 3].map((amount) => effectOf([makeMove(ROTATION_NAMES[axis]!, amount)]));
  const turns = [1, 2, -1]
    .map((amount) => makeMove(SLICE_NAMES[axis]!, amount))
    .map((move) => ({ move, effect: effectOf([move]) }));
  const positions = word.flatMap((_, index) => (isOnAxis(index) && !isOnAxis(index + 1) ? index + 1 : []));
  const gaps = positions.map((position, index) => ({
    position,
    approach: between(positions[index - 1] ?? 0, position),
    /** The positions here that the rest of the skeleton solves. The slices may have rotated the cube. */
    goals: rotations.map((rotation) => compose(rotation, inverse(between(position)))),
  }));

  function* extend(
    start: Permutation,
    firstGap: number,
    slices: readonly Slice[],
  ): Generator<Slice[] | undefined> {
    let state = start;
    for (let gap = firstGap; gap < gaps.length; gap++) {
      const { position, approach, goals } = gaps[gap]!;
      state = compose(state, approach);
      for (const { move, effect } of turns) {
        const turned = compose(state, effect);
        const more = [...slices, { position, move }];
        if (goals.some((goal) => goal.every((sticker, place) => sticker === turned[place]))) yield more;
        if (more.length < MAX_SLICES) yield* extend(turned, gap + 1, more);
      }
    }
    if (slices.length === 2) yield undefined;
  }
  yield* extend(scrambled.stickers, 0, []);
}

/** Each slice is two face turns. They cancel only when all are in, so the last is credited with that. */
function insertSlices(word: MoveWord, slices: readonly Slice[]): InsertedSolution {
  const moves = slices.reduceRight(
    (all, { position, move }) => all.toSpliced(position, 0, move),
    FACE_TURNS.movesOf(word),
  );
  const solution = FACE_TURNS.joined(FACE_TURNS.wordOf(faceTurns(moves, STANDARD_CUBE)));
  const insertions = slices.map(({ position, move }, index): Insertion => {
    const uncancelled = word.length + 2 * (index + 1);
    const length = index === slices.length - 1 ? solution.length : uncancelled;
    return {
      before: movesText(moves.slice(0, position + index)),
      after: textOfWord(word.slice(position)),
      position: position + index,
      moves: movesText([move]),
      cancelled: uncancelled - length,
      length,
    };
  });
  return { moves: textOfWord(solution), length: solution.length, insertions };
}
