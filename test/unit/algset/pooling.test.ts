import assert from "node:assert/strict";
import fc from "fast-check";
import { algText, deepenJob, listPresets, problemText, readJob } from "../../../core/algset/index.js";
import { movesOf, readAlg, STANDARD_CUBE, turnsOf } from "../../../core/puzzle/index.js";
import { turningKey } from "../../../core/transform/index.js";
import { Shortlist } from "../../../core/util/index.js";
import { algsetOf, generated, pllJob } from "../../support/algsets.js";
import { useEngine } from "../../support/engine.js";
import { endsSolved } from "../support/cubing.js";

const keyOf = (text) => turningKey(turnsOf(movesOf(readAlg(text).alg), STANDARD_CUBE), STANDARD_CUBE.cube);
const pooled = (subgroups, fields = {}) => pllJob("", 0, { subgroups, keep: "all", ...fields });

describe("pooled subgroups and triggers", () => {
  const shared = useEngine();

  /** Each case's algs by its name, after `cubing` has checked them and none has been seen twice. */
  async function algsByName(job) {
    const { cases } = algsetOf(job);
    const { results, outcome } = await generated(shared.engine, job, { start: "afresh" });
    assert.equal(outcome, "done");
    return new Map(
      results.map(({ number, algs }) => {
        const { name, setup } = cases[number - 1];
        for (const alg of algs.slice(0, 30)) assert.ok(endsSolved(`${setup} ${algText(alg)}`), algText(alg));
        assert.equal(new Set(algs.map(({ moves }) => keyOf(moves))).size, algs.length, name);
        return [name, algs.map(({ moves }) => moves)];
      }),
    );
  }

  it("list an alg once, in its shortest spelling, whichever subgroup comes first", async () => {
    const subgroups = [
      { moves: "R r U F", depth: 12 },
      { moves: "M U", depth: 9 },
    ];
    const algs = await algsByName(pooled(subgroups));
    assert.ok(algs.get("PLL Ua").includes("M2 U M U2 M' U M2"));
    assert.doesNotMatch([...algs.values()].flat().join("\n"), /R2 r2|R r'|R' r(?![2'])/);
    assert.deepEqual(await algsByName(pooled(subgroups.toReversed())), algs);
  });

  it("keep the same best algs as a whole list starts with", async () => {
    const subgroups = [
      { moves: "U F", triggers: "R U R', R' U R, R' F R, R2 F R2", depth: 8 },
      { moves: "R U F", depth: 14 },
    ];
    const all = await algsByName(pooled(subgroups));
    for (const [name, best] of await algsByName(pooled(subgroups, { keep: 3 })))
      assert.deepEqual(best, all.get(name).slice(0, 3));
  });

  it("move the AUFs at the ends of triggers out of the alg", async () => {
    const triggers = "[R, U], R' F R F', U R U' R' U', R2 U' R' U' R U R' F', R' F";
    const algs = await algsByName(pooled([{ moves: "U", triggers, depth: 4 }]));
    assert.ok(algs.get("PLL T").includes("R U R' U' R' F R2 U' R' U' R U R' F'"));
    assert.doesNotMatch([...algs.values()].flat().join("\n"), /^U|U[2']?$/m);
  });

  it("reach the usual Na perm, and A perms with a rotation, in the PLL preset", async () => {
    const algs = await algsByName({ ...listPresets().find(({ name }) => name === "PLL").job, keep: 200 });
    assert.ok(algs.get("PLL Na").includes("R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"));
    assert.ok(algs.get("PLL Aa").includes("x R' U R' D2 R U' R' D2 R2 x'"));
    assert.equal(algs.get("PLL T")[0], "R U R' U' R' F R2 U' R' U' R U R' F'");
    assert.ok(algs.get("PLL Ua").slice(0, 5).includes("M2 U M U2 M' U M2"));
  }).timeout(120_000);

  it("search one trigger deeper for two moves", () => {
    const job = pooled([
      { moves: "U", triggers: "R U R'", depth: 5 },
      { moves: "R U", depth: 5 },
    ]);
    assert.deepEqual(
      deepenJob(job, [1], 2).subgroups.map(({ depth }) => depth),
      [6, 7],
    );
  });

  it("say what is wrong with a trigger, and where", () => {
    const problemOf = (triggers, fields?) =>
      readJob(pooled([{ moves: "U", triggers, depth: 3 }], fields))
        .problems.map(problemText)
        .join();
    assert.match(problemOf("R U R', R Q"), /^subgroups\[0\].triggers, column 11: “Q” is not a move/);
    assert.match(problemOf("R R'"), /This trigger changes nothing/);
    assert.match(problemOf("(R U)16"), /at most 30 moves/);
    assert.match(
      problemOf("R U R'", { puzzle: "pyraminx", scramble: "R U" }),
      /Only a cube can have triggers/,
    );
  });
});

describe("the key of an alg's turning", () => {
  it("ignores the spelling and the hold, but not the layers that turn", () => {
    assert.equal(keyOf("R2 r2 U R r' U2"), keyOf("M2 U M U2"));
    assert.equal(keyOf("r U r' U D"), keyOf("L F L' D U"));
    assert.equal(keyOf("x R' U R' D2 x'"), keyOf("R' F R' B2"));
    assert.equal(keyOf("z U y R"), keyOf("L B"));
    assert.notEqual(keyOf("R U R'"), keyOf("r U r'"));
  });
});

describe("a shortlist", () => {
  it("keeps what sorting the whole stream would, with the best of each key", () => {
    const items = fc.array(fc.record({ key: fc.nat(12), score: fc.nat(20) }), { maxLength: 60, size: "max" });
    const compare = (a, b) => a.score - b.score || a.key - b.key;
    const property = fc.property(items, fc.integer({ min: 1, max: 8 }), (stream, capacity) => {
      const shortlist = new Shortlist(capacity, compare, ({ key }) => String(key));
      for (const item of stream) shortlist.add(item);
      const sorted = stream.toSorted(compare);
      const best = sorted.filter((item) => item === sorted.find(({ key }) => key === item.key));
      assert.deepEqual(shortlist.items, best.slice(0, capacity));
    });
    fc.assert(property, { seed: 1 });
  });
});
