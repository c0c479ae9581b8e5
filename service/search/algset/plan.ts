// Plans an algset search as rounds of meet in the middle, each divided into units of work. A plan depends only on the
// problem and the number of shards, so that every machine numbers the units alike.

import type { Algset, AlgsetProblem, Colouring } from "../../../core/algset/index.js";
import { costsOf, nameOfHands, withCosts, type Hands } from "../../../core/analysis/index.js";
import { shortHash } from "../../hash.js";
import { buildMarks, type Marks } from "./marks.js";
import { countsByWeight, SubgroupSearch, type JoinMethod } from "./subgroupSearch.js";

export interface SubgroupSearchPlan {
  readonly search: SubgroupSearch;
  readonly rounds: readonly DividedRound[];
}

/** A round has `slices * parts` units of work: each joins one slice of the marks with 1/`parts` of the front halves. */
export interface DividedRound extends JoinRound {
  readonly marks: Marks;
  readonly slices: number;
  readonly parts: number;
}

/** One meet-in-the-middle join, for the solutions whose weight is from `least` to `most`. */
export interface JoinRound {
  readonly method: JoinMethod;
  readonly least: number;
  readonly most: number;
  /** A solution's front half is its shortest prefix of at least this weight. */
  readonly middle: number;
  /** Estimated counts. A pair is a front half and a back half with equal keys. */
  readonly frontHalves: number;
  readonly backHalves: number;
  readonly pairs: number;
  readonly nanoseconds: number;
}

/** The ratio of each round's sequences to the previous round's. It makes all rounds but the last cheap. */
export const ROUND_GROWTH = 30;

const NANOSECONDS = { frontHalf: 180, backHalf: 140, pair: 100, replayedMove: 12 };

/** The target size of a unit: its hash table fits in the cache, and it takes some tens of milliseconds. */
const BACK_HALVES_PER_UNIT = 50_000;
const FRONT_HALVES_PER_UNIT = 400_000;
const PAIRS_PER_UNIT = 50_000;

/** With fewer marks to a slice, or units to a shard, their sizes would differ too much. */
const MARKS_PER_SLICE = 8;
const UNITS_PER_SHARD = 32;
const MAX_UNITS = 2 ** 20;
/** A round that is quicker than this is not worth sharing out evenly. */
const MIN_SHARED_NANOSECONDS = 20e6;

/** Checkpoints and shards of another version number their units differently. */
const PLAN_VERSION = 1;

/** Plans the search of each subgroup. */
export function planSubgroups(
  problem: AlgsetProblem,
  shards: number,
  method?: JoinMethod,
): SubgroupSearchPlan[] {
  return problem.subgroups.map((_, subgroup) => {
    const search = new SubgroupSearch(problem, subgroup);
    return { search, rounds: planRounds(search, method).map((round) => divideRound(round, search, shards)) };
  });
}

export function totalNanoseconds(rounds: readonly DividedRound[]): number {
  return rounds.reduce((sum, { nanoseconds }) => sum + nanoseconds, 0);
}

function planRounds(search: SubgroupSearch, forced?: JoinMethod): JoinRound[] {
  const { depth, weights, language } = search;
  if (search.starts.length === 0) return [];
  const forwards = runningTotals(countsByWeight(language.forwards, weights, depth));
  const backwards = runningTotals(countsByWeight(language.backwards, weights, depth));
  const between = (totals: readonly number[], least: number, most: number): number =>
    totals[Math.min(most, depth)]! - (totals[least - 1] ?? 0);
  const [lightest, heaviest] = [Math.min(...weights), Math.max(...weights)];
  const methods = (forced ? [forced] : (["one-pass", "per-case"] as const)).map((method) => ({
    method,
    ...search.roots[method],
    chance: estimateCollisionRate(search, search.roots[method].back[0]!, forwards[depth]!),
  }));

  const rounds: JoinRound[] = [];
  for (let most = depth; most >= lightest; most = rounds[0]!.least - 1) {
    const least = Math.max(
      1,
      1 + forwards.slice(0, most).findLastIndex((total) => total * ROUND_GROWTH <= forwards[most]!),
    );
    const candidates = methods.flatMap(({ method, front, back, chance }) =>
      Array.from({ length: least }, (_, index): JoinRound => {
        const middle = index + 1;
        const frontHalves = front.length * between(forwards, middle, middle + lightest - 1);
        const backHalves = back.length * between(backwards, least - middle - heaviest + 1, most - middle);
        const pairs = chance * front.length * back.length * between(forwards, least, most);
        const judging =
          NANOSECONDS.pair + (NANOSECONDS.replayedMove * search.targets.length * most) / lightest;
        const nanoseconds =
          NANOSECONDS.frontHalf * frontHalves + NANOSECONDS.backHalf * backHalves + judging * pairs;
        return { method, least, most, middle, frontHalves, backHalves, pairs, nanoseconds };
      }),
    );
    rounds.unshift(candidates.reduce((best, each) => (each.nanoseconds < best.nanoseconds ? each : best)));
  }
  return rounds;
}

