import { AlgsmithError } from "../../../core/util/index.js";
import type { EngineHost, Thread } from "../../platform.js";
import { wordsOf, type MemoryBlock } from "./arena.js";
import { NEXT_INDEX, createSliceRunner, STOP, type TaskSlice, type SliceReport } from "./slices.js";

export interface PoolOptions {
  readonly host: EngineHost;
  readonly memory: WebAssembly.Memory;
  readonly size: number;
  readonly newScratch: () => number;
}

interface QueuedSlice {
  readonly slice: TaskSlice;
  readonly onReport: (report: SliceReport) => void;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** Calls of `kernel(index, ...args)` for each index below `count`, begun in order and shared among the threads. */
export interface KernelTask {
  readonly kernel: string;
  readonly args: readonly number[];
  /** 1 by default, and below 2³¹. Each call should take some milliseconds at most, or else watch `isStopped()`. */
  readonly count?: number;
  /** With 1, calls never overlap. All threads by default. */
  readonly threads?: number;
  /** The task is shorter than a thread's start-up, so no thread is started for it. */
  readonly isBrief?: boolean;
  /** Ends the task at this `Date.now()`, without cancelling the job. A long call must use `checkDeadline()`. */
  readonly deadline?: number;
  /** Gets what the kernel emitted, in batches. */
  readonly onOutputs?: (outputs: readonly Uint8Array[]) => void;
  readonly onProgress?: (fraction: number) => void;
}

/** A thread pool that runs slices first come, first served. Threads start on demand, and a dead one is replaced. */
export class ThreadPool {
  private readonly waiting: QueuedSlice[] = [];
  /** Every live thread, and what it is busy with. */
  private readonly threads = new Map<Thread, QueuedSlice | undefined>();
  private readonly spareScratch: number[] = [];
  private runHere: ((slice: TaskSlice) => SliceReport[]) | undefined;

  constructor(private readonly options: PoolOptions) {}

  /** Settles only when the thread has left the kernel, so that what it worked on may be freed. */
  run(slice: TaskSlice, onReport: (report: SliceReport) => void): Promise<void> {
    if (!this.options.host.startThread) return this.runBrief(slice, onReport);
    return new Promise((resolve, reject) => {
      this.waiting.push({ slice, onReport, resolve, reject });
      this.dispatch();
    });
  }

  /** Like `run`, but starts no thread: if none is running, the calling thread does the work. */
  async runBrief(slice: TaskSlice, onReport: (report: SliceReport) => void): Promise<void> {
    await this.options.host.pause();
    if (this.threads.size > 0) return this.run(slice, onReport);
    for (const report of (this.runHere ??= this.createOwnRunner())(slice)) onReport(report);
  }

  /** Ends every thread, and rejects the slices that they were running. The pool can still be used. */
  async endThreads(): Promise<void> {
    await Promise.all(Array.from(this.threads.keys(), (thread) => thread.terminate()));
  }

  /** Starts a thread early, while the caller prepares its work. */
  warmUp(): void {
    if (this.options.host.startThread && this.threads.size === 0) this.startThread();
  }

  private createOwnRunner(): (slice: TaskSlice) => SliceReport[] {
    const { host, memory, newScratch } = this.options;
    // A thread may take this scratch memory later, since the calling thread runs slices only while there is none.
    if (this.spareScratch.length === 0) this.spareScratch.push(newScratch());
    const start = { kernels: host.kernels, memory, scratch: this.spareScratch[0]! };
    const reports: SliceReport[] = [];
    const run = createSliceRunner(start, (report) => reports.push(report));
    return (slice) => {
      run(slice);
      return reports.splice(0);
    };
  }

  private dispatch(): void {
    while (this.waiting.length > 0) {
      let thread = this.idleThread();
      try {
        if (!thread && this.threads.size < this.options.size) thread = this.startThread();
      } catch (error) {
        // Carry on with the threads that exist, if there are any.
        if (this.threads.size > 0) return;
        this.waiting.shift()!.reject(error);
        continue;
      }
      if (!thread) return;
      const request = this.waiting.shift()!;
      this.threads.set(thread, request);
      thread.run(request.slice);
    }
  }

  private idleThread(): Thread | undefined {
    for (const [thread, request] of this.threads) if (!request) return thread;
    return undefined;
  }

  private startThread(): Thread {
    const { host, memory, newScratch } = this.options;
    const scratch = this.spareScratch.pop() ?? newScratch();
    const thread = host.startThread!(
      { kernels: host.kernels, memory, scratch },
      {
        onReport: (report) => this.receive(thread, report),
        onExit: (cause) => {
          this.threads
            .get(thread)
            ?.reject(new AlgsmithError(`A search thread stopped: ${cause}. Try again.`, "system"));
          this.threads.delete(thread);
          this.spareScratch.push(scratch);
          this.dispatch();
        },
      },
    );
    this.threads.set(thread, undefined);
    return thread;
  }

  private receive(thread: Thread, report: SliceReport): void {
    const request = this.threads.get(thread);
    request?.onReport(report);
    if (!request || !report.isLast) return;
    this.threads.set(thread, undefined);
    request.resolve();
    this.dispatch();
  }
}

/**
 * Runs a task on the pool, and settles only once every thread has left it. A cancel throws, after delivering the
 * outputs.
 */
export async function spreadTask(
  {
    kernel,
    args,
    count = 1,
    threads,
    isBrief,
    deadline = Infinity,
    onOutputs,
    onProgress,
  }: KernelTask & { threads: number },
  pool: ThreadPool,
  control: MemoryBlock,
  signal: AbortSignal,
): Promise<void> {
  const words = wordsOf(control);
  const errors: unknown[] = [];
  const stop = (): void => void Atomics.store(words, STOP, 1);
  const fail = (error: unknown): void => {
    errors.push(error);
    stop();
  };
  const hasWork = (): boolean => Atomics.load(words, STOP) === 0 && Atomics.load(words, NEXT_INDEX) < count;
  const deliver = (report: SliceReport): void => {
    try {
      if (errors.length === 0 && report.lengths.length > 0) onOutputs?.(splitOutputs(report));
      if (hasWork()) onProgress?.(Atomics.load(words, NEXT_INDEX) / count);
    } catch (error) {
      fail(error);
    }
  };
  const work = async (): Promise<void> => {
    const slice = { kernel, args, count, control: control.address, deadline };
    while (hasWork()) await (isBrief ? pool.runBrief(slice, deliver) : pool.run(slice, deliver));
  };

  if (signal.aborted) stop();
  signal.addEventListener("abort", stop);
  await Promise.all(Array.from({ length: isBrief ? 1 : Math.min(threads, count) }, () => work().catch(fail)));
  signal.removeEventListener("abort", stop);
  if (errors.length > 0) throw errors[0];
  signal.throwIfAborted();
}

function splitOutputs({ outputs, lengths }: SliceReport): Uint8Array[] {
  let end = 0;
  return lengths.map((length) => outputs.subarray(end, (end += length)));
}
