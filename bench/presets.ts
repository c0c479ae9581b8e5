import { listPresets } from "../core/algset/index.js";
import { generated } from "../test/support/algsets.js";
import { newEngine } from "../test/support/engine.js";
import { usageOf } from "./algsets.js";
import { figure, type Row } from "./measure.js";

const MAX_CPU_SECONDS = 30;
const MAX_FIRST_SECONDS = 2;

export async function presets(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { name, job } of listPresets()) {
    const { seconds, megabytes } = await usageOf(job);
    const first = await secondsUntilFirstAlg(job);
    rows.push({
      work: name,
      ours: `${figure(seconds, "s")}, ${figure(megabytes, "MB")}; the first algs after ${figure(first, "s")}`,
      target: `${MAX_CPU_SECONDS} s and ${MAX_FIRST_SECONDS} s`,
      met: seconds < MAX_CPU_SECONDS && first <= MAX_FIRST_SECONDS,
    });
  }
  return rows;
}

/** By the clock, from the start of a new engine until it sends a panel an alg. */
async function secondsUntilFirstAlg(job: object): Promise<number> {
  const stop = new AbortController();
  const engine = await newEngine();
  const start = performance.now();
  let seconds = Infinity;
  const onEvent = (event): void => {
    if (stop.signal.aborted || !event.cases?.some(({ algs }) => algs.length > 0)) return;
    seconds = (performance.now() - start) / 1000;
    stop.abort();
  };
  await generated(engine, job, {}, { signal: stop.signal, onEvent }).finally(() => engine.close());
  return seconds;
}
