import { compose, identity, type Permutation } from "../../../group/index.js";
import type { Move } from "../../../notation/index.js";
import { quoted } from "../../../util/index.js";
import type { MoveByName } from "../../defined/moves.js";
import type { Geometry } from "../../looks.js";
import type { Bandaging, MoveKind, Picker, Puzzle, PuzzleDefinition, Renaming } from "../../puzzle.js";
import { SQUARE_ONE_SETS } from "./cases.js";
import { facetsOf, SLICE_SWEEP, sweepsOfTurn, tilesOf } from "./looks.js";
import { isSlice, moveEnd, spell, turnOf } from "./notation.js";
import { SquareOneSolver } from "./solver.js";
import {
  ALIGNMENTS,
  describeWedges,
  isClear,
  layersOf,
  shortest,
  SLICE,
  SLOTS,
  SOLVED,
  turnEffect,
  type Turn,
} from "./wedges.js";

export const SQUARE_ONE: PuzzleDefinition = {
  name: "square-1",
  title: "Square-1",
  aliases: ["squareone", "sq1", "squan"],
  hint: / (square (1|one)|sq 1) /,
  signature: /\d ?, ?[-−]?\d\)? ?\/ ?\(?[-−]?\d ?, ?[-−]?\d/,
  kinds: SQUARE_ONE_SETS,
  hasShape: false,
  scramblingHold: "red in front and the short piece of the middle on the left",
  create: () => new SquareOne(),
};

/** What each symmetry does to a turn. One that reverses the layers needs them aligned the other way. */
const SYMMETRIES: Readonly<
  Record<string, { readonly imageOf: (turn: Turn) => Turn; readonly setup?: Turn }>
> = {
  mirror: { imageOf: ([top, bottom]) => [-top, -bottom], setup: [1, -1] },
  "mirror-e": { imageOf: ([top, bottom]) => [-bottom, -top] },
  x2: { imageOf: ([top, bottom]) => [bottom, top], setup: [1, -1] },
};

class SquareOne implements Puzzle {
  readonly name = SQUARE_ONE.name;
  readonly title = SQUARE_ONE.title;
  readonly homeFaces = SOLVED;
  readonly caseSets = SQUARE_ONE_SETS;
  readonly diagram = { tilesOf, describe: describeWedges };
  readonly solver = new SquareOneSolver();
  readonly scramble = (pick: Picker): Move[] => this.solver.scramble(pick);
  readonly wholeMoveEnd = moveEnd;

  readonly geometry: Geometry = {
    takesHold: false,
    facetsOf,
    sweepsOf: ({ name }) => (isSlice(name) ? [SLICE_SWEEP] : sweepsOfTurn(turnOf(name)!)),
  };

  readonly bandaging: Bandaging = {
    alignments: ALIGNMENTS.map(turnEffect),
    whyBlocked(state, { name }) {
      const blocked = isSlice(name) ? layersOf(state).findIndex((layer) => !isClear(layer)) : -1;
      return blocked < 0
        ? undefined
        : `a corner of the ${blocked === 0 ? "top" : "bottom"} layer lies across the slice`;
    },
  };

  nameEnd(_text: string, offset: number): number {
    return offset;
  }

  nameError(name: string): string | undefined {
    if (isSlice(name) || turnOf(name)) return undefined;
    return `${quoted(name)} is not a move of the Square-1, whose moves are like (1,0) and /.`;
  }

  areParallel(): boolean {
    return false;
  }

  claimsDigits(): boolean {
    return false;
  }

  readonly reverse = (move: Move): Move => withTurn(move, ([top, bottom]) => [-top, -bottom]);

  /** Solvers count slices, so turns are left out of the metrics as a cube's rotations are. */
  kindOf(name: string): MoveKind {
    return isSlice(name) ? "face" : "rotation";
  }

  shortestAmount({ name }: MoveByName): number {
    return turnOf(name)?.every((slots) => slots % SLOTS === 0) ? 0 : 1;
  }

  turnKey({ name }: MoveByName): string {
    return turnOf(name)?.map(shortest).join() ?? "/";
  }

  merge(first: Move, second: Move): Move[] | undefined {
    const added = turnOf(second.name);
    if (isSlice(first.name) !== isSlice(second.name)) return undefined;
    if (!added) return [];
    const merged = withTurn(first, ([top, bottom]) => [top + added[0], bottom + added[1]]);
    return this.shortestAmount(merged) === 0 ? [] : [merged];
  }

  otherAmounts(move: Move): Move[] {
    if (isSlice(move.name)) return [];
    return identity(SLOTS - 1).flatMap((more) => [
      withTurn(move, ([top, bottom]) => [top + more + 1, bottom]),
      withTurn(move, ([top, bottom]) => [top, bottom + more + 1]),
    ]);
  }

  apply(moves: readonly MoveByName[]): Permutation {
    return moves.reduce(
      (state, { name }) => compose(state, isSlice(name) ? SLICE : turnEffect(turnOf(name)!)),
      SOLVED,
    );
  }

  renamingFor(symmetry: string): Renaming | undefined {
    const { imageOf, setup } = SYMMETRIES[symmetry] ?? {};
    return imageOf && { imageOf: (move) => [withTurn(move, imageOf)], ...(setup && { setup: spell(setup) }) };
  }
}

/** Changes a turn, and leaves a slice as it is. */
function withTurn(move: Move, change: (turn: Turn) => Turn): Move {
  const turn = turnOf(move.name);
  return turn ? spell(change(turn), move) : move;
}
