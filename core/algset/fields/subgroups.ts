import type { PuzzleMoves } from "../../puzzle/index.js";
import { counted } from "../../util/index.js";
import type { AlgsetSubgroup, Colouring, NamedEffect, SubgroupMove } from "../algset.js";
import type { JobSubgroup } from "../job.js";
import { tableDepth } from "../tableDepth.js";
import type { Field } from "./field.js";
import { distinctEffects, readGenerators, readTriggers, type MoveGenerator } from "./moves.js";
import type { Weights } from "./weights.js";

const MAX_MOVES = 256;
const MAX_DEPTH = 100;
const MAX_BUDGET = 100_000;
const MAX_TABLE_SIZE = 20_000_000;
const MIN_WEIGHT = 0.01;
const OR_TABLE_SIZE = ", or a table size such as 300k or 5m";
const OR_OFFSET = ", or =, +, ++ or - to go by prune";

export interface SubgroupContext {
  readonly notation: PuzzleMoves;
  readonly goal: Colouring;
  readonly adjustments: readonly MoveGenerator[];
  readonly weights: Weights | undefined;
}

/**
 * Validates a row now, and returns a function that builds the subgroup later: turning a table size into a depth is
 * slow.
 */
export function readSubgroup(
  row: Field<JobSubgroup | undefined>,
  context: SubgroupContext,
): () => AlgsetSubgroup {
  const moves = readSubgroupMoves(row.at("moves"), row.at("triggers"), context);
  const isBudget = context.weights !== undefined;
  const [depth, prune, search] = [row.at("depth"), row.at("prune"), row.at("search")];
  if (prune.value === undefined && search.value === undefined) {
    const subgroup = { moves, depth: readDepth(depth, isBudget) };
    return () => subgroup;
  }
  if (depth.value !== undefined) depth.report("Give either depth, or prune and search, not both.");

  const tableSize = readTableSize(prune);
  const pruneDepth = tableSize === undefined ? readDepth(prune, isBudget, OR_TABLE_SIZE) : 0;
  const offset = searchOffsetOf(search.text);
  const searchDepth = offset === undefined ? readDepth(search, isBudget, OR_OFFSET) : 0;
  return () => {
    const pruned =
      tableSize === undefined
        ? pruneDepth
        : tableDepth(tableSize, context.notation.puzzle, context.goal, moves);
    return { moves, depth: pruned + (offset === undefined ? searchDepth : Math.max(0, pruned + offset)) };
  };
}

function readSubgroupMoves(
  field: Field,
  triggersField: Field,
  { notation, adjustments, weights }: SubgroupContext,
): SubgroupMove[] {
  const turns = distinctEffects([...turnsOf(field, notation), ...readTriggers(triggersField, notation)]);
  if (!field.isValid) return [];
  if (turns.length === 0) field.report("None of these moves does anything.");
  if (turns.length > MAX_MOVES) {
    field.report(
      `These give ${counted(turns.length, "turn")}, and a subgroup may have at most ${MAX_MOVES}.`,
    );
  }
  const effects = new Set(turns.map(({ effect }) => effect.join()));
  for (const adjustment of adjustments) {
    if (effects.has(notation.effectOf(adjustment).join())) continue;
    field.report(`Add ${notation.textOf(adjustment)}: every subgroup must contain the pre-adjust moves.`);
  }
  const weightOf = (text: string): number =>
    weights ? text.split(" ").reduce((sum, move) => sum + weights(move), 0) : 1;
  const weightless = turns.find(({ text }) => weightOf(text) < MIN_WEIGHT);
  if (weightless) field.report(`${weightless.text} needs a search weight of at least ${MIN_WEIGHT}.`);
  return turns.map(({ text, effect }) => ({
    text,
    effect,
    weight: Math.round(100 * weightOf(text)) / 100,
  }));
}

/**
 * The distinct turns. If a power of one generator equals another generator (a Skewb's `S'` is `H`), the latter is
 * kept.
 */
function turnsOf(field: Field, notation: PuzzleMoves): NamedEffect[] {
  const powers =
    field.items().length > 0
      ? readGenerators(field, notation).flatMap((generator) => generator.powers)
      : [...notation.puzzle.moves.keys()].flatMap((name) => notation.powersOf({ name, amount: 1 }));
  const kept = new Set(
    distinctEffects(powers.toSorted((a, b) => Number(b.amount === 1) - Number(a.amount === 1))),
  );
  return powers.filter((power) => kept.has(power));
}

function readDepth(field: Field, isBudget: boolean, alternatives = ""): number {
  const text = field.text.trim();
  const max = isBudget ? MAX_BUDGET : MAX_DEPTH;
  if ((isBudget ? /^(?:\d*\.)?\d+$/ : /^\d+$/).test(text) && Number(text) <= max) return Number(text);
  const what = `${isBudget ? "a budget of weight" : "a whole number of moves"} up to ${max}${alternatives}`;
  field.report(text === "" ? `This is missing. Give ${what}.` : `This must be ${what}.`);
  return 0;
}

function readTableSize(field: Field): number | undefined {
  const [, digits, unit] = /^\s*((?:\d*\.)?\d+)\s*([km])\s*$/.exec(field.text.toLowerCase()) ?? [];
  if (digits === undefined) return undefined;
  const tableSize = Math.round(Number(digits) * (unit === "k" ? 1e3 : 1e6));
  if (tableSize > MAX_TABLE_SIZE)
    field.report(`A table size may be ${MAX_TABLE_SIZE / 1e6}m at most. Give a depth instead.`);
  return tableSize;
}

/** How much deeper than `prune` a `search` of `=`, `++` or `-` goes. Undefined for any other text. */
export function searchOffsetOf(search: string): number | undefined {
  const text = search.trim();
  if (!/^(?:=|\+{1,20}|-{1,20})$/.test(text)) return undefined;
  return text === "=" ? 0 : text.startsWith("+") ? text.length : -text.length;
}