/**
 * How likely two long sequences are to take a key to the same place, from a seeded sample. It need only be large enough
 * to notice a chance at which judging the pairs would cost as much as listing the halves.
 */
function estimateCollisionRate(
  { moves, language, weights, depth }: SubgroupSearch,
  key: Colouring,
  sequences: number,
): number {
  const size = Math.round(Math.min(Math.max(sequences ** 0.25 / 2, 200), 10_000));
  const length = Math.floor(depth / Math.min(...weights));
  const seen = new Map<number, number>();
  let [random, collisions] = [1, 0];
  let [colours, spare] = [new Int32Array(key.length), new Int32Array(key.length)];
  for (let sample = 0; sample < size; sample++) {
    colours.set(key);
    for (let [step, rule] = [0, 0]; step < length && language.forwards.choices[rule]!.length > 0; step++) {
      const choices = language.forwards.choices[rule]!;
      random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
      const choice = choices[Math.floor((random / 2 ** 32) * choices.length)]!;
      applyMove(colours, moves[choice.move]!, spare);
      [colours, spare, rule] = [spare, colours, choice.rule];
    }
    const hash = colours.reduce((mixed, colour) => Math.imul(mixed ^ (mixed >>> 15) ^ colour, 0x2c1b3c6d), 0);
    const earlier = seen.get(hash) ?? 0;
    collisions += earlier;
    seen.set(hash, earlier + 1);
  }
  return collisions / ((size * (size - 1)) / 2);
}

function applyMove(colours: Int32Array, move: readonly number[], result: Int32Array): void {
  for (let place = 0; place < result.length; place++) result[place] = colours[move[place]!]!;
}

function runningTotals(counts: readonly number[]): number[] {
  let total = 0;
  return counts.map((count) => (total += count));
}

function divideRound(round: JoinRound, search: SubgroupSearch, shards: number): DividedRound {
  const { method, backHalves, frontHalves, pairs, nanoseconds } = round;
  const forShards = shards > 1 && nanoseconds > MIN_SHARED_NANOSECONDS ? UNITS_PER_SHARD * shards : 1;
  const forPairs = pairs / PAIRS_PER_UNIT;
  const forHalves = Math.max(backHalves / BACK_HALVES_PER_UNIT, frontHalves / FRONT_HALVES_PER_UNIT);
  const slicesWanted = Math.ceil(Math.max(forShards, forPairs, forHalves));

  const marksWanted = slicesWanted === 1 ? 1 : MARKS_PER_SLICE * slicesWanted;
  const marks = buildMarks(search.roots[method].back[0]!, search.moves, search.orbits, marksWanted);
  const slices = Math.max(1, Math.min(slicesWanted, Math.floor(marks.count / MARKS_PER_SLICE)));
  // Each part lists the halves again, which pays only where judging the pairs is the work.
  const units = Math.max(forPairs, pairs > backHalves ? forShards : 1);
  return { ...round, marks, slices, parts: Math.ceil(Math.min(units, MAX_UNITS) / slices) };
}

/** A hash that is equal for jobs with the same units and results, however the jobs are written. */
export function fingerprintOf(algset: Algset, hands: Hands): string {
  const { ranking, keep, cases, puzzle } = algset;
  const problem = algset.problem();
  const weights = problem.subgroups.map(({ moves }) => moves.map(({ text }) => ranking.weightOf(text)));
  const costs = costsOf(withCosts(hands, ranking.costs));
  const order = [ranking.rank, ranking.tieBreak, weights, keep, nameOfHands(hands), costs];
  const numbers = cases.map(({ number }) => number);
  const text = JSON.stringify([PLAN_VERSION, puzzle.name, problem, numbers, order]);
  return shortHash(text);
}
