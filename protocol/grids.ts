// Requests and messages of the grid view, which shows blindfold algs as a table of letter pairs.

import * as v from "valibot";
import type { TextRange, TableHeading } from "../core/sheet/index.js";
import { CountSchema, tagged, type Infer } from "../core/util/index.js";
import type { SettingEdits } from "./checked.js";
import { MissingAddressSchema, type MissingReport } from "./missing.js";
import { request, requestOf } from "./requestTable.js";
import type { VersionedEdits } from "./transforms.js";
import { RangeSchema } from "./values.js";

/** The pairs of one buffer. */
export interface PairList {
  readonly title: string;
  /** A line of the buffer's grid or list. */
  readonly line: number;
  readonly pairs: readonly ListedPair[];
}

export interface ListedPair {
  readonly letters: string;
  /** Empty while the letters are not known. */
  readonly stickers: string;
  readonly status: CellStatus;
  readonly alg: string;
  /** The pair's cell, or the cell that it is the inverse of. Null when the sheet has no place for it yet. */
  readonly range: TextRange | null;
}

export type CellStatus = Infer<typeof CellStatusSchema>;
const CellStatusSchema = v.picklist(["written", "error", "warning", "implied", "missing", "none"]);

export type GridCell = Infer<typeof GridCellSchema>;
const GridCellSchema = v.object({
  status: CellStatusSchema,
  /** As written, without the file's quoting. */
  text: v.string(),
  /** For an implied cell, such as BA when only AB is written: the inverse of AB's alg. */
  inverse: v.nullable(v.string()),
  pair: v.nullable(v.object({ letters: v.string(), stickers: v.string() })),
  messages: v.array(v.string()),
  /** A list may have a pair on several lines, or on none. */
  ranges: v.array(RangeSchema),
});

const HeadingSchema: v.GenericSchema<TableHeading> = v.object({
  name: v.string(),
  otherName: v.nullable(v.string()),
});

export type GridView = Infer<typeof GridViewSchema>;
const GridViewSchema = v.object({
  version: CountSchema,
  /** A line of the sheet that identifies this table in later requests. */
  line: CountSchema,
  title: v.string(),
  summary: v.string(),
  /** The buffer's sticker, if it is known. */
  buffer: v.nullable(v.string()),
  isColumnFirst: v.boolean(),
  rows: v.array(HeadingSchema),
  columns: v.array(HeadingSchema),
  cells: v.array(v.array(GridCellSchema)),
});

export type Coordinates = Infer<typeof CoordinatesSchema>;
export const CoordinatesSchema = v.object({ row: CountSchema, column: CountSchema });

/** A cell as the user saw it. The headings and old text are checked too, so that an edit never lands on another cell. */
export type SeenCell = Infer<typeof SeenCellSchema>;
const SeenCellSchema = v.object({ ...CoordinatesSchema.entries, headings: v.string(), was: v.string() });

export type CellEdit = Infer<typeof CellEditSchema>;
const CellEditSchema = v.object({ cell: SeenCellSchema, text: v.string() });

export type CellRequest = Infer<typeof CellRequestSchema>;
const CellRequestSchema = v.object({ uri: v.string(), line: CountSchema, cell: SeenCellSchema });

export type CellFix = Infer<typeof CellFixSchema>;
export const CellFixSchema = v.object({
  title: v.string(),
  /** The whole text of the cell after the fix. */
  text: v.string(),
  isSafe: v.boolean(),
});

/** The settings that were inferred for a section, as its code lens carries them. */
export const InferredSettingsSchema = v.object({
  uri: v.string(),
  line: CountSchema,
  settingLines: v.array(v.string()),
});

export const GRID_REQUESTS = {
  "algsmith/writeInferred": requestOf(InferredSettingsSchema).returns<
    (SettingEdits & { readonly changedProblems: number }) | null
  >(),
  "algsmith/missing": requestOf(MissingAddressSchema).returns<MissingReport | null>(),
  "algsmith/pairs": request({ uri: v.string(), line: CountSchema }).returns<readonly PairList[] | null>(),
  "algsmith/grid": request({ uri: v.string(), line: CountSchema }).returns<GridView | null>(),
  "algsmith/cellFixes": requestOf(CellRequestSchema).returns<readonly CellFix[] | null>(),
  "algsmith/editCell": request({
    ...CellRequestSchema.entries,
    text: v.string(),
  }).returns<VersionedEdits | null>(),
  /** Makes all of the edits, or none. */
  "algsmith/editCells": request({
    uri: v.string(),
    line: CountSchema,
    edits: v.array(CellEditSchema),
  }).returns<VersionedEdits | null>(),
};

export type ToGrid = Infer<typeof ToGridSchema>;
export const ToGridSchema = v.variant("type", [
  tagged("grid", { uri: v.string(), fileName: v.string(), grid: GridViewSchema }),
  tagged("nothing", { reason: v.string() }),
  tagged("saveState", { isDirty: v.boolean() }),
  tagged("pasteRefused", { reason: v.string() }),
  tagged("select", { at: CoordinatesSchema }),
  tagged("fixes", { cell: SeenCellSchema, fixes: v.array(CellFixSchema) }),
  tagged("refused", { cell: SeenCellSchema, text: v.string(), reason: v.string() }),
]);

export type FromGrid = Infer<typeof FromGridSchema>;
export const FromGridSchema = v.variant("type", [
  tagged("ready"),
  tagged("selected", { at: CoordinatesSchema, takesFocus: v.boolean() }),
  tagged("fixesWanted", { cell: SeenCellSchema }),
  tagged("commutatorsWanted", { at: CoordinatesSchema }),
  tagged("edited", CellEditSchema.entries),
  // The edit being typed, or null once it is abandoned.
  tagged("typed", { edit: v.nullable(CellEditSchema) }),
  tagged("pasted", { edits: v.array(CellEditSchema) }),
  tagged("save"),
  tagged("history", { step: v.picklist(["undo", "redo"]) }),
]);

export function headingsAt(
  { rows, columns }: Pick<GridView, "rows" | "columns">,
  { row, column }: Coordinates,
): string {
  return [rows[row]?.name, columns[column]?.name].join(" ");
}
