export { convertSource, sectionCells } from "./convert.js";
export { placeExcerpt, type Excerpt } from "./excerpt.js";
export {
  EXCHANGE_FORMATS,
  formatNamed,
  isWorkbookName,
  maxBytesOf,
  stemOf,
  tooMuchTextError,
  whyNotJson,
} from "./formats.js";
export { generatedJson, generatedSheet, type GeneratedSet } from "./generatedSet.js";
export { caseNameOf, casesIn, composeSheetAlg, isGridRow, runsOf, widthOf, type SheetItem } from "./items.js";
export { jsonSource } from "./jsonSource.js";
export { findLinks, readLink } from "./links.js";
export { pageSource } from "./page.js";
export { delimitedRow } from "./sheetText.js";
export { nativeName, sheetOf, type Source, type SourceLocation } from "./source.js";
export { cellsOf, workbookSource, type ItemTab } from "./tabs.js";
export { ThreeStyleSheet } from "./threeStyle.js";
export { twizzleLink } from "./twizzle.js";
export {
  applyTabChanges,
  EXCEL_LIMITS,
  hasFormulas,
  isSameCell,
  mergeCellChanges,
  STALE_FORMULAS,
  textAt,
  whyNotWritable,
  withChanges,
  type CellAddress,
  type CellChange,
  type CellLock,
  type CellMark,
  type CellPlace,
  type Tab,
} from "./workbook.js";
export { WorkbookSheet } from "./workbookSheet.js";
export { TEMPLATE_HINTS } from "./templateHints.js";
