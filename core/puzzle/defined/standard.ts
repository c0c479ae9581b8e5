import { getOrCompute } from "../../util/index.js";
import { readCubeSize } from "../cubePuzzle.js";
import { PUZZLE_DEFINITIONS } from "../puzzles/list.js";
import { findPuzzleDefinition, puzzleNamed, unknownPuzzleMessage } from "../registry.js";
import { buildCube } from "./cubes.js";
import type { StickeredPuzzle } from "./piecePuzzle.js";

const CUBE_SIZES = [2, 3, 4, 5, 6, 7];

/** The puzzles whose pieces have names, so that an algset job can be about them. */
export const STANDARD_PUZZLE_NAMES: readonly string[] = [
  ...CUBE_SIZES.map((size) => `${size}x${size}x${size}`),
  ...PUZZLE_DEFINITIONS.filter(({ hasShape }) => hasShape).map(({ name }) => name),
];

const cubes = new Map<number, StickeredPuzzle>();

/** Builds the puzzle on first use. For an unknown name, `whyNoPuzzle` gives the error message. */
export function standardPuzzle(written: string): StickeredPuzzle | undefined {
  if (findPuzzleDefinition(written)) return puzzleNamed(written).shape;
  const read = readCubeSize(written.replace(/[\s_-]/g, ""));
  return read.ok && CUBE_SIZES.includes(read.value) ? getOrCompute(cubes, read.value, buildCube) : undefined;
}

export function whyNoPuzzle(written: string): string {
  const title = findPuzzleDefinition(written)?.title;
  if (title)
    return `No algset can be generated for the ${title}, whose moves are not plain cycles of pieces.`;
  return unknownPuzzleMessage(written, `${STANDARD_PUZZLE_NAMES.join(", ")}, or custom with a definition`);
}
