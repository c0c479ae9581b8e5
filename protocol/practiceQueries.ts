// What the Practice page and its commands ask of the service.
import * as v from "valibot";
import { KINDS_WITH_ALGS } from "../core/cases/index.js";
import {
  CONTESTS,
  CardSchema,
  EditSchema,
  InputSchema,
  ListSchema,
  PerformanceSchema,
  type Calibration,
  type Contest,
  type Deck,
  type ImportCounts,
  type ListRecord,
  type ContestOpening,
  type PracticeProgress,
  type Schedule,
  type SolveRecord,
  type Standings,
  type SolveSummary,
} from "../core/practice/index.js";
import {
  AmountSchema,
  CountSchema,
  numberBetween,
  tagged,
  type Infer,
  type Result,
} from "../core/util/index.js";
import { BLINDFOLD_QUERIES } from "./blindfold.js";
import { request, type RequestsOf } from "./requestTable.js";
import { ColoursSchema, START_GOALS, type Solution } from "./search.js";
import { SizeSchema } from "./values.js";

/** The most cubes in a multi-blind attempt. */
export const MAX_CUBES = 70;

/** A larger file is not read at all. The service may have a lower limit, which depends on its memory. */
export const MAX_FILE_BYTES = 400e6;

export type DeckSource = Infer<typeof DeckSourceSchema>;
export const DeckSourceSchema = v.variant("type", [
  // The section of this level that starts at the line, or else the innermost one that holds it.
  tagged("sheet", { uri: v.string(), line: CountSchema, level: v.optional(CountSchema) }),
  tagged("starter", { set: v.picklist(KINDS_WITH_ALGS) }),
  tagged("own", { list: v.string() }),
]);

export interface ListView {
  readonly lists: readonly (ListRecord & { readonly count: number })[];
  /** The requested list, if it still exists. */
  readonly list: ListRecord;
  readonly summary: SolveSummary;
  /** A notice about damaged lines, given only when they are first found. */
  readonly notice: string | null;
  /** Why the history cannot be read. The rest of the view is then what was read before, if anything. */
  readonly unreadable: string | null;
}

/** `unreadable` has the places of entries that hold no time. */
export type Imported = ImportCounts & { readonly unreadable: readonly string[] };

export interface LinkReading {
  /** `settled` is a reply, or a challenge that cannot be accepted any more. */
  readonly kind: "challenge" | "settled" | "mangled";
  readonly message: string;
}

/** What could not be read of a history file. */
export interface FileDamage {
  /** The number of damaged lines. */
  readonly damaged: number;
  readonly firstDamaged: number | null;
  /** Records of a type that this version does not know. */
  readonly unknown: number;
  /** How many more records the header promises, as in a file that was cut short. */
  readonly missing: number;
}

/** What a merge changed. `added`, `faulty`, `updated` and `deleted` count solves. */
export interface Merged extends FileDamage {
  readonly added: number;
  /** Added solves whose moves fail verification. */
  readonly faulty: number;
  readonly updated: number;
  readonly deleted: number;
  readonly addedLists: number;
  /** Lists that were renamed or deleted. */
  readonly changedLists: number;
  /** Attempts that were added, or that got a result or a reply. */
  readonly contests: number;
  readonly reps: number;
}

