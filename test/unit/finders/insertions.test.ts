import assert from "node:assert/strict";
import fc from "fast-check";
import { leftoversOf } from "../../../core/fmc/index.js";
import { searchInsertions } from "../../../core/finders/index.js";
import { useEngine } from "../../support/engine.js";
import { thrownBy } from "../../support/failures.js";
import {
  finish,
  shortestWithOneAlg,
  lengthAfterCancelling,
  shortestWithTwoCommutators,
  stateAfterText,
} from "../../support/finders.js";
import { inverseOf } from "../../support/solving.js";
import { movesIn } from "../../support/turning.js";
import { endsSolved, sequences } from "../support/cubing.js";

const LEFT = {
  "3c": "R' D' R U R' D R U'",
  "3e": "R2 U R U R' U' R' U' R' U R'",
  "2c2c": "x' R U' R' D R U R' D' R U R' D R U' R' D' x",
  "5c": "R' D' R U R' D R U' L D L' U2 L D' L' U2",
  "2t": "R' D' R D R' D' R U R' D R D' R' D R U'",
  "2e2e": "R2 U2 R2 U2 R2 U2",
  "2f": "M' U M' U M' U2 M U M U M U2",
  "3c3e": "R' D' R U R' D R U' R2 U R U R' U' R' U' R' U R'",
};

/** A scramble after which the skeleton leaves the effect of `alg` unsolved. */
const scrambleFor = (skeleton, alg) => `${alg} ${inverseOf(skeleton)}`;
const solutionsFor = (scramble, skeleton, count = 1) =>
  finish(searchInsertions(stateAfterText(scramble), movesIn(skeleton), count));

describe("the insertion finder", () => {
  const engine = useEngine();

  for (const [name, alg] of Object.entries(LEFT)) {
    it(`solves a skeleton that leaves ${name}, and accounts for every move`, () => {
      assert.equal(leftoversOf(stateAfterText(alg)).text, name);
      const property = fc.property(sequences([..."URFDLB"], 10), (skeleton) => {
        const scramble = scrambleFor(skeleton, alg);
        for (const { moves, length, insertions } of solutionsFor(scramble, skeleton, 3)) {
          assert.ok(endsSolved(`${scramble} ${moves}`));
          assert.equal(movesIn(moves).length, length);
          let soFar = skeleton;
          for (const each of insertions) {
            assert.equal(lengthAfterCancelling(each.before, each.after, inverseOf(soFar)), 0);
            assert.equal(
              each.length,
              lengthAfterCancelling(soFar) + movesIn(each.moves).length - each.cancelled,
            );
            soFar = `${each.before} ${each.moves} ${each.after}`;
          }
          assert.equal(lengthAfterCancelling(soFar, inverseOf(moves)), 0);
        }
      });
      fc.assert(property, { numRuns: 1, seed: 4, endOnFailure: true });
    });
  }

  it("is not beaten by any alg of up to ten moves in any gap", async () => {
    for (const [skeleton, alg] of [
      ["F R2 D' L", LEFT["3c"]],
      ["U B' D2 R'", LEFT["3e"]],
      ["L2 U F", "R B' R F2 R' B R F2 R2"],
    ]) {
      const scramble = scrambleFor(skeleton, alg);
      const shortest = await shortestWithOneAlg(
        scramble,
        skeleton,
        async (job) => (await engine.search(job)).solutions,
      );
      assert.ok(Number.isFinite(shortest));
      assert.ok(solutionsFor(scramble, skeleton)[0].length <= shortest, skeleton);
    }
  });

  it("is not beaten by any two commutators in any gaps", () => {
    const skeleton = "F R2 D' L B";
    const scramble = scrambleFor(skeleton, LEFT["5c"]);
    const shortest = shortestWithTwoCommutators(scramble, skeleton);
    assert.ok(Number.isFinite(shortest));
    assert.ok(solutionsFor(scramble, skeleton)[0].length <= shortest);
  });

  it("says what is wrong with a skeleton", () => {
    assert.equal(
      thrownBy(() => solutionsFor("R U", "U' R'")),
      "This skeleton solves the cube, so there is nothing to insert.",
    );
    assert.equal(
      thrownBy(() => solutionsFor("R U F", "F'")),
      "This skeleton leaves too much: 6 corners and 7 edges. Insertions solve up to 5 of each.",
    );
    assert.match(
      thrownBy(() => solutionsFor("R U R' U' R' F R2 U' R' U' R U R' F'", "")),
      /leaves 2c2e, which has parity/,
    );
    assert.match(
      thrownBy(() => solutionsFor("R", "R U ".repeat(41))),
      /has 82 moves/,
    );
  });
});
