import {
  fixAt,
  keepShape,
  makeSequence,
  matchAt,
  MAX_MOVES,
  Parser,
  parseTokens,
  scan,
  sizeProblem,
  sourceOf,
  splitAt,
  toPlain,
  type Dialect,
  type Note,
  type Problem,
  type Source,
  type Span,
  type Token,
} from "../../notation/index.js";
import { splitCells } from "./cells.js";
import { applyConventions, type Convention } from "./conventions.js";
import { Entry, type Cell, type EntryFields, type Label, type TreeSource } from "./entry.js";
import { findAlgs, type FoundAlg, type RowContext } from "./findAlgs.js";
import { isStickerLabel, spanOf } from "./labels.js";
import { markersIn } from "./markers.js";
import { blankOutMarkup } from "./markup.js";
import { parseOptionsFor, type ParseOptions } from "./parseOptions.js";
import { changeIgnoringPads, withoutPads, type RowStructure } from "./structure.js";

/**
 * One parsed line, or several joined by a backslash, a comment or quotes. It has no line number, so edits above it
 * leave it valid.
 */
export interface Row {
  /** The text with markup blanked out and conventions respelt. Offsets match the source. */
  readonly visible: string;
  readonly cells: readonly Cell[];
  /** The cells, and the lines within cells, that hold text but no alg. */
  readonly texts: readonly TextCell[];
  readonly entries: readonly Entry[];
  /** Comments outside any alg. */
  readonly comments: readonly Span[];
  readonly bulleted: boolean;
}

export interface TextCell extends Label {
  readonly cell: Cell;
}

export type { Cell, Entry, Label };

