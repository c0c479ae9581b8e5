// The interface for running a search job, whether the engine is in this process or another.

import { counted, groupBy, unwrap } from "../core/util/index.js";
import type { DetailedSolution, SearchEnd, SearchEvent, SearchJob, Solution, StartGoal } from "./search.js";

export interface JobListener {
  /** Cancels the job. */
  readonly signal?: AbortSignal;
  readonly onEvent?: (event: SearchEvent) => void;
}

/** Settles when the job ends. Whatever goes wrong with the search is in the result. */
export type RunJob = (job: SearchJob, listener?: JobListener) => Promise<SearchEnd>;

/** Collects a job's solutions until it ends or is cancelled. Throws if the job is invalid or fails. */
export async function findSolutions(
  run: RunJob,
  job: SearchJob,
  signal?: AbortSignal,
): Promise<DetailedSolution[]> {
  const solutions: DetailedSolution[] = [];
  const onEvent = (event: SearchEvent): unknown =>
    event.type === "solutions" && solutions.push(...event.solutions);
  unwrap(await run(job, { signal, onEvent }));
  return solutions;
}

/** False for a job that has failed or is still running. */
export function endedAs(end: SearchEnd | undefined, outcome: "done" | "cancelled"): boolean {
  return end?.ok === true && end.value === outcome;
}

/** The status line for a progress event; undefined for other events. */
export function describeProgress(event: SearchEvent): string | undefined {
  if (!("fraction" in event)) return undefined;
  const percent = `${Math.floor(100 * event.fraction)}%`;
  switch (event.type) {
    case "progress":
      return `${event.title}: ${percent}.`;
    case "table":
      return event.fraction < 1 ? `Building the ${event.title}: ${percent}.` : "Searching…";
    case "depth": {
      const where = event.remark ? ` on ${event.remark}` : "";
      return `Searched all below ${counted(event.depth, "move")}${where}, and ${percent} of ${event.depth}.`;
    }
    default:
      return undefined;
  }
}

/** Groups the solutions of a `starts` job into its rows, the shortest first. */
export function rowsOfStarts<Start extends Solution>(starts: readonly Start[]): [Start, ...Start[]][] {
  const rows = [...groupBy(starts, ({ colour, rotation }) => `${colour!} ${rotation!}`).values()];
  return (rows as [Start, ...Start[]][]).sort(([a], [b]) => a.length - b.length);
}

/** A 2x2x2 has only one start. */
export function startGoalFor(chosen: StartGoal, size: number): StartGoal {
  return size === 2 ? "first-face" : chosen === "first-face" ? "cross" : chosen;
}
