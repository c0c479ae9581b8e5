export {
  cycleGroups,
  cyclesOf,
  formatCycle,
  parityText,
  PIECE_KINDS,
  summariseCycles,
  twistBetween,
  type Cycles,
  type PieceCycle,
} from "./cycles.js";
export { describeEffect, orderOn } from "./effect.js";
export {
  COST_NAMES,
  DEFAULT_COSTS,
  MAX_COST,
  type CostChanges,
  type CostName,
  type Costs,
} from "./ergonomics/costs.js";
export { EffortMeter, effortOf, ergonomicsOf, plannerFor, type Ergonomics } from "./ergonomics/ergonomics.js";
export {
  costsOf,
  HANDS,
  nameOfHands,
  withCosts,
  withName,
  type Hands,
  type HandsName,
} from "./ergonomics/hands.js";
export { TICKS } from "./ergonomics/planner.js";
export { createSlopeFinder } from "./ergonomics/slopes.js";
export { impactOf } from "./impact.js";
export {
  countedMoves,
  countMoves,
  METRICS,
  profileOf,
  type Metric,
  type MoveCounts,
  type Profile,
} from "./metrics.js";
export { RANKINGS, rankSolutions, scoreSolution, type Ranking, type Scores } from "./ranking.js";
export { describeRelation, reflectionsOf, relationOf } from "./relation.js";
export { structureOf, type AlgStructure } from "./structure.js";
export { generatorsOf, subgroupOf } from "./subgroup.js";
