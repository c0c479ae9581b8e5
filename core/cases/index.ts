export { aufText, mTurn, QUARTER_TURNS, QUARTER_TURNS_BY_SIZE, uTurn, yTurn } from "./adjustments.js";
export {
  CASE_KINDS,
  definitionOf,
  KIND_TITLES,
  kindsWith,
  type CaseKind,
  type KindWith,
} from "./caseSets.js";
export {
  caseOf,
  casesOf,
  caseText,
  caseTitlesOf,
  recognise,
  type NamedCase,
  type RecognisedCase,
} from "./catalogue.js";
export type { SetJob } from "./definition.js";
export { goalsOf } from "./goals.js";
export type { CaseKey } from "./keys.js";
export {
  examine,
  goalOfCase,
  isFinalStep,
  isNothingToSolve,
  keyOfPosition,
  meetsAnyGoal,
  rulesOf,
  stepOfCase,
  type AlgExamination,
} from "./kinds.js";
export {
  caseStateOfAlg,
  drawKnownCase,
  findCases,
  findKnownCase,
  KINDS_WITH_ALGS,
  knownCases,
  maskOfKind,
  usualAlgsOf,
  type KindWithAlgs,
  type KnownCase,
} from "./knownCases.js";
export { casesNamedBy, mirroredLabel, type LabelClaim } from "./labels.js";
export { algOfPattern, findPatterns, PATTERNS, type NamedPattern } from "./patterns.js";
export {
  readCaseList,
  Recognition,
  RECOGNITION_KINDS,
  titleOfSight,
  typedNamesOf,
  type Confusion,
  type RecognitionKind,
  type Sight,
} from "./recognition.js";
export { CFOP, F2L, OLL } from "./solves/cfop.js";
export type { SolvingMethod } from "./solves/method.js";
export { mayProgress, progressOf, type MethodProgress } from "./solves/progress.js";
export { CMLL, ROUX, SECOND_BLOCK } from "./solves/roux.js";
export { isSolved, isSolvedButForAuf, viewOf } from "./solves/views.js";
export { resizeState } from "./states.js";
export { TRIGGERS, type Trigger } from "./triggers.js";
