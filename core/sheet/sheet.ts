import { isError, problemAt, type Problem } from "../notation/index.js";
import { isCubeAlg, type Alg, type Puzzle } from "../puzzle/index.js";
import { fastFlatMap, firstIndex } from "../util/index.js";
import { BlockAnalysis, readingProblemsOf } from "./analysis/blockAnalysis.js";
import { check, checkScope, unjudgedAlgsIn } from "./check/check.js";
import { totalCounts, type CheckCounts } from "./check/counts.js";
import { mergeFindings, type Finding } from "./check/finding.js";
import { inferScopes } from "./infer/scopes.js";
import { StretchReader } from "./infer/stretchReader.js";
import type { Block, PlacedRow, SectionScope, SheetAlg } from "./layout/block.js";
import { LabelIndex, References } from "./layout/references.js";
import { notationOf } from "./layout/roles.js";
import { isBefore, positionIn, type TextPosition, type TextRange } from "./position.js";
import { readDocument, type SheetDocument } from "./read/document.js";
import type { SheetFormat } from "./read/format.js";
import { BLANK, joinLines, splitLines, type Line } from "./read/line.js";
import type { Outline, PlacedSetting } from "./read/outline.js";

export const MAX_SHEET_BYTES = 20 * 1024 * 1024;

interface Contents extends SheetDocument {
  readonly scopes: readonly SectionScope[];
  readonly blocks: readonly Block[];
  readonly labels: LabelIndex;
  readonly references: References;
}

/** An editable file of algs, parsed lazily and incrementally. Objects that it returns are valid until the next edit. */
export class Sheet {
  private lines: Line[];
  private length: number;
  private current: Contents | undefined;
  private references: References | undefined;
  private currentFindings: readonly Finding[] | undefined;

  constructor(
    text: string,
    readonly format: SheetFormat = "sheet",
    /** The name of the file, which may say what is in it. */
    readonly name = "",
  ) {
    this.lines = splitLines(text);
    this.length = lengthOf(this.lines);
  }

  edit({ start, end }: TextRange, newText: string): void {
    const first = Math.min(start.line, this.lines.length - 1);
    const last = Math.min(end.line, this.lines.length - 1);
    const column = ({ line, character }: TextPosition): number =>
      line < this.lines.length ? character : Infinity;
    const text =
      this.lineText(first).slice(0, column(start)) + newText + this.lineText(last).slice(column(end));
    const added = splitLines(text);
    this.length += lengthOf(added) - lengthOf(this.lines.slice(first, last + 1));
    if (added.length === 1 && first === last) this.lines[first] = added[0]!;
    else this.lines = this.lines.slice(0, first).concat(added, this.lines.slice(last + 1));
    this.current = this.currentFindings = undefined;
  }

  get lineCount(): number {
    return this.lines.length;
  }

  /** With `\n` for every line ending. */
  get text(): string {
    return joinLines(this.lines);
  }

  lineText(line: number): string {
    return this.lines[line]?.text ?? "";
  }

  get outline(): Outline {
    return this.contents;
  }

  get scopes(): readonly SectionScope[] {
    return this.contents.scopes;
  }

  analysesOf({ blocks }: SectionScope): BlockAnalysis[] {
    return blocks.map((block) => BlockAnalysis.of(block, this.contents.references));
  }

  get blocks(): readonly Block[] {
    return this.contents.blocks;
  }

  get labels(): LabelIndex {
    return this.contents.labels;
  }

  get algs(): SheetAlg[] {
    return this.blocks.flatMap((block) => block.algs);
  }

  /** The scope that holds a line, or the last one above it. */
  scopeAt(line: number): SectionScope | undefined {
    return this.blocks[firstIndex(this.blocks, (block) => block.firstLine > line) - 1]?.scope;
  }

  /** Both lines are included. */
  rowsBetween(firstLine: number, lastLine: number): PlacedRow[] {
    return this.blocksBetween(firstLine, lastLine).flatMap(({ rows }) =>
      sliceByLines(rows, (row) => row, firstLine, lastLine),
    );
  }

  algsBetween(firstLine: number, lastLine: number): SheetAlg[] {
    return this.blocksBetween(firstLine, lastLine).flatMap(({ algs }) =>
      sliceByLines(algs, (alg) => alg.place, firstLine, lastLine),
    );
  }

  /** The alg under a position, or else the nearest one in its row. */
  algNear(position: TextPosition): SheetAlg | undefined {
    const algs = this.algsBetween(position.line, position.line);
    const startOf = ({ entry }: SheetAlg): number =>
      entry.isAlternative
        ? entry.start
        : Math.min(entry.start, Math.max(entry.cell.start, entry.labels[0]?.start ?? 0));
    return algs.findLast((alg) => !isBefore(position, positionIn(alg.place, startOf(alg)))) ?? algs[0];
  }

