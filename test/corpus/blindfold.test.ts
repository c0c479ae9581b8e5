import assert from "node:assert/strict";
import { createMethod, reviewSolve } from "../../core/blindfold/index.js";
import { WorkbookSheet } from "../../core/exchange/index.js";
import { readSheet } from "../../server/cli/sheetInput.js";
import { blindSheetIn } from "../../service/check/blindSheet.js";
import { attempts, movesFrom, pointsAt, solveInCubing, stateFrom } from "../support/blindfold.js";
import { published } from "../unit/docs/pages.js";
import { dataPath, dataText } from "./data.js";

async function sheetIn(name) {
  const saved = await readSheet(dataPath(name), {});
  return blindSheetIn(saved.workbook ? new WorkbookSheet(saved.workbook.tabs, saved.name) : saved);
}

function reviewOf(name) {
  const [scramble, moves] = dataText(`bld/${name}.txt`).split("\n");
  return reviewSolve(stateFrom(scramble), movesFrom(moves), createMethod(3)).review;
}

describe("blindfold solving with real sheets and solves", function () {
  this.timeout(600_000);

  for (const [size, names, least] of [
    [3, ["sheets/3style-uf-grid.csv", "sheets/3style-ufr-half-grid.csv"], 0.75],
    [3, ["sheets/3style-ufr-list.csv"], 0.25],
    [3, ["sheets/3style-floating.xlsx"], 0.9],
    [3, ["wild/04-3bld-algs.xlsx"], 0.85],
    [4, ["sheets/4bld-wings-grid.csv"], 0.4],
  ]) {
    it(`solves 1,000 scrambles in cubing with ${names.join(" and ")}`, async () => {
      const sheets = await Promise.all(names.map(sheetIn));
      const steps = await solveInCubing(1000, size, sheets);
      assert.ok(steps.filter(({ place }) => place).length >= least * steps.length);
      if (names[0].startsWith("sheets/3style-uf")) assert.ok(steps.some(({ replaces }) => replaces));
    });
  }

  it("reviews the two real solves", () => {
    const { solved, steps, mistake } = reviewOf("3style-with-a-mistake");
    assert.deepEqual(
      steps.map(({ end }) => end),
      [12, 26, 41, 52, 62, 74, 86, 98, 114, 124, 136],
    );
    assert.deepEqual(
      [solved, mistake.move, mistake.expected, mistake.kind],
      [false, 137, "QV", "never-closes"],
    );
    const pochmann = reviewOf("old-pochmann");
    assert.deepEqual(
      [pochmann.solved, pochmann.mistake, pochmann.steps.length, pochmann.steps.at(-1).end],
      [true, null, 24, 437],
    );
  });

  it("points at planted mistakes as often as the manual says, and accuses no right solve", async () => {
    const sheet = await sheetIn("sheets/3style-floating.xlsx");
    const sheets = [{ ...sheet, settings: { ...sheet.settings, buffers: "UFR UF" } }];
    let found = 0;
    for await (const attempt of attempts(500, sheets, "measured", { plants: true, knowsBreaks: true }))
      found += Number(pointsAt(attempt));
    assert.deepEqual([found], published("reference/accuracy.md", "points at the mistake in # of 500"));
    assert.ok(found >= 490);
    for await (const { review } of attempts(500, sheets, "right")) assert.equal(review.mistake, null);
  });
});
