import * as v from "valibot";
import type { AlgsetJob, CaseResult } from "../core/algset/index.js";
import { AmountSchema, CountSchema, type Infer } from "../core/util/index.js";
import { HandsSchema } from "./values.js";

const JobOutlineSchema = v.object({
  puzzle: v.string(),
  scramble: v.union([v.string(), v.array(v.string())]),
});

/** Checks only the required fields. The runner validates the whole job with `readJob`, which gives better errors. */
export const UncheckedJobSchema = v.custom<AlgsetJob>(
  (job) => v.is(JobOutlineSchema, job),
  "An algset job needs a puzzle and a scramble.",
);

/** Finds and ranks the algs of every case. A faulty job fails as `invalid`. */
export type GenerateJob = Infer<typeof GenerateJobSchema>;
export const GenerateJobSchema = v.object({
  solver: v.literal("algset"),
  job: UncheckedJobSchema,
  /** The hands for which effort is estimated; `right` by default. */
  hands: v.optional(HandsSchema),
  /**
   * What to do with the checkpoint that an earlier run of the same job left: `resume` from it (the default), start
   * `afresh`, or only `recall` it, which sends what it holds, if anything, and searches nothing.
   */
  start: v.optional(v.picklist(["resume", "afresh", "recall"])),
});

/** Answered by one `estimate` event. */
export type EstimateJob = Infer<typeof EstimateJobSchema>;
export const EstimateJobSchema = v.object({ solver: v.literal("algset-estimate"), job: UncheckedJobSchema });

export type AlgsetEvent =
  /**
   * Each result replaces the previous result for its case number. A few thousand algs come at a time, a few times a
   * second. Cases that are provably unsolvable come before the search. A case that is never sent has no algs. After a
   * cancel, a `recall` brings whatever was still on its way.
   */
  | { readonly type: "cases"; readonly cases: readonly CaseResult[] }
  | ({ readonly type: "generated" } & AlgsetProgress)
  /** A checkpoint was found, with this share of the work done. At 1 the results are complete. */
  | { readonly type: "resumed"; readonly fraction: number }
  | { readonly type: "missingAlgs"; readonly algs: readonly MissingAlg[] }
  /** Elapsed time on all the engine's threads, including ranking. */
  | { readonly type: "estimate"; readonly seconds: number; readonly megabytes: number };

export type AlgsetProgress = Infer<typeof AlgsetProgressSchema>;
export const AlgsetProgressSchema = v.object({
  /** The share of the expected work that is done. */
  fraction: AmountSchema,
  /** The depth that is being searched. */
  depth: AmountSchema,
  /** How many algs were found, whether kept or not. */
  found: CountSchema,
  /** Cases with at least one alg. */
  solved: CountSchema,
  /** The rate and `secondsLeft` are measured on this run alone, without the work that it resumed. */
  algsPerSecond: AmountSchema,
  /** Absent until there is enough data for an estimate. */
  secondsLeft: v.optional(AmountSchema),
});

export interface MissingJobs {
  /** How many cases are missing. A few kinds have some that no job covers. */
  readonly count: number;
  readonly jobs: readonly MissingJob[];
}

/** An algset job that covers some of a section's missing cases. */
export type MissingJob = Infer<typeof MissingJobSchema>;
const MissingJobSchema = v.object({
  job: UncheckedJobSchema,
  /** Each covered case's number in the job, its name in the sheet, and its well-known alg if it has one. */
  cases: v.array(v.object({ number: CountSchema, name: v.string(), usual: v.optional(v.string()) })),
});

/** Answered by one `missingAlgs` event. */
export type MissingCasesJob = Infer<typeof MissingCasesJobSchema>;
export const MissingCasesJobSchema = v.object({
  solver: v.literal("missing-cases"),
  jobs: v.array(MissingJobSchema),
  hands: HandsSchema,
});

export type MissingAlg = Infer<typeof MissingAlgSchema>;
export const MissingAlgSchema = v.object({
  name: v.string(),
  moves: v.string(),
  /** Generated algs to list after a well-known one. */
  alternatives: v.optional(v.array(v.string())),
});

/** The lines of a sheet that list a case's algs. */
export function missingAlgLines({ name, moves, alternatives = [] }: MissingAlg): string[] {
  return [`${name}: ${moves}`, ...alternatives.map((each) => " ".repeat(name.length + 2) + each)];
}
