import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import {
  findEvent,
  computeStandings,
  DNF,
  performanceText,
  summariseSolves,
} from "../../../core/practice/index.js";
import { ok } from "../../../core/util/index.js";
import { handlePracticeQuery } from "../../../service/practice/queries.js";
import { createService } from "../../../service/service.js";
import { memoryPlatform } from "../../support/memoryPlatform.js";

const SCRAMBLE = "R U";
const NOTHING = {
  added: 0,
  faulty: 0,
  updated: 0,
  deleted: 0,
  addedLists: 0,
  changedLists: 0,
  contests: 0,
  reps: 0,
};
const WHOLE = { damaged: 0, firstDamaged: null, unknown: 0, missing: 0 };
const NOON = Date.UTC(2030, 0, 1, 12);

const solvedIn = (ms) => ({ ms, penalty: 0, moves: `U'@0 R'@${ms}` });
const fixture = (name) => readFileSync(`test/fixtures/${name}`, "utf8");
const csTimerEntry = (seconds, penalty = 0, at = 1.7e9 + seconds) => [[penalty, 1000 * seconds], "R", "", at];

/** The true time, which moves on by a second at each query. */
let clock;

/** A device with a history of its own, whose clock is `skewMs` ahead. `journal` is a history.jsonl to start from. */
function device({ skewMs = 0, journal = "", memoryBudget = 2e9 } = {}) {
  const run = async (_, { onEvent }) => (
    onEvent({ type: "solutions", solutions: [{ moves: SCRAMBLE }] }),
    ok("done")
  );
  const platform = { ...memoryPlatform(), memoryBudget, search: { run } };
  if (journal) platform.stored.set("history.jsonl", journal.split("\n"));
  const service = createService(platform);
  async function ask(query) {
    const [{ now }, time] = [Date, (clock += 1000) + skewMs];
    Date.now = () => time;
    return handlePracticeQuery(query, service).finally(() => (Date.now = now));
  }
  /** Read afresh from what is stored. */
  const history = () => createService(platform).store.history();
  const solveOf = async (seconds) =>
    (await history()).storedSolves().find(({ solve }) => solve.ms === 1000 * seconds)?.solve;
  const open = (contest, fields?) => ask({ type: "open", contest, input: "keyboard", ...fields });
  const finish = ({ id, contest, scramble, input }, seconds) =>
    ask({ type: "save", id, list: contest, scramble, input, result: solvedIn(1000 * seconds) });
  const self = {
    ask,
    history,
    solveOf,
    open,
    finish,
    journal: (name = "history.jsonl") => (platform.stored.get(name) ?? []).join("\n"),
    solve: (seconds, list = "3") =>
      ask({ type: "save", list, scramble: "R", input: "timer", result: { ms: 1000 * seconds, penalty: 0 } }),
    play: async (contest, seconds, fields?) => finish(await open(contest, fields), seconds),
    rep: (ms) => ask({ type: "rep", key: "PLL T", input: "timer", ms }),
    async edit(seconds, changes) {
      await ask({ type: "change", record: { type: "edit", id: (await solveOf(seconds)).id, ...changes } });
    },
    async editList(id, changes) {
      const list = (await history()).list(id) ?? { type: "list", id, size: 3 };
      await ask({ type: "change", record: { ...list, ...changes } });
    },
    import: (json) => ask({ type: "import", text: JSON.stringify(json), restoresDeleted: false }),
    save: async () => (await ask({ type: "historyFile" })).text,
    merge: (text) => ask({ type: "merge", text }),
    mergeFrom: async (other) => self.merge(await other.save()),
    standings: async () => computeStandings((await history()).contests, NOON),
    reps: () => createService(platform).store.reps(),
    /** Each list that has solves, as `Main: 1.00 DNF(pop)`. */
    async shown() {
      const read = await history();
      const textOf = (solve) => performanceText(solve) + (solve.comment ? `(${solve.comment})` : "");
      return read.lists
        .filter(({ id }) => read.solvesOf(id).length > 0)
        .map(({ id, name }) => `${name}: ${read.solvesOf(id).map(textOf).join(" ")}`)
        .sort();
    },
    /** All that the user can see. */
    async state() {
      const read = await history();
      const lists = read.lists.map((list) => [
        list.name,
        summariseSolves(read.solvesOf(list.id), list, 0).figures,
      ]);
      return {
        lists: lists.map((list) => JSON.stringify(list)).sort(),
        solves: await self.shown(),
        standings: await self.standings(),
        reps: await self.reps(),
      };
    },
  };
  return self;
}

