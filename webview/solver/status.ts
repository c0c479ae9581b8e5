import { NOTHING_SHORTER } from "../../protocol/finders.js";
import { findRunStatus, type PanelJob, type SolverRun } from "../../protocol/solver.js";
import { counted, durationText, joinStatus } from "../ui/figures.js";

export interface RunStatusLine {
  readonly text: string;
  /** The progress of the current step, from 0 to 1, if known. */
  readonly fraction?: number;
}

const FOUND_NOUNS: Partial<Record<PanelJob["solver"], string>> = {
  scramble: "scramble",
  "fmc-suggest": "step",
  "fmc-review": "review",
};

/** What a run is doing, or what came of it. */
export function statusOf(run: SolverRun): RunStatusLine {
  const ended = findRunStatus(run, "end");
  if (!ended) return progressOf(run);
  const { end, seconds } = ended;
  if (!end.ok) return { text: end.message };
  if (end.value === "cancelled") return { text: joinStatus("Cancelled", foundIn(run), ruledOutIn(run)) };
  if (run.solutions.length === 0) return { text: nothingFoundIn(run) };
  return {
    text: joinStatus(
      `${foundIn(run)} in ${durationText(seconds)}`,
      run.job.solver === "optimal" ? "proven shortest" : "",
    ),
  };
}

function progressOf(run: SolverRun): RunStatusLine {
  const { job, solutions, news } = run;
  const step = news.findLast((each) => "fraction" in each && (each.type !== "table" || each.fraction < 1));
  if (step?.type === "progress") return { text: step.title, fraction: step.fraction };
  if (step?.type === "table") {
    return {
      text: joinStatus(
        `Building the ${step.title}: ${Math.floor(100 * step.fraction)}%`,
        foundIn(run),
        ruledOutIn(run),
      ),
      fraction: step.fraction,
    };
  }
  if (job.solver === "scramble") return { text: "Scrambling", fraction: solutions.length / (job.count ?? 1) };
  if (job.solver === "starts") {
    const done = new Set(solutions.map(({ colour }) => colour)).size;
    return {
      text: `Searching on ${job.colours[done] ?? "the last colour"}`,
      fraction: done / job.colours.length,
    };
  }
  if (job.solver === "two-phase" && solutions.length > 0) {
    return { text: `Looking for fewer than ${counted(solutions.at(-1)!.length, "move")}` };
  }
  if (job.solver === "two-phase" || step?.type !== "depth") return { text: "Searching" };
  return {
    text: joinStatus(`Trying ${counted(step.depth, "move")}`, foundIn(run), ruledOutIn(run)),
    fraction: step.fraction,
  };
}

function foundIn({ job, solutions: { length } }: SolverRun): string {
  return length === 0 ? "" : counted(length, FOUND_NOUNS[job.solver] ?? "solution");
}

function ruledOutIn(run: SolverRun): string {
  const depth = findRunStatus(run, "depth")?.depth ?? 0;
  const isProof = run.job.solver !== "two-phase" && run.solutions.length === 0 && depth > 1;
  return isProof ? `none in ${depth - 1} or fewer` : "";
}

function nothingFoundIn({ job }: SolverRun): string {
  if (job.solver === "insertions") return NOTHING_SHORTER;
  const depth = "depth" in job ? job.depth : undefined;
  return depth === undefined
    ? "No solution was found."
    : `No solution in ${counted(depth, "move")} or fewer.`;
}
