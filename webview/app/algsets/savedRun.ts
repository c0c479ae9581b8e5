import * as v from "valibot";
import { ResumeStateSchema, type ResumeState } from "../../../client/generation.js";
import { readStored, writeStored } from "../stored.js";

const StoredRunSchema = v.object({ ...ResumeStateSchema.entries, wasLeft: v.boolean() });

/**
 * Remembers a job's last search. A running search resumes by itself only if the visitor navigated away (`wasLeft`). If
 * the browser killed the page instead, as for lack of memory, resuming could kill it again.
 */
export class SavedRun {
  /** Whether the search is recorded as running in a page that never closed: one that was killed, or another tab. */
  readonly isRunningElsewhereOrKilled: boolean;
  private resumeState: ResumeState | undefined;

  constructor(private readonly jobId: string) {
    const stored = readStored(keyOf(jobId));
    const isValid = v.is(StoredRunSchema, stored);
    this.isRunningElsewhereOrKilled = isValid && stored.isRunning && !stored.wasLeft;
    if (isValid) this.remember({ ...stored, isRunning: stored.isRunning && stored.wasLeft });
  }

  get state(): ResumeState | undefined {
    return this.resumeState;
  }

  remember(state: ResumeState): void {
    this.resumeState = state;
    writeStored(keyOf(this.jobId), { ...state, wasLeft: false });
  }

  /** Records that the search has ended, however it did. */
  end(): void {
    if (this.resumeState?.isRunning) this.remember({ ...this.resumeState, isRunning: false });
  }

  /** Records that the visitor has left the page, or has come back to it. */
  setLeft(wasLeft: boolean): void {
    if (this.resumeState?.isRunning) writeStored(keyOf(this.jobId), { ...this.resumeState, wasLeft });
  }
}

export function forgetRun(jobId: string): void {
  writeStored(keyOf(jobId), undefined);
}

function keyOf(jobId: string): string {
  return `algsets.run.${jobId}`;
}
