import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import fc from "fast-check";
import {
  eventOf,
  countsInStatistics,
  DNF,
  performanceText,
  readSessions,
} from "../../../core/practice/index.js";
import { temporaryFolder } from "../../../scripts/lib/project.js";
import { fileStorage } from "../../../server/platform/node/fileLog.js";
import { handlePracticeQuery } from "../../../service/practice/queries.js";
import { createService } from "../../../service/service.js";
import { memoryPlatform } from "../../support/memoryPlatform.js";
import { inverseOf, performanceOf, plainSolve, SCRAMBLE, solveOf, STEPS } from "../../support/solving.js";

const platformOnDisk = () => ({ ...memoryPlatform(), ...fileStorage(temporaryFolder("home")) });

/** A window of the editor. Two with the same `platform` share a history. */
function openWindow(platform = memoryPlatform()) {
  const service = createService(platform);
  const { store } = service;
  const ask = (query) => handlePracticeQuery(query, service);
  const history = () => createService(platform).store.history();
  return {
    store,
    history,
    import: (json, restoresDeleted = false) =>
      ask({ type: "import", text: JSON.stringify(json), restoresDeleted }),
    async export() {
      const { text, ...tally } = await ask({ type: "export" });
      return { json: JSON.parse(text), ...tally };
    },
    async editList(name, changes) {
      const list = (await history()).lists.find((each) => each.name === name);
      await ask({ type: "change", record: { ...list, ...changes } });
    },
    async editSolve(seconds, changes) {
      const { solve } = (await history()).storedSolves().find((each) => each.solve.ms === 1000 * seconds);
      await ask({ type: "change", record: { type: "edit", id: solve.id, ...changes } });
    },
    /** Each list that has solves, as `Main: 1.00 DNF`. A struck-out time is in brackets. */
    async shown() {
      const read = await history();
      const textOf = (solve) =>
        countsInStatistics(solve) ? performanceText(solve) : `(${performanceText(solve)})`;
      return read.lists
        .filter(({ id }) => read.solvesOf(id).length > 0)
        .map(({ id, name }) => `${name}: ${read.solvesOf(id).map(textOf).join(" ")}`);
    },
  };
}

/** Slower solves are later ones. */
const entry = (seconds, penalty = 0, comment = "") => [
  [penalty, 1000 * seconds],
  "R U",
  comment,
  1_700_000_000 + seconds,
];

function fileOf(entries, { name = "Main", ...opt } = {}) {
  return { session1: entries, properties: { sessionData: JSON.stringify({ 1: { name, opt } }) } };
}

const scrambleTypesIn = ({ properties }) =>
  Object.values(JSON.parse(properties.sessionData)).map(({ opt }) => opt.scrType);

