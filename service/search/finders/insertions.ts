import { searchInsertions } from "../../../core/finders/index.js";
import { movesOf, readAlg } from "../../../core/puzzle/index.js";
import type { InsertionJob } from "../../../protocol/finders.js";
import { stateOfData } from "../../../protocol/values.js";
import type { JobRun } from "../engine/run.js";

export async function findInsertions(
  run: JobRun,
  { scrambled, skeleton, count }: InsertionJob,
): Promise<void> {
  const search = searchInsertions(stateOfData(scrambled), movesOf(readAlg(skeleton).alg), count);
  const solutions = await run.paced(search, (fraction) =>
    run.report({ type: "progress", title: "Trying insertions", fraction }),
  );
  run.report({ type: "solutions", solutions });
}
