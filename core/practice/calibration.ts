// Fits the costs of the effort model to one cuber's drills on a smart cube. docs/dev/effort-model.md has the method.
import {
  COST_NAMES,
  createSlopeFinder,
  DEFAULT_COSTS,
  MAX_COST,
  withCosts,
  type CostChanges,
  type CostName,
  type Costs,
  type HandsName,
} from "../analysis/index.js";
import { isError, type Move } from "../notation/index.js";
import { movesOf, ORIENTATIONS, readAlg, STANDARD_CUBE, turnsOf } from "../puzzle/index.js";
import { runsOfTurns } from "../transform/index.js";
import { counted, fail, groupBy, ok, type Result } from "../util/index.js";
import type { Rep } from "./records.js";
import { median } from "./statistics.js";

export interface Calibration {
  readonly algs: number;
  readonly reps: number;
  /** How far the usual costs and the fitted ones are off, for algs that were left out of the fit. */
  readonly usual: PredictionError;
  readonly fitted: PredictionError;
  /** Whether the fitted costs predict clearly better. */
  readonly isBetter: boolean;
  readonly costs: CostChanges;
}

/** Mean absolute errors, in milliseconds. */
export interface PredictionError {
  readonly move: number;
  readonly alg: number;
}

/** An alg, with the median time of each stroke: the moves after `from`, up to and including `to`. */
interface TimedAlg {
  readonly moves: readonly Move[];
  readonly reps: number;
  readonly strokes: readonly { readonly from: number; readonly to: number; readonly ms: number }[];
}

interface Stroke {
  readonly ms: number;
  readonly effort: number;
  readonly slopes: Float64Array;
}

const MIN_ALGS = 8;
const MIN_REPS = 3;
const RECENT_REPS = 12;
/** A stroke that takes this many times the alg's median is a pause to think. */
const PAUSE_FACTOR = 5;
const FOLDS = 4;
/** The fitted error must be at most this share of the usual one. */
const CLEAR_GAIN = 0.95;
const [ROUNDS, SWEEPS] = [3, 30];
/** How many strokes of evidence it takes to move a cost half way from its usual value. */
const RESTRAINT = { cost: 2, factor: 20 };

export function calibrateEffort(reps: readonly Rep[], hands: HandsName): Result<Calibration> {
  const byAlg = groupBy(
    reps.filter(({ ms, alg, moves }) => ms !== null && alg && moves),
    ({ alg }) => alg!,
  );
  const algs = [...byAlg].flatMap(([alg, own]) => timeAlg(alg, own.slice(-RECENT_REPS)) ?? []);
  if (algs.length < MIN_ALGS) {
    return fail(
      `Calibrating needs ${MIN_ALGS} algs that you have each drilled ${MIN_REPS} times on a smart cube, turned as the trainer shows them. You have ${algs.length}.`,
    );
  }
  const usual = crossValidate(algs, hands, () => DEFAULT_COSTS);
  const fitted = crossValidate(algs, hands, (some) => fitCosts(some, hands));
  return ok({
    algs: algs.length,
    reps: algs.reduce((sum, each) => sum + each.reps, 0),
    usual,
    fitted,
    isBetter: fitted.move <= CLEAR_GAIN * usual.move && fitted.alg <= usual.alg,
    costs: inFlicks(fitCosts(algs, hands)),
  });
}

export function describeCalibration({ algs, reps, isBetter }: Calibration): string {
  const verdict = isBetter
    ? "Costs fitted to your hands predict your times better than the usual ones."
    : "Costs fitted to your hands predict your times no better than the usual ones.";
  return `From ${counted(reps, "rep")} of ${counted(algs, "alg")}. ${verdict}`;
}

/** Only reps in which this very alg was turned count. Its first and last strokes may have merged with an AUF. */
function timeAlg(text: string, reps: readonly Rep[]): TimedAlg | undefined {
  const moves = readMoves(text);
  const runsOf = (some: readonly Move[]): ReturnType<typeof runsOfTurns> =>
    runsOfTurns(turnsOf(some, STANDARD_CUBE), STANDARD_CUBE.cube);
  const runs = runsOf(moves);
  // A smart cube does not report how it is held.
  const variants = ORIENTATIONS.map(({ rotations }) => runsOf([...rotations, ...moves]).slice(1, -1));
  const timings = reps.flatMap((rep): [number[]] | [] => {
    const turned = readMoves(rep.moves!);
    const seen = runsOf(turned);
    const start = seen.findIndex(
      (_, index) =>
        index > 0 && variants.some((inner) => inner.every(({ key }, run) => seen[index + run]?.key === key)),
    );
    const endOf = (run: number): number => turned[seen[run]!.last]!.time?.ms ?? NaN;
    return start < 0 ? [] : [variants[0]!.map((_, run) => endOf(start + run) - endOf(start + run - 1))];
  });
  if (timings.length < MIN_REPS || runs.length < 3) return undefined;
  const strokes = runs.slice(1, -1).map(({ last }, run) => ({
    from: runs[run]!.last,
    to: last,
    ms: median(timings.map((times) => times[run]!)),
  }));
  const longest = PAUSE_FACTOR * median(strokes.map(({ ms }) => ms));
  return longest > 0
    ? { moves, reps: timings.length, strokes: strokes.filter(({ ms }) => ms <= longest) }
    : undefined;
}

