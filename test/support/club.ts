// Members of a club, who use it only through its API, and a club in this process whose clock the tests set.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { createClubClient } from "../../client/club.js";
import { unwrap } from "../../core/util/index.js";
import { readAccountLink } from "../../protocol/clubLinks.js";
import { createDatabase, runPostgresProgram, startPostgres } from "../../scripts/lib/postgres.js";
import { temporaryFolder } from "../../scripts/lib/project.js";
import { runJob } from "../../service/search/jobs.js";
import { newEngine } from "./engine.js";
import { inverseOf } from "./solving.js";

export const PASSWORD = "a long enough password";
export const [HOUR, DAY] = [3_600_000, 86_400_000];

/** Mutation testing starts a server of its own, and uses only that. */
const givenPostgres = process.env.ALGSMITH_TEST_DATABASE_URL;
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

const NO_LIMITS = { requests: 1e6, passwords: 1e6, guesses: 1e6, creations: 1e6 };
let engine;

export class TestClub {
  now = Date.now();
  server;
  database;
  owner!: Visitor;
  stranger!: Visitor;

  async start(database, options = {}): Promise<this> {
    const { startServer } = await import("../../club/server.js");
    const { createOwnerLink } = await import("../../club/accounts/links.js");
    this.database = database;
    const searching = await (engine ??= newEngine({ threads: 1 }));
    this.server = await startServer({
      ...{ host: "127.0.0.1", port: 0, address: undefined, proxies: false, rateLimits: NO_LIMITS },
      database,
      webFolder: temporaryFolder("web"),
      clock: () => this.now,
      runJob: (job, listener) => runJob(searching, job, listener),
      ...options,
    });
    const link = await createOwnerLink(this.server);
    if (link) this.owner = await joinBy(link, "owner", this.address);
    this.stranger = visitor(this.address);
    return this;
  }

  get address(): URL {
    return new URL(`http://127.0.0.1:${this.server.port}/`);
  }

  wait(ms: number): void {
    this.now += ms;
  }

  async join(handle = `m${randomUUID().slice(0, 8)}`): Promise<Visitor> {
    return joinBy((await this.owner.call("invite", { uses: 1 })).link, handle, this.address);
  }

  members(count: number): Promise<Visitor[]> {
    return Promise.all(Array.from({ length: count }, () => this.join()));
  }

  /** Inspects, turns for `ms`, and submits. */
  finish(member: Visitor, { id, scramble }, ms = 10_000, inspectionMs = 5000) {
    this.wait(inspectionMs + ms);
    return member.call("submit", { id, moves: timedSolution(scramble, ms) });
  }

  async solve(member: Visitor, ms = 10_000, entry?: object, input?: string) {
    return this.finish(member, await member.open(entry, input), ms);
  }

  /** Runs SQL on the club's own connection. */
  async query(sql: string, ...parameters: unknown[]) {
    return (await this.server.db.executeQuery({ sql, parameters, query: { kind: "RawNode" } })).rows;
  }
}

const shared = new Map<string, Promise<TestClub>>();

/** Runs a suite on each database. All suites share one club of each kind, and each test has a day of its own, from noon. */
export function describeOnEachDatabase(
  title: string,
  suite: (club: () => TestClub, kind: string) => void,
): void {
  for (const kind of DATABASES) {
    describe(`${title}, on ${kind}`, () => {
      let club: TestClub;
      beforeEach(async () => {
        if (!shared.has(kind))
          shared.set(
            kind,
            emptyDatabase(kind).then((place) => new TestClub().start(place)),
          );
        club = await shared.get(kind)!;
        club.wait(DAY - (club.now % DAY) + 12 * HOUR);
        await club.owner.call("changeSettings", { isOpen: false, isPublic: false });
      });
      // A broken rule may leave data on which later tests fail, and that would count against the next break.
      if (givenPostgres) {
        after(async () => {
          shared.delete(kind);
          await club.server.close();
          runPostgresProgram("psql", [
            `${givenPostgres}postgres`,
            "-c",
            `drop database ${club.database.url.split("/").at(-1)}`,
          ]);
        });
      }
      suite(() => club, kind);
    });
  }
}
