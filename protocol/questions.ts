import * as v from "valibot";
import { GOAL_NAMES, type GoalName } from "../core/puzzle/index.js";
import type { TextPosition, TextEdit } from "../core/sheet/index.js";
import { AmountSchema, CountSchema, tagged, type Infer } from "../core/util/index.js";
import { KnownAlgSchema } from "./finders.js";
import { ChainLimitsSchema, StepChoiceSchema } from "./fmc.js";
import {
  DetailedSolutionSchema,
  AnswerPlacementSchema,
  PlannedSearchSchema,
  ScrambleRequestSchema,
} from "./search.js";
import { HandsSchema, RangeSchema } from "./values.js";

export type GoalStage = Exclude<GoalName, "solved">;
const StageSchema = v.picklist(GOAL_NAMES.filter((name) => name !== "solved"));

const LearningSettingsSchema = v.object({
  reach: CountSchema,
  wantsBest: v.boolean(),
  megabytes: AmountSchema,
});

export type LearningQuestion = Infer<typeof LearningQuestionSchema>;
const LearningQuestionSchema = v.variant("type", [
  tagged("learnt", { settings: LearningSettingsSchema }),
  tagged("named", { settings: LearningSettingsSchema, algs: v.array(KnownAlgSchema) }),
]);

/** What a user may ask the solvers about a place in a sheet. */
export type SearchQuestion = Infer<typeof SearchQuestionSchema>;
export const SearchQuestionSchema = v.variant("type", [
  // `stepName` labels moves that continue from the cursor without solving the whole cube.
  v.object({ type: v.picklist(["solve", "optimal"]), stepName: v.optional(v.string()) }),
  tagged("stage", { stage: StageSchema }),
  // `exact` requires the same effect as the alg, not just a solution to the same case.
  tagged("shorter", { exact: v.optional(v.boolean()) }),
  tagged("other-moves", { moves: v.string(), exact: v.optional(v.boolean()) }),
  tagged("case-scramble"),
  tagged("scramble", { request: ScrambleRequestSchema }),
  // The cycle is in stickers or in the sheet's letters.
  tagged("commutator", { cycle: v.string(), hands: HandsSchema, moves: v.optional(v.string()) }),
  tagged("insertions"),
  tagged("fmc-step", StepChoiceSchema.entries),
  tagged("fmc-solve", { limits: ChainLimitsSchema }),
  LearningQuestionSchema,
]);

export type SearchAnswer = Infer<typeof SearchAnswerSchema>;
export const SearchAnswerSchema = v.object({
  question: SearchQuestionSchema,
  /** Candidates for the question's range after later edits. The first range that gives the same searches is used. */
  ranges: v.array(RangeSchema),
  /** The searches of the plan that found the answer. */
  searches: v.array(PlannedSearchSchema),
  moves: v.string(),
  /** The solution as the search reported it. */
  solution: v.optional(DetailedSolutionSchema),
  placement: AnswerPlacementSchema,
});

export interface PlacedAnswer {
  readonly version: number;
  readonly edits: readonly TextEdit[];
  /** The end of the answer's moves, once the edits are made. */
  readonly cursor: TextPosition;
}
