// The search jobs that the engine runs, and the events that they report.

import * as v from "valibot";
import type { Scores } from "../core/analysis/index.js";
import { MethodSettingsSchema, ScrambleAimSchema } from "../core/blindfold/index.js";
import { CASE_KINDS } from "../core/cases/index.js";
import type { Insertion, NamedSolution } from "../core/finders/index.js";
import { COLOURS, GOAL_NAMES, NOTATIONS, PUZZLE_NAMES } from "../core/puzzle/index.js";
import { SCRAMBLE_KINDS, type ScrambleRequest } from "../core/scramble/index.js";
import {
  AmountSchema,
  CountSchema,
  ERROR_CODES,
  tagged,
  type Infer,
  type Result,
} from "../core/util/index.js";
import { EstimateJobSchema, GenerateJobSchema, MissingCasesJobSchema, type AlgsetEvent } from "./algset.js";
import { FinderJobSchema, KnownAlgSchema, type FinderEvent } from "./finders.js";
import { FmcDetailsSchema, FmcJobSchema } from "./fmc.js";
import { HandsSchema, LowercaseSchema, SizeSchema, StateDataSchema } from "./values.js";

/** Any 3x3x3 in at most 20 face turns. Each solution is shorter than the one before. */
export type TwoPhaseJob = Infer<typeof TwoPhaseJobSchema>;
const TwoPhaseJobSchema = v.object({
  solver: v.literal("two-phase"),
  start: StateDataSchema,
  /** Where to end, in place of a solved cube. */
  target: v.optional(StateDataSchema),
  /** The most moves that a solution may have; 20 by default. */
  depth: v.optional(CountSchema),
  /** How long to go on looking for shorter solutions after the first. */
  improveMs: v.optional(AmountSchema),
});

/** A proven shortest solution of a 3x3x3 in face turns. */
export type OptimalJob = Infer<typeof OptimalJobSchema>;
const OptimalJobSchema = v.object({
  solver: v.literal("optimal"),
  ...v.pick(TwoPhaseJobSchema, ["start", "target", "depth"]).entries,
  /** Every shortest solution, not just one. */
  all: v.optional(v.boolean()),
  /** The user has agreed to the large table. A table that is already built is used without asking. */
  mayBuildLargeTable: v.optional(v.boolean()),
});

/** Any cube, moves and goal. Solutions come shortest first. */
export type GeneralJob = Infer<typeof GeneralJobSchema>;
const GeneralJobSchema = v.object({
  solver: v.literal("general"),
  start: StateDataSchema,
  lowercase: v.optional(LowercaseSchema),
  goal: v.union([
    v.picklist(GOAL_NAMES),
    v.object({ pieces: v.array(v.string()) }),
    v.object({ caseOf: v.picklist(CASE_KINDS) }),
  ]),
  /** The move set as a user types it: `R U F`, `<R2, U, M>`. Empty or absent means every face. */
  moves: v.optional(v.string()),
  depth: v.optional(CountSchema),
  /** `one` shortest solution (the default), all the `shortest`, or `all` of every length up to `depth`. */
  find: v.optional(v.picklist(["one", "shortest", "all"])),
  /** The search ends after this many solutions. */
  limit: v.optional(CountSchema),
  /** Moves that every solution must start with. They count towards `depth`. */
  startsWith: v.optional(v.string()),
  /** Allows an AUF before and after a solution, which does not count towards its length. */
  adjusts: v.optional(v.boolean()),
});

/** The goals that a solve can start with on any colour. */
export const START_GOALS = [
  "cross",
  "x-cross",
  "xx-cross",
  "eo-line",
  "eo-cross",
  "first-block",
  "first-face",
] as const;
export type StartGoal = (typeof START_GOALS)[number];
export const ColoursSchema = v.array(v.picklist(COLOURS));

/** The start of a solve with each colour on the bottom. Each `solutions` event is a row: one colour and rotation. */
export type StartsJob = Infer<typeof StartsJobSchema>;
const StartsJobSchema = v.object({
  solver: v.literal("starts"),
  ...v.pick(GeneralJobSchema, ["start", "moves", "depth"]).entries,
  goal: v.picklist(START_GOALS),
  colours: ColoursSchema,
  /** How the cube was held for the scramble, as `holdName` spells it. */
  hold: v.string(),
  hands: HandsSchema,
  /** How many solutions to give for each colour; 3 by default. */
  limit: v.optional(CountSchema),
});

export const ScrambleRequestSchema: v.GenericSchema<ScrambleRequest> = v.object({
  size: SizeSchema,
  kind: v.picklist(SCRAMBLE_KINDS),
  length: v.optional(CountSchema),
  case: v.optional(v.string()),
  caseKind: v.optional(v.picklist([...CASE_KINDS, "exact"])),
});

