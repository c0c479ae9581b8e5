import assert from "node:assert/strict";
import { answerCases, answerCycles, TARGETS, topShares } from "../../bench/popular.js";
import { useEngine } from "../support/engine.js";
import { published } from "../unit/docs/pages.js";

describe("the rank of the algs that people choose", () => {
  const shared = useEngine();

  function check(answered, noun, targets) {
    const [heldOut, fitted] = [true, false].map((held) =>
      answered.filter(({ isHeldOut }) => isHeldOut === held),
    );
    const figures = (cases) => [cases.length, ...topShares(cases)];
    assert.deepEqual(
      figures(heldOut),
      published("reference/accuracy.md", `# held-out ${noun} | #% | #% | #%`),
    );
    assert.deepEqual(figures(fitted), published("reference/accuracy.md", `# fitted ${noun} | #% | #% | #%`));
    topShares(heldOut).forEach((share, index) =>
      assert.ok(share >= targets[index], `${share}% misses its target`),
    );
  }

  it("meets its targets for the presets, as the manual says", async () => {
    check(await answerCases(shared.engine, 20), "cases", TARGETS.sets);
  }).timeout(600_000);

  it("meets its targets for commutators, as the manual says", () => {
    check(answerCycles(20), "cycles", TARGETS.cycles);
  }).timeout(600_000);
});
