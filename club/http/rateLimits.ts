// Each process counts for itself. Members count singly, since a whole school may share one address.
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { AlgsmithError, counted, readField } from "../../core/util/index.js";
import type { RouteName } from "../../protocol/club.js";
import { HandleSchema } from "../../protocol/clubValues.js";
import type { Member } from "../database/tables.js";

/** Requests per minute. */
export const RATE_LIMITS = {
  /** Any request of one member, or of the strangers at one address. A race polls 120 times. */
  requests: 600,
  /** Requests that check or set a password, from one address or by one member. */
  passwords: 60,
  /** The same, for one handle. */
  guesses: 10,
  /** Attempts, challenges, rooms and the like, which each take work or room. */
  creations: 60,
};

export type RateLimits = typeof RATE_LIMITS;

const PASSWORD_ROUTES: readonly RouteName[] = ["join", "signIn", "resetPassword"];
const GUESSING_ROUTES: readonly RouteName[] = [
  "signIn",
  "changePassword",
  "deleteAccount",
  "answerDevice",
  "exportAccount",
];
const CREATING_ROUTES: readonly RouteName[] = ["open", "challenge", "createRoom", "deviceCode", "invite"];

interface Counted {
  readonly name: RouteName;
  readonly member: Member | undefined;
  readonly params: unknown;
}

/** The function that it returns counts a request, and throws if that is one too many. */
export function createRateLimiter(
  app: FastifyInstance,
  limits: RateLimits,
): (request: FastifyRequest, reply: FastifyReply, counted: Counted) => Promise<void> {
  const counter = (
    max: number,
  ): ((request: FastifyRequest, reply: FastifyReply, key: string) => Promise<void>) => {
    const keys = new WeakMap<FastifyRequest, string>();
    const count = app.createRateLimit({
      max,
      timeWindow: 60_000,
      keyGenerator: (request) => keys.get(request)!,
    });
    return async (request, reply, key) => {
      keys.set(request, key);
      const state = await count(request);
      if (state.isAllowed || !state.isExceeded) return;
      reply.header("retry-after", state.ttlInSeconds);
      throw new AlgsmithError(
        `That is too many requests. Try again in ${counted(state.ttlInSeconds, "second")}.`,
        "limit",
      );
    };
  };
  const [requests, passwords] = [counter(limits.requests), counter(limits.passwords)];
  const [guesses, creations] = [counter(limits.guesses), counter(limits.creations)];

  return async (request, reply, { name, member, params }) => {
    const caller = member?.id ?? request.ip;
    await requests(request, reply, caller);
    if (PASSWORD_ROUTES.includes(name)) await passwords(request, reply, request.ip);
    if (CREATING_ROUTES.includes(name)) await creations(request, reply, caller);
    if (!GUESSING_ROUTES.includes(name)) return;
    const handle = readField(params, "handle", HandleSchema)?.toLowerCase() ?? "";
    await guesses(request, reply, name === "signIn" ? `${request.ip} ${handle}` : caller);
  };
}