/** Scrambles stream as `solutions`, in order. A request that makes no sense fails as `invalid`. */
export type ScrambleJob = Infer<typeof ScrambleJobSchema>;
export const ScrambleJobSchema = v.object({
  solver: v.literal("scramble"),
  request: ScrambleRequestSchema,
  /** Draws only states whose blindfold memo is as wanted. */
  aimed: v.optional(v.object({ method: MethodSettingsSchema, aim: ScrambleAimSchema })),
  /** 1 by default. */
  count: v.optional(CountSchema),
  /** Any text. The same seed gives the same states; without one they are unpredictable. */
  seed: v.optional(v.string()),
});

/** For a puzzle that has a solver of its own. Solutions come shortest first. */
export type PuzzleSolveJob = Infer<typeof PuzzleSolveJobSchema>;
const PuzzleSolveJobSchema = v.object({
  solver: v.literal("puzzle-solve"),
  puzzle: v.picklist(PUZZLE_NAMES),
  /** The notation to answer in. */
  notation: v.optional(v.picklist(NOTATIONS)),
  /** A permutation of the stickers. */
  start: v.array(CountSchema),
  /** The name of one of the solver's goals. By default the first. */
  goal: v.optional(v.string()),
  ...v.pick(GeneralJobSchema, ["depth", "find", "limit"]).entries,
});

/** Competition scrambles for a puzzle with its own scrambler. */
export type PuzzleScrambleJob = Infer<typeof PuzzleScrambleJobSchema>;
const PuzzleScrambleJobSchema = v.object({
  solver: v.literal("puzzle-scramble"),
  puzzle: v.picklist(PUZZLE_NAMES),
  ...v.pick(ScrambleJobSchema, ["count", "seed"]).entries,
  /** The state to reach, in place of a random one. It takes a solver. */
  state: v.optional(v.array(CountSchema)),
});

const PuzzleJobSchema = v.variant("solver", [PuzzleSolveJobSchema, PuzzleScrambleJobSchema]);

export const TABLE_NAMES = ["two-phase", "optimal", "optimal-huge"] as const;

/** Builds a solver's large table, unless it is cached. */
export type TableJob = Infer<typeof TableJobSchema>;
const TableJobSchema = v.object({ solver: v.literal("table"), table: v.picklist(TABLE_NAMES) });

export type SolveJob = Infer<typeof SolveJobSchema>;
export const SolveJobSchema = v.variant("solver", [
  TwoPhaseJobSchema,
  OptimalJobSchema,
  GeneralJobSchema,
  StartsJobSchema,
]);

export type PlannedSearch = Infer<typeof PlannedSearchSchema>;
export const PlannedSearchSchema = v.object({
  job: v.variant("solver", [
    SolveJobSchema,
    ScrambleJobSchema,
    PuzzleJobSchema,
    FinderJobSchema,
    FmcJobSchema,
  ]),
  /** The rotation from how the cube is held to how the job sees it. */
  rotation: v.optional(v.string()),
  /** A note that tells its solutions from those of the plan's other searches: `white`, `F/B`. */
  remark: v.optional(v.string()),
});

/** How the sheet writes its algs. */
export type AnswerStyle = Infer<typeof AnswerStyleSchema>;
const AnswerStyleSchema = v.object({
  /** The brackets around an AUF: `()`, `[]`, or none. */
  brackets: v.optional(v.string()),
  omitsLastAuf: v.optional(v.boolean()),
  /** For FMC: the moves are rewritten to need no rotations. */
  withoutRotations: v.optional(v.boolean()),
  /** The answer must lead from `from` to `to` exactly, so it may need a final rotation. */
  effect: v.optional(v.object({ from: StateDataSchema, to: StateDataSchema })),
});

export type AnswerPlacement = Infer<typeof AnswerPlacementSchema>;
export const AnswerPlacementSchema = v.picklist(["insert", "alternative", "replace"]);

/** How to answer a question about a sheet: what to search for, and how to write what is found. */
export type SearchPlan = Infer<typeof PlanSchema>;
const PlanSchema = v.object({
  title: v.string(),
  size: SizeSchema,
  lowercase: LowercaseSchema,
  /** Run one after another. */
  searches: v.array(PlannedSearchSchema),
  wording: AnswerStyleSchema,
  /** The ways to put an answer into the sheet, the usual one first. */
  placements: v.array(AnswerPlacementSchema),
  /** The maximum length of a useful solution. */
  longest: v.optional(v.number()),
  /** Whether searching to the end proves that nothing is shorter than the best. */
  provesOptimal: v.boolean(),
  /** What to say when the searches end with nothing. */
  whenNone: v.string(),
  /** Whether answers need only solve the same case, so that asking with `exact` would narrow the search. */
  isLoose: v.optional(v.boolean()),
  /** Whether the same question may be asked with other `moves`. */
  takesMoves: v.optional(v.boolean()),
  /** How answers are ranked, where the user does not choose that. */
  ranking: v.optional(v.picklist(["length", "effort"])),
  /** The algs that the sheet has for the case, without their adjustments. */
  known: v.optional(v.array(v.string())),
});

