import { cycles } from "../group/index.js";
import { cubiesOf, upright, type CubeState } from "../puzzle/index.js";

export interface Leftovers {
  /** How many corners and edges are unsolved. */
  readonly pieces: number;
  /** The cycles as FMC solvers write them: `3c`, `2e2e`, `2c2e`. `1t` is a twisted corner and `1f` a flipped edge. */
  readonly text: string;
}

/** What is left to solve on a 3x3x3. */
export function leftoversOf(state: CubeState): Leftovers {
  const { cp, co, ep, eo } = cubiesOf(upright(state));
  const groups = [...unsolvedGroups(cp, co, "c", "t"), ...unsolvedGroups(ep, eo, "e", "f")];
  return {
    pieces: groups.reduce((sum, { size }) => sum + size, 0),
    text: groups.map(({ size, letter }) => `${size}${letter}`).join(""),
  };
}

function unsolvedGroups(
  pieces: readonly number[],
  turns: readonly number[],
  cycleLetter: string,
  twistLetter: string,
): { size: number; letter: string }[] {
  const sizes = cycles(pieces).map(({ length }) => length);
  const inPlace = pieces.filter((piece, place) => piece === place && turns[place] !== 0).length;
  return [
    ...sizes.sort((a, b) => b - a).map((size) => ({ size, letter: cycleLetter })),
    ...(inPlace > 0 ? [{ size: inPlace, letter: twistLetter }] : []),
  ];
}
