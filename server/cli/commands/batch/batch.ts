// `algsmith batch` generates an algset. A job can be split into shards, which `batch merge` joins.

import type { Command } from "commander";
import { basename } from "node:path";
import {
  AlgCollector,
  listPresets,
  numberRanges,
  problemText,
  readJob,
  type Algset,
  type AlgsetJob,
  type AlgsetPreset,
} from "../../../../core/algset/index.js";
import type { HandsName } from "../../../../core/analysis/index.js";
import { AlgsmithError, catchFailure, counted, isRecord, quoted } from "../../../../core/util/index.js";
import type { SearchEvent } from "../../../../protocol/search.js";
import type { Shard } from "../../../../service/search/algset/findAlgs.js";
import { generate, type Generated } from "../../../../service/search/algset/generate.js";
import { fingerprintOf } from "../../../../service/search/algset/plan.js";
import { expandWildcards, readJson } from "../../files.js";
import { printLine, reportFailure, refuseCall } from "../../output.js";
import { SearchSession, type SessionOptions } from "../../searchSession.js";
import { prepareOutput, warnOfFailedCases, type OutputOptions } from "./output.js";
import { readShard, shardHeader } from "./shards.js";

interface BatchOptions extends SessionOptions, OutputOptions {
  readonly preset?: string;
  readonly keep?: number | "all";
  readonly shard?: Shard;
  readonly hands?: HandsName;
  readonly afresh?: boolean;
  readonly estimate?: boolean;
}

const MAX_JOB_BYTES = 10e6;
const BAR_WIDTH = 20;

export async function batch(file: string | undefined, options: BatchOptions): Promise<void> {
  const { keep, shard, hands = "right", afresh, preset } = options;
  if ((file === undefined) === (preset === undefined)) refuseCall("give either a job's file or --preset.");
  const job = file === undefined ? presetNamed(preset!).job : await readJson(file, MAX_JOB_BYTES);
  const path = file ?? presetNamed(preset!).name;
  const algset = parseAlgset(path, keep !== undefined && isRecord(job) ? { ...job, keep } : job);
  if (options.estimate) return printEstimate(algset.job, options);
  const json = shard ? true : options.json;
  const write = await prepareOutput(
    { ...options, json },
    file === undefined ? [] : [file],
    JSON.stringify(job),
  );

  let generated!: Generated;
  await SearchSession.during({ ...options, outlivesTermination: true }, (session) =>
    session.perform(
      async (run) => {
        const start = afresh ? "afresh" : "resume";
        generated = await generate(run, algset, { hands, shard, start, forgetsQuickJobs: true });
      },
      (event) => showProgress(event, session, algset.cases.length),
    ),
  );

  const { results, isComplete } = generated;
  const set = { algset, results, hands, title: titleOf(path), isPartial: !isComplete };
  await write(set, shard && { shard: shardHeader(set, shard, hands) });
  if (!isComplete) process.stderr.write("Stopped, with what was found so far. The same command resumes.\n");
  else if (!shard) warnOfFailedCases(set);
}

function presetNamed(wanted: string): AlgsetPreset {
  const presets = listPresets();
  return (
    presets.find(({ name }) => name.toLowerCase() === wanted.trim().toLowerCase()) ??
    refuseCall(
      `there is no preset ${quoted(wanted)}. There are ${presets.map(({ name }) => name).join(", ")}.`,
    )
  );
}

async function printEstimate(job: AlgsetJob, options: BatchOptions): Promise<void> {
  await SearchSession.run(options, { solver: "algset-estimate", job }, (event) => {
    if (event.type !== "estimate") return;
    const megabytes = Math.ceil(event.megabytes);
    if (options.json) printLine(JSON.stringify({ seconds: Math.ceil(event.seconds), megabytes }));
    else printLine(`About ${formatDuration(event.seconds)}, and ${megabytes} MB.`);
  });
}

