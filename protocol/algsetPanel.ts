import * as v from "valibot";
import { CaseResultSchema, RANK_METRICS, type FieldPath } from "../core/algset/index.js";
import { AmountSchema, CountSchema, FieldsSchema, tagged, type Infer } from "../core/util/index.js";
import { AlgsetProgressSchema, UncheckedJobSchema } from "./algset.js";
import { SearchEndSchema } from "./search.js";
import { HandsSchema, PaletteSchema } from "./values.js";

/** The contents of a job file, which may not be a valid job yet. */
export type JobDraft = Infer<typeof FieldsSchema>;

const FieldPathSchema: v.GenericSchema<FieldPath> = v.tupleWithRest(
  [v.string()],
  v.union([v.string(), CountSchema]),
);

/** An edit without a value removes the field or the row. */
export type FieldEdit = Infer<typeof FieldEditSchema>;
const FieldEditSchema = v.object({ path: FieldPathSchema, value: v.optional(v.unknown()) });

/** A search for a job's algs, with any deeper searches for its failed cases. */
export type AlgsetRun = Infer<typeof AlgsetRunSchema>;
const AlgsetRunSchema = v.object({
  /** When the id changes, the page drops the results that it has. */
  id: CountSchema,
  job: UncheckedJobSchema,
  /** How far the latest search goes beyond the job's depth. */
  extraDepth: CountSchema,
  progress: v.optional(AlgsetProgressSchema),
  /** Absent while the search runs. */
  end: v.optional(SearchEndSchema),
  /** Absent when the results come from a saved checkpoint. */
  seconds: v.optional(AmountSchema),
  notices: v.array(v.string()),
});

/** What a search is expected to take. */
export type AlgsetCost = Infer<typeof CostSchema>;
const CostSchema = v.object({ seconds: AmountSchema, megabytes: AmountSchema });

export type AlgsetOutput = Infer<typeof AlgsetOutputSchema>;
const AlgsetOutputSchema = v.picklist(["sheet", "xlsx", "csv", "html"]);

/** The job that the page shows, and how it has ranked the algs. */
const SHOWN_ALGS = {
  job: UncheckedJobSchema,
  order: v.object({ rank: v.picklist(RANK_METRICS), tieBreak: v.optional(v.picklist(RANK_METRICS)) }),
};

export type ToAlgset = Infer<typeof ToAlgsetSchema>;
export const ToAlgsetSchema = v.variant("type", [
  tagged("palette", { palette: PaletteSchema }),
  // `editsDone` counts the page's `edit` messages, so that the page can tell its own edits from outside changes.
  tagged("draft", { draft: FieldsSchema, title: v.string(), editsDone: CountSchema }),
  tagged("hands", { hands: HandsSchema }),
  tagged("unreadable", { message: v.string() }),
  // `cost` is absent if it could not be estimated.
  tagged("estimate", { job: UncheckedJobSchema, cost: v.optional(CostSchema) }),
  // The page warns before it starts a search that is expected to take more.
  tagged("memoryLimit", { megabytes: AmountSchema }),
  tagged("writing", { isWriting: v.boolean() }),
  tagged("run", { run: v.nullable(AlgsetRunSchema) }),
  tagged("cases", { cases: v.array(CaseResultSchema) }),
]);

export type FromAlgset = Infer<typeof FromAlgsetSchema>;
export const FromAlgsetSchema = v.variant("type", [
  tagged("ready"),
  tagged("edit", { edits: v.array(FieldEditSchema) }),
  tagged("estimate", { job: UncheckedJobSchema }),
  tagged("generate", { job: UncheckedJobSchema }),
  tagged("resume"),
  tagged("searchDeeper", { numbers: v.array(CountSchema) }),
  tagged("cancel"),
  tagged("output", { output: AlgsetOutputSchema, ...SHOWN_ALGS }),
  // Only in the editor.
  tagged("usePreset"),
  tagged("openText"),
  // Only in the web app.
  tagged("close"),
  tagged("downloadJob"),
  tagged("drill", SHOWN_ALGS),
]);
