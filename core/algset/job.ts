// The schema of a `*.algset.json` file. The job's type, its validation and the JSON Schema for editors derive from it.
// A schema's message completes the sentence "This must be …".
import * as v from "valibot";
import { COLOURS, STANDARD_PUZZLE_NAMES } from "../puzzle/index.js";
import type { Fields, Infer } from "../util/index.js";

export const JOB_PUZZLES = [...STANDARD_PUZZLE_NAMES, "custom"];

export const SORT_KINDS = [
  "priority",
  "orientation-at",
  "orientation-of",
  "permutation-at",
  "permutation-of",
  "name",
] as const;
export type SortKind = (typeof SORT_KINDS)[number];

export const RANK_METRICS = ["effort", "stm", "sqtm", "esq"] as const;
export type RankMetric = (typeof RANK_METRICS)[number];

export const JOB_VIEWS = ["top", "isometric", "net"] as const;
export type JobView = (typeof JOB_VIEWS)[number];

export const DEFAULT_KEEP = 20;
export const MAX_CASES = 200_000;

const TextSchema = v.string("text, in quotes");

/** One string with line breaks, as pasted, or a string for each line. */
export type Lines = Infer<typeof LinesSchema>;
const LinesSchema = v.union([v.string(), v.array(v.string())], "text, or a list of lines of text");

const DepthSchema = v.union([v.pipe(v.number(), v.metadata({ minimum: 0 })), v.string()], "a number or text");

