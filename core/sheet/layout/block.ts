import { applyEdit, type Edit } from "../../notation/index.js";
import type { PlacedText } from "../position.js";
import { quoteCell } from "../read/cells.js";
import type { Entry } from "../read/entry.js";
import { areSameLines, isIndented, type Line } from "../read/line.js";
import type { Chunk } from "../read/outline.js";
import type { ParseOptions } from "../read/parseOptions.js";
import { readRow, type Row } from "../read/row.js";
import { namesScramble, normaliseStepName } from "../read/solveWords.js";
import { breaksMarkup, editStructure, widenOverEscapes, type RowStructure } from "../read/structure.js";
import type { ScopeRules } from "../rules.js";
import { contextBelow, isSameContext, type LayoutContext } from "./context.js";
import { gridStartedBy, isWordGrid, rowHeadingOf, type Grid } from "./grid.js";

/** The lines that share a section and its settings, with their rules. An edit elsewhere only moves it. */
export interface SectionScope extends ScopeRules {
  firstLine: number;
  readonly blocks: readonly Block[];
}

/** A parsed row, with its position in the sheet and the context of the rows above it. */
export class PlacedRow implements PlacedText {
  readonly row: Row;

  constructor(
    private readonly block: Block,
    private readonly lineInBlock: number,
    private readonly source: Line,
    readonly options: ParseOptions,
    readonly context: LayoutContext,
    /** How many blank lines stand right above it. */
    readonly blanksAbove: number,
  ) {
    this.row = source.read(options);
  }

  get scope(): SectionScope {
    return this.block.scope;
  }

  /** The grid that this is a row of. */
  get grid(): Grid | undefined {
    return this.options.inGrid ? this.context.grid : undefined;
  }

  get line(): number {
    return this.block.firstLine + this.lineInBlock;
  }

  get lastLine(): number {
    return this.line + this.source.height - 1;
  }

  get character(): number {
    return this.structure?.character ?? 0;
  }

  get text(): string {
    return this.source.text;
  }

  get structure(): RowStructure | undefined {
    return this.source.structure;
  }

  /** Whether an edit can be made without damage to the file's own markup. */
  allows(edit: Edit): boolean {
    return !this.structure || !breaksMarkup(this.text, this.structure, edit);
  }

  /** The row's entries after some edits, given in order. Empty if an edit is not allowed. */
  entriesAfter(edits: readonly Edit[]): readonly Entry[] {
    if (!edits.every((edit) => this.allows(edit))) return [];
    const structure = this.structure && edits.reduceRight(editStructure, this.structure);
    return readRow(edits.reduceRight(applyEdit, this.text), this.options, structure).entries;
  }
}

/** An alg at its place in a sheet. */
export interface SheetAlg {
  readonly entry: Entry;
  readonly place: PlacedRow;
  /** For an alternative, the first alg of its case. Undefined for that first alg. */
  readonly head: SheetAlg | undefined;
  /** On a puzzle other than a cube: the scramble or the step on the line above, which it carries on from. */
  readonly stepBefore: SheetAlg | undefined;
}

export function isLabelledScramble({ entry }: SheetAlg): boolean {
  const [label] = entry.labels;
  return label !== undefined && namesScramble(normaliseStepName(label.text));
}

/** Adapts an edit to the file format: it covers whole escapes, and quotes a CSV cell that gains a delimiter. */
export function fitEditToCell({ entry: { cell }, place }: SheetAlg, edit: Edit): Edit {
  if (place.structure) return widenOverEscapes(place.structure, edit);
  const { delimiter } = place.options;
  if (!delimiter || !edit.text.includes(delimiter) || place.text.slice(0, cell.start).trimEnd().endsWith('"'))
    return edit;
  const text = place.text.slice(cell.start, edit.start) + edit.text + place.text.slice(edit.end, cell.end);
  return { start: cell.start, end: cell.end, text: quoteCell(text) };
}

const MAX_CACHED_BLOCKS = 8;
const blocksByKey = new WeakMap<Line, readonly Block[]>();

/** A few dozen parsed lines: the unit of incremental parsing. An edit elsewhere only changes `firstLine`. */
export class Block {
  firstLine = 0;
  scope!: SectionScope;
  readonly rows: PlacedRow[] = [];
  readonly algs: SheetAlg[] = [];
  readonly referencedLabels = new Set<string>();
  readonly contextBelow: LayoutContext;
  /** While the lines are read: the last line of a solve that the next may carry on. */
  private openStep: SheetAlg | undefined;
  private labelIndex: Map<string, SheetAlg[]> | undefined;

