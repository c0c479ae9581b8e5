// Reads the fields whose lines are `names: number`: move weights and effort costs.

import { DEFAULT_COSTS, MAX_COST, type CostChanges } from "../../analysis/index.js";
import type { PuzzleMoves } from "../../puzzle/index.js";
import { quoted } from "../../util/index.js";
import { didYouMeanHint, type Field, type FieldToken } from "./field.js";

/** The default weights of the ESQ metric. `R_` is any R turn, `_2` any half turn and `__` any move. */
export const ESQ_WEIGHTS: readonly string[] = ["R_ L_ r_ l_: 1", "R2 L2 r2 l2: 2", "__: 2", "_2: 3"];

/** The weight of a move, given in the puzzle's own spelling. */
export type Weights = (move: string) => number;

const MAX_WEIGHT = 10_000;
const ANY = "_";
/** A name, then an amount. Either may be `_`. */
const PATTERN = /^(.*?[^\d'])(_|\d*'?)$/;

/** Reads lines `moves: weight`. A later line for the same move overrides an earlier one. */
export function readWeights(field: Field, notation: PuzzleMoves): Weights {
  const table = new Map<string, number>();
  const wording = { names: "moves", amount: "weight", example: "R_ U2: 1.5" };
  for (const [token, weight] of readAmountLines(field, MAX_WEIGHT, wording))
    table.set(readPattern(field, token, notation), weight);
  return (move) => {
    const [, name = move, amount = ""] = PATTERN.exec(move) ?? [];
    return table.get(move) ?? table.get(name + ANY) ?? table.get(ANY + amount) ?? table.get(ANY + ANY) ?? 1;
  };
}

/** The pattern in the puzzle's own spelling: `Rw2'` is `r2` on a cube. */
function readPattern(field: Field, token: FieldToken, notation: PuzzleMoves): string {
  const text = token.text.replace(/[’′]/g, "'");
  const [, written = text, amount = ""] = PATTERN.exec(text) ?? [];
  if (written === ANY) return text;
  const name = notation.ownName(written);
  if (!notation.puzzle.moves.has(name)) {
    // Users paste the default weights into jobs for any puzzle, so those never count as errors.
    if (!/^[RLrl][_2]$/.test(text))
      field.report(notation.nameError(written) ?? `${quoted(text)} is not a move.`, token);
    return text;
  }
  if (amount === ANY) return name + ANY;
  return notation.textOf({ name, amount: (parseInt(amount) || 1) * (amount.endsWith("'") ? -1 : 1) });
}

/** Reads lines `names: cost`, which override the default costs. */
export function readEffortCosts(field: Field): CostChanges {
  const changes: Record<string, number> = {};
  const wording = { names: "names of costs", amount: "cost", example: "rotation: 5" };
  for (const [token, cost] of readAmountLines(field, MAX_COST, wording)) {
    const name = token.text;
    if (Object.hasOwn(DEFAULT_COSTS, name)) changes[name] = cost;
    else
      field.report(
        `There is no cost ${quoted(name)}.${didYouMeanHint(name, Object.keys(DEFAULT_COSTS))}`,
        token,
      );
  }
  return field.isValid ? changes : {};
}

/** Parses lines of the form `name name: amount`, and yields each name with its amount. */
function* readAmountLines(
  field: Field,
  max: number,
  { names, amount, example }: Readonly<Record<"names" | "amount" | "example", string>>,
): Generator<[FieldToken, number]> {
  for (const line of field.lines()) {
    const [before] = field.tokens(/^[^:]+(?=:)/g, line);
    const [written] = field.tokens(/(?=[^\s:])(?<=:\s*)[^:]+$/g, line);
    if (!before || !written) {
      field.report(`A line is ${names}, a colon and a ${amount}, as in “${example}”.`, line);
      continue;
    }
    const value = /^(?:\d+(?:\.\d*)?|\.\d+)$/.test(written.text) ? Number(written.text) : Infinity;
    if (value > max) field.report(`A ${amount} is a number from 0 to ${max}.`, written);
    for (const token of field.tokens(/[^\s,]+/g, before)) yield [token, value];
  }
}
