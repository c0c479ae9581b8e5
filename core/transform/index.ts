export { inlineReferences, printStandalone } from "./expand.js";
export { faceTurns } from "./faceTurns.js";
export { foldings } from "./fold/fold.js";
export { invert, invertNode, unniss } from "./invert.js";
export { reslice } from "./layers.js";
export { mirrorMove } from "./mirror.js";
export { renameMove } from "./rename.js";
export {
  hasMarker,
  hasMoves,
  isTransparent,
  mapBetweenNotes,
  mapChildren,
  mapItems,
  mapMoves,
  withoutNotes,
  type Replacer,
} from "./rewrite.js";
export { isRotation, orientationAfter, sideOf } from "./rotations.js";
export { combineTurns, findMergePartner, mergeSameLayers, sameLayers, simplifyMoves } from "./simplify.js";
export { respellForStyle } from "./spelling.js";
export { runsOfTurns, turningKey } from "./turningKey.js";
export { markPauses, untime } from "./timing.js";
export {
  applyTransform,
  canTransform,
  tryTransform,
  forAnyPuzzle,
  printLike,
  readTransformChain,
  repeatUntilStable,
  TRANSFORMS,
  TRANSFORMS_WITH_ARGUMENT,
  type NamedTransform,
  type Transform,
  type TransformWithArgument,
} from "./transforms.js";
