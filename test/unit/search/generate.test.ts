import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { algText, favouriteAlgs, listPresets } from "../../../core/algset/index.js";
import { createAlgComparator } from "../../../core/algset/results/result.js";
import { effortOf, withCosts } from "../../../core/analysis/index.js";
import { generatedSheet } from "../../../core/exchange/index.js";
import { movesOf, readAlg, STANDARD_CUBE } from "../../../core/puzzle/index.js";
import { temporaryFolder } from "../../../scripts/lib/project.js";
import { algsetOf, generated, ocllJob, pllJob } from "../../support/algsets.js";
import { newEngine, useEngine } from "../../support/engine.js";
import { cubingStickers } from "../support/cubing.js";

const EOLR = listPresets().find(({ name }) => name === "EOLR").job;

describe("generating an algset", () => {
  const shared = useEngine();
  const run = (job, options?, listener?) => generated(shared.engine, job, options, listener);
  const ofType = ({ events }, type) => events.filter((event) => event.type === type);

  async function withEngine(options, use) {
    const engine = await newEngine(options);
    try {
      return await use(engine);
    } finally {
      await engine.close();
    }
  }

  it("gives algs that solve their setups in cubing, with the right scores", async () => {
    const job = pllJob("R U F", 12, { keep: "all" });
    const { results } = await run(job, { hands: "left" });
    const { cases } = algsetOf(job);
    assert.ok(results.length > 5);
    for (const { number, found, algs } of results) {
      assert.equal(algs.length, found);
      for (const alg of algs) {
        assert.deepEqual(
          cubingStickers(`${cases[number - 1].setup} ${algText(alg)}`, 3).map(faceOf),
          cubingStickers("", 3).map(faceOf),
        );
        const count = (pattern) => alg.moves.match(pattern)?.length ?? 0;
        const { stm, sqtm, esq, effort } = alg;
        assert.deepEqual(
          { stm, sqtm, esq, effort },
          {
            stm: count(/[RUF]/g),
            sqtm: count(/[RUF2]/g),
            esq: count(/[RUF2]/g) + count(/[UF]/g),
            effort: effortOf(movesOf(readAlg(alg.moves).alg), STANDARD_CUBE, "left"),
          },
        );
      }
    }
  });

  it("keeps exactly the best of all the algs, on any number of threads", async () => {
    const job = { ...EOLR, subgroups: [{ moves: "M U", depth: 10 }] };
    const all = (await run({ ...job, keep: "all" })).results;
    assert.ok(all.reduce((sum, { found }) => sum + found, 0) > 20_000);
    const orders = [{ rank: "effort" }, { rank: "sqtm", tieBreak: "effort" }, { rank: "stm" }];
    await withEngine({ threads: 1 }, async (engine) => {
      for (const order of orders) {
        const best = all.map((result) => ({
          ...result,
          algs: result.algs.toSorted(createAlgComparator(order)).slice(0, 5),
        }));
        assert.deepEqual((await generated(engine, { ...job, ...order, keep: 5 })).results, best);
      }
    });
  });

  it("ranks by the job's own effort costs", async () => {
    const best = async (fields) =>
      (await run(ocllJob(13, fields))).results.flatMap(({ algs }) => algs[0] ?? []);
    const [usual, own] = [await best(), await best({ effortCosts: "wristTurn: 3" })];
    assert.notDeepEqual(own, usual);
    for (const { moves, effort } of own) {
      const { alg } = readAlg(moves);
      assert.equal(effort, effortOf(movesOf(alg), alg.puzzle, withCosts("right", { wristTurn: 3 })));
    }
  });

  it("sends results in small events, and ends with the totals", async () => {
    const end = await run({ ...EOLR, subgroups: [{ moves: "M U", depth: 9 }] });
    const sizes = ofType(end, "cases").map(({ cases }) => cases.flatMap(({ algs }) => algs).length);
    assert.ok(sizes.length > 1 && Math.max(...sizes) < 3100, String(sizes));
    const { fraction, found, solved } = ofType(end, "generated").at(-1);
    assert.deepEqual(
      [fraction, found, solved],
      [1, end.results.reduce((sum, each) => sum + each.found, 0), end.results.length],
    );
  });

  it("marks the provably unsolvable cases first, and no others", async () => {
    const end = await run(pllJob("R U", 17));
    const { cases } = algsetOf(pllJob("R U", 17));
    const first = ofType(end, "cases")[0].cases;
    assert.equal(first.length, 17);
    for (const { unsolvable } of first)
      assert.equal(unsolvable, "⟨R, U⟩ cannot make this arrangement of the pieces.");
    const solved = end.results.filter(({ found }) => found > 0).map(({ number }) => cases[number - 1].name);
    assert.deepEqual(solved.sort(), ["PLL H", "PLL Ua", "PLL Ub", "PLL Z"]);

    const flipped = ocllJob(5, { scramble: "F R U R' U' F'" });
    assert.match((await run(flipped)).results[0].unsolvable, /^⟨R, U⟩ cannot solve what is at U\w, U\w\.$/);
    const pooled = await run({ ...flipped, subgroups: [...flipped.subgroups, { moves: "R U F", depth: 6 }] });
    assert.deepEqual([pooled.results[0].unsolvable, pooled.results[0].shortest], [undefined, 6]);
  });

  it("keeps what a cancel found, and resumes to the same result", async () => {
    const job = pllJob("R U F", 17, { keep: 3, rank: "stm" });
    const stopping = new AbortController();
    const onEvent = (event) => event.type === "cases" && stopping.abort();
    const stopped = await run(job, {}, { signal: stopping.signal, onEvent });
    assert.equal(stopped.outcome, "cancelled");
    assert.deepEqual((await run(job, { start: "recall" })).results, stopped.results);

    const resumed = await run(job);
    assert.ok(ofType(resumed, "resumed")[0].fraction < 1);
    assert.notDeepEqual(resumed.results, stopped.results);
    const afresh = await run(job, { start: "afresh" });
    assert.deepEqual([ofType(afresh, "resumed"), afresh.results], [[], resumed.results]);
  });

  it("gives a finished result back, for the same job only", async () => {
    assert.deepEqual((await run(ocllJob(11), { start: "recall" })).results, []);
    const { results } = await run(ocllJob(11));
    const again = await run(ocllJob("11", { name: "Renamed" }));
    assert.deepEqual(
      [ofType(again, "resumed"), again.results],
      [[{ type: "resumed", fraction: 1 }], results],
    );
    for (const [job, options] of [
      [ocllJob(12)],
      [ocllJob(11, { keep: 2 })],
      [ocllJob(11, { tieBreak: "esq" })],
      [ocllJob(11, { rankWeights: "U_: 7" })],
      [ocllJob(11), { hands: "left" }],
    ]) {
      assert.deepEqual(ofType(await run(job, options), "resumed"), []);
    }
  });

  it("only gives notice when it cannot save", async () => {
    const home = temporaryFolder("home");
    writeFileSync(join(home, "checkpoints"), "");
    const end = await withEngine({ home }, (engine) => generated(engine, ocllJob(7)));
    assert.deepEqual([end.outcome, end.results.length], ["done", 2]);
    assert.match(ofType(end, "notice")[0].message, /^Progress could not be saved in .*checkpoints: /);
  });

  it("refuses a faulty job at its field, and estimates a sound one", async () => {
    const { outcome, message } = await run(pllJob("R U Q", 9));
    assert.equal(outcome, "refused");
    assert.match(message, /^subgroups\[0\]\.moves, column 5: /);
    const estimate = async (depth) =>
      (await shared.search({ solver: "algset-estimate", job: pllJob("R U F", depth) })).events[0];
    const [shallow, deep] = [await estimate(14), await estimate(20)];
    assert.ok(shallow.seconds > 0 && deep.seconds > 10 * shallow.seconds && deep.megabytes <= 1000);
  });

  it("keeps a favourite, with its adjustments and scores, that a deeper search has pushed out", async () => {
    const shallow = (await run(ocllJob(13))).results.filter(({ algs }) => algs.length > 1);
    const job = ocllJob(15, { keep: 1 });
    const { cases } = algsetOf(job);
    const chosen = new Map(shallow.map(({ number, algs }) => [number, algs.at(-1)]));
    const favourites = Object.fromEntries(
      [...chosen].map(([number, { moves }]) => [cases[number - 1].setup, moves]),
    );
    const algset = algsetOf({ ...job, favourites });
    assert.ok(chosen.size >= 4);
    assert.deepEqual(favouriteAlgs(algset, "right"), chosen);

    const { results } = await run(algset.job);
    const { text } = generatedSheet({ algset, results, title: "Corners" });
    for (const [number, alg] of chosen) {
      assert.notEqual(results[number - 1].algs[0].moves, alg.moves);
      assert.ok(text.includes(`${cases[number - 1].name}: ${algText(alg)} //`));
    }
  });

  it("writes a sheet with favourites first and the failed cases noted", async () => {
    const job = ocllJob(7, { picture: { hold: "yellow green" } });
    const { results } = await run(job);
    const { number, algs } = results[0];
    const { setup } = algsetOf(job).cases[number - 1];
    const algset = algsetOf({ ...job, favourites: { [setup]: algs[1].moves } });
    const { text } = generatedSheet({ algset, results, title: "Corners" });
    assert.match(
      text,
      /^# Corners\n@puzzle 3x3x3\n@kind oll\n@hold yellow green\n\/\/ 7 cases, 4 algs found\.\n\/\/ Cases without an alg: #\d/,
    );
    assert.ok(text.includes(`: ${algText(algs[1])} // effort ${algs[1].effort}, stm 7\n`));
    assert.equal(text.match(/^\/\/ OLL \d+ \(#\d\): No alg within the depth\. Setup: /gm).length, 5);
  });
});

function faceOf(place) {
  return Math.floor(place / 9);
}