const ColourSchema = v.pipe(
  v.string("a colour such as #ff8c1a"),
  v.regex(/^#(?:[0-9a-fA-F]{3}|[0-9a-fA-F]{6})$/),
);

const MetricSchema = v.pipe(
  v.picklist(RANK_METRICS),
  v.metadata({
    enumDescriptions: [
      "How hard the alg is to turn, by the hands in your settings",
      "Every move counts 1",
      "Every step of a move counts 1, so a half turn counts 2",
      "The sum of the rank weights",
    ],
  }),
);

/** Has either `depth`, or both `prune` and `search`. `readSubgroup` enforces this rule, not the schema. */
export type JobSubgroup = Infer<typeof JobSubgroupSchema>;
const JobSubgroupSchema = v.pipe(
  v.strictObject({
    moves: field(
      TextSchema,
      "Between spaces or commas. `R2` allows only half turns. Empty means every move.",
      { examples: ["R U F", "M U", "R2 U"] },
    ),
    triggers: field(
      LinesSchema,
      "Short sequences between commas or lines, which each count as one move. So do their inverses and doubles. " +
        "Only for cubes.",
      { examples: ["R U R', R' U R, R' F R"] },
    ),
    depth: field(
      DepthSchema,
      "The most moves and triggers in an alg or, with `searchWeights`, the most weight.",
      { examples: [14] },
    ),
    prune: field(
      DepthSchema,
      "With `search`, in place of `depth`: a depth, or a table size such as `300k` or `5m`. The two " +
        "are added.",
      { examples: [7, "300k"] },
    ),
    search: field(
      DepthSchema,
      "With `prune`: a depth, or `=`, `+`, `++`, `-` and so on for one relative to it.",
      { examples: [7, "=", "+", "-"] },
    ),
  }),
  v.metadata({
    oneOf: [{ required: ["depth"] }, { required: ["prune", "search"] }],
    dependencies: { prune: ["search"], search: ["prune"] },
    defaultSnippets: [{ label: "Subgroup", body: { moves: "${1:R U F}", depth: "^${2:14}" } }],
  }),
);

const JobSortSchema = v.strictObject({
  by: required(v.picklist(SORT_KINDS), "What this row compares.", {
    enumDescriptions: [
      "Puts these pieces first, in this order, for the permutation rows below",
      "The twists at these places",
      "The twists of these pieces, wherever they are",
      "Which pieces are at these places",
      "Where these pieces are",
      "The usual names of the cases, ahead of every other row. It takes no pieces.",
    ],
  }),
  pieces: field(TextSchema, "Piece names, between spaces or commas.", { examples: ["UFR UFL UBL UBR"] }),
});

export type JobPicture = Infer<typeof JobPictureSchema>;
const JobPictureSchema = v.strictObject({
  view: field(v.picklist(JOB_VIEWS), "Only cubes have an isometric view."),
  mask: field(
    TextSchema,
    "The pieces that keep their colour, `none` to grey nothing, or on a cube the name of a mask.",
    { examples: ["oll", "coll", "f2l", "none", "UF UFR"] },
  ),
  hold: field(TextSchema, "The colours on top and in front of a cube or a Skewb.", {
    examples: ["yellow green", "white green"],
  }),
  colours: field(
    v.strictObject(
      v.entriesFromList(
        COLOURS,
        field(ColourSchema, "A hex colour, such as `#ff8c1a`.", { format: "color-hex" }),
      ),
    ),
    "Hex colours to use in place of the named ones.",
  ),
});

/** The contents of a `*.algset.json` file. docs/algsets.md explains every field. */
export type AlgsetJob = Infer<typeof AlgsetJobSchema>;
export const AlgsetJobSchema = v.strictObject({
  $schema: field(TextSchema, "Where an editor finds this schema. Algsmith ignores it."),
  name: field(TextSchema, "A title for the set."),
  puzzle: required(
    TextSchema,
    "A cube from `2x2x2` to `7x7x7`, another puzzle by its name, or `custom` with a `definition`.",
    { examples: JOB_PUZZLES },
  ),
  definition: field(
    LinesSchema,
    "A custom puzzle, one move a line. Each piece goes to the next place in its cycle, and gains the " +
      "twist written where it leaves.",
    { examples: [["U: (UFR UFL UBL UBR)", "R: (UFR-1 UBR+1 DBR-1 DFR+1)"]] },
  ),
  equivalences: field(
    LinesSchema,
    "What does not matter. Pieces in one `{…}` are interchangeable. A line that starts `1:` ignores " +
      "the orientation of its pieces, and `n:` keeps it modulo n.",
    { examples: [["{UF UR UB UL}", "1: {UFR UBR UBL UFL}"]] },
  ),
  scramble: required(
    LinesSchema,
    "Sets up the cases. Moves are applied to every state so far, `[A, B]` branches, and `<A, B, U>` " +
      "adds all that those generate. `#3,7-9,51+` at the end picks cases by number.",
    { examples: ["<R U R' U R U2 R', U>"] },
  ),
  preAdjust: field(
    TextSchema,
    "Commuting moves that are free before and after an alg. Every subgroup must contain them.",
    { examples: ["U", "U D"] },
  ),
  postAdjust: field(
    TextSchema,
    "The goal's symmetry, which merges cases. It is usually the same as `preAdjust`.",
    { examples: ["U", "U2", ""] },
  ),
  subgroups: field(
    v.array(JobSubgroupSchema),
    "The moves to search in, and how deep. Their results are pooled. With none, the cases are only " +
      "listed.",
  ),
  sort: field(v.array(JobSortSchema), "The order of the cases. The first row decides first."),
  rank: field(
    MetricSchema,
    "What orders a case's algs: `effort` by default on a 3x3x3, and `stm` elsewhere.",
  ),
  tieBreak: field(MetricSchema, "What orders algs of equal rank. Remaining ties go by text."),
  effortCosts: field(
    LinesSchema,
    "Lines `name: cost` that replace some of the costs that `effort` adds up, where one U turn is 1.",
    { examples: [["regrip: 6", "push ringPush: 2"]] },
  ),
  rankWeights: field(
    LinesSchema,
    "Lines `moves: weight` that define `esq`. `R_` is any R turn, `_2` any half turn, `_` any " +
      "clockwise quarter turn and `__` anything.",
    { examples: [["R_ L_ r_ l_: 1", "R2 L2 r2 l2: 2", "__: 2", "_2: 3"]] },
  ),
  searchWeights: field(
    LinesSchema,
    "Lines like those of `rankWeights`, or `match` for those. They make each depth a budget of weight.",
    { examples: ["match"] },
  ),
  /** Keyed by the case's setup, which unlike its number survives a change of sort order. */
  favourites: field(
    v.record(v.string(), v.string(), "an object whose values are text"),
    "The alg that leads each case in a sheet: its moves without adjustments, by the case's setup. " +
      "The panel's stars write this.",
  ),
  keep: field(
    v.union(
      [v.pipe(v.number(), v.integer(), v.minValue(1)), v.literal("all")],
      "a whole number from 1, or “all”",
    ),
    "How many algs to keep for each case, or `all`.",
    { default: DEFAULT_KEEP },
  ),
  picture: field(
    JobPictureSchema,
    "How cases are drawn. By default the view suits the cases, and what is ignored is grey.",
  ),
});

function required<Schema extends v.GenericSchema>(
  schema: Schema,
  markdownDescription: string,
  hints?: Fields,
): Schema {
  return v.pipe(schema, v.metadata({ markdownDescription, ...hints })) as v.GenericSchema as Schema;
}

/** An optional field. `hints` are further keywords of JSON Schema, for editors. */
function field<Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
  hints?: Fields,
): v.OptionalSchema<Schema, undefined> {
  return v.optional(required(schema, description, hints));
}

/** Such as `["subgroups", 0, "moves"]`. Empty for the job as a whole. */
export type FieldPath = readonly (string | number)[];

/** Whether `path` is the field `outer`, or is nested in it. */
export function isWithin(path: FieldPath, outer: FieldPath): boolean {
  return outer.every((step, index) => path[index] === step);
}

export interface JobProblem {
  readonly path: FieldPath;
  readonly message: string;
  /** Within the field's text. Lines and columns count from 1. */
  readonly at?: { readonly line: number; readonly column: number; readonly length: number };
}

/** `subgroups[0].moves, column 5: There is no move Q.` */
export function problemText({ path, at, message }: JobProblem): string {
  const field = path.map((step, index) =>
    typeof step === "number" ? `[${step}]` : index ? `.${step}` : step,
  );
  const place = [field.join(""), at && at.line > 1 && `line ${at.line}`, at && `column ${at.column}`];
  return path.length > 0 ? `${place.filter(Boolean).join(", ")}: ${message}` : message;
}

export function textOf(lines: Lines | undefined): string {
  return typeof lines === "string" ? lines : (lines ?? []).join("\n");
}
