import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { cpSync, existsSync, readFileSync, statSync } from "node:fs";
import { createRequire, syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { readConfig } from "../../club/config.js";
import { connect } from "../../club/database/connect.js";
import { openEmbedded } from "../../club/database/embedded.js";
import { readAccountLink } from "../../protocol/clubLinks.js";
import { runPostgresProgram } from "../../scripts/lib/postgres.js";
import { temporaryFolder } from "../../scripts/lib/project.js";
import {
  DATABASES,
  emptyDatabase,
  enter,
  joinBy,
  sharedPostgres,
  timedSolution,
  visitor,
} from "../support/club.js";
import { TestClub } from "../support/testClub.js";
import { startClubProcess } from "../support/clubProcess.js";
import { eventually } from "../support/eventually.js";

async function solve(member) {
  const { id, scramble } = await member.open();
  return member.call("submit", { id, moves: timedSolution(scramble, 100) });
}

async function allResultsOf(member, before?) {
  const { results, hasMore } = await member.call("profile", { handle: member.handle, before });
  return hasMore ? [...results, ...(await allResultsOf(member, results.at(-1).id))] : results;
}

const at = (address, { headers, handle }) => visitor(address, headers, handle);

for (const kind of DATABASES) {
  describe(`the club's process, on ${kind}`, function () {
    this.timeout(120_000);

    it("starts closed and private, makes its owner by a one-time link, and is restored from a backup", async () => {
      const database = await emptyDatabase(kind);
      const first = await startClubProcess(database);
      assert.equal(first.address.hostname, "127.0.0.1");
      assert.equal((await fetch(new URL("api/health", first.address))).status, 200);
      assert.deepEqual(await visitor(first.address).call("club"), {
        name: "Algsmith club",
        isOpen: false,
        isPublic: false,
        me: null,
      });
      await assert.rejects(
        startClubProcess(database, { env: { PORT: first.address.port } }),
        /port \d+: it is in use/,
      );
      const owner = await joinBy(first.link!, "ann");
      await assert.rejects(joinBy(first.link!, "eve"), /used up/);
      const result = await solve(owner);

      // As the manual says to.
      const copy = await emptyDatabase(kind);
      const dump = join(temporaryFolder("backup"), "club.dump");
      if (database.url) runPostgresProgram("pg_dump", ["--format=custom", "--file", dump, database.url]);
      assert.equal(await first.stop(), 0);
      if (database.url) runPostgresProgram("pg_restore", ["--no-owner", "--dbname", copy.url, dump]);
      else cpSync(database.folder, copy.folder, { recursive: true });

      const restored = await startClubProcess(copy, { args: ["--reset-link", "Ann"] });
      assert.doesNotMatch(restored.output(), /no owner/);
      assert.deepEqual(await allResultsOf(at(restored.address, owner)), [result]);
      const password = "a forgotten password";
      await visitor(restored.address).call("resetPassword", {
        token: readAccountLink(restored.link!).reset,
        password,
      });
      await solve(await enter(restored.address, "session", { handle: "ann", password }));
      await restored.stop();
    });

    it("loses no acknowledged result when it is killed during submissions, and its database with it", async () => {
      const database = await emptyDatabase(kind);
      const first = await startClubProcess(database);
      const { link } = await (await joinBy(first.link!, "owner")).call("invite", { uses: 6 });
      const members = await Promise.all([1, 2, 3, 4, 5, 6].map((number) => joinBy(link, `m${number}`)));
      const acknowledged = [];
      const solving = members.map(async (member) => {
        for (;;) if (acknowledged.push(await solve(member)) === 60) void first.stop("SIGKILL");
      });
      for (const each of await Promise.allSettled(solving))
        assert.match(String((each as PromiseRejectedResult).reason), /reached|does not answer/);
      if (database.url) await (await sharedPostgres()).crash().then((await sharedPostgres()).start);

      const second = await startClubProcess(database);
      for (const member of members.map((each) => at(second.address, each))) {
        const kept = await allResultsOf(member);
        const own = acknowledged.filter(({ handle }) => handle === member.handle);
        assert.deepEqual(kept.toReversed().slice(0, own.length), own);
        assert.equal((await member.call("home")).standings[0].attempts, kept.length);
      }
      await second.stop();
    });

    it("opens the database of the first release, whole, and refuses one of a later release", async () => {
      const database = await emptyDatabase(kind);
      const dump = "test/fixtures/formats/club.sql";
      if (database.url) runPostgresProgram("psql", [database.url, "-v", "ON_ERROR_STOP=1", "-f", dump]);
      else {
        const pool = await openEmbedded(database.folder);
        const connection = await pool.connect();
        for (const statement of readFileSync(dump, "utf8")
          .split(";\n")
          .filter((each) => each.trim()))
          await connection.query(statement, []);
        connection.release();
        await pool.end();
      }
      const club = await new TestClub().start(database);
      const ann = await enter(club.address, "session", { handle: "ann" });
      const { standings, challenges, duels } = await ann.call("home");
      assert.deepEqual([standings[0].rating.points, challenges[0].outcome, duels.length], [2000, "won", 1]);
      const results = await allResultsOf(ann);
      assert.equal(results.length, 9);
      for (const { id } of results) assert.match((await ann.call("replay", { id })).moves, /@15000$/);
      await club.solve(ann);

      await club.query("insert into kysely_migration values ('999 later', '2099-01-01T00:00:00.000Z')");
      await club.server.close();
      await assert.rejects(connect(database), /A newer version of Algsmith has used this database/);
    });
  });
}

describe("several processes on one PostgreSQL", function () {
  this.timeout(120_000);

  it("start together, share sessions and rooms, keep the rules, and outlive a crash of the database", async () => {
    const database = await emptyDatabase("PostgreSQL");
    const clubs = await Promise.all([startClubProcess(database), startClubProcess(database)]);
    const ann = await joinBy(clubs[0].link!, "ann");
    await assert.rejects(joinBy(clubs[1].link!, "eve"), /used up/);
    const bob = await joinBy((await ann.call("invite", { uses: 1 })).link, "bob", clubs[1].address);
    const everywhere = (member) => [...clubs, ...clubs].map(({ address }) => at(address, member));

    const daily = await Promise.all(
      [ann, bob].flatMap(everywhere).map((each) => each.open({ contest: "daily" })),
    );
    assert.deepEqual(
      ["id", "scramble"].map((key) => new Set(daily.map((each) => each[key])).size),
      [2, 1],
    );
    const { id, scramble } = daily[0];
    const submitted = await Promise.all(
      everywhere(ann).map((each, index) =>
        each.tryTo("submit", { id, moves: timedSolution(scramble, 100 + index) }),
      ),
    );
    assert.equal(submitted.filter(({ ok }) => ok).length, 1);
    const room = await ann.call("createRoom");
    await ann.call("visitRoom", room);
    assert.equal((await bob.call("visitRoom", room)).seats.length, 2);

    await (await sharedPostgres()).crash();
    assert.equal((await fetch(new URL("api/health", clubs[0].address))).status, 503);
    await ann.isRefused(
      "open",
      { id: randomUUID(), input: "keyboard", entry: { contest: "ranked" } },
      "system",
      /could not do that/,
    );
    await assert.rejects(startClubProcess(database), /^Error: The database does not answer: .*ECONNREFUSED/);
    await (await sharedPostgres()).start();
    await eventually(() => solve(ann));
    await Promise.all(clubs.map((each) => each.stop()));
  });
});

describe("the embedded database", function () {
  this.timeout(120_000);

  it("is private to its user, syncs each commit to the disk, and refuses a second process", async () => {
    const folder = join(temporaryFolder("club"), "data");
    const db = await connect({ folder });
    assert.equal(statSync(folder).mode & 0o077, 0);
    // A PGlite with another major version of PostgreSQL cannot open released clubs' folders.
    assert.equal(readFileSync(join(folder, "database/PG_VERSION"), "utf8"), "19\n");

    const fs = createRequire(import.meta.url)("node:fs");
    const { fsyncSync } = fs;
    let syncs = 0;
    fs.fsyncSync = (file) => void (syncs++, fsyncSync(file));
    syncBuiltinESMExports();
    await db.insertInto("club").values({ secret: "s" }).execute();
    fs.fsyncSync = fsyncSync;
    syncBuiltinESMExports();
    assert.ok(syncs > 0);

    await assert.rejects(startClubProcess({ folder }), /Another club is running on/);
    await db.destroy();
    assert.ok(!existsSync(join(folder, "lock")));
  });
});

describe("the club's environment", () => {
  it("gives loopback and no trusted proxy by default", () => {
    const { host, port, proxies, address } = readConfig({ HOST: "0.0.0.0", PORT: "" });
    assert.deepEqual([host, port, proxies, address], ["127.0.0.1", 8334, false, undefined]);
  });

  it("is refused with the name of the variable", () => {
    const wrong = {
      PORT: "80a",
      ALGSMITH_CLUB_URL: "http://club.example",
      ALGSMITH_CLUB_HOST: "0.0.0.0",
      DATABASE_URL: "mysql://x",
    };
    for (const [name, value] of Object.entries(wrong))
      assert.throws(() => readConfig({ [name]: value }), new RegExp(`: ${name}`));
  });
});
