// What cubers really use, from `shared/data/popular`, and where the searches rank it.
import { createHash } from "node:crypto";
import { listPresets, type CaseResult } from "../core/algset/index.js";
import { DEFAULT_COSTS, withCosts, type Costs } from "../core/analysis/index.js";
import { recognise, type CaseKind } from "../core/cases/index.js";
import { getCommutatorFinder, readCycleRequest } from "../core/finders/index.js";
import type { Move } from "../core/notation/index.js";
import { movesOf, readAlg, STANDARD_CUBE, stateAfter, turnsOf } from "../core/puzzle/index.js";
import { turningKey } from "../core/transform/index.js";
import { groupBy } from "../core/util/index.js";
import type { Engine } from "../service/search/engine/engine.js";
import { generated } from "../test/support/algsets.js";
import { dataRows } from "../test/corpus/data.js";

export interface ChosenAlg {
  /** The ways to write it, without AUFs where those are free. */
  readonly spellings: readonly (readonly Move[])[];
  readonly key: string;
  /** Its share of the case's users. */
  readonly share: number;
}

export interface PopularCase {
  /** A preset's name, or a buffer. */
  readonly set: string;
  /** As the data names it: `Aa perm`, `UFR UFL LUB`. */
  readonly name: string;
  /** The most popular first. */
  readonly chosen: readonly ChosenAlg[];
  /** A third of the cases, which no cost is fitted to. */
  readonly isHeldOut: boolean;
}

/** A case, and a search's algs for it, best first. */
export interface Answered extends PopularCase {
  readonly found: readonly (readonly Move[])[];
}

/** What `topShares` should reach on the held-out cases. */
export const TARGETS = { sets: [33, 60, 75], cycles: [45, 80, 90] };

/** The data only ranks a set's algs, so each is taken to have this share of the users of the one before. */
const NEXT_RANK_SHARE = 0.25;

export function popularCases(): PopularCase[] {
  const rows = groupBy(dataRows("popular/sets.tsv"), ([set, name]) => `${set!} ${name!}`);
  return [...rows].map(([id, algs]) => ({
    set: algs[0]![0]!,
    name: algs[0]![1]!,
    chosen: withShares(algs.map(([, , rank, alg]) => [[withoutAufs(alg!)], NEXT_RANK_SHARE ** Number(rank)])),
    isHeldOut: isHeldOut(id),
  }));
}

export function popularCycles(): PopularCase[] {
  return [...groupBy(dataRows("popular/comms.tsv"), ([cycle]) => cycle!)].map(([name, algs]) => {
    const [buffer, ...targets] = name.split(" ");
    return {
      set: buffer!,
      name,
      chosen: withShares(algs.map(([, sheets, texts]) => [texts!.split(" ! ").map(movesIn), Number(sheets)])),
      // A cycle and its inverse have the same algs backwards, so they stay together.
      isHeldOut: isHeldOut(targets.sort().join(" ")),
    };
  });
}

/** Runs each set's preset. */
export async function answerCases(engine: Engine, keep: number, costs = DEFAULT_COSTS): Promise<Answered[]> {
  const answered: Answered[] = [];
  for (const [set, cases] of groupBy(popularCases(), (each) => each.set)) {
    const job = { ...listPresets().find(({ name }) => name === set)!.job, keep };
    const results = (await generated(engine, job, { start: "afresh", hands: withCosts("right", costs) }))
      .results as CaseResult[];
    const nameOf = (moves: readonly Move[]): string | undefined =>
      recognise(stateAfter(moves, STANDARD_CUBE), set.toLowerCase() as CaseKind)?.named.name;
    const lists = results.map(({ algs }) => algs.map(({ moves }) => movesIn(moves)));
    const byName = new Map(lists.map((list) => [list[0] && nameOf(list[0]), list]));
    for (const each of cases)
      answered.push({ ...each, found: byName.get(nameOf(each.chosen[0]!.spellings[0]!)) ?? [] });
  }
  return answered;
}

export function answerCycles(count: number, costs: Costs = DEFAULT_COSTS): Answered[] {
  return popularCycles().map((each) => {
    const { orbit, task } = readCycleRequest(each.name, STANDARD_CUBE.cube);
    const found = getCommutatorFinder(orbit, STANDARD_CUBE, withCosts("right", costs)).find(task, count);
    return { ...each, found: found.map(({ moves }) => moves) };
  });
}

/** The percentages of the cases whose most popular alg is found first, in the first 5, and in the first 20. */
export function topShares(cases: readonly Answered[]): number[] {
  const ranks = cases.map(({ chosen, found }) => found.findIndex((moves) => keyOf(moves) === chosen[0]!.key));
  return [1, 5, 20].map((top) =>
    Math.round((100 * ranks.filter((rank) => rank >= 0 && rank < top).length) / cases.length),
  );
}

export function keyOf(moves: readonly Move[]): string {
  return turningKey(turnsOf(moves, STANDARD_CUBE), STANDARD_CUBE.cube);
}

function withShares(algs: readonly [spellings: Move[][], weight: number][]): ChosenAlg[] {
  const total = algs.reduce((sum, [, weight]) => sum + weight, 0);
  return algs.map(([spellings, weight]) => ({ spellings, key: keyOf(spellings[0]!), share: weight / total }));
}

function isHeldOut(id: string): boolean {
  return createHash("sha256").update(id).digest()[0]! % 3 === 0;
}

function withoutAufs(text: string): Move[] {
  const moves = movesIn(text);
  const isTurning = ({ name }: Move): boolean => name !== "U" && name !== "y";
  return moves.slice(moves.findIndex(isTurning), moves.findLastIndex(isTurning) + 1);
}

function movesIn(text: string): Move[] {
  return movesOf(readAlg(text).alg);
}
