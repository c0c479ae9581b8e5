import * as v from "valibot";
import { DEEPER_SEARCH_STEP, deepenJob, type AlgsetJob, type CaseResult } from "../core/algset/index.js";
import type { Hands } from "../core/analysis/index.js";
import { CountSchema, ok, type Infer } from "../core/util/index.js";
import { UncheckedJobSchema, type GenerateJob } from "../protocol/algset.js";
import type { AlgsetRun, ToAlgset } from "../protocol/algsetPanel.js";
import { endedAs, type RunJob } from "../protocol/jobs.js";
import type { SearchEnd, SearchEvent } from "../protocol/search.js";
import { HandsSchema } from "../protocol/values.js";

/** The data needed to find a run's checkpoints again. */
export type ResumeState = Infer<typeof ResumeStateSchema>;
export const ResumeStateSchema = v.object({
  job: UncheckedJobSchema,
  hands: HandsSchema,
  /** The cases of each deeper search. */
  deeper: v.array(v.array(CountSchema)),
  isRunning: v.boolean(),
});

/** The page can validate and show this many cases between two frames. */
const CASES_PER_MESSAGE = 200;

/** The latest run of one job file. It continues while the page is hidden. */
export class Generation {
  readonly results = new Map<number, CaseResult>();
  private run: AlgsetRun | undefined;
  private resumeState: ResumeState | undefined;
  private controller = new AbortController();
  private lastId = 0;

  constructor(
    private readonly search: RunJob,
    private readonly post: (message: ToAlgset) => void,
    private readonly remember: (resumeState: ResumeState) => void,
  ) {}

  get isComplete(): boolean {
    return endedAs(this.run?.end, "done");
  }

  start(job: AlgsetJob, hands: Hands): Promise<void> {
    this.results.clear();
    this.run = { id: ++this.lastId, job, extraDepth: 0, notices: [] };
    return this.runLastSearch({ job, hands, deeper: [], isRunning: true });
  }

  async searchDeeper(numbers: readonly number[]): Promise<void> {
    if (this.resumeState && this.isComplete)
      await this.runLastSearch({ ...this.resumeState, deeper: [...this.resumeState.deeper, numbers] });
  }

  async resume(): Promise<void> {
    if (this.resumeState && this.run?.end) await this.runLastSearch(this.resumeState);
  }

  /** Shows the results in a run's checkpoints, and resumes it if it was running. A run that starts meanwhile wins. */
  async restore(resumeState: ResumeState): Promise<void> {
    const { signal } = this.controller;
    const recalled: (readonly CaseResult[])[] = [];
    const fractions: number[] = [];
    for (const [index, job] of searchesOf(resumeState).entries()) {
      const onEvent = (event: SearchEvent): void => {
        if (event.type === "cases") recalled.push(event.cases);
        if (event.type === "resumed") fractions[index] = event.fraction;
      };
      await this.search({ ...job, start: "recall" }, { signal, onEvent });
    }
    if (signal.aborted || (fractions.length === 0 && !resumeState.isRunning)) return;

    // A checkpoint may have been evicted, so the run ends at the first search that is incomplete.
    const unfinished = searchesOf(resumeState).findIndex((_, index) => fractions[index] !== 1);
    this.resumeState =
      unfinished < 0 ? resumeState : { ...resumeState, deeper: resumeState.deeper.slice(0, unfinished) };
    const end: SearchEnd = ok(unfinished < 0 ? "done" : "cancelled");
    const extraDepth = extraDepthOf(this.resumeState);
    this.run = { id: ++this.lastId, job: resumeState.job, extraDepth, end, notices: [] };
    for (const result of recalled.flat()) this.results.set(result.number, result);
    this.resend();
    if (resumeState.isRunning && unfinished >= 0) await this.resume();
  }

  cancel(): void {
    this.controller.abort();
    if (this.resumeState?.isRunning)
      this.remember((this.resumeState = { ...this.resumeState, isRunning: false }));
  }

  /** Stops the search, and posts and remembers nothing more of it. */
  dispose(): void {
    this.supersede();
  }

  resend(): void {
    this.post({ type: "run", run: this.run ?? null });
    const all = [...this.results.values()];
    for (let start = 0; start < all.length; start += CASES_PER_MESSAGE)
      this.post({ type: "cases", cases: all.slice(start, start + CASES_PER_MESSAGE) });
  }

  private async runLastSearch(resumeState: ResumeState): Promise<void> {
    const job = searchesOf(resumeState).at(-1)!;
    const started = performance.now();
    this.remember((this.resumeState = { ...resumeState, isRunning: true }));
    this.update({ extraDepth: extraDepthOf(resumeState), progress: undefined, end: undefined, notices: [] });
    const end = await this.follow(job);
    if (!end) return;
    if (!mayBeShutdown(end)) this.remember((this.resumeState = { ...resumeState, isRunning: false }));
    this.update({ end, seconds: (performance.now() - started) / 1000 });
    if (endedAs(end, "cancelled")) await this.follow({ ...job, start: "recall" });
  }

  /** Runs a job in place of the current one. Returns undefined if another has taken its place in turn. */
  private async follow(job: GenerateJob): Promise<SearchEnd | undefined> {
    const controller = this.supersede();
    const onEvent = (event: SearchEvent): void => {
      if (controller === this.controller) this.receive(event);
    };
    const end = await this.search(job, { signal: controller.signal, onEvent });
    return controller === this.controller ? end : undefined;
  }

  private supersede(): AbortController {
    this.controller.abort();
    return (this.controller = new AbortController());
  }

  private receive(event: SearchEvent): void {
    if (event.type === "generated") this.update({ progress: event });
    else if (event.type === "notice") this.update({ notices: [...this.run!.notices, event.message] });
    else if (event.type === "cases") {
      // A search that was ended by force could not save, so its checkpoint is older than what has been shown.
      const cases = event.cases.filter(
        ({ number, found }) => found >= (this.results.get(number)?.found ?? 0),
      );
      for (const result of cases) this.results.set(result.number, result);
      this.post({ type: "cases", cases });
    }
  }

  private update(changes: Partial<AlgsetRun>): void {
    this.post({ type: "run", run: (this.run = { ...this.run!, ...changes }) });
  }
}

function searchesOf({ job, hands, deeper }: ResumeState): GenerateJob[] {
  const deepened = deeper.map((numbers, index) => deepenJob(job, numbers, DEEPER_SEARCH_STEP * (index + 1)));
  return [job, ...deepened].map((each) => ({ solver: "algset", job: each, hands }));
}

function extraDepthOf({ deeper }: ResumeState): number {
  return DEEPER_SEARCH_STEP * deeper.length;
}

/** A window reload cancels a search or makes it fail. Such a search should resume afterwards. */
function mayBeShutdown(end: SearchEnd): boolean {
  return end.ok ? end.value === "cancelled" : end.code === "system";
}
