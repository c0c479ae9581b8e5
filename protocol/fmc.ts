// The jobs that help with a fewest-moves attempt, and how their answers are written.

import * as v from "valibot";
import {
  AXIS_IDS,
  AXIS_NAMES,
  FMC_STEP_NAMES,
  FMC_STEPS,
  NISS_RULES,
  type Attempt,
  type AttemptLine,
} from "../core/fmc/index.js";
import { movesText } from "../core/notation/index.js";
import { movesOf, readAlg } from "../core/puzzle/index.js";
import { counted, CountSchema, numberBetween, type Infer } from "../core/util/index.js";
import { dataOfState, StateDataSchema, stateOfData } from "./values.js";

/** No step needs more moves than this. */
export const MAX_STEP_DEPTH = 20;
/** Every cube has an EO of seven moves, and a DR twelve moves after any EO. */
export const MAX_CHAIN_LIMITS = { eo: 7, dr: 20, seconds: 3600 } as const;
export const DEFAULT_CHAIN_LIMITS: ChainLimits = { niss: "before", eo: 5, dr: 14, seconds: 10 };

export const StepNameSchema = v.picklist(FMC_STEP_NAMES);
export const AxisIdSchema = v.picklist(AXIS_IDS);
export const NissRuleSchema = v.picklist(NISS_RULES);

/** A serialisable `Attempt`. */
export type AttemptData = Infer<typeof AttemptDataSchema>;
const AttemptDataSchema = v.object({ scrambled: StateDataSchema, normal: v.string(), inverse: v.string() });

export type StepChoice = Infer<typeof StepChoiceSchema>;
export const StepChoiceSchema = v.object({
  /** By default the one that comes next. */
  step: v.optional(StepNameSchema),
  /** Every axis by default. */
  axis: v.optional(AxisIdSchema),
  niss: NissRuleSchema,
});

/** The shortest ways to do a step, or with `depth` all up to that length. */
export type FmcStepsJob = Infer<typeof FmcStepsJobSchema>;
const FmcStepsJobSchema = v.object({
  solver: v.literal("fmc-steps"),
  attempt: AttemptDataSchema,
  ...StepChoiceSchema.entries,
  depth: v.optional(v.pipe(CountSchema, v.maxValue(MAX_STEP_DEPTH))),
});

/** Enough of the shortest steps to choose from, counted after cancelling, each with its `finish`. */
export type FmcSuggestJob = Infer<typeof FmcSuggestJobSchema>;
const FmcSuggestJobSchema = v.object({
  solver: v.literal("fmc-suggest"),
  attempt: AttemptDataSchema,
  ...StepChoiceSchema.entries,
});

export type ChainLimits = Infer<typeof ChainLimitsSchema>;
export const ChainLimitsSchema = v.object({
  niss: NissRuleSchema,
  /** The most moves up to the end of the EO, and up to the end of the DR. */
  eo: v.pipe(CountSchema, v.maxValue(MAX_CHAIN_LIMITS.eo)),
  dr: v.pipe(CountSchema, v.maxValue(MAX_CHAIN_LIMITS.dr)),
  seconds: numberBetween(0, MAX_CHAIN_LIMITS.seconds),
});

/** Whole solutions by way of EO and DR. Each is shorter than the one before. */
export type FmcSolveJob = Infer<typeof FmcSolveJobSchema>;
const FmcSolveJobSchema = v.object({
  solver: v.literal("fmc-solve"),
  attempt: AttemptDataSchema,
  limits: ChainLimitsSchema,
});

/** For each line that reaches EO or DR, the best solution through it, with a `review`. */
export type FmcReviewJob = Infer<typeof FmcReviewJobSchema>;
const FmcReviewJobSchema = v.object({
  solver: v.literal("fmc-review"),
  /** As `AttemptLine`. */
  lines: v.array(
    v.object({ line: CountSchema, attempt: AttemptDataSchema, parent: v.optional(CountSchema) }),
  ),
  niss: NissRuleSchema,
});

export type FmcJob = Infer<typeof FmcJobSchema>;
export const FmcJobSchema = v.variant("solver", [
  FmcStepsJobSchema,
  FmcSuggestJobSchema,
  FmcSolveJobSchema,
  FmcReviewJobSchema,
]);

