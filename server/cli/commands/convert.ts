import { basename } from "node:path";
import { counted } from "../../../core/notation/problem.js";
import { paletteOf, type PaletteName } from "../../../core/picture/palette.js";
import { writeSource } from "../../exchange/writeSource.js";
import { EXIT, Failure } from "../failure.js";
import { printable, printLine, warn } from "../output.js";
import { readSheet } from "../sheetInput.js";
import { isSameFile, refusedTo, writeBytes } from "../files.js";

export interface ConvertOptions {
  readonly palette?: PaletteName;
}

export async function convert(input: string, output: string, { palette }: ConvertOptions): Promise<void> {
  if (await isSameFile(input, output))
    throw new Failure(
      `cannot write ${output}: it is the file being read. Choose another name.`,
      EXIT.wrongCall,
    );
  const source = await readSheet(input);
  const { bytes, algs, notes } = await writeSource(source, basename(output), paletteOf(palette)).catch(
    refusedTo("write", output),
  );
  await writeBytes(output, bytes);
  for (const note of notes) warn(note);
  printLine(printable(`${output}: ${counted(algs, "alg")}`));
}