function showProgress(event: SearchEvent, session: SearchSession, caseCount: number): void {
  if (event.type === "resumed") {
    const what =
      event.fraction === 1
        ? "Taking the finished result of an earlier run"
        : `Resuming an earlier run at ${Math.floor(100 * event.fraction)}%`;
    session.sayOnce(`${what}; --afresh starts again.`);
  } else if (event.type === "generated" && process.stderr.isTTY) {
    const { fraction, depth, solved, found, secondsLeft } = event;
    const bar = "█".repeat(Math.floor(BAR_WIDTH * fraction)).padEnd(BAR_WIDTH, "░");
    const parts = [
      `${bar} ${Math.floor(100 * fraction)}%`,
      secondsLeft !== undefined && `${formatDuration(secondsLeft)} left`,
      depth > 0 && `depth ${Number(depth.toFixed(2))}`,
      `${solved.toLocaleString("en")}/${counted(caseCount, "case")}`,
      counted(found, "alg"),
    ];
    session.status.show(parts.filter(Boolean).join("  "));
  }
}

function formatDuration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

/** Reads the shards one at a time, so any number can be merged. */
export async function mergeShards(files: readonly string[], _: unknown, command: Command): Promise<void> {
  // The options are those of `batch`.
  const options = command.optsWithGlobals<BatchOptions>();
  const paths = await expandWildcards(files);
  const write = await prepareOutput(options, paths);
  const first = await readShard(paths[0]!);
  const algset = parseAlgset(first.path, first.job);
  if (fingerprintOf(algset, first.hands) !== first.fingerprint) {
    refuseMerge(
      `${first.path} was made by another version of Algsmith, which divides the search differently.`,
    );
  }
  const keep = options.keep === "all" ? Infinity : (options.keep ?? algset.keep);
  if (keep > algset.keep)
    refuseMerge(`the shards kept only ${algset.keep} a case. Run them with --keep too.`);
  if (options.shard) refuseMerge("--shard is for making shards, not for merging them.");
  if (options.hands && options.hands !== first.hands)
    refuseMerge(`the shards were ranked for --hands ${first.hands}.`);

  const collector = new AlgCollector(algset, first.hands);
  const pathOfShard = new Map<number, string>();
  for (const [position, path] of paths.entries()) {
    const shard = position === 0 ? first : await readShard(path);
    const { index, count } = shard;
    if (shard.fingerprint !== first.fingerprint)
      refuseMerge(`${path} is a shard of another job than ${first.path}, or was run with other options.`);
    if (count !== first.count)
      refuseMerge(`${path} is one of ${count} shards, but ${first.path} is one of ${first.count}.`);
    if (pathOfShard.has(index))
      refuseMerge(`shard ${index}/${count} is given twice, as ${pathOfShard.get(index)!} and as ${path}.`);
    pathOfShard.set(index, path);
    shard.results.forEach((result, caseIndex) => collector.merge(caseIndex, result));
  }
  const numbers = Array.from({ length: first.count }, (_, index) => index + 1);
  const missing = numbers.filter((number) => !pathOfShard.has(number));
  if (missing.length === 1) refuseMerge(`shard ${missing[0]!}/${first.count} is missing.`);
  if (missing.length > 1) refuseMerge(`shards ${numberRanges(missing)} of ${first.count} are missing.`);

  const merged = catchFailure(() => collector.results());
  if (!merged.ok) refuseMerge(merged.message);
  const results = merged.value.map((result) => ({ ...result, algs: result.algs.slice(0, keep) }));
  const set = { algset, results, hands: first.hands, title: first.title };
  await write(set);
  warnOfFailedCases(set);
}

function refuseMerge(reason: string): never {
  refuseCall(`cannot merge: ${reason}`);
}

/** Parses a job. If it is invalid, reports every problem and throws the last. */
function parseAlgset(path: string, job: unknown): Algset {
  const { algset, problems } = readJob(job);
  if (algset) return algset;
  const failures = problems.map((problem) => new AlgsmithError(`${path}: ${problemText(problem)}`));
  failures.slice(0, -1).forEach(reportFailure);
  throw failures.at(-1)!;
}

function titleOf(path: string): string {
  return basename(path).replace(/(?<=.)(?:\.algset)?\.json$/i, "");
}
