import * as v from "valibot";
import type { CellChange, CellLock } from "../core/exchange/index.js";
import type { CheckCounts } from "../core/sheet/index.js";
import { CountSchema, tagged, type Infer } from "../core/util/index.js";
import { FileReferenceSchema, type FileReference } from "./fileCheck.js";
import { CellFixSchema, CoordinatesSchema } from "./grids.js";
import { request, type RequestsOf } from "./requestTable.js";
import type { FixOutcome } from "./transforms.js";

export const CellAddressSchema = v.object({ tab: CountSchema, ...CoordinatesSchema.entries });
export const CellChangeSchema = v.object({ ...CellAddressSchema.entries, text: v.string() });
const CellChangesSchema = v.array(CellChangeSchema);

const LockSchema: v.GenericSchema<CellLock> = v.object({
  reason: v.picklist(["formula", "value", "merged", "table heading"]),
  first: CoordinatesSchema,
  last: CoordinatesSchema,
});

/** One tab as it was read, with the titles of all. */
export type TabView = Infer<typeof TabViewSchema>;
const TabViewSchema = v.object({
  titles: v.array(v.object({ name: v.string(), isHidden: v.boolean() })),
  /** The requested tab, or the last one if that no longer exists. */
  index: CountSchema,
  /** Each row's number, and its cells. */
  rows: v.array(v.tuple([CountSchema, v.array(v.string())])),
  /** Each marked cell, and its mark. */
  marks: v.array(v.tuple([v.string(), v.picklist(["struck out", "error"])])),
  locks: v.array(LockSchema),
});

export type CellProblem = Infer<typeof CellProblemSchema>;
const CellProblemSchema = v.object({
  ...CellAddressSchema.entries,
  severity: v.picklist(["error", "warning"]),
  message: v.string(),
  /** The span of the problem in the cell's text. */
  start: CountSchema,
  end: CountSchema,
});

const CountsSchema: v.GenericSchema<CheckCounts> = v.object({
  algs: CountSchema,
  judged: CountSchema,
  named: CountSchema,
});

export type WorkbookReport = Infer<typeof WorkbookReportSchema>;
const WorkbookReportSchema = v.object({
  counts: CountsSchema,
  countsByTab: v.array(CountsSchema),
  /** Errors and warnings, in the order of the workbook. */
  problems: v.array(CellProblemSchema),
});

export type WorkbookFix = Infer<typeof CellFixSchema>;

const REFERENCE = FileReferenceSchema.entries;
/** `changes` are all that were made since the bytes were read. */
const CHANGED = { ...REFERENCE, changes: CellChangesSchema };

export type WorkbookRequests = RequestsOf<typeof WORKBOOK_REQUESTS>;
export const WORKBOOK_REQUESTS = {
  "algsmith/workbookTab": request({ ...REFERENCE, tab: CountSchema }).returns<TabView | null>(),
  "algsmith/checkWorkbook": request(CHANGED).returns<WorkbookReport | null>(),
  "algsmith/workbookFixes": request({ ...CHANGED, cell: CellAddressSchema }).returns<{
    readonly fixes: readonly WorkbookFix[];
  } | null>(),
  /** Gives the further changes that the safe fixes make. */
  "algsmith/fixWorkbook": request(CHANGED).returns<
    (FixOutcome & { readonly changes: readonly CellChange[] }) | null
  >(),
  "algsmith/writeWorkbook": request(CHANGED).returns<{
    readonly base64: string;
    readonly hasFormulas: boolean;
  } | null>(),
  "algsmith/closeWorkbook": request({ id: v.string() }).returns<null>(),
  /** Replaces a local file atomically. */
  "algsmith/saveWorkbook": request({ path: v.string(), base64: v.string() }).returns<null>(),
};

/** The requests about a workbook's content, without the reference in the params or null in the result. */
export type WorkbookQuestions = {
  [Method in Exclude<keyof WorkbookRequests, "algsmith/closeWorkbook" | "algsmith/saveWorkbook">]: {
    params: Omit<WorkbookRequests[Method]["params"], keyof FileReference>;
    result: Exclude<WorkbookRequests[Method]["result"], null>;
  };
};

export type WorkbookState = Infer<typeof WorkbookStateSchema>;
const WorkbookStateSchema = v.object({
  /** Changes when the file is read anew. */
  id: v.string(),
  /** Rises with every change of a cell, and when the file is read anew. */
  version: CountSchema,
  fileName: v.string(),
  changes: CellChangesSchema,
  isDirty: v.boolean(),
  isReadOnly: v.boolean(),
  /** Whether another program has changed the file while there were unsaved changes here. */
  hasConflict: v.boolean(),
});

export type ToWorkbook = Infer<typeof ToWorkbookSchema>;
export const ToWorkbookSchema = v.variant("type", [
  tagged("state", { state: WorkbookStateSchema }),
  tagged("tab", { id: v.string(), view: TabViewSchema }),
  tagged("unreadable", { id: v.string(), reason: v.string() }),
  tagged("report", { version: CountSchema, report: WorkbookReportSchema }),
  tagged("unchecked", { version: CountSchema, reason: v.string() }),
  tagged("fixes", { version: CountSchema, cell: CellAddressSchema, fixes: v.array(CellFixSchema) }),
  tagged("fixing", { isFixing: v.boolean() }),
]);

export type WorkbookAction = Infer<typeof WorkbookActionSchema>;
const WorkbookActionSchema = v.picklist(["fixAll", "save", "saveAs", "overwrite", "revert"]);

/** A `cancelled` message carries the text that the cell had before. */
export type TypingStage = Infer<typeof TypingStageSchema>;
const TypingStageSchema = v.picklist(["typing", "done", "cancelled"]);

export type FromWorkbook = Infer<typeof FromWorkbookSchema>;
export const FromWorkbookSchema = v.variant("type", [
  tagged("ready"),
  tagged("tabWanted", { tab: CountSchema }),
  tagged("fixesWanted", { cell: CellAddressSchema }),
  tagged("edited", { id: v.string(), changes: CellChangesSchema }),
  tagged("typed", { id: v.string(), change: CellChangeSchema, stage: TypingStageSchema }),
  tagged("action", { action: WorkbookActionSchema }),
]);
