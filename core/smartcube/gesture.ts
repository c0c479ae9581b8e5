import type { TimedTurn } from "./stream.js";

/** Four quarter turns of D leave the cube as it was, and no alg has them. */
export const GESTURE_TURNS = 4;
const LONGEST_GAP_MS = 700;

/** Whether the last turns are four quick ones of D, all the same way. */
export function endsInGesture(turns: readonly TimedTurn[]): boolean {
  const last = turns.slice(-GESTURE_TURNS);
  return (
    last.length === GESTURE_TURNS &&
    last.every(({ turn: { axis, first, amount }, time }, index) => {
      const before = last[index - 1] ?? last[index]!;
      const isDown = axis === 1 && first === 2 && Math.abs(amount) === 1;
      return isDown && amount === before.turn.amount && time - before.time <= LONGEST_GAP_MS;
    })
  );
}
