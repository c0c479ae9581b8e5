// A club in this process, whose clock the tests set.
import { randomUUID } from "node:crypto";
import { createOwnerLink } from "../../club/accounts/links.js";
import { startServer } from "../../club/server.js";
import { runPostgresProgram } from "../../scripts/lib/postgres.js";
import { temporaryFolder } from "../../scripts/lib/project.js";
import { runJob } from "../../service/search/jobs.js";
import {
  DATABASES,
  DAY,
  emptyDatabase,
  givenPostgres,
  HOUR,
  joinBy,
  timedSolution,
  visitor,
  type Visitor,
} from "./club.js";
import { newEngine } from "./engine.js";

const NO_LIMITS = { requests: 1e6, passwords: 1e6, guesses: 1e6, creations: 1e6 };
let engine;

export class TestClub {
  now = Date.now();
  server;
  database;
  owner!: Visitor;
  stranger!: Visitor;

  async start(database, options = {}): Promise<this> {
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
