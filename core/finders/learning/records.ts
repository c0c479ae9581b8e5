import * as v from "valibot";
import { CountSchema, fieldsOf, tagged, type Infer } from "../../util/index.js";
import { isError } from "../../notation/index.js";
import { readAlg } from "../../puzzle/index.js";

export type LearningTally = Infer<typeof TallySchema>;
const TallySchema = v.object({ tried: CountSchema, solved: CountSchema });

const SolutionSchema = v.pipe(v.string(), v.regex(/^[URFDLB][2']?(?: [URFDLB][2']?){0,999}$/));
const AlgSchema = v.pipe(
  v.string(),
  v.check((moves) => !readAlg(moves).problems.some(isError)),
);

/** A line of the learning solver's file. States are not stored, since inverting a solution gives its state. */
export type LearntRecord = Infer<typeof LearntRecordSchema>;
const LearntRecordSchema = v.variant("type", [
  tagged("states", { ...TallySchema.entries, solutions: v.array(SolutionSchema) }),
  tagged("sheet", {
    uri: v.string(),
    algs: v.array(v.object({ name: v.string(), moves: AlgSchema, line: CountSchema })),
  }),
]);

/** Records of an unknown type are valid and skipped, so that newer files still open. */
export function isLearntRecord(value: unknown): boolean {
  const { type } = fieldsOf(value);
  const isKnown = LearntRecordSchema.options.some(({ entries }) => entries.type.literal === type);
  return isKnown ? v.is(LearntRecordSchema, value) : typeof type === "string";
}
