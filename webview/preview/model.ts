// The state of the preview, and the pure functions that update it.

import { makeMove, type Move } from "../../core/notation/index.js";
import {
  caseSolvedBy,
  Cube,
  findPuzzleDefinition,
  inverseState,
  positionSolvedBy,
  puzzleNamed,
  solved,
  upright,
  type MoveByName,
} from "../../core/puzzle/index.js";
import { unpackMoves, type NamedTurn } from "../../protocol/moves.js";
import type { PreviewMode, PreviewAlg, PreviewSolve } from "../../protocol/preview.js";
import { load, createPlayer, seek, type Player, type PlayerCommand } from "../ui/player/player.js";
import { isCubeState, resetState, Timeline, turnState, type PuzzleState } from "../ui/player/timeline.js";

export type NissSide = NonNullable<PreviewSolve["side"]>;

export interface PreviewModel {
  readonly alg: PreviewAlg | undefined;
  readonly mode: PreviewMode;
  /** The alg as it is in the sheet. */
  readonly written: Timeline<PuzzleState>;
  /** What the alg does, or the case it solves. */
  readonly subject: PuzzleState;
  readonly player: Player<PuzzleState>;
  /** The move index at which moves tried on the keyboard branch off from the alg. */
  readonly branch: number | undefined;
  /** Whether the panel, rather than the editor's cursor, chose the current move. */
  readonly isLeading: boolean;
  /** Whether an FMC solve is shown from the other NISS side than the one that its moves are on. */
  readonly isSwitched: boolean;
}

export function emptyModel(mode: PreviewMode, speed: number): PreviewModel {
  const written = new Timeline<PuzzleState>(solved(Cube.ofSize(3)), []);
  const player = createPlayer(written, speed);
  return {
    alg: undefined,
    mode,
    written,
    subject: written.start,
    player,
    branch: undefined,
    isLeading: false,
    isSwitched: false,
  };
}

export function withAlg(model: PreviewModel, alg: PreviewAlg, index: number): PreviewModel {
  const { size, otherPuzzle = "" } = alg;
  const puzzle = findPuzzleDefinition(otherPuzzle) && puzzleNamed(otherPuzzle);
  const solvedState = puzzle ? { puzzle, stickers: puzzle.apply([]) } : solved(Cube.ofSize(size));
  const setup = alg.solve ? unpackMoves(alg.solve.setup).map(({ turn }) => turn) : undefined;
  const start = setup ? turnState(solvedState, setup) : solvedState;
  const written = model.written.changedTo(start, unpackMoves(alg.moves));
  const shown = alg.solve ? { written, subject: start } : timelineFor(model.mode, written);
  return withCursorAt({ ...model, ...shown, alg, isSwitched: false }, index);
}

/** The NISS side of an FMC solve that is shown. */
export function sideShown({ alg, isSwitched }: PreviewModel): NissSide | undefined {
  const side = alg?.solve?.side ?? undefined;
  return side && isSwitched ? (side === "normal" ? "inverse" : "normal") : side;
}

export function withSide(model: PreviewModel, side: NissSide): PreviewModel {
  return { ...model, isSwitched: side !== model.alg?.solve?.side };
}

/** The position at the current move, from the NISS side that is shown. */
export function stateShown({ player: { motion }, isSwitched }: PreviewModel): PuzzleState {
  return isSwitched && isCubeState(motion.state) ? inverseState(upright(motion.state)) : motion.state;
}

export function withCursorAt(model: PreviewModel, index: number): PreviewModel {
  const { player, written } = model;
  const moved = player.timeline === written ? seek(player, index) : load(player, written, index);
  return { ...model, player: moved, branch: undefined, isLeading: false };
}

/** Switches mode, and seeks to the start of the alg for a case or to its end for an effect. */
export function withMode(model: PreviewModel, mode: PreviewMode): PreviewModel {
  if (mode === model.mode || model.alg?.solve) return { ...model, mode };
  const { start, moves } = model.written;
  const shown = timelineFor(mode, model.written.changedTo(resetState(start), moves));
  const player = load(model.player, shown.written, mode === "case" ? 0 : moves.length);
  return { ...model, ...shown, mode, player, branch: undefined, isLeading: true };
}

export function applyPlayerCommand(model: PreviewModel, command: PlayerCommand): PreviewModel {
  return { ...model, player: command(model.player), isLeading: true };
}

/** Tries a keyboard move from the current position, replacing the moves after it. */
export function withTriedMove(model: PreviewModel, move: NamedTurn): PreviewModel {
  const { timeline, index } = model.player;
  const tried = timeline.changedTo(timeline.start, [...timeline.moves.slice(0, index), move]);
  return {
    ...model,
    player: load(model.player, tried, index + 1),
    branch: indexInAlg(model),
    isSwitched: false,
  };
}

export function withoutTriedMoves(model: PreviewModel, count = Infinity): PreviewModel {
  const { player, branch, written } = model;
  if (branch === undefined) return model;
  const { timeline } = player;
  const remainingCount = timeline.moves.length - count;
  if (remainingCount <= branch) return { ...model, player: load(player, written, branch), branch: undefined };
  return {
    ...model,
    player: load(
      player,
      timeline.changedTo(timeline.start, timeline.moves.slice(0, remainingCount)),
      remainingCount,
    ),
  };
}

/** How many of the sheet's own moves are done. */
export function indexInAlg({ player, branch = Infinity }: PreviewModel): number {
  return Math.min(player.index, branch);
}

/** Given the alg as it is played from a solved puzzle, returns it as `mode` shows it. */
function timelineFor(
  mode: PreviewMode,
  fromSolved: Timeline<PuzzleState>,
): Pick<PreviewModel, "written" | "subject"> {
  const { moves } = fromSolved;
  const effect = fromSolved.stateAfter(moves.length);
  if (mode === "alg") return { written: fromSolved, subject: effect };
  const named = (): Move[] => moves.map(({ turn }) => makeMove((turn as MoveByName).name, turn.amount));
  const subject = isCubeState(effect)
    ? caseSolvedBy(effect)
    : { ...effect, stickers: positionSolvedBy(effect.puzzle, named()).position };
  return { written: fromSolved.changedTo(subject, moves), subject };
}
