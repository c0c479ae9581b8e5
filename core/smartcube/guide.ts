import { reversed, type Move } from "../notation/tree.js";
import type { Turn } from "../puzzle/cube.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { moveFor } from "../puzzle/turnNames.js";
import { simplified } from "../transform/simplify.js";

/** Where someone has got to in moves that they are to make. */
export interface Guide {
  readonly moves: readonly Move[];
  /** How many of `moves` they have been past. */
  readonly done: number;
  /** What leads from here to the end. After wrong turns it starts with the way back. */
  readonly left: readonly Move[];
}

export function guideThrough(moves: readonly Move[]): Guide {
  return { moves, done: 0, left: moves };
}

/** A half turn may go either way, and opposite faces in either order. */
export function guideAfter({ moves, done, left }: Guide, turn: Turn, puzzle: Puzzle): Guide {
  const rest = simplified([reversed(moveFor(turn, puzzle, "lowercase")), ...left], puzzle);
  return { moves, done: Math.max(done, moves.length - rest.length), left: rest };
}

/** How many of the moves that are left only take back wrong turns. */
export function detourOf({ moves, done, left }: Guide): number {
  return left.length - (moves.length - done);
}
