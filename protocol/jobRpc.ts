// Runs a job over JSON-RPC: from the extension to the language server, and from the server to the search process.
// A job is one request: its events are `$/progress` notifications, and `$/cancelRequest` stops it.

import {
  CancellationTokenSource,
  ProgressType,
  type CancellationToken,
  type Disposable,
} from "vscode-jsonrpc";
import { ok } from "../core/util/index.js";
import type { JobListener, RunJob } from "./jobs.js";
import type { SearchEnd, SearchEvent, SearchJob } from "./search.js";

const METHOD = "algsmith/search";
const EVENTS = new ProgressType<SearchEvent>();

interface Params {
  readonly job: SearchJob;
  /** Chosen by the client, and sent back with each event. */
  readonly token: number;
}

interface JobClient {
  sendRequest(method: string, params: Params, cancellation: CancellationToken): Promise<SearchEnd>;
  onProgress(type: typeof EVENTS, token: number, handle: (event: SearchEvent) => void): Disposable;
}

export interface JobServer {
  onRequest(method: string, handle: (params: Params, cancellation: CancellationToken) => unknown): unknown;
  sendProgress(type: typeof EVENTS, token: number, event: SearchEvent): Promise<void>;
}

let lastToken = 0;

/** Rejects if the connection is lost. */
export async function requestJob(
  connection: JobClient,
  job: SearchJob,
  { signal, onEvent }: JobListener,
): Promise<SearchEnd> {
  if (signal?.aborted) return ok("cancelled");
  const token = ++lastToken;
  const cancellation = new CancellationTokenSource();
  const cancel = (): void => cancellation.cancel();
  const events = connection.onProgress(EVENTS, token, (event) => onEvent?.(event));
  signal?.addEventListener("abort", cancel);
  try {
    return await connection.sendRequest(METHOD, { job, token }, cancellation.token);
  } finally {
    signal?.removeEventListener("abort", cancel);
    events.dispose();
  }
}

export function serveJobs(connection: JobServer, run: RunJob): void {
  connection.onRequest(METHOD, ({ job, token }, cancellation) => {
    const controller = new AbortController();
    if (cancellation.isCancellationRequested) controller.abort();
    cancellation.onCancellationRequested(() => controller.abort());
    return run(job, {
      signal: controller.signal,
      // Sending fails once the connection has closed, and then nobody needs the event.
      onEvent: (event) => void connection.sendProgress(EVENTS, token, event).catch(() => undefined),
    });
  });
}
