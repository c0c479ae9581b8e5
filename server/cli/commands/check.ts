import {
  hasFormulas,
  maxBytesOf,
  STALE_FORMULAS,
  textAt,
  WorkbookSheet,
  type CellChange,
  type Source,
} from "../../../core/exchange/index.js";
import { isError, type Problem, type Severity } from "../../../core/notation/index.js";
import {
  autofix,
  describeCheckCounts,
  tooLargeProblem,
  type CheckCounts,
} from "../../../core/sheet/index.js";
import { AlgsmithError, counted, truncate } from "../../../core/util/index.js";
import type { ProblemReport } from "../../../protocol/fileCheck.js";
import {
  reportFixes,
  reportOnCells,
  reportOnText,
  reportProblem,
  type SheetReport,
} from "../../../service/check/sheetReport.js";
import { fitsInMemory, outOfMemoryProblem } from "../../../service/exchange/capacity.js";
import type { SavedWorkbook } from "../../../service/exchange/readWorkbook.js";
import { heapBytes } from "../../platform/node/memory.js";
import { expandWildcards, readBytes, withFileName } from "../files.js";
import { EXIT, printable, printLine, raiseExitCode, reportFailure, warn, refuseCall } from "../output.js";
import { OutputFile, unlessChanged } from "../outputFile.js";
import { decodeSheet, type EncodingOption } from "../sheetInput.js";

/** Each search for a fix takes a noticeable moment. */
const MAX_ERRORS_SEARCHED = 300;

interface CheckOptions extends EncodingOption {
  readonly json?: boolean;
  readonly fix?: boolean;
  readonly unsafeFixes?: boolean;
  readonly diff?: boolean;
  readonly hints?: boolean;
}

interface FileReport extends CheckCounts {
  readonly file: string;
  readonly fixed?: number;
  /** With `--diff`: how many fixes would be made, and those as a unified diff. */
  readonly fixable?: number;
  readonly diff?: string;
  /** How many errors came too late in the file to have fixes searched for. */
  readonly unsearched?: number;
  readonly problems: readonly ProblemWithFixes[];
}

interface ProblemWithFixes extends ProblemReport {
  readonly fixes: readonly { title: string; text: string; safe: boolean }[];
}

export async function check(files: readonly string[], options: CheckOptions): Promise<void> {
  const reports: FileReport[] = [];
  for (const file of await expandWildcards(files)) {
    try {
      reports.push(await checkFile(file, options));
    } catch (error) {
      if (!(error instanceof AlgsmithError)) throw error;
      reportFailure(error);
    }
  }
  if (options.json) printLine(JSON.stringify(reports));
  else for (const report of reports) (options.diff ? printDiff : printReport)(report, options);
  if (reports.some(({ problems }) => problems.some(({ severity }) => severity === "error")))
    raiseExitCode(EXIT.problemsFound);
}

async function checkFile(file: string, options: CheckOptions): Promise<FileReport> {
  const bytes = await readBytes(file, maxBytesOf(file));
  if (!bytes) return reportUnreadable(file, tooLargeProblem());
  const saved = await decodeSheet(file, bytes, options);
  if (!fitsInMemory(saved, heapBytes())) return reportUnreadable(file, outOfMemoryProblem());
  if (saved.workbook) return checkWorkbook(file, saved.workbook, saved.name, options);
  if (!wantsFixes(options)) return { file, ...checkSource(saved) };

  const { textFile } = saved;
  if (saved.locate || !textFile) {
    const advice = "Run it without --fix to see the fixes, or convert it to an .alg sheet first.";
    refuseCall(`cannot fix ${file}: rewriting it would lose its formatting. ${advice}`);
  }
  const { text, fixed } = autofix(saved.text, saved.format, saved.name, { unsafe: options.unsafeFixes });
  if (options.diff)
    return { file, fixable: fixed, diff: await diffOf(file, saved.text, text), ...checkSource(saved) };
  if (fixed > 0) await rewrite(file, bytes, () => textFile.encode(text));
  return { file, fixed, ...checkSource({ ...saved, text }) };
}

async function checkWorkbook(
  file: string,
  saved: SavedWorkbook,
  name: string,
  options: CheckOptions,
): Promise<FileReport> {
  const book = new WorkbookSheet(saved.tabs, name);
  if (!wantsFixes(options)) return { file, ...checkCells(book) };
  const { changes, fixed } = book.autofix({ unsafe: options.unsafeFixes });
  if (options.diff) {
    book.update(saved.tabs);
    return { file, fixable: fixed, diff: cellDiffOf(file, book, changes), ...checkCells(book) };
  }
  if (fixed > 0) {
    const { editWorkbook } = await import("../../../service/exchange/editWorkbook.js");
    await rewrite(file, saved.bytes, () => editWorkbook(saved, changes));
    if (saved.tabs.some(hasFormulas)) warn(`${file}: ${STALE_FORMULAS}`);
  }
  return { file, fixed, ...checkCells(book) };
}

