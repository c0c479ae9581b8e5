import type { SearchLimits } from "../../../protocol/settings.js";
import type { EngineHost } from "../../platform.js";
import { Arena } from "./arena.js";
import { ThreadPool } from "./pool.js";
import { ResidentTables } from "./tables.js";

const DEFAULT_MEGABYTES = 1000;

/** The kernels, their memory, threads and tables. Any number of jobs use it at once, each through a `JobRun`. */
export class Engine {
  readonly threads: number;
  readonly arena: Arena;
  readonly tables: ResidentTables;
  readonly pool: ThreadPool;
  private readonly exported: WebAssembly.Exports;
  private readonly closing = new AbortController();
  private readonly backgroundWork = new Map<string, Promise<unknown>>();

  /** Throws when the system has no memory to give. */
  constructor(
    readonly host: EngineHost,
    { threads = host.cores, megabytes = DEFAULT_MEGABYTES }: SearchLimits = {},
  ) {
    this.threads = threads;
    this.arena = new Arena(megabytes, host.memoryAdvice);
    this.tables = new ResidentTables(this.arena, host.tables);
    const { memory } = this.arena;
    this.exported = new WebAssembly.Instance(host.kernels, {
      env: { memory },
      thread: { emit: () => undefined, checkDeadline: () => undefined },
    }).exports;
    this.pool = new ThreadPool({
      host,
      memory,
      size: threads,
      newScratch: () => this.tables.allocate(this.constant("SCRATCH_BYTES")).address,
    });
  }

  /** A size or an offset that native-wasm/ exports, so that each layout is written down once. */
  constant(name: string): number {
    return ((this.exported[name] as WebAssembly.Global).value as number) >>> 0;
  }

  /** Starts background work, unless work of that name is running. The work must stop when the signal aborts. */
  inBackground(name: string, work: (signal: AbortSignal) => Promise<unknown>): void {
    if (this.backgroundWork.has(name) || this.closing.signal.aborted) return;
    this.backgroundWork.set(
      name,
      work(this.closing.signal).finally(() => this.backgroundWork.delete(name)),
    );
  }

  /** Settles when no background work is left. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.backgroundWork.values());
  }

  /** Cancel the jobs first. The memory goes back to the system only when the process ends. */
  async close(): Promise<void> {
    this.closing.abort();
    await this.settled();
    await this.pool.endThreads();
  }
}
