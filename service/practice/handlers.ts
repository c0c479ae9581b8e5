import { AlgsmithError } from "../../core/util/index.js";
import { findSolutions } from "../../protocol/jobs.js";
import type { Queries } from "../../protocol/practiceQueries.js";
import type { SearchJob } from "../../protocol/search.js";
import type { ServiceContext } from "../context.js";

export type PracticeHandlers = {
  [Type in keyof Queries]?: (
    params: Queries[Type]["params"],
    context: ServiceContext,
  ) => Promise<Queries[Type]["result"]>;
};

/** Runs a search, and returns its last solution, which is the best. */
export async function findBestMoves(
  job: SearchJob,
  { runJob }: Pick<ServiceContext, "runJob">,
): Promise<string> {
  const best = (await findSolutions(runJob, job)).at(-1);
  if (!best) throw new AlgsmithError("The search found nothing.");
  return best.moves;
}
