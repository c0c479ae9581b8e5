export { caseKeys } from "./analysis/caseClaims.js";
export { findSticker, lettersFor, SPEFFZ, speffzStickers } from "./analysis/stickers.js";
export { disturbanceOf, kindAt, pathFrom } from "./analysis/threeCycle.js";
export { cellName, createCellNamer, readCellName } from "./cellName.js";
export { describeCheckCounts, totalCounts, type CheckCounts } from "./check/counts.js";
export { expectedCycles } from "./check/cycles.js";
export type { Aim } from "./check/expectation.js";
export type { AlgTarget, Finding } from "./check/finding.js";
export {
  fieldEdit,
  fieldSpan,
  inverseText,
  isInQuotes,
  pairCellSpan,
  pairCellText,
  slotEdit,
  unescapeCellText,
} from "./coverage/cellEdits.js";
export { Coverage, coveragesOf, coverageSummary, isCountable, topicTitle } from "./coverage/coverage.js";
export {
  countChangedProblems,
  editSectionSettings,
  inferredNoteEdits,
  inferredNotes,
  type SectionSettings,
} from "./coverage/inferred.js";
export { algsSolving, algsTurnedLike, knownAlgsIn } from "./coverage/lookup.js";
export { renumberLists } from "./coverage/numbering.js";
export type { PairCell } from "./coverage/pairCells.js";
export {
  pairNames,
  pairOf,
  pairsOf,
  placeOf,
  targetNames,
  targetsIn,
  type CaseTopic,
} from "./coverage/pairs.js";
export {
  checkedPartAround,
  checkedParts,
  firstRowOf,
  hasAlgs,
  isKindUnconfirmed,
  isSpellingOnly,
  sheetPartsOf,
  topLineOf,
  type CheckedPart,
  type SheetPart,
} from "./coverage/parts.js";
export { makesRowsOfSettings, takesSettings } from "./coverage/settingEdits.js";
export {
  cellsIn,
  slotsOf,
  tableAround,
  tableNear,
  writtenGrids,
  type PairSlot,
  type PairTable,
  type TableHeading,
} from "./coverage/table.js";
export { cycleNames, readCycle } from "./coverage/typedCycle.js";
export { layoutEdits } from "./edit/format.js";
export {
  editedCopy,
  isMarkup,
  keepsMarkup,
  markupErrorMessage,
  meaningOf,
  MISREAD_MESSAGE,
  readsAsIntended,
  verifyEdits,
  type EditIntent,
} from "./edit/readBack.js";
export {
  escapeEditsForCells,
  rewriteAlg,
  selectedPart,
  textFor,
  type TransformTarget,
} from "./edit/rewriting.js";
export { planSorting } from "./edit/sorting.js";
export { planTransform, transformAll } from "./edit/transforming.js";
export {
  applyTextEdits,
  autofix,
  automaticFixes,
  createDoubtFinder,
  createSafetyTest,
  MAX_FIX_ROUNDS,
  type FixDoubt,
} from "./fix/autofix.js";
export { fixesFor } from "./fix/fixes.js";
export {
  fitEditToCell,
  isLabelledScramble,
  PlacedRow,
  type SectionScope,
  type SheetAlg,
} from "./layout/block.js";
export { addressOf, isWordGrid } from "./layout/grid.js";
export { findNameCandidates, labelOf } from "./layout/layouts.js";
export { isSetup, stepsBefore } from "./layout/roles.js";
export {
  isBefore,
  offsetIn,
  positionIn,
  rangeIn,
  rangesOverlap,
  type PlacedText,
  type TextEdit,
  type TextPosition,
  type TextRange,
} from "./position.js";
export { quoteCell, splitCells } from "./read/cells.js";
export { READERS } from "./read/document.js";
export { Entry, type Cell, type Label } from "./read/entry.js";
export { formatOfFile, isFreeText, type SheetFormat } from "./read/format.js";
export { BLANK, Line, splitLines } from "./read/line.js";
export { blankOutMarkup, linkAddresses } from "./read/markup.js";
export type { Section } from "./read/outline.js";
export { parseOptionsFor } from "./read/parseOptions.js";
export { isLooseJson, parseLooseJson } from "./read/readers/json.js";
export { endOfFrontMatter, hasFencedAlgs, isAlgFence } from "./read/readers/markdown.js";
export { BREAK_IN_CELL, CELL_SEPARATOR, rowLine, titleLine } from "./read/readers/workbook.js";
export { readRow, type Row } from "./read/row.js";
export { namesScramble, normaliseStepName } from "./read/solveWords.js";
export { KEY_FIELD, withoutPads, type RowStructure } from "./read/structure.js";
export {
  isBlindfoldKind,
  isCaseKind,
  isSolveKind,
  KINDS,
  SETTING_DEFINITIONS,
  settingLinesOf,
  type Kind,
  type Settings,
} from "./settings.js";
export { MAX_SHEET_BYTES, Sheet, tooLargeProblem } from "./sheet.js";
export { attemptAt, attemptLinesOf, nextMarkerNumber, solvesOf } from "./solves/attempts.js";
export { describeFmcState, onlyRotates, progressThrough, stepNameOf } from "./solves/achievements.js";
export { countOf, countText, hasRightCount } from "./solves/counts.js";
export { looksLikeScramble } from "./solves/lines.js";
export {
  assembleSolution,
  extendSkeleton,
  movesIn,
  NO_MOVES,
  premovesFor,
  type ScrambleSide,
  type Skeleton,
  type SkeletonItem,
} from "./solves/skeleton.js";
export { solvesIn } from "./solves/solves.js";
export { branchThrough, SolveStep, type WrittenSolve } from "./solves/step.js";
export { examineMoves } from "./analysis/puzzleCases.js";
