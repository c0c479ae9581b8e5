import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_COSTS, effortOf } from "../../../core/analysis/index.js";
import { calibrateEffort } from "../../../core/practice/index.js";
import { STANDARD_CUBE } from "../../../core/puzzle/index.js";
import { readSettings } from "../../../protocol/settings.js";
import { useCli } from "../../support/cli.js";
import { ODD_COSTS, simulatedReps } from "../../support/drills.js";
import { movesIn } from "../../support/turning.js";

describe("calibrating effort", () => {
  const cli = useCli();

  it("finds the costs of a simulated cuber, and predicts algs that it has not seen", () => {
    const { algs, usual, fitted, isBetter, costs } = calibrateEffort(simulatedReps(ODD_COSTS), "right").value;
    assert.deepEqual([algs, isBetter], [78, true]);
    assert.ok(fitted.move < 0.7 * usual.move && fitted.alg < usual.alg / 2, JSON.stringify([usual, fitted]));
    for (const name of ["ringFlick", "wideWrist", "offHandFactor"])
      assert.ok(Math.abs(costs[name] / ODD_COSTS[name] - 1) < 0.2, `${name} is ${costs[name]}`);
    assert.equal(costs.flick, undefined);
  });

  it("does not offer new costs to a typical cuber", () => {
    assert.equal(calibrateEffort(simulatedReps(), "right").value.isBetter, false);
  });

  it("leaves out reps of another alg, given up, unreadable or without times", () => {
    const reps = simulatedReps();
    const changes = [
      { moves: reps[0].moves },
      { ms: null },
      { moves: "R Q" },
      { alg: "[R" },
      { moves: undefined },
    ];
    for (const change of changes)
      assert.match(
        calibrateEffort(
          reps.map((rep) => ({ ...rep, ...change })),
          "right",
        ).message,
        /You have [0-2]\.$/,
      );
    const untimed = reps.map((rep) => ({ ...rep, moves: rep.moves.replace(/@\d+/g, "") }));
    assert.match(calibrateEffort(untimed, "right").message, /You have 0/);
  });

  it("takes effect through the setting, which is ignored if it is malformed", () => {
    const effortWith = (effortCosts) =>
      effortOf(movesIn("y"), STANDARD_CUBE, readSettings({ effortCosts }).hands);
    const efforts = [{ rotation: 7 }, { rotation: -1 }, { shove: 1 }, "x"].map(effortWith);
    assert.deepEqual(efforts, [7, ...Array(3).fill(DEFAULT_COSTS.rotation)]);
  });

  it("runs on the command line, from the reps on disk", () => {
    assert.match(cli.run(["calibrate"]).stderr, /needs 8 algs .* You have 0/);
    mkdirSync(join(cli.folder, "home"), { recursive: true });
    const records = [{ format: "algsmith-history", version: 1 }, ...simulatedReps(ODD_COSTS)];
    cli.write("home/reps.jsonl", records.map((each) => `${JSON.stringify(each)}\n`).join(""));
    assert.match(cli.run(["calibrate"]).stdout, /^From 390 reps of 78 algs\. .* better .*\nringFlick: \d/s);
  });
});
