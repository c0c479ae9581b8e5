// Merges one history's contests into another's. As in mergePlan.ts, no outcome depends on which side merges.
import type { ContestAttempt } from "./history.js";
import { compareKeys } from "./ordering.js";
import { DNF, type FinishedContest, type Performance } from "./records.js";
import { resultOf } from "./times.js";
import { verifySolve } from "./verify.js";

type Contests = ReadonlyMap<string, ContestAttempt>;

/** The records that give `ours` the finished attempts of `theirs`. One that is still open waits for a later merge. */
export function planContestMerge(ours: Contests, theirs: Contests): FinishedContest[] {
  return [...theirs.values()].flatMap((incoming) => {
    const own = ours.get(incoming.id);
    const merged = own ? mergeAttempts(own, incoming) : incoming;
    const isKnown = own !== undefined && compareKeys(keyOf(own), keyOf(merged)) === 0;
    return merged.result && !isKnown ? { ...merged, type: "contest", result: merged.result } : [];
  });
}

/** Makes a DNF of each time in an attempt that its moves do not bear out. */
export function verifyAttempt(attempt: ContestAttempt): ContestAttempt {
  const { contest, scramble, result, rival, reply } = attempt;
  function verified(performance: Performance | undefined): Performance | undefined {
    if (!performance || performance.penalty === DNF) return performance;
    const isTimedByHand = contest === "daily" && performance.moves === undefined;
    return isTimedByHand || verifySolve(scramble, performance, 3).ok
      ? performance
      : { ...performance, penalty: DNF };
  }
  return { ...attempt, result: verified(result), rival: verified(rival), reply: verified(reply) };
}

/** A daily scramble or a challenge allows one attempt, so of two the first counts. */
function mergeAttempts(own: ContestAttempt, incoming: ContestAttempt): ContestAttempt {
  if (!incoming.result) return own;
  const isOwnFirst = compareKeys(keyOf(own), keyOf(incoming)) <= 0;
  const [first, second] = isOwnFirst ? [own, incoming] : [incoming, own];
  // The user may have answered their own challenge on the other device.
  const answer = !first.rival && second.rival ? second.result : undefined;
  const [reply] = [first.reply, second.reply, answer].sort((a, b) => compareKeys(rankOf(a), rankOf(b)));
  return { ...first, reply };
}

/** Sorts a challenge before its answer, then by date, and a finished attempt before the same one left or open. */
function keyOf({ rival, at, result, reply }: ContestAttempt): (number | string)[] {
  return [rival ? 1 : 0, at, ...rankOf(result), ...rankOf(reply)];
}

/** Sorts the best first, and a missing one last. */
function rankOf(performance: Performance | undefined): (number | string)[] {
  return performance ? [0, resultOf(performance), -performance.ms, performance.moves ?? ""] : [1, 0, 0, ""];
}
