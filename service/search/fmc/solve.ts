// Finds a solution that a person could have found: a short EO, a short DR, and the shortest finish.

import { framesFor, nextStepFor } from "../../../core/fmc/index.js";
import { AlgsmithError, counted, unwrap } from "../../../core/util/index.js";
import { attemptOfData, type ChainLimits, type FmcSolveJob } from "../../../protocol/fmc.js";
import type { JobRun } from "../engine/run.js";
import type { Chain } from "./chain.js";
import {
  drQueries,
  findContinuation,
  findShortestFinish,
  finishQuery,
  solutionOfChain,
} from "./continuation.js";
import { StepFinder, type StepQuery } from "./stepFinder.js";

/** These keep one batch to a fraction of a second, where a very short EO has a great many DRs. */
const MAX_STEPS_PER_QUERY = 2000;
const QUERIES_PER_BATCH = 32;

export async function solveBySteps(run: JobRun, { attempt, limits }: FmcSolveJob): Promise<void> {
  const finder = new StepFinder(run, attemptOfData(attempt));
  const report = (chain: Chain): void =>
    run.report({ type: "solutions", solutions: [solutionOfChain(finder, chain)] });
  const next = nextStepFor(finder.position);
  if (next !== "eo" && next !== "dr") {
    report(await findContinuation(finder, finder.start, limits.niss));
    return;
  }

  const started = performance.now();
  const eos = next === "eo" ? await findEos(finder, limits) : [finder.start];
  const queries = eos.flatMap((eo) => drQueries(finder, eo, limits.niss));
  let shortest = Infinity;
  for (let length = 0; length <= limits.dr && length < shortest; length++) {
    for (let first = 0; first < queries.length; first += QUERIES_PER_BATCH) {
      const seconds = (performance.now() - started) / 1000;
      if (seconds >= limits.seconds && Number.isFinite(shortest)) return;
      run.report({
        type: "progress",
        title: `Trying DRs in ${counted(length, "move")}`,
        fraction: first / queries.length,
      });
      const batch = queries.slice(first, first + QUERIES_PER_BATCH);
      const drs = await finder.find(batch, { min: length, max: length, count: MAX_STEPS_PER_QUERY });
      const best = await findShortestFinish(finder, drs.map(finishQuery), shortest);
      if (!best) continue;
      shortest = best.length;
      report(best);
    }
  }
  if (!Number.isFinite(shortest)) throw beyondLimit("DR", limits.dr);
}

async function findEos(finder: StepFinder, { eo: max, niss }: ChainLimits): Promise<Chain[]> {
  const frames = unwrap(framesFor("eo", finder.position));
  const queries = frames.map((frame): StepQuery => ({ after: finder.start, step: "eo", frame, niss }));
  const eos: Chain[] = [];
  for await (const more of finder.findByLength(queries, max, MAX_STEPS_PER_QUERY)) eos.push(...more);
  if (eos.length === 0) throw beyondLimit("EO", max);
  return eos;
}

function beyondLimit(step: string, limit: number): AlgsmithError {
  return new AlgsmithError(
    `No ${step} is reached within ${counted(limit, "move")} in all. Raise the limit for ${step}.`,
  );
}
