export { Alphabet, type MoveWord } from "./alphabet.js";
export { commutatorSolveSteps, type ExplainedStep } from "./commutators/explain.js";
export { getCommutatorFinder, MAX_COMMUTATOR_MOVE_SET, type FoundCommutator } from "./commutators/finder.js";
export { readCycleRequest, readSticker, readSwapRequest, type CycleRequest } from "./commutators/request.js";
export { findSwapAlgs } from "./commutators/swaps.js";
export { describeInsertions, insertionLines } from "./insertions/lines.js";
export { replaceStretch, stretchesOf } from "./insertions/replacements.js";
export { searchInsertions } from "./insertions/search.js";
export { readSkeleton, type InsertedSolution, type Insertion, type Skeleton } from "./insertions/skeleton.js";
export { searchSliceInsertions } from "./insertions/slices.js";
export {
  DEFAULT_LEARNING_MEGABYTES,
  DEFAULT_REACH,
  MAX_LEARNING_MEGABYTES,
  MAX_LESSON_LENGTH,
  MAX_REACH,
} from "./learning/limits.js";
export { SolutionMemory, type ReachOptions } from "./learning/memory.js";
export { isLearntRecord, type LearningTally, type LearntRecord } from "./learning/records.js";
export {
  describeRoute,
  listAlgUses,
  type KnownAlg,
  type NamedSolution,
  type NamedStep,
} from "./learning/repertoire.js";
export { findAlgRoute } from "./learning/routes.js";
export { statisticsLines, type LearningStatistics } from "./learning/statistics.js";
export { runLessons, type Lesson, type TrainingCourse } from "./learning/training.js";
export { positionOf, textOfWord, wordOfText, type CompactCube } from "./position.js";
