import assert from "node:assert/strict";
import { coachingFor, remarksOn } from "../../../core/practice/progress.js";
import { DNF, phaseFigures, computeProgress } from "../../../core/practice/index.js";
import { caseFigures } from "../../../core/practice/phaseFigures.js";
import { trendOf } from "../../../core/practice/statistics.js";
import { seededRandom } from "../../../core/scramble/index.js";
import { plainSolve } from "../../support/solving.js";

const DAY = 86_400_000;
const random = seededRandom("noise");
const normal = () =>
  Math.sqrt(-2 * Math.log((random() + 1) / 2 ** 32)) * Math.cos((2 * Math.PI * random()) / 2 ** 32);
const texts = (remarks) => remarks.map(({ standing, text }) => `${standing}: ${text}`).join("\n");

function withLastLayer(oll, ollMs, fields = {}) {
  const phases = [
    ["Cross", 2000, 0, 6],
    ["OLL", 2000 + ollMs, 500, ollMs && 9, ollMs ? `OLL ${oll}` : undefined],
  ];
  return plainSolve(2000 + ollMs, { phases, ...fields });
}

describe("statistics", () => {
  it("call pure noise a trend about one time in twenty", () => {
    for (const length of [30, 200]) {
      const trials = Array.from({ length: 2000 }, () =>
        trendOf(Array.from({ length }, () => 20_000 * Math.exp(0.15 * normal()))),
      );
      const share = trials.filter(({ isReal }) => isReal).length / trials.length;
      assert.ok(share > 0.03 && share < 0.07, `${length}: ${share}`);
    }
  });

  it("leave DNFs, unsplit solves and skips out of a phase's mean", () => {
    const solves = [
      withLastLayer(1, 2000),
      withLastLayer(1, 0),
      withLastLayer(1, 9000, { penalty: DNF }),
      plainSolve(50_000),
    ];
    const [cross, oll] = phaseFigures(solves);
    assert.deepEqual([cross.count, oll.count, oll.skips, oll.meanMs, oll.share], [2, 1, 1, 2000, 1 / 3]);
  });

  it("say nothing from too few solves, and label what they do say", () => {
    const solves = Array.from({ length: 12 }, (_, index) => withLastLayer(1, 3000 + (index % 2) * 6000));
    assert.match(
      texts(remarksOn(solves.slice(1))),
      /^not yet: Comparing the steps of your solves needs 12 smart or keyboard solves, and this list has 11.\nnot yet: A trend needs 30/,
    );
    assert.match(
      texts(remarksOn(solves)),
      /arithmetic: OLL is 75% of your time over 12 solves[^]*description: OLL is your most variable/,
    );
  });

  it("rank cases by what they give back a solve, and say what algs cannot close", () => {
    const times = (count, oll, ms) => Array.from({ length: count }, () => withLastLayer(oll, ms));
    const solves = [...times(27, 27, 1000), ...times(10, 2, 3000), ...times(3, 20, 5000)];
    assert.deepEqual(
      caseFigures(solves).map(({ name, gainMs }) => [name, gainMs]),
      [
        ["OLL 2", 500],
        ["OLL 20", 300],
        ["OLL 27", 0],
      ],
    );
    assert.match(
      texts(coachingFor(solves, 2000)),
      /1.80 s from your goal[^]*give back 0.80 s a solve.*cannot close the other 1.00 s/,
    );
  });

  it("project a date only from a real trend", () => {
    const over = (gainADay) =>
      Array.from({ length: 100 }, (_, day) =>
        plainSolve(30_000 - gainADay * day + (day % 2) * 2000 - 1000, { at: day * DAY }),
      );
    assert.match(
      texts(coachingFor(over(100), 15_000)),
      /interpretation: At the pace of these 100 solves you get there around 1970-05-31/,
    );
    for (const gain of [0, -100])
      assert.match(texts(coachingFor(over(gain), 15_000)), /No date can be given/);
  });

  it("chart a long history with few points, ending at its last solve", () => {
    const solves = Array.from({ length: 4001 }, (_, index) =>
      withLastLayer(1, 1000, { penalty: index === 4000 ? DNF : 0 }),
    );
    const { times, phaseChart } = computeProgress(solves, 3, 1000);
    assert.ok(times.numbers.length <= 1500 && phaseChart.numbers.length <= 60);
    assert.deepEqual(
      [times.numbers.at(-1), ...times.lines.map(({ seconds }) => seconds.at(-1))],
      [4001, null, 3, 3, 3],
    );
  });
});
