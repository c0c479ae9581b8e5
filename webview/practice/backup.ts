// What the page has kept for it outside the history: the attempt under way, and solves that are not saved yet.
import * as v from "valibot";
import {
  CardSchema,
  CubeSizeSchema,
  DateSchema,
  InputSchema,
  isValidRecord,
  PerformanceSchema,
  type ContestOpening,
} from "../../core/practice/index.js";
import { fieldsOf, tagged, type Infer } from "../../core/util/index.js";
import { TurnSchema } from "../../protocol/moves.js";

/** A store that outlasts the page. The web app has one, since a browser may reload or drop a tab at any time. */
export interface Backup {
  /** The attempt that a page which is now gone had under way. */
  readonly interrupted: KeptAttempt | undefined;
  /** Undefined says that no attempt is under way. */
  keepAttempt(attempt: KeptAttempt | undefined): void;
  /** The solves that earlier pages could not save, oldest first. */
  readonly unsaved: readonly FinishedSolve[];
  keepSolve(solve: FinishedSolve): void;
  dropSolve(id: string): void;
  download(solves: readonly FinishedSolve[]): void;
}

/** The page chooses the id, so that saving a solve twice stores it once. */
export type FinishedSolve = Infer<typeof FinishedSolveSchema>;
export const FinishedSolveSchema = v.object({
  id: v.string(),
  at: DateSchema,
  list: v.string(),
  scramble: v.string(),
  input: InputSchema,
  result: PerformanceSchema,
});

/** Where the result of an attempt goes. */
export type AttemptPurpose = Infer<typeof PurposeSchema>;
const PurposeSchema = v.variant("type", [
  tagged("solve", { list: v.string() }),
  tagged("rep", { card: CardSchema }),
  // The club itself remembers which attempt is open.
  tagged("club"),
  tagged("contest", {
    opening: v.custom<ContestOpening>((value) => fieldsOf(value).type === "open" && isValidRecord(value)),
  }),
]);

/** An `Attempt` as plain data. Its times are dates, since each page has a clock of its own. */
export type KeptAttempt = Infer<typeof KeptAttemptSchema>;
export const KeptAttemptSchema = v.object({
  purpose: PurposeSchema,
  input: InputSchema,
  size: CubeSizeSchema,
  scramble: v.string(),
  stage: v.picklist(["waiting", "inspecting", "solving"]),
  since: v.number(),
  penalty: PerformanceSchema.entries.penalty,
  isBlind: v.optional(v.boolean()),
  memoMs: PerformanceSchema.entries.memoMs,
  turns: v.array(v.object({ turn: TurnSchema, time: v.number() })),
});
