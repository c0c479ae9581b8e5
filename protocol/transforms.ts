import * as v from "valibot";
import { METRICS } from "../core/analysis/index.js";
import type { CheckCounts, TextEdit } from "../core/sheet/index.js";
import type { Infer } from "../core/util/index.js";
import { RangeSchema } from "./values.js";

export const SCOPES = ["selection", "section", "file"] as const;
export type TransformScope = (typeof SCOPES)[number];

export type SortKey = Infer<typeof SortKeySchema>;
export const SortKeySchema = v.picklist([...METRICS, "effort"]);

export type TransformJob = Infer<typeof TransformJobSchema>;
export const TransformJobSchema = v.object({
  uri: v.string(),
  /** The cursors and selections. */
  ranges: v.array(RangeSchema),
  scope: v.picklist(SCOPES),
  /** As on the command line: `mirror,simplify`. */
  steps: v.string(),
});

export interface TransformChoices {
  readonly algs: number;
  readonly unreadable: number;
  /** A preview: the result of the chosen steps on the first alg that they change. */
  readonly soFar: string | null;
  readonly choices: readonly { name: string; title: string; preview: string }[];
}

export interface VersionedEdits {
  /** The version of the document that the edits apply to. */
  readonly version: number;
  readonly edits: readonly TextEdit[];
}

export interface FixOutcome {
  readonly fixed: number;
  readonly errorsLeft: number;
  readonly counts: CheckCounts;
}

export interface UnsafeFix extends TextEdit {
  readonly title: string;
  /** The message of the problem that it fixes. */
  readonly reason: string;
}

export interface FixAllResult extends VersionedEdits, FixOutcome {
  /** The unsafe fixes that are the only candidate for their problem. Ranges refer to the text after the edits. */
  readonly unsafeFixes: readonly UnsafeFix[];
}

export interface TransformResult extends VersionedEdits {
  /** Where algs were left as they are because of an error. */
  readonly unreadableLines: readonly number[];
  /** Where algs were left as they are because their result is too long, or would be misread on their line. */
  readonly skippedLines: readonly number[];
}
