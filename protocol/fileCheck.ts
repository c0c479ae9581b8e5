// Checking and mending a whole file that no editor has open, as the web app's Check page does.
import * as v from "valibot";
import type { BlindSheet } from "../core/blindfold/index.js";
import type { ProblemCode, Severity, Span } from "../core/notation/index.js";
import type { Deck } from "../core/practice/index.js";
import type { CheckCounts } from "../core/sheet/index.js";
import { CountSchema, type Infer } from "../core/util/index.js";
import type { GridView } from "./grids.js";
import { request, type RequestsOf } from "./requestTable.js";

/** The service may evict a file at any time. It then returns null, and the client resends the request with `base64`. */
export type FileReference = Infer<typeof FileReferenceSchema>;
export const FileReferenceSchema = v.object({
  /** Identifies one version of one file. */
  id: v.string(),
  name: v.string(),
  base64: v.optional(v.string()),
});

/** A problem at its place in the file, as `algsmith check` prints it. Lines and columns count from 1. */
export interface ProblemReport {
  readonly line: number;
  readonly column: number;
  readonly cell: string | undefined;
  readonly severity: Severity;
  readonly code: ProblemCode;
  readonly message: string;
}

export interface FileProblem extends ProblemReport {
  /** The same whenever the same file is checked, unlike the problem's index, which a new check would shift. */
  readonly key: string;
  /** What the file calls the alg. */
  readonly label: string | undefined;
  /** The alg as written, or else the line. */
  readonly text: string;
  /** The part of `text` that is meant. */
  readonly span: Span;
}

export interface FileFix {
  readonly title: string;
  /** The problem's `text` once the fix is made. */
  readonly text: string;
  readonly isSafe: boolean;
  readonly isWritable: boolean;
  /** Why the fix is not safe or cannot be written, as a sentence. */
  readonly caution: string | undefined;
}

/** A tab of a workbook, or a section of any other file. */
export interface FileSection {
  /** Empty for the lines above the first heading. */
  readonly title: string;
  readonly counts: CheckCounts;
  readonly wrongAlgs: number;
  /** Sentences that account for the algs that were not checked. */
  readonly whyUnchecked: readonly string[];
  readonly isDrillable: boolean;
}

export interface FileSummary {
  readonly counts: CheckCounts;
  /** Algs with at least one error. */
  readonly wrongAlgs: number;
  /** In the order of the file. Other requests name a problem, a section or a grid by its index. */
  readonly problems: readonly FileProblem[];
  readonly sections: readonly FileSection[];
  readonly grids: readonly { readonly title: string; readonly errors: number }[];
  /** Whether it has algs or settings for blindfold solving. */
  readonly isBlindfold: boolean;
  /** Doubts about how the file was read. */
  readonly notes: readonly string[];
}

export interface ProblemPicture {
  readonly caption: string;
  readonly svg: string;
}

export interface FileGrid extends Omit<GridView, "version"> {
  /** The errors and warnings of each cell, by row and column. */
  readonly problems: readonly (readonly (readonly number[])[])[];
}

export interface MendedFile {
  readonly name: string;
  readonly base64: string;
  readonly fixed: number;
  /** The check of the new bytes, read afresh. */
  readonly summary: FileSummary;
  readonly notes: readonly string[];
}

export type FixChoice = Infer<typeof FixChoiceSchema>;
const FixChoiceSchema = v.object({ problem: CountSchema, fix: CountSchema });

const FILE = FileReferenceSchema.entries;
const MENDED = { ...FILE, fixes: v.array(FixChoiceSchema) };

export const FILE_CHECK_REQUESTS = {
  /** Loads the code that reads workbooks, so that the first check does not wait for it. */
  "algsmith/prepareCheck": request({}).returns<null>(),
  "algsmith/checkFile": request(FILE).returns<FileSummary | null>(),
  "algsmith/fileFixes": request({ ...FILE, problems: v.array(CountSchema) }).returns<
    readonly (readonly FileFix[])[] | null
  >(),
  "algsmith/filePictures": request({ ...FILE, problem: CountSchema }).returns<
    readonly ProblemPicture[] | null
  >(),
  "algsmith/fileGrid": request({ ...FILE, grid: CountSchema }).returns<FileGrid | null>(),
  "algsmith/mendFile": request(MENDED).returns<MendedFile | null>(),
  /** The mended file as a printable page. */
  "algsmith/printFile": request(MENDED).returns<{ html: string; notes: readonly string[] } | null>(),
  /** The cases of the mended file, or of one section, without the algs that are still wrong. */
  "algsmith/fileDeck": request({ ...MENDED, section: v.optional(CountSchema) }).returns<Deck | null>(),
  /** What blindfold solving needs from the mended file. Fails if it has nothing of the kind. */
  "algsmith/fileBlindSheet": request(MENDED).returns<BlindSheet | null>(),
};

type FileRequests = RequestsOf<typeof FILE_CHECK_REQUESTS>;

/** The requests about a file, without the reference in the params or null in the result. */
export type FileQuestions = {
  [Method in Exclude<keyof FileRequests, "algsmith/prepareCheck">]: {
    params: Omit<FileRequests[Method]["params"], keyof FileReference>;
    result: Exclude<FileRequests[Method]["result"], null>;
  };
};

/** `UFR!D16`, or `line 12`. */
export function placeName({ cell, line }: ProblemReport): string {
  return cell ?? `line ${line}`;
}