  /** All the algs for the same case, this one included. */
  alternativesOf(alg: SheetAlg): SheetAlg[] {
    const head = alg.head ?? alg;
    const { algs } = this.blocksBetween(head.place.line, head.place.line).findLast((block) =>
      block.algs.includes(head),
    )!;
    return algs.filter((other) => other === head || other.head === head);
  }

  /** The errors and warnings from parsing an alg and resolving its references. */
  readingProblems(alg: SheetAlg): readonly Problem[] {
    return readingProblemsOf(alg, this.contents.references);
  }

  /** The alg, ready to apply to a cube. Undefined if it has an error or is for another puzzle. */
  validAlg(alg: SheetAlg): Alg | undefined {
    const valid = this.validAlgOnAnyPuzzle(alg);
    return valid && isCubeAlg(valid) ? valid : undefined;
  }

  validAlgOnAnyPuzzle(alg: SheetAlg): Alg<Puzzle> | undefined {
    return this.readingProblems(alg).some(isError) ? undefined : this.asWritten(alg);
  }

  /** As much of the alg as could be read. */
  asWritten(alg: SheetAlg): Alg<Puzzle> {
    return {
      tree: alg.entry.tree,
      puzzle: notationOf(alg).puzzle,
      resolve: this.contents.references.resolve,
    };
  }

  /** Every diagnostic, in file order. */
  get findings(): readonly Finding[] {
    if (this.isTooLarge) return [{ problem: tooLargeProblem(), place: { line: 0, text: this.lineText(0) } }];
    const { settingLines, scopes, references, isNative } = this.contents;
    // In a file not written for Algsmith, an unknown `@name` such as `@media print` is not reported.
    const shouldReport = ({ setting, text }: PlacedSetting): boolean =>
      isNative || setting.problem?.start !== text.indexOf("@") || setting.problem.fixes.length > 0;
    return (this.currentFindings ??= mergeFindings(
      check(scopes, references),
      settingLines.flatMap((place) =>
        place.setting.problem && shouldReport(place) ? { problem: place.setting.problem, place } : [],
      ),
    ));
  }

  /** How much was checked, in some scopes or by default in the whole sheet. */
  counts(scopes = this.scopes): CheckCounts {
    return totalCounts(scopes.map((scope) => checkScope(scope, this.contents.references).counts));
  }

  unjudgedAlgs(scopes = this.scopes): SheetAlg[] {
    return scopes.flatMap((scope) => unjudgedAlgsIn(scope, this.contents.references));
  }

  get isTooLarge(): boolean {
    return this.length > MAX_SHEET_BYTES;
  }

  private blocksBetween(firstLine: number, lastLine: number): Block[] {
    const { blocks } = this;
    // In HTML and JSON, several blocks may start on one line.
    const start = firstIndex(blocks, (block) => block.firstLine >= firstLine) - 1;
    const end = firstIndex(blocks, (block) => block.firstLine > lastLine);
    return blocks.slice(Math.max(0, start), end);
  }

  private get contents(): Contents {
    return (this.current ??= this.read());
  }

  private read(): Contents {
    const document = readDocument(this.isTooLarge ? [BLANK] : this.lines, this.format, this.name);
    const readers = document.stretches.map((stretch) => StretchReader.of(stretch, document));
    // Inference needs references resolved, so they use the labels of the first parse, made before inference.
    const firstParseLabels = new LabelIndex(() => fastFlatMap(readers, (reader) => reader.firstBlocks));
    const references = (this.references =
      this.references?.updated(firstParseLabels) ?? new References(firstParseLabels));
    for (const reader of readers) reader.useReferences(references);
    const scopes = inferScopes(readers);
    const blocks = fastFlatMap(scopes, (scope) => scope.blocks);
    return { ...document, scopes, blocks, labels: new LabelIndex(() => blocks), references };
  }
}

export function tooLargeProblem(): Problem {
  const message = "This file is larger than 20 MB, so it is not read. Split it up.";
  return problemAt({ start: 0, end: 0 }, "limit", message);
}

function lengthOf(lines: readonly Line[]): number {
  return lines.reduce((sum, { text }) => sum + text.length + 1, 0);
}

function sliceByLines<Item>(
  items: readonly Item[],
  rowOf: (item: Item) => PlacedRow,
  firstLine: number,
  lastLine: number,
): Item[] {
  const start = firstIndex(items, (item) => rowOf(item).lastLine >= firstLine);
  const end = firstIndex(items, (item) => rowOf(item).line > lastLine);
  return items.slice(start, end);
}
