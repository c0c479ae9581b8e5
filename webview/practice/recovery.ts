import {
  createAttempt,
  type Attempt,
  type AttemptTask,
  type ContestOpening,
  type TimerInput,
} from "../../core/practice/index.js";
import { applyTurns } from "../../core/puzzle/index.js";
import { now } from "../ui/clock.js";
import type { AttemptPurpose, Backup, KeptAttempt } from "./backup.js";

/** Keeps the attempt under way in the backup, and rebuilds an interrupted one. */
export class Recovery {
  /** The contest attempt that was opened last. */
  opening: ContestOpening | undefined;
  /** The attempt that the user wants back, until an arena takes it. Its tab must use its scramble. */
  resumed: KeptAttempt | undefined;
  /** The scramble of a club's attempt that the user has given up instead of resuming it. */
  givenUp: string | undefined;

  constructor(private readonly backup: Backup | undefined) {}

  /** The attempt for a new task, which is the resumed one if that had the same scramble. */
  begin(task: AttemptTask): Attempt {
    const [fresh, kept] = [createAttempt(task), this.resumed];
    if (kept?.scramble !== task.scramble) return fresh;
    this.resumed = undefined;
    // If the date has been set back since, the attempt goes on from its last moment, and not from the future.
    const offset = Math.max(dateOffset(), (kept.turns.at(-1)?.time ?? kept.since) - now());
    const turns = kept.turns.map(({ turn, time }) => ({ turn, time: time - offset }));
    const state = applyTurns(
      fresh.state,
      turns.map(({ turn }) => turn),
    );
    return {
      task,
      stage: kept.stage,
      since: kept.since - offset,
      penalty: kept.penalty,
      memoMs: kept.memoMs,
      turns,
      state,
    };
  }

  /** Without a purpose, the attempt is that of the open contest. */
  keep(attempt: Attempt, input: TimerInput, given: AttemptPurpose | undefined): void {
    const { task, stage, since, penalty, memoMs } = attempt;
    const purpose = given ?? (this.opening && ({ type: "contest", opening: this.opening } as const));
    // A smart cube's connection ends with the page, and so does its contest.
    const isWorthKeeping = purpose?.type === "contest" ? input !== "smart" : stage === "solving";
    if (!purpose || stage === "over" || !isWorthKeeping) {
      this.drop();
      return;
    }
    const offset = dateOffset();
    const turns = input === "keyboard" ? attempt.turns : [];
    this.backup?.keepAttempt({
      ...{ purpose, input, stage, penalty, memoMs },
      isBlind: task.isBlind,
      size: task.size,
      scramble: task.scramble,
      since: since + offset,
      turns: turns.map(({ turn, time }) => ({ turn, time: time + offset })),
    });
  }

  drop(): void {
    this.backup?.keepAttempt(undefined);
  }
}

/** How far the date is ahead of the page's clock, which may stand still while the device sleeps. */
function dateOffset(): number {
  return Date.now() - now();
}
