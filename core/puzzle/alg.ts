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
import type { Notation, Puzzle } from "./puzzle.js";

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
  const { tree, problems: slips } = parse(text, { names: puzzle, bareCommas: true, style });
  const { puzzle: meant, doubt } = chooseNotation(puzzle, tree);
  const alg = { tree, puzzle: meant as On, resolve: NO_REFERENCES };
  const problems = doubt ? [...slips, doubt] : slips;
  if (!text.includes("$")) return { alg, problems };
  const unknown = findAll(tree, "reference").map((reference) => {
    const message = `${referenceText(reference.label)} can only be used in a sheet that has that label.`;
    return problemAt(reference, "syntax", message);
  });
  return { alg, problems: [...problems, ...unknown] };
}

/** The puzzle in the notation that an alg's own moves show, or else in `likely` or the one that it was given in. */
export function chooseNotation(
  puzzle: Puzzle,
  tree: Sequence,
  likely?: Notation,
): { puzzle: Puzzle; doubt?: Problem | undefined } {
  const { notations } = puzzle;
  if (!notations) return { puzzle, doubt: puzzle.findAmbiguity?.(tree) };
  const moves = findAll(tree, "move");
  const candidates = notations.candidatesFor(moves);
  const chosen = candidates.length === 1 ? candidates[0] : (likely ?? notations.chosen);
  if (chosen && candidates.length > 0) return { puzzle: notations.puzzleFor(chosen) };
  if (candidates.length === 0) return { puzzle, doubt: problemAt(tree, "syntax", notations.advice.neither) };
  const [first, second] = candidates.map((notation) => notations.puzzleFor(notation));
  const matters = moves.some(
    (move) => !puzzle.nameError(move.name) && first!.turnKey(move) !== second!.turnKey(move),
  );
  return matters ? { puzzle, doubt: problemAt(tree, "ambiguous", notations.advice.either) } : { puzzle };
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
