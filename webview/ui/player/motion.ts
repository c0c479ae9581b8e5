import type { CubeState, MoveByName, Sweep, Turn } from "../../../core/puzzle/index.js";
import type { Quaternion } from "../../../core/smartcube/index.js";
import type { AnyTurn } from "../../../protocol/moves.js";
import { isCubeState, turnState, type PuzzleState, type SolidState } from "./timeline.js";

/** An animation queue: `state` is the final position, and `pending` has the turns still to be shown. */
export interface Motion<State extends PuzzleState = CubeState> {
  readonly state: State;
  readonly pending: readonly PendingTurn<State>[];
  /** How much of the first pending turn is done, from 0 to 1. */
  readonly progress: number;
}

interface PendingTurn<State> {
  readonly from: State;
  readonly turn: AnyTurn;
  readonly seconds: number;
}

/** A turn time that keeps up with typing and with a smart cube. */
export const FAST_TURN_SECONDS = 0.18;

export function atRest<State extends PuzzleState>(state: State): Motion<State> {
  return { state, pending: [], progress: 0 };
}

/** Queues a turn. `seconds` is the time for a quarter turn; longer turns take somewhat longer. */
export function queueTurn<State extends PuzzleState>(
  { state, pending, progress }: Motion<State>,
  turn: AnyTurn,
  seconds: number,
): Motion<State> {
  const sweeps = isCubeState(state) ? 1 : sweepsOf(state, turn).length;
  const stretch = Math.max(sweeps, Math.abs(turn.amount) > 1 ? 1.5 : 1);
  return {
    state: turnState(state, [turn]),
    pending: [...pending, { from: state, turn, seconds: seconds * stretch }],
    progress,
  };
}

/** Advances the animation, faster when more turns are waiting. `spare` is the time left over after the last turn. */
export function advanceMotion<State extends PuzzleState>(
  motion: Motion<State>,
  seconds: number,
): { motion: Motion<State>; spare: number } {
  let { pending, progress } = motion;
  let spare = seconds;
  for (; pending.length > 0; pending = pending.slice(1), progress = 0) {
    const duration = pending[0]!.seconds / pending.length;
    const needed = (1 - progress) * duration;
    if (spare < needed)
      return { motion: { ...motion, pending, progress: progress + spare / duration }, spare: 0 };
    spare -= needed;
  }
  return { motion: atRest(motion.state), spare };
}

/** A cube at one instant. */
export interface Pose {
  readonly state: CubeState;
  /** The turn in progress from `state`. Its amount is the part done so far, so it may be fractional. */
  readonly twist?: Turn | undefined;
  /** The rotation of the whole cube. */
  readonly tilt?: Quaternion | undefined;
}

export function poseOf({ state, pending: [current], progress }: Motion): Pose {
  if (!current) return { state };
  // R99 would be a blur, so whole revolutions after the first are left out.
  const quarters = current.turn.amount % 4 || Math.sign(current.turn.amount) * 4;
  return { state: current.from, twist: { ...(current.turn as Turn), amount: quarters * ease(progress) } };
}

/** A move of more steps than this would be a blur, so it goes the shorter way round. */
const MAX_STEPS_SHOWN = 5;

export function sweepsOf({ puzzle }: SolidState, turn: AnyTurn): Sweep[] {
  const move = turn as MoveByName;
  const amount = Math.abs(move.amount) > MAX_STEPS_SHOWN ? puzzle.shortestAmount(move) : move.amount;
  return puzzle.geometry?.sweepsOf({ ...move, amount }) ?? [];
}

export function ease(progress: number): number {
  return progress * progress * (3 - 2 * progress);
}
