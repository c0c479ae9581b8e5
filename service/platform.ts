// What the service needs from its host. `server/platform/` has the implementations.

import type { CaseResult } from "../core/algset/index.js";
import type { JobListener } from "../protocol/jobs.js";
import type { SearchEnd, SearchJob } from "../protocol/search.js";
import type { SearchLimits } from "../protocol/settings.js";
import type { TaskSlice, SliceReport, ThreadStart } from "./search/engine/slices.js";

export interface Platform extends Storage {
  readonly search: SearchBackend;
  /** How many bytes JavaScript objects may use. Running out of heap ends the process, and cannot be caught. */
  readonly memoryBudget: number;
  /** Replaces one of the user's files atomically. A browser has no paths, and so lacks this. */
  readonly replaceFile?: (path: string, contents: Uint8Array) => Promise<void>;
}

/** Runs jobs on an `Engine`: in a child process, in a web worker, or on the calling thread. */
export interface SearchBackend {
  /** Never rejects: whatever goes wrong ends the job as failed. */
  run(job: SearchJob, listener?: JobListener, limits?: SearchLimits): Promise<SearchEnd>;
}

export interface Storage {
  journal(name: string): AppendLog;
}

/** An append-only log of lines, perhaps shared by several processes. Failures are `AlgsmithError`s. */
export interface AppendLog {
  /** Where the log is stored, for error messages. */
  readonly location: string;
  /** How much has been read so far. */
  readonly bytes: number;
  /** Reads the lines that were added since the last call. If `onLine` throws, the next call meets that line again. */
  readNew(reader: LogReader): Promise<void>;
  /** Makes the next read start at the first line. */
  rewind(): void;
  /** Adds the text in one write, and settles once it is stored. */
  append(text: string): Promise<void>;
  remove(): Promise<void>;
}

export interface LogReader {
  /** `number` counts from 1. */
  onLine(text: string, number: number): void;
  /** The log was removed, replaced or cut short, and is now read from its start. */
  onRestart(): void;
}

/** What an `Engine` needs in the place where the `SearchBackend` runs it. */
export interface EngineHost extends Storage, Pick<Platform, "memoryBudget"> {
  /** native-wasm/, compiled. */
  readonly kernels: WebAssembly.Module;
  readonly cores: number;
  /** The device may be a phone, so a large table is not built just to make scrambles sooner. */
  readonly isFrugal?: boolean;
  /** A sentence that says where the memory limit is set, if the user may never have set one. */
  readonly memoryAdvice?: string;
  /** Without this, kernels run on the engine's own thread. */
  readonly startThread?: (start: ThreadStart, listener: ThreadListener) => Thread;
  readonly tables: TableCache;
  readonly checkpoints: CheckpointCache;
  /** Yields to pending messages, such as a cancel. Called between slices of a search, where a timer would be too slow. */
  pause(): Promise<void>;
}

export interface Thread {
  run(slice: TaskSlice): void;
  terminate(): Promise<unknown>;
}

export interface ThreadListener {
  onReport(report: SliceReport): void;
  onExit(cause: string): void;
}

/** Determines a table's contents. The version rises whenever the contents change. */
export interface TableIdentity {
  readonly name: string;
  readonly version: number;
  readonly bytes: number;
}

export interface TableCache {
  /** A quick test that does not detect damage. */
  has(table: TableIdentity): Promise<boolean>;
  /** False when the table is missing or damaged; `contents` may then hold anything. */
  read(table: TableIdentity, contents: Uint8Array, signal: AbortSignal): Promise<boolean>;
  /** Stores the table atomically. A failure's message says where and why, worded to follow "could not be saved". */
  write(table: TableIdentity, contents: Uint8Array, signal: AbortSignal): Promise<void>;
}

/** How far the search for an algset has got. */
export interface Checkpoint {
  /** The share of the work that is done; exactly 1 only when all of it is. */
  readonly fraction: number;
  /** The units of the search that `results` cover. */
  readonly finished: readonly number[];
  /** One for each case, in order. */
  readonly results: readonly CaseResult[];
}

/** Rises whenever a stored `Checkpoint` changes its meaning. */
export const CHECKPOINT_VERSION = 1;

export interface CheckpointCache {
  /** How often a running search saves a small checkpoint. */
  readonly saveEveryMs: number;
  /** Undefined when the checkpoint is missing or damaged. */
  read(key: string): Promise<Checkpoint | undefined>;
  /** Fails as `TableCache.write` does. */
  write(key: string, checkpoint: Checkpoint): Promise<void>;
}
