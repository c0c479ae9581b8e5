import { isEmptySheet, type BlindSheet } from "../../core/blindfold/index.js";
import { stemOf, whyNotWritable, WorkbookSheet } from "../../core/exchange/index.js";
import { isError } from "../../core/notation/index.js";
import type { Palette } from "../../core/picture/index.js";
import { cardOf, type Card, type Deck } from "../../core/practice/index.js";
import {
  fixesFor,
  labelOf,
  tableAround,
  topicTitle,
  withoutPads,
  writtenGrids,
  type Finding,
  type SheetAlg,
} from "../../core/sheet/index.js";
import { AlgsmithError, encodeBase64, getOrCompute, groupBy, truncate } from "../../core/util/index.js";
import {
  placeName,
  type FileFix,
  type FileGrid,
  type FileProblem,
  type FileSummary,
  type FixChoice,
  type MendedFile,
  type ProblemPicture,
} from "../../protocol/fileCheck.js";
import { bytesAsSheet, fitsInMemory, outOfMemoryError } from "../exchange/capacity.js";
import { readSource, type SavedSource } from "../exchange/readSource.js";
import { findingsIn, tableView } from "../language/grids/gridView.js";
import { isBlindSheet } from "../language/blindfold.js";
import { blindSheetIn } from "./blindSheet.js";
import { describeDoubt } from "./cautions.js";
import { makeFixes, whyNotMendable, type Mending } from "./mending.js";
import { problemPictures } from "./pictures.js";
import { algsOf, describePart, sectionParts, tabParts, type FilePart } from "./sections.js";
import { reportFixes, reportOnCells, reportOnText, subjectOf, type SheetReport } from "./sheetReport.js";

/** Of a longer line that holds no alg, such as a grid's row of headings, only the problem's own span is quoted. */
const MAX_QUOTED_LINE = 120;
const MAX_QUOTED_ALG = 2000;

/** A file that was read and checked. It never changes: mending it gives other bytes. */
export class CheckedFile {
  readonly bytesInMemory: number;
  private readonly book: WorkbookSheet | undefined;
  private readonly report: SheetReport;
  private readonly parts: readonly FilePart[];
  private readonly wrongAlgs: ReadonlySet<SheetAlg>;
  private readonly whyNotMendable: string | undefined;

  /** Throws an `AlgsmithError`, worded to follow "cannot read FILE: ". */
  static async open(
    bytes: Uint8Array,
    name: string,
    memoryBudget: number,
    encoding?: string,
  ): Promise<CheckedFile> {
    const saved = await readSource(bytes, name, memoryBudget, encoding);
    if (!fitsInMemory(saved, memoryBudget)) throw outOfMemoryError();
    return new CheckedFile(saved, name, memoryBudget);
  }

  private constructor(
    private readonly saved: SavedSource,
    private readonly name: string,
    private readonly memoryBudget: number,
  ) {
    this.bytesInMemory = bytesAsSheet(saved.text, saved.format);
    this.book = saved.workbook && new WorkbookSheet(saved.workbook.tabs, saved.name);
    this.report = this.book ? reportOnCells(this.book) : reportOnText(saved);
    const { sheet } = this.report;
    this.parts = this.book ? tabParts(this.book) : sectionParts(sheet);
    this.wrongAlgs = new Set(
      sheet.findings.flatMap(({ problem, alg }) => (alg && isError(problem) ? alg : [])),
    );
    this.whyNotMendable = whyNotMendable(saved);
  }

  summary(): FileSummary {
    const { sheet } = this.report;
    const warning = this.saved.textFile?.warning;
    const wrongByGrid = groupBy([...this.wrongAlgs], ({ place }) => place.grid);
    return {
      counts: sheet.counts(),
      wrongAlgs: this.wrongAlgs.size,
      problems: sheet.findings.map((finding) => this.describe(finding)),
      sections: this.parts.map((part) => describePart(this.report, part, this.wrongAlgs)),
      grids: writtenGrids(sheet).map(({ place, pair }) => {
        const part = this.parts.find(({ scopes }) => scopes.includes(place.scope));
        const title = [part?.title, pair && topicTitle(pair.topic)].filter(Boolean).join(" · ");
        return { title: title || "Grid", errors: wrongByGrid.get(place.grid)?.length ?? 0 };
      }),
      isBlindfold: isBlindSheet(sheet),
      notes: warning ? [`${this.name} ${warning}. If its text looks wrong, save it as UTF-8.`] : [],
    };
  }

  fixesOf(problem: number): FileFix[] {
    const finding = this.findingAt(problem);
    return reportFixes(this.report, finding).map(({ title, text, isSafe, isWritable, doubt }) => {
      const refusal = isWritable ? this.whyNotMendable : this.whyNotWritable(finding);
      const caution = refusal ?? (doubt && describeDoubt(doubt, finding));
      return { title, text: oneLine(text), isSafe: isSafe && !refusal, isWritable: !refusal, caution };
    });
  }

  picturesOf(problem: number, palette: Palette): ProblemPicture[] {
    return problemPictures(this.report.sheet, this.findingAt(problem), palette);
  }

