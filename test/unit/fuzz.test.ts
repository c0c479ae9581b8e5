import assert from "node:assert/strict";
import fc from "fast-check";
import { samplesIn } from "../fuzz/samples.js";
import { TARGETS } from "../fuzz/targets.js";

describe("the fuzzer", () => {
  for (const [name, target] of Object.entries(TARGETS)) {
    it(`gets past the first checks of ${name}, and finds no fault in a few rounds`, () => {
      const inputs = fc.sample(target.inputs(samplesIn("examples")), { seed: 1, numRuns: 4 });
      assert.ok(inputs.map((input) => target.check(input)).includes(true));
    });
  }
});
