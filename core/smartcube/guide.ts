import { moveText, invertCubeMove, type Move } from "../notation/index.js";
import { moveFor, type CubePuzzle, type Turn } from "../puzzle/index.js";
import { mergeSameLayers } from "../transform/index.js";

/** The user's progress through moves that they are asked to make, such as a scramble. */
export interface Guide {
  readonly moves: readonly Move[];
  /** How many of `moves` have been made, at the furthest point reached. */
  readonly done: number;
  /** The moves from here to the end. After wrong turns, they start with the corrections. */
  readonly left: readonly Move[];
}

/** A guide as text. The first `detour` moves of `left` undo wrong turns. */
export interface GuideView {
  readonly done: readonly string[];
  readonly left: readonly string[];
  readonly detour: number;
}

export function createGuide(moves: readonly Move[]): Guide {
  return { moves, done: 0, left: moves };
}

/** Advances the guide by a turn. A half turn may go either way, and opposite faces may come in either order. */
export function advanceGuide({ moves, done, left }: Guide, turn: Turn, puzzle: CubePuzzle): Guide {
  const rest = mergeSameLayers([invertCubeMove(moveFor(turn, puzzle, "lowercase")), ...left], puzzle);
  return { moves, done: Math.max(done, moves.length - rest.length), left: rest };
}

/** How many of the remaining moves only undo wrong turns. */
export function detourOf({ moves, done, left }: Guide): number {
  return left.length - (moves.length - done);
}

export function guideView(guide: Guide): GuideView {
  const texts = (moves: readonly Move[]): string[] => moves.map((move) => moveText(move));
  return { done: texts(guide.moves.slice(0, guide.done)), left: texts(guide.left), detour: detourOf(guide) };
}
