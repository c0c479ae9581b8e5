import { readBlindSheet, type BlindSheet } from "../../core/blindfold/index.js";
import { sheetOf, WorkbookSheet, type Source } from "../../core/exchange/index.js";
import { createCellNamer } from "../../core/sheet/index.js";

/** Reads a file for blindfold solving, and names each alg by its cell if it has one. */
export function blindSheetIn(file: Source | WorkbookSheet): BlindSheet {
  if (file instanceof WorkbookSheet)
    return readBlindSheet(file.sheet, (alg) => file.nameOf(file.cellOf(alg)));
  const sheet = sheetOf(file);
  return readBlindSheet(sheet, createCellNamer(sheet));
}
