import { diffChars } from "diff";
import {
  mergeCellChanges,
  textAt,
  whyNotWritable,
  withChanges,
  type CellChange,
  type CellPlace,
  type Tab,
} from "../../core/exchange/index.js";
import type { Edit, Span } from "../../core/notation/index.js";
import { cellName } from "../../core/sheet/index.js";
import { AlgsmithError, groupBy } from "../../core/util/index.js";
import { Archive, parseXml, type Attributes } from "./archive.js";
import { escapeCellXml } from "./cellEscapes.js";
import { isTrue, readRange, runsListener, TabCursor, type TextRun } from "./readTab.js";
import { openWorkbook, reportDamage, type SavedWorkbook } from "./readWorkbook.js";

/** The workbook with only these cells changed. It throws an `AlgsmithError` if it cannot promise that. */
export function editWorkbook(saved: SavedWorkbook, wanted: readonly CellChange[]): Uint8Array {
  const { bytes, tabs } = saved;
  const changes = mergeCellChanges([], wanted).filter((change) => {
    const tab = tabs[change.tab];
    if (tab && textAt(tab, change) === change.text) return false;
    const reason = tab ? whyNotWritable(tab, change, change.text) : "a tab is missing";
    if (reason) throw new AlgsmithError(reason);
    return true;
  });
  if (changes.length === 0) return bytes;

  const edited = reportDamage(() => withEditedTabs(saved, changes));
  const reread = openWorkbook(edited, saved.memoryBudget);
  if (contentsOf(reread.tabs) !== contentsOf(withChanges(tabs, changes)))
    throw new AlgsmithError(
      "its cells would not read back as they should. Make the change in a spreadsheet program.",
    );
  return edited;
}

function withEditedTabs(
  { bytes, tabPaths, sharedStrings }: SavedWorkbook,
  changes: readonly CellChange[],
): Uint8Array {
  const archive = new Archive(bytes);
  const parts = new Map<string, Uint8Array>();
  for (const [index, path] of tabPaths.entries()) {
    const own = changes.filter(({ tab }) => tab === index);
    if (own.length === 0) continue;
    const part = archive.textOf(path);
    parts.set(path, part.encode(editTab(part.text, path, own, sharedStrings)));
  }
  return archive.copyWith(parts);
}

/** Equal for workbooks whose cells have the same text. */
function contentsOf(tabs: readonly Tab[]): string {
  return JSON.stringify(
    tabs.map(({ rows }) =>
      [...rows].flatMap(([row, cells]) =>
        cells.flatMap((text, column) =>
          text.trim() === "" ? [] : [row, column, text.replace(/\r\n?/g, "\n")],
        ),
      ),
    ),
  );
}

/** An element at its place in the XML. */
interface Element extends Span {
  /** With its prefix. */
  readonly name: string;
  readonly attributes: Attributes;
  readonly startTagEnd: number;
  end: number;
  /** Of a cell or a row. */
  readonly place: CellPlace;
  /** The rows of `sheetData`, and the cells of a row that has a change. */
  readonly children: Element[];
  runs: readonly TextRun[];
}

/** A row or a cell to be added. */
interface NewElement {
  readonly place: CellPlace;
  readonly xml: string;
}

