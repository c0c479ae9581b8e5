import {
  drawCase,
  drawCube,
  drawAlg,
  PALETTE_NAMES,
  paletteOf,
  VIEWS,
  type PictureOptions,
} from "../../core/picture/index.js";
import { MASK_NAMES, readHold, readMask } from "../../core/puzzle/index.js";
import { checkChoice, checkInteger, refuse } from "./error.js";
import {
  requirePuzzle,
  requireCube,
  isStickerString,
  requireAlg,
  requireState,
  requireTurnable,
} from "./input.js";
import type { PuzzleOptions } from "./options.js";

const MAX_WIDTH = 100_000;

export interface DrawOptions extends PuzzleOptions {
  /** Draws the case that the alg solves, as a sheet shows it, and not the puzzle after the alg. */
  readonly case?: boolean;
  readonly view?: "net" | "isometric" | "top";
  /** Greys out all but a stage, such as `oll`, or some pieces: `UF UFR`. */
  readonly mask?: string;
  /** The colours on top and in front: `yellow green`. */
  readonly hold?: string;
  readonly palette?: "standard" | "colour-blind";
  /** The width in pixels. */
  readonly size?: number;
}

/** An SVG document of an alg or a sticker string. */
export function draw(state: string, options: DrawOptions = {}): string {
  const style = styleOf(options);
  if (options.mask !== undefined) requireCube("A mask", options);
  const view = options.case ? "case" : "effect";
  if (!isStickerString(state))
    return drawAlg(requireTurnable(requireAlg(state, requirePuzzle(options)), view), view, style);
  return (options.case ? drawCase : drawCube)(
    requireState(state, requireCube("A sticker string", options)),
    style,
  );
}

function styleOf({ view, mask, hold, palette, size }: DrawOptions): PictureOptions {
  checkChoice("view", view, VIEWS);
  checkChoice("palette", palette, PALETTE_NAMES);
  checkInteger("size", size, 1, MAX_WIDTH);
  const masks = `${MASK_NAMES.join(", ")}, or pieces: “UF UFR”`;
  return {
    view,
    size,
    palette: paletteOf(palette),
    mask: mask ? (readMask(mask) ?? refuse(`mask is “${mask}”, and must be one of ${masks}.`)) : undefined,
    hold: hold
      ? (readHold(hold) ?? refuse(`hold is “${hold}”, and must name the top and the front: “yellow green”.`))
      : undefined,
  };
}