/** Carries out a plan. Its answers come as `found` events. */
export type PlanJob = Infer<typeof PlanJobSchema>;
const PlanJobSchema = v.object({
  solver: v.literal("plan"),
  plan: PlanSchema,
  hands: HandsSchema,
  mayBuildLargeTable: v.optional(v.boolean()),
});

export type SearchJob = Infer<typeof SearchJobSchema>;
export const SearchJobSchema = v.variant("solver", [
  SolveJobSchema,
  ScrambleJobSchema,
  PuzzleJobSchema,
  TableJobSchema,
  GenerateJobSchema,
  EstimateJobSchema,
  MissingCasesJobSchema,
  FinderJobSchema,
  FmcJobSchema,
  PlanJobSchema,
]);

export type Solution = Infer<typeof SolutionSchema>;
export const SolutionSchema = v.object({
  moves: v.string(),
  /** In the moves of the search, without adjustments. */
  length: CountSchema,
  /** The free adjustments, where there are any. */
  before: v.optional(v.string()),
  after: v.optional(v.string()),
  /** Only for a start: the colour that it is built on, and the rotation before it, which may be empty. */
  colour: v.optional(v.picklist(COLOURS)),
  rotation: v.optional(v.string()),
});

const InsertionSchema: v.GenericSchema<Insertion> = v.object({
  ...v.entriesFromList(["before", "after", "moves"], v.string()),
  ...v.entriesFromList(["position", "cancelled", "length"], v.number()),
  replaces: v.optional(v.object({ old: v.string(), new: v.string() })),
});

const NamedSolutionSchema: v.GenericSchema<NamedSolution> = v.object({
  ...v.entriesFromList(["names", "moves", "auf"], v.string()),
  length: CountSchema,
  steps: v.array(v.object({ adjustment: v.string(), moves: v.string(), alg: KnownAlgSchema })),
});

/** A solution with the details that finders add. */
export type DetailedSolution = Infer<typeof DetailedSolutionSchema>;
export const DetailedSolutionSchema = v.object({
  ...SolutionSchema.entries,
  ...FmcDetailsSchema.entries,
  /** Present if the search computed the effort itself. */
  effort: v.optional(v.number()),
  /** The insertions that turned a skeleton into this solution. */
  insertions: v.optional(v.array(InsertionSchema)),
  /** The user's own algs that make up this solution. */
  named: v.optional(NamedSolutionSchema),
});

export type SearchEvent = SolverEvent | AlgsetEvent | FinderEvent | PlanEvent;

export type PlanEvent =
  | { readonly type: "found"; readonly found: FoundAnswer }
  /** The state may be a random one, whose shortest solution takes minutes to prove. */
  | { readonly type: "slowProof" };

/** An answer to a plan. */
export interface FoundAnswer extends Scores {
  /** The moves as they would be written into the sheet. */
  readonly text: string;
  readonly remark: string | undefined;
  readonly solution: DetailedSolution;
}

/** What a solver reports besides its solutions. */
export const SolverStatusSchema = v.variant("type", [
  // Every length below `depth` has been searched, and `fraction` of this one. A plan adds its search's `remark`.
  tagged("depth", { depth: CountSchema, fraction: AmountSchema, remark: v.optional(v.string()) }),
  tagged("table", { title: v.string(), fraction: AmountSchema }),
  tagged("progress", { title: v.string(), fraction: AmountSchema }),
  // The search would be much quicker with `mayBuildLargeTable`. It continues without the table.
  tagged("largeTableWanted", { megabytes: AmountSchema }),
  // A problem that did not stop the search.
  tagged("notice", { message: v.string() }),
]);

export type SolverEvent = Infer<typeof SolverEventSchema>;
export const SolverEventSchema = v.variant("type", [
  tagged("solutions", { solutions: v.array(DetailedSolutionSchema) }),
  SolverStatusSchema,
]);

/** A job may be done without solutions. The code `invalid` means that it is malformed or cannot be solved. */
export type SearchEnd = Result<"done" | "cancelled">;
export const SearchEndSchema: v.GenericSchema<SearchEnd> = v.variant("ok", [
  v.object({ ok: v.literal(true), value: v.picklist(["done", "cancelled"]) }),
  v.object({ ok: v.literal(false), code: v.picklist(ERROR_CODES), message: v.string() }),
]);
