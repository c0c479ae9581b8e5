import { compose, identity, inverse, order, power, type Permutation } from "../../group/index.js";
import type { Puzzle, PuzzleCaseSet } from "../../puzzle/index.js";
import { memoize } from "../../util/index.js";
import type { BlockAnalysis } from "./blockAnalysis.js";
import { mostFrequent } from "./caseClaims.js";
import { examinationsIn } from "./puzzleCases.js";

/** The case that an alg solves, and the one that most of its alternatives do. */
export interface Agreement {
  readonly own: string;
  readonly commonest: string;
}

/** By alg. Undefined for one with no alternatives. Without a set, every piece counts towards a case. */
export function agreementsOf(
  analysis: BlockAnalysis,
  set: PuzzleCaseSet | undefined,
): readonly (Agreement | undefined)[] {
  return analysis.memo(`agreements ${set?.name ?? ""}`, () => {
    const { algs } = analysis.block;
    const keyAt = (index: number): string | undefined => {
      const examined = set && examinationsIn(analysis, set)[index];
      if (set) return examined?.ok ? examined.value.join() : undefined;
      const effect = analysis.readingProblems[index]!.length === 0 ? analysis.basicEffects[index] : undefined;
      return effect && caseKeyOf(effect.after.stickers, analysis.puzzle);
    };
    const agreements: (Agreement | undefined)[] = [];
    for (let first = 0, end = 1; first < algs.length; first = end++) {
      while (algs[end]?.head) end++;
      const keys = algs
        .slice(first, end)
        .map((_, offset) => (end - first > 1 ? keyAt(first + offset) : undefined));
      const commonest = keys.filter((key) => key !== undefined).length > 1 ? mostFrequent(keys) : undefined;
      for (const own of keys)
        agreements.push(own === undefined || commonest === undefined ? undefined : { own, commonest });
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
  const { adjustment: name } = puzzle;
  const turn = puzzle.apply(name ? [{ name, amount: 1 }] : []);
  const before: readonly Permutation[] = identity(order(turn)).map((times) => power(turn, times));
  return { before, after: name && puzzle.kindOf(name) === "rotation" ? puzzle.symmetries! : before };
});
