// Reads the XML of one tab: its cells, their rich text and their number formats.
import { format, getFormatDateInfo, getFormatFromId, isValidFormat } from "numfmt";
import {
  EXCEL_LIMITS,
  tooMuchTextError,
  type CellMark,
  type CellPlace,
  type CellLock,
  type Tab,
} from "../../core/exchange/index.js";
import { cellName, readCellName } from "../../core/sheet/index.js";
import type { Archive, Attributes, XmlListener } from "./archive.js";
import { outOfMemoryError } from "./capacity.js";
import { unescapeCellXml } from "./cellEscapes.js";

export interface CellStyle {
  readonly format: NumberFormat;
  readonly isStruckOut: boolean;
}

/** What may still be read. A small file can repeat a long text or a far column many times, so its size is no limit. */
export interface ReadBudget {
  characters: number;
  cells: number;
}

const TEXT_TYPES = ["s", "str", "inlineStr"];

/** A tab's cells. They refer to `strings` and `styles` by index. A formula gives the value that was saved with it. */
export function readTab(
  archive: Archive,
  path: string,
  strings: readonly (readonly TextRun[])[],
  styles: readonly CellStyle[],
  budget: ReadBudget,
): Required<Pick<Tab, "rows" | "marks" | "locks">> {
  const rows = new Map<number, string[]>();
  const marks = new Map<string, CellMark>();
  const locks: CellLock[] = [];
  const cursor = new TabCursor();
  let hasFormula = false;

  const cells = runsListener("c", ({ t: type = "n", s = "0" }, own) => {
    const { place } = cursor;
    const style = styles[Number(s)];
    const written = textOf(own);
    const runs = type === "s" && written !== "" ? strings[Number(written)] : own;
    if (!runs) throw new Error("the text of a cell is missing");
    const value = shownValue(type, textOf(runs), style);
    if (hasFormula) addLock(locks, "formula", place);
    else if (value !== "" && !TEXT_TYPES.includes(type)) addLock(locks, "value", place);
    if (value.trim() === "") return;

    if (place.column >= EXCEL_LIMITS.columns) throw new Error(`${path} has too many columns`);
    const row = rows.get(place.row) ?? [];
    budget.characters -= value.length + Math.max(0, place.column - row.length);
    if (budget.characters < 0) throw tooMuchTextError();
    if (--budget.cells < 0) throw outOfMemoryError();
    while (row.length < place.column) row.push("");
    row[place.column] = value;
    rows.set(place.row, row);
    const mark =
      type === "e" ? "error" : style?.isStruckOut || hasStruckText(runs) ? "struck out" : undefined;
    if (mark) marks.set(cellName(place.row, place.column), mark);
  });
  archive.read(path, {
    ...cells,
    open(name, attributes, end) {
      cursor.open(name, attributes);
      cells.open(name, attributes, end);
      if (name === "c" || name === "f") hasFormula = name === "f";
      if (name === "f" || name === "mergeCell") locks.push(...rangeLocks(name, attributes));
    },
  });
  return { rows: new Map([...rows].sort(([a], [b]) => a - b)), marks, locks };
}

function shownValue(type: string, written: string, style: CellStyle | undefined): string {
  if (written === "") return "";
  if (type === "b") return written === "1" ? "TRUE" : "FALSE";
  const isNumber = type === "n" && Number.isFinite(Number(written));
  return isNumber ? (style?.format ?? plainNumber)(Number(written)) : written;
}

/** Neighbours in a row share a lock, which keeps the list short. */
function addLock(locks: CellLock[], reason: CellLock["reason"], place: CellPlace): void {
  const before = locks.at(-1);
  const goesOn =
    before?.reason === reason &&
    before.first.row === place.row &&
    before.last.row === place.row &&
    before.last.column === place.column - 1;
  locks.push({ reason, first: goesOn ? locks.pop()!.first : place, last: place });
}

/** Only the first cell of an array formula has the formula, and only the first of merged cells is shown. */
function rangeLocks(element: "f" | "mergeCell", { t: type, ref }: Attributes): CellLock[] {
  const range = readRange(ref);
  if (!range) return [];
  if (element === "f") return type === "shared" ? [] : [{ reason: "formula", ...range }];
  const { first, last } = range;
  return [
    { reason: "merged", first: { ...first, column: first.column + 1 }, last },
    { reason: "merged", first: { ...first, row: first.row + 1 }, last },
  ];
}

