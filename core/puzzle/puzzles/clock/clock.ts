import { compose, identity, isIdentity, power, type Permutation } from "../../../group/index.js";
import { makeMove, matchAt, type Move } from "../../../notation/index.js";
import { getOrCompute, quoted } from "../../../util/index.js";
import type { MoveByName } from "../../defined/moves.js";
import { moveNameEnd } from "../../moveName.js";
import type { MoveKind, Picker, Puzzle, PuzzleDefinition } from "../../puzzle.js";
import { describeDials, drawDials, FLIP, HOURS, LOOKS, SPIN, STICKER_COUNT, turnDials } from "./dials.js";

/** By the pins that are up: the dials of the front that turn, numbered row by row. */
const DIALS: Readonly<Record<string, readonly number[]>> = {
  UR: [1, 2, 4, 5],
  DR: [4, 5, 7, 8],
  DL: [3, 4, 6, 7],
  UL: [0, 1, 3, 4],
  U: [0, 1, 2, 3, 4, 5],
  R: [1, 2, 4, 5, 7, 8],
  D: [3, 4, 5, 6, 7, 8],
  L: [0, 1, 3, 4, 6, 7],
  ALL: identity(9),
};

const ROTATIONS: Readonly<Record<string, Permutation>> = {
  y2: FLIP,
  x2: compose(FLIP, power(SPIN, 2)),
  z: SPIN,
  z2: power(SPIN, 2),
  "z'": power(SPIN, 3),
};

/** A turn, a pin that older scrambles leave up, or a rotation. */
const MOVE = /(ALL|[UD][RL]|[URDL])(\d\d?)([-+−])|(?:[UD][RL]|[xy]2|z[2']?)(?![\w'])/y;

export const CLOCK: PuzzleDefinition = {
  name: "clock",
  title: "Clock",
  aliases: ["rubik'sclock", "rubiksclock"],
  signature: /\b(?:ALL|[UD][RL])\d[-+] +(?:[A-Z]{1,3}\d[-+]|y2)/,
  hasShape: false,
  scramblingHold: "noon at the top",
  create: () => new Clock(),
};

class Clock implements Puzzle {
  readonly name = CLOCK.name;
  readonly title = CLOCK.title;
  readonly homeFaces = LOOKS;
  readonly caseSets = [];
  readonly symmetries = [0, 1].flatMap((flips) =>
    identity(4).map((spins) => compose(power(FLIP, flips), power(SPIN, spins))),
  );
  readonly diagram = { tilesOf: drawDials, describe: describeDials };
  private readonly effects = new Map<string, Permutation>();

  wholeMoveEnd(text: string, offset: number): number {
    return offset + (matchAt(MOVE, text, offset)?.[0].length ?? 0);
  }

  /** A cube's moves are scanned too, so that `U3` is an error and not a word. */
  readonly nameEnd = moveNameEnd;

  nameError(name: string): string | undefined {
    if (this.wholeMoveEnd(name, 0) === name.length) return undefined;
    return `${quoted(name)} is not a move of the Clock, whose moves are like UR3+, D1-, ALL6+ and y2.`;
  }

  areParallel(first: string, second: string): boolean {
    return turnOf(first) !== undefined && turnOf(second) !== undefined;
  }

  claimsDigits(): boolean {
    return false;
  }

  readonly reverse = (move: Move): Move => {
    const turn = turnOf(move.name);
    if (turn) return { ...move, name: nameOf(turn.pins, -turn.hours) };
    return { ...move, name: { z: "z'", "z'": "z" }[move.name] ?? move.name };
  };

  kindOf(name: string): MoveKind {
    return turnOf(name) ? "face" : "rotation";
  }

  shortestAmount({ name, amount }: MoveByName): number {
    return turnOf(name) && isIdentity(this.effectOf(name)) ? 0 : amount;
  }

  turnKey({ name }: MoveByName): string {
    const turn = turnOf(name);
    return turn ? nameOf(turn.pins, turn.hours) : name;
  }

  merge(first: Move, second: Move): Move[] | undefined {
    const [a, b] = [turnOf(first.name), turnOf(second.name)];
    if (!a || !b) return first.name in ROTATIONS && this.reverse(first).name === second.name ? [] : undefined;
    if (a.pins !== b.pins) return undefined;
    return (a.hours + b.hours) % HOURS === 0 ? [] : [{ ...first, name: nameOf(a.pins, a.hours + b.hours) }];
  }

  otherAmounts(move: Move): Move[] {
    const turn = turnOf(move.name);
    return turn
      ? identity(HOURS - 1).map((more) => ({ ...move, name: nameOf(turn.pins, turn.hours + more + 1) }))
      : [];
  }

  apply(moves: readonly MoveByName[]): Permutation {
    return moves.reduce<Permutation>(
      (state, { name }) => compose(state, this.effectOf(name)),
      identity(STICKER_COUNT),
    );
  }

  /** These fourteen turns reach each state in exactly one way, so random amounts give a random state. */
  readonly scramble = (pick: Picker): Move[] =>
    [...Object.keys(DIALS), "y2", "U", "R", "D", "L", "ALL"].map((name) =>
      makeMove(name in DIALS ? nameOf(name, pick(HOURS)) : name, 1),
    );

  private effectOf(name: string): Permutation {
    return getOrCompute(this.effects, name, () => {
      const turn = turnOf(name);
      return turn ? turnDials(DIALS[turn.pins]!, turn.hours) : (ROTATIONS[name] ?? identity(STICKER_COUNT));
    });
  }
}

function turnOf(name: string): { pins: string; hours: number } | undefined {
  const [, pins, hours, sign] = matchAt(MOVE, name, 0) ?? [];
  return pins === undefined ? undefined : { pins, hours: Number(hours) * (sign === "+" ? 1 : -1) };
}

/** From `5-` to `6+`, as the WCA writes them. */
function nameOf(pins: string, hours: number): string {
  const forwards = ((hours % HOURS) + HOURS) % HOURS;
  return forwards > HOURS / 2 ? `${pins}${HOURS - forwards}-` : `${pins}${forwards}+`;
}
