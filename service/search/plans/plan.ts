import { scoreSolution } from "../../../core/analysis/index.js";
import { describeInsertions } from "../../../core/finders/index.js";
import { movesText, type Move } from "../../../core/notation/index.js";
import {
  applyTurns,
  CubePuzzle,
  movesOf,
  ORIENTATIONS,
  readAlg,
  STANDARD_CUBE,
  stickerString,
  turnsOf,
} from "../../../core/puzzle/index.js";
import { faceTurns } from "../../../core/transform/index.js";
import { AlgsmithError, unwrap } from "../../../core/util/index.js";
import { describeAnswer, lengthAdded } from "../../../protocol/fmc.js";
import { endedAs, type RunJob } from "../../../protocol/jobs.js";
import type {
  AnswerStyle,
  DetailedSolution,
  FoundAnswer,
  PlanJob,
  PlannedSearch,
  SearchEnd,
  SearchEvent,
  SearchJob,
  Solution,
} from "../../../protocol/search.js";
import { stateOfData } from "../../../protocol/values.js";
import type { JobRun } from "../engine/run.js";

/** Nearly every random state needs this many moves. */
const RANDOM_STATE_MOVES = 17;

/** Runs a plan's searches one after another, and reports each solution as the sheet would write it. */
export async function runPlan(run: JobRun, planJob: PlanJob, runJob: RunJob): Promise<void> {
  const { plan, mayBuildLargeTable } = planJob;
  const longest = plan.longest ?? Infinity;
  let shortest = Infinity;

  function receive(event: SearchEvent, search: PlannedSearch): void {
    if (event.type !== "solutions") {
      run.report(event.type === "depth" ? { ...event, remark: search.remark } : event);
      return;
    }
    for (const solution of event.solutions.filter(({ length }) => length <= longest)) {
      const found = describeSolution(solution, search, planJob);
      shortest = Math.min(shortest, found.length);
      run.report({ type: "found", found });
    }
  }

  /** The optimal solver need only look for something shorter than the best so far. */
  function withDepthLimit(job: SearchJob): SearchJob {
    if (job.solver !== "optimal") return job;
    const depth = Math.min(shortest - 1, longest);
    if (depth + 1 >= RANDOM_STATE_MOVES) run.report({ type: "slowProof" });
    return { ...job, mayBuildLargeTable, depth: Number.isFinite(depth) ? depth : job.depth };
  }

  const ends: SearchEnd[] = [];
  for (const search of plan.searches) {
    const end = await runJob(withDepthLimit(search.job), {
      signal: run.signal,
      onEvent: (event) => receive(event, search),
    });
    if (!end.ok && end.code !== "invalid") throw new AlgsmithError(end.message, end.code);
    run.signal.throwIfAborted();
    ends.push(end);
  }
  // The search for one colour or axis may be refused while others succeed. The plan fails with the last search only
  // if none succeeded, or if that search was to prove the answer optimal.
  if (plan.provesOptimal || !ends.some((end) => endedAs(end, "done"))) unwrap(ends.at(-1)!);
}

function describeSolution(
  solution: DetailedSolution,
  { job, rotation = "", remark }: PlannedSearch,
  { plan: { size, lowercase, wording, known }, hands }: PlanJob,
): FoundAnswer {
  // Only jobs for puzzles other than cubes have this field. Effort is not known there, so length stands in.
  if ("puzzle" in job)
    return { text: solution.moves, length: solution.length, effort: solution.length, remark, solution };
  const puzzle = CubePuzzle.of(size, lowercase);
  if (solution.steps) return describeFmcAnswer(solution, hands);
  const text = writeSolution(solution, rotation, wording, puzzle);
  // FMC answers are rewritten without rotations, so that text is what gets scored.
  const { length, effort } = scoreSolution(
    wording.withoutRotations ? { ...solution, moves: text } : solution,
    puzzle,
    hands,
  );
  return {
    text,
    length,
    effort: solution.effort ?? effort,
    remark: known?.includes(solution.moves) ? "already in the sheet" : (remark ?? remarkOn(solution)),
    solution,
  };
}

function describeFmcAnswer(solution: DetailedSolution, hands: PlanJob["hands"]): FoundAnswer {
  const { moves } = solution;
  const { effort } = scoreSolution({ ...solution, moves: moves.replace(/[()]/g, "") }, STANDARD_CUBE, hands);
  return { text: moves, length: lengthAdded(solution), effort, remark: describeAnswer(solution), solution };
}

function remarkOn({ insertions, named }: DetailedSolution): string | undefined {
  return insertions ? describeInsertions(insertions) : named?.names;
}

/** Writes a solution in the sheet's style, preceded by the `rotation` that its search assumed. */
function writeSolution(
  { before, moves, after }: Solution,
  rotation: string,
  wording: AnswerStyle,
  puzzle: CubePuzzle,
): string {
  const { brackets = "", omitsLastAuf, withoutRotations, effect } = wording;
  const auf = (turn: string | undefined): string =>
    turn ? brackets.charAt(0) + turn + brackets.charAt(1) : "";
  const text = [rotation, auf(before), moves, auf(omitsLastAuf ? "" : after)].filter(Boolean).join(" ");
  if (!withoutRotations && !effect) return text;
  const turned = movesOf(readAlg(text, puzzle).alg);
  return movesText(effect ? [...turned, ...lastRotation(turned, effect, puzzle)] : faceTurns(turned, puzzle));
}

/** The rotation to add after `moves`, so that they leave the cube held as the alg that they replace does. */
function lastRotation(
  moves: readonly Move[],
  { from, to }: NonNullable<AnswerStyle["effect"]>,
  puzzle: CubePuzzle,
): readonly Move[] {
  const reached = applyTurns(stateOfData(from), turnsOf(moves, puzzle));
  const wanted = stickerString(stateOfData(to));
  const fits = (rotations: readonly Move[]): boolean =>
    stickerString(applyTurns(reached, turnsOf(rotations, puzzle))) === wanted;
  return ORIENTATIONS.map(({ rotations }) => rotations).find(fits) ?? [];
}
