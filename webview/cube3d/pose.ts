import type { Turn } from "../../core/puzzle/cube.js";
import type { CubeState } from "../../core/puzzle/state.js";
import type { Quaternion } from "../../core/smartcube/quaternion.js";

/** A cube at one instant. */
export interface Pose {
  readonly state: CubeState;
  /** Layers on their way out of `state`. The amount is how far they have come, so it need not be whole. */
  readonly twist?: Turn | undefined;
  /** Of the whole cube. */
  readonly tilt?: Quaternion | undefined;
}
