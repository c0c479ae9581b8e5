import * as v from "valibot";
import { rerankResult, type AlgsetJob, type RankOrder } from "../core/algset/index.js";
import type { Hands } from "../core/analysis/index.js";
import { UncheckedJobSchema } from "../protocol/algset.js";
import type { AlgsetCost, AlgsetOutput, FromAlgset, ToAlgset } from "../protocol/algsetPanel.js";
import type { RunJob } from "../protocol/jobs.js";
import type { Requests } from "../protocol/requests.js";
import type { SearchEvent } from "../protocol/search.js";
import { Generation, ResumeStateSchema, type ResumeState } from "./generation.js";
import { JobFile, type Attempt, type JobDocument } from "./jobFile.js";

/** A job with what its search found, ready to be exported. */
export type GeneratedAlgs = Omit<Requests["algsmith/exportAlgset"]["params"], "name">;

/** What a session needs from the extension or the web app. */
export interface AlgsetShell {
  readonly document: JobDocument;
  readonly post: (message: ToAlgset) => void;
  readonly runJob: RunJob;
  readonly attempt: Attempt;
  readonly hands: () => Hands;
  /** Stores what `restore` will be given when the job is next opened. */
  readonly remember: (resumeState: ResumeState) => void;
  readonly write: (output: AlgsetOutput, algs: GeneratedAlgs) => Promise<void>;
}

/** One open job: its text, its estimates, its search and its output. */
export class AlgsetSession {
  readonly file: JobFile;
  private readonly generation: Generation;
  private estimating = new AbortController();

  constructor(private readonly shell: AlgsetShell) {
    this.file = new JobFile(shell.document, shell.post, shell.attempt);
    this.generation = new Generation(shell.runJob, shell.post, shell.remember);
  }

  /** Restores the run that was remembered, or else any run of the same job that left a checkpoint. */
  async restore(remembered: unknown): Promise<void> {
    const job = this.file.draft;
    if (v.is(ResumeStateSchema, remembered)) await this.generation.restore(remembered);
    else if (v.is(UncheckedJobSchema, job))
      await this.generation.restore({ job, hands: this.shell.hands(), deeper: [], isRunning: false });
  }

  /** Handles the messages that mean the same in every shell, and ignores the others. */
  receive(message: FromAlgset): Promise<void> | void {
    const { shell, file, generation } = this;
    switch (message.type) {
      case "ready":
        shell.post({ type: "hands", hands: shell.hands() });
        file.greet();
        generation.resend();
        break;
      case "edit":
        file.editForPage(message.edits);
        break;
      case "estimate":
        return this.estimate(message.job);
      case "generate":
        return generation.start(message.job, shell.hands());
      case "resume":
        return generation.resume();
      case "searchDeeper":
        return generation.searchDeeper(message.numbers);
      case "cancel":
        generation.cancel();
        break;
      case "output":
        return shell.attempt("write the algs", async () =>
          shell.write(message.output, await this.generatedAlgs(message.job, message.order)),
        );
      default:
    }
  }

  async generatedAlgs(job: AlgsetJob, order: RankOrder): Promise<GeneratedAlgs> {
    const { file, generation } = this;
    // The page's reading of the job may lag behind a star that has just been clicked.
    const draft = await file.settledDraft();
    return {
      title: file.document.title,
      job: v.is(UncheckedJobSchema, draft) ? { ...job, favourites: draft.favourites } : job,
      results: [...generation.results.values()].map((result) => rerankResult(result, order)),
      isPartial: !generation.isComplete,
    };
  }

  /** Stops all work. A search that was not cancelled first stays remembered as running. */
  dispose(): void {
    this.estimating.abort();
    this.generation.dispose();
  }

  private async estimate(job: AlgsetJob): Promise<void> {
    this.estimating.abort();
    const { signal } = (this.estimating = new AbortController());
    let cost: AlgsetCost | undefined;
    const onEvent = (event: SearchEvent): void => {
      if (event.type === "estimate") cost = { seconds: event.seconds, megabytes: event.megabytes };
    };
    await this.shell.runJob({ solver: "algset-estimate", job }, { signal, onEvent });
    if (!signal.aborted) this.shell.post({ type: "estimate", job, cost });
  }
}
