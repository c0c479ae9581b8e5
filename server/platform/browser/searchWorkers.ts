import {
  BrowserMessageReader,
  BrowserMessageWriter,
  createMessageConnection,
  type MessageConnection,
} from "vscode-jsonrpc/browser";
import { AlgsmithError, fail, ok } from "../../../core/util/index.js";
import { requestJob } from "../../../protocol/jobRpc.js";
import type { JobListener } from "../../../protocol/jobs.js";
import type { SearchEnd, SearchJob } from "../../../protocol/search.js";
import type { SearchLimits } from "../../../protocol/settings.js";
import type { SearchBackend } from "../../../service/platform.js";
import { NOT_LOADED, workerScriptAt } from "./workerScript.js";

export interface SearchWorkerOptions extends SearchLimits {
  /** The address of the engine's files. */
  readonly folder: string;
}

/** How long a cancelled job may take to hand in its last results. */
const CANCEL_MS = 500;
/** How long it may go on, to save its progress, before its worker is ended. */
const STUCK_MS = 3000;
/** How long a worker keeps its tables for another job. */
const IDLE_MS = 60_000;

/**
 * Runs jobs in web workers, and keeps one for the next job. Without threads a kernel runs on the worker's own thread,
 * where it holds up other jobs and cannot hear a cancel. So there a long job has a worker to itself, which can be ended.
 */
export class SearchWorkers implements SearchBackend {
  private script: string | undefined;
  /** The oldest first. */
  private workers: SearchWorker[] = [];
  /** Settles when the last job to be cancelled has answered. */
  private lastCancel: Promise<unknown> = Promise.resolve();

  constructor(private readonly folder: URL) {}

  run(job: SearchJob, { signal, onEvent }: JobListener = {}, limits: SearchLimits = {}): Promise<SearchEnd> {
    if (signal?.aborted) return Promise.resolve(ok("cancelled"));
    const options = JSON.stringify({ ...limits, folder: this.folder.href } satisfies SearchWorkerOptions);
    const ended = new AbortController();
    const listener: JobListener = { signal, onEvent: (event) => ended.signal.aborted || onEvent?.(event) };
    const end = new Promise<SearchEnd>((resolve) => {
      const giveUp = (): void => {
        this.lastCancel = end;
        setTimeout(() => resolve(ok("cancelled")), CANCEL_MS);
      };
      signal?.addEventListener("abort", giveUp, { signal: ended.signal });
      this.runInWorker(job, listener, options).then(resolve, (error: unknown) => resolve(failureOf(error)));
    }).finally(() => ended.abort());
    return end;
  }

  private async runInWorker(job: SearchJob, listener: JobListener, options: string): Promise<SearchEnd> {
    // A job often replaces one that was just cancelled, whose worker has the tables.
    await this.lastCancel;
    this.script ??= await workerScriptAt(new URL("searchWorker.js", this.folder));
    if (listener.signal?.aborted) return ok("cancelled");
    let worker = this.workers.find((each) => each.options === options && each.takes(job));
    if (!worker) this.workers.push((worker = new SearchWorker(this.script, options)));
    const end = worker.run(job, listener);
    this.endSpareWorkers(options);
    return end.finally(() => this.endSpareWorkers(options));
  }

  private endSpareWorkers(options: string): void {
    const idle = this.workers.filter(({ isIdle }) => isIdle);
    const kept = idle.find((worker) => worker.options === options);
    for (const worker of idle) if (worker !== kept) worker.terminate();
    this.workers = this.workers.filter(({ isAlive }) => isAlive);
  }
}

function failureOf(error: unknown): SearchEnd {
  const { message } = error as Error;
  return fail(
    error instanceof AlgsmithError ? message : `The search stopped: ${message}. Try again.`,
    "system",
  );
}

function mayShareWorker({ solver }: SearchJob): boolean {
  return crossOriginIsolated || solver === "scramble" || solver === "puzzle-scramble";
}

/** One search worker, from its start to its end. */
class SearchWorker {
  isAlive = true;
  private readonly worker: Worker;
  private readonly connection: MessageConnection;
  private readonly running = new Set<{ readonly job: SearchJob; readonly signal?: AbortSignal }>();
  private crash: Error | undefined;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    script: string,
    readonly options: string,
  ) {
    const worker = (this.worker = new Worker(script, { name: options }));
    this.connection = createMessageConnection(
      new BrowserMessageReader(worker),
      new BrowserMessageWriter(worker),
    );
    this.connection.listen();
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.crash = event.message ? new Error(event.message) : new AlgsmithError(NOT_LOADED, "system");
      this.terminate();
    });
  }

  get isIdle(): boolean {
    return this.isAlive && this.running.size === 0;
  }

  takes(job: SearchJob): boolean {
    const shares = [...this.running].every((other) => mayShareWorker(other.job) && !other.signal?.aborted);
    return this.isIdle || (this.isAlive && shares && mayShareWorker(job));
  }

  async run(job: SearchJob, listener: JobListener): Promise<SearchEnd> {
    const { signal } = listener;
    const entry = { job, signal };
    let stuckTimer: ReturnType<typeof setTimeout> | undefined;
    const endIfUnwanted = (): void => {
      if ([...this.running].every((each) => each.signal?.aborted)) this.terminate();
    };
    const onCancel = (): void => void (stuckTimer = setInterval(endIfUnwanted, STUCK_MS));
    clearTimeout(this.idleTimer);
    this.running.add(entry);
    signal?.addEventListener("abort", onCancel);
    try {
      return await requestJob(this.connection, job, listener);
    } catch (error) {
      if (signal?.aborted) return ok("cancelled");
      this.terminate();
      throw this.crash ?? error;
    } finally {
      signal?.removeEventListener("abort", onCancel);
      clearInterval(stuckTimer);
      this.running.delete(entry);
      if (this.isIdle) this.idleTimer = setTimeout(() => this.terminate(), IDLE_MS);
    }
  }

  /** Rejects the jobs that are running, and frees the worker's memory and threads. */
  terminate(): void {
    this.isAlive = false;
    this.worker.terminate();
    this.connection.dispose();
  }
}
