import { basename } from "node:path";
import type { Source } from "../../../core/exchange/index.js";
import { counted } from "../../../core/util/index.js";
import { paletteOf, type PaletteName } from "../../../core/picture/index.js";
import { writeSource } from "../../../service/exchange/writeSource.js";
import { heapBytes } from "../../platform/node/memory.js";
import { fileFailure, printable, printLine, warn } from "../output.js";
import { readSheet, type EncodingOption } from "../sheetInput.js";
import { isSameFile, withFileName } from "../files.js";
import { OutputFile, unlessForced, type ForceOption } from "../outputFile.js";

interface ConvertOptions extends ForceOption, EncodingOption {
  readonly palette?: PaletteName;
}

export async function convert(input: string, output: string, options: ConvertOptions): Promise<void> {
  if (await isSameFile(input, output))
    throw fileFailure("write", output, "it is the file being read. Choose another name.");
  const file = await OutputFile.prepare(output, unlessForced(options));
  const { bytes, algs } = await encodeSheet(await readSheet(input, options), output, options.palette);
  await file.write(bytes);
  printLine(printable(`${output}: ${counted(algs, "alg")}`));
}

/** Encodes a sheet in the format of `path`'s file extension, and warns about anything that is lost. */
export async function encodeSheet(
  source: Source,
  path: string,
  palette?: PaletteName,
): Promise<{ bytes: Uint8Array; algs: number }> {
  const written = await withFileName("write", path, () =>
    writeSource(source, basename(path), paletteOf(palette), heapBytes()),
  );
  for (const note of written.notes) warn(note);
  return written;
}
