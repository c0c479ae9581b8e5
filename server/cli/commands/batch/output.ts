import { access, constants, stat } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { numberRanges } from "../../../../core/algset/results/result.js";
import { formatNamed, type ExchangeFormat } from "../../../../core/exchange/formats.js";
import { generatedJson, generatedSheet, type GeneratedSet } from "../../../../core/exchange/generatedSet.js";
import { counted, shortened } from "../../../../core/notation/problem.js";
import { paletteOf } from "../../../../core/picture/palette.js";
import { fileFailure, type Failure } from "../../failure.js";
import { printable, printLine, warn } from "../../output.js";
import { isSameFile, refusedTo, writeBytes } from "../../files.js";

export interface OutputOptions {
  readonly json?: boolean;
  readonly out?: string;
}

/** Where a generated set goes: a file, or else standard output. */
export class BatchOutput {
  /** Refuses now whatever would be refused after a long search. */
  static async prepare({ json, out }: OutputOptions, inputs: readonly string[]): Promise<BatchOutput> {
    if (out === undefined) return new BatchOutput(json ? "json" : "sheet", out);
    const refusal = (reason: string): Failure => fileFailure("write", out, new Error(reason));
    for (const input of inputs) {
      if (await isSameFile(input, out)) throw refusal("it is being read. Choose another name.");
    }
    if ((await stat(out).catch(() => undefined))?.isDirectory()) throw refusal("it is a folder");
    await access(dirname(out), constants.W_OK).catch((error: unknown) => {
      throw fileFailure("write", out, error);
    });
    try {
      return new BatchOutput(json ? "json" : formatNamed(out), out);
    } catch (error) {
      return refusedTo("write", out)(error);
    }
  }

  private constructor(
    private readonly format: ExchangeFormat,
    private readonly path: string | undefined,
  ) {}

  /** `fields` go into JSON only. */
  async write(set: GeneratedSet, fields?: Readonly<Record<string, unknown>>): Promise<void> {
    const { format, path } = this;
    const text = format === "json" ? generatedJson(set, fields) : generatedSheet(set).text;
    if (path === undefined) return void process.stdout.write(text);
    await writeBytes(path, format === "json" || format === "sheet" ? text : await converted(text, set, path));
    const kept = set.results.reduce((sum, { algs }) => sum + algs.length, 0);
    printLine(printable(`${path}: ${counted(set.results.length, "case")}, ${counted(kept, "alg")}`));
  }
}

export function warnOfFailedCases({ algset, results }: GeneratedSet): void {
  if (algset.problem().subgroups.length === 0) return;
  const failed = results.filter(({ found }) => found === 0);
  const groups = {
    "cannot be solved with these moves": failed.filter(({ unsolvable }) => unsolvable !== undefined),
    "had no alg within the depth": failed.filter(({ unsolvable }) => unsolvable === undefined),
  };
  for (const [fate, cases] of Object.entries(groups).filter(([, { length }]) => length > 0)) {
    const numbers = shortened(numberRanges(cases.map(({ number }) => number)), 200);
    warn(`${counted(cases.length, "case")} ${fate}: #${numbers}`);
  }
}

async function converted(text: string, { title }: GeneratedSet, path: string): Promise<Buffer> {
  const { writeSource } = await import("../../../exchange/writeSource.js");
  const source = { text, format: "sheet", name: `${title}.alg` } as const;
  const { bytes, notes } = await writeSource(source, basename(path), paletteOf(undefined)).catch(
    refusedTo("write", path),
  );
  for (const note of notes) warn(note);
  return bytes;
}
