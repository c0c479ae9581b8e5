import {
  SymbolKind,
  type DocumentSymbol,
  type FoldingRange,
  type SymbolInformation,
} from "vscode-languageserver-types";
import { rangeIn, type Section, type Sheet, type SheetAlg, type TextRange } from "../../core/sheet/index.js";
import { truncate } from "../../core/util/index.js";

/** Sections, and in each the algs that have a label. */
export function symbols(sheet: Sheet): DocumentSymbol[] {
  return symbolsIn(sheet, sheet.outline.root);
}

/** The symbols as a flat list, for editors that cannot nest them. */
export function flatSymbols(sheet: Sheet, uri: string): SymbolInformation[] {
  const flatten = (nested: readonly DocumentSymbol[], containerName?: string): SymbolInformation[] =>
    nested.flatMap(({ name, kind, range, children = [] }) => [
      { name, kind, location: { uri, range }, ...(containerName && { containerName }) },
      ...flatten(children, name),
    ]);
  return flatten(symbols(sheet));
}

function symbolsIn(sheet: Sheet, { firstLine, lastLine, children }: Section): DocumentSymbol[] {
  const ownLastLine = children[0] ? children[0].firstLine - 1 : lastLine;
  return [
    ...sheet.algsBetween(firstLine, ownLastLine).flatMap(algSymbol),
    ...children.map((section) => ({
      name: section.title || "(untitled)",
      kind: SymbolKind.Namespace,
      range: linesRange(sheet, section.firstLine, section.lastLine),
      selectionRange: linesRange(sheet, section.firstLine, section.firstLine),
      children: symbolsIn(sheet, section),
    })),
  ];
}

function algSymbol({ entry, place, head }: SheetAlg): DocumentSymbol[] {
  const [label] = entry.labels;
  if (!label || head) return [];
  const whole = { start: Math.min(label.start, entry.start), end: Math.max(label.end, entry.end) };
  return [
    {
      name: truncate(label.text, 80),
      detail: truncate(place.text.slice(entry.start, entry.end), 80),
      kind: SymbolKind.Function,
      range: rangeIn(place, whole),
      selectionRange: rangeIn(place, label),
    },
  ];
}

export function linesRange(sheet: Sheet, first: number, last: number): TextRange {
  return {
    start: { line: first, character: 0 },
    end: { line: last, character: sheet.lineText(last).length },
  };
}

/** Sections, an alg with its alternatives, and whatever else runs over several lines. */
export function foldingRanges(sheet: Sheet): FoldingRange[] {
  const lastLines = new Map<number, number>();
  const addSection = (section: Section): void => {
    lastLines.set(section.firstLine, lastWrittenLine(sheet, section));
    section.children.forEach(addSection);
  };
  sheet.outline.root.children.forEach(addSection);
  for (const { rows, algs } of sheet.blocks) {
    for (const { line, lastLine } of rows) lastLines.set(line, lastLine);
    for (const { head, place } of algs) if (head) lastLines.set(head.place.line, place.lastLine);
  }
  return [...lastLines]
    .filter(([startLine, endLine]) => endLine > startLine)
    .sort(([a], [b]) => a - b)
    .map(([startLine, endLine]) => ({ startLine, endLine }));
}

/** The innermost section around a line. */
export function sectionAround(section: Section, line: number): Section {
  const child = section.children.find(({ firstLine, lastLine }) => firstLine <= line && line <= lastLine);
  return child ? sectionAround(child, line) : section;
}

export function lastWrittenLine(sheet: Sheet, { firstLine, lastLine }: Section): number {
  let line = lastLine;
  while (line > firstLine && sheet.lineText(line).trim() === "") line--;
  return line;
}
