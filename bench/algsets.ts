import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { figure, median, type Row } from "./measure.js";
import { withEmptyHome } from "./solvers.js";

interface Usage {
  readonly seconds: number;
  readonly megabytes: number;
}

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const ROUNDS = 5;
const SHARDS = 4;
/** The most that a shard may take, against an even share of the unsharded time. */
const MAX_OVER_SHARE = 1.5;
/** Extrapolated from Batch Solver's time for ten cases. */
const PEER_ZBLL_SECONDS = 3900;

/** How many times as fast as Batch Solver each reference job must be. */
const RATIOS = {
  "pll-ruf": 100,
  "2gll-ru": 20,
  "pll-rud": 20,
  "oll-ruf": 20,
  "zbll-first10-ruf": 20,
  "eolr-mu": 10,
  "custom-223": 10,
};

export async function algsets(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, ratio] of Object.entries(RATIOS)) {
    const usage = await medianUsage(batchData(`${name}.algset.json`));
    const peer = batchData(`${name}.expected.json`) as { peerCpuSeconds: number; peerPeakMB: number };
    rows.push(speedRow(name, usage, peer.peerCpuSeconds, ratio), {
      ...memoryRow(usage, name === "pll-ruf" ? 200 : undefined),
      peer: `Batch Solver ${peer.peerPeakMB} MB`,
    });
  }
  const zbll = await medianUsage(inRuf("zbll", 14));
  rows.push(speedRow("ZBLL in ⟨R, U, F⟩, depth 14", zbll, PEER_ZBLL_SECONDS, 2000), memoryRow(zbll));
  const deepZbll = await usageOf(inRuf("zbll", 18));
  const deeperZbll = await usageOf(inRuf("zbll", 19));
  return [
    ...rows,
    ...deepRows("ZBLL in ⟨R, U, F⟩, depth 18", deepZbll),
    await shardRow(inRuf("zbll", 18), deepZbll),
    { work: "ZBLL in ⟨R, U, F⟩, depth 19", ours: figure(deeperZbll.seconds, "s") },
    await shardRow(inRuf("zbll", 19), deeperZbll),
    ...deepRows("1LLL in ⟨R, U, F⟩, depth 16", await usageOf(inRuf("1lll", 16))),
  ];
}

function speedRow(work: string, { seconds }: Usage, peerSeconds: number, ratio: number): Row {
  return {
    work,
    ours: figure(seconds, "s"),
    peer: `Batch Solver ${figure(peerSeconds, "s")}, ${figure(peerSeconds / seconds, "×")}`,
    target: figure(ratio, "×"),
    met: peerSeconds / seconds >= ratio,
  };
}

function memoryRow({ megabytes }: Usage, most?: number): Row {
  const row = { work: "  peak memory", ours: figure(megabytes, "MB") };
  return most === undefined ? row : { ...row, target: figure(most, "MB"), met: megabytes < most };
}

function deepRows(work: string, usage: Usage): Row[] {
  const row = { work, ours: figure(usage.seconds, "s"), target: "30 s", met: usage.seconds <= 30 };
  return [row, memoryRow(usage, 1000)];
}

async function shardRow(job: object, whole: Usage): Promise<Row> {
  const times: number[] = [];
  for (let index = 1; index <= SHARDS; index++) {
    times.push((await usageOf(job, ["--shard", `${index}/${SHARDS}`])).seconds);
  }
  const overShare = (SHARDS * Math.max(...times)) / whole.seconds;
  return {
    work: `  in ${SHARDS} shards`,
    ours: `${times.map((time) => figure(time, "s")).join(", ")}; the slowest ${figure(overShare, "×")} its share`,
    target: figure(MAX_OVER_SHARE, "×"),
    met: overShare <= MAX_OVER_SHARE,
  };
}

async function medianUsage(job: object): Promise<Usage> {
  const usages: Usage[] = [];
  for (let round = 0; round < ROUNDS; round++) usages.push(await usageOf(job));
  return {
    seconds: median(usages.map(({ seconds }) => seconds)),
    megabytes: Math.max(...usages.map(({ megabytes }) => megabytes)),
  };
}

/** Of a whole `algsmith batch` process that prints a ranked sheet. It reports them in a file as it exits. */
export function usageOf(job: object, options: readonly string[] = []): Promise<Usage> {
  return withEmptyHome((home) => {
    const [jobPath, reporter, report] = ["job.algset.json", "usage.cjs", "usage.json"].map((name) =>
      join(home, name),
    ) as [string, string, string];
    writeFileSync(jobPath, JSON.stringify(job));
    writeFileSync(
      reporter,
      `process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(report)}, JSON.stringify(process.resourceUsage())));`,
    );
    execFileSync(process.execPath, ["--require", reporter, "dist/cli.js", "batch", jobPath, ...options], {
      cwd: ROOT,
      env: { ...process.env, ALGSMITH_HOME: home },
      stdio: ["ignore", "ignore", "pipe"],
    });
    const usage = JSON.parse(readFileSync(report, "utf8")) as NodeJS.ResourceUsage;
    return {
      seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
      megabytes: (usage.maxRSS * 1024) / 1e6,
    };
  });
}

function inRuf(name: string, depth: number): object {
  return { ...batchData(`${name}.algset.json`), subgroups: [{ moves: "R U F", depth }] };
}

export function batchData(name: string): object {
  return JSON.parse(
    readFileSync(new URL(`../../shared/data/batch/${name}`, import.meta.url), "utf8"),
  ) as object;
}