/** The XML of a tab with some cells changed. All other text of it stays as it is. */
function editTab(
  xml: string,
  path: string,
  changes: readonly CellChange[],
  sharedStrings: readonly (readonly TextRun[])[],
): string {
  const elements = elementsOf(xml, path, new Set(changes.map(({ row }) => row)));
  const [sheetData] = elements.sheetData;
  if (!sheetData) throw new Error(`${path} has no cells`);
  const prefix = sheetData.name.slice(0, sheetData.name.indexOf(":") + 1);
  const keyOf = ({ row, column }: CellPlace): string => cellName(row, column);
  const cells = new Map(
    sheetData.children.flatMap((row) => row.children).map((cell) => [keyOf(cell.place), cell]),
  );

  const edits = changes.flatMap((change): Edit | [] => {
    const cell = cells.get(keyOf(change));
    if (!cell) return [];
    const runs = cell.attributes.t === "s" ? sharedStrings[Number(cell.runs[0]?.text)] : cell.runs;
    return { ...cell, text: cellXml(prefix, cell.attributes, runs ?? [], change.text) };
  });

  const newCell = (change: CellChange, row: Attributes = {}): NewElement => {
    const { column, text } = change;
    const ofColumn = elements.col.find(
      ({ attributes: { min, max } }) => Number(min) <= column + 1 && column + 1 <= Number(max),
    );
    const style = isTrue(row.customFormat) ? row.s : ofColumn?.attributes.style;
    return {
      place: change,
      xml: cellXml(prefix, { r: keyOf(change), ...(style && { s: style }) }, [], text),
    };
  };
  const added = changes
    .filter((change) => change.text !== "" && !cells.has(keyOf(change)))
    .sort(comparePlaces);
  const newRows: NewElement[] = [];
  for (const [row, list] of groupBy(added, (change) => change.row)) {
    const own = sheetData.children.find(({ place }) => place.row === row);
    const newCells = list.map((change) => newCell(change, own?.attributes));
    if (own) {
      // `spans` is an optional note of which columns the row has.
      const { spans: _spans, ...attributes } = own.attributes;
      edits.push(...insertChildren({ ...own, attributes }, newCells));
    } else {
      const content = newCells.map((cell) => cell.xml).join("");
      newRows.push({ place: list[0]!, xml: elementXml(`${prefix}row`, { r: String(row + 1) }, content) });
    }
  }
  if (newRows.length > 0) edits.push(...insertChildren(sheetData, newRows));
  edits.push(...elements.dimension.flatMap((dimension) => widenDimension(dimension, added)));
  return withEdits(xml, edits);
}

type TabElements = Record<"dimension" | "sheetData" | "col", Element[]>;

function elementsOf(xml: string, path: string, changedRows: ReadonlySet<number>): TabElements {
  const found: TabElements = { dimension: [], sheetData: [], col: [] };
  const cursor = new TabCursor();
  const open: Element[] = [];
  const cells = runsListener("c", (_, runs) => (open.at(-1)!.runs = runs));
  parseXml(xml, path, {
    open(localName, attributes, end) {
      cursor.open(localName, attributes);
      cells.open(localName, attributes, end);
      const { place } = cursor;
      const start = xml.lastIndexOf("<", end - 1);
      const name = /[^\s/>]+/.exec(xml.slice(start + 1, end))![0];
      const element = { name, attributes, start, startTagEnd: end, end, place, children: [], runs: [] };
      if (localName === "row" || (localName === "c" && changedRows.has(place.row)))
        open.at(-1)?.children.push(element);
      else if (Object.hasOwn(found, localName)) found[localName as keyof TabElements].push(element);
      open.push(element);
    },
    text: cells.text,
    close(name, end) {
      cells.close(name, end);
      open.pop()!.end = end;
    },
  });
  return found;
}

function comparePlaces(a: CellPlace, b: CellPlace): number {
  return a.row - b.row || a.column - b.column;
}

function insertChildren(parent: Element, added: readonly NewElement[]): Edit[] {
  const { name, attributes, start, startTagEnd, end, children } = parent;
  if (end === startTagEnd)
    return [{ start, end, text: elementXml(name, attributes, added.map(({ xml }) => xml).join("")) }];
  const insertions = added.map(({ place, xml }) => {
    const next = children.find((child) => comparePlaces(child.place, place) > 0);
    const offset = next?.start ?? children.at(-1)?.end ?? startTagEnd;
    return { start: offset, end: offset, text: xml };
  });
  return [{ start, end: startTagEnd, text: `<${tagText(name, attributes)}>` }, ...insertions];
}

