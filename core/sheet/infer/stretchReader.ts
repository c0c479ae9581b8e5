import { getOrCompute } from "../../util/index.js";
import { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { Block } from "../layout/block.js";
import { firstContext } from "../layout/context.js";
import type { References } from "../layout/references.js";
import type { SheetDocument } from "../read/document.js";
import { areSameLines, type Line } from "../read/line.js";
import { markersDefinedIn } from "../read/markers.js";
import type { Stretch } from "../read/outline.js";
import { parseOptionsFor, type Habits, type ParseOptions } from "../read/parseOptions.js";
import type { Convention } from "../read/conventions.js";
import { areSameSettings, type Settings } from "../settings.js";
import { inferPuzzle } from "./puzzles.js";

/** One hypothesis of how the text of a stretch is to be parsed. */
export interface Parsing {
  readonly settings: Settings;
  readonly conventions: readonly Convention[];
}

const readersByKey = new WeakMap<Line, StretchReader>();

/** Parses and analyses one stretch under any `Parsing`. It is cached, with its results, until the stretch changes. */
export class StretchReader {
  private references: References | undefined;
  private readonly blocksByOptions = new Map<ParseOptions, Block[]>();
  private memos = new Map<unknown, unknown>();
  private readonly habits: Habits;
  /** The parsing that settings and hints give, with no conventions. */
  readonly firstParsing: Parsing;
  private cachedFirstBlocks: readonly Block[] | undefined;

  static of(stretch: Stretch, document: SheetDocument): StretchReader {
    const { key } = stretch.chunks[0]!;
    let reader = readersByKey.get(key);
    if (!reader?.isValidFor(stretch, document))
      readersByKey.set(key, (reader = new StretchReader(stretch, document)));
    reader.stretch = stretch;
    return reader;
  }

  private constructor(
    public stretch: Stretch,
    { delimiter, isNative }: SheetDocument,
    readonly native = isNative,
  ) {
    this.habits = { delimiter, findsQuotedAlgs: !isNative };
    const { size, kind } = stretch.hints;
    const asCube = { ...(size && { size }), ...(kind && { kind }), ...stretch.settings };
    const settings = inferPuzzle(stretch, asCube, (trial) =>
      this.blocks({ settings: trial, conventions: [] }),
    );
    this.firstParsing = { settings, conventions: [] };
  }

  get firstBlocks(): readonly Block[] {
    return (this.cachedFirstBlocks ??= this.blocks(this.firstParsing));
  }

  /** Clears the cached results if the stretch has `$references` whose targets may have changed. */
  useReferences(references: References): void {
    const hasReferences = (blocks: readonly Block[]): boolean =>
      blocks.some(({ referencedLabels }) => referencedLabels.size > 0);
    if (
      this.references &&
      this.references !== references &&
      [...this.blocksByOptions.values()].some(hasReferences)
    )
      this.memos = new Map();
    this.references = references;
  }

  private blocks({ settings, conventions }: Parsing): readonly Block[] {
    const { chunks } = this.stretch;
    const markers = settings.kind === "fmc" ? markersDefinedIn(chunks.flatMap(({ lines }) => lines)) : [];
    const options = parseOptionsFor(settings, { ...this.habits, conventions, markers });
    return getOrCompute(this.blocksByOptions, options, () => {
      let context = firstContext(...titlesOf(this.stretch));
      return chunks.map((chunk) => {
        const block = Block.of(chunk, options, context);
        context = block.contextBelow;
        return block;
      });
    });
  }

  analyses(parsing: Parsing): readonly BlockAnalysis[] {
    return this.memo(parsing, () =>
      this.blocks(parsing).map((block) => BlockAnalysis.of(block, this.references!)),
    );
  }

  /** Caches a result. The key must cover every input besides the stretch. */
  memo<Result>(key: unknown, compute: () => Result): Result {
    let result = this.memos.get(key) as Result;
    if (result === undefined && !this.memos.has(key)) this.memos.set(key, (result = compute()));
    return result;
  }

  private isValidFor(stretch: Stretch, { delimiter, isNative }: SheetDocument): boolean {
    const { chunks, settings, hints } = this.stretch;
    const [titles, newTitles] = [titlesOf(this.stretch), titlesOf(stretch)];
    return (
      delimiter === this.habits.delimiter &&
      isNative === this.native &&
      chunks.length === stretch.chunks.length &&
      titles[0] === newTitles[0] &&
      titles[1] === newTitles[1] &&
      areSameSettings(settings, stretch.settings) &&
      areSameSettings(hints, stretch.hints) &&
      chunks.every(({ lines }, index) => areSameLines(lines, stretch.chunks[index]!.lines))
    );
  }
}

function titlesOf({ sections }: Stretch): [string, string] {
  return [sections[0]!.title, sections[1]?.title ?? ""];
}
