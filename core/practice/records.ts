// The records of the history file, one per line. docs/formats.md describes the format, which may only be added to.
import * as v from "valibot";
import { MAX_SIZE, MIN_SIZE } from "../puzzle/index.js";
import { fieldsOf, numberBetween, tagged, type Fields, type Infer } from "../util/index.js";

/** A penalty is either the milliseconds to add, or `DNF`. */
export const DNF = -1;
export const PLUS_TWO = 2000;

/** `timer` means an ordinary cube, timed with the space bar. */
export const INPUTS = ["timer", "keyboard", "smart"] as const;
export type TimerInput = (typeof INPUTS)[number];
export const InputSchema = v.picklist(INPUTS);

export const CONTESTS = ["ranked", "duel", "daily", "challenge"] as const;
export type Contest = (typeof CONTESTS)[number];

export const isText = (value: unknown): value is string => typeof value === "string";

export const isMs = (value: unknown): value is number => Number.isFinite(value) && (value as number) >= 0;
export const MAX_DATE = 8.64e15;
/** Milliseconds since 1970, within the range of a `Date`. */
export const isDate = (value: unknown): value is number => isMs(value) && value <= MAX_DATE;
export const isPenalty = (value: unknown): value is number => value === DNF || isMs(value);

const MsSchema = v.custom<number>(isMs);
const PenaltySchema = v.custom<number>(isPenalty);
export const CubeSizeSchema = v.pipe(numberBetween(MIN_SIZE, MAX_SIZE), v.integer());
export const DateSchema = v.custom<number>(isDate);
/** Accepts any value, to be read as truthy or falsy, for compatibility with stored files. */
const FlagSchema = v.optional(v.custom<boolean>(() => true));

export type Performance = Infer<typeof PerformanceSchema>;
export const PerformanceSchema = v.object({
  /** The time without the penalty. */
  ms: MsSchema,
  penalty: PenaltySchema,
  /** Timed moves, as in `R@0 U@120`. */
  moves: v.optional(v.string()),
  /** In a blindfold attempt, the part of `ms` before the first turn. */
  memoMs: v.optional(MsSchema),
});

/** A phase with no moves is a skip. */
export type SolvePhase = readonly [
  name: string,
  endMs: number,
  recognitionMs: number,
  moves: number,
  caseName?: string,
];

export interface SolveRecord extends Performance {
  readonly type: "solve";
  readonly id: string;
  readonly list: string;
  /** Milliseconds since 1970, or 0 for an imported solve that had no date. */
  readonly at: number;
  /** Present only on a merged solve: its place in time, which keeps solves with one date, or none, in their order. */
  readonly sortAt?: number | undefined;
  readonly scramble: string;
  readonly input?: TimerInput | undefined;
  readonly comment?: string | undefined;
  readonly phases?: readonly SolvePhase[] | undefined;
  /** Why the moves failed verification. Unless it is a DNF, such a solve is struck out: kept, but not counted. */
  readonly fault?: string | undefined;
  /** The one step that an imported training solve does, such as `OLL`. */
  readonly step?: string | undefined;
  /** Present only on an imported solve. */
  readonly csTimer?: {
    /** `splits`, and `rest` (the fields after the moves), are kept only to be exported again. */
    readonly splits: readonly number[];
    readonly rest: readonly unknown[];
    /** An export has no date, so this is the date of the newest solve in it. Version 0.1.0 did not write it. */
    readonly asOf?: number;
  };
}

/** A list of solves. A later record with the same id replaces it. */
export type ListRecord = Infer<typeof ListSchema>;
export const ListSchema = tagged("list", {
  id: v.string(),
  name: v.string(),
  /** Null for a list of another puzzle. */
  size: v.nullable(CubeSizeSchema),
  /** The id of its event, on a list that the user made. Version 0.1.0 did not write it. */
  event: v.optional(v.string()),
  isDeleted: FlagSchema,
  csTimerOptions: v.optional(v.unknown()),
  /** When it got this name. Version 0.1.0 did not write it. */
  at: v.optional(DateSchema),
});

