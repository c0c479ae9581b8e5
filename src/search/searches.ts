import type { EstimateJob, GenerateJob } from "../../protocol/algset.js";
import type { FinderJob } from "../../protocol/finders.js";
import type { SearchEnd, SearchEvent, SearchJob, SolverEvent } from "../../protocol/search.js";
import type { Server } from "../server.js";

export interface Listener<Job extends SearchJob = SearchJob> {
  /** Cancels the job. */
  readonly signal?: AbortSignal;
  readonly onEvent?: (
    event: Job extends GenerateJob | EstimateJob | FinderJob ? SearchEvent : SolverEvent,
  ) => void;
}

const listeners = new Map<number, Listener>();
let lastId = 0;

/** Runs a job in the search process. It never rejects: whatever goes wrong ends the job as `failed`. */
export async function runSearch<Job extends SearchJob>(
  server: Server,
  job: Job,
  listener: Listener<Job>,
): Promise<SearchEnd> {
  const { signal } = listener;
  const id = ++lastId;
  const cancel = (): void => void server.request("algsmith/cancelSearch", { id }).catch(() => undefined);
  listeners.set(id, listener);
  try {
    await server.onNotification("algsmith/searchEvent", (sent) =>
      listeners.get(sent.id)?.onEvent?.(sent.event),
    );
    if (signal?.aborted) return { outcome: "cancelled" };
    signal?.addEventListener("abort", cancel);
    return await server.request("algsmith/search", { id, job });
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    return { outcome: "failed", message: `The search did not finish: ${reason}` };
  } finally {
    signal?.removeEventListener("abort", cancel);
    listeners.delete(id);
  }
}
