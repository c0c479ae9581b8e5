import { AlgsmithError } from "../../core/util/index.js";
import { describeProgress, type JobListener } from "../../protocol/jobs.js";
import type { DetailedSolution, SearchEnd, SearchEvent, SearchJob } from "../../protocol/search.js";
import { Engine } from "../../service/search/engine/engine.js";
import { JobRun } from "../../service/search/engine/run.js";
import { runJob } from "../../service/search/jobs.js";
import { nodeEngineHost } from "../platform/node/engineHost.js";
import { answerEach } from "./algInput.js";
import { EXIT, printable, raiseExitCode, type JsonOption } from "./output.js";

export interface SessionOptions {
  readonly threads?: number;
  /** In megabytes. */
  readonly memory?: number;
  /** SIGTERM, which a cluster sends when time is up, cancels as Ctrl+C does. */
  readonly outlivesTermination?: boolean;
}

/** Handles a job's event. Calling `stop` ends the job early. */
type OnEvent = (event: SearchEvent, stop: () => void) => void;
type Outcome = "done" | "cancelled";

/** One command's use of the engine: it shows progress, passes on notices, and turns Ctrl+C into a cancel. */
export class SearchSession {
  static async during<Value>(
    options: SessionOptions,
    work: (session: SearchSession) => Promise<Value>,
  ): Promise<Value> {
    const engine = startEngine(options);
    const interruption = new AbortController();
    const interrupt = (): void => {
      raiseExitCode(EXIT.interrupted);
      interruption.abort();
    };
    // A second Ctrl+C finds no listener, and ends the process at once.
    const signals = options.outlivesTermination ? ["SIGINT", "SIGTERM"] : ["SIGINT"];
    for (const signal of signals) process.once(signal, interrupt);
    try {
      return await work(new SearchSession(engine, interruption.signal));
    } finally {
      for (const signal of signals) process.off(signal, interrupt);
      await engine.close();
    }
  }

  /** Runs one job in a session of its own. */
  static run(options: SessionOptions, job: SearchJob, onEvent: OnEvent): Promise<Outcome> {
    return SearchSession.during(options, (session) => session.run(job, onEvent));
  }

  /** `answerEach` in one session, until Ctrl+C. */
  static answerEach(
    words: readonly string[],
    options: SessionOptions & JsonOption,
    answer: (text: string, session: SearchSession) => Promise<void>,
  ): Promise<void> {
    return SearchSession.during(options, (session) =>
      answerEach(words, options, (text) => answer(text, session), session.interruption),
    );
  }

  readonly status = new StatusLine();
  private readonly said = new Set<string>();

  private constructor(
    readonly engine: Engine,
    readonly interruption: AbortSignal,
  ) {}

  /** A job that is refused or fails throws an `AlgsmithError`. */
  run(job: SearchJob, onEvent: OnEvent): Promise<Outcome> {
    return this.follow((listener) => runJob(this.engine, job, listener), onEvent, job.solver);
  }

  /** Collects a job's solutions. Ctrl+C throws an `AlgsmithError`. */
  async solutionsOf(job: SearchJob): Promise<DetailedSolution[]> {
    const found: DetailedSolution[] = [];
    const collect: OnEvent = (event) => event.type === "solutions" && found.push(...event.solutions);
    if ((await this.run(job, collect)) === "cancelled")
      throw new AlgsmithError("Stopped before a solution was found.", "interrupted");
    return found;
  }

  /** Like `run`, for work that is not a `SearchJob`. */
  perform(work: (run: JobRun) => Promise<void>, onEvent: OnEvent): Promise<Outcome> {
    return this.follow((listener) => JobRun.perform(this.engine, listener, work), onEvent);
  }

  private async follow(
    start: (listener: JobListener) => Promise<SearchEnd>,
    onEvent: OnEvent,
    solver?: SearchJob["solver"],
  ): Promise<Outcome> {
    const stopping = new AbortController();
    const stop = (): void => stopping.abort();
    const listen = (event: SearchEvent): void => {
      this.show(event, solver);
      onEvent(event, stop);
    };
    if (this.interruption.aborted) stop();
    this.interruption.addEventListener("abort", stop);
    const end = await start({ signal: stopping.signal, onEvent: listen }).finally(() => {
      this.interruption.removeEventListener("abort", stop);
      this.status.erase();
    });
    if (end.ok) return end.value;
    // These jobs take no state, so only their options can be wrong.
    const takesNoState = solver === "scramble" || solver === "table";
    throw new AlgsmithError(end.message, takesNoState ? "usage" : end.code);
  }

  private show(event: SearchEvent, solver?: SearchJob["solver"]): void {
    const progress = describeProgress(event);
    if (progress) this.status.show(progress);
    switch (event.type) {
      case "solutions":
        if (solver !== "two-phase") this.status.erase();
        else this.status.show(`The best so far has ${event.solutions.at(-1)!.length} moves; Ctrl+C takes it`);
        break;
      case "statistics":
        this.status.erase();
        break;
      case "notice":
        this.sayOnce(`warning: ${printable(event.message)}`);
        break;
      case "largeTableWanted":
        this.sayOnce(
          `hint: “algsmith tables build optimal” makes searches like this much quicker, with a table of ${event.megabytes} MB.`,
        );
    }
  }

  sayOnce(message: string): void {
    if (this.said.has(message)) return;
    this.said.add(message);
    this.status.erase();
    process.stderr.write(`${message}\n`);
  }
}

function startEngine({ threads, memory }: SessionOptions): Engine {
  try {
    return new Engine(nodeEngineHost(), { threads, megabytes: memory });
  } catch (error) {
    throw error instanceof AlgsmithError ? new AlgsmithError(error.message, "usage") : error;
  }
}

/** The delay before progress appears, so that quick jobs do not flicker. */
const STATUS_DELAY_MS = 200;
const ERASE = "\r\x1b[K";

/** One line of progress on standard error, if that is a terminal. */
class StatusLine {
  private text = "";
  private delay: NodeJS.Timeout | undefined;
  private isShown = false;

  show(text: string): void {
    if (!process.stderr.isTTY) return;
    this.text = text;
    if (this.isShown) this.draw();
    else this.delay ??= setTimeout(() => this.draw(), STATUS_DELAY_MS);
  }

  /** Call before printing anything else. */
  erase(): void {
    clearTimeout(this.delay);
    this.delay = undefined;
    if (this.isShown) process.stderr.write(ERASE);
    this.isShown = false;
  }

  private draw(): void {
    // A line that wraps cannot be erased.
    process.stderr.write(ERASE + this.text.slice(0, (process.stderr.columns || Infinity) - 1));
    this.isShown = true;
  }
}
