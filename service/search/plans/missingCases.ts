import { DEEPER_SEARCH_STEP, deepenJob } from "../../../core/algset/index.js";
import { movesOf, readAlg, STANDARD_CUBE, turnsOf } from "../../../core/puzzle/index.js";
import { turningKey } from "../../../core/transform/index.js";
import { unwrap } from "../../../core/util/index.js";
import type { MissingAlg, MissingCasesJob } from "../../../protocol/algset.js";
import type { RunJob } from "../../../protocol/jobs.js";
import type { SearchEvent } from "../../../protocol/search.js";
import type { JobRun } from "../engine/run.js";

const MAX_ALTERNATIVES = 2;
const MAX_EXTRA_DEPTH = 3 * DEEPER_SEARCH_STEP;

/** Finds algs for each missing case, and searches deeper for the cases that have none yet. A well-known alg comes first. */
export async function solveMissingCases(
  run: JobRun,
  { jobs, hands }: MissingCasesJob,
  runJob: RunJob,
): Promise<void> {
  const best = new Map<string, string[]>();
  for (const { job, cases } of jobs) {
    const names = new Map(cases.map(({ number, name }) => [number, name]));
    const onEvent = (event: SearchEvent): void => {
      if (event.type === "notice") run.report(event);
      if (event.type === "generated") {
        const title = `${best.size} found; depth ${Math.ceil(event.depth)}`;
        run.report({ type: "progress", title, fraction: event.fraction });
      }
      for (const { number, algs } of event.type === "cases" ? event.cases : [])
        if (algs[0])
          best.set(
            names.get(number)!,
            algs.map(({ moves }) => moves),
          );
    };
    for (let extraDepth = 0; extraDepth <= MAX_EXTRA_DEPTH; extraDepth += DEEPER_SEARCH_STEP) {
      const left = cases
        .filter(({ name, usual }) => !best.has(name) && (extraDepth === 0 || !usual))
        .map(({ number }) => number);
      if (left.length === 0 || run.signal.aborted) break;
      const deeper = { ...deepenJob(job, left, extraDepth), keep: MAX_ALTERNATIVES + 1 };
      unwrap(await runJob({ solver: "algset", job: deeper, hands }, { signal: run.signal, onEvent }));
    }
  }
  // Algs arrive in an order that depends on the threads.
  const algs = jobs
    .flatMap(({ cases }) => cases)
    .flatMap(({ name, usual }): MissingAlg | [] => {
      const generated = best.get(name) ?? [];
      if (usual === undefined) return generated[0] === undefined ? [] : { name, moves: generated[0] };
      const others = generated.filter((moves) => keyOf(moves) !== keyOf(usual));
      return { name, moves: usual, alternatives: others.slice(0, MAX_ALTERNATIVES) };
    });
  run.report({ type: "missingAlgs", algs });
  // A cancelled search still reports what it has found.
  run.signal.throwIfAborted();
}

function keyOf(text: string): string {
  return turningKey(turnsOf(movesOf(readAlg(text).alg), STANDARD_CUBE), STANDARD_CUBE.cube);
}
