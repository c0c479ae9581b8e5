import { FACES, type Face, type Sticker } from "../puzzle/index.js";
import { createPicture, toSvg, type Matrix, type Picture, type PictureLayer, type Point } from "./picture.js";
import {
  bodyLayers,
  faceTiles,
  grow,
  lineWidthsFor,
  STICKER_PITCH,
  stickerLayers,
  type Scene,
} from "./scene.js";
import { arrowOutline } from "./top.js";

/** The column and row of each face in the unfolded cube. */
export const NET: Readonly<Record<Face, Point>> = {
  U: [1, 0],
  L: [0, 1],
  F: [1, 1],
  R: [2, 1],
  B: [3, 1],
  D: [1, 2],
};

/** An arrow leads from each sticker of `path` to the next. */
export function drawNet(scene: Scene, path: readonly Sticker[] = []): string {
  return toSvg(composeNet(scene, path));
}

export function composeNet(scene: Scene, path: readonly Sticker[] = []): Picture {
  const side = scene.cube.size * STICKER_PITCH;
  const lines = lineWidthsFor(scene, 4.3 * side);
  const step = side * 1.03 + 2 * (lines.border + lines.rim);
  const outline = [{ x: 0, y: 0, width: side, height: side }];
  const layers = FACES.flatMap((face) => {
    const [column, row] = NET[face];
    const transform: Matrix = [1, 0, 0, 1, column * step, row * step];
    return [
      ...bodyLayers(scene, outline, lines, transform),
      ...stickerLayers(scene, faceTiles(scene.cube, face), lines, transform),
    ];
  });
  const extent = { x: 0, y: 0, width: 3 * step + side, height: 2 * step + side };
  return createPicture(scene.size, grow(extent, lines.border + lines.rim), [
    ...layers,
    ...pathLayers(scene, path, step),
  ]);
}

/** `step` is the distance from one face to the next. */
function pathLayers({ cube, palette }: Scene, path: readonly Sticker[], step: number): PictureLayer[] {
  const weight = cube.size * 0.65;
  const points = path.map(({ face, row, column }): Point => [
    NET[face][0] * step + (column + 0.5) * STICKER_PITCH,
    NET[face][1] * step + (row + 0.5) * STICKER_PITCH,
  ]);
  return points.slice(1).flatMap((to, index) => {
    const shapes = [arrowOutline(points[index]!, to, false, weight)];
    return [
      { shapes, stroke: { colour: palette.body, width: weight * 0.8 } },
      { shapes, fill: palette.white },
    ];
  });
}