export type FoundStep = Infer<typeof FoundStepSchema>;
const FoundStepSchema = v.object({
  step: StepNameSchema,
  /** Those on the inverse scramble are in parentheses. */
  moves: v.string(),
  length: CountSchema,
  axis: AxisIdSchema,
  /** What the position is called: `4c4e`, `4b2 4e`. */
  name: v.string(),
  /** What the step adds to the attempt after cancelling, and how long that is then. */
  added: v.number(),
  total: CountSchema,
});

export type LineReview = Infer<typeof LineReviewSchema>;
const LineReviewSchema = v.object({
  line: CountSchema,
  step: StepNameSchema,
  total: CountSchema,
  /** The shortest of the steps that start where this one did, have fewer moves, and are not in the attempt. Absent for a DR whose EO has no line of its own. */
  missed: v.optional(v.array(FoundStepSchema)),
  /** Whether `missed` has them all. */
  isComplete: v.boolean(),
});

/** What the FMC jobs add to a solution. */
export type FmcDetails = Infer<typeof FmcDetailsSchema>;
export const FmcDetailsSchema = v.object({
  /** The lines to add to the attempt. */
  steps: v.optional(v.array(FoundStepSchema)),
  /** The solution to hand in, if the steps solve the cube. */
  final: v.optional(v.string()),
  /** The length of the best solution that was found through these steps. */
  finish: v.optional(CountSchema),
  review: v.optional(LineReviewSchema),
});

export function dataOfAttempt({ scrambled, normal, inverse }: Attempt): AttemptData {
  return { scrambled: dataOfState(scrambled), normal: movesText(normal), inverse: movesText(inverse) };
}

export function attemptOfData({ scrambled, normal, inverse }: AttemptData): Attempt {
  return {
    scrambled: stateOfData(scrambled),
    normal: movesOf(readAlg(normal).alg),
    inverse: movesOf(readAlg(inverse).alg),
  };
}

export function dataOfLines(lines: readonly AttemptLine[]): FmcReviewJob["lines"] {
  return lines.map((line) => ({ ...line, attempt: dataOfAttempt(line.attempt) }));
}

/** `EO`, `RZP 4c4e`, `DR 4b2 4e`. */
export function stepTitle({ step, name }: FoundStep): string {
  const { title } = FMC_STEPS[step];
  return step === "rzp" || step === "dr" ? `${title} ${name}` : title;
}

/** `EO on F/B`, `DR 4b2 4e on U/D`, `leave slice on U/D, 3e left`. */
export function nameWithAxis(found: FoundStep): string {
  const { step, axis, name } = found;
  if (step === "htr" || step === "finish") return stepTitle(found);
  const left = step === "slice" && name !== "solved" ? `, ${name} left` : "";
  return `${stepTitle(found)} on ${AXIS_NAMES[AXIS_IDS.indexOf(axis)]!}${left}`;
}

export function stepLine(step: FoundStep): string {
  return `${step.moves} // ${stepTitle(step)} (${step.added}/${step.total})`;
}

/** The lines to write into an attempt. */
export function answerLines({ steps = [], final }: FmcDetails): string[] {
  const solution = final === undefined ? [] : [`Solution: ${final} (${steps.at(-1)?.total ?? 0})`];
  return [...steps.map(stepLine), ...solution];
}

/** How long an answer is in a list: what a single step adds after cancelling, or else the whole solution. */
export function lengthAdded({
  moves,
  length,
  steps = [],
}: FmcDetails & { moves: string; length: number }): number {
  return moves === steps[0]?.moves ? Math.max(1, steps[0].added) : length;
}

/** What tells an answer from the others in a list. */
export function describeAnswer({ steps = [], finish }: FmcDetails): string {
  const [step] = steps;
  if (!step || steps.length > 1) return steps.map((each) => `${stepTitle(each)} in ${each.total}`).join(", ");
  if (step.step === "finish") return `solved in ${step.total}`;
  return `${nameWithAxis(step)} · ${step.total} so far${finish === undefined ? "" : ` · best finish ${finish}`}`;
}

/** One line about a reviewed step: `best finish 21 · missed 3 shorter EOs`. */
export function summariseReview({ step, missed, isComplete }: LineReview, finish: number): string {
  if (!missed) return `best finish ${finish}`;
  const shorter = `shorter ${FMC_STEPS[step].title}`;
  const misses =
    missed.length === 0
      ? `missed no ${shorter}`
      : `missed ${isComplete ? "" : "at least "}${counted(missed.length, shorter)}`;
  return `best finish ${finish} · ${misses}`;
}
