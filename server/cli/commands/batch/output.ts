import { numberRanges } from "../../../../core/algset/index.js";
import {
  formatNamed,
  generatedJson,
  generatedSheet,
  type GeneratedSet,
} from "../../../../core/exchange/index.js";
import { counted, truncate, type Fields } from "../../../../core/util/index.js";
import { CheckpointFiles } from "../../../platform/node/checkpointFiles.js";
import { homeFolder } from "../../../platform/node/home.js";
import { isSameFile, withFileName } from "../../files.js";
import { fileFailure, printable, printLine, warn } from "../../output.js";
import { OutputFile, unlessForced, type ForceOption } from "../../outputFile.js";

export interface OutputOptions extends ForceOption {
  readonly json?: boolean;
  readonly out?: string;
}

/** `fields` go into JSON only. */
type SetWriter = (set: GeneratedSet, fields?: Fields) => void | Promise<void>;

/**
 * Checks the output file before the long search starts. Without `--out`, the set goes to standard output. `job`
 * identifies a search that can be resumed.
 */
export async function prepareOutput(
  options: OutputOptions,
  inputs: readonly string[],
  job = "",
): Promise<SetWriter> {
  const { json, out } = options;
  if (out === undefined) return (set, fields) => void process.stdout.write(textOf(set, json, fields));
  for (const input of inputs)
    if (await isSameFile(input, out))
      throw fileFailure("write", out, "it is being read. Choose another name.");
  const checkpoints = new CheckpointFiles(homeFolder());
  const isFromStoppedRun = (contents: Buffer): Promise<boolean> => checkpoints.isPartial(job, contents);
  const file = await OutputFile.prepare(out, unlessForced(options, isFromStoppedRun));
  const format = json ? "json" : await withFileName("write", out, () => formatNamed(out));

  return async (set, fields) => {
    if (set.isPartial && !(await file.passes(unlessForced({}, isFromStoppedRun)))) {
      warn(`${out} is left as it was, because this result is not complete.`);
      return;
    }
    const text = textOf(set, format === "json", fields);
    const contents = format === "json" || format === "sheet" ? text : await convertSheet(text, set, out);
    await file.write(contents);
    // If marking the file as partial fails, the user can still resume with --force.
    if (set.isPartial) await checkpoints.markPartial(job, contents).catch(() => undefined);
    const kept = set.results.reduce((sum, { algs }) => sum + algs.length, 0);
    printLine(printable(`${out}: ${counted(set.results.length, "case")}, ${counted(kept, "alg")}`));
  };
}

function textOf(set: GeneratedSet, json: boolean | undefined, fields: Fields | undefined): string {
  return json ? generatedJson(set, fields) : generatedSheet(set).text;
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
