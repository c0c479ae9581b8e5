import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import fc from "fast-check";
import { JOB_PUZZLES, listPresets, newJob, problemText, readJob } from "../../../core/algset/index.js";
import { algsetOf, ocllJob, pllJob } from "../../support/algsets.js";

const SUNE = "R U R' U R U2 R'";
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const EXAMPLES = readdirSync("examples")
  .filter((name) => name.endsWith(".algset.json"))
  .map((name) => readJson(`examples/${name}`));
const setupsOf = (job) => algsetOf(job).cases.map(({ setup }) => setup);

describe("an algset's cases", () => {
  it("are as many for each preset as Batch Solver and the usual sheets have", () => {
    const counts = Object.fromEntries(
      listPresets().map(({ name, job }) => [name, algsetOf(job).cases.length]),
    );
    assert.deepEqual(counts, {
      ...{ OCLL: 7, OLL: 57, PLL: 21, COLL: 42, OLLCP: 331, CMLL: 42, "2GLL": 84, ZBLL: 493 },
      ...{ F2L: 41, ZBLS: 305, VLS: 216, WV: 27, EOLR: 991, CLL: 42, EG: 128 },
      ...{ L4E: 35, L2L: 136, "Megaminx OCLL": 16 },
    });
  });

  it("branch, close and are picked by number", () => {
    const plain = { puzzle: "3x3x3" };
    assert.deepEqual(setupsOf({ ...plain, scramble: "[R, F] [U, D]" }).sort(), ["F D", "F U", "R D", "R U"]);
    assert.deepEqual(setupsOf({ ...plain, scramble: "<R>" }), ["R", "R2", "R'"]);
    const picked = algsetOf(ocllJob(9, { scramble: `<${SUNE}, U> #1,3-4,7+` }));
    assert.deepEqual([picked.cases.map(({ number }) => number), picked.totalCases], [[1, 3, 4, 7], 7]);
  });

  it("are merged by both adjustments, and never with their mirrors", () => {
    const count = (preAdjust, postAdjust) =>
      algsetOf(pllJob("R U", 9, { preAdjust, postAdjust })).cases.length;
    assert.deepEqual([count("", ""), count("U", ""), count("U", "U")], [287, 71, 21]);
  });

  it("are sorted without the solved case coming back", () => {
    const sort = ["priority", "permutation-at"].map((by) => ({ by, pieces: "UFR UBR UBL UFL" }));
    const sorted = algsetOf(pllJob("R U", 9, { sort }));
    const names = sorted.cases.map(({ name }) => name);
    assert.equal(names.length, 21);
    assert.deepEqual(names.slice(0, 4).sort(), ["PLL H", "PLL Ua", "PLL Ub", "PLL Z"]);
  });
});

