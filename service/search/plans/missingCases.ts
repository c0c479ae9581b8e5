import { DEEPER_SEARCH_STEP, deepenJob } from "../../../core/algset/index.js";
import { unwrap } from "../../../core/util/index.js";
import type { MissingCasesJob } from "../../../protocol/algset.js";
import type { RunJob } from "../../../protocol/jobs.js";
import type { SearchEvent } from "../../../protocol/search.js";
import type { JobRun } from "../engine/run.js";

const MAX_EXTRA_DEPTH = 3 * DEEPER_SEARCH_STEP;

/** Finds the best alg for each missing case, and searches deeper for the cases that have none yet. */
export async function solveMissingCases(
  run: JobRun,
  { jobs, hands }: MissingCasesJob,
  runJob: RunJob,
): Promise<void> {
  const best = new Map<string, string>();
  for (const { job, cases } of jobs) {
    const names = new Map(cases.map(({ number, name }) => [number, name]));
    const onEvent = (event: SearchEvent): void => {
      if (event.type === "notice") run.report(event);
      if (event.type === "generated") {
        const title = `${best.size} found; depth ${Math.ceil(event.depth)}`;
        run.report({ type: "progress", title, fraction: event.fraction });
      }
      for (const { number, algs } of event.type === "cases" ? event.cases : [])
        if (algs[0]) best.set(names.get(number)!, algs[0].moves);
    };
    for (let extraDepth = 0; extraDepth <= MAX_EXTRA_DEPTH; extraDepth += DEEPER_SEARCH_STEP) {
      const left = cases.filter(({ name }) => !best.has(name)).map(({ number }) => number);
      if (left.length === 0 || run.signal.aborted) break;
      const deeper = deepenJob(job, left, extraDepth);
      unwrap(await runJob({ solver: "algset", job: deeper, hands }, { signal: run.signal, onEvent }));
    }
  }
  // Algs arrive in an order that depends on the threads.
  const names = new Set(jobs.flatMap(({ cases }) => cases.map(({ name }) => name)));
  const algs = [...names].flatMap((name) => (best.has(name) ? { name, moves: best.get(name)! } : []));
  run.report({ type: "missingAlgs", algs });
  // A cancelled search still reports what it has found.
  run.signal.throwIfAborted();
}
