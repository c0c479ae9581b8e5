import { makeMove, type Move } from "../notation/index.js";
import {
  faceAt,
  isFace,
  reducedAmount,
  rotateOrientation,
  signOf,
  UPRIGHT,
  type CubePuzzle,
} from "../puzzle/index.js";

/** Rewrites 3x3x3 moves as face turns only, with no rotations, slices or wide moves. Other cubes are unchanged. */
export function faceTurns(moves: readonly Move[], puzzle: CubePuzzle): readonly Move[] {
  const isPlain = ({ name, amount }: Move): boolean => isFace(name) && amount === reducedAmount(amount);
  if (puzzle.cube.size !== 3 || moves.every(isPlain)) return moves;
  let held = UPRIGHT;
  return moves.flatMap((move) => {
    const { axis, first, last, amount } = puzzle.turnOf(move);
    const turnOfLayer = (layer: number): number => (first <= layer && layer <= last ? amount : 0);
    const turns = [0, 2].flatMap((layer) => {
      const side = faceAt(axis, 1 - layer);
      const quarters = reducedAmount((turnOfLayer(layer) - turnOfLayer(1)) * signOf(side));
      return quarters === 0 ? [] : makeMove(held.faceAt[side], quarters, move);
    });
    if (turnOfLayer(1) !== 0) held = rotateOrientation(held, { axis, amount });
    return turns;
  });
}
