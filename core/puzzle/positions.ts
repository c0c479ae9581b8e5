// Runs an alg forwards or backwards on any puzzle, including one on which a move may be blocked.

import { compose, inverse, type Permutation } from "../group/index.js";
import type { Move } from "../notation/index.js";
import type { Puzzle } from "./puzzle.js";

/** A move that cannot be made, and why. */
export interface Blockage {
  readonly move: Move;
  readonly reason: string;
}

/** The first of these moves that is blocked, by default on a solved puzzle. */
export function findBlockage(
  puzzle: Puzzle,
  moves: readonly Move[],
  start?: Permutation,
): Blockage | undefined {
  const { bandaging } = puzzle;
  if (!bandaging) return undefined;
  let state = start ?? puzzle.apply([]);
  for (const move of moves) {
    const reason = bandaging.whyBlocked(state, move);
    if (reason) return { move, reason };
    state = compose(state, puzzle.apply([move]));
  }
  return undefined;
}

/**
 * The position that an alg solves, found by running it backwards from solved. On a bandaged puzzle that is from the
 * alignment that gets furthest.
 */
export function positionSolvedBy(
  puzzle: Puzzle,
  moves: readonly Move[],
): { position: Permutation; blockage?: Blockage | undefined } {
  const undone = inverse(puzzle.apply(moves));
  if (!puzzle.bandaging) return { position: undone };
  const backwards = moves.map(puzzle.reverse).reverse();
  const trials = puzzle.bandaging.alignments.map((end) => {
    const blockage = findBlockage(puzzle, backwards, end);
    const reach = blockage ? backwards.indexOf(blockage.move) : Infinity;
    return { position: compose(end, undone), blockage, reach };
  });
  return trials.reduce((best, trial) => (trial.reach > best.reach ? trial : best));
}

/** Whether a puzzle that is not a cube looks solved, however it is held or aligned. */
export function looksSolved(puzzle: Puzzle, state: Permutation): boolean {
  const { homeFaces, symmetries = [], bandaging } = puzzle;
  return [...symmetries, ...(bandaging?.alignments ?? [])].some((solved) =>
    solved.every((home, place) => homeFaces[home] === homeFaces[state[place]!]),
  );
}
