import assert from "node:assert/strict";
import { favouriteAlgs } from "../../../core/algset/index.js";
import {
  copyJobMemory,
  deleteJobMemory,
  isMigrated,
  JobMemory,
  migrationEdits,
} from "../../../src/algset/jobMemory.js";
import { replacementFor } from "../../../client/jobText.js";
import { favouriteEdit } from "../../../webview/algset/draft.js";
import { algsetOf, ocllJob } from "../../support/algsets.js";

const JOB = ocllJob(9);
const SUNE = "R U R' U R U2 R'";
const ANTISUNE = "R U2 R' U' R U' R'";
const [sune, antisune] = ["OLL 27", "OLL 26"].map((title) =>
  algsetOf(JOB).cases.find(({ name }) => name === title),
);

/** The workspace's state as version 0.1.0 wrote it. */
function oldState() {
  const entries = new Map<string, unknown>([
    [
      "algset favourites file:///algs/ocll.algset.json",
      [
        { setup: sune.setup, moves: SUNE },
        { setup: antisune.setup, moves: ANTISUNE },
      ],
    ],
  ]);
  return {
    keys: () => [...entries.keys()],
    get: (key) => entries.get(key),
    update: (key, value) => (value === undefined ? entries.delete(key) : entries.set(key, value)),
  };
}
const storedAt = (state, uri) => new JobMemory(state, uri).get("favourites");

function edited(job, edits) {
  const before = JSON.stringify(job, undefined, 2);
  const { start, end, text } = replacementFor(before, edits);
  return JSON.parse(before.slice(0, start) + text + before.slice(end));
}

const movesByCase = (job) =>
  new Map([...favouriteAlgs(algsetOf(job), "right")].map(([number, { moves }]) => [number, moves]));

describe("a job's favourites", () => {
  const stored = storedAt(oldState(), "file:///algs/ocll.algset.json");

  it("are carried over from version 0.1.0, once", () => {
    assert.ok(!isMigrated(stored, JOB));
    const job = edited(JOB, migrationEdits(stored, JOB));
    assert.deepEqual(
      movesByCase(job),
      new Map([
        [sune.number, SUNE],
        [antisune.number, ANTISUNE],
      ]),
    );
    assert.ok(isMigrated(stored, job));
    assert.deepEqual(migrationEdits(stored, job), []);
  });

  it("win over those of version 0.1.0", () => {
    const job = { ...JOB, favourites: { [sune.setup]: "L U L' U L U2 L'" } };
    assert.deepEqual(edited(job, migrationEdits(stored, job)).favourites, {
      ...job.favourites,
      [antisune.setup]: ANTISUNE,
    });
  });

  it("follow a renamed folder until they are carried over", () => {
    const state = oldState();
    copyJobMemory(state, "file:///alg", "file:///wrong");
    copyJobMemory(state, "file:///algs", "file:///sets");
    deleteJobMemory(state, "file:///algs");
    assert.equal(state.keys().length, 1);
    assert.deepEqual(storedAt(state, "file:///sets/ocll.algset.json"), stored);
  });

  it("are left out where they are no alg for their case", () => {
    for (const moves of [ANTISUNE, "", "R Q", "R\n@puzzle 4"])
      assert.equal(movesByCase({ ...JOB, favourites: { [sune.setup]: moves } }).size, 0, moves);
  });

  it("leave no trace in the file once the last is taken back", () => {
    const starred = edited(JOB, [favouriteEdit(JOB, sune.setup, SUNE)]);
    assert.deepEqual(starred.favourites, { [sune.setup]: SUNE });
    assert.deepEqual(edited(starred, [favouriteEdit(starred, sune.setup, null)]), JOB);
  });
});
