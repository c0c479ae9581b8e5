// Calls a club server. The extension, the web app and the tests all use this client.
import * as v from "valibot";
import { ERROR_CODES, fail, ok, type Failure, type Fields, type Result } from "../core/util/index.js";
import {
  CLUB_ROUTES,
  CONTEST_ROUTES,
  type ClubRoute,
  type ContestRouteName,
  type RouteInput,
  type RouteName,
  type RouteResult,
} from "../protocol/club.js";

/** Never rejects. A failure with the code `system` means that the club gave no answer, so the call may be tried again. */
export type ClubClient<Names extends RouteName = RouteName> = <Name extends Names>(
  name: Name,
  params: RouteInput<Name>,
) => Promise<Result<RouteResult<Name>>>;

const TIMEOUT_MS = 15_000;

const RefusalSchema = v.object({ code: v.picklist(ERROR_CODES), message: v.string() });

/** `address` ends with a slash. Without an Authorization header, a page of the club is known by its cookie. */
export function createClubClient(address: URL, headers: Record<string, string> = {}): ClubClient {
  return async (name, params) => {
    const route: ClubRoute = CLUB_ROUTES[name];
    // The server checks too, but a bad param must not become part of a path.
    const checked = v.safeParse(route.params, params, { abortEarly: true });
    if (!checked.success) return fail(checked.issues[0].message);
    const { url, body } = requestFor(route, checked.output, address);
    const response = await fetch(url, {
      method: route.method,
      headers: body === undefined ? headers : { ...headers, "content-type": "application/json" },
      body,
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => undefined);
    if (!response) return fail(`The club at ${address.host} cannot be reached.`, "system");

    const json: unknown = await response.json().catch(() => undefined);
    const answer = response.ok ? v.safeParse(route.result, json) : undefined;
    return answer?.success ? ok(answer.output as never) : failureOf(response, json, address);
  };
}

/** Passes on a request of the Practice page, which may not use the routes of accounts. */
export async function forwardToClub(
  client: ClubClient,
  route: string,
  params: Fields,
): Promise<Result<unknown>> {
  if (!Object.hasOwn(CONTEST_ROUTES, route)) return fail(`There is no request ${route}.`);
  return client(route as ContestRouteName, params);
}

function requestFor({ method, path }: ClubRoute, params: Fields, address: URL): { url: URL; body?: string } {
  const filled = path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] as string));
  const url = new URL(`api/${filled}`, address);
  const rest = Object.entries(params).filter(
    ([name, value]) => value !== undefined && !path.includes(`:${name}`),
  );
  if (method === "POST" || method === "PUT") return { url, body: JSON.stringify(Object.fromEntries(rest)) };
  for (const [name, value] of rest) url.searchParams.set(name, value as string);
  return { url };
}

function failureOf({ status }: Response, json: unknown, { host }: URL): Failure {
  if (v.is(RefusalSchema, json)) return fail(json.message, json.code);
  return status >= 500
    ? fail(`The club at ${host} is down (status ${status}).`, "system")
    : fail(
        `${host} does not answer as a club of this version of Algsmith does (status ${status}).`,
        "system",
      );
}
