import assert from "node:assert/strict";
import fc from "fast-check";
import { leftoversOf } from "../../../core/fmc/index.js";
import { insertionLines, readSkeleton, searchInsertions, textOfWord } from "../../../core/finders/index.js";
import { listSwapAlgs } from "../../../core/finders/insertions/swapAlgs.js";
import { dataOfState } from "../../../protocol/values.js";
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
  "2c2e": "R U R' U' R' F R2 U' R' U' R U R' F'",
  "4c4e": "U",
  "5c1t7e": "R U",
};

/** A scramble after which the skeleton leaves the effect of `alg` unsolved. */
const scrambleFor = (skeleton, alg) => `${alg} ${inverseOf(skeleton)}`;
const solutionsFor = (scramble, skeleton, count = 1) =>
  finish(searchInsertions(readSkeleton(stateAfterText(scramble), movesIn(skeleton)), count));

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

  const bestOf = async (scramble, skeleton) => {
    const scrambled = dataOfState(stateAfterText(scramble));
    const { solutions } = await engine.search({ solver: "insertions", scrambled, skeleton, count: 10 });
    for (const { moves } of solutions) assert.ok(endsSolved(`${scramble} ${moves}`));
    return solutions.toSorted((a, b) => a.length - b.length)[0];
  };

  it("gives the known answers by slices", async () => {
    const shortened = await bestOf("R2 D R2 D' U' R2 U R2 U' B2 L2", "L2 B2 U R2 U' R2 U D R2 D' R2");
    assert.deepEqual(insertionLines(shortened.insertions, shortened.moves), [
      "Skeleton: L2 B2 U [1] R2 U' R2 U D [2] R2 D' R2",
      "[1] = E'",
      "[2] = E",
      "Solution: L2 B2 D B2 U' B2 U2 R2 D' R2 (10)",
    ]);
    const scramble = "R' U' F L F2 L2 B U2 B' D2 F2 L2 F D2 L F' D U2 F2 D2 L D2 U R' U' F";
    assert.equal(
      (await bestOf(scramble, "L' R F' R' F2 B2 U' D F D' F2 D' R2 D2 L2 B2 D F2 D' L2 B2")).length,
      22,
    );
  });

  it("swaps pieces with one short alg, and finds nothing shorter than an optimal solution", async () => {
    for (const [alg, length] of [
      [LEFT["2e2e"], 6],
      ["R2 D' R' D R' B2 L U' L' B2", 10],
    ]) {
      const best = await bestOf(`D F' ${inverseOf(alg)} B L`, "L' B' F D'");
      assert.ok(best.length <= 4 + length);
    }
    assert.equal(await bestOf("R U F", "F' U' R'"), undefined);
  });

  it("has only swapping algs among those that it opens with", () => {
    for (const [forParity, left] of [
      [true, "2c2e"],
      [false, "2e2e"],
    ]) {
      const found = listSwapAlgs(forParity).map(
        ({ words }) => leftoversOf(stateAfterText(textOfWord(words[0]))).text,
      );
      assert.deepEqual(new Set(found), new Set([left]));
    }
  });

  it("refuses a skeleton that is too long", () => {
    assert.match(
      thrownBy(() => solutionsFor("R", "R U ".repeat(41))),
      /has 82 moves/,
    );
  });
});
