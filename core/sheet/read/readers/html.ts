import { defaultTreeAdapter, parseFragment, type DefaultTreeAdapterTypes as Html } from "parse5";
import { splitCells } from "../cells.js";
import { Line } from "../line.js";
import { MARKUP_PAD, withoutPads } from "../structure.js";
import {
  joinPieces,
  RowBuilder,
  splitPiece,
  decodeEntities,
  type DraftCell,
  type TextPiece,
} from "./rowBuilder.js";

const tags = (names: string): ReadonlySet<string> => new Set(names.split(" "));
const HIDDEN = tags("style svg math template noscript select iframe");
const INLINE = tags(
  "a abbr b big cite code del em font i img ins kbd label mark q s samp small span strike strong sub sup tt u var wbr",
);
const STRUCK = tags("s del strike");
const PREFORMATTED = tags("pre textarea xmp");
/** Attributes in which cube players take their moves. */
const MOVES_ATTRIBUTE = /(?:^|-)(?:alg|algorithm|moves|scramble|setup|solution)$/;
const ONLY_NOTATION = /^[\s\u200b\u200cRUFDLBMESrufdlbwxyz\d'’′()[\]{},:*]*$/;
/** Matches stray tags. The HTML parser drops them, but they remain in the source range of the text around them. */
const IGNORED_TAG = /<\/?[a-z!][^<>]*>/gi;
/** A table with a longer cell than this lays out a page, and is not a table of algs. */
const MAX_CELL_LINES = 40;
const MAX_WRAPPED_LINES = 8;
/** Elements below this depth are not read, so that no page can exhaust the stack. */
const MAX_DEPTH = 400;

/** The text of a page as a browser shows it: a row for each line, and for each row of a table. */
export function readHtml(source: string): Line[] {
  const builder = new RowBuilder(source, /["<&\n]/);
  const page = parseFragment(source, { sourceCodeLocationInfo: true });
  for (const line of withWrappedAlgs(new TextFlow(source).linesOf(page))) {
    if ("cells" in line) builder.addRow(line.cells, line.isStruckOut, line.reserved);
    else if (line.runs.every(isBlank)) builder.addBlank();
    else addTextLine(builder, line);
  }
  return builder.lines();
}

/** The text between two tags. */
interface Run extends TextPiece {
  readonly isBold: boolean;
  readonly isStruckOut: boolean;
}

interface TextLine {
  readonly runs: Run[];
  readonly headingLevel?: number | undefined;
  readonly followsBreak?: boolean;
}

interface TableRow {
  readonly cells: readonly DraftCell[];
  readonly isStruckOut: boolean;
  readonly reserved?: RegExp;
}

interface Style {
  readonly depth: number;
  readonly isBold: boolean;
  readonly isStruckOut: boolean;
  readonly keepsLines: boolean;
  readonly headingLevel?: number | undefined;
}

const PLAIN: Style = { depth: 0, isBold: false, isStruckOut: false, keepsLines: false };

/** Walks the DOM and collects its text as lines and table rows. */
class TextFlow {
  private readonly lines: (TextLine | TableRow)[] = [];
  private currentLine: TextLine | undefined;
  private isAfterBreak = false;

  constructor(private readonly source: string) {}

  linesOf(parent: Html.ParentNode, style = PLAIN): (TextLine | TableRow)[] {
    this.addChildren(parent, style);
    return this.lines;
  }

  private addChildren({ childNodes }: Html.ParentNode, style: Style): void {
    for (const node of childNodes) {
      if (defaultTreeAdapter.isTextNode(node)) this.addText(node, style);
      else if (defaultTreeAdapter.isCommentNode(node)) this.addSetting(node);
      else if (!defaultTreeAdapter.isElementNode(node) || HIDDEN.has(node.tagName)) continue;
      else if (node.tagName === "script") this.addDataBlock(node);
      else if (node.tagName === "br") this.breakLine(true);
      else if (style.depth < MAX_DEPTH) this.addElement(node, styleOf(node, style));
    }
  }

  private addElement(element: Html.Element, style: Style): void {
    const { tagName } = element;
    const isBlock = !INLINE.has(tagName);
    if (isBlock) [this.currentLine, this.isAfterBreak] = [undefined, false];
    if (isBlock) this.addAttributes(element);
    if (tagName === "tr") this.addTableRow(element, style);
    else this.addChildren(element, style);
    if (isBlock) [this.currentLine, this.isAfterBreak] = [undefined, false];
  }

  private addText({ sourceCodeLocation: place }: Html.TextNode, style: Style): void {
    if (!place) return;
    const piece = this.decoded(place.startOffset, place.endOffset, IGNORED_TAG);
    for (const [index, part] of (style.keepsLines ? splitPiece(piece, /\n/g) : [piece]).entries()) {
      if (index > 0) this.breakLine(false);
      if (!this.currentLine && isBlank(part)) continue;
      if (!this.currentLine) {
        this.currentLine = { runs: [], headingLevel: style.headingLevel, followsBreak: this.isAfterBreak };
        this.lines.push(this.currentLine);
      }
      this.currentLine.runs.push({ ...part, isBold: style.isBold, isStruckOut: style.isStruckOut });
    }
  }

  /** Reads a setting that is hidden in a comment: `<!-- @kind pll -->`. */
  private addSetting({ data, sourceCodeLocation: place }: Html.CommentNode): void {
    if (!place || new Line(data.trim()).role.kind !== "setting") return;
    const run = { start: place.startOffset + "<!--".length, text: data, isBold: false, isStruckOut: false };
    this.lines.push({ runs: [run] });
    this.currentLine = undefined;
  }

  private breakLine(isTag: boolean): void {
    this.isAfterBreak = isTag && this.currentLine !== undefined;
    if (!this.currentLine) this.lines.push({ runs: [] });
    this.currentLine = undefined;
  }

  private addTableRow(row: Html.Element, style: Style): void {
    const contents = row.childNodes
      .filter((node) => defaultTreeAdapter.isElementNode(node))
      .map((cell) => ({ cell, lines: new TextFlow(this.source).linesOf(cell, styleOf(cell, style)) }));
    const isData = (lines: readonly (TextLine | TableRow)[]): lines is TextLine[] =>
      lines.length <= MAX_CELL_LINES && lines.every((line) => "runs" in line && !line.headingLevel);
    if (!contents.every(({ lines }) => isData(lines))) {
      for (const { lines } of contents) for (const line of lines) this.lines.push(line);
      return;
    }
    let nextColumn = 0;
    const cells = contents.map(({ cell, lines }) => {
      const column = nextColumn;
      nextColumn += Number(attributeOf(cell, "colspan")) || 1;
      return { column, parts: (lines as TextLine[]).flatMap(({ runs }) => phrasesOf(runs)) };
    });
    const isStruckOut = contents.some(({ lines }) => (lines as TextLine[]).some(hasStruckRun));
    this.lines.push({ cells, isStruckOut });
  }

  /** A page may carry its algs as CSV, for a script to lay out. */
  private addDataBlock(script: Html.Element): void {
    const place = attributeOf(script, "type")?.includes("csv")
      ? script.childNodes[0]?.sourceCodeLocation
      : undefined;
    if (!place) return;
    const block = { start: place.startOffset, text: this.source.slice(place.startOffset, place.endOffset) };
    for (const { start, text } of splitPiece(block, /\n/g)) {
      const cells = splitCells(text, ",").map((cell) => ({
        column: cell.column,
        parts: [[{ start: start + cell.start, text: text.slice(cell.start, cell.end) }]],
      }));
      this.lines.push({ cells, isStruckOut: false, reserved: /[,"<\n]/ });
    }
  }

  private addAttributes({ attrs, sourceCodeLocation }: Html.Element): void {
    const cells = attrs.flatMap(({ name }, column): DraftCell | [] => {
      const place = MOVES_ATTRIBUTE.test(name) ? sourceCodeLocation?.attrs?.[name] : undefined;
      const quote = place ? this.source.slice(place.startOffset, place.endOffset).search(/["']/) : -1;
      if (!place || quote < 0) return [];
      const value = this.decoded(place.startOffset + quote + 1, place.endOffset - 1);
      const field = name.includes("setup") ? "setup" : name;
      return { column, field, parts: splitPiece(value, /\n/g).map((line) => [line]) };
    });
    // A prime would end a value in single quotes.
    const hasSingleQuotes = cells.some(({ parts }) => this.source[parts[0]![0]!.start - 1] === "'");
    const reserved = hasSingleQuotes ? /['"<&\n]/ : /["<&\n]/;
    if (cells.length > 0) this.lines.push({ cells, isStruckOut: false, reserved });
  }

  private decoded(start: number, end: number, markup?: RegExp): TextPiece {
    const text = this.source.slice(start, end);
    const bare = markup ? text.replace(markup, (tag) => MARKUP_PAD.repeat(tag.length)) : text;
    return { start, text: decodeEntities(bare) };
  }
}

function styleOf(
  element: Html.Element,
  { depth, isBold, isStruckOut, keepsLines, headingLevel }: Style,
): Style {
  const { tagName } = element;
  const css = attributeOf(element, "style") ?? "";
  return {
    depth: depth + 1,
    isBold: isBold || tagName === "b" || tagName === "strong",
    isStruckOut: isStruckOut || STRUCK.has(tagName) || css.includes("line-through"),
    keepsLines: keepsLines || PREFORMATTED.has(tagName) || /white-space:\s*pre/.test(css),
    headingLevel: tagName === "title" ? 0.5 : /^h[1-6]$/.test(tagName) ? Number(tagName[1]) : headingLevel,
  };
}

function attributeOf({ attrs }: Html.Element, name: string): string | undefined {
  return attrs.find((attribute) => attribute.name === name)?.value;
}

/** Merges a few lines of moves separated by `<br>` into one cell. They are alternatives, or one wrapped alg. */
function withWrappedAlgs(lines: readonly (TextLine | TableRow)[]): (TextLine | TableRow)[] {
  const isMoves = (line: TextLine | TableRow | undefined): line is TextLine =>
    !!line &&
    "runs" in line &&
    line.runs.length > 0 &&
    line.runs.every(({ text }) => ONLY_NOTATION.test(text));
  const groups: (TextLine | TableRow)[][] = [];
  for (const line of lines) {
    if (isMoves(line) && line.followsBreak && isMoves(groups.at(-1)?.at(-1))) groups.at(-1)!.push(line);
    else groups.push([line]);
  }
  return groups.flatMap((group) => {
    if (group.length === 1 || group.length > MAX_WRAPPED_LINES) return group;
    const wrapped = group as TextLine[];
    return {
      cells: [{ column: 0, parts: wrapped.map(({ runs }) => runs) }],
      isStruckOut: wrapped.some(hasStruckRun),
    };
  });
}

function addTextLine(builder: RowBuilder, line: TextLine): void {
  const { start, text } = joinPieces(line.runs)!;
  const title = withoutPads(text).replace(/\s+/g, " ");
  // Some pages set their algs and scrambles as headings.
  const level = /(?:[RUFDLB]['’2]{0,2} ){4}/.test(title) ? undefined : line.headingLevel;
  const cells = phrasesOf(line.runs).map((phrase) => ({ column: 0, parts: [phrase] }));
  if (level) builder.addLine(start, title, { kind: "heading", heading: { title, level } });
  else if (title.startsWith("@") && new Line(title).role.kind === "setting") builder.addLine(start, title);
  else builder.addRow(cells, hasStruckRun(line));
}

/**
 * Groups runs into phrases. Tags separate a name from its alg, but tags that only style some moves do not split an alg.
 */
function phrasesOf(runs: readonly Run[]): Run[][] {
  const phrases: Run[][] = [];
  let last: Run | undefined;
  for (const run of runs) {
    if (last && !isBlank(run) && startsPhrase(last, run, phrases.at(-1)!)) phrases.push([]);
    if (phrases.length === 0) phrases.push([]);
    phrases.at(-1)!.push(run);
    if (!isBlank(run)) last = run;
  }
  return phrases;
}

function startsPhrase(last: Run, next: Run, phrase: readonly Run[]): boolean {
  const isBoldName =
    phrase.length <= 2 && last.isBold && !next.isBold && /^\s*[A-Z][a-z]?\s*$/.test(last.text);
  if (isBoldName || last.isStruckOut !== next.isStruckOut) return true;
  const lastWord = /\S*\s*$/.exec(last.text.slice(-40))![0];
  const endsInMoves =
    ONLY_NOTATION.test(last.text) || (last.text.includes(":") && ONLY_NOTATION.test(lastWord));
  const continuesMoves = ONLY_NOTATION.test(next.text.split("//", 1)[0]!);
  return !(endsInMoves && continuesMoves) && !last.text.includes("//");
}

function isBlank({ text }: TextPiece): boolean {
  return !/[^\s\u200b\u200c]/.test(text);
}

function hasStruckRun({ runs }: TextLine): boolean {
  return runs.some(({ isStruckOut }) => isStruckOut);
}
