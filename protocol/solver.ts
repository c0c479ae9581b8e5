import * as v from "valibot";
import { GOAL_NAMES } from "../core/puzzle/index.js";
import { AmountSchema, tagged, type Infer } from "../core/util/index.js";
import { InsertionJobSchema } from "./finders.js";
import { FmcJobSchema } from "./fmc.js";
import {
  DetailedSolutionSchema,
  ScrambleJobSchema,
  SearchEndSchema,
  SolveJobSchema,
  SolverEventSchema,
  SolverStatusSchema,
} from "./search.js";
import {
  CursorSchema,
  HandsSchema,
  PaletteSchema,
  SizeSchema,
  StateAtCursorSchema,
  StateDataSchema,
  type StateData,
} from "./values.js";

export const TABS = ["solve", "fmc", "scrambles"] as const;
export type SolverTab = (typeof TABS)[number];

export type FmcTabJob = Infer<typeof FmcTabJobSchema>;
const FmcTabJobSchema = v.variant("solver", [FmcJobSchema, InsertionJobSchema]);

export type PanelJob = Infer<typeof PanelJobSchema>;
const PanelJobSchema = v.variant("solver", [SolveJobSchema, ScrambleJobSchema, FmcTabJobSchema]);

const RunEndSchema = tagged("end", { end: SearchEndSchema, seconds: AmountSchema });

export type RunEvent = Infer<typeof RunEventSchema>;
const RunEventSchema = v.variant("type", [SolverEventSchema, RunEndSchema]);

export type RunStatus = Infer<typeof RunStatusSchema>;
const RunStatusSchema = v.variant("type", [SolverStatusSchema, RunEndSchema]);

/** A job with its results so far. The extension keeps a copy, since a hidden page loses its state. */
export type SolverRun<Job = PanelJob> = Omit<Infer<typeof SolverRunSchema>, "job"> & { readonly job: Job };
const SolverRunSchema = v.object({
  job: PanelJobSchema,
  /** In the order in which they were found. */
  solutions: v.array(DetailedSolutionSchema),
  /** Every notice, and the latest status event of each other type. */
  news: v.array(RunStatusSchema),
});

/** The optional argument of `algsmith.openSolver`. */
export type SolverPreset = Infer<typeof SolverPresetSchema>;
export const SolverPresetSchema = v.object({
  /** A sticker string. */
  stickers: v.string(),
  /** The hold, as `holdName` spells it. */
  hold: v.optional(v.string()),
});

/** The place in a sheet that a state was read from. */
export type Origin = Infer<typeof CursorSchema>;

export type CursorState = Infer<typeof CursorStateSchema>;
export const CursorStateSchema = v.object({
  ...v.omit(StateAtCursorSchema, ["version", "insertAt"]).entries,
  /** Such as `solves.alg:12`. */
  place: v.string(),
  origin: CursorSchema,
});

export type ToSolver = Infer<typeof ToSolverSchema>;
export const ToSolverSchema = v.variant("type", [
  tagged("settings", { palette: PaletteSchema, hands: HandsSchema }),
  tagged("show", { tab: v.picklist(TABS), preset: v.nullable(SolverPresetSchema) }),
  tagged("cursor", { here: v.nullable(CursorStateSchema) }),
  tagged("followCursor"),
  // The panel was opened with no sheet, and so no cursor to follow.
  tagged("noSheet"),
  tagged("run", { run: SolverRunSchema }),
  tagged("event", { tab: v.picklist(TABS), event: RunEventSchema }),
]);

const LineSchema = v.pipe(v.string(), v.regex(/^[^\r\n]*$/));

export type FromSolver = Infer<typeof FromSolverSchema>;
export const FromSolverSchema = v.variant("type", [
  tagged("ready"),
  // Replaces the current job of the same tab.
  tagged("start", { job: PanelJobSchema }),
  tagged("cancel", { tab: v.picklist(TABS) }),
  // The web app, which has no sheet, downloads them.
  tagged("insertScrambles", { size: SizeSchema, scrambles: v.array(LineSchema) }),
  tagged("insertSolution", {
    start: StateDataSchema,
    origin: v.nullable(CursorSchema),
    /** Moves that lead to `start`, if some are known. */
    scramble: v.nullable(LineSchema),
    moves: LineSchema,
    /** Null for picked pieces, or for a target. */
    goal: v.nullable(v.picklist(GOAL_NAMES)),
  }),
]);

export function tabOf({ solver }: PanelJob): SolverTab {
  if (solver === "insertions" || solver.startsWith("fmc")) return "fmc";
  return solver === "scramble" ? "scrambles" : "solve";
}

export function applyRunEvent<Job>(run: SolverRun<Job>, event: RunEvent): SolverRun<Job> {
  if (event.type === "solutions") return { ...run, solutions: run.solutions.concat(event.solutions) };
  const kept = run.news.filter(({ type }) => type === "notice" || type !== event.type);
  return { ...run, news: [...kept, event] };
}

export function findRunStatus<Type extends RunStatus["type"]>(
  { news }: SolverRun,
  type: Type,
): Extract<RunStatus, { type: Type }> | undefined {
  return news.find((each): each is Extract<RunStatus, { type: Type }> => each.type === type);
}

export function isRunning(run: SolverRun | undefined): boolean {
  return run !== undefined && !findRunStatus(run, "end");
}

export function isSameState(a: StateData, b: StateData): boolean {
  return a.size === b.size && a.stickers.every((sticker, place) => sticker === b.stickers[place]);
}
