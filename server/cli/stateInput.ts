import { stateOf } from "../../core/puzzle/alg.js";
import { STANDARD_CUBE, type Puzzle } from "../../core/puzzle/puzzle.js";
import { isRefusal, readStickerString } from "../../core/puzzle/readState.js";
import type { CubeState } from "../../core/puzzle/state.js";
import { soundAlg } from "./algInput.js";
import { EXIT, Failure } from "./failure.js";
import { printable } from "./output.js";

/** A few less than a 2x2x2 has, so that a string with some missing is refused and not turned as moves. */
const FEWEST_STICKERS = 20;

/** Reads a scramble or a sticker string. A string's length gives its cube, unless `--puzzle` has named another. */
export function soundState(text: string, puzzle: Puzzle): CubeState {
  if (!isStickerString(text)) return stateOf(soundAlg(text, puzzle));
  const state = readStickerString(text);
  if (isRefusal(state)) throw new Failure(printable(state.message), EXIT.problemsFound);
  if (state.cube === puzzle.cube || puzzle === STANDARD_CUBE) return state;
  throw new Failure(
    `These are the stickers of a ${state.cube.name}, not a ${puzzle.cube.name}.`,
    EXIT.problemsFound,
  );
}

/** Letters alone, in one run or in rows or faces. No scramble is written so. */
export function isStickerString(text: string): boolean {
  const words = text.trim().split(/\s+/);
  return words.every((word) => /^\p{L}{3,}$/u.test(word)) && words.join("").length >= FEWEST_STICKERS;
}
