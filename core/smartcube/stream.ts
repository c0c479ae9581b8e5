// The stream of timed turns and events from a cube, and its conversion to moves.
import { findAll, makeSequence, movesText, NO_REFERENCES, type Move } from "../notation/index.js";
import {
  moveFor,
  STANDARD_CUBE,
  type CubePuzzle,
  type CubeState,
  type Turn,
  type WideSpelling,
} from "../puzzle/index.js";
import { isRotation, reslice } from "../transform/index.js";
import type { Quaternion } from "./quaternion.js";

/** One turn of any cube: on a keyboard, on a smart cube, by a bot. */
export interface TimedTurn {
  readonly turn: Turn;
  /** Milliseconds on the host's clock. Only differences mean anything. */
  readonly time: number;
  /** The time on the cube's own clock, which is steadier but runs a little fast or slow. */
  readonly cubeTime?: number | undefined;
}

/** An event from a smart cube, in the frame with white on top and green in front, however it is held. */
export type CubeEvent =
  | ({ readonly type: "turn" } & TimedTurn)
  /** A position that the turns so far do not lead to. `lost` means that some turns could not be recovered. */
  | { readonly type: "state"; readonly state: CubeState; readonly cause: StateCause }
  | { readonly type: "battery"; readonly percent: number }
  | { readonly type: "gyro"; readonly attitude: Quaternion };

export const STATE_CAUSES = ["connected", "marked", "lost"] as const;
export type StateCause = (typeof STATE_CAUSES)[number];

/** `1.23 s`, cut to hundredths as a timer does. */
export function secondsText(ms: number): string {
  return `${(Math.floor(ms / 10) / 100).toFixed(2)} s`;
}

/** Twice the largest known drift of a cube's clock. Jitter in a short alg could suggest far more. */
const MAX_DRIFT = 0.02;

/** Milliseconds from the first turn: the cube's steady clock, stretched to fit the host's by linear regression. */
export function fittedTimes(turns: readonly TimedTurn[]): number[] {
  const withCubeTime = turns.filter(({ cubeTime }) => cubeTime !== undefined);
  const mean = (of: (turn: TimedTurn) => number): number =>
    withCubeTime.reduce((sum, turn) => sum + of(turn), 0) / withCubeTime.length;
  const [hostMean, cubeMean] = [mean(({ time }) => time), mean(({ cubeTime }) => cubeTime!)];
  const variance = mean(({ cubeTime }) => (cubeTime! - cubeMean) ** 2);
  const covariance = mean(({ time, cubeTime }) => (cubeTime! - cubeMean) * (time - hostMean));
  const rate = variance > 0 ? Math.min(Math.max(covariance / variance, 1 - MAX_DRIFT), 1 + MAX_DRIFT) : 1;

  let latest = -Infinity;
  const times = turns.map(({ time, cubeTime }) => {
    const fitted = cubeTime === undefined ? time : hostMean + rate * (cubeTime - cubeMean);
    return (latest = Math.max(latest, fitted));
  });
  return times.map((time) => Math.round(time - times[0]!));
}

/** Converts turns to moves, timed from the first. */
export function timedMoves(
  turns: readonly TimedTurn[],
  puzzle: CubePuzzle = STANDARD_CUBE,
  wide: WideSpelling = "w",
): Move[] {
  const times = fittedTimes(turns);

  return turns.map(({ turn }, index) => ({
    ...moveFor(turn, puzzle, wide),
    time: { ms: times[index]!, unit: "" },
  }));
}

export function untimedText(moves: readonly Move[]): string {
  return movesText(moves.map((move) => ({ ...move, time: undefined })));
}

/** Merges opposite faces that turned together into slice moves. Later moves are still named by fixed centres. */
export function withSlices(faceTurns: readonly Move[]): Move[] {
  const tree = reslice({ tree: makeSequence(faceTurns), puzzle: STANDARD_CUBE, resolve: NO_REFERENCES });
  return findAll(tree, "move").filter((move) => !isRotation(move, STANDARD_CUBE));
}

/** The start/stop gesture is four quarter turns of D, which change nothing and appear in no alg. */
export const GESTURE_TURNS = 4;
const MAX_GESTURE_GAP_MS = 700;

/** Whether the last turns are four quick ones of D, all the same way. */
export function endsInGesture(turns: readonly TimedTurn[]): boolean {
  const last = turns.slice(-GESTURE_TURNS);
  return (
    last.length === GESTURE_TURNS &&
    last.every(({ turn: { axis, first, amount }, time }, index) => {
      const before = last[index - 1] ?? last[index]!;
      const isDown = axis === 1 && first === 2 && Math.abs(amount) === 1;
      return isDown && amount === before.turn.amount && time - before.time <= MAX_GESTURE_GAP_MS;
    })
  );
}
