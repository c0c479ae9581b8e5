import { compose } from "../../core/group/index.js";
import type { Sweep } from "../../core/puzzle/index.js";
import { ease, sweepsOf, type Motion } from "../ui/player/motion.js";
import type { SolidState } from "../ui/player/timeline.js";

/** A puzzle that is not a cube, at one instant. */
export interface SolidPose extends SolidState {
  /** The sweep in progress. Its angle is the part done so far. */
  readonly twist?: Sweep | undefined;
}

/** The sweeps of a compound move share its time equally. */
export function solidPoseOf({ state, pending: [current], progress }: Motion<SolidState>): SolidPose {
  if (!current) return state;
  const { puzzle } = state;
  const sweeps = sweepsOf(state, current.turn);
  const position = progress * sweeps.length;
  const sweep = sweeps[Math.floor(position)];
  const stickers = sweeps
    .slice(0, Math.floor(position))
    .reduce((sofar, done) => compose(sofar, done.effect), current.from.stickers);
  return { puzzle, stickers, twist: sweep && { ...sweep, angle: sweep.angle * ease(position % 1) } };
}
