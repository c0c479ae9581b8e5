import {
  challengeOf,
  computeStandings,
  dailyId,
  hasLapsed,
  outcomeOf,
  OUTCOME_TEXTS,
  performanceText,
  type Challenge,
  type ContestOpening,
  type History,
  type Performance,
} from "../../core/practice/index.js";
import { AlgsmithError, unwrap } from "../../core/util/index.js";
import type { PracticeHandlers } from "./handlers.js";
import { decodeChallenge, encodeChallenge } from "./links.js";
import { createBotSolve, drawScramble } from "./opponents.js";

const DEFAULT_BOT_MS = 30_000;

export const CONTEST_HANDLERS = {
  standings: async (_, { store }) => computeStandings((await store.history()).contests, Date.now()),

  async leave(_, { store }) {
    const open = (await store.history()).openAttempt;
    if (open) await store.solveFile.append([{ type: "leave", id: open.id }]);
    return open?.contest ?? null;
  },

  async open({ contest, input, botMs = DEFAULT_BOT_MS, link }, context) {
    const at = Date.now();
    const history = await context.store.history();
    if (input === "timer" && contest !== "daily")
      throw new AlgsmithError("This needs the moves of a keyboard or a smart cube.");
    const challenge =
      contest === "challenge" && link !== undefined ? unwrap(decodeChallenge(link)) : undefined;
    const error = challenge && challengeError(challenge, history, at);
    if (error) throw new AlgsmithError(error);
    const id = contest === "daily" ? dailyId(at) : (challenge?.id ?? crypto.randomUUID());
    if (history.contests.has(id)) throw new AlgsmithError("You have had your attempt at today's scramble.");

    const seed = contest === "daily" ? id : undefined;
    const scramble = challenge?.scramble ?? (await drawScramble(context.runJob, seed));
    const opening: ContestOpening = { type: "open", id, contest, input, at, scramble };
    const bot = contest === "duel" ? await createBotSolve(scramble, botMs, context.runJob) : undefined;
    await context.store.solveFile.append([{ ...opening, rival: bot ?? challenge?.solve }]);
    return { ...opening, rival: bot };
  },

  async readLink({ link }, { store }) {
    const read = decodeChallenge(link);
    if (!read.ok) return { kind: "mangled", message: read.message };
    const challenge = read.value;
    const history = await store.history();
    if (!challenge.isReply) {
      const error = challengeError(challenge, history, Date.now());
      const invitation = "You are challenged, and the sender's solve checks out. You have one attempt.";
      return { kind: error ? "settled" : "challenge", message: error ?? invitation };
    }
    const error = replyError(challenge, history);
    if (error) return { kind: "settled", message: error };
    await store.solveFile.append([{ type: "reply", id: challenge.id, rival: challenge.solve }]);
    const own = history.contests.get(challenge.id)?.result;
    const result = own ? ` ${describeMatch(own, challenge.solve)}` : "";
    return { kind: "settled", message: `The reply checks out.${result}` };
  },

  async linkPayload({ id }, { store }) {
    const entered = (await store.history()).contests.get(id);
    const challenge = entered && challengeOf(entered);
    if (!challenge) throw new AlgsmithError("That attempt is not over.");
    return encodeChallenge(challenge);
  },
} satisfies PracticeHandlers;

function describeMatch(own: Performance, rival: Performance): string {
  return `${OUTCOME_TEXTS[outcomeOf(own, rival)]}: ${performanceText(own)} against ${performanceText(rival)}.`;
}

function challengeError({ id, at, isReply }: Challenge, history: History, now: number): string | undefined {
  if (isReply) return "That link is a reply, not a challenge.";
  if (history.contests.has(id)) return "You have had your attempt at this challenge.";
  return hasLapsed(at, now) ? "The challenge has lapsed after two days, as a win for its sender." : undefined;
}

function replyError({ id, at, scramble }: Challenge, history: History): string | undefined {
  const sent = history.contests.get(id);
  if (sent?.contest !== "challenge" || sent.rival || sent.scramble !== scramble)
    return "That is a reply to a challenge that was not sent from here. Open it where you made the challenge.";
  if (sent.reply) return "That challenge has had its reply.";
  return hasLapsed(sent.at, at)
    ? "The reply was solved after the challenge had lapsed, so the win is yours."
    : undefined;
}
