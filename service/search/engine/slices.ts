// The messages between the pool and its threads, and the code that each thread runs.

export interface ThreadStart {
  readonly kernels: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  /** The address of memory that is this thread's alone. */
  readonly scratch: number;
}

/** A time slice of a task: call the kernel for one index after another, until none is left or time is up. */
export interface TaskSlice {
  readonly kernel: string;
  readonly args: readonly number[];
  readonly count: number;
  /** The address of two words that the threads at a task share: `STOP` and `NEXT_INDEX`. */
  readonly control: number;
  /** When the task ends, by `Date.now()`. */
  readonly deadline: number;
}

export const STOP = 0;
export const NEXT_INDEX = 1;
export const CONTROL_BYTES = 8;

export interface SliceReport {
  /** The kernel's outputs, concatenated. */
  readonly outputs: Uint8Array;
  readonly lengths: readonly number[];
  readonly isLast: boolean;
}

/** Between slices a thread may turn to another job. */
const SLICE_MS = 25;
const REPORT_BYTES = 2 ** 16;

/** Returns a function that runs one slice on the calling thread. */
export function createSliceRunner(
  { kernels, memory, scratch }: ThreadStart,
  onReport: (report: SliceReport) => void,
): (slice: TaskSlice) => void {
  const instance = new WebAssembly.Instance(kernels, { env: { memory }, thread: { emit, checkDeadline } });
  const exported = instance.exports as Record<string, (...args: number[]) => void>;
  const outputs = new Uint8Array(REPORT_BYTES);
  let heap = new Uint8Array(memory.buffer);
  let lengths: number[] = [];
  let used = 0;
  /** Back-pressure: a slice ends once it fills a report, so the thread waits until its output has been handled. */
  let reports = 0;
  let current: TaskSlice;

  function checkDeadline(): void {
    if (Date.now() >= current.deadline)
      Atomics.store(new Int32Array(memory.buffer, current.control), STOP, 1);
  }

  function emit(address: number, length: number): void {
    if (used + length > REPORT_BYTES) report(false);
    const start = address >>> 0;
    if (start + length > heap.length) heap = new Uint8Array(memory.buffer);
    // Most outputs are a few bytes, which are copied before a view of them could be made.
    for (let index = 0; index < length; index++) outputs[used + index] = heap[start + index]!;
    used += length;
    lengths.push(length);
  }

  function report(isLast: boolean): void {
    onReport({ outputs: outputs.slice(0, used), lengths, isLast });
    lengths = [];
    used = 0;
    reports++;
  }

  return (slice) => {
    const { kernel, args, count, control } = (current = slice);
    const words = new Int32Array(memory.buffer, control, 2);
    const call = exported[kernel]!;
    const endsAt = performance.now() + SLICE_MS;
    exported.enterTask!(scratch, control + 4 * STOP);
    checkDeadline();
    const reportsBefore = reports;
    do {
      if (Atomics.load(words, STOP) !== 0) break;
      const index = Atomics.add(words, NEXT_INDEX, 1);
      if (index >= count) break;
      call(index, ...args);
    } while (reports === reportsBefore && performance.now() < endsAt);
    report(true);
  };
}
