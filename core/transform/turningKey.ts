import {
  axisOf,
  faceAt,
  rotateOrientation,
  signOf,
  UPRIGHT,
  type Cube,
  type Turn,
} from "../puzzle/index.js";

/**
 * A key that is equal for all spellings of the same turning: `M2` and `R2 r2`, `U D` and `D U`, `r U r'` and `L F L'`.
 * It lists how the layers turn against the middle one, so it ignores how the cube is held.
 */
export function turningKey(turns: readonly Turn[], { size }: Cube): string {
  const middle = size >> 1;
  const runs: { axis: number; quarters: number[] }[] = [];
  let held = UPRIGHT;
  for (const turn of turns) {
    const face = held.faceAt[faceAt(turn.axis, 1)];
    const [axis, sign] = [axisOf(face), signOf(face)];
    const amountOf = (layer: number): number => {
      const heldLayer = sign > 0 ? layer : size - 1 - layer;
      return turn.first <= heldLayer && heldLayer <= turn.last ? sign * turn.amount : 0;
    };
    if (runs.at(-1)?.axis !== axis) runs.push({ axis, quarters: new Array<number>(size).fill(0) });
    const { quarters } = runs.at(-1)!;
    for (let layer = 0; layer < size; layer++)
      quarters[layer] = (quarters[layer]! + amountOf(layer) - amountOf(middle)) & 3;
    if (!quarters.some(Boolean)) runs.pop();
    if (amountOf(middle) !== 0) held = rotateOrientation(held, turn);
  }
  return runs.map(({ axis, quarters }) => "xyz"[axis]! + quarters.join("")).join("");
}