describe("importing from csTimer", () => {
  it("follows a session through a new name on either side, and a new number", async () => {
    const user = openWindow();
    await user.import(fileOf([entry(1)]));
    await user.editList("Main", { name: "Mine" });
    await user.import(fileOf([entry(1), entry(2)]));
    await user.import({ session1: [entry(9)], session2: [entry(1), entry(2), entry(3)] });
    assert.deepEqual(await user.shown(), ["Mine: 1.00 2.00 3.00", "1: 9.00"]);
  });

  it("leaves deleted solves and lists deleted, until it is asked to restore them", async () => {
    const user = openWindow();
    const file = { ...fileOf([entry(1), entry(2)]), session2: [entry(3)] };
    await user.import(file);
    await user.editSolve(1, { isDeleted: true });
    await user.editList("2", { isDeleted: true });
    const { added, known, deleted } = await user.import(file);
    assert.deepEqual([added, known, deleted, await user.shown()], [0, 1, 2, ["Main: 2.00"]]);
    assert.equal((await user.import(file, true)).added, 2);
    assert.equal((await user.import(file)).known, 3);
    assert.deepEqual(await user.shown(), ["Main: 1.00 2.00", "2: 3.00"]);
  });

  it("takes over what csTimer changed, keeps what was changed here, and ignores an older export", async () => {
    const user = openWindow();
    const first = fileOf([entry(1), entry(2)]);
    await user.import(first);
    await user.editSolve(2, { penalty: DNF });
    const { updated } = await user.import(fileOf([entry(1, 2000, "pop"), entry(2), entry(3)]));
    await user.import(first);
    assert.deepEqual([updated, await user.shown()], [1, ["Main: 3.00+ DNF 3.00"]]);
    assert.equal((await user.history()).storedSolves()[0].solve.comment, "pop");
    await user.import(fileOf([entry(1), entry(2), entry(3)]));
    assert.deepEqual(await user.shown(), ["Main: 1.00 DNF 3.00"]);
  });

  it("adds each solve once when two imports run at once, in one window or two", async () => {
    const file = fileOf([entry(1), entry(2), entry(2)]);
    const user = openWindow();
    const tallies = await Promise.all([user.import(file), user.import(file)]);
    assert.deepEqual(
      tallies.map(({ added }) => added),
      [3, 0],
    );
    const home = platformOnDisk();
    await Promise.all([openWindow(home).import(file), openWindow(home).import(file)]);
    for (const each of [user, openWindow(home)])
      assert.deepEqual(await each.shown(), ["Main: 1.00 2.00 2.00"]);
  });

  it("ends with the newest export's solves, in whatever order exports come", async () => {
    const penalties = fc.array(fc.constantFrom(0, 2000, DNF), { minLength: 4, maxLength: 4 });
    const order = fc.shuffledSubarray([0, 1, 2, 0, 1, 2], { minLength: 6 });
    const holds = async (all, indices) => {
      // Each export has one more solve than the last, and may have changed any penalty.
      const files = all.map((each, age) =>
        fileOf(each.slice(0, age + 2).map((penalty, at) => entry(at + 1, penalty))),
      );
      const [user, newcomer] = [openWindow(), openWindow()];
      for (const index of indices) await user.import(files[index]);
      await newcomer.import(files[2]);
      assert.deepEqual(await user.shown(), await newcomer.shown());
    };
    await fc.assert(fc.asyncProperty(fc.tuple(penalties, penalties, penalties), order, holds), {
      seed: 15,
      numRuns: 25,
    });
  });

  it("takes solves with nulls in their place, and names those with no time", async () => {
    const user = openWindow();
    const file = fileOf([entry(1), [[0, 2000, null], null, null, null], [[0, null], "R"], entry(3)]);
    assert.deepEqual((await user.import({ ...file, session2: null })).unreadable, ["solve 3 of session1"]);
    await user.import(file);
    assert.deepEqual(await user.shown(), ["Main: 1.00 2.00 3.00"]);
  });

  it("knows the cube of each scramble type", () => {
    const sizes = {
      eocross: 3,
      sbrx: 3,
      vls: 3,
      wvls: 3,
      RrU: 3,
      RrUu: 4,
      "5edge": 5,
      2223: 2,
      223: null,
      pyrso: null,
    };
    for (const [scrType, size] of Object.entries(sizes))
      assert.equal(readSessions(fileOf([], { scrType }))[0].size, size, scrType);
  });

  it("checks a solve on the puzzle that it names, when the session has changed its own", async () => {
    const user = openWindow();
    await user.import(fileOf([[[0, 100], "R U", "", 5, ["U'@0 L'@100", "222"]]]));
    assert.deepEqual(await user.shown(), ["Main: 0.10"]);
  });

  describe("training solves", () => {
    const T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'";
    const U_PERM = "R U' R U R U R U' R' U' R2";
    const SUNE = "R U R' U R U2 R'";
    // The step, its moves, and the moves that would have solved the rest.
    for (const [step, moves, rest] of [
      ["OLL", "F R U R' U' F'", T_PERM],
      ["OLL", "U R U' R'", T_PERM],
      ["COLL", SUNE, `${U_PERM} U`],
      ["CMLL", SUNE, "M' U M U2"],
      ["ZBLS", "U R U' R'", SUNE],
      ["F2L", "L' U L R U R'", "F R U R' U' F'"],
    ]) {
      it(`count when ${moves} does ${step}, on any side, and not when it is cut short`, async () => {
        const user = openWindow();
        const entryOf = (turned, rotation) => {
          const { ms, moves: timed } = performanceOf([`${rotation} ${turned}`]);
          return [
            [0, ms],
            inverseOf(`${rotation} ${moves} ${rest} ${inverseOf(rotation)}`),
            "",
            5,
            [timed, "333"],
          ];
        };
        await user.import(
          fileOf([entryOf(moves, "y"), entryOf(moves, "z"), entryOf(moves.replace(/ \S+$/, ""), "x")]),
        );
        assert.deepEqual(
          (await user.history())
            .storedSolves()
            .map(({ solve }) => [countsInStatistics(solve), solve.step, solve.phases]),
          [
            [true, step, undefined],
            [true, step, undefined],
            [false, undefined, undefined],
          ],
        );
      });
    }

    it("are not whole solves that stop early, or solves timed here", () => {
      assert.ok(solveOf(STEPS.slice(0, -1), { scramble: SCRAMBLE, csTimer: { splits: [], rest: [] } }).fault);
      assert.ok(solveOf([SUNE], { scramble: inverseOf(`${SUNE} ${T_PERM}`) }).fault);
    });
  });

  it("opens what 0.1.0 imported, mends its verdicts, and doubles none of it", async () => {
    // 0.1.0 imported export.json. Then Main was renamed, 11.00 was given +2, and 12.00 was deleted.
    const home = platformOnDisk();
    const user = openWindow(home);
    copyFileSync("test/fixtures/csTimer/imported-by-0.1.0.jsonl", user.store.solveFile.log.location);
    const others = ["OLL: 0.50", "EO: 0.10 (0.10)"];
    assert.deepEqual(await user.shown(), ["Renamed: 13.00+ 13.00 14.00 14.00", ...others]);
    assert.equal((await user.history()).lists.at(-1).size, 3);

    const file = JSON.parse(readFileSync("test/fixtures/csTimer/export.json", "utf8"));
    const { added, updated, known, deleted } = await user.import(file);
    assert.deepEqual([added, updated, known, deleted], [0, 0, 7, 1]);
    file.session1[2][0][0] = DNF;
    file.session1.push(entry(500));
    await openWindow(home).import(file);
    assert.deepEqual(await user.shown(), ["Renamed: 13.00+ DNF 14.00 14.00 8:20.00", ...others]);
  });
});

