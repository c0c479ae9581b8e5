// Jobs for the finders: commutators, FMC insertions and the learning solver.

import * as v from "valibot";
import type { KnownAlg, LearningStatistics } from "../core/finders/index.js";
import type { Lowercase } from "../core/puzzle/index.js";
import { AmountSchema, CountSchema, tagged, type Infer } from "../core/util/index.js";
import type { VersionedEdits } from "./transforms.js";
import { HandsSchema, LowercaseSchema, SizeSchema, StateDataSchema } from "./values.js";

export const KnownAlgSchema: v.GenericSchema<KnownAlg> = v.object({
  name: v.string(),
  moves: v.string(),
  uri: v.string(),
  line: CountSchema,
});

/** Each cycle gets one `solutions` event, in order, even if it has no solutions. Easiest algs come first. */
export type CommutatorJob = Infer<typeof CommutatorJobSchema>;
const CommutatorJobSchema = v.object({
  solver: v.literal("commutators"),
  size: SizeSchema,
  lowercase: v.optional(LowercaseSchema),
  /** Each is three stickers, two pieces to twist or flip, or two swaps: `UFR UBR RDF`, `UFR RDF, UF UR`. */
  cycles: v.array(v.string()),
  /** The move set as a user types it. The default is what blindfold solvers use for such pieces. */
  moves: v.optional(v.string()),
  hands: HandsSchema,
  count: CountSchema,
});

/** Ends with a `sheet` that solves the state by commutators. */
export type ExplainJob = Infer<typeof ExplainJobSchema>;
const ExplainJobSchema = v.object({
  solver: v.literal("explain"),
  start: StateDataSchema,
  lowercase: v.optional(LowercaseSchema),
  /** The moves that made the state, if they are known. */
  scramble: v.optional(v.string()),
  hands: HandsSchema,
});

/** The shortest solutions of each kind of search, each with its `insertions`. No batch is worse than the one before. */
export type InsertionJob = Infer<typeof InsertionJobSchema>;
export const InsertionJobSchema = v.object({
  solver: v.literal("insertions"),
  scrambled: StateDataSchema,
  /** Face turns of the normal scramble. */
  skeleton: v.string(),
  count: CountSchema,
});

/** Insertions can finish any skeleton, so a search finds nothing only for one that is finished. */
export const NOTHING_SHORTER = "This solves the cube already, and no insertion makes it shorter.";

/** `solve` and `named` send a solution, if there is one. The other tasks end with a `statistics` event. */
export type LearningTask = Infer<typeof LearningTaskSchema>;
const LearningTaskSchema = v.variant("type", [
  // Solves with the taught sheets, or from the remembered states.
  tagged("solve", { start: StateDataSchema, reach: CountSchema, wantsBest: v.optional(v.boolean()) }),
  // Solves with only these algs and the taught ones.
  tagged("named", { start: StateDataSchema, algs: v.array(KnownAlgSchema), wantsBest: v.boolean() }),
  tagged("train", {
    course: v.object({ from: CountSchema, to: CountSchema, count: CountSchema }),
    reach: CountSchema,
    seed: v.optional(v.string()),
  }),
  // These algs replace any that were taught from the same sheet.
  tagged("teach", { uri: v.string(), algs: v.array(KnownAlgSchema) }),
  v.object({ type: v.picklist(["statistics", "forget"]) }),
]);

export type LearningJob = Infer<typeof LearningJobSchema>;
const LearningJobSchema = v.object({
  solver: v.literal("learning"),
  task: LearningTaskSchema,
  /** The size limit of the learning solver's memory file. */
  megabytes: v.optional(AmountSchema),
});

export const FinderJobSchema = v.variant("solver", [
  CommutatorJobSchema,
  ExplainJobSchema,
  InsertionJobSchema,
  LearningJobSchema,
]);

export type FinderEvent =
  | { readonly type: "sheet"; readonly text: string }
  | { readonly type: "statistics"; readonly statistics: LearningStatistics; readonly newStates: number };

export interface MissingPairs {
  readonly size: number;
  readonly lowercase: Lowercase;
  readonly cycles: readonly string[];
  /** How many more are missing, but have a wrong alg or a note in their place, which is never overwritten. */
  readonly occupied: number;
  /** How many more are missing, but have no row or column in the grid. */
  readonly placeless: number;
}

export type PairAlg = Infer<typeof PairAlgSchema>;
export const PairAlgSchema = v.object({ cycle: v.string(), moves: v.string() });

export interface FilledPairs extends VersionedEdits {
  readonly count: number;
}
