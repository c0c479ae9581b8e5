import { fail, getOrCompute, ok, quoted, type Result } from "../util/index.js";
import { CubePuzzle, readCubeSize, type Lowercase } from "./cubePuzzle.js";
import type { Puzzle, PuzzleDefinition } from "./puzzle.js";
import { PUZZLE_DEFINITIONS } from "./puzzles/list.js";

/** The names of the puzzles that are not cubes. */
export const PUZZLE_NAMES: readonly string[] = PUZZLE_DEFINITIONS.map(({ name }) => name);

const instances = new Map<string, Puzzle>();

/** Takes one of `PUZZLE_NAMES`. Each puzzle is built once, when it is first asked for. */
export function puzzleNamed(name: string): Puzzle {
  const definition = findPuzzleDefinition(name);
  if (!definition) throw new RangeError(unknownPuzzleMessage(name, PUZZLE_NAMES.join(", ")));
  return getOrCompute(instances, definition.name, () => definition.create());
}

/** Reads any puzzle as a user names it: `4x4`, `FTO`. */
export function readPuzzle(written: string, lowercase?: Lowercase): Result<Puzzle> {
  const size = readCubeSize(written);
  if (size.ok) return ok(CubePuzzle.of(size.value, lowercase));
  if (size.code === "limit") return size;
  if (findPuzzleDefinition(written)) return ok(puzzleNamed(written));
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
  const name = normaliseName(written);
  if (/^(?:square|sq)(?:1|one|an)$/.test(name))
    return "Square-1 is not supported: it bandages, so which moves can be made depends on its state.";
  if (/^(?:rubik'?s)?clock$/.test(name))
    return "Clock is not supported: its moves all commute, so it is solved by arithmetic and not by algs.";
  return `${quoted(written)} is not a known puzzle. Use ${known}.`;
}

/** The error message for using a cube-only feature on another puzzle. */
export function cubesOnlyMessage(what: string, { title }: Puzzle): string {
  return `${what} is for cubes, and not for the ${title}.`;
}

function normaliseName(written: string): string {
  return written.toLowerCase().replace(/[\s_-]/g, "");
}
