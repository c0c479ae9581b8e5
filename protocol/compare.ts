// Messages between the extension and the Compare Algs panel.

import * as v from "valibot";
import { isError } from "../core/notation/index.js";
import { CubePuzzle, readAlg } from "../core/puzzle/index.js";
import { CountSchema, tagged, type Infer } from "../core/util/index.js";
import {
  HandsSchema,
  LowercaseSchema,
  PaletteSchema,
  PositionSchema,
  RangeSchema,
  SizeSchema,
} from "./values.js";

export const MAX_COMPARED = 20;

export type SelectedAlg = Infer<typeof SelectedAlgSchema>;
const SelectedAlgSchema = v.object({
  /** Self-contained notation, which `readAlg` can read without the sheet. */
  text: v.string(),
  label: v.nullable(v.string()),
  size: SizeSchema,
  lowercase: LowercaseSchema,
  hold: v.nullable(v.string()),
  range: RangeSchema,
});

export type ComparedAlg = Infer<typeof ComparedAlgSchema>;
const ComparedAlgSchema = v.pipe(
  v.object({
    ...SelectedAlgSchema.entries,
    /** The alg's source text, used to find it again after the sheet has changed. */
    source: v.string(),
  }),
  v.check(
    ({ text, size, lowercase }) => !readAlg(text, CubePuzzle.of(size, lowercase)).problems.some(isError),
  ),
);

/** A snapshot of the algs from when the command ran. */
export type Comparison = Infer<typeof ComparisonSchema>;
export const ComparisonSchema = v.object({
  uri: v.string(),
  fileName: v.string(),
  algs: v.pipe(v.array(ComparedAlgSchema), v.minLength(2), v.maxLength(MAX_COMPARED)),
  /** How many more were selected, but have an error. */
  unreadable: CountSchema,
  /** How many more were selected, past `MAX_COMPARED`. */
  leftOut: CountSchema,
});

export type ToCompare = Infer<typeof ToCompareSchema>;
export const ToCompareSchema = v.variant("type", [
  tagged("comparison", { comparison: ComparisonSchema }),
  tagged("settings", { palette: PaletteSchema, hands: HandsSchema }),
]);

export type FromCompare = Infer<typeof FromCompareSchema>;
export const FromCompareSchema = v.variant("type", [
  tagged("ready"),
  tagged("algPicked", { uri: v.string(), start: PositionSchema, source: v.string() }),
]);
