// Splits a row of a sheet into spreadsheet cells.
import type { Span } from "../notation/index.js";
import {
  isInQuotes,
  linkAddresses,
  readRow,
  splitCells,
  blankOutMarkup,
  type Cell,
  type Entry,
  type PlacedRow,
} from "../sheet/index.js";
import { isDirective, tabbedRow, withoutGuard, type Cells } from "./tabbedText.js";

/** `tidy` gives labels a column and alternatives a line each. `literal` leaves every cell as it is. */
export type CellLayout = "tidy" | "literal";

export interface RowCells {
  readonly cells: Cells;
  readonly algColumns: readonly number[];
  /** Present when the row is one case and nothing else. */
  readonly case?: Case | undefined;
}

export interface Case {
  readonly label: string | undefined;
  /** The alternatives, each with its comment. */
  readonly algs: readonly string[];
}

const TABLE_RULE = /^[\s|:]*-[\s|:-]*$/;
const TAG = /<!--.*?-->|<\/?[a-z][^<>]{0,2000}>/gi;
const STYLING_TAG =
  /<\/?(?:a|b|i|u|p|em|strong|code|pre|span|div|font|small|center|[uo]l|li|t[dhr]|table|thead|tbody)(?![^<>]*\b(?:href|src)=)(?:\s[^<>]{0,2000})?>/g;
