import * as v from "valibot";
import { RANKINGS } from "../../core/analysis/index.js";
import { COLOURS, GOAL_NAMES, holdName, WHITE_TOP } from "../../core/puzzle/index.js";
import { SCRAMBLE_KINDS } from "../../core/scramble/index.js";
import { lenientObject, type Infer } from "../../core/util/index.js";
import { ChainLimitsSchema, DEFAULT_CHAIN_LIMITS, StepNameSchema } from "../../protocol/fmc.js";
import { ColoursSchema, START_GOALS } from "../../protocol/search.js";
import { CursorStateSchema, TABS } from "../../protocol/solver.js";
import { SizeSchema } from "../../protocol/values.js";
import { SpeedSchema } from "../ui/player/player.js";

export const IMPROVING_SECONDS = [0, 1, 5, 30, 300];

/** The values of the solver page's forms, with their defaults. Typed numbers are kept as text. */
export type Inputs = Infer<typeof InputsSchema>;
const InputsSchema = lenientObject({
  tab: v.fallback(v.picklist(TABS), "solve"),
  speed: v.fallback(SpeedSchema, 2),

  source: v.fallback(v.picklist(["cursor", "scramble", "stickers"]), "cursor"),
  /** The cursor's state when the search began, so that moving the cursor does not discard the solutions. */
  pinned: v.fallback(v.nullable(CursorStateSchema), null),
  /** Null lets `readingOf` decide. */
  reading: v.fallback(v.nullable(v.picklist(["moves", "case"])), null),
  scramble: v.fallback(v.string(), ""),
  size: v.fallback(SizeSchema, 3),
  hold: v.fallback(v.string(), holdName(WHITE_TOP)),
  /** The net is folded away to make room for solutions. */
  showsNet: v.fallback(v.boolean(), true),

  solver: v.fallback(v.picklist(["two-phase", "optimal", "general", "starts"]), "two-phase"),
  showsOptions: v.fallback(v.boolean(), false),
  improvingSeconds: v.fallback(v.picklist(IMPROVING_SECONDS), 1),
  target: v.fallback(v.string(), ""),
  findsAllOptimal: v.fallback(v.boolean(), false),
  /** Null lets `goalChoice` decide. */
  goal: v.fallback(v.nullable(v.picklist([...GOAL_NAMES, "pieces"])), null),
  pieces: v.fallback(v.string(), ""),
  moves: v.fallback(v.string(), ""),
  depth: v.fallback(v.string(), ""),
  find: v.fallback(v.picklist(["one", "shortest", "all"]), "shortest"),
  startsWith: v.fallback(v.string(), ""),
  adjusts: v.fallback(v.boolean(), false),
  startGoal: v.fallback(v.picklist(START_GOALS), "cross"),
  colours: v.fallback(ColoursSchema, [...COLOURS]),
  order: v.fallback(v.picklist(RANKINGS), "length"),

  fmcScramble: v.fallback(v.string(), ""),
  fmcLines: v.fallback(v.string(), ""),
  fmcTask: v.fallback(v.picklist(["steps", "solve", "review", "insertions"]), "steps"),
  /** Null is the step that comes next. */
  fmcStep: v.fallback(v.nullable(StepNameSchema), null),
  fmcLimits: v.fallback(ChainLimitsSchema, DEFAULT_CHAIN_LIMITS),
  fmcSide: v.fallback(v.picklist(["normal", "inverse"]), "normal"),

  scrambleSize: v.fallback(SizeSchema, 3),
  kind: v.fallback(v.picklist(SCRAMBLE_KINDS), "standard"),
  moveCount: v.fallback(v.string(), ""),
  crossLength: v.fallback(v.string(), ""),
  caseName: v.fallback(v.string(), ""),
  count: v.fallback(v.string(), ""),
  seed: v.fallback(v.string(), ""),
});

/** An error message for each invalid field. */
export type FieldProblems = Partial<Record<keyof Inputs, string>>;

export interface FormProps {
  readonly inputs: Inputs;
  readonly change: (changed: Partial<Inputs>) => void;
  readonly problems?: FieldProblems;
}

/** The props that tie a control to one of the inputs. */
export function bind<Name extends keyof Inputs>(
  { inputs, change, problems }: FormProps,
  name: Name,
): { value: Inputs[Name]; problem: string | undefined; onChange: (value: Inputs[Name]) => void } {
  return { value: inputs[name], problem: problems?.[name], onChange: (value) => change({ [name]: value }) };
}

/** Reads the page's saved state. Missing or malformed fields take their defaults. */
export function readInputs(saved: unknown): Inputs {
  return v.parse(InputsSchema, saved);
}