  grid(index: number): FileGrid {
    const { sheet } = this.report;
    const cell = writtenGrids(sheet)[index];
    const table = cell && tableAround(sheet, cell);
    if (!table) throw new AlgsmithError("the file has no such grid");
    const findingsOf = findingsIn(sheet);
    const indexes = new Map(sheet.findings.map((finding, problem) => [finding, problem]));
    const problems = table.slots.map((row) =>
      row.map((slot) => findingsOf(slot).map((each) => indexes.get(each)!)),
    );
    return { ...tableView(sheet, table), problems };
  }

  async mend(choices: readonly FixChoice[]): Promise<MendedFile> {
    const { bytes, fixed, skipped, notes } = await this.makeFixes(choices);
    const places = skipped.map((finding) => placeName(this.report.describe(finding))).join(", ");
    const overlaps = places ? [`A fix that overlaps another was left out at ${places}.`] : [];
    const name = this.name.replace(/(?:-mended)?((?:\.\w+)?)$/, "-mended$1");
    const summary = (await this.reopen(bytes, name)).summary();
    return { name, base64: encodeBase64(bytes), fixed, summary, notes: [...overlaps, ...notes] };
  }

  async print(
    choices: readonly FixChoice[],
    palette: Palette,
  ): Promise<{ html: string; notes: readonly string[] }> {
    const { writeSource } = await import("../exchange/writeSource.js");
    const { saved } = await this.mended(choices);
    const { bytes, notes } = await writeSource(
      saved,
      `${stemOf(this.name)}.html`,
      palette,
      this.memoryBudget,
    );
    return { html: new TextDecoder().decode(bytes), notes };
  }

  async deck(choices: readonly FixChoice[], section: number | undefined): Promise<Deck> {
    const {
      report: { sheet },
      wrongAlgs,
    } = await this.mended(choices);
    const part = section === undefined ? undefined : this.parts[section];
    // A fix may change how the file divides into sections, but not the lines that their algs are on.
    const lines = part && new Set(algsOf(part).map(({ place }) => place.line));
    const cards = new Map<string, Card>();
    for (const alg of sheet.algs) {
      const card = !wrongAlgs.has(alg) && (lines?.has(alg.place.line) ?? true) && cardOf(sheet, alg);
      if (card) getOrCompute(cards, card.key, () => card);
    }
    if (cards.size === 0) throw new AlgsmithError("it has no alg that solves a case of a cube.");
    return { title: part?.title || stemOf(this.name), cards: [...cards.values()] };
  }

  async blindSheet(choices: readonly FixChoice[]): Promise<BlindSheet> {
    const { book, saved } = await this.mended(choices);
    const sheet = blindSheetIn(book ?? saved);
    if (isEmptySheet(sheet))
      throw new AlgsmithError(`${this.name} has no blindfold algs, settings or words.`);
    return sheet;
  }

  private async mended(choices: readonly FixChoice[]): Promise<CheckedFile> {
    return choices.length === 0 ? this : this.reopen((await this.makeFixes(choices)).bytes);
  }

  private reopen(bytes: Uint8Array, name = this.name): Promise<CheckedFile> {
    return CheckedFile.open(bytes, name, this.memoryBudget, this.saved.textFile?.encoding);
  }

  private makeFixes(choices: readonly FixChoice[]): Promise<Mending> {
    const chosen = choices.map((choice) => {
      const finding = this.findingAt(choice.problem);
      const fix = fixesFor(finding)[choice.fix];
      if (!fix) throw new AlgsmithError("the problem has no such fix");
      if (!this.report.isWritable(finding, fix)) throw new AlgsmithError(this.whyNotWritable(finding));
      return { finding, fix };
    });
    return makeFixes(this.saved, this.book, chosen);
  }

  private describe(finding: Finding): FileProblem {
    const { problem, place, alg } = finding;
    const { row, ...subject } = subjectOf(finding);
    const { start, end } =
      alg || row.length <= MAX_QUOTED_LINE || problem.fixes.length > 0 ? subject : problem;
    const upTo = (offset: number): string => withoutPads(row.slice(start, offset)).trimStart();
    return {
      ...this.report.describe(finding),
      key: [place.line, place.character ?? 0, problem.start, problem.code].join(),
      label: alg && labelOf(alg),
      text: truncate(oneLine(upTo(end).trimEnd()), MAX_QUOTED_ALG),
      span: { start: upTo(problem.start).length, end: upTo(problem.end).length },
    };
  }

  private whyNotWritable(finding: Finding): string {
    const cell = this.book!.locate(finding);
    return whyNotWritable(this.book!.tabs[cell.tab]!, cell) ?? "Make this change in a spreadsheet program.";
  }

  private findingAt(index: number): Finding {
    const finding = this.report.sheet.findings[index];
    if (!finding) throw new AlgsmithError("the file has no such problem");
    return finding;
  }
}

/** Keeps every offset. A workbook's rows have control characters between their cells and lines. */
function oneLine(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}