function readMoves(text: string): Move[] {
  const { alg, problems } = readAlg(text);
  return problems.some(isError) ? [] : movesOf(alg);
}

/** Predicts each alg's times from costs and a speed that were fitted without it. */
function crossValidate(
  algs: readonly TimedAlg[],
  hands: HandsName,
  fit: (algs: readonly TimedAlg[]) => Costs,
): PredictionError {
  const errors = Array.from({ length: FOLDS }, (_, fold) => {
    const known = algs.filter((_, index) => index % FOLDS !== fold);
    const strokesOf = createStrokePricer(fit(known), hands);
    const speed = msPerEffort(known.flatMap(strokesOf));
    return algs
      .filter((alg) => !known.includes(alg))
      .map((alg) => strokesOf(alg).map(({ ms, effort }) => ms - speed * effort));
  }).flat();
  const meanSize = (values: readonly number[]): number =>
    Math.round(sum(values.map(Math.abs)) / values.length);
  return { move: meanSize(errors.flat()), alg: meanSize(errors.map(sum)) };
}

/** Ridge regression towards the usual costs, by coordinate descent. Each round fingers the algs anew. */
function fitCosts(algs: readonly TimedAlg[], hands: HandsName): Costs {
  const costs: Record<CostName, number> = { ...DEFAULT_COSTS };
  const speed = msPerEffort(algs.flatMap(createStrokePricer(DEFAULT_COSTS, hands)));
  for (let round = 0; round < ROUNDS; round++) {
    const strokes = algs.flatMap(createStrokePricer({ ...costs }, hands));
    const residuals = strokes.map(({ ms, effort }) => ms / speed - effort);
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const [index, name] of COST_NAMES.entries()) {
        const restraint = isFactor(name) ? RESTRAINT.factor : RESTRAINT.cost;
        let [pull, weight] = [restraint * (DEFAULT_COSTS[name] - costs[name]), restraint];
        strokes.forEach(({ slopes }, stroke) => {
          pull += slopes[index]! * residuals[stroke]!;
          weight += slopes[index]! ** 2;
        });
        const change = Math.max(pull / weight, DEFAULT_COSTS[name] / 4 - costs[name]);
        costs[name] += change;
        strokes.forEach(({ slopes }, stroke) => (residuals[stroke]! -= slopes[index]! * change));
      }
    }
  }
  return costs;
}

function createStrokePricer(costs: Costs, hands: HandsName): (alg: TimedAlg) => Stroke[] {
  const slopesOf = createSlopeFinder(withCosts(hands, costs));
  return ({ moves, strokes }) => {
    const steps = slopesOf(moves, STANDARD_CUBE);
    return strokes.map(({ from, to, ms }) => {
      const own = steps.filter(({ index }) => from < index && index <= to);
      const slopes = Float64Array.from(COST_NAMES, (_, cost) => sum(own.map((step) => step.slopes[cost]!)));
      return { ms, effort: sum(own.map(({ effort }) => effort)), slopes };
    });
  };
}

function msPerEffort(strokes: readonly Stroke[]): number {
  return sum(strokes.map(({ ms }) => ms)) / sum(strokes.map(({ effort }) => effort));
}

/** Rescales the costs so that a flick of U is 1 again, and leaves out those that are as usual. */
function inFlicks(costs: Costs): CostChanges {
  const scaled = COST_NAMES.map((name) => {
    const cost = Math.min(MAX_COST, costs[name] / (isFactor(name) ? 1 : costs.flick));
    return [name, Number(cost.toFixed(2))] as const;
  });
  return Object.fromEntries(scaled.filter(([name, cost]) => cost !== DEFAULT_COSTS[name]));
}

function isFactor(name: CostName): boolean {
  return name.endsWith("Factor");
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
