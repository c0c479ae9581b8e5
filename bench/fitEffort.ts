// Fits the two-handed costs of the effort model to people's choices, and prints them for `costs.ts`.
// Run it with `node --import tsx bench/fitEffort.ts`. docs/dev/effort-model.md has the method.
import {
  COST_NAMES,
  createSlopeFinder,
  DEFAULT_COSTS,
  effortOf,
  withCosts,
  type CostName,
  type Costs,
} from "../core/analysis/index.js";
import type { Move } from "../core/notation/index.js";
import { STANDARD_CUBE } from "../core/puzzle/index.js";
import { newEngine } from "../test/support/engine.js";
import { answerCases, answerCycles, keyOf, topShares, type Answered } from "./popular.js";

/** One alg that a case's users could have chosen, in every spelling seen. */
export interface Option {
  readonly spellings: (readonly Move[])[];
  readonly share: number;
}

export interface Choice {
  readonly options: readonly Option[];
  readonly weight: number;
}

/** An option's effort as a linear function of the costs, near the costs that it was fingered with. */
interface Linearised {
  readonly share: number;
  readonly effort: number;
  readonly slopes: Float64Array;
}

/** How many algs are searched for in each case, and how many of the easiest then take part in a round. */
const [SEARCHED, RIVALS] = [100, 40];
const [ROUNDS, STEPS] = [10, 150];
/** An alg that takes one flick more is chosen e to the power of this times less often. */
const SHARPNESS = 1.6;
/** How strongly each cost is drawn towards its value before the fit, for want of evidence. */
const RESTRAINT = 0.3;

/** Cycles outnumber cases, and many are one commutator under other setups. */
const CYCLE_WEIGHT = 0.6;

const isFitted = (name: CostName): boolean =>
  name !== "flick" && name !== "innerLayer" && !name.startsWith("solo");
/** Limits that keep the fingering natural where the data says little. Any other cost is at least 0. */
const RANGES: Partial<Record<CostName, readonly [least: number, most: number]>> = {
  roll: [0.4, 2],
  rotation: [2.5, 5],
  regrip: [2.5, 6],
  softRegrip: [1.6, 4],
  longRegrip: [0, 1],
  overlapFactor: [0.3, 0.85],
};

export function choiceOf({ chosen, found }: Answered, weight: number): Choice {
  const options = new Map<string, Option>(
    chosen.map(({ key, share, spellings }) => [key, { share, spellings: [...spellings] }]),
  );
  for (const moves of found) {
    const key = keyOf(moves);
    if (!options.has(key)) options.set(key, { share: 0, spellings: [] });
    options.get(key)!.spellings.push(moves);
  }
  return { options: [...options.values()], weight };
}

/** Maximises the likelihood of the choices under a multinomial logit model. Each round fingers the algs anew. */
export function fitCosts(choices: readonly Choice[], start: Costs): Costs {
  let costs = start;
  for (let round = 0; round < ROUNDS; round++) {
    const linearise = createLineariser(costs);
    const change = descend(
      choices.map(({ options, weight }) => ({ options: linearise(options), weight })),
      COST_NAMES.map((name) => costs[name]),
      0.6 / (1 + round / 2),
    );
    costs = Object.fromEntries(
      COST_NAMES.map((name, index) => [name, costs[name] + change[index]!]),
    ) as Costs;
  }
  return Object.fromEntries(COST_NAMES.map((name) => [name, Number(costs[name].toFixed(2))])) as Costs;
}

function createLineariser(costs: Costs): (options: readonly Option[]) => Linearised[] {
  const hands = withCosts("right", costs);
  const slopesOf = createSlopeFinder(hands);
  const easiestOf = (spellings: Option["spellings"]): { moves: readonly Move[]; effort: number } =>
    spellings
      .map((moves) => ({ moves, effort: effortOf(moves, STANDARD_CUBE, hands) }))
      .reduce((a, b) => (b.effort < a.effort ? b : a));
  return (options) =>
    options
      .map(({ share, spellings }) => ({ share, ...easiestOf(spellings) }))
      .sort((a, b) => a.effort - b.effort)
      .filter(({ share }, rank) => rank < RIVALS || share > 0)
      .map(({ share, moves, effort }) => {
        const slopes = new Float64Array(COST_NAMES.length);
        for (const move of slopesOf(moves, STANDARD_CUBE))
          move.slopes.forEach((slope, index) => (slopes[index]! += slope));
        return { share, effort, slopes };
      });
}

/** The change of each cost, by at most `reach`, that gradient descent with Adam finds. */
function descend(
  choices: readonly { options: readonly Linearised[]; weight: number }[],
  costs: readonly number[],
  reach: number,
): Float64Array {
  const [change, momentum, energy] = [0, 1, 2].map(() => new Float64Array(costs.length)) as [
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  for (let step = 1; step <= STEPS; step++) {
    const gradient = Float64Array.from(
      COST_NAMES,
      (name, index) => RESTRAINT * (costs[index]! + change[index]! - DEFAULT_COSTS[name]),
    );
    for (const { options, weight } of choices) addGradient(gradient, options, change, weight);
    COST_NAMES.forEach((name, index) => {
      if (!isFitted(name)) return;
      momentum[index] = 0.8 * momentum[index]! + 0.2 * gradient[index]!;
      energy[index] = energy[index]! + (gradient[index]! ** 2 - energy[index]!) / Math.min(step, 30);
      const limit = name.endsWith("Factor") ? reach / 4 : reach;
      const next =
        change[index]! -
        (limit * (1 - step / STEPS) * momentum[index]) / (10 * Math.sqrt(energy[index]) + 1e-9);
      const [least, most] = RANGES[name] ?? [0, Infinity];
      change[index] = Math.max(Math.min(next, limit, most - costs[index]!), -limit, least - costs[index]!);
    });
  }
  return change;
}

/** Some people keep an alg for other reasons than effort, so each choice may be one that effort does not explain. */
const UNEXPLAINED = 0.002;

function addGradient(
  gradient: Float64Array,
  options: readonly Linearised[],
  change: Float64Array,
  weight: number,
): void {
  const odds = options.map(({ effort, slopes }) => {
    let total = effort;
    for (let index = 0; index < slopes.length; index++) total += slopes[index]! * change[index]!;
    return Math.exp(-SHARPNESS * total);
  });
  const sum = odds.reduce((a, b) => a + b);
  const explained = options.map(
    ({ share }, index) => (share * odds[index]!) / (odds[index]! + UNEXPLAINED * sum),
  );
  const allExplained = explained.reduce((a, b) => a + b);
  options.forEach(({ slopes }, option) => {
    const excess = weight * SHARPNESS * (explained[option]! - (allExplained * odds[option]!) / sum);
    for (let index = 0; index < slopes.length; index++) gradient[index]! += excess * slopes[index]!;
  });
}

if (process.argv[1]?.endsWith("fitEffort.ts")) {
  const engine = await newEngine();
  const isUsed = ({ isHeldOut }: Answered): boolean => !isHeldOut;
  const sets = (await answerCases(engine, SEARCHED)).filter(isUsed);
  const cycles = answerCycles(SEARCHED).filter(isUsed);
  await engine.close();
  console.log("Before the fit, on the cases that it uses:", topShares(sets), topShares(cycles));
  console.log(
    fitCosts(
      [...sets.map((each) => choiceOf(each, 1)), ...cycles.map((each) => choiceOf(each, CYCLE_WEIGHT))],
      DEFAULT_COSTS,
    ),
  );
}
