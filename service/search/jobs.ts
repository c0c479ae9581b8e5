import type { JobListener, RunJob } from "../../protocol/jobs.js";
import type { SearchEnd, SearchJob } from "../../protocol/search.js";
import type { Engine } from "./engine/engine.js";
import { JobRun } from "./engine/run.js";
import { solveOptimally } from "./optimal/solve.js";
import { optimalTable } from "./optimal/tables.js";
import { solveInTwoPhases } from "./twoPhase/solve.js";
import { largeTwoPhaseTable } from "./twoPhase/tables.js";

/** `runJob` is for a job that is made of other jobs. */
type Solver<Job> = (run: JobRun, job: Job, runJob: RunJob) => Promise<unknown>;

/** The solver of each kind of job. Most are loaded on demand, so that a one-off solve starts quickly. */
const SOLVERS: { readonly [Job in SearchJob as Job["solver"]]: () => Solver<Job> | Promise<Solver<Job>> } = {
  "two-phase": () => solveInTwoPhases,
  optimal: () => solveOptimally,
  table:
    () =>
    (run, { table }) =>
      run.table(
        table === "two-phase"
          ? largeTwoPhaseTable(run.engine)
          : optimalTable(run.engine, table === "optimal" ? "large" : "huge"),
      ),
  general: async () => (await import("./general/solve.js")).solveGenerally,
  starts: async () => (await import("./general/starts.js")).solveStarts,
  scramble: async () => (await import("./scramble.js")).makeScrambles,
  "puzzle-solve": async () => (await import("./puzzleSolve.js")).solvePuzzle,
  "puzzle-scramble": async () => (await import("./scramble.js")).makePuzzleScrambles,
  algset: async () => (await import("./algset/generate.js")).streamAlgset,
  "algset-estimate": async () => (await import("./algset/generate.js")).estimateAlgset,
  commutators: async () => (await import("./finders/commutators.js")).findCommutators,
  explain: async () => (await import("./finders/explain.js")).explainState,
  insertions: async () => (await import("./finders/insertions.js")).findInsertions,
  "fmc-steps": async () => (await import("./fmc/steps.js")).listSteps,
  "fmc-suggest": async () => (await import("./fmc/steps.js")).suggestSteps,
  "fmc-solve": async () => (await import("./fmc/solve.js")).solveBySteps,
  "fmc-review": async () => (await import("./fmc/review.js")).reviewAttempt,
  learning: async () => (await import("./finders/learning.js")).useLearningSolver,
  plan: async () => (await import("./plans/plan.js")).runPlan,
  "missing-cases": async () => (await import("./plans/missingCases.js")).solveMissingCases,
};

/** The entry point of every solver. Only a bug rejects. */
export function runJob(engine: Engine, job: SearchJob, listener: JobListener = {}): Promise<SearchEnd> {
  return JobRun.perform(engine, listener, async (run) => {
    const solve = (await SOLVERS[job.solver]()) as Solver<SearchJob>;
    await solve(run, job, (part, partListener) => runJob(engine, part, partListener));
  });
}
