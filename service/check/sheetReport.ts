// A sheet's findings and fixes in the terms of its file. `algsmith check` and the web app both report through this.
import { sheetOf, type Source, type SourceLocation, type WorkbookSheet } from "../../core/exchange/index.js";
import { SEVERITIES, type Fix, type Problem, type Span } from "../../core/notation/index.js";
import {
  createCellNamer,
  createDoubtFinder,
  fixesFor,
  positionIn,
  withoutPads,
  type Finding,
  type FixDoubt,
  type Sheet,
} from "../../core/sheet/index.js";
import type { ProblemReport } from "../../protocol/fileCheck.js";

export interface SheetReport {
  readonly sheet: Sheet;
  readonly describe: (finding: Finding) => ProblemReport;
  readonly doubtAbout: (finding: Finding, fix: Fix) => FixDoubt | undefined;
  /** False for a cell that is never written, such as the result of a formula. */
  readonly isWritable: (finding: Finding, fix: Fix) => boolean;
}

export interface FixReport {
  readonly title: string;
  /** The whole alg, or the whole line of a setting, once the fix is made. */
  readonly text: string;
  readonly isSafe: boolean;
  readonly isWritable: boolean;
  readonly doubt: FixDoubt | undefined;
}

export function reportOnText(source: Source): SheetReport {
  const sheet = sheetOf(source);
  const cellOf = createCellNamer(sheet);
  return {
    sheet,
    describe({ problem, place, alg }) {
      const { line, character: column } = positionIn(place, problem.start);
      const location = source.locate?.({ line, column }, alg) ?? { line, column, cell: alg && cellOf(alg) };
      return reportProblem(problem, location);
    },
    doubtAbout: createDoubtFinder(sheet),
    isWritable: () => true,
  };
}

export function reportOnCells(book: WorkbookSheet): SheetReport {
  return {
    sheet: book.sheet,
    describe(finding) {
      const cell = book.locate(finding);
      const problem = { ...finding.problem, message: book.messageOf(finding) };
      return reportProblem(problem, { line: cell.row, column: cell.column, cell: book.nameOf(cell) });
    },
    doubtAbout: book.doubtFinder(),
    isWritable: (finding, fix) => book.changeFor(finding, fix) !== undefined,
  };
}

export function reportProblem(
  { code, message }: Problem,
  { line, column, cell }: SourceLocation,
): ProblemReport {
  return { line: line + 1, column: column + 1, cell, severity: SEVERITIES[code], code, message };
}

/** Searches for a finding's fixes, which takes a noticeable moment. */
export function reportFixes(report: SheetReport, finding: Finding): FixReport[] {
  const { row, start, end } = subjectOf(finding);
  return fixesFor(finding).map((fix) => {
    const text = withoutPads(row.slice(start, fix.start) + fix.text + row.slice(fix.end, end)).trim();
    const [doubt, isWritable] = [report.doubtAbout(finding, fix), report.isWritable(finding, fix)];
    return { title: fix.title, text, isSafe: !doubt && isWritable, isWritable, doubt };
  });
}

/** What a finding is about, as a span of its row: the alg, or else the whole line. */
export function subjectOf({ place, alg }: Finding): Span & { readonly row: string } {
  const row = alg?.place.structure?.visible ?? place.text;
  const { start, end } = alg?.entry ?? { start: 0, end: row.length };
  return { row, start, end };
}
