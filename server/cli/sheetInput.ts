import { basename } from "node:path";
import { tooMuchText } from "../../core/exchange/refusal.js";
import type { Source } from "../../core/exchange/source.js";
import { fitsInMemory, noRoom } from "../exchange/capacity.js";
import { mostBytesOf, readSource } from "../exchange/readSource.js";
import { readBytes, refusedTo } from "./files.js";

/** A sheet, a workbook or a JSON algset. */
export async function readSheet(path: string): Promise<Source> {
  const refuse = refusedTo("read", path);
  const bytes = (await readBytes(path, mostBytesOf(path))) ?? refuse(tooMuchText());
  const source = await readSource(bytes, basename(path)).catch(refuse);
  return fitsInMemory(source) ? source : refuse(noRoom());
}
