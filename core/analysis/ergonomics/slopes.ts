import type { Move } from "../../notation/index.js";
import type { CubePuzzle } from "../../puzzle/index.js";
import { canOverlap, regripsFor } from "./actions.js";
import { COST_NAMES, type CostName, type Costs } from "./costs.js";
import { plannerFor, styleOf } from "./ergonomics.js";
import { costsOf, type Hands } from "./hands.js";
import { gripPrice, strokePrice } from "./pricing.js";

/** A move's effort, and how it depends on the costs for as long as the fingering stays the same. */
export interface MoveSlopes {
  /** The index of the move. */
  readonly index: number;
  readonly effort: number;
  /** In the order of `COST_NAMES`: how much the effort grows when that cost grows by 1. */
  readonly slopes: Float64Array;
}

/** Returns a function that gives the slopes of each move in an alg's easiest fingering. Fitting costs needs these. */
export function createSlopeFinder(
  hands: Hands,
): (moves: readonly Move[], puzzle: CubePuzzle) => MoveSlopes[] {
  const [planner, style] = [plannerFor(hands), styleOf(hands)];
  const costs: Record<CostName, number> = { ...costsOf(hands) };
  const used = new Set<CostName>();
  const watched = new Proxy(costs, { get: (_, name: CostName) => (used.add(name), costs[name]) });

  return (moves, puzzle) =>
    planner.plan(moves, puzzle).map(({ index, before, action, isNewKind }) => {
      const overlapped = canOverlap(before, action) && regripsFor(before, action).length === 0;
      const priceBy = (each: Costs): number =>
        gripPrice(before, action, style, each) +
        strokePrice(before, action, overlapped, style, each) +
        (isNewKind ? each.newKind : 0);
      used.clear();
      const effort = priceBy(watched);
      const slopes = new Float64Array(COST_NAMES.length);
      // A price is linear in each cost, so one step gives the exact slope.
      for (const name of used) {
        const cost = costs[name];
        costs[name] = cost + 1;
        slopes[COST_NAMES.indexOf(name)] = priceBy(costs) - effort;
        costs[name] = cost;
      }
      return { index, effort, slopes };
    });
}