/** What may stand before an alg: a list's bullet or number, or the apostrophe that keeps `-1,0` from being a formula. */
const BULLET =
  /(?:'(?=-\d)|[-*+•‣◦–>] +(?:\[[ xX]\] +)?|[a-z]\) +|#?\d{1,5}(?:[.)](?!\d) *| +(?![-=:>]|moves|[hqse]tm)))+/iy;
const MAX_ALG_TEXT_LENGTH = 20 * MAX_MOVES;
const MAX_LABELS = 12;
const NONE: readonly never[] = [];

export function readRow(text: string, options: ParseOptions, structure?: RowStructure): Row {
  return new RowReader(text, options, structure).read();
}

/** Parses a row again to recover dropped trees, once for all its entries. */
function createReparser(text: string, options: ParseOptions, structure?: RowStructure): TreeSource {
  let row: Row | undefined;
  return (indexInRow) => (row ??= readRow(text, options, structure)).entries[indexInRow]!.tree;
}

class RowReader implements RowContext {
  private readonly written: string;
  readonly plain: string;
  readonly cells: readonly Cell[];
  private readonly entries: Entry[] = [];
  private readonly comments: Span[] = [];
  private readonly texts: TextCell[] = [];
  private readonly reparser: TreeSource;
  private bulleted = false;

  constructor(
    text: string,
    readonly options: ParseOptions,
    structure: RowStructure | undefined,
  ) {
    const visible = structure?.visible ?? blankOutMarkup(text);
    const cells = structure?.cells ?? splitCells(visible, options.delimiter);
    const isWrapped = options.conventions.some(({ effect }) => effect === "wrapped cells");
    this.reparser = createReparser(text, options, structure);
    this.written =
      options.conventions.length === 0 ? visible : respellCells(visible, cells, options.conventions);
    if (isWrapped) this.written = this.written.replace(/<br\s*\/?>/gi, (tag) => " ".repeat(tag.length));
    this.plain = toPlain(this.written);
    this.cells = isWrapped ? cells.map((cell) => unwrapCell(cell, this.plain)) : cells;
  }

  read(): Row {
    let labels: readonly Label[] = NONE;
    let afterAlg = false;
    for (const cell of this.cells) {
      for (const part of cell.parts ?? [cell]) {
        const [entriesBefore, commentsBefore] = [this.entries.length, this.comments.length];
        this.readPart(part, cell, labels);
        if (this.entries.length > entriesBefore) {
          afterAlg = true;
        } else if (this.comments.length === commentsBefore) {
          const label = this.labelOfPart(part, cell);
          if (!label) continue;
          this.texts.push(label);
          // Only a cell's first line is a label. Text among its algs is a note.
          if (this.texts.at(-2)?.cell === cell || this.entries.at(-1)?.cell === cell) continue;
          labels = afterAlg ? [label] : [label, ...labels.slice(0, MAX_LABELS - 1)];
          afterAlg = false;
        }
      }
    }
    const { cells, entries, texts, comments, bulleted } = this;
    // `slice` drops an array's spare capacity, which adds up over every row of a sheet.
    return {
      visible: this.written,
      cells,
      entries: entries.slice(),
      texts: texts.length > 0 ? texts : NONE,
      comments: comments.length > 0 ? comments : NONE,
      bulleted,
    };
  }

  private readPart({ start, end }: Span, cell: Cell, leftLabels: readonly Label[]): void {
    const isTooLong = end - start > MAX_ALG_TEXT_LENGTH;
    const text = this.plain.slice(0, isTooLong ? start + 1000 : end);
    const source = { written: this.written, text, names: this.options.dialect.names };
    const markers = this.options.markers ? markersIn(text, start, this.options.markers) : NONE;
    const bullet = markers[0]?.start === start ? "" : (matchAt(BULLET, text, start)?.[0] ?? "");
    this.bulleted ||= bullet !== "";

    const tokens =
      markers.length > 0
        ? scanAround(markers, source, start + bullet.length)
        : scan(source, start + bullet.length);
    while (isComment(tokens.at(-1))) this.comments.push(tokens.pop()!);
    for (const [index, alternative] of splitAlternatives(tokens).entries()) {
      const algs = findAlgs(alternative, text, cell, leftLabels.length > 0, this);
      if (algs.length === 0) for (const token of alternative) if (isComment(token)) this.comments.push(token);
      for (const alg of algs) {
        // In a solve, the lines of a cell are its steps.
        const fields = this.entryFields(alg, source, cell, leftLabels, index > 0 || !this.options.inSolve);
        this.entries.push(
          new Entry(isTooLong ? markTooLong(fields, end) : fields, this.reparser, this.entries.length),
        );
        if (alg.note) this.comments.push(alg.note);
      }
    }
  }

  private entryFields(
    { label, alg, colon, isQuoted = false }: FoundAlg,
    source: Source,
    cell: Cell,
    leftLabels: readonly Label[],
    mayBeAlternative: boolean,
  ): EntryFields {
    const before = this.entries.at(-1);
    const isAlternative = mayBeAlternative && before?.cell === cell && !label && !isQuoted;
    const inherited = isAlternative ? before.labels : leftLabels;
    const labels = label ? [this.labelAt(label)].concat(leftLabels) : inherited;
    const { tree, problems } = parseTokens(alg, source, this.dialectOf(alg, labels));
    const { start, end } = spanOf(alg)!;
    const mayRefer = source.text.slice(start, end).includes("$");
    const references = mayRefer ? alg.filter((token) => token.kind === "reference") : NONE;
    return {
      start,
      end,
      tree,
      problems: problems.length === 0 ? NONE : label ? problems : withLabelFix(problems, alg),
      references: references.length === 0 ? NONE : references,
      cell,
      labels,
      colon,
      isAlternative,
      isQuoted,
    };
  }

  /** If the label names stickers, `A, B` is a commutator without brackets. */
  private dialectOf(alg: readonly Token[], labels: readonly Label[]): Dialect {
    const { dialect } = this.options;
    const isCycle =
      dialect.style !== "comms" && alg.some(isComma) && labels.some(({ text }) => isStickerLabel(text));
    return isCycle ? { names: dialect.names, style: dialect.style, bareCommas: true } : dialect;
  }

  private labelAt({ start, end }: Span): Label {
    return { start, end, text: withoutPads(this.written.slice(start, end)) };
  }

  /** A cell such as `Sune:` before a code span labels it without its colon. */
  private labelOfPart({ start, end }: Span, cell: Cell): TextCell | undefined {
    const text = this.plain.slice(start, Math.min(end, start + 200));
    const [, bullet = "", name = ""] = /^([-*+•] +)?(.*?(?:<[^<>]*>)?)[\s:=>-]*$/s.exec(text)!;
    this.bulleted ||= bullet !== "";
    const nameStart = start + bullet.length;
    return /[\p{L}\p{N}]/u.test(name)
      ? { ...this.labelAt({ start: nameStart, end: nameStart + name.length }), cell }
      : undefined;
  }
}

const PLAIN = parseOptionsFor({});
keepShape(new RowReader("", PLAIN, undefined));
keepShape(new Parser([], sourceOf("", PLAIN.dialect.names), PLAIN.dialect));

/** Applies conventions cell by cell, so that none of them matches a delimiter or a cell's quotes. */
function respellCells(text: string, cells: readonly Cell[], conventions: readonly Convention[]): string {
  let result = "";
  for (const { start, end } of cells.flatMap((cell) => cell.parts ?? cell))
    result +=
      text.slice(result.length, start) +
      changeIgnoringPads(text.slice(start, end), (part) => applyConventions(part, conventions));
  return result + text.slice(result.length);
}

/** Joins a cell's consecutive lines of plain moves into one line. */
function unwrapCell(cell: Cell, text: string): Cell {
  const isMoves = ({ start, end }: Span): boolean =>
    !/[^\s\d'()[\]*RUFDLBMESrufdlbwxyz]/.test(text.slice(start, end));
  const parts: Span[] = [];
  let continues = false;
  for (const part of cell.parts ?? [cell]) {
    const isPlain = isMoves(part);
    parts.push(continues && isPlain ? { start: parts.pop()!.start, end: part.end } : part);
    continues = isPlain;
  }
  return { ...cell, parts };
}

/** Scans with the markers blanked out, as they take precedence over other syntax, and then adds them as tokens. */
function scanAround(markers: readonly Note[], source: Source, from: number): Token[] {
  const text = markers.reduce(
    (rest, { start, end }) => rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end),
    source.text,
  );
  const tokens = scan({ ...source, text }, from);
  const isBetweenTokens = ({ start }: Span): boolean =>
    start >= from && !tokens.some((token) => token.start < start && start < token.end);
  return [...tokens, ...markers.filter(isBetweenTokens)].sort((a, b) => a.start - b.start);
}

function splitAlternatives(tokens: Token[]): Token[][] {
  const isJoiner = (token: Token): boolean => token.kind === "junk" && token.text === "!";
  if (!tokens.some(isJoiner)) return [tokens];
  const joiners = tokens.flatMap((token, index) => (isJoiner(token) ? index : []));
  return splitAt(tokens, joiners);
}

/** Adds the fix "Make it a label" when text before the first move may be a label that lacks its colon. */
function withLabelFix(problems: readonly Problem[], alg: readonly Token[]): readonly Problem[] {
  const firstMove = alg.findIndex(({ kind }) => kind !== "word" && kind !== "junk" && kind !== "amount");
  const [first, ...others] = problems;
  if (firstMove < 1 || !first || !/^(?:word|junk)$/.test(alg[0]!.kind)) return problems;
  const last = alg[firstMove - 1]!;
  const endsInSign = firstMove > 1 && last.kind === "junk" && !/\w/.test(last.text);
  const span = { start: endsInSign ? alg[firstMove - 2]!.end : last.end, end: last.end };
  return [{ ...first, fixes: [...first.fixes, fixAt(span, "Make it a label", ":")] }, ...others];
}

/** Marks an alg as too long. Only its start was scanned: enough to tell it from prose. */
function markTooLong(entry: EntryFields, end: number): EntryFields {
  const tree = { ...makeSequence([], entry.start), end };
  return { ...entry, end, tree, references: NONE, problems: [sizeProblem(tree, Infinity)!] };
}

function isComment(token: Token | undefined): boolean {
  return token?.kind === "note" && token.role === "comment";
}

function isComma({ kind }: Token): boolean {
  return kind === ",";
}