async function exchange(a, b) {
  await a.mergeFrom(b);
  await b.mergeFrom(a);
}

async function assertBothShow(devices, expected) {
  for (const each of devices) assert.deepEqual(await each.shown(), expected);
}

describe("merging histories", () => {
  beforeEach(() => (clock = NOON));

  it("puts the solves and reps of both sides in time order, and adds nothing the second time", async () => {
    const [editor, phone] = [device(), device()];
    for (const seconds of [1, 2, 3, 4]) await [phone, editor][seconds % 2].solve(seconds);
    for (const ms of [1, 2, 3]) await [phone, editor][ms % 2].rep(ms);
    assert.deepEqual(await editor.mergeFrom(phone), { ...NOTHING, ...WHOLE, added: 2, reps: 1 });
    await phone.mergeFrom(editor);
    await assertBothShow([editor, phone], ["3x3x3: 1.00 2.00 3.00 4.00"]);
    assert.deepEqual(
      (await phone.reps()).map(({ ms }) => ms),
      [1, 2, 3],
    );
    const before = editor.journal();
    for (const file of [await phone.save(), await editor.save(), before, editor.journal("reps.jsonl")])
      assert.deepEqual(await editor.merge(file), { ...NOTHING, ...WHOLE });
    assert.equal(editor.journal(), before);
  });

  it("carries over edits, renames and deletions, which an older file does not undo", async () => {
    const [editor, phone] = [device(), device()];
    await editor.editList("a", { name: "OH" });
    await editor.editList("b", { name: "Feet" });
    for (const [index, list] of ["a", "a", "a", "b"].entries()) await editor.solve(index + 1, list);
    await editor.edit(2, { penalty: DNF });
    const old = await editor.save();
    await phone.merge(old);
    await phone.edit(1, { penalty: 2000 });
    await phone.edit(2, { penalty: 0 });
    await phone.editList("a", { name: "One hand" });
    await editor.edit(1, { comment: "pop" });
    await editor.edit(3, { isDeleted: true });
    await editor.editList("b", { isDeleted: true });
    assert.deepEqual(await phone.mergeFrom(editor), {
      ...NOTHING,
      ...WHOLE,
      updated: 1,
      deleted: 2,
      changedLists: 1,
    });
    await editor.mergeFrom(phone);
    const newcomer = device();
    await newcomer.mergeFrom(phone);
    for (const each of [editor, phone, newcomer])
      assert.deepEqual(await each.merge(old), { ...NOTHING, ...WHOLE });
    await assertBothShow([editor, phone, newcomer], ["One hand: 3.00+(pop) 2.00"]);
  });

  it("lets the later edit win, and one made after a merge even if that device's clock is behind", async () => {
    const [ahead, behind] = [device({ skewMs: 1e9 }), device()];
    await ahead.solve(1);
    await behind.mergeFrom(ahead);
    await behind.edit(1, { comment: "z" });
    await ahead.edit(1, { comment: "m" });
    await exchange(ahead, behind);
    await assertBothShow([ahead, behind], ["3x3x3: 1.00(m)"]);
    await behind.edit(1, { comment: "a" });
    await exchange(behind, ahead);
    await assertBothShow([ahead, behind], ["3x3x3: 1.00(a)"]);
  });

  it("keeps the solves that were added to a list which the other side deleted", async () => {
    const [editor, phone] = [device(), device()];
    await editor.editList("a", { name: "OH" });
    await editor.solve(1, "a");
    await phone.mergeFrom(editor);
    await editor.editList("a", { isDeleted: true });
    await phone.solve(2, "a");
    await exchange(phone, editor);
    await assertBothShow([editor, phone], ["OH: 2.00"]);
  });

  it("stores a merge once when it is asked for twice at once", async () => {
    const [editor, phone] = [device(), device()];
    await phone.solve(1);
    await phone.rep(5);
    const [text, service] = [await phone.save(), createService(memoryPlatform())];
    const results = await Promise.all(
      [1, 2].map(() => handlePracticeQuery({ type: "merge", text }, service)),
    );
    assert.deepEqual(
      results.map(({ added, reps }) => [added, reps]),
      [
        [1, 1],
        [0, 0],
      ],
    );
    await assert.rejects(editor.save(), /no solves or reps/);
  });

  describe("with solves from csTimer", () => {
    it("knows a session that 0.1.0 imported under other ids, and keeps what was edited there", async () => {
      const [editor, phone] = [device({ journal: fixture("csTimer/imported-by-0.1.0.jsonl") }), device()];
      const file = JSON.parse(fixture("csTimer/export.json"));
      file.session1.push(csTimerEntry(500));
      await phone.import(file);
      await exchange(editor, phone);
      await assertBothShow(
        [editor, phone],
        ["EO: 0.10 0.10", "OLL: 0.50", "Renamed: 13.00+ 13.00 14.00 14.00 8:20.00"],
      );
    });

    it("knows a solve that reached the other side through csTimer", async () => {
      const [editor, phone] = [device(), device()];
      await editor.editList("3", { name: "Main" });
      await editor.solve(1);
      await phone.import(JSON.parse((await editor.ask({ type: "export" })).text));
      await phone.edit(1, { penalty: 2000 });
      await exchange(editor, phone);
      await assertBothShow([editor, phone], ["Main: 3.00+"]);
    });

    it("takes the newer export's penalty, and keeps solves without a date in their order", async () => {
      const [editor, phone] = [device(), device()];
      const undated = [9, 7, 8, 7].map((seconds) => csTimerEntry(seconds, 0, null));
      const older = { session1: [csTimerEntry(1, 2000)] };
      await editor.import(older);
      await phone.import({ session1: [csTimerEntry(1), ...undated, csTimerEntry(2)] });
      await exchange(phone, editor);
      await editor.import(older);
      await assertBothShow([editor, phone], ["1: 1.00 9.00 7.00 8.00 7.00 2.00"]);
    });
  });

  describe("with contests", () => {
    it("gives both sides the rating of one device that had every attempt", async () => {
      const [editor, phone, single] = [device(), device(), device()];
      for (const [index, seconds] of [9, 30, 12, 25, 14, 20, 11, 40, 18, 16, 13].entries()) {
        await (index % 3 ? editor : phone).play("ranked", seconds);
        await single.play("ranked", seconds);
        if (index === 4) await exchange(editor, phone);
      }
      await exchange(editor, phone);
      const { ratings } = await single.standings();
      assert.equal(ratings[0].rating.windows, 2);
      for (const each of [editor, phone]) assert.deepEqual((await each.standings()).ratings, ratings);
    });

    it("does not end an attempt that is open on either side", async () => {
      const [editor, phone] = [device(), device()];
      await phone.play("ranked", 1);
      const openings = [await editor.open("ranked"), await phone.open("ranked")];
      await exchange(editor, phone);
      await editor.finish(openings[0], 2);
      await phone.finish(openings[1], 3);
      await exchange(editor, phone);
      for (const each of [editor, phone])
        assert.deepEqual((await each.standings()).ratings[0].window, ["1.00", "2.00", "3.00"]);
    });

    it("counts the first of two attempts at one daily scramble, and keeps both solves", async () => {
      const [editor, phone] = [device(), device()];
      await phone.play("daily", 20);
      await editor.play("daily", 10);
      for (let round = 0; round < 2; round++) await exchange(editor, phone);
      await assertBothShow([editor, phone], ["Daily: 20.00 10.00"]);
      for (const each of [editor, phone]) assert.match((await each.standings()).daily.line, /: 20.00/);
    });

    it("keeps the solve of a daily attempt that was open here when an earlier one came", async () => {
      const [editor, phone] = [device(), device()];
      await phone.play("daily", 20);
      const opening = await editor.open("daily");
      await editor.mergeFrom(phone);
      await editor.finish(opening, 10);
      assert.deepEqual(await editor.shown(), ["Daily: 20.00 10.00"]);
      assert.match((await editor.standings()).daily.line, /: 20.00/);
    });

    it("takes the answer to one's own challenge as its reply", async () => {
      const [editor, phone] = [device(), device()];
      const { id } = await editor.play("challenge", 12);
      await phone.play("challenge", 11, { link: await editor.ask({ type: "linkPayload", id }) });
      await exchange(phone, editor);
      for (const each of [editor, phone])
        assert.deepEqual(
          (await each.standings()).challenges.map(({ own, rival, outcome }) => [own, rival, outcome]),
          [["12.00", "11.00", "lost"]],
        );
    });
  });

  describe("from a file", () => {
    async function savedFile() {
      const phone = device();
      await phone.editList("a", { name: "Café\u2028☕" });
      await phone.solve(1, "a");
      await phone.play("ranked", 2);
      await phone.rep(3);
      return { text: await phone.save(), state: await phone.state() };
    }

    it("reads the journals of 0.1.0 as they are", async () => {
      const journal = fixture("formats/history.jsonl");
      const [editor, phone] = [device({ journal }), device()];
      await phone.merge(journal);
      assert.deepEqual(await phone.state(), await editor.state());
      assert.equal((await phone.merge(fixture("formats/reps.jsonl"))).reps, 3);
      assert.deepEqual(await editor.merge(journal), { ...NOTHING, ...WHOLE });
    });

    it("reads it with a byte order mark, and with any line breaks", async () => {
      const { text, state } = await savedFile();
      for (const variant of [
        `\ufeff${text}`,
        text.trim(),
        ...["\r\n", "\r", "\n\n"].map((end) => text.replaceAll("\n", end)),
      ]) {
        const editor = device();
        const { damaged, missing } = await editor.merge(variant);
        assert.deepEqual([damaged, missing, await editor.state()], [0, 0, state]);
      }
    });

    it("says when it is cut at any place, and the whole file then adds the rest", async () => {
      const { text, state } = await savedFile();
      for (let length = text.indexOf("\n"); length < text.length - 1; length += 7) {
        const editor = device();
        const { damaged, missing } = await editor.merge(text.slice(0, length));
        assert.ok(damaged + missing > 0, `cut at ${length}`);
        await editor.merge(text);
        assert.deepEqual(await editor.state(), state);
      }
    });

    it("names a damaged line, and verifies a recovered list once its record comes", async () => {
      const [editor, phone] = [device(), device()];
      await phone.editList("a", { name: "OH" });
      await phone.ask({ type: "save", list: "a", scramble: "F", input: "keyboard", result: solvedIn(1000) });
      const text = await phone.save();
      const { added, damaged, firstDamaged } = await editor.merge(text.replace('"name"', "name"));
      assert.deepEqual([added, damaged, firstDamaged, await editor.shown()], [1, 1, 2, ["Recovered: 1.00"]]);
      await editor.merge(text);
      assert.deepEqual(await editor.shown(), ["OH: 1.00"]);
      assert.match((await editor.solveOf(1)).fault, /do not solve/);
    });

    it("counts the records of a kind that it does not know", async () => {
      const { added, unknown } = await device().merge((await savedFile()).text.replace('"solve"', '"relay"'));
      assert.deepEqual([added, unknown], [1, 1]);
    });

    it("verifies moves itself, whatever the file says of them", async () => {
      const editor = device();
      const { faulty } = await editor.merge((await savedFile()).text.replaceAll("R'@2000", "R@2000"));
      const { fault, phases } = await editor.solveOf(2);
      assert.deepEqual([faulty, fault, phases], [1, "Its moves do not solve its scramble.", undefined]);
      assert.deepEqual((await editor.standings()).ratings[0].window, ["DNF"]);
    });

    it("says why it cannot be merged, and stores none of it", async () => {
      const { text } = await savedFile();
      const editor = device({ memoryBudget: 16e6 });
      for (const [file, reason] of [
        [text.replace('"version":1', '"version":2'), /newer version/],
        [`${text}{"format":"algsmith-history","version":2}`, /newer version/],
        [text.replace('"version":1', '"version":"1"'), /version in line 1/],
        [fixture("csTimer/export.json"), /export of csTimer/],
        [fixture("formats/learnt.jsonl"), /not a history/],
        [fixture("formats/sheet.alg"), /not a history/],
        [Buffer.from(text, "utf16le").toString(), /not text in UTF-8/],
        [text.slice(0, 35), /cut short/],
        ["\n", /empty/],
        [text.padEnd(1e6 + 1), /larger than the 1 MB/],
      ])
        await assert.rejects(editor.merge(file), reason);
      await assert.rejects(editor.ask({ type: "import", text, restoresDeleted: false }), /Merge History/);
      assert.deepEqual([editor.journal(), editor.journal("reps.jsonl")], ["", ""]);
    });
  });

  it("converges after any edits and merges, with each solve once and no deletion or last edit undone", async () => {
    const kinds = [
      ...["solve", "solve", "penalty", "penalty", "comment", "delete", "name", "deleteList"],
      ...["ranked", "daily", "leave", "rep", "import", "merge", "merge", "mergeOld", "mergeJournal"],
    ];
    const steps = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...kinds), fc.nat(999)), {
      minLength: 15,
      maxLength: 50,
    });

    async function holds(script, skewMs) {
      clock = NOON;
      const devices = [device(), device({ skewMs })];
      const files = [];
      /** By time in seconds, which is different for each solve. Independent of the code under test. */
      const [made, deleted, lastEdits] = [new Set(), new Set(), new Map()];
      let [nextSeconds, reps, ranked] = [100, 2, 0];
      const make = () => (made.add(++nextSeconds), nextSeconds);
      for (const each of devices) await each.rep(0);

      for (const [side, kind, number] of script) {
        const [own, other] = [devices[side], devices[1 - side]];
        const read = await own.history();
        const pick = (items) => items[number % items.length];
        const secondsIn = (list) => read.solvesOf(list.id).map(({ ms }) => ms / 1000);
        const seconds = pick(read.lists.flatMap(secondsIn));
        const list = pick(read.lists.filter(({ id }) => id.length > 1 || id === "3"));

        if (kind === "solve") await own.solve(make(), list.id);
        if (kind === "name")
          await own.editList(
            pick(["aa", "bb", "3"].filter((id) => !read.storedLists.get(id)?.list.isDeleted)),
            { name: `List ${number}` },
          );
        if (kind === "ranked") await own.play("ranked", make());
        if (kind === "daily" && !(await own.standings()).daily.isTaken) await own.play("daily", make());
        if (kind === "leave") await own.open("ranked").then(() => own.ask({ type: "leave" }));
        if (kind === "ranked" || kind === "leave") ranked++;
        if (kind === "rep") await own.rep(reps++);
        if (kind === "import") {
          const times = [1, 2, 3, 4].slice(0, 1 + (number % 4));
          await own.import({ session1: times.map((each) => csTimerEntry(each)) });
          for (const each of times) made.add(each);
        }
        if (seconds && (kind === "penalty" || kind === "comment")) {
          const value = pick(kind === "penalty" ? [0, 2000, DNF] : ["", "a", "b"]);
          await own.edit(seconds, { [kind]: value });
          lastEdits.set(`${kind} ${seconds}`, value);
        }
        if (seconds && kind === "delete")
          await own.edit(seconds, { isDeleted: true }).then(() => deleted.add(seconds));
        if (kind === "deleteList" && !findEvent(list.id)) {
          await own.editList(list.id, { isDeleted: true });
          for (const each of secondsIn(list)) deleted.add(each);
        }
        if (kind === "merge") files.push(await other.save());
        if (kind === "mergeJournal" && other.journal()) files.push(other.journal());
        if (kind.startsWith("merge") && files.length > 0)
          await own.merge(kind === "mergeOld" ? pick(files) : files.at(-1));
      }

      await exchange(...devices);
      const state = await devices[0].state();
      for (const each of devices) {
        assert.deepEqual(await each.state(), state);
        const journal = each.journal();
        for (const file of [...files, await devices[0].save(), await devices[1].save()])
          assert.deepEqual(await each.merge(file), { ...NOTHING, ...WHOLE });
        assert.equal(each.journal(), journal);
      }

      const read = await devices[1].history();
      const solves = read.lists.flatMap(({ id }) => read.solvesOf(id));
      assert.deepEqual(
        solves.map(({ ms }) => ms / 1000).sort(),
        [...made].filter((each) => !deleted.has(each)).sort(),
      );
      assert.equal([...read.contests.values()].filter(({ contest }) => contest === "ranked").length, ranked);
      assert.equal(state.reps.length, reps);
      // Of two edits that knew nothing of each other, only true clocks tell which was the later.
      for (const { ms, penalty, comment = "" } of skewMs === 0 ? solves : []) {
        const wanted = [
          lastEdits.get(`penalty ${ms / 1000}`) ?? 0,
          lastEdits.get(`comment ${ms / 1000}`) ?? "",
        ];
        assert.deepEqual([penalty, comment], wanted);
      }
    }

    await fc.assert(fc.asyncProperty(steps, fc.constantFrom(0, 0, -20_500, 600_500), holds), {
      seed: 18,
      numRuns: 150,
    });
  });
});
