// Finds the best way to go on from an EO, or from any later step.

import { framesFor, type NissRule } from "../../../core/fmc/index.js";
import { unwrap } from "../../../core/util/index.js";
import type { DetailedSolution } from "../../../protocol/search.js";
import { splitAtHtr, tidyLinks, type Chain } from "./chain.js";
import type { StepFinder, StepQuery } from "./stepFinder.js";

/** The DRs that are tried after an EO: those of the least length and of the next ones, until there are so many. */
const ENOUGH_DRS = 40;
const MAX_DRS_PER_QUERY = 200;
const MAX_BATCH = 2048;

/** The shortest finish from a DR. From an EO it is the best after its shortest DRs, which is not proven the best of all. */
export async function findContinuation(finder: StepFinder, after: Chain, niss: NissRule): Promise<Chain> {
  const frames = framesFor("finish", finder.positionAfter(after.links));
  const queries = frames.ok
    ? frames.value.map((frame): StepQuery => ({ after, step: "finish", frame, niss }))
    : (await findShortDrs(finder, after, niss)).map(finishQuery);
  return (await findShortestFinish(finder, queries, Infinity))!;
}

export function drQueries(finder: StepFinder, after: Chain, niss: NissRule): StepQuery[] {
  const frames = unwrap(framesFor("dr", finder.positionAfter(after.links)));
  return frames.flatMap((frame) => finder.withFreeEndings({ after, step: "dr", frame, niss }));
}

export function finishQuery(dr: Chain): StepQuery {
  return { after: dr, step: "finish", frame: dr.links.at(-1)!.frame, niss: "never" };
}

/** The shortest solution of under `limit` moves. Batches start small, since each solution makes the rest much quicker. */
export async function findShortestFinish(
  finder: StepFinder,
  queries: readonly StepQuery[],
  limit: number,
): Promise<Chain | undefined> {
  const all = queries.flatMap((query) => finder.withFreeEndings(query));
  let best: Chain | undefined;
  let size = Number.isFinite(limit) ? MAX_BATCH : 1;
  for (let first = 0; first < all.length; first += size, size = Math.min(4 * size, MAX_BATCH)) {
    for (const chain of await finder.find(all.slice(first, first + size), {
      min: 0,
      max: limit - 1,
      count: 1,
    })) {
      const length = finder.finalLength(chain);
      if (length < limit) [best, limit] = [{ ...chain, length }, length];
    }
  }
  return best;
}

/** A finished chain as a checked solution, with a line for each step that has moves. */
export function solutionOfChain(finder: StepFinder, chain: Chain): DetailedSolution {
  const { steps, final } = finder.verify(tidyLinks(chain.links).flatMap(splitAtHtr));
  const { total } = steps.at(-1)!;
  return {
    moves: final!,
    length: total,
    steps: steps.filter(({ length }) => length > 0),
    final,
    finish: total,
  };
}

async function findShortDrs(finder: StepFinder, eo: Chain, niss: NissRule): Promise<Chain[]> {
  const drs: Chain[] = [];
  for await (const more of finder.findByLength(drQueries(finder, eo, niss), Infinity, MAX_DRS_PER_QUERY)) {
    drs.push(...more);
    if (drs.length >= ENOUGH_DRS) break;
  }
  return drs;
}
