import type { Move } from "../../../core/notation/index.js";
import { STANDARD_CUBE, type CubeState } from "../../../core/puzzle/index.js";
import { mergeSameLayers } from "../../../core/transform/index.js";
import { AlgsmithError } from "../../../core/util/index.js";
import type { TwoPhaseJob } from "../../../protocol/search.js";
import { dataOfState } from "../../../protocol/values.js";
import { CubeProblem, FACE_TURNS, GODS_NUMBER } from "../cubeProblem.js";
import { wordsOf } from "../engine/arena.js";
import type { Engine } from "../engine/engine.js";
import type { KernelTask } from "../engine/pool.js";
import { JobRun } from "../engine/run.js";
import { largeTwoPhaseTable, smallTwoPhaseTable } from "./tables.js";

/** Any first solution has fewer moves than this, and the kernel has room for no more. */
const MAX_MOVES = 30;
/** A position that takes the small table longer than this is solved sooner by waiting for the large one. */
const PATIENCE_MS = 1500;
/** The large table is built after this much searching in all. An occasional solve is quick enough without it. */
const BUSY_MS = 500;

const millisecondsSearched = new WeakMap<Engine, number>();

export async function solveInTwoPhases(run: JobRun, job: TwoPhaseJob): Promise<void> {
  const problem = new CubeProblem(job);
  const report = (moves: readonly Move[]): void =>
    run.report({ type: "solutions", solutions: [problem.verify(moves)] });

  const first = await firstSolution(run, problem, Math.min(job.depth ?? GODS_NUMBER, MAX_MOVES));
  if (!first) return;
  report(first);
  if (!job.improveMs || first.length === 0) return;
  recordSearchTime(run.engine, job.improveMs);
  const deadline = Date.now() + job.improveMs;
  await search(run, problem, { limit: first.length - 1, deadline, onShorter: report });
}

/** Searches on one thread, so that the result is deterministic. */
async function firstSolution(
  run: JobRun,
  problem: CubeProblem,
  limit: number,
  mayBuildLarge = true,
): Promise<Move[] | undefined> {
  await run.table(smallTwoPhaseTable(run.engine));
  const started = performance.now();
  const found: Move[][] = [];
  const options = { limit, wantsOne: true, threads: 1, onShorter: (moves: Move[]) => found.push(moves) };
  const deadline = mayBuildLarge && isLargeTablePending(run.engine) ? Date.now() + PATIENCE_MS : Infinity;
  await search(run, problem, { ...options, deadline });
  if (found.length === 0 && Date.now() >= deadline) {
    await run.table(largeTwoPhaseTable(run.engine));
    await search(run, problem, options);
  }
  if (mayBuildLarge && found.length > 0) recordSearchTime(run.engine, performance.now() - started);
  return found.at(-1);
}

interface Options extends Pick<KernelTask, "threads" | "deadline"> {
  /** The most moves that a solution may have. */
  readonly limit: number;
  readonly wantsOne?: boolean;
  readonly onShorter: (moves: Move[]) => void;
}

/** Uses the large table if it is ready, or else the small one. */
async function search(
  run: JobRun,
  problem: CubeProblem,
  { limit, wantsOne, onShorter, ...task }: Options,
): Promise<void> {
  const { engine } = run;
  const small = await run.table(smallTwoPhaseTable(engine));
  const largeTable = largeTwoPhaseTable(engine);
  const large = engine.tables.isReady(largeTable) ? await run.table(largeTable) : undefined;
  const block = run.allocate(engine.constant("TWO_PHASE_PROBLEM_BYTES"));
  block.bytes.set(problem.bytes);
  wordsOf(block)[engine.constant("TWO_PHASE_LIMIT") / 4] = limit;
  await run.spread({
    ...task,
    kernel: "searchTwoPhase",
    args: [small.address, large?.address ?? 0, block.address, wantsOne ? 1 : 0],
    count: (limit + 1) * engine.constant("TWO_PHASE_VIEWS"),
    onOutputs(outputs) {
      for (const output of outputs) {
        // Phase 2 may end on the face that the premoves start with.
        const moves = mergeSameLayers(
          Array.from(output, (move) => FACE_TURNS[move]!),
          STANDARD_CUBE,
        );
        if (moves.length > limit) continue;
        limit = moves.length - 1;
        onShorter(moves);
      }
    },
  });
}

/** Adds up the search time, and prepares the large table in the background once the solver is busy. */
function recordSearchTime(engine: Engine, milliseconds: number): void {
  const total = (millisecondsSearched.get(engine) ?? 0) + milliseconds;
  millisecondsSearched.set(engine, total);
  if (total < BUSY_MS || !isLargeTablePending(engine)) return;
  const table = largeTwoPhaseTable(engine);
  engine.inBackground(table.name, (signal) => JobRun.perform(engine, { signal }, (run) => run.table(table)));
}

/** Whether the large table is not ready, but is being prepared or would fit with room left for other jobs. */
function isLargeTablePending(engine: Engine): boolean {
  const table = largeTwoPhaseTable(engine);
  return (
    !engine.tables.isReady(table) &&
    (engine.tables.isComing(table) || engine.arena.freeBytes > 1.5 * table.bytes)
  );
}

/** Solves a state as a step of another job, without reporting the solution. */
export async function solveSilently(run: JobRun, state: CubeState): Promise<Move[]> {
  const problem = new CubeProblem({ solver: "two-phase", start: dataOfState(state) });
  const moves = await run.part((part) =>
    firstSolution(part, problem, GODS_NUMBER, !run.engine.host.isFrugal),
  );
  if (!moves) throw new AlgsmithError("The solver found no moves for a scramble's state.", "system");
  problem.verify(moves);
  return moves;
}
