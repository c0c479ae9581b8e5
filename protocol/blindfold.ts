// What the Blindfold tab asks of the service.
import * as v from "valibot";
import {
  BlindSheetSchema,
  MethodSettingsSchema,
  ScrambleAimSchema,
  type MemoReport,
  type MethodSettings,
  type Review,
  type SolveReport,
  type StepCoverage,
} from "../core/blindfold/index.js";
import { InputSchema, type BlindSummary } from "../core/practice/index.js";
import { CountSchema, type Infer, type Result } from "../core/util/index.js";
import { request } from "./requestTable.js";
import { SizeSchema } from "./values.js";

/** The user's sheets, and what they have chosen over what those say. */
export type BlindSetup = Infer<typeof BlindSetupSchema>;
const BlindSetupSchema = v.object({
  size: SizeSchema,
  sheets: v.array(BlindSheetSchema),
  chosen: MethodSettingsSchema,
});

/** A scramble in a sheet, and the moves of its solve if it has one. */
export type BlindScramble = Infer<typeof BlindScrambleSchema>;
export const BlindScrambleSchema = v.object({ size: SizeSchema, scramble: v.string(), moves: v.string() });

const SETUP = BlindSetupSchema.entries;

/** A mistake in what the user typed is a failed `Result`, which the tab shows in place. */
export const BLINDFOLD_QUERIES = {
  blindMethod: request(SETUP).returns<Result<{ used: MethodSettings; coverage: readonly StepCoverage[] }>>(),
  /** `isUpright` leaves out the wide turns at the end, which a smart cube cannot follow. */
  blindScramble: request({ ...SETUP, aim: ScrambleAimSchema, isUpright: v.boolean() }).returns<
    Result<string>
  >(),
  blindMemo: request({ ...SETUP, scramble: v.string() }).returns<Result<MemoReport>>(),
  blindSolve: request({ ...SETUP, scramble: v.string() }).returns<Result<SolveReport>>(),
  /** With `timedOn`, the time of each right alg is saved as a rep of the trainer. */
  blindReview: request({
    ...SETUP,
    scramble: v.string(),
    moves: v.string(),
    timedOn: v.optional(InputSchema),
  }).returns<Result<Review>>(),
  blindAttempts: request({ size: SizeSchema, rows: CountSchema }).returns<BlindSummary>(),
};
