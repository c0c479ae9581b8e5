import { numberRanges } from "../../../../core/algset/index.js";
import {
  formatNamed,
  generatedJson,
  generatedSheet,
  type ExchangeFormat,
  type GeneratedSet,
} from "../../../../core/exchange/index.js";
import { counted, truncate } from "../../../../core/util/index.js";
import { CheckpointFiles } from "../../../platform/node/checkpointFiles.js";
import { homeFolder } from "../../../platform/node/home.js";
import { isSameFile, withFileName } from "../../files.js";
import { fileFailure, printable, printLine, warn } from "../../output.js";
import { OutputFile, unlessForced, type ForceOption } from "../../outputFile.js";

export interface OutputOptions extends ForceOption {
  readonly json?: boolean;
  readonly out?: string;
}

/** Where a generated set goes: a file, or else standard output. */
export class BatchOutput {
  /** Checks the output file before the long search starts. `job` identifies a search that can be resumed. */
  static async prepare(options: OutputOptions, inputs: readonly string[], job = ""): Promise<BatchOutput> {
    const { json, out } = options;
    if (out === undefined) return new BatchOutput(json ? "json" : "sheet", undefined, job);
    for (const input of inputs) {
      if (await isSameFile(input, out))
        throw fileFailure("write", out, "it is being read. Choose another name.");
    }
    const file = await OutputFile.prepare(out, unlessForced(options, partialResultTest(job)));
    return new BatchOutput(
      json ? "json" : await withFileName("write", out, () => formatNamed(out)),
      file,
      job,
    );
  }

  private constructor(
    private readonly format: ExchangeFormat,
    private readonly file: OutputFile | undefined,
    private readonly job: string,
  ) {}

  /** `fields` go into JSON only. */
  async write(set: GeneratedSet, fields?: Readonly<Record<string, unknown>>): Promise<void> {
    const { format, file, job } = this;
    const text = format === "json" ? generatedJson(set, fields) : generatedSheet(set).text;
    if (!file) {
      process.stdout.write(text);
      return;
    }
    const { path } = file;
    if (set.isPartial && !(await file.passes(unlessForced({}, partialResultTest(job)))))
      return warn(`${path} is left as it was, because this result is not complete.`);

    const contents = format === "json" || format === "sheet" ? text : await convertSheet(text, set, path);
    await file.write(contents);
    // Without the mark, resuming only needs --force.
    if (set.isPartial)
      await new CheckpointFiles(homeFolder()).markPartial(job, contents).catch(() => undefined);
    const kept = set.results.reduce((sum, { algs }) => sum + algs.length, 0);
    printLine(printable(`${path}: ${counted(set.results.length, "case")}, ${counted(kept, "alg")}`));
  }
}

/** Whether a file holds just what a stopped run of the job wrote there. */
function partialResultTest(job: string): (contents: Buffer) => Promise<boolean> {
  return (contents) => new CheckpointFiles(homeFolder()).isPartial(job, contents);
}

export function warnOfFailedCases({ algset, results }: GeneratedSet): void {
  if (algset.problem().subgroups.length === 0) return;
  const failed = results.filter(({ found }) => found === 0);
  const groups = {
    "cannot be solved with these moves": failed.filter(({ unsolvable }) => unsolvable !== undefined),
    "had no alg within the depth": failed.filter(({ unsolvable }) => unsolvable === undefined),
  };
  for (const [reason, cases] of Object.entries(groups).filter(([, { length }]) => length > 0)) {
    const numbers = truncate(numberRanges(cases.map(({ number }) => number)), 200);
    warn(`${counted(cases.length, "case")} ${reason}: #${numbers}`);
  }
}

async function convertSheet(text: string, { title }: GeneratedSet, path: string): Promise<Uint8Array> {
  const { encodeSheet } = await import("../convert.js");
  return (await encodeSheet({ text, format: "sheet", name: `${title}.alg` }, path)).bytes;
}
