import type { Cycles } from "../../../core/analysis/index.js";
import { inverse } from "../../../core/group/index.js";
import {
  orientationOf,
  orientationPermutation,
  UPRIGHT,
  type CubeState,
  type Sticker,
} from "../../../core/puzzle/index.js";
import type { StickerArrow } from "../../cube3d/arrows.js";

/** Enough for every piece of a 3x3x3. More arrows would be unreadable. */
const MAX_ARROWS = 20;

export function fitsArrows({ cycles }: Cycles): boolean {
  return cycles.flatMap(({ stickers }) => stickers).length <= MAX_ARROWS;
}

/** An arrow from each sticker of a cycle to its destination, rotated to match the orientation of `shown`. */
export function arrowsOf(analysis: Cycles, shown?: CubeState): StickerArrow[] {
  if (!fitsArrows(analysis)) return [];
  const { cube, cycles } = analysis;
  const rotation = inverse(orientationPermutation(shown ? orientationOf(shown) : UPRIGHT, cube));
  const reorient = ({ index }: Sticker): Sticker => cube.stickers[rotation[index]!]!;
  return cycles.flatMap(({ kind, stickers, arrival, twist }) => {
    const isSwap = stickers.length === 2 || (stickers.length === 1 && twist === "flipped");
    return stickers.slice(0, isSwap ? 1 : undefined).map((from, step) => ({
      from: reorient(from),
      to: reorient(stickers[step + 1] ?? arrival),
      isSwap,
      isLight: kind === "edge" || kind === "wing",
    }));
  });
}
