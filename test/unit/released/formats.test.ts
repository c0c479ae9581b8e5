// The code of 0.1.0 wrote the fixtures, except the sheets and jobs that were its input. `imported/` has the
// sheets that it made of its own exports. A later release adds its own files, and changes none.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unwrap } from "../../../core/util/index.js";
import { temporaryFolder } from "../../../scripts/lib/project.js";
import { fileStorage } from "../../../server/platform/node/fileLog.js";
import { LearntStore } from "../../../service/search/finders/learntStore.js";
import { PracticeStore } from "../../../service/practice/store.js";
import { decodeChallenge } from "../../../service/practice/links.js";
import { fixture, FIXTURES, useCliOnFixtures } from "./support.js";

/** Each export, and the sheet that it holds. */
const EXPORTS = {
  "sheet.json": "imported/sheet.json.alg",
  "full.json": "imported/full.json.alg",
  "full.html": "full.alg",
  "full.md": "imported/full.md.alg",
  "full.xlsx": "imported/full.cells.alg",
  "full.csv": "imported/full.cells.alg",
  "full.tsv": "imported/full.cells.alg",
  "generated.json": "imported/generated.json.alg",
  "generated.html": "generated.alg",
  "generated.xlsx": "generated.alg",
  "generated.csv": "generated.alg",
};

async function openJournals() {
  const home = temporaryFolder("home");
  cpSync(FIXTURES, home, { recursive: true });
  const practice = new PracticeStore(fileStorage(home));
  const learnt = new LearntStore(fileStorage(home));
  const [history, reps] = await Promise.all([practice.history(), practice.reps(), learnt.file.catchUp()]);
  assert.deepEqual(
    [practice.solveFile, practice.repFile, learnt.file].flatMap(({ damaged }) => damaged),
    [],
  );
  return { history, reps, learnt };
}

function recordsIn(name: string, type: string) {
  const lines = fixture(name).split("\n").filter(Boolean);
  return lines.map((line) => JSON.parse(line)).filter((record) => record.type === type);
}

function historyRecord(type: string, id: string) {
  return recordsIn("history.jsonl", type).findLast((record) => record.id === id);
}

/** Compares as JSON, in which a field that is `undefined` is absent. */
function assertSameData(actual: unknown, expected: unknown): void {
  assert.deepEqual(JSON.parse(JSON.stringify(actual)), expected);
}

