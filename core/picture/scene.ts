import {
  colourOn,
  FACES,
  homeFaceAt,
  visibleStickers,
  WHITE_TOP,
  type Colour,
  type Cube,
  type CubeState,
  type Face,
  type Hold,
  type Mask,
} from "../puzzle/index.js";
import { groupBy } from "../util/index.js";
import type { Palette } from "./palette.js";
import { ICON_SIZE, RIM_COLOUR, type Box, type PictureLayer, type Matrix } from "./picture.js";

/** The distance from one sticker to the next, in drawing units. */
export const STICKER_PITCH = 10;

/** A sticker is its cell shrunk by this margin and regrown by a round-joined stroke, which takes far less SVG than arcs. */
const MARGIN = 2;

export interface PaintOptions {
  readonly hold?: Hold | undefined;
  readonly palette?: Palette | undefined;
  readonly mask?: Mask | undefined;
}

export type Paint = Colour | "masked";

/** The colour of the sticker at each place, after the hold and the mask. */
export function paintsOf(state: CubeState, { hold = WHITE_TOP, mask = "none" }: PaintOptions): Paint[] {
  return visibleStickers(mask, state).map((visible, place) =>
    visible ? colourOn(homeFaceAt(state, place), hold) : "masked",
  );
}

/** A coloured cube, which each view lays out in its own way. */
export interface Scene {
  readonly cube: Cube;
  /** Indexed by place. */
  readonly paints: readonly Paint[];
  readonly palette: Palette;
  /** The picture's width in pixels. */
  readonly size: number;
}

/** A sticker's place on the cube, and its cell in the picture, gaps included. */
export interface Tile extends Box {
  readonly place: number;
}

/** Widths in drawing units, chosen for the size at which they will be seen. */
export interface LineWidths {
  /** Between two stickers. */
  readonly gap: number;
  /** The body's margin around the outermost cells. */
  readonly border: number;
  /** The translucent outline around the border. */
  readonly rim: number;
}

/** `span` is about how many units the picture is wide. */
export function lineWidthsFor({ size }: Scene, span: number): LineWidths {
  const pixel = span / size;
  // Stickers under two pixels wide overlap instead, or the body would dull their colours.
  const gap = pixel > STICKER_PITCH / 2 ? -1 : Math.max(0.9, pixel / 3);
  if (size <= ICON_SIZE) return { gap, border: pixel / 3 - gap / 2, rim: 0 };
  return { gap, border: Math.max(0.7, pixel), rim: pixel };
}

/** The plastic: `shapes`, grown by the border and the rim. */
export function bodyLayers(
  { palette }: Pick<Scene, "palette">,
  shapes: PictureLayer["shapes"],
  { border, rim }: LineWidths,
  transform?: Matrix,
): PictureLayer[] {
  const body = { shapes, fill: palette.body, stroke: { colour: palette.body, width: 2 * border }, transform };
  return rim > 0
    ? [{ shapes, stroke: { colour: RIM_COLOUR, width: 2 * (border + rim) }, transform }, body]
    : [body];
}

/** One layer for each colour. */
export function stickerLayers(
  { paints, palette }: Scene,
  tiles: readonly Tile[],
  { gap }: LineWidths,
  transform?: Matrix,
): PictureLayer[] {
  const byColour = groupBy(tiles, ({ place }) => palette[paints[place]!]);
  const width = 2 * MARGIN - gap;
  return Array.from(byColour, ([colour, group]) => ({
    shapes: group.map((tile) => grow(tile, -MARGIN)),
    fill: colour,
    stroke: { colour, width },
    transform,
  }));
}

/** The tiles of a face, in the order of the sticker string, with the top left corner at the origin. */
export function faceTiles({ size, stickers: all }: Cube, face: Face): Tile[] {
  const first = FACES.indexOf(face) * size ** 2;
  return all.slice(first, first + size ** 2).map(({ index, row, column }) => ({
    place: index,
    x: column * STICKER_PITCH,
    y: row * STICKER_PITCH,
    width: STICKER_PITCH,
    height: STICKER_PITCH,
  }));
}

export function grow({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}
