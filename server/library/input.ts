import { isError, SEVERITIES, type Dialect, type Problem, type Severity } from "../../core/notation/index.js";
import {
  cubesOnlyMessage,
  type Puzzle,
  findBlockage,
  isCube,
  movesOf,
  NOTATIONS,
  positionSolvedBy,
  scrambleMovesOf,
  type CubePuzzle,
  readAlg,
  readPuzzle,
  readStickerString,
  applyScramble,
  STANDARD_CUBE,
  type Alg,
  type CubeState,
} from "../../core/puzzle/index.js";
import { positionIn } from "../../core/sheet/index.js";
import { unwrap } from "../../core/util/index.js";
import type { PuzzleSolveJob } from "../../protocol/search.js";
import { checkChoice, refuse } from "./error.js";
import type { PuzzleOptions } from "./options.js";

/** A little below a 2x2x2's 24, so that a slightly short sticker string is rejected, not read as moves. */
const MIN_STICKERS = 20;

export function requirePuzzle({ puzzle = "3x3x3", lowercase, notation }: PuzzleOptions): Puzzle {
  checkChoice("notation", notation, NOTATIONS);
  checkChoice("lowercase", lowercase, ["wide", "slice"]);
  const read = readPuzzle(puzzle, lowercase, notation);
  return read.ok ? read.value : refuse(read.message);
}

/** `what` names the operation in the error message, such as "Turning". */
export function requireCube(what: string, options: PuzzleOptions): CubePuzzle {
  const puzzle = requirePuzzle(options);
  return isCube(puzzle) ? puzzle : refuse(cubesOnlyMessage(what, puzzle));
}

interface ReadOptions {
  readonly style?: Dialect["style"];
  /** Receives each problem of an alg that has no error. */
  readonly onWarning?: (severity: Severity, message: string) => void;
}

export function requireAlg<On extends Puzzle>(text: string, puzzle: On, options?: ReadOptions): Alg<On> {
  const { alg, problems } = readAlg(text, puzzle, options?.style);
  const error = problems.find(isError);
  if (error) refuse(describeAtColumn(error, text));
  for (const problem of problems)
    options?.onWarning?.(SEVERITIES[problem.code], describeAtColumn(problem, text));
  return alg;
}

/** Refuses an alg that cannot be turned: from solved for its effect, or backwards from solved for its case. */
export function requireTurnable(alg: Alg<Puzzle>, view: "effect" | "case"): Alg<Puzzle> {
  const { puzzle } = alg;
  if (!puzzle.bandaging) return alg;
  const moves = movesOf(alg);
  const blockage = view === "case" ? positionSolvedBy(puzzle, moves).blockage : findBlockage(puzzle, moves);
  const when =
    view === "case" ? "in every position that this could solve" : "when this is turned on a solved puzzle";
  return blockage
    ? refuse(`column ${blockage.move.start + 1}: This move is blocked ${when}: ${blockage.reason}.`)
    : alg;
}

/** The job that solves a scramble of a puzzle with its own solver. A scramble is in the WCA's notation unless it shows otherwise. */
export function puzzleSolveJobFor(
  text: string,
  options: PuzzleOptions & { goal?: string | undefined },
  read?: ReadOptions,
): PuzzleSolveJob {
  const { goal, notation = "wca" } = options;
  const alg = requireTurnable(requireAlg(text, requirePuzzle({ ...options, notation }), read), "effect");
  const { puzzle } = alg;
  return {
    solver: "puzzle-solve",
    puzzle: puzzle.name,
    notation: puzzle.notations?.chosen,
    start: puzzle.apply(scrambleMovesOf(alg)),
    goal,
  };
}

/** Reads a scramble or a sticker string. A string's length chooses the cube, unless one other than the 3x3x3 was named. */
export function requireState(text: string, puzzle: CubePuzzle, options?: ReadOptions): CubeState {
  if (!isStickerString(text)) return applyScramble(requireAlg(text, puzzle, options));
  const state = unwrap(readStickerString(text));
  if (state.cube === puzzle.cube || puzzle === STANDARD_CUBE) return state;
  return refuse(`These are the stickers of a ${state.cube.name}, not a ${puzzle.cube.name}.`);
}

/** Only letters, unbroken or grouped into rows or faces. No scramble looks like that. */
export function isStickerString(text: string): boolean {
  const words = text.trim().split(/\s+/);
  return words.every((word) => /^\p{L}{3,}$/u.test(word)) && words.join("").length >= MIN_STICKERS;
}

function describeAtColumn({ start, message }: Problem, text: string): string {
  const { line, character } = positionIn({ line: 0, text }, start);
  return `${line > 0 ? `line ${line + 1}, ` : ""}column ${character + 1}: ${message}`;
}