/** Some programs read only the cells within a tab's stated dimension. */
function widenDimension({ name, attributes, start, end }: Element, added: readonly CellPlace[]): Edit[] {
  const range = readRange(attributes.ref);
  if (!range || added.length === 0) return [];
  const corner = (from: CellPlace, pick: (a: number, b: number) => number): string =>
    cellName(
      added.reduce((row, cell) => pick(row, cell.row), from.row),
      added.reduce((column, cell) => pick(column, cell.column), from.column),
    );
  const ref = `${corner(range.first, Math.min)}:${corner(range.last, Math.max)}`;
  return [{ start, end, text: elementXml(name, { ...attributes, ref }) }];
}

function withEdits(xml: string, edits: readonly Edit[]): string {
  let result = "";
  let copied = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += xml.slice(copied, start) + text;
    copied = end;
  }
  return result + xml.slice(copied);
}

/** Past this many changed characters the text is not diffed, and all of it takes the format of the first run. */
const MAX_EDIT_LENGTH = 1000;

/**
 * A cell with an inline string, so that the shared strings stay as they are. `prefix` is the namespace prefix of the
 * tab's elements, with its colon.
 */
function cellXml(prefix: string, attributes: Attributes, oldRuns: readonly TextRun[], text: string): string {
  const element = (name: string, own: Attributes, content = ""): string =>
    elementXml(prefix + name, own, content);
  const textXml = (run: string): string =>
    element("t", { "xml:space": "preserve" }, escapeXml(escapeCellXml(run)));
  const runXml = ({ text: run, properties }: TextRun): string => {
    const format = properties?.map(([name, own]) => element(name, withoutPrefixed(own))).join("");
    return element("r", {}, (format === undefined ? "" : element("rPr", {}, format)) + textXml(run));
  };
  // The type and the metadata were those of the old value.
  const { t: _type, cm: _cell, vm: _value, ...kept } = attributes;
  if (text === "") return element("c", kept);
  const isRich = oldRuns.some(({ properties }) => properties);
  const content = isRich ? runsAfterEdit(oldRuns, text).map(runXml).join("") : textXml(text);
  return element("c", { ...kept, t: "inlineStr" }, element("is", {}, content));
}

function elementXml(name: string, attributes: Attributes, content = ""): string {
  return `<${tagText(name, attributes)}${content === "" ? "/" : `>${content}</${name}`}>`;
}

function tagText(name: string, attributes: Attributes): string {
  return (
    name +
    Object.entries(attributes)
      .map(([key, value]) => ` ${key}="${escapeXml(value)}"`)
      .join("")
  );
}

/** A character that stays keeps its format. A new one takes that of what it replaces, or else of the one before it. */
function runsAfterEdit(oldRuns: readonly TextRun[], text: string): TextRun[] {
  const owners = oldRuns.flatMap((run) => Array.from({ length: run.text.length }, () => run));
  const oldText = oldRuns.map((run) => run.text).join("");
  const steps = diffChars(oldText, text, { maxEditLength: MAX_EDIT_LENGTH });
  if (!steps) return [{ ...oldRuns[0]!, text }];

  const runs: { text: string; properties: TextRun["properties"] }[] = [];
  const append = (more: string, { properties }: TextRun): void => {
    const last = runs.at(-1);
    if (last && last.properties === properties) last.text += more;
    else runs.push({ text: more, properties });
  };
  let offset = 0;
  let nearest = oldRuns[0]!;
  for (const { value, added, removed } of steps) {
    if (added) append(value, nearest);
    else if (removed) [nearest, offset] = [owners[offset]!, offset + value.length];
    else
      for (const character of value) {
        append(character, (nearest = owners[offset]!));
        offset += character.length;
      }
  }
  return runs;
}

/** A prefix that the shared strings declare may be unknown in the tab. */
function withoutPrefixed(attributes: Attributes): Attributes {
  return Object.fromEntries(Object.entries(attributes).filter(([name]) => !name.includes(":")));
}

function escapeXml(text: string): string {
  return text.replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}
