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
      const common = keys.filter((key) => key !== undefined).length > 1 ? mostFrequent(keys) : undefined;
      for (const key of keys)
        agreements.push(key === undefined || common === undefined ? undefined : key === common);
    }
    return agreements;
  });
}

/** Equal for algs that solve one case, from any angle and with any adjustment after. */
function caseKeyOf(state: Permutation, puzzle: Puzzle): string {
  const { before, after } = adjustmentsOf(puzzle);
  const undone = inverse(state);
  const keys = after.flatMap((last) => {
    const looks = compose(compose(puzzle.homeFaces, last), undone);
    return before.map((first) => String.fromCharCode(...compose(looks, first)));
  });
  return keys.reduce((least, key) => (key < least ? key : least));
}

/** The adjustments allowed before and after an alg. A puzzle that is adjusted by a rotation may end held in any way. */
const adjustmentsOf = memoize((puzzle: Puzzle) => {
  const step = puzzle.apply([{ name: puzzle.adjustment, amount: 1 }]);
  const before: readonly Permutation[] = identity(order(step)).map((times) => power(step, times));
  return { before, after: puzzle.kindOf(puzzle.adjustment) === "rotation" ? puzzle.symmetries : before };
});
