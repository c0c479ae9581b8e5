// Converts between a smart cube's frame, which is fixed to its centres, and the frame of the person holding it.
import { compose } from "../group/index.js";
import type { Move } from "../notation/index.js";
import {
  moveFor,
  orientationPermutation,
  rotateOrientation,
  STANDARD_CUBE,
  type CubeState,
  type Orientation,
  type Turn,
} from "../puzzle/index.js";
import { renameMove, sideOf } from "../transform/index.js";

/** Renames a turn from the cube's frame to the holder's. */
export function turnAsSeen(turn: Turn, held: Orientation): Turn {
  return STANDARD_CUBE.turnOf(renameMove(moveFor(turn, STANDARD_CUBE), (face) => sideOf(face, held)));
}

/** An upright cube, rotated as a whole into the way that it is held. */
export function stateAsSeen({ cube, stickers }: CubeState, held: Orientation): CubeState {
  return { cube, stickers: compose(stickers, orientationPermutation(held, cube)) };
}

/** The face turns that a smart cube would report for these moves, each with its move's time. */
export function faceTurnsOf(moves: readonly Move[], held: Orientation): Move[] {
  let orientation = held;
  return moves.flatMap((move) => {
    const turn = STANDARD_CUBE.turnOf(move);
    const turnsLayer = (layer: number): number => Number(turn.first <= layer && layer <= turn.last);
    const faces = [0, 2]
      .filter((layer) => turnsLayer(layer) !== turnsLayer(1))
      .map((layer) => {
        const amount = turn.amount * (turnsLayer(layer) - turnsLayer(1));
        const seen = moveFor({ axis: turn.axis, first: layer, last: layer, amount }, STANDARD_CUBE);
        return { ...renameMove(seen, (side) => orientation.faceAt[side]), time: move.time };
      });
    if (turnsLayer(1)) orientation = rotateOrientation(orientation, turn);
    return faces;
  });
}
