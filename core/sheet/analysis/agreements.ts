import { compose, identity, inverse, order, power, type Permutation } from "../../group/index.js";
import type { Puzzle } from "../../puzzle/index.js";
import { memoize } from "../../util/index.js";
import type { BlockAnalysis } from "./blockAnalysis.js";
import { mostFrequent } from "./caseClaims.js";

/** Whether each alg solves the same case as most of its alternatives. Undefined for an alg with no alternatives. */
export function agreementsOf(analysis: BlockAnalysis): readonly (boolean | undefined)[] {
  return analysis.memo("agreements", () => {
    const { algs } = analysis.block;
    const agreements: (boolean | undefined)[] = [];
    for (let first = 0, end = 1; first < algs.length; first = end++) {
      while (algs[end]?.head) end++;
      const keys = analysis.basicEffects.slice(first, end).map((effect, offset) => {
        const isCertain = analysis.readingProblems[first + offset]!.length === 0;
        return effect && isCertain && end - first > 1
          ? caseKeyOf(effect.after.stickers, analysis.puzzle)
          : undefined;
      });
      const commonestKey =
        keys.filter((key) => key !== undefined).length > 1 ? mostFrequent(keys) : undefined;
      for (const key of keys)
        agreements.push(key === undefined || commonestKey === undefined ? undefined : key === commonestKey);
    }
    return agreements;
  });
}

/** A key shared by all algs that solve one case, from any angle and with any final adjustment. */
function caseKeyOf(state: Permutation, puzzle: Puzzle): string {
  const { before, after } = adjustmentsOf(puzzle);
  const inverted = inverse(state);
  const keys = after.flatMap((last) => {
    const position = compose(compose(puzzle.homeFaces, last), inverted);
    return before.map((first) => String.fromCharCode(...compose(position, first)));
  });
  return keys.reduce((least, key) => (key < least ? key : least));
}

/** The adjustments allowed before and after an alg. A puzzle that is adjusted by a rotation may end held in any way. */
const adjustmentsOf = memoize((puzzle: Puzzle) => {
  const adjustmentTurn = puzzle.apply([{ name: puzzle.adjustment, amount: 1 }]);
  const before: readonly Permutation[] = identity(order(adjustmentTurn)).map((times) =>
    power(adjustmentTurn, times),
  );
  return { before, after: puzzle.kindOf(puzzle.adjustment) === "rotation" ? puzzle.symmetries : before };
});
