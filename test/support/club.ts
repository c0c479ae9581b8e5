// Members of a club, who use it only through its API, and the databases that it is tested on.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { createClubClient } from "../../client/club.js";
import { unwrap } from "../../core/util/index.js";
import { readAccountLink } from "../../protocol/clubLinks.js";
import { createDatabase, startPostgres } from "../../scripts/lib/postgres.js";
import { temporaryFolder } from "../../scripts/lib/project.js";
import { inverseOf } from "./solving.js";

export const PASSWORD = "a long enough password";
export const [HOUR, DAY] = [3_600_000, 86_400_000];

/** Mutation testing starts a server of its own, and uses only that. */
export const givenPostgres = process.env.ALGSMITH_TEST_DATABASE_URL;
export const DATABASES = givenPostgres ? ["PostgreSQL"] : ["PGlite", "PostgreSQL"];

let postgres;
export const sharedPostgres = () => (postgres ??= startPostgres());

export async function emptyDatabase(kind: string) {
  if (kind === "PGlite") return { folder: temporaryFolder("club") };
  return { url: createDatabase(givenPostgres ?? (await sharedPostgres()).url) };
}

/** Moves that solve the scramble, evenly spread over `ms`. */
export function timedSolution(scramble: string, ms: number): string {
  const moves = inverseOf(scramble).split(" ");
  return moves.map((move, index) => `${move}@${Math.round((ms * index) / (moves.length - 1))}`).join(" ");
}

export function postJson(address: URL, path: string, body: unknown, headers = {}) {
  const options = {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  };
  return fetch(new URL(`api/${path}`, address), options);
}

/** A member's browser, or with no headers a stranger's. */
export function visitor(address: URL, headers = {}, handle = "") {
  const tryTo = createClubClient(address, headers);
  const call = async (name, params = {}) => unwrap(await tryTo(name, params)) as any; // eslint-disable-line @typescript-eslint/no-explicit-any
  return {
    handle,
    headers,
    call,
    tryTo: (name, params = {}) => tryTo(name, params),
    open: (entry: object = { contest: "ranked" }, input = "keyboard") =>
      call("open", { id: randomUUID(), input, entry }),
    /** Asserts that the club refuses, with this code and a matching message. */
    async isRefused(name, params, code, message = /./) {
      const answer = await tryTo(name, params);
      assert.equal(answer.ok ? "not refused" : answer.code, code, `${name}: ${JSON.stringify(answer)}`);
      assert.match(answer.ok ? "" : answer.message, message);
    },
  };
}

export type Visitor = ReturnType<typeof visitor>;

/** Joins or signs in, and gives a visitor with the cookie. */
export async function enter(address: URL, path: "members" | "session", body): Promise<Visitor> {
  const response = await postJson(address, path, { password: PASSWORD, ...body });
  assert.equal(response.status, 200, await response.text());
  const cookie = response.headers.getSetCookie().map((each) => each.split(";")[0]);
  return visitor(address, { cookie: cookie.join("; ") }, body.handle);
}

export function joinBy(link: string, handle: string, address = new URL(".", link)): Promise<Visitor> {
  return enter(address, "members", { handle, invitation: readAccountLink(link).invitation });
}
