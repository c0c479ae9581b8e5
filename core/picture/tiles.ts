import type { Tile } from "../puzzle/index.js";
import { cssColour, type Palette } from "./palette.js";
import {
  createPicture,
  ICON_SIZE,
  RIM_COLOUR,
  type Picture,
  type PictureLayer,
  type Polygon,
} from "./picture.js";
import { grow } from "./scene.js";

/** Tiles are scaled by this, after which coordinates can be rounded to integers. */
const SCALE = 150;
const BORDER = 6;

/** A picture of a puzzle that draws itself. `size` is its width in pixels. */
export function composeTiles(tiles: readonly Tile[], palette: Palette, size: number): Picture {
  const outlineOf = ({ outline }: Tile): Polygon =>
    outline.map(([x, y]) => [Math.round(SCALE * x), Math.round(SCALE * y)]);
  const points = tiles.flatMap(outlineOf);
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const box = { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  const rim = size <= ICON_SIZE ? 0 : Math.round(box.width / size);

  const bordered = tiles.filter(({ hasBorder }) => hasBorder).map(outlineOf);
  const layers: PictureLayer[] = [
    { shapes: bordered, stroke: { colour: RIM_COLOUR, width: BORDER + 2 * rim } },
  ];
  for (const tile of tiles) {
    const fill = cssColour(tile.colour, palette);
    const last = layers.at(-1)!;
    const isAlike = last.fill === fill && (last.stroke !== undefined) === tile.hasBorder;
    const shapes = [...(isAlike ? layers.pop()!.shapes : []), outlineOf(tile)];
    layers.push({ shapes, fill, ...(tile.hasBorder && { stroke: { colour: palette.body, width: BORDER } }) });
  }
  return createPicture(size, grow(box, BORDER / 2 + rim), layers);
}
