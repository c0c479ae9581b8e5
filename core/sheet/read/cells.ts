// Splits a row into cells: at the delimiter in CSV and TSV, and elsewhere at tabs, bars, tags and code spans.

import { matchAt, type Span } from "../../notation/index.js";
import type { Cell } from "./entry.js";

/** The delimiter of a CSV or TSV file. Every other kind of sheet has none. */
export type Delimiter = "," | ";" | "\t" | undefined;

const SEPARATOR = /[\t|<`"/]/g;
const TAG = /<!--.*?-->|<\/?[a-z][a-z\d]*(?:\s[^<>]{0,2000})?\/?>/iy;
const LINE_BREAK = /<br\s*\/?>|(?<!\\ *)\n/gi;
const CODE_SPAN = /(?<![\w)\]])(`{1,3})([^`\n]+)\1/y;

/** The non-empty cells of a row. */
export function splitCells(text: string, delimiter: Delimiter): Cell[] {
  const isOneCell = !delimiter && text.search(SEPARATOR) < 0;
  const cells = isOneCell
    ? [plainCell(text, 0, text.length, 0)]
    : delimiter
      ? delimitedCells(text, delimiter)
      : plainTextCells(text);
  return cells.every(isFilled) ? cells : cells.filter(isFilled);
}

/** Whether the row's last cell opens a quotation that this text does not close. */
export function endsInsideQuotes(text: string, delimiter: Delimiter): boolean {
  const separator = delimiter ?? "\t";
  for (let start = 0; start < text.length;) {
    if (text[start] === '"' && quoteEnd(text, start) === undefined) return true;
    start = delimitedCellEnd(text, start, separator) + 1;
  }
  return false;
}

function isFilled({ start, end }: Span): boolean {
  return start < end;
}

function delimitedCells(text: string, delimiter: string): Cell[] {
  const cells: Cell[] = [];
  for (let start = 0; start <= text.length;) {
    const end = delimitedCellEnd(text, start, delimiter);
    const inner = trimmed(text, start, end);
    const isQuoted = text[inner.start] === '"' && quoteEnd(text, inner.start) === inner.end;
    cells.push(isQuoted ? quotedCell(text, inner, cells.length) : plainCell(text, start, end, cells.length));
    start = end + 1;
  }
  return cells;
}

function delimitedCellEnd(text: string, start: number, delimiter: string): number {
  let first = start;
  while (text[first] === " ") first++;
  const end = text.indexOf(delimiter, (text[first] === '"' ? quoteEnd(text, first) : undefined) ?? start);
  return end < 0 ? text.length : end;
}

function plainTextCells(text: string): Cell[] {
  const cells: Cell[] = [];
  const isTable = /^\s*[|<]/.test(text);
  let column = 0;
  let start = 0;
  const endCell = (end: number, next: number): void => {
    cells.push(plainCell(text, start, end, column));
    start = SEPARATOR.lastIndex = next;
  };

  SEPARATOR.lastIndex = 0;
  for (let found = SEPARATOR.exec(text); found; found = SEPARATOR.exec(text)) {
    const { index, 0: character } = found;
    if (character === "|" && text[index - 1] === "\\") continue;
    if (character === "\t" || character === "|") {
      endCell(index, index + 1);
      column++;
    } else if (character === "<") {
      const tag = matchAt(TAG, text, index)?.[0];
      if (tag && !/^<br/i.test(tag)) endCell(index, index + tag.length);
      if (tag && /^<\/t[dh]/i.test(tag)) column++;
    } else if (character === "`") {
      const [span, ticks = ""] = matchAt(CODE_SPAN, text, index) ?? [];
      if (!span) continue;
      endCell(index, index + ticks.length);
      endCell(index + span.length - ticks.length, index + span.length);
    } else if (character === '"') {
      const end = index === start ? quoteEnd(text, index) : undefined;
      if (end === undefined || (end < text.length && text[end] !== "\t")) continue;
      cells.push(quotedCell(text, { start, end }, column));
      start = SEPARATOR.lastIndex = end;
    } else {
      SEPARATOR.lastIndex = commentEnd(text, index, isTable);
    }
  }
  endCell(text.length, text.length);
  return cells;
}

/**
 * Where to look for the next separator after a slash. A comment is never split, but in a table or at a tab it ends with
 * its cell.
 */
function commentEnd(text: string, slash: number, isTable: boolean): number {
  if (text[slash + 1] === "*") {
    const close = text.indexOf("*/", slash + 2);
    return close < 0 ? text.length : close + 2;
  }
  if (text[slash + 1] !== "/" || text[slash - 1] === ":" || isTable) return slash + 1;
  const tab = text.search(/\S/) === slash ? -1 : text.indexOf("\t", slash);
  return tab < 0 ? text.length : tab;
}

function quoteEnd(text: string, open: number): number | undefined {
  for (let quote = text.indexOf('"', open + 1); quote >= 0; quote = text.indexOf('"', quote + 2)) {
    if (text[quote + 1] !== '"') return quote + 1;
  }
  return undefined;
}

function plainCell(text: string, start: number, end: number, column: number): Cell {
  const span = trimmed(text, start, end);
  const parts = text.slice(start, end).includes("<") ? partsOf(text, span, /<br\s*\/?>/gi) : undefined;
  return { start: span.start, end: span.end, column, parts };
}

function quotedCell(text: string, { start, end }: Span, column: number): Cell {
  return multilineCell(text, start + 1, end - 1, column);
}

export function multilineCell(text: string, start: number, end: number, column: number): Cell {
  const span = trimmed(text, start, end);
  return { start: span.start, end: span.end, column, parts: partsOf(text, span, LINE_BREAK) };
}

function partsOf(text: string, { start, end }: Span, breaks: RegExp): Span[] {
  const parts: Span[] = [];
  let partStart = start;
  for (const { index, 0: found } of text.slice(start, end).matchAll(breaks)) {
    parts.push(trimmed(text, partStart, start + index));
    partStart = start + index + found.length;
  }
  parts.push(trimmed(text, partStart, end));
  return parts;
}

function trimmed(text: string, start: number, end: number): Span {
  const inner = text.slice(start, end).trimStart();
  const innerStart = end - inner.length;
  return { start: innerStart, end: innerStart + inner.trimEnd().length };
}

/** A cell as CSV quotes it. */
export function quoteCell(cell: string): string {
  return `"${doubleQuotes(cell)}"`;
}

export function doubleQuotes(text: string): string {
  return text.replaceAll('"', '""');
}
