// Serves the routes of protocol/club.ts. Each request is stamped, identified, counted and checked before its handler runs.
import { toJsonSchema } from "@valibot/to-json-schema";
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema } from "fastify";
import * as v from "valibot";
import { AlgsmithError, ERROR_CODES, fieldsOf } from "../../core/util/index.js";
import { CLUB_ROUTES, type ClubRoute, type RouteName } from "../../protocol/club.js";
import { ACCOUNT_HANDLERS } from "../accounts/accounts.js";
import { OWNER_HANDLERS } from "../accounts/owner.js";
import { ATTEMPT_HANDLERS, closeOverdue } from "../contests/attempts.js";
import { BOARD_HANDLERS } from "../contests/boards.js";
import { CHALLENGE_HANDLERS } from "../contests/challenges.js";
import { RACE_HANDLERS } from "../contests/races.js";
import type { Call, Club, Handlers } from "../context.js";
import type { Member } from "../database/tables.js";
import { maySee } from "../rules/visibility.js";
import { createRateLimiter, type RateLimits } from "./rateLimits.js";

const HANDLERS: Handlers = {
  ...ACCOUNT_HANDLERS,
  ...OWNER_HANDLERS,
  ...ATTEMPT_HANDLERS,
  ...BOARD_HANDLERS,
  ...CHALLENGE_HANDLERS,
  ...RACE_HANDLERS,
};

export function serveApi(app: FastifyInstance, getClub: () => Promise<Club>, limits: RateLimits): void {
  const limitRate = createRateLimiter(app, limits);
  for (const [name, route] of Object.entries(CLUB_ROUTES) as [RouteName, ClubRoute][]) {
    async function handler(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
      reply.header("cache-control", "no-store");
      const call = await identify(await getClub(), request, reply);
      const params = readParams(route, request);
      await limitRate(request, reply, { name, member: call.member, params: params.output });
      requireAccess(route, call);
      if (!params.success) throw describeIssue(params.issues[0]);
      if (route.access !== "anyone") await closeOverdue(call);
      // Parsing drops any field that the route does not declare, such as a member's id.
      return v.parse(route.result, await HANDLERS[name](params.output as never, call as never));
    }
    app.route({
      method: route.method,
      url: `/api/${route.path}`,
      schema: describeRoute(name, route),
      handler,
    });
  }
}

async function identify(club: Club, request: FastifyRequest, reply: FastifyReply): Promise<Call> {
  // The body has arrived by now, and nothing has waited for the database yet.
  const now = club.clock();
  const { cookie = "", authorization = "" } = request.headers;
  const headers = new Headers({ cookie, authorization });
  const sendCookies: Call["sendCookies"] = (answer) => {
    for (const each of answer.headers.getSetCookie()) reply.header("set-cookie", each);
  };
  const session = await club.auth.api.getSession({ headers, returnHeaders: true });
  sendCookies(session);
  const user = session.response?.user as Member | undefined;
  const member = user?.isSuspended ? undefined : user;
  const settings = member
    ? undefined
    : await club.db.selectFrom("club").select("isPublic").executeTakeFirst();
  const viewer = { memberId: member?.id, isClubPublic: settings?.isPublic ?? false, now };
  return { ...club, member, viewer, headers, sendCookies };
}

function readParams(
  route: ClubRoute,
  { body, query, params }: FastifyRequest,
): v.SafeParseResult<ClubRoute["params"]> {
  // Any site's form can send an empty POST. One with JSON needs a preflight, which lets no cookie through.
  if (route.method === "POST" && body === undefined)
    throw new AlgsmithError("The request needs a JSON body.");
  const given = { ...fieldsOf(route.method === "GET" ? query : body), ...fieldsOf(params) };
  return v.safeParse(route.params, given, { abortEarly: true });
}

function requireAccess({ access }: ClubRoute, { member, viewer }: Call): void {
  if (access === "anyone" || (access === "reader" && maySee(viewer, { part: "boards" }))) return;
  if (!member) throw new AlgsmithError("Sign in to the club first.", "signed-out");
  if (access === "owner" && !member.isOwner)
    throw new AlgsmithError("Only the club's owner may do that.", "forbidden");
}

function describeIssue(issue: v.BaseIssue<unknown>): AlgsmithError {
  return new AlgsmithError(`${v.getDotPath(issue) ?? "params"}: ${issue.message}`);
}

/** For the OpenAPI page only. valibot does the checking. */
function describeRoute(
  name: RouteName,
  { method, path, access, summary, params, result }: ClubRoute,
): FastifySchema {
  const jsonSchema = (schema: v.GenericSchema): object => toJsonSchema(schema, { errorMode: "ignore" });
  const paramsWhere = (isInPath: boolean): object => {
    const entries = Object.entries(params.entries).filter(([key]) => path.includes(`:${key}`) === isInPath);
    return jsonSchema(v.object(Object.fromEntries(entries)));
  };
  const signedIn: Record<string, string[]>[] = [{ cookie: [] }, { bearer: [] }];
  return {
    operationId: name,
    summary,
    tags: [access],
    security: { anyone: [], reader: [{}, ...signedIn], member: signedIn, owner: signedIn }[access],
    params: paramsWhere(true),
    ...(method === "GET" && { querystring: paramsWhere(false) }),
    ...((method === "POST" || method === "PUT") && { body: paramsWhere(false) }),
    response: {
      200: jsonSchema(result),
      default: jsonSchema(v.object({ code: v.picklist(ERROR_CODES), message: v.string() })),
    },
  };
}
