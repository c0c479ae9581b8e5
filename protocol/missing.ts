// Messages of the panel that lists the cases or letter pairs that a section lacks.

import * as v from "valibot";
import { CountSchema, tagged, type Infer } from "../core/util/index.js";

/** Locates a set of algs by a line. A code lens adds the section's heading `level` and the set's key, `topic`. */
export type MissingAddress = Infer<typeof MissingAddressSchema>;
export const MissingAddressSchema = v.object({
  uri: v.string(),
  line: CountSchema,
  level: v.nullable(CountSchema),
  topic: v.nullable(v.string()),
});

/** A case with its nickname and picture, or a letter pair with its stickers. */
export type MissingItem = Infer<typeof MissingItemSchema>;
const MissingItemSchema = v.object({ name: v.string(), detail: v.string(), svg: v.nullable(v.string()) });

const MissingGroupSchema = v.object({ title: v.string(), items: v.array(MissingItemSchema) });

export type MissingReport = Infer<typeof MissingReportSchema>;
const MissingReportSchema = v.object({
  /** The full address of the section and set that were found. */
  address: MissingAddressSchema,
  /** For 3-style, a line of its grid or list. */
  pairsLine: CountSchema,
  title: v.string(),
  topic: v.picklist(["cases", "pairs"]),
  count: CountSchema,
  total: CountSchema,
  groups: v.array(MissingGroupSchema),
});

export type ToMissing = Infer<typeof ToMissingSchema>;
export const ToMissingSchema = v.variant("type", [
  tagged("missing", { fileName: v.string(), missing: MissingReportSchema }),
  tagged("nothing", { reason: v.string() }),
]);

export type FromMissing = Infer<typeof FromMissingSchema>;
export const FromMissingSchema = v.variant("type", [
  tagged("ready"),
  tagged("generate"),
  tagged("pairPicked", { stickers: v.string() }),
]);

/** The commands that find a section's missing algs. */
export const FILL_COMMANDS = {
  cases: { title: "Generate algs for the missing cases", command: "algsmith.generateMissing" },
  pairs: { title: "Fill the missing pairs", command: "algsmith.fillMissingPairs" },
} as const;