describe("files of 0.1.0", () => {
  const cli = useCliOnFixtures();

  function convert(from: string, to: string): string {
    const { status, stderr } = cli.run(["convert", from, to]);
    assert.equal(status, 0, stderr);
    return readFileSync(join(cli.folder, to), "utf8");
  }

  describe("sheets", () => {
    for (const name of ["sheet", "full"]) {
      it(`finds the same sections, labels, algs and cases in ${name}.alg`, () => {
        assert.deepEqual(
          JSON.parse(convert(`${name}.alg`, `${name}.new.json`)),
          JSON.parse(fixture(`${name}.json`)),
        );
      });
    }

    it("finds the same algs and mistakes", () => {
      const reports = cli
        .json(["check", "sheet.alg", "full.alg", "generated.alg"])
        .map(({ algs, problems }) => [
          algs,
          ...problems
            .filter(({ severity }) => severity !== "hint")
            .map(({ line, code }) => `${line} ${code}`),
        ]);
      assert.deepEqual(reports, [[5], [14, "14 wrong-case", "15 syntax"], [6]]);
    });

    for (const [name, sheet] of Object.entries(EXPORTS)) {
      it(`imports ${name}`, () => assert.equal(convert(name, `${name}.new.alg`), fixture(sheet)));
    }
  });

  describe("algsets", () => {
    const batch = (...args: string[]) => cli.json(["batch", ...args, "--threads", "1"]);
    const generated = JSON.parse(fixture("generated.json"));
    /** Effort is an estimate, which each version may refine. Here it only breaks ties. */
    const withoutEffort = ({ cases, ...rest }) => ({
      ...rest,
      cases: cases.map((each) => ({
        ...each,
        algs: new Set(each.algs.map((alg) => ({ ...alg, effort: typeof alg.effort }))),
      })),
    });

    it("gives the same result, whether it takes the checkpoint or makes it again", () => {
      assert.deepEqual(withoutEffort(batch("job.algset.json", "--keep", "2")), withoutEffort(generated));
    });

    it("runs a job", () => {
      assert.deepEqual(
        withoutEffort(batch("job.algset.json", "--keep", "2", "--afresh")),
        withoutEffort(generated),
      );
    });

    it("runs a job for a custom puzzle", () => {
      assert.deepEqual(batch("custom.algset.json"), JSON.parse(fixture("custom.json")));
    });

    it("merges shards exactly, or refuses them as another version's", () => {
      const { status, stdout, stderr } = cli.run([
        "batch",
        "merge",
        "shard-1.json",
        "shard-2.json",
        "--json",
      ]);
      if (status === 0) assert.deepEqual(JSON.parse(stdout), generated);
      else assert.deepEqual([status, /version of Algsmith/.test(stderr)], [2, true], stderr);
    });
  });

  describe("journals", () => {
    const performanceOf = ({ ms, penalty, moves }) => ({ ms, penalty, moves });

    it("has every list and solve, as last edited", async () => {
      const { history } = await openJournals();
      const solve = (id: string) => historyRecord("solve", id);
      const lists = history.lists.map(({ id }) => [id, history.solvesOf(id)] as const);
      assertSameData(Object.fromEntries(lists.filter(([, solves]) => solves.length > 0)), {
        2: [solve("s6")],
        3: [solve("s1")],
        oh: [{ ...solve("s2"), penalty: 2000, comment: "lock-up" }, solve("s3")],
        pyra: [solve("s5")],
        challenge: [solve("c1")],
        duel: [solve("d1")],
      });
      for (const id of ["oh", "pyra"]) assertSameData(history.list(id), historyRecord("list", id));
      assert.equal(history.list("old"), undefined);
    });

    it("has every contest, with its result, rival and reply", async () => {
      const { history } = await openJournals();
      const opening = (id: string) => historyRecord("open", id);
      const result = (id: string) => performanceOf(historyRecord("solve", id));
      assertSameData(
        [...history.contests.values()],
        [
          { ...opening("c1"), result: result("c1"), reply: historyRecord("reply", "c1").rival },
          { ...opening("r1"), result: { ms: 0, penalty: -1 } },
          { ...opening("d1"), result: result("d1") },
          opening("y1"),
        ],
      );
    });

    it("has every rep", async () => {
      assertSameData((await openJournals()).reps, recordsIn("reps.jsonl", "rep"));
    });

    it("has every learnt sheet, as last taught", async () => {
      const { learnt } = await openJournals();
      const [oll, pll] = ["file:///algs/oll.alg", "file:///algs/pll.alg"];
      assertSameData(Object.fromEntries(learnt.sheets), {
        [oll]: [{ name: "Sune", moves: "R U R' U R U2 R'", line: 0, uri: oll }],
        [pll]: [{ name: "Ua", moves: "M2 U M U2 M' U M2", line: 4, uri: pll }],
      });
    });

    it("recalls every learnt state", () => {
      const { states, tried, solved } = cli.json(["learn", "stats"]);
      assert.deepEqual({ states, tried, solved }, { states: 7, tried: 8, solved: 7 });
      const scrambles = ["B2", "U'", "B2 R'", "U2 R", "U2 F D", "B2 R2 F2", "R U F D"];
      const { stdout } = cli.run(["learn", "solve", "-", "--reach", "0"], scrambles.join("\n"));
      const solutions = recordsIn("learnt.jsonl", "states").flatMap((record) => record.solutions);
      assert.deepEqual(stdout.trimEnd().split("\n"), solutions);
    });
  });

  it("opens a challenge and its replies", () => {
    const { scramble, ms, penalty, moves } = historyRecord("solve", "c1");
    const challenge = { version: 1, id: "0b9c1f52-6a3e-4d57-9a41-2f6c8e7d3b10", scramble };
    const reply = { ...challenge, isReply: true, at: 1_790_000_400_000 };
    assertSameData(
      ["challenge.txt", "reply.txt", "reply-dnf.txt"].map((name) =>
        unwrap(decodeChallenge(fixture(name).trim())),
      ),
      [
        { ...challenge, isReply: false, at: 1_790_000_300_000, solve: { ms, penalty, moves } },
        { ...reply, solve: historyRecord("reply", "c1").rival },
        { ...reply, solve: { ms: 0, penalty: -1 } },
      ],
    );
  });

  it("replays a Bluetooth log, with the turn whose packet was lost", () => {
    const replayed = cli.run(["replay", "bluetooth-log.json", "--times"]);
    assert.deepEqual(replayed, { status: 0, stdout: "R@0 U'@118 F@235 D@353\n", stderr: "" });
  });
});
