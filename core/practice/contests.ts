// The results of ranked attempts, duels, daily scrambles and challenges.
import { movesText, type Move } from "../notation/index.js";
import type { Random } from "../scramble/index.js";
import { CHALLENGE_VERSION, hasLapsed, type Challenge } from "./challenge.js";
import type { ContestAttempt } from "./history.js";
import { msFor, computeRating, RATING_WINDOW, type Rating } from "./rating.js";
import { DNF, type Contest, type TimerInput, type Performance } from "./records.js";
import { dayOf, performanceText, resultOf, resultText, roundedText } from "./times.js";

type Outcome = "won" | "lost" | "drawn";

export const OUTCOME_TEXTS: Readonly<Record<Outcome, string>> = {
  won: "You won",
  lost: "You lost",
  drawn: "A draw",
};

export interface Standings {
  readonly ratings: readonly RatingStanding[];
  /** The newest first. */
  readonly duels: readonly ContestMatch[];
  readonly duelScore: Readonly<Record<Outcome, number>>;
  readonly challenges: readonly ContestMatch[];
  /** `line` is null while the attempt is open. */
  readonly daily: { readonly day: string; readonly isTaken: boolean; readonly line: string | null };
}

export interface RatingStanding {
  readonly input: TimerInput;
  readonly rating: (Rating & { readonly time: string }) | null;
  /** The ranked results that do not yet make up a full average of five. */
  readonly window: readonly string[];
}

export interface ContestMatch {
  readonly id: string;
  readonly day: string;
  readonly own: string;
  readonly rival: string | null;
  /** Null while a challenge waits for its reply. */
  readonly outcome: Outcome | null;
  /** The kind of link that the user can send, if any. */
  readonly link: "challenge" | "reply" | null;
}

const RATED_INPUTS: readonly TimerInput[] = ["keyboard", "smart"];
const MAX_MATCHES = 8;

/** A bot's time varies from its level by up to this fraction, either way. */
const BOT_VARIATION = 0.15;

/** The "sub-X" thresholds of the shared daily result, in seconds. */
const TIER_SECONDS = [6, 8, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120, 180, 300];

export function computeStandings(contests: ReadonlyMap<string, ContestAttempt>, now: number): Standings {
  // A merge adds attempts out of their order, and the rating depends on the order.
  const byDate = [...contests.values()].sort((a, b) => a.at - b.at);
  const closed = (kind: Contest): ContestAttempt[] =>
    byDate.filter(({ contest, result }) => contest === kind && result);
  const duels = closed("duel").map((duel) => matchOf(duel, now));
  const scoreOf = (wanted: Outcome): number => duels.filter(({ outcome }) => outcome === wanted).length;
  const daily = contests.get(dailyId(now));
  return {
    ratings: RATED_INPUTS.map((input) => {
      const results = closed("ranked")
        .filter((each) => each.input === input)
        .map(({ result }) => resultOf(result!));
      const rating = computeRating(results);
      const window = results.slice(results.length - (results.length % RATING_WINDOW)).map(resultText);
      return {
        input,
        rating: rating ? { ...rating, time: roundedText(msFor(rating.points)) } : null,
        window,
      };
    }),
    duels: duels.slice(-MAX_MATCHES).reverse(),
    duelScore: { won: scoreOf("won"), lost: scoreOf("lost"), drawn: scoreOf("drawn") },
    challenges: closed("challenge")
      .filter(({ rival, result }) => rival ?? result!.penalty !== DNF)
      .slice(-MAX_MATCHES)
      .map((challenge) => matchOf(challenge, now))
      .reverse(),
    daily: {
      day: dayOf(now),
      isTaken: daily !== undefined,
      line: daily?.result ? shareLine(now, daily.result) : null,
    },
  };
}

/** The challenge or reply to send for an attempt. Undefined while the attempt is open. */
export function challengeOf({ id, at, scramble, rival, result }: ContestAttempt): Challenge | undefined {
  if (!result) return undefined;
  const solve = result.penalty === DNF ? { ms: 0, penalty: DNF } : result;
  return { version: CHALLENGE_VERSION, id, isReply: rival !== undefined, at, scramble, solve };
}

/** Gives a solution uneven timestamps that add up to about `levelMs`. */
export function timeBotSolution(solution: readonly Move[], levelMs: number, random: Random): Performance {
  const share = (): number => random() / 2 ** 32;
  const ms = Math.round(levelMs * (1 + BOT_VARIATION * (2 * share() - 1)));
  let elapsed = 0;
  const marks = solution.map((_, index) => (elapsed += index === 0 ? 0 : 0.5 + share()));
  const moves = solution.map((move, index): Move => ({
    ...move,
    time: { ms: Math.round((ms * marks[index]!) / (elapsed || 1)), unit: "" },
  }));
  return { ms: moves.at(-1)?.time!.ms ?? 0, penalty: 0, moves: movesText(moves) };
}

export function outcomeOf(own: Performance, rival: Performance): Outcome {
  if (resultOf(own) === resultOf(rival)) return "drawn";
  return resultOf(own) < resultOf(rival) ? "won" : "lost";
}

/** Both the id of the day's one attempt, and the seed of its scramble. */
export function dailyId(at: number): string {
  return `daily ${dayOf(at)}`;
}

export function shareLine(at: number, result: Performance): string {
  const tier = TIER_SECONDS.find((seconds) => resultOf(result) < 1000 * seconds);
  return `Algsmith daily ${dayOf(at)}: ${performanceText(result)}${tier ? ` (sub-${tier})` : ""}`;
}

function matchOf({ id, at, contest, result, rival, reply }: ContestAttempt, now: number): ContestMatch {
  const other = rival ?? reply;
  const outcome = other ? outcomeOf(result!, other) : hasLapsed(at, now) ? "won" : null;
  const link = contest !== "challenge" ? null : rival ? "reply" : outcome ? null : "challenge";
  const times = { own: performanceText(result!), rival: other ? performanceText(other) : null };
  return { id, day: dayOf(at), ...times, outcome, link };
}