describe("exporting for csTimer", () => {
  it("gives solves back as they came, but for those that are struck out", async () => {
    const counted = [
      [[0, 12_340], "R U", "easy <b>", 1_700_000_000],
      [[2000, 10_000, 4000], "R U", "", 1_700_000_060],
      [[DNF, 9000], "R U", "", 1_700_000_120, ["U'@0", "333", 1]],
      [[0, 500], "R U", "", 1_700_000_180, ["U'@0 R'@500", "333", 2]],
    ];
    const struckOut = [[0, 400], "R U", "", 1_700_000_240, ["U'@0 R@400", "333", 2]];
    const user = openWindow();
    const { added, faulty } = await user.import(fileOf([...counted, struckOut]));
    const { json, exported, leftOut } = await user.export();
    assert.deepEqual([added, faulty, exported, leftOut], [5, 1, 4, 1]);
    assert.deepEqual(Object.entries(json)[0], ["session1", counted]);
    assert.equal((await user.import(json)).known, 4);
  });

  it("writes its own splits with the last phase first, and knows them again", async () => {
    const user = openWindow();
    await user.store.solveFile.append([solveOf(STEPS, { scramble: SCRAMBLE, at: 1500 })]);
    const { json } = await user.export();
    const [[times, , , seconds, [, puzzle]]] = json.session1;
    assert.deepEqual([times, seconds, puzzle], [[0, 5400, 3900, 3100, 2200, 1400, 1000, 600], 1, "333"]);
    assert.equal((await user.import(json)).known, 1);
  });

  it("names every scramble type, and imports each as its event", async () => {
    const user = openWindow();
    await user.import({ ...fileOf([entry(1)], { scrType: "444wca" }), session2: [entry(2)] });
    await user.import(fileOf([entry(3)], { name: "Pyraminx", scrType: "pyrso" }));
    assert.deepEqual(scrambleTypesIn((await user.export()).json), ["pyrso", "444wca", "333"]);
    const { id } = (await user.history()).lists.find(({ name }) => name === "Main");
    await user.store.solveFile.append([plainSolve(5, { list: "4" }), plainSolve(6, { list: id })]);
    assert.deepEqual(scrambleTypesIn((await user.export()).json), ["444wca", "pyrso", "444wca", "333"]);

    const types = {
      "333oh": "oh",
      "333ni": "bld3",
      "555bld": "bld5",
      r3ni: "multi",
      "333fm": "fmc",
      mgmp: "megaminx",
      pyrl4e: "pyraminx",
      skbso: "skewb",
      sqrs: "square-1",
      clkwca: "clock",
      ftoso: "fto",
      pll: "3",
      gearso: undefined,
    };
    for (const [index, [scrType, event]] of Object.entries(types).entries()) {
      await user.import(fileOf([entry(10 + index)], { name: scrType, scrType }));
      assert.equal(eventOf((await user.history()).lists.at(-1))?.id, event, scrType);
    }
  });

  it("refuses to write a file with no solves", () => assert.rejects(openWindow().export(), /no solves/));
});
