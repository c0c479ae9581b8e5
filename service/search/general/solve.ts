import { isFace, readMoveSet, STANDARD_CUBE, type GoalPatterns } from "../../../core/puzzle/index.js";
import { AlgsmithError, counted, withCommas } from "../../../core/util/index.js";
import type { GeneralJob, Solution } from "../../../protocol/search.js";
import { FACE_TURNS } from "../cubeProblem.js";
import type { JobRun } from "../engine/run.js";
import { MAX_DEPTH, MAX_SOLUTIONS } from "../limits.js";
import { solveOptimally } from "../optimal/solve.js";
import { CubeJob } from "./cubeJob.js";
import type { SolutionPath } from "./problem.js";
import { ProblemSearcher, type Stranded } from "./searcher.js";

const DEFAULT_DEPTH = 30;
/** With no depth given, `all` goes so many moves beyond the shortest solution. */
const DEFAULT_SLACK = 2;
const DEFAULT_LIMIT = 10_000;
/** Searches up to this length are quicker than a test of group membership. */
const LENGTH_BEFORE_PROOF = 7;

export function solveGenerally(run: JobRun, job: GeneralJob): Promise<void> {
  return searchFor(run, job, (solutions) => run.report({ type: "solutions", solutions }));
}

/** Passes on the solutions as they are found. `goal` replaces the patterns of the job's own goal. */
export async function searchFor(
  run: JobRun,
  job: GeneralJob,
  onSolutions: (solutions: Solution[]) => void,
  goal?: GoalPatterns,
): Promise<void> {
  const { find = "one", depth = DEFAULT_DEPTH, limit = DEFAULT_LIMIT } = job;
  checkRange(0, MAX_DEPTH, depth, "The depth");
  checkRange(1, MAX_SOLUTIONS, limit, "The limit on solutions");
  if (suitsOptimalSolver(job)) {
    return solveOptimally(run, { solver: "optimal", start: job.start, depth, all: find === "shortest" });
  }
  run.engine.pool.warmUp();
  const cube = new CubeJob(job, goal);
  const opening = cube.opening.length;
  if (opening > depth) throw new AlgsmithError(`The required start is longer than the depth of ${depth}.`);
  const attempts = cube.problems.map((problem) => ProblemSearcher.of(run, problem, cube.automaton));
  const searchers = attempts.filter((attempt) => attempt instanceof ProblemSearcher);
  if (searchers.length === 0) throw new AlgsmithError(cube.whyUnreachable(attempts[0] as Stranded));

  const found = new Set<string>();
  const wanted = (): number => (find === "one" ? 1 : limit) - found.size;
  const onPaths = (paths: readonly SolutionPath[]): void => {
    const solutions: Solution[] = [];
    for (const path of paths) {
      const solution = wanted() > 0 && cube.solutionOf(path);
      if (!solution || found.has(solution.moves)) continue;
      found.add(solution.moves);
      solutions.push(solution);
    }
    if (solutions.length > 0) onSolutions(solutions);
  };
  const isExhausted = (): boolean => searchers.every((searcher) => searcher.isExhausted);

  let last = depth;
  for (let length = opening; length <= last && wanted() > 0 && !isExhausted(); length++) {
    const foundBefore = found.size;
    run.report({ type: "depth", depth: length, fraction: 0 });
    for (const [index, searcher] of searchers.entries()) {
      const onProgress = (fraction: number): void =>
        run.report({ type: "depth", depth: length, fraction: (index + fraction) / searchers.length });
      if (wanted() > 0) await searcher.search(length - opening, { wanted, onPaths, onProgress });
    }
    if (found.size === 0 && length === Math.min(opening + LENGTH_BEFORE_PROOF, last)) {
      for (const searcher of searchers) await searcher.tryToDisprove();
    }
    if (foundBefore > 0 || found.size === 0) continue;
    // Any longer solution would start by meeting the goal.
    if (find !== "all" || length === opening) last = length;
    else if (job.depth === undefined) last = length + DEFAULT_SLACK;
  }

  if (found.size === 0 && isExhausted()) throw new AlgsmithError(cube.whyUnreachable(undefined));
  if (job.limit === undefined && found.size === limit) {
    run.report({
      type: "notice",
      message: `The search ended at its limit of ${counted(limit, "solution")}.`,
    });
  }
}

function suitsOptimalSolver(job: GeneralJob): boolean {
  const { start, goal, moves = "", find, limit, startsWith, adjusts } = job;
  const isPlain = find !== "all" && limit === undefined && !startsWith && !adjusts;
  if (!isPlain || start.size !== 3 || goal !== "solved") return false;
  const turns = readMoveSet(moves, STANDARD_CUBE).moves;
  return turns.length === FACE_TURNS.length && turns.every(({ name }) => isFace(name));
}

function checkRange(min: number, max: number, value: number, subject: string): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new AlgsmithError(
    `${subject} must be a whole number from ${min} to ${withCommas(max)}, not ${value}.`,
  );
}
