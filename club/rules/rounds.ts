// A round is one scramble that several members solve: a daily, a challenge or a race.
import { DNF, outcomeOf, type Performance } from "../../core/practice/index.js";
import type { ClubChallenge } from "../../protocol/clubValues.js";

export type RoundContest = "daily" | "challenge" | "race";

/** A round, as it stands for one viewer. */
export interface RoundState {
  readonly contest: RoundContest;
  /** Attempts may be opened from `opensAt` until just before `closesAt`. */
  readonly opensAt: Date;
  readonly closesAt: Date;
  readonly hasOpenAttempt: boolean;
  /** Whether someone who was entered has not opened an attempt. Nobody is entered for a daily. */
  readonly hasWaitingEntrant: boolean;
  readonly viewerIsEntrant: boolean;
  readonly viewerAttempt: "none" | "open" | "finished";
}

/** Whether nobody is solving the scramble, and nobody can begin to. */
export function isOver(round: RoundState, now: number): boolean {
  const awaitsSomeone = round.contest === "daily" || round.hasWaitingEntrant;
  return !round.hasOpenAttempt && (hasClosed(round, now) || !awaitsSomeone);
}

/** Why the viewer may not open an attempt, if they may not. */
export function whyNotOpen(round: RoundState, now: number): string | undefined {
  const { contest } = round;
  if (contest !== "daily" && !round.viewerIsEntrant) return `You are not in this ${contest}.`;
  if (round.viewerAttempt !== "none") return `You have had your attempt at this ${contest}.`;
  if (now < round.opensAt.getTime()) return `This ${contest} has not started.`;
  return hasClosed(round, now) ? `It is too late for this ${contest}.` : undefined;
}

/** For a challenge that is over. A time is undefined if that member never opened their attempt. */
export function challengeOutcome(
  own: Performance | undefined,
  theirs: Performance | undefined,
): ClubChallenge["outcome"] {
  if (own && theirs) return outcomeOf(own, theirs);
  if ((own ?? theirs ?? { penalty: DNF }).penalty === DNF) return "lapsed";
  return own ? "won" : "lost";
}

function hasClosed({ closesAt }: RoundState, now: number): boolean {
  return now >= closesAt.getTime();
}
