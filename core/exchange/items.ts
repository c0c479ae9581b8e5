import { recognise } from "../cases/index.js";
import { composeAlg, type Palette, type Picture } from "../picture/index.js";
import { stateOf } from "../puzzle/index.js";
import { isCaseKind, isSolveKind, Line, type Section, type Sheet, type SheetAlg } from "../sheet/index.js";
import { cellsOfRow, isTableRule, type CellLayout, type RowCells } from "./rowCells.js";
import type { Source } from "./source.js";
import { headingLine, oneLine, withoutLineGuards } from "./tabbedText.js";

/** A heading, setting or row of a sheet: the form that every format is written from. Its `line` counts from 0. */
export type SheetItem = HeadingItem | SettingItem | RowItem;

export interface HeadingItem extends Pick<Section, "title" | "level"> {
  readonly kind: "heading";
  readonly line: number;
}

export interface SettingItem {
  readonly kind: "setting";
  readonly line: number;
  readonly text: string;
}

/** Algs, prose, or a blank line, which has no cells. It includes the indented alternatives below it. */
export interface RowItem extends RowCells {
  readonly kind: "row";
  readonly line: number;
  readonly algs: readonly SheetAlg[];
  /** The row as its author typed it. Undefined if it comes from a spreadsheet. */
  readonly written: string | undefined;
}

const ALG_FENCE = /^\s*```\s*algs?\s*$/i;

export function itemsOf(sheet: Sheet, source: Source, layout: CellLayout): SheetItem[] {
  const isDelimited = source.format === "csv" || source.format === "tsv";
  const isTyped = !isDelimited && !source.tabs;
  const headings = new Map(sectionsIn(sheet.outline.root).map((section) => [section.firstLine, section]));
  const settings = new Set(sheet.outline.settingLines.map(({ line }) => line));
  const rows = new Map(sheet.rowsBetween(0, sheet.lineCount).map((place) => [place.line, place]));
  const plain = (text: string): string => (isDelimited ? withoutLineGuards(text) : text);
  const roleAt = (line: number): string => new Line(sheet.lineText(line)).role.kind;

  const items: SheetItem[] = [];
  let inAlgFence = false;
  for (let line = 0; line < sheet.lineCount; line++) {
    const text = sheet.lineText(line);
    const [heading, place] = [headings.get(line), rows.get(line)];
    if (heading) {
      const title = /\.(?:md|markdown)$/i.test(source.name)
        ? unescapeMarkdown(heading.title)
        : plain(heading.title);
      items.push({ kind: "heading", line, title, level: heading.level });
      if (roleAt(line) !== "heading") line++;
    } else if (settings.has(line)) {
      items.push({ kind: "setting", line, text: oneLine(plain(text).replace(/(?<![,;\s])[,;\s]+$/, "")) });
    } else if (place) {
      const [algs, written] = [sheet.algsBetween(line, line), isTyped ? place.text : undefined];
      if (!isDelimited || line > 0 || !/^"?sep=/.test(text))
        addRow(items, { kind: "row", line, ...cellsOfRow(place, isTyped, layout), algs, written });
      line = place.lastLine;
    } else if (ALG_FENCE.test(text) || (inAlgFence && /^ {0,3}```\s*$/.test(text))) {
      inAlgFence = ALG_FENCE.test(text);
    } else {
      const cells = text.trim() === "" ? [] : [text.trim()];
      items.push({ kind: "row", line, cells, algColumns: [], algs: [], written: isTyped ? text : undefined });
    }
  }
  return withoutBlankEnd(items);
}

/** A heading or a setting as a line of a sheet. */
export function directiveText(item: HeadingItem | SettingItem): string {
  return item.kind === "heading" ? headingLine(item.title, item.level) : item.text;
}

export function isBlank(item: SheetItem): boolean {
  return item.kind === "row" && item.cells.length === 0;
}

