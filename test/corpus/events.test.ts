import assert from "node:assert/strict";
import { randomBelow, randomItem, seededRandom } from "../../core/scramble/index.js";
import { Sheet } from "../../core/sheet/index.js";
import { groupBy } from "../../core/util/index.js";
import { turnSquareOne } from "../support/puzzles.js";
import { dataText } from "./data.js";

const KINDS = { L4E: "l4e", Advanced: "l2l", CP: "cp", CSP: "shape", Shape: "shape", EO: "eo", OBL: "obl" };
const ROUNDS = 40;

const faultsIn = (sheet) =>
  sheet.findings.filter(({ problem }) => !["duplicate", "cancels"].includes(problem.code));

/** By the rules alone: whether an alg can be turned backwards from solved, however the layers are left. */
function canBeTurned(alg) {
  const backwards = alg
    .split("/")
    .reverse()
    .join("/")
    .replace(/-?\d+/g, (slots) => String(-slots));
  return [-1, 0, 1].some((top) =>
    [-1, 0, 1].some((bottom) => turnSquareOne(`${top},${bottom} ${backwards}`)),
  );
}

/** Reverses one turn of a face, or changes one number between two slices. */
function plant(alg, random) {
  const pattern = alg.includes("/") ? /(?<=\/.*)-?\d(?=.*\/)/g : /[RULBF]2?'?/g;
  const moves = [...alg.matchAll(pattern)];
  if (moves.length === 0) return alg;
  const { 0: move, index } = randomItem(moves, random);
  const wrong = alg.includes("/")
    ? ((Number(move) + 18 + randomBelow(11, random)) % 12) - 5
    : move.endsWith("'")
      ? move.slice(0, -1)
      : `${move}'`;
  return alg.slice(0, index) + wrong + alg.slice(index + move.length);
}

describe("published algs of other puzzles", () => {
  const text = dataText("events/algs.tsv");
  const rows = text
    .trimEnd()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));
  const isSound = ([puzzle, , , alg]) => puzzle !== "SQ1" || canBeTurned(alg);
  const asTable = (all) =>
    new Sheet(["puzzle\tset\tcase\talg", ...all.map((row) => row.join("\t"))].join("\n"), "tsv", "algs.tsv");

  it("are all checked, and only those that cannot be turned are reported", () => {
    const unsound = rows.filter((row) => !isSound(row));
    assert.equal(unsound.length, 6);
    const sections = [...groupBy(rows, ([, set]) => set)].map(([set, own]) =>
      [
        `# ${set}`,
        `@puzzle ${own[0][0]}`,
        `@kind ${KINDS[set.split("-").at(-1)]}`,
        ...own.map(([, , name, alg]) => `${name}\t${alg}`),
      ].join("\n"),
    );
    for (const sheet of [new Sheet(text, "tsv", "algs.tsv"), new Sheet(sections.join("\n"))]) {
      assert.deepEqual([sheet.counts().algs, sheet.counts().judged], [707, 707]);
      assert.deepEqual(
        faultsIn(sheet).map(({ problem, place }) => [problem.code, place.text.split("\t").at(-1)]),
        unsound.map((row) => ["blocked", row[3]]),
      );
    }
  });

  it("give away at least 90% of the wrong moves planted in them", () => {
    const random = seededRandom("planted");
    const sound = rows.filter(isSound);
    const outcomes = [];
    // Each round spoils a few algs of each set, so that the rest still show what the names mean.
    for (let round = 0; round < ROUNDS; round++) {
      const spoilt = sound.map((row, index) =>
        index % (ROUNDS / 2) === round % (ROUNDS / 2) ? row.with(3, plant(row[3], random)) : row,
      );
      const reported = new Set(faultsIn(asTable(spoilt)).map(({ place }) => place.line - 1));
      spoilt.forEach((row, index) => {
        if (row[3] !== sound[index][3]) outcomes.push({ set: row[1], isCaught: reported.has(index) });
        else assert.ok(!reported.has(index), row.join(" "));
      });
    }
    const caught = (some) => some.filter(({ isCaught }) => isCaught).length;
    console.log(
      [...groupBy(outcomes, ({ set }) => set)]
        .map(([set, own]) => `      ${set}: ${caught(own)} of ${own.length}`)
        .join("\n"),
    );
    assert.ok(caught(outcomes) >= 0.9 * outcomes.length, `${caught(outcomes)} of ${outcomes.length}`);
  });
});
