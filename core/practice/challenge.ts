import * as v from "valibot";
import { fail, fieldsOf, ok, type Infer, type Result } from "../util/index.js";
import { DateSchema, DNF, isMs, PerformanceSchema } from "./records.js";
import { verifySolve } from "./verify.js";

export const CHALLENGE_VERSION = 1;
export const LAPSES_AFTER_MS = 2 * 86_400_000;
export const MANGLED_LINK_MESSAGE = "The link is mangled or cut short.";

/** Brackets are refused, because repeats could expand a short text into a million moves. */
const PlainMovesSchema = v.pipe(v.string(), v.regex(/^[\w' @]*$/));

/** The contents of a link: a challenge, or the reply to one. */
export type Challenge = Infer<typeof ChallengeSchema>;
const ChallengeSchema = v.object({
  version: v.literal(CHALLENGE_VERSION),
  id: v.pipe(v.string(), v.regex(/^[\da-f-]{36}$/)),
  isReply: v.fallback(v.boolean(), false),
  /** When the sender opened their attempt. */
  at: DateSchema,
  scramble: PlainMovesSchema,
  solve: v.object({ ...PerformanceSchema.entries, moves: v.optional(PlainMovesSchema) }),
});

/** Validates untrusted JSON, and checks that its moves solve its scramble. */
export function readChallenge(json: unknown): Result<Challenge> {
  const { version } = fieldsOf(json);
  if (isMs(version) && version > CHALLENGE_VERSION)
    return fail("The link is from a newer version of Algsmith.", "newer-format");
  const { success, output: challenge } = v.safeParse(ChallengeSchema, json);
  if (!success) return fail(MANGLED_LINK_MESSAGE);
  const { isReply, scramble, solve } = challenge;
  const verified = isReply && solve.penalty === DNF ? undefined : verifySolve(scramble, solve, 3);
  return verified?.ok === false
    ? fail(`The solve in the link does not count. ${verified.message}`)
    : ok(challenge);
}

export function hasLapsed(sentAt: number, now: number): boolean {
  return now - sentAt > LAPSES_AFTER_MS;
}
