// A kernel takes its index in the task first. None may use the heap or static data, which all threads would share.
export { enterTask, SCRATCH_BYTES } from "./thread";

export { MOVES, SYMMETRIES } from "./cube/cubies";

export { deepenPhase1Table, PHASE_1_DIAMETER, startPhase1Table } from "./twoPhase/largeTable";
export { LARGE_TWO_PHASE_BYTES, SMALL_TWO_PHASE_BYTES, TWIST_CLASSES } from "./twoPhase/layout";
export { buildTwoPhaseMoves, TWO_PHASE_COORDINATES } from "./twoPhase/moveTables";
export { searchTwoPhase, TWO_PHASE_LIMIT, TWO_PHASE_PROBLEM_BYTES, TWO_PHASE_VIEWS } from "./twoPhase/search";
export { buildTwoPhasePair, TWO_PHASE_PAIRS } from "./twoPhase/smallTable";

export { expandSeed, SEED_BYTES, listSeeds } from "./optimal/build";
export { buildCosetTable, COSET_TABLE_BYTES } from "./optimal/cosets";
export { startFilter } from "./optimal/filter";
export { searchOptimal } from "./optimal/search";

export {
  deepenFinishTable,
  FINISH_HORIZON,
  FINISH_TABLE_BYTES,
  ORDER_CLASSES,
  startFinishTable,
} from "./fmc/finishTable";
export { searchSteps, STEP_PROBLEM_BYTES } from "./fmc/search";
export { buildStepTable, RZP_DISTANCES, STEP_TABLE_BYTES, STEP_TABLES } from "./fmc/tables";

export { growBall } from "./general/ball";
export { FILTER_HEADER_BYTES, lookUpState } from "./general/filter";
export { DENSE_VECTORS, NODE_HEADER_BYTES } from "./general/space";
export { fillFilter, searchBranch } from "./general/walk";

export { ENTRY_HEADER_BYTES, joinHalves, LEVEL_HEADER_BYTES } from "./algset/join";
export { indexStarts, SIEVE_BYTES, SOLUTION_HEADER_BYTES } from "./algset/judge";
