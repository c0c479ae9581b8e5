// Reads the fields that hold moves: sequences, lists of generators and adjustments.

import { compose, identity, isIdentity } from "../../group/index.js";
import { isDefinedCube, type MovePower, type MoveByName, type PuzzleMoves } from "../../puzzle/index.js";
import { counted } from "../../util/index.js";
import type { NamedEffect } from "../algset.js";
import type { Field, FieldToken } from "./field.js";

/** Far more than any setup needs, and few enough to apply on every keystroke. */
const MAX_MOVES = 5000;

export interface MoveGenerator extends MoveByName {
  readonly token: FieldToken;
  /** Every distinct power of the move: `R` gives R, R2 and R'. */
  readonly powers: readonly MovePower[];
}

/** Parses a token as a sequence of moves, and reports its problems on the field. */
export function readMoves(
  field: Field,
  { text, start }: FieldToken,
  notation: PuzzleMoves,
): readonly MoveByName[] {
  const { moves, problems } = notation.read(text);
  for (const problem of problems) {
    field.report(problem.message, {
      text: text.slice(problem.start, problem.end),
      start: start + problem.start,
    });
  }
  if (moves.length <= MAX_MOVES) return moves;
  field.report(`A sequence may have at most ${counted(MAX_MOVES, "move")}.`, { text, start });
  return [];
}

/** Reads a list such as `R2 U` or `<R, U>`, leaving out repeats. */
export function readGenerators(field: Field, notation: PuzzleMoves): MoveGenerator[] {
  const generators = new Map<string, MoveGenerator>();
  for (const token of field.items()) {
    for (const { name, amount } of readMoves(field, token, notation)) {
      const text = notation.textOf({ name, amount });
      if (text === "" || generators.has(text)) continue;
      generators.set(text, { name, amount, token, powers: notation.powersOf({ name, amount }) });
    }
  }
  return [...generators.values()];
}

const MAX_TRIGGER_MOVES = 30;

/** Reads a list of sequences. Each comes with its double and its inverse, as `R U R'` gives `R U2 R'` and `R U' R'`. */
export function readTriggers(field: Field, notation: PuzzleMoves): NamedEffect[] {
  // The comma of a commutator is within brackets, and separates nothing.
  return field.tokens(/(?=[^\s,])(?:[^,\n[]|\[[^\]\n]*\]?)+/g).flatMap((token) => {
    const moves = readMoves(field, token, notation);
    if (!isDefinedCube(notation.puzzle)) field.report("Only a cube can have triggers.", token);
    else if (moves.length > MAX_TRIGGER_MOVES)
      field.report(`A trigger may have at most ${MAX_TRIGGER_MOVES} moves.`, token);
    else if (moves.length > 0 && isIdentity(notation.stateAfter(moves)))
      field.report("This trigger changes nothing.", token);
    if (!field.isValid) return [];
    const inverse = moves.map(({ name, amount }) => ({ name, amount: -amount })).reverse();
    return [moves, [...moves, ...moves], inverse]
      .map((each) => ({
        text: each
          .map((move) => notation.textOf(move))
          .filter(Boolean)
          .join(" "),
        effect: notation.stateAfter(each),
      }))
      .filter(({ effect }) => !isIdentity(effect));
  });
}

const MAX_COMBINATIONS = 256;

export interface Adjustments {
  readonly generators: readonly MoveGenerator[];
  /** Ordered by the number of turns, then by their size. Index 0 is the identity. */
  readonly combinations: readonly NamedEffect[];
}

export function readAdjustments(field: Field, notation: PuzzleMoves): Adjustments {
  const generators = readGenerators(field, notation);
  const noAdjustment = { text: "", effect: identity(notation.puzzle.placeCount), count: 0, steps: 0 };
  let combinations = [noAdjustment];
  for (const [index, generator] of generators.entries()) {
    const nonCommuting = generators.slice(0, index).find((other) => !commute(other, generator, notation));
    if (nonCommuting) {
      const [first, second] = [notation.textOf(nonCommuting), notation.textOf(generator)];
      field.report(
        `${first} and ${second} do not commute, so they cannot both be adjustments.`,
        generator.token,
      );
      break;
    }
    const longer = generator.powers.flatMap((power) =>
      combinations.map(({ text, effect, count, steps }) => ({
        text: `${text} ${power.text}`.trim(),
        effect: compose(effect, power.effect),
        count: count + 1,
        steps: steps + Math.abs(power.amount),
      })),
    );
    combinations = distinctEffects(
      [...combinations, ...longer].sort((a, b) => a.count - b.count || a.steps - b.steps),
    );
    if (combinations.length > MAX_COMBINATIONS) {
      field.report(`Adjustments may combine in at most ${MAX_COMBINATIONS} ways.`, generator.token);
      break;
    }
  }
  if (!field.isValid) return { generators: [], combinations: [noAdjustment] };
  return { generators, combinations: combinations.map(({ text, effect }) => ({ text, effect })) };
}

/** Drops entries whose effect repeats an earlier one. */
export function distinctEffects<Each extends NamedEffect>(all: readonly Each[]): Each[] {
  const seen = new Set<string>();
  return all.filter(({ effect }) => seen.size < seen.add(effect.join()).size);
}

function commute(first: MoveGenerator, second: MoveGenerator, notation: PuzzleMoves): boolean {
  return notation.stateAfter([first, second]).join() === notation.stateAfter([second, first]).join();
}
