import type { Permutation } from "../group/index.js";
import {
  findAll,
  flatten,
  makeSequence,
  NO_REFERENCES,
  parse,
  problemAt,
  referenceText,
  type Dialect,
  type Move,
  type Problem,
  type Resolver,
  type Sequence,
} from "../notation/index.js";
import { stateAfter, type CubeState } from "./cube.js";
import { isCube, STANDARD_CUBE, type CubePuzzle } from "./cubePuzzle.js";
import type { Puzzle } from "./puzzle.js";

/** A syntax tree with its puzzle and reference resolver. Functions that take an `Alg` expect it to have no errors. */
export interface Alg<On extends Puzzle = CubePuzzle> {
  readonly tree: Sequence;
  readonly puzzle: On;
  readonly resolve: Resolver;
}

export function isCubeAlg(alg: Alg<Puzzle>): alg is Alg {
  return isCube(alg.puzzle);
}

/** Reads an alg that stands on its own, outside any sheet. The default puzzle is a 3x3x3. */
export function readAlg<On extends Puzzle = CubePuzzle>(
  text: string,
  puzzle = STANDARD_CUBE as Puzzle as On,
  style?: Dialect["style"],
): { alg: Alg<On>; problems: readonly Problem[] } {
  const { tree, problems } = parse(text, { names: puzzle, bareCommas: true, style });
  const alg = { tree, puzzle, resolve: NO_REFERENCES };
  if (!text.includes("$")) return { alg, problems };
  const unknown = findAll(tree, "reference").map((reference) => {
    const message = `${referenceText(reference.label)} can only be used in a sheet that has that label.`;
    return problemAt(reference, "syntax", message);
  });
  return { alg, problems: [...problems, ...unknown] };
}

export function movesOf({ tree, puzzle, resolve }: Alg<Puzzle>): Move[] {
  return flatten(tree, resolve, puzzle.reverse);
}

/** A solved cube after the alg. */
export function stateOf(alg: Alg): CubeState {
  return stateAfter(movesOf(alg), alg.puzzle);
}

/** The moves of a scramble. NISS moves are premoves, so `R U ^(D)` is `D' R U`. */
export function scrambleMovesOf(scramble: Alg<Puzzle>): Move[] {
  const { items } = scramble.tree;
  const movesOn = (isInverse: boolean): Move[] =>
    movesOf({ ...scramble, tree: makeSequence(items.filter(({ kind }) => (kind === "niss") === isInverse)) });
  return [...movesOn(true), ...movesOn(false)];
}

export function applyScramble(scramble: Alg): CubeState {
  return stateAfter(scrambleMovesOf(scramble), scramble.puzzle);
}

/** A solved puzzle after the alg. */
export function applyAlg(alg: Alg<Puzzle>): Permutation {
  return alg.puzzle.apply(movesOf(alg));
}
