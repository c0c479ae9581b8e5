export {
  applyAlg,
  applyScramble,
  chooseNotation,
  isCubeAlg,
  movesOf,
  readAlg,
  scrambleMovesOf,
  stateOf,
  type Alg,
} from "./alg.js";
export {
  applyTurns,
  areSameState,
  Cube,
  followedBy,
  homeFaceAt,
  inverseState,
  MAX_SIZE,
  MIN_SIZE,
  orderOf,
  solved,
  stateAfter,
  stickerString,
  turnsOf,
  type CubeState,
  type Sticker,
  type Turn,
} from "./cube.js";
export {
  CubePuzzle,
  isCube,
  readCubeSize,
  reducedAmount,
  smallestSizeFor,
  STANDARD_CUBE,
  type Lowercase,
} from "./cubePuzzle.js";
export { CORNER_NAMES, cubiesOf, EDGE_NAMES, stateOfCubies, type Cubies } from "./cubies.js";
export { cubeStateOf, isDefinedCube, sameColouredCentres, type DefinedCube } from "./defined/cubes.js";
export { readDefinition } from "./defined/definition.js";
export { PuzzleMoves, type MoveByName, type MovePower } from "./defined/moves.js";
export {
  pieceOfSticker,
  placesFromStickers,
  stickersFromPlaces,
  stickersOfPiece,
  type Piece,
  type PiecePuzzle,
  type StickeredPuzzle,
} from "./defined/piecePuzzle.js";
export {
  isShapedPuzzle,
  type ShapedPuzzle,
  type ShapePieceKind,
  type SolidStyle,
} from "./defined/shapes/shaped.js";
export type { Solid, SolidFace, SolidSticker } from "./defined/shapes/solid.js";
export { STANDARD_PUZZLE_NAMES, standardPuzzle, whyNoPuzzle } from "./defined/standard.js";
export {
  AXES,
  axisOf,
  centreOf,
  cross,
  dot,
  FACE_FRAMES,
  faceAt,
  FACES,
  isFace,
  isSamePoint,
  oppositeOf,
  rotateQuarters,
  scaleVector,
  signOf,
  subtractVectors,
  sumVectors,
  unitVector,
  UP,
  type Axis,
  type Face,
  type Vector,
} from "./geometry.js";
export {
  MASK_NAMES,
  MASK_TITLES,
  readMask,
  visibleByHome,
  visibleStickers,
  type Mask,
  type MaskName,
} from "./masks.js";
export { FOLLOWS, layersNameText, readMoveName } from "./moveName.js";
export { readMoveSet } from "./moveSet.js";
export {
  asHeld,
  caseSolvedBy,
  colourOn,
  COLOURS,
  holdName,
  HOLDS,
  orientationOf,
  orientationPermutation,
  ORIENTATIONS,
  readHold,
  rotateOrientation,
  UPRIGHT,
  upright,
  WHITE_TOP,
  YELLOW_TOP,
  type Colour,
  type Hold,
  type Orientation,
} from "./orientation.js";
export {
  isInTopLayer,
  isLeadingSticker,
  isStickerName,
  PIECE_SETS,
  pieceKindOf,
  pieceName,
  regionOf,
  samePoint,
  SLOTS,
  stickerName,
  stickerNamed,
  union,
  without,
  type PieceKind,
} from "./pieces.js";
export type { Facet, Geometry, Sweep, Tile } from "./looks.js";
export { nameOfCase, type PuzzleCase, type PuzzleCaseSet } from "./caseSet.js";
export { findBlockage, looksSolved, positionSolvedBy, type Blockage } from "./positions.js";
export {
  NOTATIONS,
  type MoveKind,
  type Notation,
  type Puzzle,
  type PuzzleDefinition,
  type Renaming,
  type SolverGoal,
} from "./puzzle.js";
export { PUZZLE_DEFINITIONS } from "./puzzles/list.js";
export { readStickerString, whyUnsolvable } from "./readState.js";
export {
  cubesOnlyMessage,
  findPuzzleDefinition,
  PUZZLE_KINDS,
  PUZZLE_NAMES,
  puzzleNamed,
  readPuzzle,
} from "./registry.js";
export {
  GOAL_NAMES,
  GOAL_TITLES,
  patternsFor,
  readGoal,
  usualMovesFor,
  type GoalName,
  type GoalPatterns,
  type SearchGoal,
} from "./searchGoals.js";
export {
  allowMoves,
  crossWith,
  IGNORED,
  isLastLayerCase,
  isPllCase,
  isStepDone,
  matchesPattern,
  openSlotOf,
  patternOf,
  SOLVING_STEPS,
  wrongStickers,
  type SolvingStep,
  type StepPattern,
} from "./steps.js";
export { moveFor, type WideSpelling } from "./turnNames.js";
