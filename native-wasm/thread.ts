// What a kernel may ask of its thread. Globals belong to one instance, and so to one thread.

export const SCRATCH_BYTES: usize = 1 << 21;

/** `SCRATCH_BYTES` of memory that no other thread uses. It keeps nothing from one call of a kernel to the next. */
export let scratch: usize = 0;

let stopFlag: usize = 0;

/** Sends a copy of at most 65,536 bytes to the task's `onOutputs`. */
export declare function emit(address: usize, length: i32): void;

/** Stops the task if its time is up. A kernel that runs on the engine's own thread keeps any timer from firing. */
export declare function checkDeadline(): void;

export function enterTask(ownScratch: usize, taskStopFlag: usize): void {
  scratch = ownScratch;
  stopFlag = taskStopFlag;
}

/** As cheap as a load. A kernel that may run for long must ask at least every millisecond or so. */
export function isStopped(): bool {
  return atomic.load<i32>(stopFlag) !== 0;
}

/** Ends the task on every thread. True for the one caller that was first. */
export function stopTask(): bool {
  return atomic.xchg<i32>(stopFlag, 1) === 0;
}