/** The queries that the page may send, by type. */
export type PageQueries = RequestsOf<typeof PAGE_QUERIES>;
const PAGE_QUERIES = {
  ...BLINDFOLD_QUERIES,
  list: request({ list: v.string(), rows: CountSchema }).returns<ListView>(),
  solve: request({ id: v.string() }).returns<{ solve: SolveRecord; size: number | null } | null>(),
  /** For each phase of a solve, the moves that a search needs; null where that takes too long to find out. */
  needed: request({ id: v.string() }).returns<readonly (number | null)[]>(),
  /** `id` is that of the attempt, in a contest. Saving the same id again changes nothing. */
  save: request({
    id: v.optional(v.string()),
    list: v.string(),
    scramble: v.string(),
    input: InputSchema,
    result: PerformanceSchema,
  }).returns<SolveRecord>(),
  change: request({ record: v.variant("type", [ListSchema, EditSchema]) }).returns<null>(),
  /** With several cubes, it has a numbered line for each. */
  scramble: request({
    event: v.string(),
    cubes: v.optional(v.pipe(CountSchema, v.minValue(1), v.maxValue(MAX_CUBES))),
  }).returns<string>(),
  /** Face turns from one 3x3x3, as stickers, to another. */
  path: request({ from: v.string(), to: v.string() }).returns<string>(),
  progress: request({ list: v.string(), goalMs: AmountSchema }).returns<PracticeProgress>(),
  deck: request({ source: DeckSourceSchema }).returns<Deck>(),
  schedule: request({ keys: v.array(v.string()), input: InputSchema }).returns<Schedule>(),
  caseScramble: request({ card: CardSchema }).returns<string>(),
  rep: request({
    key: v.string(),
    input: InputSchema,
    ms: v.nullable(AmountSchema),
    alg: v.optional(v.string()),
    moves: v.optional(v.string()),
  }).returns<null>(),
  /** `inUse` says whether the user's settings have costs of their own. */
  calibrate: request({}).returns<{ calibration: Result<Calibration>; inUse: boolean }>(),
  /** The start of a solve on each colour, for a scramble that was made with white on top and green in front. */
  starts: request({
    scramble: v.string(),
    size: SizeSchema,
    goal: v.picklist(START_GOALS),
    colours: ColoursSchema,
  }).returns<readonly Solution[]>(),
  standings: request({}).returns<Standings>(),
  /** Gives up an attempt that is still open, as after a reload, and names its contest. */
  leave: request({}).returns<Contest | null>(),
  /** Only a duel takes an opponent (`botMs`). `link` is a challenge to accept. */
  open: request({
    contest: v.picklist(CONTESTS),
    input: InputSchema,
    botMs: v.optional(numberBetween(1000, 3_600_000)),
    link: v.optional(v.string()),
  }).returns<ContestOpening>(),
  /** Saves the reply in a link. For a challenge link, only reports that it can be accepted. */
  readLink: request({ link: v.string() }).returns<LinkReading>(),
};

export type Queries = RequestsOf<typeof QUERIES>;
const QUERIES = {
  ...PAGE_QUERIES,
  reconstruction: request({ id: v.string(), hold: v.string() }).returns<string>(),
  /** The part of a link after its `?`. */
  linkPayload: request({ id: v.string() }).returns<string>(),
  import: request({ text: v.string(), restoresDeleted: v.boolean() }).returns<Imported>(),
  export: request({}).returns<{ text: string; exported: number; leftOut: number }>(),
  historyFile: request({}).returns<{ text: string; solves: number; reps: number }>(),
  merge: request({ text: v.string() }).returns<Merged>(),
};

export type QueryOf<Type extends keyof Queries> = {
  [Each in Type]: { readonly type: Each } & Queries[Each]["params"];
}[Type];

export type PracticeQuery = QueryOf<keyof Queries>;
export const PracticeQuerySchema = querySchema(QUERIES);

/** Sends a query to the service. Throws if it fails. */
export type AskPractice = <Type extends keyof Queries>(
  query: QueryOf<Type> & { type: Type },
) => Promise<Queries[Type]["result"]>;

/** Gives each query's result its type. */
export function askThrough(send: (query: PracticeQuery) => Promise<unknown>): AskPractice {
  return send as AskPractice;
}

export type PageQuery = QueryOf<keyof PageQueries>;
export const PageQuerySchema = querySchema(PAGE_QUERIES);

function querySchema<Type extends keyof Queries>(
  queries: Record<Type, (typeof QUERIES)[keyof Queries]>,
): v.GenericSchema<QueryOf<Type>> {
  const types = Object.keys(queries) as Type[];
  const options = types.map((type) => tagged<string, v.ObjectEntries>(type, queries[type].params.entries));
  return v.variant("type", options) as v.GenericSchema as v.GenericSchema<QueryOf<Type>>;
}
