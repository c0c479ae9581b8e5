export { createAimedSource } from "./aim.js";
export { allPairs, coverageOf, type StepCoverage } from "./coverage.js";
export {
  BLIND_SIZES,
  BlindSheetSchema,
  GROUP_TITLES,
  MethodSettingsSchema,
  ScrambleAimSchema,
  type BlindSheet,
  type MethodSettings,
  type ScrambleAim,
} from "./data.js";
export { AlgLibrary } from "./library.js";
export { createMethod, describeMethod, mergeSettings, type BlindMethod } from "./method.js";
export { STEP_KINDS, type StepKind } from "./plan.js";
export { isEmptySheet, readBlindSheet } from "./readSheet.js";
export { reviewSolve, type Review } from "./review.js";
export {
  reportMemo,
  solveBlindfolded,
  type AlgGenerator,
  type MemoReport,
  type SolveReport,
} from "./solve.js";
export { coverageText, groupsIn, memoLines, memoSummary, sourceText, turnedText } from "./text.js";
