import { compose } from "../group/permutation.js";
import type { Move } from "../notation/tree.js";
import type { Turn } from "../puzzle/cube.js";
import { permutationOf, rotatedBy, type Orientation } from "../puzzle/orientation.js";
import { STANDARD_CUBE } from "../puzzle/puzzle.js";
import type { CubeState } from "../puzzle/state.js";
import { moveFor } from "../puzzle/turnNames.js";
import { renamed } from "../transform/rename.js";
import { sideOf } from "../transform/rotations.js";

/** A turn that is named by fixed centres, as someone sees it who holds the cube this way. */
export function turnAsSeen(turn: Turn, held: Orientation): Turn {
  return STANDARD_CUBE.turnOf(renamed(moveFor(turn, STANDARD_CUBE), (face) => sideOf(face, held)));
}

/** An upright cube, rotated as a whole into the way that it is held. */
export function stateAsSeen({ cube, stickers }: CubeState, held: Orientation): CubeState {
  return { cube, stickers: compose(stickers, permutationOf(held, cube)) };
}

/** What a smart cube reports of moves that are made while it is held this way, each at the time of its move. */
export function faceTurnsOf(moves: readonly Move[], held: Orientation): Move[] {
  let now = held;
  return moves.flatMap((move) => {
    const turn = STANDARD_CUBE.turnOf(move);
    const turns = (layer: number): number => Number(turn.first <= layer && layer <= turn.last);
    const faces = [0, 2]
      .filter((layer) => turns(layer) !== turns(1))
      .map((layer) => {
        const amount = turn.amount * (turns(layer) - turns(1));
        const seen = moveFor({ axis: turn.axis, first: layer, last: layer, amount }, STANDARD_CUBE);
        return { ...renamed(seen, (side) => now.faceAt[side]), time: move.time };
      });
    if (turns(1)) now = rotatedBy(now, turn);
    return faces;
  });
}