export type EditRecord = Infer<typeof EditSchema>;
export const EditSchema = tagged("edit", {
  id: v.string(),
  penalty: v.optional(PenaltySchema),
  comment: v.optional(v.string()),
  isDeleted: FlagSchema,
  /** Set when the change came from an import: the date of the newest solve in that file. */
  asOf: v.optional(DateSchema),
  /** When the change was made, so that the later of two wins a merge. Imports and version 0.1.0 do not write it. */
  at: v.optional(DateSchema),
  /** Moves the solve to another list. */
  list: v.optional(v.string()),
});

/** An attempt at a contest, saved before its scramble is shown. The solve with the same id closes it. */
export type ContestOpening = Infer<typeof OpeningSchema>;
const OpeningSchema = tagged("open", {
  id: v.string(),
  contest: v.picklist(CONTESTS),
  input: InputSchema,
  at: DateSchema,
  scramble: v.string(),
  /** The bot, or the sender of a challenge. */
  rival: v.optional(PerformanceSchema),
});

/** The answer to a challenge that was sent. */
const ReplySchema = tagged("reply", { id: v.string(), rival: PerformanceSchema });

/** Marks an open attempt as abandoned. It is a DNF, unless another window still shows it and finishes it. */
const LeavingSchema = tagged("leave", { id: v.string() });

/** A whole attempt from another history. Unlike an opening, it does not end the attempt that is open here. */
export type FinishedContest = Infer<typeof FinishedContestSchema>;
const FinishedContestSchema = v.object({
  ...OpeningSchema.entries,
  type: v.literal("contest"),
  result: PerformanceSchema,
  reply: v.optional(PerformanceSchema),
});

export type HistoryRecord =
  | SolveRecord
  | ListRecord
  | EditRecord
  | ContestOpening
  | FinishedContest
  | Infer<typeof ReplySchema | typeof LeavingSchema>;

/** One repetition of a case in the trainer. */
export type Rep = Infer<typeof RepSchema>;
const RepSchema = tagged("rep", {
  key: v.string(),
  at: DateSchema,
  input: InputSchema,
  /** Null if the user gave up. */
  ms: v.nullable(MsSchema),
  /** Only from a smart cube: the card's alg, and the timed turns that were made. They calibrate effort. */
  alg: v.optional(v.string()),
  moves: v.optional(v.string()),
});

/** Whether a solve counts towards statistics, rather than being struck out. */
export function countsInStatistics({ fault, penalty }: SolveRecord): boolean {
  return fault === undefined || penalty === DNF;
}

const SCHEMAS_BY_TYPE = new Map<string, v.GenericSchema>(
  [ListSchema, EditSchema, OpeningSchema, ReplySchema, LeavingSchema, FinishedContestSchema, RepSchema].map(
    (schema) => [schema.entries.type.literal, schema],
  ),
);

/** Whether parsed JSON is a valid record. Records of an unknown type are valid and skipped, so that newer files open. */
export function isValidRecord(value: unknown): boolean {
  const fields = fieldsOf(value);
  if (!isText(fields.type)) return false;
  if (fields.type === "solve") return isSolve(fields);
  const schema = SCHEMAS_BY_TYPE.get(fields.type);
  return !schema || v.is(schema, value);
}

export function isKnownRecordType(type: string): boolean {
  return type === "solve" || SCHEMAS_BY_TYPE.has(type);
}

/** Not a schema, because valibot copies all that it checks: a long history would take 15% longer to open. */
function isSolve(solve: Fields): boolean {
  const { phases, csTimer } = solve;
  const { splits, rest, asOf } = fieldsOf(csTimer);
  return (
    isMs(solve.ms) &&
    isPenalty(solve.penalty) &&
    isDate(solve.at) &&
    (solve.sortAt === undefined || isMs(solve.sortAt)) &&
    (solve.memoMs === undefined || isMs(solve.memoMs)) &&
    [solve.id, solve.list, solve.scramble].every(isText) &&
    [solve.moves, solve.comment, solve.fault, solve.step].every(
      (text) => text === undefined || isText(text),
    ) &&
    (phases === undefined || (Array.isArray(phases) && phases.every(isPhase))) &&
    (csTimer === undefined || (Array.isArray(splits) && Array.isArray(rest))) &&
    (asOf === undefined || isDate(asOf))
  );
}

function isPhase(phase: unknown): boolean {
  return Array.isArray(phase) && isText(phase[0]) && isMs(phase[1]) && isMs(phase[2]) && isMs(phase[3]);
}
