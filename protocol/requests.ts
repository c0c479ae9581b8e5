import * as v from "valibot";
import { CaseResultSchema } from "../core/algset/index.js";
import type { KnownAlg } from "../core/finders/index.js";
import type { TextPosition } from "../core/sheet/index.js";
import { MissingAlgSchema, UncheckedJobSchema, type MissingJobs } from "./algset.js";
import type { BlindScramble } from "./blindfold.js";
import { CHECKED_REQUESTS, type CheckedNotifications } from "./checked.js";
import type { SelectedAlg } from "./compare.js";
import { FILE_CHECK_REQUESTS } from "./fileCheck.js";
import { PairAlgSchema, type FilledPairs, type MissingPairs } from "./finders.js";
import type { FmcReviewJob } from "./fmc.js";
import { GRID_REQUESTS } from "./grids.js";
import { ClosedSheetSchema, type FoundInSheet } from "./lookup.js";
import { MissingAddressSchema } from "./missing.js";
import { PracticeQuerySchema } from "./practiceQueries.js";
import type { Playable } from "./preview.js";
import { SearchAnswerSchema, SearchQuestionSchema, type GoalStage, type PlacedAnswer } from "./questions.js";
import { request, requestOf, type RequestsOf } from "./requestTable.js";
import type { SearchPlan } from "./search.js";
import {
  SortKeySchema,
  TransformJobSchema,
  type FixAllResult,
  type TransformChoices,
  type TransformResult,
  type VersionedEdits,
} from "./transforms.js";
import { CursorSchema, RangeSchema, StateDataSchema, type StateAtCursor } from "./values.js";
import { WORKBOOK_REQUESTS } from "./workbook.js";

/** The service's own requests, by method name. `readParams` checks what a client sends against it. */
export type Requests = RequestsOf<typeof REQUESTS>;
export const REQUESTS = {
  ...CHECKED_REQUESTS,
  ...FILE_CHECK_REQUESTS,
  ...GRID_REQUESTS,
  ...WORKBOOK_REQUESTS,
  "algsmith/practice": requestOf(PracticeQuerySchema).returns<unknown>(),
  "algsmith/playableAt": requestOf(CursorSchema).returns<Playable | null>(),
  "algsmith/selectedAlgs": request({
    uri: v.string(),
    ranges: v.array(RangeSchema),
    orAlternatives: v.optional(v.boolean()),
  }).returns<SelectedAlgs | null>(),
  "algsmith/transformChoices": requestOf(TransformJobSchema).returns<TransformChoices | null>(),
  "algsmith/transform": requestOf(TransformJobSchema).returns<TransformResult | null>(),
  "algsmith/fixAll": request({ uri: v.string() }).returns<FixAllResult | null>(),
  "algsmith/sort": request({
    uri: v.string(),
    ranges: v.array(RangeSchema),
    key: SortKeySchema,
  }).returns<VersionedEdits | null>(),
  "algsmith/inlinePictures": request({
    uri: v.string(),
    firstLine: v.number(),
    lastLine: v.number(),
  }).returns<{ version: number; pictures: InlinePicture[] } | null>(),

  // Searches.
  /** Null where there is no alg, or it has an error. */
  "algsmith/stateAt": requestOf(CursorSchema).returns<StateAtCursor | null>(),
  "algsmith/nextStage": requestOf(CursorSchema).returns<GoalStage | null>(),
  "algsmith/planSearch": request({
    uri: v.string(),
    range: RangeSchema,
    question: SearchQuestionSchema,
  }).returns<SearchPlan | null>(),
  "algsmith/placeAnswer": request({
    ...SearchAnswerSchema.entries,
    uri: v.string(),
  }).returns<PlacedAnswer | null>(),

  /** What to review of the FMC attempt at the cursor. */
  "algsmith/attemptLines": requestOf(CursorSchema).returns<{
    version: number;
    lines: FmcReviewJob["lines"];
  } | null>(),

  // Finders.
  /** The stickers of the cycle that a cell, an alg or a line is about. */
  "algsmith/cycleAt": requestOf(CursorSchema).returns<string | null>(),
  /** Null where the section is not the letter pairs of a known buffer. */
  "algsmith/missingPairs": requestOf(MissingAddressSchema).returns<MissingPairs | null>(),
  "algsmith/fillPairs": request({
    ...MissingAddressSchema.entries,
    algs: v.array(PairAlgSchema),
  }).returns<FilledPairs | null>(),
  "algsmith/blindfoldAt": requestOf(CursorSchema).returns<{
    isBlindSheet: boolean;
    study: BlindScramble | null;
  } | null>(),
  /** The algs of every open sheet, and of the `closed` ones. */
  "algsmith/knownAlgs": request({ closed: v.array(ClosedSheetSchema) }).returns<readonly KnownAlg[]>(),
  /** The algs of a sheet that make the same turns as `moves`, other than that at `except`. */
  "algsmith/algsTurnedLike": request({ uri: v.string(), moves: v.string(), except: RangeSchema }).returns<
    readonly FoundInSheet[] | null
  >(),
  /** Looks in every open sheet, and in the `closed` ones. */
  "algsmith/algsSolving": request({ state: StateDataSchema, closed: v.array(ClosedSheetSchema) }).returns<
    readonly FoundInSheet[]
  >(),

  // Algsets.
  /** The extension of `name` chooses the format. */
  "algsmith/exportAlgset": request({
    name: v.string(),
    title: v.string(),
    job: UncheckedJobSchema,
    results: v.array(CaseResultSchema),
    isPartial: v.boolean(),
  }).returns<ExportedFile>(),
  "algsmith/missingJobs": requestOf(MissingAddressSchema).returns<MissingJobs | null>(),
  /** Algs for cases that are no longer missing are left out. */
  "algsmith/placeMissing": request({
    ...MissingAddressSchema.entries,
    algs: v.array(MissingAlgSchema),
  }).returns<(PlacedAnswer & { readonly count: number }) | null>(),

  // Import and export. Files are sent as base64, so that the editor can read and write them on any file system.
  "algsmith/importSheet": request({ name: v.string(), base64: v.string() }).returns<{
    text: string;
    notes: readonly string[];
  }>(),
  /** The extension of `name` chooses the format. */
  "algsmith/exportSheet": request({ uri: v.string(), name: v.string() }).returns<ExportedFile | null>(),
  /** The innermost section at a position, as a spreadsheet takes it from the clipboard. */
  "algsmith/sectionCells": requestOf(CursorSchema).returns<{
    title: string;
    rows: number;
    text: string;
  } | null>(),
};

export interface InlinePicture {
  readonly position: TextPosition;
  readonly svg: string;
}

export interface SelectedAlgs {
  readonly algs: readonly SelectedAlg[];
  /** How many more were selected, but have an error. */
  readonly unreadable: number;
  /** The first selected alg for another puzzle. `algs` holds only cube algs. */
  readonly otherAlg?: { readonly puzzle: string; readonly text: string; readonly label: string | null };
}

export interface ExportedFile {
  readonly base64: string;
  /** For the user, about a conversion that succeeded. */
  readonly notes: readonly string[];
}

/** The notifications that the language server sends. */
export type Notifications = CheckedNotifications;
