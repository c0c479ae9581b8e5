import {
  BrowserMessageReader,
  BrowserMessageWriter,
  createMessageConnection,
  type MessageConnection,
} from "vscode-jsonrpc/browser";
import { fail, ok } from "../../../core/util/index.js";
import { requestJob } from "../../../protocol/jobRpc.js";
import type { JobListener } from "../../../protocol/jobs.js";
import type { SearchEnd, SearchJob } from "../../../protocol/search.js";
import type { SearchLimits } from "../../../protocol/settings.js";
import type { SearchBackend } from "../../../service/platform.js";
import { workerScriptAt } from "./workerScript.js";

export interface SearchWorkerOptions extends SearchLimits {
  /** The address of the engine's files. */
  readonly folder: string;
}

/** How long a cancelled job may take to hand in its last results, before its worker is ended. */
const CANCEL_MS = 700;
/** How long a worker keeps its tables for another job. */
const IDLE_MS = 60_000;

/**
 * Runs jobs in web workers. A kernel on the worker's own thread cannot hear a cancel, and is stopped by ending the
 * worker. So jobs that overlap have a worker each, and one is kept for the next job.
 */
export class SearchWorkers implements SearchBackend {
  private script: string | undefined;
  private idle: SearchWorker | undefined;
  /** Settles when the last job to be cancelled has given its worker back. */
  private lastCancel: Promise<unknown> = Promise.resolve();

  constructor(private readonly folder: URL) {}

  run(job: SearchJob, listener: JobListener = {}, limits: SearchLimits = {}): Promise<SearchEnd> {
    const options = JSON.stringify({ ...limits, folder: this.folder.href } satisfies SearchWorkerOptions);
    const end = this.runInWorker(job, listener, options).catch((error: unknown) =>
      fail(`The search stopped: ${(error as Error).message}. Try again.`, "system"),
    );
    const onCancel = (): void => void (this.lastCancel = end);
    listener.signal?.addEventListener("abort", onCancel);
    return end.finally(() => listener.signal?.removeEventListener("abort", onCancel));
  }

  private async runInWorker(job: SearchJob, listener: JobListener, options: string): Promise<SearchEnd> {
    // A job often replaces one that was just cancelled, whose worker has the tables.
    await this.lastCancel;
    this.script ??= await workerScriptAt(new URL("searchWorker.js", this.folder));
    if (listener.signal?.aborted) return ok("cancelled");
    if (this.idle?.options !== options) this.idle?.terminate();
    const worker = this.idle?.isAlive ? this.idle : new SearchWorker(this.script, options);
    this.idle = undefined;
    const end = await worker.run(job, listener);
    this.keep(worker);
    return end;
  }

  private keep(worker: SearchWorker): void {
    if (this.idle?.isAlive) worker.terminate();
    else this.idle = worker;
  }
}

/** One search worker, which runs one job at a time. */
class SearchWorker {
  isAlive = true;
  private readonly worker: Worker;
  private readonly connection: MessageConnection;
  private crash: string | undefined;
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
      this.crash = event.message || "its script could not be loaded";
      this.terminate();
    });
  }

  async run(job: SearchJob, listener: JobListener): Promise<SearchEnd> {
    clearTimeout(this.idleTimer);
    let cancelTimer: ReturnType<typeof setTimeout> | undefined;
    const giveUp = (): void => void (cancelTimer = setTimeout(() => this.terminate(), CANCEL_MS));
    listener.signal?.addEventListener("abort", giveUp);
    try {
      return await requestJob(this.connection, job, listener);
    } catch (error) {
      if (listener.signal?.aborted) return ok("cancelled");
      this.terminate();
      throw this.crash === undefined ? error : new Error(this.crash);
    } finally {
      listener.signal?.removeEventListener("abort", giveUp);
      clearTimeout(cancelTimer);
      this.idleTimer = setTimeout(() => this.terminate(), IDLE_MS);
    }
  }

  /** Rejects the job that is running, and frees the worker's memory and threads. */
  terminate(): void {
    this.isAlive = false;
    this.worker.terminate();
    this.connection.dispose();
  }
}
