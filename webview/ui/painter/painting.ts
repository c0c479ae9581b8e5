// The painter's model: a painting, whether it is a solvable cube, and its undo history.
import * as v from "valibot";
import type { Paint } from "../../../core/picture/index.js";
import {
  colourOn,
  Cube,
  FACES,
  holdName,
  isFace,
  readHold,
  readStickerString,
  stickerNamed,
  WHITE_TOP,
  type CubeState,
  type Face,
  type Hold,
} from "../../../core/puzzle/index.js";
import { counted, ok, readField, type Result } from "../../../core/util/index.js";

export const BLANK = ".";
export type Brush = Face | typeof BLANK;

/** Colours on a cube, which may be unfinished or impossible. */
export interface Painting {
  readonly cube: Cube;
  /** A sticker string, with `BLANK` for each sticker that has no colour yet. */
  readonly stickers: string;
  /** Says which colour each letter is. */
  readonly hold: Hold;
}

/** The centres of an odd cube are given, since they say how to hold it. */
export function blankPainting(cube: Cube, hold: Hold): Painting {
  const stickers = cube.stickers.map((sticker) =>
    sticker === stickerNamed(cube, sticker.face) ? sticker.face : BLANK,
  );
  return { cube, hold, stickers: stickers.join("") };
}

export function solvedPainting(cube: Cube, hold: Hold): Painting {
  return { cube, hold, stickers: cube.stickers.map(({ face }) => face).join("") };
}

/** Parses a sticker string in either case and with blanks. The cube need not be solvable. */
export function readPainting(text: string, hold: Hold): Result<Painting> {
  const capitals = text.replace(/[urfdlb]/g, (letter) => letter.toUpperCase());
  const result = readStickerString(capitals.replaceAll(BLANK, "U"));
  if (!result.ok && (result.cause === "letter" || result.cause === "length")) return result;
  const stickers = capitals.replace(/\s/g, "");
  return ok({ cube: Cube.ofSize(Math.sqrt(stickers.length / FACES.length)), hold, stickers });
}

/** A painting as it is saved and sent. */
export function dataOfPainting({ stickers, hold }: Painting): { stickers: string; hold: string } {
  return { stickers, hold: holdName(hold) };
}

/** Reads saved state or a message. Returns undefined unless it has a sticker string. */
export function paintingOfData(data: unknown): Painting | undefined {
  const hold = readHold(readField(data, "hold", v.string()) ?? "") ?? WHITE_TOP;
  const painting = readPainting(readField(data, "stickers", v.string()) ?? "", hold);
  return painting.ok ? painting.value : undefined;
}

export function paintStickers(painting: Painting, places: readonly number[], brush: Brush): Painting {
  const stickers = Array.from(painting.stickers, (letter, place) =>
    places.includes(place) ? brush : letter,
  );
  return { ...painting, stickers: stickers.join("") };
}

export function countOf({ stickers }: Painting, brush: Brush): number {
  return stickers.split(brush).length - 1;
}

function paintOf(letter: string, hold: Hold): Paint {
  return isFace(letter) ? colourOn(letter, hold) : "masked";
}

/** Indexed by place. */
export function paintsIn({ stickers, hold }: Painting): Paint[] {
  return Array.from(stickers, (letter) => paintOf(letter, hold));
}

export type PaintingVerdict =
  | { readonly kind: "possible"; readonly message: string; readonly state: CubeState }
  | { readonly kind: "unfinished"; readonly message: string }
  /** `suspects` are the places of the pieces that the message names. */
  | { readonly kind: "impossible"; readonly message: string; readonly suspects: readonly number[] };

/**
 * Checks whether a painting is a solvable cube. Uneven colour counts are unfinished, not impossible: they occur at
 * nearly every step of repainting a full cube.
 */
export function checkPainting(painting: Painting): PaintingVerdict {
  const { cube, stickers, hold } = painting;
  const blanks = countOf(painting, BLANK);
  if (blanks > 0) return { kind: "unfinished", message: `${counted(blanks, "sticker")} to paint` };
  const result = readStickerString(stickers, (faces) => faces.map((face) => paintOf(face, hold)).join("–"));
  if (result.ok) return { kind: "possible", message: "This cube can be solved.", state: result.value };

  const { cause, message, pieces = [] } = result;
  if (cause === "colour-counts") return { kind: "unfinished", message };
  const suspects = pieces.flatMap((sticker) => cube.stickersOfPiece(sticker)).map(({ index }) => index);
  return { kind: "impossible", message, suspects };
}

/** The painter's undo history. */
export interface PaintHistory {
  readonly past: readonly Painting[];
  readonly present: Painting;
  readonly future: readonly Painting[];
  /** The drag that made the present painting, if one did. */
  readonly stroke?: object | undefined;
}

const MAX_UNDO_STEPS = 500;

export function createPaintHistory(present: Painting): PaintHistory {
  return { past: [], present, future: [] };
}

/** Changes made with the same `stroke` are undone together. */
export function recordChange(
  history: PaintHistory,
  change: (painting: Painting) => Painting,
  stroke?: object,
): PaintHistory {
  const { past, present } = history;
  const next = change(present);
  if (next.stickers === present.stickers && next.hold === present.hold) return history;
  const isSameStroke = stroke !== undefined && stroke === history.stroke;
  return {
    past: isSameStroke ? past : [...past, present].slice(-MAX_UNDO_STEPS),
    present: next,
    future: [],
    stroke,
  };
}

export function undoChange(history: PaintHistory): PaintHistory {
  const { past, present, future } = history;
  return past.length === 0
    ? history
    : { past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] };
}

export function redoChange(history: PaintHistory): PaintHistory {
  const { past, present, future } = history;
  return future.length === 0
    ? history
    : { past: [...past, present], present: future[0]!, future: future.slice(1) };
}
