import {
  AlgCollector,
  problemText,
  readJob,
  type Algset,
  type AlgsetJob,
  type CaseResult,
} from "../../../core/algset/index.js";
import type { Hands } from "../../../core/analysis/index.js";
import { AlgsmithError, toFailure, withCommas } from "../../../core/util/index.js";
import type { EstimateJob, GenerateJob } from "../../../protocol/algset.js";
import type { JobRun } from "../engine/run.js";
import { BYTES_PER_KEPT_ALG, estimateCost } from "./estimate.js";
import { findAlgs, type FindAlgsOptions, type Shard } from "./findAlgs.js";
import { fingerprintOf } from "./plan.js";
import { findUnsolvableCases } from "./unsolvableCases.js";

export interface GenerationOptions extends Pick<GenerateJob, "hands" | "start"> {
  readonly shard?: Shard | undefined;
  /** Whether results are sent as events too, as they come. */
  readonly streams?: boolean;
  /** A job that ends before its first checkpoint is due leaves none. */
  readonly forgetsQuickJobs?: boolean;
}

export interface Generated {
  /** One for each case, in order. */
  readonly results: readonly CaseResult[];
  /** False after a cancel. */
  readonly isComplete: boolean;
}

const REPORT_EVERY_MS = 200;
/** Larger checkpoints are saved less often, so that saving takes at most this share of the time. */
const SAVING_SHARE = 0.03;
/** A checkpoint with more algs would exceed V8's maximum string length. */
const MAX_KEPT = 2_500_000;
/** Progress is capped at this, because 1 means that the search has ended. */
const NEARLY_DONE = 0.9999;

/** Keeps an event to a few hundred kilobytes. Each case itself counts as one alg. */
const ALGS_PER_EVENT = 3000;
/** The time left is not estimated until the search has run for this long. */
const SETTLING_SECONDS = 0.5;

/** Finds and ranks an algset's algs, from where its checkpoint left off. A cancel gives what was found by then. */
export async function generate(run: JobRun, algset: Algset, options: GenerationOptions): Promise<Generated> {
  try {
    return await new Generation(run, algset, options).perform();
  } catch (error) {
    const { code, message } = toFailure(error);
    if (code !== "wrong-alg") throw error;
    throw new AlgsmithError(`The search went wrong, which is a bug in Algsmith: ${message}`, "system");
  }
}

class Generation {
  private readonly collector: AlgCollector;
  private readonly maxKept: number;
  private readonly hands: Hands;
  private cachedKey: string | undefined;
  private finished = new Set<number>();
  private fraction = 0;
  private depth = 0;
  private hasCheckpoint = false;
  private saveDueAt: number;
  private saving: Promise<void> | undefined;
  private hasWarned = false;
  /** Where this run began, so that results from a checkpoint do not count towards its speed. */
  private origin = { time: performance.now(), fraction: 0, found: 0 };

  constructor(
    private readonly run: JobRun,
    private readonly algset: Algset,
    private readonly options: GenerationOptions,
  ) {
    this.saveDueAt = performance.now() + run.engine.host.checkpoints.saveEveryMs;
    this.hands = options.hands ?? "right";
    this.collector = new AlgCollector(algset, this.hands);
    this.maxKept = Math.min(MAX_KEPT, Math.floor(run.engine.host.memoryBudget / BYTES_PER_KEPT_ALG));
  }

  async perform(): Promise<Generated> {
    const { start, forgetsQuickJobs } = this.options;
    if (start !== "afresh") await this.resume();
    if (this.fraction === 1 || start === "recall") {
      this.reportAll();
    } else {
      try {
        await this.search();
      } catch (error) {
        if (!this.run.signal.aborted || (error as Error).name !== "AbortError") throw error;
      } finally {
        await this.saving;
      }
      this.reportAll();
      const isWorthSaving =
        this.fraction === 1 ? this.hasCheckpoint || !forgetsQuickJobs : this.finished.size > 0;
      if (isWorthSaving) await this.save();
    }
    return { results: this.collector.results(), isComplete: this.fraction === 1 };
  }

  private get key(): string {
    const { shard } = this.options;
    return (this.cachedKey ??=
      fingerprintOf(this.algset, this.hands) + (shard ? `-${shard.index}-of-${shard.count}` : ""));
  }

  private async resume(): Promise<void> {
    const checkpoint = await this.run.engine.host.checkpoints.read(this.key);
    if (!checkpoint) return;
    checkpoint.results.forEach((result, index) => this.collector.merge(index, result));
    this.finished = new Set(checkpoint.finished);
    this.fraction = checkpoint.fraction;
    this.hasCheckpoint = true;
    this.run.report({ type: "resumed", fraction: this.fraction });
    this.origin = { time: performance.now(), fraction: this.fraction, found: this.collector.totals.found };
  }