async function rewrite(path: string, original: Uint8Array, encode: () => Uint8Array): Promise<void> {
  const file = await OutputFile.prepare(path, unlessChanged(original));
  await file.write(await withFileName("write", path, encode));
}

function wantsFixes({ fix, unsafeFixes, diff }: CheckOptions): boolean {
  return [fix, unsafeFixes, diff].includes(true);
}

/** Like a unified diff, with a cell's name at the head of each hunk. */
function cellDiffOf(file: string, book: WorkbookSheet, changes: readonly CellChange[]): string {
  const marked = (mark: string, text: string): string[] => text.split("\n").map((line) => mark + line);
  const hunks = changes
    .toSorted((a, b) => a.tab - b.tab || a.row - b.row || a.column - b.column)
    .flatMap((change) => [
      `@@ ${printable(book.nameOf(change))} @@`,
      ...marked("-", textAt(book.tabs[change.tab]!, change)),
      ...marked("+", change.text),
    ]);
  return hunks.length === 0 ? "" : [`--- ${file}`, `+++ ${file}`, ...hunks, ""].join("\n");
}

async function diffOf(file: string, before: string, after: string): Promise<string> {
  if (before === after) return "";
  const { createPatch, FILE_HEADERS_ONLY } = await import("diff");
  return createPatch(file, before, after, undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
  });
}

function reportUnreadable(file: string, problem: Problem): FileReport {
  return {
    file,
    algs: 0,
    judged: 0,
    named: 0,
    problems: [{ ...reportProblem(problem, { line: 0, column: 0 }), fixes: [] }],
  };
}

function checkSource(source: Source): Omit<FileReport, "file"> {
  return listProblems(reportOnText(source));
}

function checkCells(book: WorkbookSheet): Omit<FileReport, "file"> {
  return listProblems(reportOnCells(book));
}

function listProblems(report: SheetReport): Omit<FileReport, "file"> {
  let errors = 0;
  const problems = report.sheet.findings.map((finding) => {
    const isSearched = !isError(finding.problem) || ++errors <= MAX_ERRORS_SEARCHED;
    const fixes = isSearched ? reportFixes(report, finding) : [];
    return {
      ...report.describe(finding),
      fixes: fixes.map(({ title, text, isSafe }) => ({ title, text, safe: isSafe })),
    };
  });
  const unsearched = errors - MAX_ERRORS_SEARCHED;
  return { ...report.sheet.counts(), ...(unsearched > 0 && { unsearched }), problems };
}

function printReport(report: FileReport, options: CheckOptions): void {
  const { file, algs, fixed, unsearched, problems } = report;
  const print = (text: string): void => printLine(printable(text));
  for (const { line, column, cell, severity, code, message, fixes } of problems) {
    if (severity === "hint" && !options.hints) continue;
    print(`${file}:${line}:${column}: ${severity}: ${cell ? `${cell}: ` : ""}${message} [${code}]`);
    for (const { title, text, safe } of fixes)
      print(`  ${safe ? "fix" : "unsafe fix"}: ${title} → ${truncate(text, 200)}`);
  }
  if (unsearched) print(`${file}: fixes are shown for the first ${MAX_ERRORS_SEARCHED} errors only`);

  const countOf = (kind: Severity): number => problems.filter(({ severity }) => severity === kind).length;
  const tally = [
    counted(algs, "alg"),
    counted(countOf("error"), "error"),
    counted(countOf("warning"), "warning"),
  ];
  if (fixed !== undefined) tally.push(`${fixed} fixed`);
  if (countOf("hint") > 0)
    tally.push(counted(countOf("hint"), "hint") + (options.hints ? "" : " (see --hints)"));
  print(`${file}: ${tally.join(", ")}. ${describeCheckCounts(report)}`);
}

/** Standard output gets the diff alone, so that `patch` can read it. */
function printDiff({ file, diff = "", fixable = 0, problems }: FileReport): void {
  process.stdout.write(process.stdout.isTTY ? diff.split("\n").map(printable).join("\n") : diff);
  const errors = counted(problems.filter(({ severity }) => severity === "error").length, "error");
  process.stderr.write(`${printable(file)}: ${errors}; ${fixable} would be fixed\n`);
}
