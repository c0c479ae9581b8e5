import type { RunJob } from "../protocol/jobs.js";
import type { SolverEvent } from "../protocol/search.js";
import { applyRunEvent, isRunning, tabOf, TABS } from "../protocol/solver.js";
import type { PanelJob, SolverRun, RunEvent, SolverTab, ToSolver } from "../protocol/solver.js";

/** The latest job of each tab. Jobs keep running while the page is hidden. */
export class SolverRuns {
  private readonly latest = new Map<SolverTab, { run: SolverRun; readonly controller: AbortController }>();

  constructor(
    private readonly search: RunJob,
    private readonly post: (message: ToSolver) => void,
  ) {}

  /** `onEnd` is not called for a run that another has replaced. */
  async start(job: PanelJob, onEnd?: (tab: SolverTab, run: SolverRun) => void): Promise<void> {
    const tab = tabOf(job);
    const run: SolverRun = { job, solutions: [], news: [] };
    const entry = { run, controller: new AbortController() };
    const onEvent = (event: RunEvent): void => {
      if (this.latest.get(tab) !== entry) return;
      entry.run = applyRunEvent(entry.run, event);
      this.post({ type: "event", tab, event });
      if (event.type === "end") onEnd?.(tab, entry.run);
    };

    this.cancel(tab);
    this.latest.set(tab, entry);
    this.post({ type: "run", run });
    const started = performance.now();
    const { signal } = entry.controller;
    const end = await this.search(job, { signal, onEvent: (event) => onEvent(event as SolverEvent) });
    onEvent({ type: "end", end, seconds: (performance.now() - started) / 1000 });
  }

  isRunning(tab: SolverTab): boolean {
    return isRunning(this.latest.get(tab)?.run);
  }

  cancel(tab: SolverTab): void {
    this.latest.get(tab)?.controller.abort();
  }

  resend(): void {
    for (const { run } of this.latest.values()) this.post({ type: "run", run });
  }

  dispose(): void {
    for (const tab of TABS) this.cancel(tab);
  }
}
