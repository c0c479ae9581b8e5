// The blindfold sheets that this browser keeps, as they were when they were added.
import * as v from "valibot";
import { BlindSheetSchema, type BlindSheet } from "../../../core/blindfold/index.js";
import { AlgsmithError } from "../../../core/util/index.js";
import { readStored, writeStored } from "../stored.js";

const KEY = "blindSheets";

export function keptBlindSheets(): BlindSheet[] {
  const stored = readStored(KEY);
  return v.is(v.array(BlindSheetSchema), stored) ? stored : [];
}

/** A sheet replaces an earlier one of its name. */
export function keepBlindSheet(sheet: BlindSheet): void {
  const kept = keptBlindSheets();
  const index = kept.findIndex(({ name }) => name === sheet.name);
  if (!writeStored(KEY, index < 0 ? [...kept, sheet] : kept.with(index, sheet)))
    throw new AlgsmithError("this browser has no room for its algs, or refuses to keep them.", "system");
}

export function forgetBlindSheet(name: string): void {
  writeStored(
    KEY,
    keptBlindSheets().filter((sheet) => sheet.name !== name),
  );
}
