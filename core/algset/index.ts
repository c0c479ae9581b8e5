export {
  mergeColours,
  type Algset,
  type AlgsetCase,
  type AlgsetProblem,
  type Colouring,
  type FoundAlg,
} from "./algset.js";
export { deepenJob, DEEPER_SEARCH_STEP, jobsForCases } from "./derivedJobs.js";
export { drawAlgsetCase } from "./drawAlgsetCase.js";
export { withoutSelection } from "./fields/scramble.js";
export { ESQ_WEIGHTS } from "./fields/weights.js";
export {
  DEFAULT_KEEP,
  isWithin,
  JOB_PUZZLES,
  problemText,
  RANK_METRICS,
  SORT_KINDS,
  textOf,
  type AlgsetJob,
  type FieldPath,
  type JobProblem,
  type RankMetric,
} from "./job.js";
export { listPresets, newJob, type AlgsetPreset } from "./presets.js";
export { readJob } from "./readJob.js";
export { AlgCollector } from "./results/collector.js";
export {
  algText,
  averagesOf,
  CaseResultSchema,
  numberRanges,
  RankedAlgSchema,
  rerankResult,
  withFavouriteFirst,
  type Averages,
  type CaseResult,
  type RankedAlg,
  type RankOrder,
} from "./results/result.js";
export { favouriteAlgs } from "./results/scorer.js";
