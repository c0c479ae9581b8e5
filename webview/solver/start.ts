import { useMemo } from "preact/hooks";
import { isIdentity } from "../../core/group/index.js";
import { isError, movesText } from "../../core/notation/index.js";
import { caseStyleOf } from "../../core/picture/index.js";
import {
  applyScramble,
  CubePuzzle,
  readAlg,
  readHold,
  readStickerString,
  scrambleMovesOf,
  solved,
  WHITE_TOP,
  type CubeState,
  type Hold,
} from "../../core/puzzle/index.js";
import type { CursorState } from "../../protocol/solver.js";
import { stateOfData } from "../../protocol/values.js";
import { checkPainting, type Painting } from "../ui/painter/painting.js";
import type { Inputs } from "./inputs.js";

/** The cube to solve. */
export interface StartCube {
  readonly state: CubeState;
  readonly puzzle: CubePuzzle;
  readonly hold: Hold;
  /** The scramble, if it was typed into the panel. */
  readonly scramble?: string;
}

export interface StartError {
  readonly problem: string;
}

/** Groups of four or more face letters, which no alg is written as. */
const STICKER_STRING = /^\s*[URFDLB]{4,}(?:\s+[URFDLB]{4,})*\s*$/;
const MIN_STICKER_STRING_LENGTH = 20;
/** What timers and sheets write before a scramble, and so comes along when it is copied. */
const SCRAMBLE_LABEL = /^\s*(?:\d+[.)]\s|scramble:)/i;

function startAtCursor(cursor: CursorState, chosen: Inputs["reading"]): StartCube {
  const isCase = readingOf(cursor, chosen) === "case";
  const state = stateOfData(isCase ? cursor.case! : cursor.state);
  const hold = readHold(cursor.hold ?? "") ?? (isCase ? caseStyleOf(state).hold : WHITE_TOP);
  return { state, hold, puzzle: CubePuzzle.of(state.cube.size, cursor.lowercase) };
}

/** Unless the user has chosen, a named alg stands for its case, and bare moves for a scramble. */
export function readingOf(cursor: CursorState, chosen: Inputs["reading"]): "moves" | "case" {
  if (!cursor.case) return "moves";
  return chosen ?? (cursor.label !== null || isIdentity(cursor.state.stickers) ? "case" : "moves");
}

/** Reads moves, or a sticker string of any size. */
export function parseStart(text: string, puzzle: CubePuzzle, hold: Hold): StartCube | StartError {
  if (text.length >= MIN_STICKER_STRING_LENGTH && STICKER_STRING.test(text)) {
    const state = readStickerString(text);
    return state.ok
      ? { state: state.value, hold, puzzle: CubePuzzle.of(state.value.cube.size) }
      : { problem: state.message };
  }
  const { alg, problems } = readAlg(text.replace(SCRAMBLE_LABEL, ""), puzzle);
  const error = problems.find(isError);
  if (error) return { problem: error.message };
  return { state: applyScramble(alg), puzzle, hold, scramble: movesText(scrambleMovesOf(alg)) };
}

function paintedStart(painting: Painting): StartCube | StartError {
  const verdict = checkPainting(painting);
  if (verdict.kind !== "possible") return { problem: verdict.message };
  return { state: verdict.state, puzzle: CubePuzzle.of(painting.cube.size), hold: painting.hold };
}

/** The cube to solve. While there is none, a solved cube of the right size stands in, and `problem` says why. */
export function useStart(
  inputs: Inputs,
  cursor: CursorState | null,
  painting: Painting,
): StartCube & Partial<StartError> {
  const { source, pinned, reading, scramble, size } = inputs;
  const cursorState = source === "cursor" ? (pinned ?? cursor) : null;

  return useMemo(() => {
    const puzzle = CubePuzzle.of(
      source === "stickers" ? painting.cube.size : source === "scramble" ? size : 3,
    );
    const hold = readHold(inputs.hold) ?? WHITE_TOP;
    const placeholder = { state: solved(puzzle.cube), puzzle, hold };
    if (source === "stickers") return { ...placeholder, ...paintedStart(painting) };
    if (cursorState) return startAtCursor(cursorState, reading);
    if (source === "cursor") return { ...placeholder, problem: "There is no alg at the cursor." };
    if (scramble.trim() === "") return { ...placeholder, problem: "There is no scramble yet." };
    return { ...placeholder, ...parseStart(scramble, puzzle, hold) };
  }, [source, cursorState, reading, scramble, size, inputs.hold, painting]);
}
