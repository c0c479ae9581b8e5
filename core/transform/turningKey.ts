import { axisOf, faceAt, rotateOrientation, signOf, UPRIGHT, type Cube, type Turn } from "../puzzle/index.js";

/** Neighbouring turns about one axis. */
export interface TurnRun {
  /** The axis, and how far each layer turns against the middle one. */
  readonly key: string;
  /** The index of its last turn. */
  readonly last: number;
}

/**
 * A key that is equal for all spellings of the same turning: `M2` and `R2 r2`, `U D` and `D U`, `r U r'` and `L F L'`.
 * It lists how the layers turn against the middle one, so it ignores how the cube is held.
 */
export function turningKey(turns: readonly Turn[], cube: Cube): string {
  return runsOfTurns(turns, cube)
    .map(({ key }) => key)
    .join("");
}

/** Runs that turn nothing are left out, so a rotation joins the run after it. */
export function runsOfTurns(turns: readonly Turn[], { size }: Cube): TurnRun[] {
  const middle = size >> 1;
  const runs: { axis: number; quarters: number[]; last: number }[] = [];
  let held = UPRIGHT;
  for (const [index, turn] of turns.entries()) {
    const face = held.faceAt[faceAt(turn.axis, 1)];
    const [axis, sign] = [axisOf(face), signOf(face)];
    const amountOf = (layer: number): number => {
      const heldLayer = sign > 0 ? layer : size - 1 - layer;
      return turn.first <= heldLayer && heldLayer <= turn.last ? sign * turn.amount : 0;
    };
    if (runs.at(-1)?.axis !== axis)
      runs.push({ axis, quarters: new Array<number>(size).fill(0), last: index });
    runs.at(-1)!.last = index;
    const { quarters } = runs.at(-1)!;
    for (let layer = 0; layer < size; layer++)
      quarters[layer] = (quarters[layer]! + amountOf(layer) - amountOf(middle)) & 3;
    if (!quarters.some(Boolean)) runs.pop();
    if (amountOf(middle) !== 0) held = rotateOrientation(held, turn);
  }
  return runs.map(({ axis, quarters, last }) => ({ key: "xyz"[axis]! + quarters.join(""), last }));
}
