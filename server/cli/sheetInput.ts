import { basename } from "node:path";
import { maxBytesOf, tooMuchTextError } from "../../core/exchange/index.js";
import { fitsInMemory, outOfMemoryError } from "../../service/exchange/capacity.js";
import { readSource, type SavedSource } from "../../service/exchange/readSource.js";
import { heapBytes } from "../platform/node/memory.js";
import { readBytes, withFileName } from "./files.js";
import { fileFailure, refuseCall, warn } from "./output.js";

export interface EncodingOption {
  readonly encoding?: string;
}

/** Reads a sheet, a workbook or a JSON algset. */
export async function readSheet(path: string, options: EncodingOption): Promise<SavedSource> {
  const bytes = await readBytes(path, maxBytesOf(path));
  if (!bytes) throw fileFailure("read", path, tooMuchTextError());
  const source = await decodeSheet(path, bytes, options);
  if (!fitsInMemory(source, heapBytes())) throw fileFailure("read", path, outOfMemoryError());
  return source;
}

/** Reads a file whose lines the user can point at. */
export async function readTextFile(path: string, options: EncodingOption): Promise<string> {
  const { text, textFile } = await readSheet(path, options);
  if (text !== textFile?.text) refuseCall(`${path} has no lines to point at. Convert it to .alg first.`);
  return text;
}

export async function decodeSheet(
  path: string,
  bytes: Buffer,
  options: EncodingOption,
): Promise<SavedSource> {
  const source = await withFileName("read", path, () =>
    readSource(bytes, basename(path), heapBytes(), options.encoding),
  );
  const warning = source.textFile?.warning;
  if (warning) warn(`${path} ${warning}. If its text looks wrong, name its encoding with --encoding.`);
  return source;
}
