export {
  createRenamer,
  extendSides,
  positionOf,
  readSides,
  sidesText,
  solutionOf,
  type Attempt,
  type AttemptLine,
  type Sides,
} from "./attempt.js";
export { leftoversOf } from "./leftovers.js";
export { RZP_DISTANCES } from "./names.js";
export {
  describeStanding,
  focusBetween,
  nextStepFor,
  reductionOf,
  REDUCTIONS,
  type Reduction,
} from "./standing.js";
export {
  AXIS_IDS,
  AXIS_NAMES,
  axisOfStep,
  FMC_STEP_NAMES,
  FMC_STEPS,
  framesFor,
  isDone,
  movesFor,
  nameAfter,
  NISS_RULES,
  stickersFor,
  type AxisId,
  type FmcStepName,
  type Frame,
  type NissRule,
  type StepOnAxis,
} from "./steps.js";