/** Tracks the current cell while a tab is parsed. A row or a cell without a number follows the previous one. */
export class TabCursor {
  place: CellPlace = { row: -1, column: -1 };

  open(name: string, { r = "" }: Attributes): void {
    const { row, column } = this.place;
    if (name === "row") this.place = { row: /^[1-9]\d{0,6}$/.test(r) ? Number(r) - 1 : row + 1, column: -1 };
    else if (name === "c") this.place = readCellName(r) ?? { row: Math.max(row, 0), column: column + 1 };
  }
}

/** The corners of `B2:D4`, or of `B2` alone. */
export function readRange(reference = ""): { first: CellPlace; last: CellPlace } | undefined {
  const [first, last = first] = reference.split(":", 2).map(readCellName);
  return first && last && { first, last };
}

/** A stretch of a cell's text in one format. */
export interface TextRun {
  readonly text: string;
  /** The elements of its `rPr`, such as `b` and `color`. With none it has the cell's font. */
  readonly properties: readonly (readonly [name: string, attributes: Attributes])[] | undefined;
}

/** Collects the value or text runs of each `element`, without its formula or its phonetic guide. */
export function runsListener(
  element: string,
  found: (attributes: Attributes, runs: readonly TextRun[]) => void,
): Required<XmlListener> {
  let current: Attributes = {};
  let runs: TextRun[] = [];
  let properties: [string, Attributes][] | undefined;
  let text: string | undefined;
  let inProperties = false;
  let inGuide = false;
  return {
    open(name, attributes) {
      if (name === element) [current, runs] = [attributes, []];
      else if (inProperties) properties!.push([name, attributes]);
      else if (name === "rPr") [inProperties, properties] = [true, []];
      else if (name === "rPh") inGuide = true;
      else if (!inGuide && (name === "t" || name === "v")) text = "";
    },
    text(more) {
      if (text !== undefined) text += more;
    },
    close(name) {
      if (text !== undefined) runs.push({ text: unescapeCellXml(text), properties });
      text = undefined;
      if (name === "rPr") inProperties = false;
      else if (name === "r") properties = undefined;
      else if (name === "rPh") inGuide = false;
      else if (name === element) found(current, runs);
    },
  };
}

export function textOf(runs: readonly TextRun[]): string {
  return runs
    .map(({ text }) => text)
    .join("")
    .replace(/\r\n?/g, "\n");
}

function hasStruckText(runs: readonly TextRun[]): boolean {
  return runs.some(({ properties }) => properties?.some(([name, attributes]) => isStrike(name, attributes)));
}

/** Whether an element of a font or of a run's format strikes the text out. */
export function isStrike(name: string, { val = "1" }: Attributes): boolean {
  return name === "strike" && isTrue(val);
}

export function isTrue(value: string | undefined): boolean {
  return value === "1" || value === "true";
}

/** Writes a cell's number as its spreadsheet shows it. */
type NumberFormat = (value: number) => string;

const LAST_BUILT_IN_FORMAT = 81;
const DAYS_FROM_1900_TO_1904 = 1462;

/** A spreadsheet shows 15 digits of the 17 that it saves. */
const plainNumber: NumberFormat = (value) => String(Number(value.toPrecision(15)));

/** `code` is the workbook's own pattern for this `id`, if it has one. */
export function numberFormat(id: number, code: string | undefined, countsFrom1904: boolean): NumberFormat {
  const pattern = code ?? builtInPattern(id);
  // "General" would round to the width of a column.
  if (/^(?:general|@|)$/i.test(pattern) || !isValidFormat(pattern)) return plainNumber;
  const { year, month, day } = getFormatDateInfo(pattern);
  const offset = countsFrom1904 && (year || month || day) ? DAYS_FROM_1900_TO_1904 : 0;
  // A pattern may hide its number, which is then written plainly.
  return (value) => format(pattern, value + offset, { throws: false }).trim() || plainNumber(value);
}

/** Excel shows its short date in the reader's own order of day and month, so the unambiguous one is taken. */
function builtInPattern(id: number): string {
  return id >= 0 && id <= LAST_BUILT_IN_FORMAT
    ? getFormatFromId(id).replace("m/d/yyyy", "yyyy-mm-dd")
    : "General";
}
