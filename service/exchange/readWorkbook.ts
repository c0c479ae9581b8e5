import type { CellLock, Tab } from "../../core/exchange/index.js";
import { MAX_SHEET_BYTES } from "../../core/sheet/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import { Archive, type Attributes } from "./archive.js";
import { BYTES_PER_CELL } from "./capacity.js";
import { unescapeCellXml } from "./cellEscapes.js";
import {
  isStrike,
  isTrue,
  numberFormat,
  readRange,
  readTab,
  runsListener,
  textOf,
  type CellStyle,
  type TextRun,
} from "./readTab.js";
import { passwordError } from "./zip.js";

/** An xlsx file as read, with what it takes to change its cells. */
export interface SavedWorkbook {
  readonly bytes: Uint8Array;
  readonly memoryBudget: number;
  readonly tabs: readonly Tab[];
  /** Where each tab is in the archive. */
  readonly tabPaths: readonly string[];
  readonly sharedStrings: readonly (readonly TextRun[])[];
}

interface Relation {
  readonly id: string | undefined;
  readonly type: string;
  readonly path: string;
  /** As written. For a link, its address. */
  readonly target: string;
}

const SAVE_AS_XLSX = "Save it as .xlsx.";

/** Throws an `AlgsmithError` for a file that cannot be read. */
export function openWorkbook(bytes: Uint8Array, memoryBudget: number): SavedWorkbook {
  if (bytes.length === 0) throw new AlgsmithError("it is empty");
  if (isOleFile(bytes)) {
    const asUtf16 = new TextDecoder("utf-16le").decode(bytes);
    if (asUtf16.includes("EncryptedPackage")) throw passwordError();
    throw new AlgsmithError(`it is in Excel's old .xls format. ${SAVE_AS_XLSX}`);
  }
  if (String.fromCharCode(...bytes.subarray(0, 2)) !== "PK")
    throw new AlgsmithError("it is not an .xlsx workbook, in spite of its name");
  return reportDamage(() => readParts(bytes, memoryBudget));
}

/** Runs `read`, and reports any plain error from the zip or XML reader as a damaged workbook. */
export function reportDamage<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof AlgsmithError) throw error;
    throw new AlgsmithError(`the workbook is damaged (${(error as Error).message.split(". ")[0]!})`);
  }
}

/** An OLE compound file: either an .xls file or an encrypted workbook. */
function isOleFile(bytes: Uint8Array): boolean {
  return [0xd0, 0xcf, 0x11, 0xe0].every((byte, index) => bytes[index] === byte);
}

function readParts(bytes: Uint8Array, memoryBudget: number): SavedWorkbook {
  const archive = new Archive(bytes);
  const main = relationsOf(archive, "").find(({ type }) => type === "officeDocument");
  if (!main || !/workbook[^/]*\.xml$/i.test(main.path))
    throw new AlgsmithError(`it is not an .xlsx workbook. ${SAVE_AS_XLSX}`);
  const relations = relationsOf(archive, main.path);
  const stringsPart = relations.find(({ type }) => type === "sharedStrings");
  const strings = stringsPart ? textsOf(archive, stringsPart.path, "si").map(([, runs]) => runs) : [];
  const stylesPart = relations.find(({ type }) => type === "styles");
  const [properties] = elementsOf(archive, main.path, "workbookPr");
  const countsFrom1904 = isTrue(properties?.date1904);
  const styles = stylesPart ? stylesOf(archive, stylesPart.path, countsFrom1904) : [];
  const budget = { characters: MAX_SHEET_BYTES, cells: memoryBudget / BYTES_PER_CELL };

  const tabs: Tab[] = [];
  const tabPaths: string[] = [];
  for (const attributes of elementsOf(archive, main.path, "sheet")) {
    const { name = "", state = "visible" } = attributes;
    const part = relations.find(({ id }) => id === relationIdOf(attributes));
    if (!part) throw new Error(`the tab ${name} is missing`);
    if (part.type !== "worksheet") continue;
    const cells = readTab(archive, part.path, strings, styles, budget);
    tabs.push({
      ...cells,
      name: unescapeCellXml(name),
      isHidden: state !== "visible",
      locks: [...cells.locks, ...tableHeadingsOf(archive, part.path)],
      notes: notesOf(archive, part.path),
    });
    tabPaths.push(part.path);
  }
  return { bytes, memoryBudget, tabs, tabPaths, sharedStrings: strings };
}