/** Text in angle brackets that a sheet takes for a tag, such as the move set `<RU>`. */
const FALSE_TAG = /<[A-Za-z][^<>="/]{0,100}>/g;

/** A row of a sheet as a spreadsheet's cells. */
export function cellsOfRow(place: PlacedRow, isTyped: boolean, layout: CellLayout): RowCells {
  if (layout === "literal") return literalCells(place);
  if (isTyped) return typedCase(place) ?? typedProse(place) ?? literalCells(place);
  const literal = literalCells(place);
  return { ...literal, case: caseInCells(place, literal) };
}

export function isTableRule(text: string): boolean {
  return text.includes("|") && TABLE_RULE.test(text);
}

function literalCells({ text, row, options }: PlacedRow): RowCells {
  const isTable = !options.delimiter && /^\s*\|/.test(text);
  if (isTable && TABLE_RULE.test(text)) return { cells: [], algColumns: [] };
  const cells: string[] = [];
  const algColumns: number[] = [];
  const holdsAlg = (span: Span): boolean =>
    row.entries.some(({ start }) => span.start <= start && start < span.end);
  const split = splitCells(text, options.delimiter);
  const spans = options.delimiter ? split : withFalseTags(text, split, holdsAlg);
  for (const span of spans) {
    // Code spans and tags make several cells in one column, which push those after them to the right.
    while (cells.length < span.column - Number(isTable)) cells.push("");
    if (holdsAlg(span)) algColumns.push(cells.length);
    const content = contentOf(text, span);
    if (options.delimiter) cells.push(withoutGuard(content));
    else cells.push(isInQuotes(text, span) ? content : content.replaceAll("\\|", "|"));
  }
  const markup = options.delimiter ? [] : meaningfulMarkup(text, spans);
  if (markup.length > 0) cells.push(`// ${markup.join(" ")}`);
  return { cells, algColumns };
}

/** Joins what a false tag has split, so that `Ua <RU>` is one cell again. An alg keeps a cell of its own. */
function withFalseTags(text: string, spans: readonly Cell[], holdsAlg: (span: Span) => boolean): Cell[] {
  const isFalse = (gap: string): boolean => gap.trim() !== "" && withoutFalseTags(gap).trim() === "";
  const joined: Cell[] = [];
  spans.forEach((span, index) => {
    if (holdsAlg(span)) return void joined.push(span);
    const last = joined.at(-1);
    const before = text
      .slice(last?.end ?? 0, span.start)
      .split(/[|\t]/)
      .at(-1)!;
    const [after = ""] = text.slice(span.end, spans[index + 1]?.start).split(/[|\t]/);
    const start = span.start - (isFalse(before) ? before.trimStart().length : 0);
    const end = span.end + (isFalse(after) ? after.trimEnd().length : 0);
    const continues = last && text[last.end - 1] === ">" && text.slice(last.end, start).trim() === "";
    if (continues && last.column === span.column && !holdsAlg(last))
      joined[joined.length - 1] = { ...last, end };
    else joined.push({ ...span, start, end });
  });
  return joined;
}

/** A label without what a sheet reads as a tag and a spreadsheet as text. */
export function plainLabel(label = ""): string {
  return withoutFalseTags(label.replace(/<[^<>]*$/, "")).trim();
}

function withoutFalseTags(text: string): string {
  return text.replace(FALSE_TAG, (tag) => (tag.replace(STYLING_TAG, "") === "" ? tag : ""));
}

function contentOf(text: string, span: Span): string {
  const content = text.slice(span.start, span.end);
  // Outside quotes, a row goes on only after a backslash or within a comment.
  return isInQuotes(text, span)
    ? content.replaceAll('""', '"')
    : content.replace(/(?: ?\\|(?<! )) *\n\s*/g, " ");
}

/** The tags between cells that do more than style them: links, images, comments, and `<RU>`. */
export function meaningfulMarkup(text: string, spans: readonly Span[]): string[] {
  if (!text.includes("<")) return [];
  const gaps = [...spans, { start: text.length }].map(({ start }, index) =>
    text.slice(spans[index - 1]?.end ?? 0, start),
  );
  return gaps.flatMap((gap) => gap.replace(STYLING_TAG, "").match(TAG) ?? []);
}

/** `- T: R U ! F R` becomes `T` and a cell of two lines. The addresses of links become a comment. */
function typedCase(place: PlacedRow): RowCells | undefined {
  const { entries, cells } = place.row;
  const [first, ...others] = entries;
  if (!first || first.cell !== cells.at(-1) || /[\t\n|"]|!\[/.test(place.text)) return undefined;
  const text = blankOutMarkup(place.text);
  const own = first.labels[0];
  if ((own && own.start > first.start) || others.some(({ isAlternative }) => !isAlternative))
    return undefined;

  const lead = text
    .slice(0, first.start)
    .replace(STYLING_TAG, "")
    .replace(/^\s*[-*+•‣◦–>] +/, "")
    .replace(/(?<!\s)(?:\s*(?:[:：=]|[-=]>)|\s+[-–—>])\s*$/, "");
  const hasMarkup = withoutFalseTags(lead).includes("<") || place.text.slice(first.start).includes("<");
  if (hasMarkup || (cells.length > 1 && text.includes("`"))) return undefined;
  const algs = entries.map(({ start }, index) =>
    text.slice(start, entries[index + 1]?.start ?? first.cell.end).replace(/(?<!\s)\s*(?:!\s*)?$/, ""),
  );
  const addresses = linkAddresses(place.text).join(" ");
  if (addresses) {
    const [moves, ...comment] = algs[0]!.split(/(?<!:)\/\//);
    algs[0] = `${moves!.trimEnd()} //${comment.join("//")} ${addresses}`;
  }
  const label = lead.trim() === "" ? undefined : lead.trim();
  const tidy = [...(label === undefined ? [] : [label]), algs.join("\n")];
  const tabbed = tabbedRow(tidy);
  const again = readRow(tabbed, place.options).entries;
  const isSame = (entry: Entry, index: number): boolean =>
    tabbed.slice(entry.start, entry.end) === text.slice(entries[index]!.start, entries[index]!.end) &&
    plainLabel(entry.labels[0]?.text) === plainLabel(own?.text);
  if (again.length !== entries.length || !again.every(isSame)) return undefined;
  return { cells: tidy, algColumns: [tidy.length - 1], case: { label, algs } };
}

/** A sentence stays in one cell, whatever tags and code spans it has. If it would then mean something, it is a comment. */
function typedProse({ text, row, options }: PlacedRow): RowCells | undefined {
  if (row.entries.length > 0 || /^"|\n/.test(text) || row.cells.some(({ column }) => column > 0))
    return undefined;
  const prose = text.replace(STYLING_TAG, "").trim();
  const isMisread = isDirective(prose) || readRow(tabbedRow([prose]), options).entries.length > 0;
  return { cells: prose === "" ? [] : [isMisread ? `// ${prose}` : prose], algColumns: [] };
}

function caseInCells({ row }: PlacedRow, { cells, algColumns }: RowCells): Case | undefined {
  if (cells.length > 2 || cells[0] === "" || algColumns[0] !== cells.length - 1) return undefined;
  const algs = cells.at(-1)!.split("\n");
  const isPlain = row.entries.every(({ labels, cell }) => labels.every(({ start }) => start < cell.start));
  if (!isPlain || algs.length !== row.entries.length || algs.some((alg) => /!|<br/i.test(alg)))
    return undefined;
  return { label: cells.length === 2 ? cells[0] : undefined, algs: algs.map((alg) => alg.trim()) };
}
