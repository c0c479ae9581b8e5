// Quotes and escapes cells and headings, so that a sheet and a spreadsheet read them as they were meant.
import { quoteCell, Line } from "../sheet/index.js";

/** A row of a spreadsheet. An empty cell is an empty string. */
export type Cells = readonly string[];

/** A sheet reads at most 50 lines as one row with quoted cells. */
const MAX_LINES_IN_ROW = 49;

/** What would split a cell, or join it to the next, in a sheet. */
const NEEDS_QUOTES = /[\t\n|<`]|^\s*"|\/\*|\\\s*$/;

/** A row as tab-separated sheet text, with each cell in its own column. A heading or a setting stays one. */
export function tabbedRow(row: Cells): string {
  const cells = withinLineLimit(row.slice(0, row.findLastIndex((cell) => cell !== "") + 1));
  if (cells.length === 1 && isDirective(cells[0]!)) return cells[0]!;

  const first = cells.findIndex((cell) => cell !== "");
  const isAlone = first === cells.length - 1;
  // Quotes keep a first cell of `#` from becoming a heading, and a comment from swallowing the cells after it.
  const takesRow = (cell: string): boolean =>
    isAlone ? ["rule", "heading"].includes(new Line(cell).role.kind) : /^\s*(?:#|\/\/)/.test(cell);
  return cells
    .map((cell, column) =>
      NEEDS_QUOTES.test(cell) || (column === first && takesRow(cell)) ? quoteCell(cell) : cell,
    )
    .join("\t");
}

/** Whether a line of this text alone would be a heading or a setting. */
export function isDirective(text: string): boolean {
  return !text.includes("\n") && ["heading", "setting"].includes(new Line(text).role.kind);
}

export function headingLine(title: string, level: number): string {
  return `${"#".repeat(Math.min(level, 6))} ${oneLine(title)}`;
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** Replaces line breaks with `<br>`, which also separates alternatives, in a row that has too many. */
export function withinLineLimit(cells: Cells): Cells {
  const isTooTall = cells.join("").split("\n", MAX_LINES_IN_ROW + 1).length > MAX_LINES_IN_ROW;
  return isTooTall ? cells.map((cell) => cell.replaceAll("\n", "<br>")) : cells;
}

/** Also matches a cell that already starts with the guard, so that removing one guard always restores the cell. */
const FORMULA = /^['\s]*[-=+@－＝＋＠]/;
const BULLET_OR_SETTING = /^(?:[-+] |@[a-z][\w-]*(?:[\s:=]|$))/i;
const AFTER_DELIMITER = /(?<=[,;\t])(?=[' "]*[-=+@－＝＋＠]|'*")/g;
const GUARD_AFTER_DELIMITER = /(?<=[,;\t])'(?=[' "]*[-=+@－＝＋＠]|'*")/g;

/**
 * Prevents formula injection in CSV, TSV and the clipboard with the usual leading apostrophe. That would hide a bullet
 * or a setting from a sheet, so those get a no-break space, which a sheet ignores.
 */
export function guardFormula(cell: string): string {
  if (!FORMULA.test(cell) || cell === "-") return cell;
  return (BULLET_OR_SETTING.test(cell) ? "\u00a0" : "'") + cell;
}

export function withoutGuard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** A heading or a setting cannot be quoted, so a spreadsheet splits it at its commas. This guards each piece. */
export function guardFormulasInLine(line: string): string {
  return (line.startsWith("@") ? "\u00a0" : "") + line.replace(AFTER_DELIMITER, "'");
}

export function withoutLineGuards(line: string): string {
  return line.replace(GUARD_AFTER_DELIMITER, "");
}