/** The comments on a tab's cells, and the addresses that they link to. */
function notesOf(archive: Archive, path: string): NonNullable<Tab["notes"]> {
  const relations = relationsOf(archive, path);
  const commentsPart = relations.find(({ type }) => type === "comments");
  const comments = commentsPart ? textsOf(archive, commentsPart.path, "comment") : [];
  const addresses = new Map(
    relations.filter(({ type }) => type === "hyperlink").map(({ id, target }) => [id, target]),
  );
  const links = addresses.size > 0 ? elementsOf(archive, path, "hyperlink") : [];
  return [
    ...comments.map(([{ ref = "" }, runs]) => ({ cell: ref, text: textOf(runs) })),
    ...links.flatMap((link) => {
      const address = addresses.get(relationIdOf(link));
      const fragment = link.location ? `#${link.location}` : "";
      return address ? { cell: link.ref ?? "", text: address + fragment } : [];
    }),
  ];
}

function tableHeadingsOf(archive: Archive, path: string): CellLock[] {
  const parts = relationsOf(archive, path).filter((part) => part.type === "table" && archive.has(part.path));
  return parts.flatMap((part) => {
    const [table] = elementsOf(archive, part.path, "table");
    const range = table?.headerRowCount === "0" ? undefined : readRange(table?.ref);
    return range ? { reason: "table heading", ...range, last: { ...range.last, row: range.first.row } } : [];
  });
}

function stylesOf(archive: Archive, path: string, countsFrom1904: boolean): CellStyle[] {
  const codes = new Map<number, string | undefined>();
  const struckFonts: boolean[] = [];
  const styles: { formatId: number; font: number }[] = [];
  // Named styles and conditional formats have lists with the same elements.
  let list: string | undefined;
  archive.read(path, {
    open(name, attributes) {
      const { numFmtId = "0", fontId = "0", formatCode } = attributes;
      if (name === "numFmts" || name === "fonts" || name === "cellXfs") list = name;
      else if (list === "numFmts" && name === "numFmt") codes.set(Number(numFmtId), formatCode);
      else if (list === "fonts" && name === "font") struckFonts.push(false);
      else if (list === "fonts" && isStrike(name, attributes)) struckFonts.fill(true, -1);
      else if (list === "cellXfs" && name === "xf")
        styles.push({ formatId: Number(numFmtId), font: Number(fontId) });
    },
    close(name) {
      if (name === list) list = undefined;
    },
  });
  const ids = new Set(styles.map(({ formatId }) => formatId));
  const formats = new Map([...ids].map((id) => [id, numberFormat(id, codes.get(id), countsFrom1904)]));
  return styles.map(({ formatId, font }) => ({
    format: formats.get(formatId)!,
    isStruckOut: struckFonts[font] ?? false,
  }));
}

function relationsOf(archive: Archive, part: string): Relation[] {
  const folder = part.slice(0, part.lastIndexOf("/") + 1);
  const path = `${folder}_rels/${part.slice(folder.length)}.rels`;
  const elements = archive.has(path) ? elementsOf(archive, path, "Relationship") : [];
  return elements.map(({ Id: id, Type: type = "", Target: target = "" }) => ({
    id,
    type: type.slice(type.lastIndexOf("/") + 1),
    path: normalisePath(target.startsWith("/") ? target : folder + target),
    target,
  }));
}

function normalisePath(path: string): string {
  const segments: string[] = [];
  for (const segment of path.split("/")) {
    if (segment === "..") segments.pop();
    else if (segment !== "" && segment !== ".") segments.push(segment);
  }
  return segments.join("/");
}

function relationIdOf(attributes: Attributes): string | undefined {
  return Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1];
}

function elementsOf(archive: Archive, path: string, element: string): Attributes[] {
  const found: Attributes[] = [];
  archive.read(path, {
    open(name, attributes) {
      if (name === element) found.push(attributes);
    },
  });
  return found;
}

function textsOf(archive: Archive, path: string, element: string): [Attributes, readonly TextRun[]][] {
  const found: [Attributes, readonly TextRun[]][] = [];
  const listener = runsListener(element, (attributes, runs) => found.push([attributes, runs]));
  archive.read(path, listener);
  return found;
}
