import { AXES, pieceKindOf, upright, type CubeState, type Sticker } from "../puzzle/index.js";

export interface Impact {
  readonly stickers: number;
  /** Moved, twisted or flipped. */
  readonly pieces: number;
  /** The straight-line distances that the moved stickers travel, in sticker widths. */
  readonly distance: { readonly mean: number; readonly largest: number; readonly total: number };
}

/** How far a state is from solved. A rotation does not count, nor does a centre that stays on its face. */
export function impactOf(state: CubeState): Impact {
  const { cube, stickers } = upright(state);
  const moved = cube.stickers
    .map((to) => ({ from: cube.stickers[stickers[to.index]!]!, to }))
    .filter(({ from, to }) => (pieceKindOf(cube, to) === "centre" ? from.face !== to.face : from !== to));
  const distances = moved.map(({ from, to }) => distanceBetween(from, to));
  const total = distances.reduce((sum, distance) => sum + distance, 0);
  return {
    stickers: moved.length,
    pieces: new Set(moved.map(({ to }) => to.piece.join())).size,
    distance: { mean: total / Math.max(1, moved.length), largest: Math.max(0, ...distances), total },
  };
}

function distanceBetween(a: Sticker, b: Sticker): number {
  return (
    Math.hypot(...AXES.map((axis) => a.piece[axis] + a.normal[axis] - b.piece[axis] - b.normal[axis])) / 2
  );
}
