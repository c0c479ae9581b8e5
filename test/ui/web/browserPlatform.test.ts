import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ok } from "../../../core/util/index.js";
import { launchChromium, launchProfile } from "../../../scripts/lib/chromium.js";
import { temporaryFolder } from "../../../scripts/lib/project.js";
import { pllJob } from "../../support/algsets.js";
import { eventually } from "../../support/eventually.js";
import { runInPage, servePlatform } from "../../support/servePlatform.js";
import { endsSolved } from "../../unit/support/cubing.js";
import { after as stateAfter, SUPERFLIP } from "../../unit/support/solving.js";

const SCRAMBLE = "D2 B2 L2 F2 U2 B2 F2 L' U2 R' B2 L' F' R U2 B2 F U";
const SHORT = "R U F' D2 L";
const SOLVE = { solver: "two-phase", start: stateAfter(SCRAMBLE) };
const THREE_CYCLE = "R' D' R U R' D R U'";
const LONG_ALGSET = { solver: "algset", job: pllJob("R U F D", 20) };
const TABLE = { name: "test", version: 1, bytes: 5e6 };

describe("the browser platform", () => {
  let site, browser, context;
  before(async () => ([site, browser] = await Promise.all([servePlatform(), launchChromium()])));
  after(() => Promise.all([site.close(), browser.close()]));
  beforeEach(async () => (context = await browser.newContext()));
  afterEach(() => context.close());

  async function openTab(url = site.plain, inContext = context) {
    const page = await inContext.newPage();
    await page.goto(url);
    return page;
  }

  const read = (page, name = "a") => page.evaluate((name) => platformPage.journal(name).read(), name);
  const append = (page, text, name = "a") =>
    page.evaluate(([name, text]) => platformPage.journal(name).log.append(text), [name, text]);
  const hasTable = (page, table = TABLE) => page.evaluate((table) => platformPage.tables.has(table), table);
  const writeTable = (page) =>
    page.evaluate((table) => {
      const contents = new Uint8Array(table.bytes).map(() => 256 * Math.random());
      return platformPage.tables.write(table, contents, new AbortController().signal);
    }, TABLE);

  /** Appends text that cannot be compressed. */
  const appendMegabytes = (page, megabytes) =>
    page.evaluate((length) => {
      const text = Array.from({ length }, () => Math.random().toString(36).slice(2, 12)).join("");
      return platformPage.journal("a").log.append(`${text}\n`);
    }, megabytes * 1e5);

  async function setQuota(page, quotaSize) {
    const session = await context.newCDPSession(page);
    await session.send("Storage.overrideQuotaForOrigin", { origin: site.plain, quotaSize });
  }

  async function assertSolves(page) {
    const { end, solutions } = await runInPage(page, SOLVE);
    assert.deepEqual(end, ok("done"));
    assert.ok(endsSolved(`${SCRAMBLE} ${solutions[0].moves}`));
  }

  describe("journals", () => {
    it("keep every append of two tabs, whole and in one order", async () => {
      const tabs = [await openTab(), await openTab()];
      const appendMany = async (tab) => {
        for (let index = 0; index < 20; index++) {
          await platformPage.journal("a").log.append(`${tab} ${index}\n${tab} ${index} end\n`);
          await platformPage.journal("a").read();
        }
      };
      await Promise.all(tabs.map((page, tab) => page.evaluate(appendMany, tab)));
      const lines = await read(tabs[0]);
      assert.equal(new Set(lines).size, 80);
      assert.ok(lines.every((line, index) => index % 2 === 0 || line === `${lines[index - 1]} end`));
      assert.deepEqual(await read(tabs[1]), lines);
      assert.deepEqual(await read(await openTab()), lines);
    });

    it("start again when another tab removes one, even if it then ends the same", async () => {
      const [first, second] = [await openTab(), await openTab()];
      await append(first, "other\n", "a.damaged");
      for (const text of ["old\n", "same\n"]) await append(first, text);
      assert.deepEqual(await read(first), ["old", "same"]);
      await second.evaluate(() => platformPage.journal("a").log.remove());
      for (const text of ["new\n", "same\n"]) await append(second, text);
      assert.deepEqual(await read(first), ["new", "same"]);
      assert.deepEqual(await read(first, "a.damaged"), ["other"]);
    });

    it("go on after the user clears the site's data", async () => {
      const page = await openTab();
      await append(page, "old\n");
      await read(page);
      const session = await context.newCDPSession(page);
      await session.send("Storage.clearDataForOrigin", { origin: site.plain, storageTypes: "all" });
      await append(page, "new\n");
      assert.deepEqual(await read(page), ["new"]);
    });

    it("take the tables' room in a full store, and then fail with the cause and lose nothing", async () => {
      const page = await openTab();
      await setQuota(page, 6e6);
      await append(page, "first\n");
      await writeTable(page);
      assert.equal(await hasTable(page), true);
      await appendMegabytes(page, 2);
      assert.equal(await hasTable(page), false);
      await assert.rejects(appendMegabytes(page, 7), /a in this browser's storage: there is no room left/);
      await append(page, "last\n");
      const [first, , ...rest] = await read(page);
      assert.deepEqual([first, ...rest], ["first", "last"]);
    });

    it("name the cause when the browser refuses storage, where searches still work", async () => {
      const profile = temporaryFolder("profile");
      mkdirSync(join(profile, "Default"));
      const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
      writeFileSync(join(profile, "Default/Preferences"), JSON.stringify(preferences));
      const refusing = await launchProfile(profile);
      try {
        const page = await openTab(site.plain, refusing);
        await assert.rejects(append(page, "a\n"), /settings do not let this site keep data/);
        const { end, events } = await runInPage(page, { solver: "algset", job: pllJob("R U", 11) });
        assert.deepEqual(end, ok("done"));
        assert.match(events.at(-1).message, /^Progress could not be saved .*settings do not let/);
      } finally {
        await refusing.close();
      }
    });
  });

  describe("caches", () => {
    const NEEDS_LIGHT_TABLE = { solver: "optimal", start: stateAfter(SUPERFLIP), depth: 14 };
    const buildsLightTable = async (page) => {
      await page.reload();
      const { end, events } = await runInPage(page, NEEDS_LIGHT_TABLE);
      assert.deepEqual(end, ok("done"));
      return events.some(({ title }) => title === "light optimal table");
    };

    it("give a table back after a reload, and have a damaged one built again", async () => {
      const page = await openTab();
      assert.equal(await buildsLightTable(page), true);
      assert.equal(await buildsLightTable(page), false);
      await page.evaluate(() =>
        platformPage.withDatabase(async (database) => {
          const stored = await database.get("tables", "optimal-light");
          const bytes = new Uint8Array(await stored.contents.arrayBuffer());
          bytes[bytes.length - 1] ^= 1;
          await database.put("tables", { ...stored, contents: new Blob([bytes]) }, "optimal-light");
        }),
      );
      assert.equal(await buildsLightTable(page), true);
    });

    it("miss a table of another version or size, and say why one does not fit", async () => {
      const [page, full] = [await openTab(site.isolated), await openTab()];
      await writeTable(page);
      assert.equal(await hasTable(page, { ...TABLE, version: 2 }), false);
      assert.equal(await hasTable(page, { ...TABLE, bytes: 1 }), false);
      await setQuota(full, 1e6);
      await assert.rejects(writeTable(full), /in this browser's storage: there is no room left/);
    });

    it("keep the 30 newest checkpoints, and miss a damaged one", async () => {
      const checkpoint = { fraction: 0.5, finished: [1], results: [] };
      const found = await (
        await openTab()
      ).evaluate(async (checkpoint) => {
        const { checkpoints, withDatabase } = platformPage;
        for (let key = 10; key <= 40; key++) await checkpoints.write(String(key), checkpoint);
        await withDatabase(async (database) => {
          const stored = await database.get("checkpoints", "40");
          await database.put("checkpoints", { ...stored, contents: stored.contents.replace("5", "6") }, "40");
        });
        return Promise.all(["10", "11", "40"].map((key) => checkpoints.read(key)));
      }, checkpoint);
      assert.deepEqual(found, [undefined, checkpoint, undefined]);
    });
  });

  for (const origin of ["plain", "isolated"]) {
    describe(origin === "plain" ? "searches without threads" : "searches with threads", () => {
      it("run each family of solvers", async () => {
        const page = await openTab(site[origin]);
        const done = async (job) => {
          const { end, ...outputs } = await runInPage(page, job, { limits: { threads: 2 } });
          assert.deepEqual(end, ok("done"), job.solver);
          return outputs;
        };
        const algs = [{ name: "Comm", moves: "U R' D' R U' R' D R", uri: "a.alg", line: 0 }];
        for (const [scramble, job] of [
          [SUPERFLIP, { solver: "two-phase", start: stateAfter(SUPERFLIP), depth: 30, improveMs: 200 }],
          [SHORT, { solver: "optimal", start: stateAfter(SHORT) }],
          [SHORT, { solver: "general", start: stateAfter(SHORT), goal: "solved" }],
          [THREE_CYCLE, { solver: "insertions", scrambled: stateAfter(THREE_CYCLE), skeleton: "", count: 1 }],
          [
            THREE_CYCLE,
            {
              solver: "learning",
              task: { type: "named", start: stateAfter(THREE_CYCLE), algs, wantsBest: false },
            },
          ],
        ]) {
          const { solutions } = await done(job);
          assert.ok(endsSolved(`${scramble} ${solutions.at(-1).moves}`), job.solver);
        }
        for (const job of [
          { solver: "scramble", request: { size: 3, kind: "standard" } },
          { solver: "puzzle-scramble", puzzle: "pyraminx" },
          { solver: "commutators", size: 3, cycles: ["UFR UBR RDF"], hands: "right", count: 1 },
        ])
          assert.equal((await done(job)).solutions.length, 1, job.solver);
        const { events } = await done({ solver: "algset", job: pllJob("R U", 11) });
        assert.equal(events.at(-1).solved, 3, "Ua, Ub and H");
        const estimated = await done({ solver: "algset-estimate", job: pllJob("R U", 11) });
        assert.ok(estimated.events.at(-1).seconds > 0);
        const explained = await done({ solver: "explain", start: stateAfter(THREE_CYCLE), hands: "right" });
        assert.match(explained.events.at(-1).text, /\[.*,.*\]/);
        const hasThreads = page.workers().some((worker) => worker.url().endsWith("threadWorker.js"));
        assert.equal(hasThreads, origin === "isolated");
      });

      it("answer the cancel of a long search or table build, and run the next job", async () => {
        const page = await openTab(site[origin]);
        const start = stateAfter(SUPERFLIP);
        for (const [job, cancelAt] of [
          [{ solver: "optimal", start }, { depth: 13 }],
          [{ solver: "general", start, goal: "solved" }, { depth: 9 }],
          [{ solver: "table", table: "two-phase" }, { title: "two-phase table" }],
          [{ solver: "table", table: "optimal" }, { title: "large optimal table" }],
          [{ solver: "two-phase", start, depth: 30, improveMs: 1e6 }, { type: "solutions" }],
        ]) {
          const { end } = await runInPage(page, job, { cancelAt, cancelDelayMs: 100 });
          assert.deepEqual(end, ok("cancelled"), job.solver);
          await assertSolves(page);
        }
      });

      it("make a scramble beside a long algset, which goes on from where a reload or a cancel left it", async () => {
        const page = await openTab(site[origin]);
        await page.evaluate((job) => void platformPage.run(job), LONG_ALGSET);
        const scrambled = await runInPage(page, {
          solver: "scramble",
          request: { size: 3, kind: "standard" },
        });
        assert.equal(scrambled.solutions.length, 1);
        const saved = () => platformPage.withDatabase((database) => database.getAll("checkpoints"));
        await eventually(
          async () => assert.ok(JSON.parse((await page.evaluate(saved))[0].contents).fraction > 0),
          60_000,
        );
        await page.reload();

        const { events } = await runInPage(page, LONG_ALGSET, {
          cancelAt: { type: "generated" },
          cancelDelayMs: 900,
        });
        assert.ok(events.find(({ type }) => type === "resumed").fraction > 0);
        const reached = events.findLast(({ type }) => type === "generated").fraction;
        await eventually(async () => {
          const recalled = await runInPage(page, { ...LONG_ALGSET, start: "recall" });
          assert.ok(recalled.events[0].fraction >= reached);
        });
      });
    });
  }

  it("answers for a worker that cannot hear a cancel, and ends it", async () => {
    const page = await openTab();
    const stuck = { contentType: "text/javascript", body: "for (;;);" };
    await context.route("**/searchWorker.js", (route) => route.fulfill(stuck), { times: 1 });
    const closed = new Promise((resolve) => page.once("worker", (worker) => worker.once("close", resolve)));
    const run = (job) => platformPage.platform.search.run(job, { signal: AbortSignal.timeout(100) });
    assert.deepEqual(await page.evaluate(run, SOLVE), ok("cancelled"));
    await assertSolves(page);
    await closed;
  });

  it("makes many scrambles at once in one worker, and builds no large table for them", async () => {
    const page = await openTab();
    const job = { solver: "scramble", request: { size: 3, kind: "standard" }, count: 10, seed: "a" };
    const runs = await page.evaluate(
      (job) => Promise.all([1, 2, 3, 4].map(() => platformPage.run(job))),
      job,
    );
    assert.equal(runs.flatMap(({ solutions }) => solutions).length, 40);
    assert.equal(page.workers().length, 1);
    // A build that had begun in the background would be waited for, and so would send this job no event.
    const cancelAt = { title: "two-phase table" };
    const { end } = await runInPage(page, { solver: "table", table: "two-phase" }, { cancelAt });
    assert.deepEqual(end, ok("cancelled"));
  });

  it("says where to raise the memory limit, and when the engine cannot be loaded", async () => {
    const page = await openTab();
    const { end } = await runInPage(
      page,
      { solver: "table", table: "optimal" },
      { limits: { megabytes: 100 } },
    );
    assert.match(end.message, /limit of 100 MB does not leave\. Raise the search memory in the settings\.$/);
    for (const file of ["searchWorker.js", "kernels.wasm"]) {
      await page.reload();
      await context.route(`**/${file}`, (route) => route.abort());
      assert.match((await runInPage(page, SOLVE)).end.message, /^The search engine could not be loaded/);
      await context.unrouteAll();
      await assertSolves(page);
    }
  });
});
