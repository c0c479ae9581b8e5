// Replays the solves of a puzzle that is not a cube: a scramble, and the lines right below it.

import { compose, type Permutation } from "../../group/index.js";
import type { Move } from "../../notation/index.js";
import { looksSolved, movesOf } from "../../puzzle/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { slipsOf } from "../analysis/puzzleCases.js";
import type { SheetAlg } from "../layout/block.js";
import { stepsBefore } from "../layout/roles.js";
import type { PuzzleTarget } from "./finding.js";

/** Fewer moves are one typo from a solution by chance. */
const MIN_SOLVE_MOVES = 4;

/**
 * Each line of a solve that ends solved, with null, and the first line whose typo keeps another solve from that. A solve
 * that is further from solved may just be unfinished.
 */
export function replaySolves(analysis: BlockAnalysis): ReadonlyMap<SheetAlg, PuzzleTarget | null> {
  return analysis.memo("replayed solves", () => {
    const { puzzle, block, readingProblems } = analysis;
    const outcomes = new Map<SheetAlg, PuzzleTarget | null>();
    const continued = new Set(block.algs.map(({ stepBefore }) => stepBefore));
    for (const last of block.algs.filter((alg) => alg.stepBefore && !alg.head && !continued.has(alg))) {
      const lines = [...stepsBefore(last), last];
      const indexes = lines.map((line) => block.algs.indexOf(line));
      if (indexes.some((index) => readingProblems[index]!.length > 0)) continue;
      const algs = indexes.map((index) => analysis.algOnAnyPuzzle(index));
      const effects = algs.map((alg) => alg.puzzle.apply(movesOf(alg)));
      const stateAfter = (some: readonly Permutation[]): Permutation =>
        some.reduce(compose, puzzle.apply([]));
      if (looksSolved(puzzle, stateAfter(effects))) {
        for (const line of lines) outcomes.set(line, null);
      } else if (algs.slice(1).flatMap(movesOf).length >= MIN_SOLVE_MOVES) {
        const targets = algs.map((alg, step): PuzzleTarget => {
          const [before, after] = [stateAfter(effects.slice(0, step)), stateAfter(effects.slice(step + 1))];
          const solves = (moves: readonly Move[]): boolean =>
            looksSolved(puzzle, stateAfter([before, alg.puzzle.apply(moves), after]));
          return { slips: () => slipsOf(alg, solves) };
        });
        const step = targets.findIndex(({ slips }, index) => index > 0 && !slips().next().done);
        if (step > 0) outcomes.set(lines[step]!, targets[step]!);
      }
    }
    return outcomes;
  });
}
