import {
  isWorkbookName,
  jsonSource,
  pageSource,
  workbookSource,
  type Source,
} from "../../core/exchange/index.js";
import { formatOfFile } from "../../core/sheet/index.js";
import { readTextFile, type TextFile } from "./encoding.js";
import type { SavedWorkbook } from "./readWorkbook.js";

/** The first bytes of a zip file and of an OLE compound file. */
const WORKBOOK_STARTS = ["PK\x03\x04", "\xd0\xcf\x11\xe0"];

export interface SavedSource extends Source {
  /** Undefined for a workbook. */
  readonly textFile?: TextFile;
  readonly workbook?: SavedWorkbook;
}

/** Any file that we read, as a sheet. `name` is its base name. It throws an `AlgsmithError` for one that cannot be read. */
export async function readSource(
  bytes: Uint8Array,
  name: string,
  memoryBudget: number,
  encoding?: string,
): Promise<SavedSource> {
  if (isWorkbookName(name) || WORKBOOK_STARTS.includes(String.fromCharCode(...bytes.subarray(0, 4)))) {
    const workbook = (await import("./readWorkbook.js")).openWorkbook(bytes, memoryBudget);
    return { ...workbookSource(workbook.tabs, name), workbook };
  }
  const textFile = await readTextFile(bytes, encoding);
  return { ...readText(textFile.text, name), textFile };
}

function readText(text: string, name: string): Source {
  if (/\.json$/i.test(name)) return jsonSource(text, name);
  const page = /\.html?$/i.test(name) ? pageSource(text, name) : undefined;
  return page ?? { text, format: formatOfFile(name), name };
}
