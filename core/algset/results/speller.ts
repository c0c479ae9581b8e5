import { Alphabet, type MoveWord } from "../../finders/index.js";
import { areEqual, compose } from "../../group/index.js";
import { CubePuzzle, isDefinedCube, PuzzleMoves, readMoveSet } from "../../puzzle/index.js";
import { getOrCompute } from "../../util/index.js";
import type { Algset, FoundAlg } from "../algset.js";
import type { RankedAlg } from "./result.js";

/** An alg whose moves index into `AlgSpeller.texts`, and whose adjustments into `Algset.adjustments`. */
export interface SpeltAlg {
  readonly before: number;
  readonly moves: ArrayLike<number>;
  readonly after: number;
}

/** Writes the solutions of all of a job's subgroups in one set of moves. */
export interface AlgSpeller {
  readonly texts: readonly string[];
  spell(alg: FoundAlg): SpeltAlg;
  /** Equal for all spellings of one alg. Undefined if the search cannot find an alg twice. */
  readonly keyOf?: (alg: RankedAlg) => string;
}

export function createSpeller(algset: Algset): AlgSpeller {
  const subgroups = algset.problem().subgroups.map(({ moves }) => moves.map(({ text }) => text.split(" ")));
  const texts = [...new Set(subgroups.flat(2))];
  const isPooled = subgroups.length > 1 || subgroups.flat().some(({ length }) => length > 1);
  if (isPooled && isDefinedCube(algset.puzzle))
    return createCubeSpeller(algset, CubePuzzle.of(algset.puzzle.cube.size), subgroups);
  const letters = subgroups.map((moves) => moves.map(([text]) => texts.indexOf(text!)));
  return {
    texts,
    spell: (alg) =>
      isPooled ? { ...alg, moves: alg.moves.map((move) => letters[alg.subgroup]![move]!) } : alg,
  };
}

/** Expands triggers, and merges moves into any that the job has: `R2 r2` becomes `M2` if some subgroup turns M. */
function createCubeSpeller(algset: Algset, puzzle: CubePuzzle, subgroups: readonly string[][][]): AlgSpeller {
  const notation = PuzzleMoves.of(algset.puzzle);
  const alphabet = new Alphabet(readMoveSet(subgroups.flat(2).join(" "), puzzle).moves, puzzle);
  const texts = alphabet.moves.map((move) => notation.textOf(move));
  const letters = new Map<string, number>();
  const letterOf = (text: string): number =>
    getOrCompute(letters, text, () => alphabet.wordOf(notation.read(text).moves)[0]!);
  const words = subgroups.map((moves) => moves.map((each): MoveWord => alphabet.joined(each.map(letterOf))));
  // By adjustment and letter: the adjustment that does both, or -1.
  const sums = algset.adjustments.map((adjustment) =>
    alphabet.moves.map((move) => {
      const both = compose(adjustment.effect, notation.effectOf(move));
      return algset.adjustments.findIndex(({ effect }) => areEqual(effect, both));
    }),
  );
  return {
    texts,
    spell({ subgroup, before, moves: found, after }) {
      const moves: number[] = [];
      for (const move of found) alphabet.append(moves, words[subgroup]![move]!);
      // A trigger may start or end with an adjustment.
      while (sums[before]![moves[0]!]! >= 0) before = sums[before]![moves.shift()!]!;
      while (sums[after]![moves.at(-1)!]! >= 0) after = sums[after]![moves.pop()!]!;
      return { before, moves, after };
    },
    keyOf: ({ moves }) => alphabet.turningKeyOf(moves.split(" ").map(letterOf)),
  };
}