  /** The cached block for these lines, options and context, or else a new one. */
  static of({ lines, key }: Chunk, options: ParseOptions, above: LayoutContext): Block {
    const cached = blocksByKey.get(key) ?? [];
    const same = cached.find(
      (block) =>
        block.options === options &&
        isSameContext(block.contextAbove, above) &&
        areSameLines(block.lines, lines),
    );
    if (same) return same;
    const block = new Block(lines, options, above);
    const others = cached.filter((other) => other.options !== options && areSameLines(other.lines, lines));
    blocksByKey.set(key, [block, ...others.slice(0, MAX_CACHED_BLOCKS - 1)]);
    return block;
  }

  private constructor(
    private readonly lines: readonly Line[],
    readonly options: ParseOptions,
    private readonly contextAbove: LayoutContext,
  ) {
    let [lineInBlock, blanks, context] = [0, 0, contextAbove];
    let labelledAbove: SheetAlg | undefined;
    for (const line of lines) {
      if (line.role.kind === "content") {
        const isInGrid = context.grid !== undefined && isRowOf(context.grid, line.read(options.forGrid()));
        const rowOptions = isInGrid ? gridOptionsFor(line, options, context.grid!) : options;
        const place = new PlacedRow(this, lineInBlock, line, rowOptions, context, blanks);
        this.rows.push(place);
        labelledAbove = this.addAlgs(place, labelledAbove);
        context = contextBelow(context, place.row, isInGrid);
        blanks = 0;
      } else {
        labelledAbove = this.openStep = undefined;
        blanks++;
      }
      lineInBlock += line.step;
    }
    this.contextBelow = context;
  }

  /** The algs that each label names. A label in a cell of its own names the first alg to its right. */
  get labels(): ReadonlyMap<string, readonly SheetAlg[]> {
    if (this.labelIndex) return this.labelIndex;
    const index = new Map<string, SheetAlg[]>();
    this.algs.forEach((alg, position) => {
      const before = this.algs[position - 1];
      for (const label of alg.entry.labels) {
        if (before?.place === alg.place && before.entry.labels.includes(label)) continue;
        if (!index.has(label.text)) index.set(label.text, []);
        index.get(label.text)!.push(alg);
      }
    });
    return (this.labelIndex = index);
  }

  /** Returns the alg that an indented line below would be an alternative to. */
  private addAlgs(place: PlacedRow, labelledAbove: SheetAlg | undefined): SheetAlg | undefined {
    const { entries } = place.row;
    let head = labelledAbove && isIndentedAlternative(place, labelledAbove.place) ? labelledAbove : undefined;
    for (const entry of entries) {
      if (!entry.isAlternative && entry !== entries[0]) head = undefined;
      const stepBefore = head ? head.stepBefore : this.options.puzzle.cube ? undefined : this.openStep;
      const own = { entry, place, head, stepBefore };
      const alg = stepBefore && isLabelledScramble(own) ? { ...own, stepBefore: undefined } : own;
      if (!head && !this.options.puzzle.cube)
        this.openStep = (stepBefore ?? isLabelledScramble(alg)) ? alg : undefined;
      this.algs.push(alg);
      for (const { label } of entry.references) this.referencedLabels.add(label);
      head ??= alg;
    }
    return entries.length > 0 && head?.entry.labels.length ? head : undefined;
  }
}

function isRowOf(grid: Grid, row: Row): boolean {
  return rowHeadingOf(row, row.visible, grid) !== undefined && !gridStartedBy(row, row.visible);
}

function gridOptionsFor(line: Line, options: ParseOptions, grid: Grid): ParseOptions {
  const row = line.read(options.forGrid());
  return row.entries.length > 0 && isWordGrid([row], grid) ? options.forWordGrid() : options.forGrid();
}

function isIndentedAlternative({ row, text }: PlacedRow, above: PlacedRow): boolean {
  if (!isIndented(text)) return false;
  const isPlain = !row.bulleted && row.entries[0]?.labels.length === 0 && row.entries[0].cell.column === 0;
  return isPlain && text.search(/\S/) > above.text.search(/\S/);
}
