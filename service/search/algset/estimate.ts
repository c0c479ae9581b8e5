import type { Algset, AlgsetProblem } from "../../../core/algset/index.js";
import { isDefinedCube } from "../../../core/puzzle/index.js";
import { MEGABYTE } from "../engine/arena.js";
import type { JobRun } from "../engine/run.js";
import { findAlgs, type FindAlgsOptions } from "./findAlgs.js";
import { ROUND_GROWTH, planSubgroups, totalNanoseconds, type SubgroupSearchPlan } from "./plan.js";

export interface Estimate {
  /** Wall-clock time, with the engine's number of threads on a typical machine. */
  readonly seconds: number;
  readonly megabytes: number;
}

const TRIAL_NANOSECONDS = 100e6;
/** The cost of ranking, on one thread. On a cube, effort is computed for each alg that is ever among the best. */
const NANOSECONDS = { alg: 1500, effort: 25_000 };
/** Roughly how many algs enter the list of the best for each one that stays there. */
const TURNOVER = 3;

/** One back half in a slice's hash table, with its share of the buckets and the headroom. */
const BYTES_PER_HALF = 90;
const BYTES_PER_THREAD = 3 * MEGABYTE;
export const BYTES_PER_KEPT_ALG = 1000;

export async function estimateCost(run: JobRun, algset: Algset): Promise<Estimate> {
  const { threads, tables } = run.engine;
  const problem = algset.problem();
  const plans = planSubgroups(problem, 1);
  let algs = 0;
  for (const [subgroup, plan] of plans.entries()) algs += await expectedAlgs(run, problem, subgroup, plan);

  const rounds = plans.flatMap((plan) => plan.rounds);
  const kept = Math.min(algs, algset.keep * problem.cases.length);
  const efforts = isDefinedCube(algset.puzzle) ? Math.min(algs, TURNOVER * kept) : 0;
  const ranking = NANOSECONDS.alg * algs + NANOSECONDS.effort * efforts;
  const halves = Math.max(0, ...rounds.map(({ backHalves, slices }) => backHalves / slices));
  const searchBytes = Math.min(threads * (BYTES_PER_THREAD + halves * BYTES_PER_HALF), tables.spareBytes);
  return {
    seconds: (totalNanoseconds(rounds) / threads + ranking) / 1e9,
    megabytes: (searchBytes + kept * BYTES_PER_KEPT_ALG) / MEGABYTE,
  };
}

/**
 * Searches the first rounds, and extrapolates. A round multiplies the algs by less than it does the sequences, but the
 * gap closes with depth, so the later rounds are given the mean of the two.
 */
async function expectedAlgs(
  run: JobRun,
  problem: AlgsetProblem,
  subgroup: number,
  { search, rounds }: SubgroupSearchPlan,
): Promise<number> {
  const { weights: moveWeights, weightUnit } = search;
  const tried = rounds.filter(
    (_, index) => totalNanoseconds(rounds.slice(0, index + 1)) <= TRIAL_NANOSECONDS,
  );
  const last = tried.at(-1);
  if (!last) return 0;
  const trial = { moves: problem.subgroups[subgroup]!.moves, depth: last.most * weightUnit };
  let [found, foundEarlier] = [0, 0];
  const onUnit: FindAlgsOptions["onUnit"] = (_, algs) => {
    const weights = algs.map(({ moves }) => moves.reduce((sum, move) => sum + moveWeights[move]!, 0));
    found += algs.length;
    foundEarlier += weights.filter((weight) => weight < last.least).length;
  };
  await findAlgs(run, { ...problem, subgroups: [trial] }, { onUnit });
  const growth = Math.sqrt(ROUND_GROWTH * Math.min(found / Math.max(1, foundEarlier), ROUND_GROWTH));
  return found * growth ** (rounds.length - tried.length);
}
