// Scrambles for the last steps of a big cube's reduction.

import { makeMove, type Move } from "../notation/index.js";
import { CubePuzzle, movesOf, readAlg } from "../puzzle/index.js";
import { mergeSameLayers } from "../transform/index.js";
import { randomBelow, randomItem, type Random } from "./random.js";

/** They flip an edge, and swap two. `r`, `l` and `u` stand for half of the cube. */
const PARITY_ALGS = ["r2 B2 U2 l U2 r' U2 r U2 F2 r F2 l' B2 r2", "r2 F2 U2 r2 R2 U2 F2 r2"];
const SIDES = ["R", "L", "F", "B"];
const ROUNDS_PER_SLICE = 8;

/** Each kind of parity, with a chance of one half. An odd cube has none. */
export function randomParity(size: number, random: Random): Move[] {
  const half = (face: string): string => `${size > 4 ? size / 2 : ""}${face.toUpperCase()}w`;
  const algs = size % 2 === 0 ? PARITY_ALGS.filter(() => randomBelow(2, random)) : [];
  return algs.flatMap((alg) => movesOf(readAlg(alg.replace(/[rlu]/g, half), CubePuzzle.of(size)).alg));
}

/** Random moves that keep the centres. Each round turns some layers, swaps the edges that they cut, and turns them back. */
export function randomEdges(size: number, random: Random): Move[] {
  const turn = (names: readonly string[], amounts = [1, 2, -1]): Move =>
    makeMove(randomItem(names, random), randomItem(amounts, random));
  const swap = (): Move[] => {
    const side = turn(SIDES, [1, -1]);
    return [side, turn(["U", "D"]), makeMove(side.name, -side.amount)];
  };
  const depths = Array.from({ length: Math.floor(size / 2) - 1 }, (_, index) =>
    index === 0 ? "" : index + 2,
  );
  const rounds = Array.from({ length: ROUNDS_PER_SLICE * depths.length }, (_, round) => {
    const wide = turn(
      ["U", "D"].map((face) => `${depths[round % depths.length]!}${face}w`),
      [1, -1],
    );
    return [wide, ...swap(), makeMove(wide.name, -wide.amount), turn(SIDES), turn(["U", "D"])];
  });
  return mergeSameLayers(rounds.flat(), CubePuzzle.of(size));
}