describe("an algset job", () => {
  const depthOf = (subgroup, fields?) =>
    algsetOf(ocllJob(0, { subgroups: [{ moves: "R U", ...subgroup }], ...fields })).problem().subgroups[0]
      .depth;

  it("adds prune and search", () => {
    assert.deepEqual(
      [4, "=", "++", "-"].map((search) => depthOf({ prune: 6, search })),
      [10, 12, 14, 11],
    );
    // With no equivalences ⟨R, U⟩ reaches 1, 7, 25, 79, 241, 727 and 2,184 states.
    assert.equal(depthOf({ prune: "1k", search: 0 }, { equivalences: "" }), 5);
  });

  it("weighs a move by the most particular line", () => {
    const { weightOf } = algsetOf(ocllJob(9, { rankWeights: "__: 5\n_2: 4\nR_: 3\nR2: 2\n_: 6" })).ranking;
    assert.deepEqual(["R2", "R'", "U2", "U", "U'"].map(weightOf), [2, 3, 4, 6, 5]);
  });

  for (const [fields, message] of [
    [{ puzzle: "square-1" }, /^puzzle: No algset can be generated for the Square-1/],
    [{ puzzle: "clock" }, /^puzzle: No algset can be generated for the Clock/],
    [{ equivalences: "{UF UR}\n{UFR UFX}" }, /^equivalences, line 2, column 6: .*UFX/],
    [{ equivalences: "{UF UFR}" }, /^equivalences, column 5: .*different kinds/],
    [{ equivalences: "2: UFR" }, /^equivalences, column 4: 2 does not divide 3/],
    [{ equivalences: "{UF UR" }, /^equivalences, column 1: .*not closed/],
    [{ scramble: "<R U, Q>" }, /^scramble, column 7: .*Q/],
    [{ scramble: "R <U, [R, F>]" }, /^scramble, column 12: This “>” cannot close “\[”/],
    [{ scramble: `<${SUNE}, U> #8` }, /^scramble, column 24: There is no case 8/],
    [{ scramble: "U" }, /^scramble: This gives no cases/],
    [{ scramble: "<R, U, F>" }, /^scramble: .*200,000/],
    [{ preAdjust: "U R" }, /^preAdjust, column 3: U and R do not commute/],
    [{ subgroups: [{ moves: "R F", depth: 9 }] }, /^subgroups\[0\]\.moves: Add U/],
    [{ subgroups: [{ moves: "R U", depth: "deep" }] }, /^subgroups\[0\]\.depth: /],
    [{ subgroups: [{ moves: "R U", depth: 9, prune: 4 }] }, /^subgroups\[0\]\.depth: Give either/],
    [{ sort: [{ by: "orientation", pieces: "UF" }] }, /^sort\[0\]\.by: /],
    [{ rankWeights: "R_ 2" }, /^rankWeights, column 1: /],
    [{ effortCosts: "regrip: 2\nregrp: 6" }, /^effortCosts, line 2, column 1: .*regrip/],
    [{ effortCosts: "regrip: 101" }, /^effortCosts, column 9: A cost is a number from 0 to 100/],
    [{ effortCosts: `${"9".repeat(200_000)}: 2` }, /^effortCosts, column 1: There is no cost “9+…”/],
    [{ effortCosts: `regrip: ${"9".repeat(200_000)}x` }, /^effortCosts, column 9: A cost is a number/],
    [{ scrambel: "R" }, /^scrambel: .*scramble/],
    [{ puzzle: "custom", definition: "U: (a b)\nR: (a b" }, /^definition, line 2, column \d+: /],
  ] as const) {
    it(`with ${JSON.stringify(fields).slice(0, 100)} is refused at that field`, () => {
      const { algset, problems } = readJob(ocllJob(9, fields));
      assert.equal(algset, undefined);
      assert.match(problemText(problems[0]), message);
    });
  }

  it("has problems, and never an exception, whatever a field holds", () => {
    const names = [
      ...Object.keys(ocllJob(9)),
      "sort",
      "picture",
      "keep",
      "effortCosts",
      "rankWeights",
      "searchWeights",
    ];
    const notation = fc.string({ unit: fc.constantFrom(..."RU2' <>[]{},:#1-+_\n", "UF"), maxLength: 12 });
    fc.assert(
      fc.property(fc.constantFrom(...names), fc.oneof(notation, fc.jsonValue()), (name, value) => {
        const { algset, problems } = readJob(ocllJob(9, { [name]: value }));
        assert.equal(algset === undefined, problems.length > 0);
      }),
      { seed: 6, numRuns: 500 },
    );
  });
});

describe("the schema of algset jobs", () => {
  const isValid = new Ajv({ strict: false, validateFormats: false }).compile(
    readJson("syntaxes/algset.schema.json"),
  );

  it("takes every preset, example and new job, as the reader does", () => {
    assert.ok(EXAMPLES.length > 0);
    for (const job of [
      ...listPresets().map((preset) => preset.job),
      ...EXAMPLES,
      ...JOB_PUZZLES.map(newJob),
    ]) {
      assert.ok(isValid(job), JSON.stringify(isValid.errors));
      assert.ok(algsetOf(job).cases.length > 0);
    }
  });

  it("refuses what has the wrong shape, as the reader does", () => {
    const faults = [
      { keep: 0 },
      { favourites: ["R U"] },
      { favourites: { R: 1 } },
      { rank: "htm" },
      { depth: 9 },
      { sort: [{}] },
      { picture: { view: "side" } },
    ];
    for (const job of [{}, ...faults.map((fields) => ocllJob(9, fields))])
      assert.deepEqual([isValid(job), readJob(job).algset], [false, undefined], JSON.stringify(job));
  });
});