  private async search(): Promise<void> {
    const { run, algset, collector, finished } = this;
    const problem = algset.problem();
    const unsolvable = await findUnsolvableCases(algset, run);
    for (const [index, reason] of unsolvable) collector.markUnsolvable(index, reason);
    const open = [...problem.cases.keys()].filter((index) => !unsolvable.has(index));
    this.reportAll();

    // An error in the timer is rethrown from inside the search, to stop it.
    let timerError: Error | undefined;
    const timer = setInterval(() => {
      try {
        this.tick();
      } catch (error) {
        timerError ??= error as Error;
      }
    }, REPORT_EVERY_MS);
    const options: FindAlgsOptions = {
      shard: this.options.shard,
      finished: new Set(finished),
      onUnit: (unit, algs) => {
        if (timerError) throw timerError;
        for (const alg of algs) collector.add(open[alg.case]!, alg);
        finished.add(unit);
        if (collector.totals.kept > this.maxKept) throw tooManyAlgs(this.maxKept);
      },
      onProgress: (fraction, depth) => {
        this.fraction = Math.max(this.fraction, Math.min(fraction, NEARLY_DONE));
        this.depth = depth;
      },
    };
    try {
      const cases = open.map((index) => problem.cases[index]!);
      if (cases.length > 0) await findAlgs(run, { ...problem, cases }, options);
      this.fraction = 1;
    } finally {
      clearInterval(timer);
    }
  }

  private tick(): void {
    if (this.options.streams) this.sendSomeCases();
    this.sendProgress();
    if (performance.now() >= this.saveDueAt)
      this.saving ??= this.save().then(() => (this.saving = undefined));
  }

  private reportAll(): void {
    while (this.options.streams && this.collector.changed.size > 0) this.sendSomeCases();
    this.sendProgress();
  }

  private sendProgress(): void {
    const { fraction, depth, origin } = this;
    const { found, solved } = this.collector.totals;
    const seconds = (performance.now() - origin.time) / 1000;
    const pace = (fraction - origin.fraction) / seconds;
    this.run.report({
      type: "generated",
      fraction,
      depth,
      found,
      solved,
      algsPerSecond: (found - origin.found) / seconds || 0,
      secondsLeft: seconds > SETTLING_SECONDS && pace > 0 ? (1 - fraction) / pace : undefined,
    });
  }

  /** Sends one event's worth of changed cases, the oldest change first. */
  private sendSomeCases(): void {
    const { changed } = this.collector;
    const cases: CaseResult[] = [];
    let size = 0;
    for (const index of changed) {
      const result = this.collector.result(index);
      changed.delete(index);
      cases.push(result);
      size += 1 + result.algs.length;
      if (size >= ALGS_PER_EVENT) break;
    }
    if (cases.length > 0) this.run.report({ type: "cases", cases });
  }

  /** Takes the snapshot synchronously, so that its units and results agree. A failed write only warns. */
  private save(): Promise<void> {
    const started = performance.now();
    const { fraction, finished, collector } = this;
    const checkpoint = { fraction, finished: [...finished], results: collector.results() };
    this.hasCheckpoint = true;
    const { checkpoints } = this.run.engine.host;
    return checkpoints
      .write(this.key, checkpoint)
      .catch((error: unknown) => this.warn(`Progress could not be saved ${toFailure(error).message}.`))
      .then(() => {
        const now = performance.now();
        this.saveDueAt = now + Math.max(checkpoints.saveEveryMs, (now - started) / SAVING_SHARE);
      });
  }

  private warn(message: string): void {
    if (!this.hasWarned) this.run.report({ type: "notice", message });
    this.hasWarned = true;
  }
}

function tooManyAlgs(maxKept: number): AlgsmithError {
  return new AlgsmithError(
    `There are more than ${withCommas(maxKept)} algs to keep. Keep fewer a case, or lower the depth.`,
    "limit",
  );
}

export async function streamAlgset(run: JobRun, { job, hands, start }: GenerateJob): Promise<void> {
  const { isComplete } = await generate(run, algsetOf(job), { hands, start, streams: true });
  if (!isComplete) run.signal.throwIfAborted();
}

export async function estimateAlgset(run: JobRun, { job }: EstimateJob): Promise<void> {
  run.report({ type: "estimate", ...(await estimateCost(run, algsetOf(job))) });
}

function algsetOf(job: AlgsetJob): Algset {
  const { algset, problems } = readJob(job);
  if (!algset) throw new AlgsmithError(problemText(problems[0]!));
  return algset;
}
