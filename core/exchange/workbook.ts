// The cells of an xlsx workbook as plain data, and changes to them.
import { cellName, Line } from "../sheet/index.js";
import { oneLine, tabbedRow, type Cells } from "./tabbedText.js";

export interface Tab {
  readonly name: string;
  /** By number, from 0, in order. Empty rows may be left out. */
  readonly rows: ReadonlyMap<number, Cells>;
  readonly notes?: readonly { readonly cell: string; readonly text: string }[];
  readonly isHidden?: boolean;
  /** By a cell's name, such as `D16`. */
  readonly marks?: ReadonlyMap<string, CellMark>;
  readonly locks?: readonly CellLock[];
}

/** A cell is struck out if any of its text is. An error is a value such as `#N/A`. */
export type CellMark = "struck out" | "error";

/** Rows and columns count from 0. */
export interface CellPlace {
  readonly row: number;
  readonly column: number;
}

export interface CellAddress extends CellPlace {
  /** An index into the workbook's tabs. */
  readonly tab: number;
}

/** The new text of a cell. */
export interface CellChange extends CellAddress {
  readonly text: string;
}

/** A rectangle of cells that are never written. */
export interface CellLock {
  readonly reason: keyof typeof LOCK_REASONS;
  readonly first: CellPlace;
  readonly last: CellPlace;
}

const LOCK_REASONS = {
  formula: "is the result of a formula",
  value: "holds a number, a date or another value that is not text",
  merged: "is covered by a merged cell",
  // Excel takes a workbook for damaged when these differ from the table's own list of columns.
  "table heading": "names a column of a table",
};

export const EXCEL_LIMITS = { characters: 32_767, rows: 1_048_576, columns: 16_384 };

/** What a user should know once cells have changed in a workbook that has formulas. */
export const STALE_FORMULAS =
  "Formulas that use a changed cell keep their old results until they are recalculated, in Excel with Ctrl+Alt+F9.";

export function hasFormulas({ locks = [] }: Tab): boolean {
  return locks.some(({ reason }) => reason === "formula");
}

export function textAt({ rows }: Pick<Tab, "rows">, { row, column }: CellPlace): string {
  return rows.get(row)?.[column] ?? "";
}

export function isSameCell(a: CellAddress, b: CellAddress): boolean {
  return a.tab === b.tab && a.row === b.row && a.column === b.column;
}

/** A sentence that says why the cell cannot be given this text, if it cannot. */
export function whyNotWritable(
  { locks = [] }: Pick<Tab, "locks">,
  { row, column }: CellPlace,
  text = "",
): string | undefined {
  const name = cellName(row, column);
  const lock = locks.find(
    ({ first, last }) =>
      first.row <= row && row <= last.row && first.column <= column && column <= last.column,
  );
  if (lock) return `${name} ${LOCK_REASONS[lock.reason]}. Change it in a spreadsheet program.`;
  if (row >= EXCEL_LIMITS.rows || column >= EXCEL_LIMITS.columns) return `${name} is outside the tab.`;
  return text.length > EXCEL_LIMITS.characters ? `${name} can hold at most 32,767 characters.` : undefined;
}

/** The changes of both lists, with only the last one for each cell. */
export function mergeCellChanges(earlier: readonly CellChange[], later: readonly CellChange[]): CellChange[] {
  const entries = [...earlier, ...later].map(
    (change) => [`${change.tab} ${change.row} ${change.column}`, change] as const,
  );
  return [...new Map(entries).values()];
}

export function withChanges(tabs: readonly Tab[], changes: readonly CellChange[]): Tab[] {
  return tabs.map((tab, index) => applyTabChanges(tab, index, changes));
}

/** Applies the changes that are for the tab at `index`. */
export function applyTabChanges(tab: Tab, index: number, changes: readonly CellChange[]): Tab {
  const own = changes.filter((change) => change.tab === index);
  if (own.length === 0) return tab;
  const rows = new Map(tab.rows);
  for (const { row, column, text } of own) {
    const old = rows.get(row) ?? [];
    const cells = Array.from({ length: Math.max(old.length, column + 1) }, (_, each) => old[each] ?? "");
    rows.set(row, cells.with(column, text));
  }
  return { ...tab, rows: new Map([...rows].sort(([a], [b]) => a - b)) };
}

// How a workbook's tabs stand for the sections of a sheet.

/** The first tab has this name when it holds what stands above a sheet's first heading. */
export const TOP_TAB = "(top)";

/** More empty rows than this are read as this many. */
const MAX_EMPTY_ROWS = 100;

/** A line of the sheet that a tab is read as: the title of a top-level section, or else a row of cells. */
export interface TabLine {
  readonly row: number;
  readonly title?: string | undefined;
  readonly cells: Cells;
}

/** A title that is too long or invalid as a tab's name is a heading in its first cell, which then replaces the name. */
export function* linesOfTab({ name, rows, marks }: Tab, isFirst: boolean): Generator<TabLine> {
  const isTop = isFirst && name === TOP_TAB;
  const heading = topHeadingIn(rows.get(0) ?? []);
  const hasOwnTitle = heading !== undefined && tabNameFor(heading).startsWith(name.replace(/ \(\d+\)$/, ""));
  if (!isTop && !hasOwnTitle) yield { row: 0, title: name, cells: [] };
  let next = 0;
  for (const [row, written] of rows) {
    for (let gap = Math.min(row - next, MAX_EMPTY_ROWS); gap > 0; gap--) yield { row: row - gap, cells: [] };
    // As a comment, `#N/A` is kept, but is neither a label nor a heading.
    const cells = written.map((cell, column) =>
      cell.startsWith("#") && marks?.get(cellName(row, column)) === "error" ? `// ${cell}` : cell,
    );
    const title = isTop || (hasOwnTitle && row === 0) ? topHeadingIn(cells) : undefined;
    yield { row, title, cells: title === undefined ? cells : [] };
    next = row + 1;
  }
}

/** The title in a row that is only a heading of the top level. */
function topHeadingIn(cells: Cells): string | undefined {
  const { role } = new Line(tabbedRow(cells));
  return role.kind === "heading" && role.heading.level === 1 ? role.heading.title : undefined;
}

/** The valid Excel tab name that is closest to a title. */
export function tabNameFor(title: string): string {
  const allowed = oneLine(title.replace(/[[\]:*?/\\\p{Cc}]/gu, " "));
  const name = allowed.slice(0, 31).replace(/^[' ]+|[' ]*[\ud800-\udbff]?$/g, "");
  return name === "" || /^history$/i.test(name) ? `${name}_` : name;
}
