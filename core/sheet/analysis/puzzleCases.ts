// What the algs of a block do, under the case sets that a puzzle defines itself.

import { findAll, type Move } from "../../notation/index.js";
import {
  findBlockage,
  movesOf,
  positionSolvedBy,
  type Alg,
  type Blockage,
  type Puzzle,
  type PuzzleCase,
  type PuzzleCaseSet,
} from "../../puzzle/index.js";
import { mapMoves } from "../../transform/index.js";
import { fail, type Result } from "../../util/index.js";
import { isLabelledScramble, type SheetAlg } from "../layout/block.js";
import { hasNamedPart, isSetup, isStruckOut, stepsBefore } from "../layout/roles.js";
import type { BlockAnalysis } from "./blockAnalysis.js";

/** Longer algs are not searched for a typo. */
const MAX_SLIP_MOVES = 60;

export function examineMoves(moves: readonly Move[], puzzle: Puzzle, set: PuzzleCaseSet): Result<PuzzleCase> {
  const { position, blockage } = positionSolvedBy(puzzle, moves);
  return blockage ? fail("is blocked") : set.examine(position);
}

/** By alg: its case, or what it does wrong. Undefined for one that cannot be read, or is not meant to solve a case. */
export function examinationsIn(
  analysis: BlockAnalysis,
  set: PuzzleCaseSet,
): readonly (Result<PuzzleCase> | undefined)[] {
  return analysis.memo(`examinations ${set.name}`, () =>
    analysis.block.algs.map((alg, index) => {
      const isCase = !isSetup(alg) && !isLabelledScramble(alg) && !alg.stepBefore && isMeantAsWritten(alg);
      if (!isCase || analysis.readingProblems[index]!.length > 0) return undefined;
      const read = analysis.algOnAnyPuzzle(index);
      return examineMoves(movesOf(read), read.puzzle, set);
    }),
  );
}

/**
 * By alg: whether it is blocked on a bandaged puzzle, however it is meant. A scramble runs forwards from solved and an alg
 * backwards, and any other line may be either. Null if it is not blocked, and undefined if that cannot be told.
 */
export function blockagesIn(analysis: BlockAnalysis): readonly (Blockage | null | undefined)[] {
  return analysis.memo("blockages", () => {
    const { puzzle, block } = analysis;
    const movesAt = (index: number): Move[] | undefined =>
      analysis.basicEffects[index] && movesOf(analysis.algOnAnyPuzzle(index));
    return block.algs.map((alg, index) => {
      const moves = puzzle.bandaging && isMeantAsWritten(alg) ? movesAt(index) : undefined;
      const earlier = stepsBefore(alg).map((step) => movesAt(block.algs.indexOf(step)));
      if (!moves || !earlier.every((step) => step !== undefined)) return undefined;
      if (findBlockage(puzzle, earlier.flat())) return undefined;
      const forwards = findBlockage(puzzle, moves, puzzle.apply(earlier.flat()));
      if (!forwards || isLabelledScramble(alg)) return forwards ?? null;
      const backwards = positionSolvedBy(puzzle, moves).blockage;
      return backwards ? (alg.stepBefore || isSetup(alg) ? forwards : backwards) : null;
    });
  });
}

/** The names that an alg's label gives the parts of its case: two in `Kite / Square (even)`. */
export function partNamesOf(alg: SheetAlg, count: number): string[] {
  const label = (alg.head ?? alg).entry.labels[0]?.text;
  const names =
    label
      ?.replace(/\([^()]*\)/g, "")
      .split("/")
      .map((name) => name.trim()) ?? [];
  return count > 1 && names.length === count && names.every(Boolean) ? names : [];
}

/** Each way to make an alg pass a test by changing the amount of one written move. */
export function* slipsOf(alg: Alg<Puzzle>, accepts: (moves: readonly Move[]) => boolean): Generator<Move> {
  const written = findAll(alg.tree, "move");
  if (written.length > MAX_SLIP_MOVES || movesOf(alg).length > 2 * MAX_SLIP_MOVES) return;
  for (const meant of written.flatMap((move) => alg.puzzle.otherAmounts(move))) {
    const tree = mapMoves(alg.tree, (move) => [move.start === meant.start ? meant : move]);
    if (accepts(movesOf({ ...alg, tree }))) yield meant;
  }
}

function isMeantAsWritten(alg: SheetAlg): boolean {
  return !alg.entry.isQuoted && !isStruckOut(alg) && !hasNamedPart(alg);
}
