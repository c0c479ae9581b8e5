import { stickersFor, type StepOnAxis } from "../../core/fmc/index.js";
import type { Paint } from "../../core/picture/index.js";
import { colourOn, visibleByHome, type CubeState, type Hold, type Mask } from "../../core/puzzle/index.js";

/** The paint of each sticker, by home place. The `moved` mask is computed from `effect`. An FMC step may serve as the mask. */
export function paintsByHome(effect: CubeState, hold: Hold, mask: Mask | StepOnAxis): Paint[] {
  const visible =
    typeof mask === "object" && "step" in mask ? stickersFor(mask) : visibleByHome(mask, effect);
  return effect.cube.stickers.map(({ index, face }) => (visible[index] ? colourOn(face, hold) : "masked"));
}