export function withoutBlankEnd(items: readonly SheetItem[]): SheetItem[] {
  return items.slice(0, items.findLastIndex((item) => !isBlank(item)) + 1);
}

/** Rows that follow one another are kept together. Every other item, a blank line too, is a run of its own. */
export function runsOf(items: readonly SheetItem[]): (HeadingItem | SettingItem | RowItem[])[] {
  const runs: (HeadingItem | SettingItem | RowItem[])[] = [];
  for (const item of items) {
    const last = runs.at(-1);
    if (item.kind !== "row") runs.push(item);
    else if (Array.isArray(last) && !isBlank(item) && !isBlank(last[0]!)) last.push(item);
    else runs.push([item]);
  }
  return runs;
}

export function widthOf(rows: readonly RowItem[]): number {
  return rows.reduce((width, { cells }) => Math.max(width, cells.length), 0);
}

export function sectionsIn({ children }: Section): Section[] {
  return children.flatMap((child) => [child, ...sectionsIn(child)]);
}

/** Indentation means nothing in a spreadsheet, so an indented alternative joins the cell of the alg above. */
function addRow(items: SheetItem[], row: RowItem): void {
  const above = items.at(-1);
  if (above?.kind === "row" && !isBlank(above) && isTableRule(row.written ?? "")) {
    // The rule under the header of a Markdown table is no row of it.
    items[items.length - 1] = { ...above, written: `${above.written!}\n${row.written!}` };
    return;
  }
  const head = row.algs[0]?.head;
  if (!head || above?.kind !== "row" || !above.algs.includes(head)) return void items.push(row);

  const column = above.algColumns.at(-1)!;
  const [alternatives, ...others] = row.cells;
  const isOneCase = above.case && row.case && others.length === 0;
  items[items.length - 1] = {
    ...above,
    cells: [...above.cells.with(column, `${above.cells[column]!}\n${alternatives!}`), ...others],
    algColumns: [
      ...above.algColumns,
      ...row.algColumns.slice(1).map((other) => above.cells.length + other - 1),
    ],
    case: isOneCase ? { ...above.case, algs: [...above.case.algs, ...row.case.algs] } : undefined,
    algs: [...above.algs, ...row.algs],
    written: row.written && `${above.written!}\n${row.written}`,
  };
}

function unescapeMarkdown(markdown: string): string {
  return markdown.replace(/\\([!-/:-@[-`{-~])/g, "$1");
}

/** A row with more is a line of a grid, where pictures would only be in the way. */
const MAX_CASES_IN_ROW = 3;

export function isGridRow({ algs, algColumns }: RowItem): boolean {
  return algs[0]?.place.grid !== undefined || algColumns.length > MAX_CASES_IN_ROW;
}

/** The first alg without an error in each of a row's cases. Steps of solves are skipped. */
export function casesIn(sheet: Sheet, { algs }: RowItem): SheetAlg[] {
  const firsts = new Map<SheetAlg, SheetAlg>();
  for (const alg of algs) {
    if (!firsts.has(alg.head ?? alg) && !isInSolve(alg) && sheet.validAlgOnAnyPuzzle(alg))
      firsts.set(alg.head ?? alg, alg);
  }
  return [...firsts.values()];
}

export function isInSolve({ place }: SheetAlg): boolean {
  return isSolveKind(place.scope.settings.kind);
}

/** The picture of the case that an alg solves, held as its section says. */
export function composeSheetAlg(sheet: Sheet, alg: SheetAlg, palette: Palette, size: number): Picture {
  return composeAlg(sheet.asWritten(alg), "case", { palette, size, hold: alg.place.scope.settings.hold });
}

export function caseNameOf(sheet: Sheet, alg: SheetAlg): string | undefined {
  const { kind } = alg.place.scope.settings;
  const written = sheet.validAlg(alg);
  if (!written || (kind !== undefined && kind !== "none" && !isCaseKind(kind))) return undefined;
  return recognise(stateOf(written), isCaseKind(kind) ? kind : undefined)?.named.title;
}
