import { AlgsetSession } from "../../../client/algsetSession.js";
import type { JobDocument } from "../../../client/jobFile.js";
import type { AlgsetOutput, FromAlgset, ToAlgset } from "../../../protocol/algsetPanel.js";
import { attempt, notify } from "../notices.js";
import { runJob } from "../service.js";
import { currentSettings, onSettingsChange } from "../settings.js";
import { downloadJob } from "./jobFiles.js";
import { downloadAlgs, drillAlgs } from "./output.js";
import { findJob, isStored, onJobsChange, saveJob, type SavedJob } from "./savedJobs.js";
import { SavedRun } from "./savedRun.js";

/** The algs are held by the search, by its checkpoint and by the page, and a phone ends a tab without warning. */
const MEGABYTES_PER_DEVICE_GIGABYTE = 100;
/** Only Chromium tells how much memory there is. */
const ASSUMED_GIGABYTES = 4;

/** Stands in for the extension while the algset editor shows one saved job. */
export class OpenJob {
  private readonly session: AlgsetSession;
  private readonly run: SavedRun;
  private readonly closing = new AbortController();
  private readonly writing = new Set<AlgsetOutput | "drill">();
  private hasWarned = false;

  constructor(
    private job: SavedJob,
    private readonly post: (message: ToAlgset) => void,
  ) {
    this.run = new SavedRun(job.id);
    this.session = new AlgsetSession({
      document: this.document(),
      post: (message) => {
        if (message.type === "run" && message.run?.end) this.run.end();
        post(message);
      },
      runJob,
      attempt,
      hands: () => currentSettings().hands,
      remember: (state) => this.run.remember(state),
      write: downloadAlgs,
    });
    this.listen();
    this.warnIfUnstored();
    if (this.run.isRunningElsewhereOrKilled) {
      const text =
        "The last search was not resumed: it is running in another tab, or the browser ended its page, perhaps for lack of memory.";
      notify({ kind: "warning", text });
    }
    void this.session.restore(this.run.state);
  }

  receive(message: FromAlgset): Promise<void> | void {
    const { session } = this;
    switch (message.type) {
      case "ready":
        this.sendSettings();
        return session.receive(message);
      case "close":
        location.assign("#");
        break;
      case "downloadJob":
        return session.file.settledDraft().then(() => downloadJob(this.latest()));
      case "output":
        return this.write(message.output, async () => session.receive(message));
      case "drill":
        return this.write("drill", () =>
          attempt("drill the algs", async () =>
            drillAlgs(await session.generatedAlgs(message.job, message.order)),
          ),
        );
      default:
        return session.receive(message);
    }
  }

  /** A running search stops, and resumes when the job is next opened. */
  close(): void {
    this.closing.abort();
    this.session.dispose();
    this.run.setLeft(true);
  }

  /** A large file takes a while, so the page shows that it is coming, and a second click for it is ignored. */
  private async write(what: AlgsetOutput | "drill", task: () => Promise<void>): Promise<void> {
    if (this.writing.has(what)) return;
    this.writing.add(what);
    this.post({ type: "writing", isWriting: true });
    await task();
    this.writing.delete(what);
    this.post({ type: "writing", isWriting: this.writing.size > 0 });
  }

  private listen(): void {
    const { signal } = this.closing;
    const stopListening = onJobsChange(() => {
      const { text } = this.job;
      if (this.latest().text !== text) this.session.file.send();
    });
    signal.addEventListener("abort", stopListening);
    addEventListener("pagehide", () => this.run.setLeft(true), { signal });
    // Going back may wake the page as it was, with its search still running.
    addEventListener("pageshow", () => this.run.setLeft(false), { signal });
    signal.addEventListener(
      "abort",
      onSettingsChange(() => this.sendSettings()),
    );
  }

  private sendSettings(): void {
    const { palette, hands } = currentSettings();
    const gigabytes = (navigator as { deviceMemory?: number }).deviceMemory ?? ASSUMED_GIGABYTES;
    this.post({ type: "palette", palette });
    this.post({ type: "hands", hands });
    this.post({ type: "memoryLimit", megabytes: MEGABYTES_PER_DEVICE_GIGABYTE * Math.min(gigabytes, 8) });
  }

  /** If another tab has deleted the job, this one keeps it, and its next change saves it again. */
  private latest(): SavedJob {
    return (this.job = findJob(this.job.id) ?? this.job);
  }

  private document(): JobDocument {
    return {
      title: this.job.title,
      getText: () => this.latest().text,
      replace: ({ start, end, text }): void => {
        const old = this.job.text;
        this.job = { ...this.job, text: old.slice(0, start) + text + old.slice(end), changedAt: Date.now() };
        saveJob(this.job);
        this.warnIfUnstored();
      },
    };
  }

  private warnIfUnstored(): void {
    if (this.hasWarned || isStored(this.job.id)) return;
    this.hasWarned = true;
    notify({
      kind: "warning",
      text: "The browser's storage is full or turned off, so this job lasts only until you leave the page.",
      action: { label: "Save Job", run: () => downloadJob(this.latest()) },
    });
  }
}
