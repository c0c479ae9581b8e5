import { fail, getOrCompute, ok, quoted, type Result } from "../util/index.js";
import { BIG_CUBE_KINDS } from "./bigCubeCases.js";
import type { PuzzleKind } from "./caseSet.js";
import { CubePuzzle, readCubeSize, type Lowercase } from "./cubePuzzle.js";
import type { Notation, Puzzle, PuzzleDefinition } from "./puzzle.js";
import { PUZZLE_DEFINITIONS } from "./puzzles/list.js";

/** The names of the puzzles that are not cubes. */
export const PUZZLE_NAMES: readonly string[] = PUZZLE_DEFINITIONS.map(({ name }) => name);

/** The kinds of alg that puzzles check themselves. Several puzzles may have one of the same name. */
export const PUZZLE_KINDS: readonly PuzzleKind[] = [
  ...BIG_CUBE_KINDS,
  ...PUZZLE_DEFINITIONS.flatMap(({ kinds = [] }) => kinds),
];

const instances = new Map<string, Puzzle>();

/** Takes one of `PUZZLE_NAMES`. Each puzzle is built once, when it is first asked for. */
export function puzzleNamed(name: string, notation?: Notation): Puzzle {
  const definition = findPuzzleDefinition(name);
  if (!definition) throw new RangeError(unknownPuzzleMessage(name, PUZZLE_NAMES.join(", ")));
  const puzzle = getOrCompute(instances, definition.name, () => definition.create());
  return (notation && puzzle.notations?.puzzleFor(notation)) ?? puzzle;
}

/** Reads any puzzle as a user names it: `4x4`, `FTO`. */
export function readPuzzle(written: string, lowercase?: Lowercase, notation?: Notation): Result<Puzzle> {
  const size = readCubeSize(written);
  if (size.ok) return ok(CubePuzzle.of(size.value, lowercase));
  if (size.code === "limit") return size;
  if (findPuzzleDefinition(written)) return ok(puzzleNamed(written, notation));
  return fail(unknownPuzzleMessage(written, `a cube, such as 4x4x4, or one of ${PUZZLE_NAMES.join(", ")}`));
}

export function findPuzzleDefinition(written: string): PuzzleDefinition | undefined {
  const wanted = normaliseName(written);
  return PUZZLE_DEFINITIONS.find(
    ({ name, aliases }) => normaliseName(name) === wanted || aliases?.includes(wanted),
  );
}

/** The error message for an unknown puzzle. `known` lists the valid names. */
export function unknownPuzzleMessage(written: string, known: string): string {
  return `${quoted(written)} is not a known puzzle. Use ${known}.`;
}

/** The error message for using a cube-only feature on another puzzle. */
export function cubesOnlyMessage(what: string, { title }: Puzzle): string {
  return `${what} is for cubes, and not for the ${title}.`;
}

function normaliseName(written: string): string {
  return written.toLowerCase().replace(/[\s_-]/g, "");
}
