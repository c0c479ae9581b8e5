import { rankSolutions, type Ranking } from "../core/analysis/index.js";
import { counted } from "../core/util/index.js";
import { describeProgress } from "./jobs.js";
import type { FoundAnswer, SearchPlan, SearchEnd, SearchEvent } from "./search.js";

/** Collects the events of a plan's job into what the editor and the command line show. */
export class PlanResults {
  readonly found: FoundAnswer[] = [];
  /** What the job is doing, or how it ended. */
  status = "Searching…";
  end: SearchEnd | undefined;
  private lastNotice: string | undefined;
  private isSlow = false;

  constructor(readonly plan: SearchPlan) {}

  /** What the user should know besides the status. */
  get notice(): string | undefined {
    const warnsOfSlowProof = this.isSlow && !this.end;
    return (
      this.lastNotice ??
      (warnsOfSlowProof ? "This may be a random state, for which a proof takes minutes." : undefined)
    );
  }

  /** Best first. For the steps of an FMC attempt, the best finish takes the place of effort. */
  ranked(by: Ranking): FoundAnswer[] {
    const scored = this.found.map((found) => ({
      found,
      length: found.length,
      effort: found.solution.finish ?? found.effort,
    }));
    return rankSolutions(scored, by).map(({ found }) => found);
  }

  receive(event: SearchEvent): void {
    // A job that starts again with the large table sends its answers again.
    if (event.type === "found" && !this.found.some(({ text }) => text === event.found.text))
      this.found.push(event.found);
    if (event.type === "notice") this.lastNotice = event.message;
    if (event.type === "slowProof") this.isSlow = true;
    this.status = describeProgress(event) ?? this.status;
  }

  finish(end: SearchEnd): void {
    this.end = end;
    this.status = this.describeEnd(end);
  }

  private describeEnd(end: SearchEnd): string {
    if (!end.ok) return end.message;
    if (end.value === "cancelled") return "Stopped.";
    if (this.found.length === 0) return this.plan.whenNone;
    const shortest = Math.min(...this.found.map(({ length }) => length));
    if (shortest === 0) return "That is done here already.";
    return this.plan.provesOptimal
      ? `Proven shortest: ${counted(shortest, "move")}.`
      : `Found ${this.found.length}.`;
  }
}
