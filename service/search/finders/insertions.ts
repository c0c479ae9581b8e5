import {
  readSkeleton,
  replaceStretch,
  searchInsertions,
  searchSliceInsertions,
  stretchesOf,
  type InsertedSolution,
  type Skeleton,
} from "../../../core/finders/index.js";
import { movesOf, readAlg } from "../../../core/puzzle/index.js";
import { Shortlist } from "../../../core/util/index.js";
import type { InsertionJob } from "../../../protocol/finders.js";
import { findSolutions, type RunJob } from "../../../protocol/jobs.js";
import { dataOfState, stateOfData } from "../../../protocol/values.js";
import { CubeProblem } from "../cubeProblem.js";
import type { JobRun } from "../engine/run.js";

/** Runs the three searches, the quickest first. */
export async function findInsertions(run: JobRun, job: InsertionJob, runJob: RunJob): Promise<void> {
  const { scrambled, count } = job;
  const skeleton = readSkeleton(stateOfData(scrambled), movesOf(readAlg(job.skeleton).alg));
  const problem = new CubeProblem({ solver: "insertion", start: scrambled });
  const known = new Set<string>();
  let shortest = Infinity;
  const report = (found: readonly InsertedSolution[]): void => {
    const solutions = found.filter(({ length, moves }) => length <= shortest && !known.has(moves));
    if (solutions.length === 0) return;
    for (const { moves } of solutions) {
      problem.verify(movesOf(readAlg(moves).alg));
      known.add(moves);
    }
    shortest = solutions[0]!.length;
    run.report({ type: "solutions", solutions });
  };
  const progress = (title: string) => (fraction: number) => run.report({ type: "progress", title, fraction });

  report(await run.paced(searchSliceInsertions(skeleton, count), progress("Trying slices")));
  report(await findReplacements(run, skeleton, count, runJob));
  report(await run.paced(searchInsertions(skeleton, count, shortest), progress("Trying insertions")));
}

async function findReplacements(
  run: JobRun,
  skeleton: Skeleton,
  count: number,
  runJob: RunJob,
): Promise<InsertedSolution[]> {
  const cancelledIn = ({ insertions }: InsertedSolution): number => insertions[0]!.cancelled;
  const best = new Shortlist<InsertedSolution>(
    count,
    (a, b) => a.length - b.length || cancelledIn(a) - cancelledIn(b),
    ({ moves }) => moves,
  );
  const stretches = stretchesOf(skeleton).filter(({ maxLength }) => maxLength >= 0);
  for (const [index, stretch] of stretches.entries()) {
    run.report({ type: "progress", title: "Trying single algs", fraction: index / stretches.length });
    const job = {
      solver: "optimal",
      start: dataOfState(stretch.state),
      depth: stretch.maxLength,
      all: true,
    } as const;
    for (const { moves } of await findSolutions(runJob, job, run.signal))
      best.add(replaceStretch(skeleton, stretch, moves));
    run.signal.throwIfAborted();
  }
  return best.items;
}
