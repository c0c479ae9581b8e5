import assert from "node:assert/strict";
import * as algsmith from "../../../server/library/index.js";
import { cubingStickers } from "../support/cubing.js";

const { analyse, draw, parse, scramble, solve, toCubies, toFacelets, transform, turn } = algsmith;
const refusal = (message) => ({ name: "AlgsmithError", message });

describe("the library", () => {
  it("turns a cube of any size from a scramble or from stickers, as cubing does", () => {
    for (const size of [2, 3, 5]) {
      const puzzle = `${size}x${size}x${size}`;
      const expected = cubingStickers("R U2 F' x D", size).map(
        (home) => "URFDLB"[Math.floor(home / size ** 2)],
      );
      assert.equal(turn("F' x D", { puzzle, from: "R U2" }), expected.join(""));
      assert.equal(turn("F' x D", { from: turn("R U2", { puzzle }) }), expected.join(""));
    }
  });

  it("returns an alg's mistakes from parse, and no moves", () => {
    const { moves, problems } = parse("R Q U");
    assert.deepEqual(moves, []);
    assert.deepEqual(
      problems.map(({ start, end, severity, code }) => [start, end, severity, code]),
      [[2, 3, "error", "syntax"]],
    );
  });

  it("takes other puzzles where no cube is needed", () => {
    assert.equal(analyse("R U R' U'", { puzzle: "pyraminx" }).order, 3);
    assert.throws(() => turn("R", { puzzle: "skewb" }), refusal(/for cubes, and not for the Skewb/));
  });

  it("refuses bad input with its cause and place", async () => {
    assert.throws(() => analyse("R U\nF Q"), refusal(/^line 2, column 3: “Q” is not a move/));
    assert.throws(() => transform("R", "invert", { fixpoint: true }), refusal(/no fixpoint/));
    assert.throws(() => transform("R", "flip"), refusal(/“flip” is not a step/));
    assert.throws(() => draw("R", { view: "side" }), refusal(/^view is “side”, and must be one of net/));
    assert.throws(() => draw("R", { size: 0 }), refusal(/^size is 0/));
    assert.throws(() => toFacelets({ ...toCubies(""), cp: [0] }), refusal(/corners must be the numbers/));
    await assert.rejects(solve("U".repeat(54)), refusal(/U/));
    await assert.rejects(solve("R", { goal: "nothing" }), refusal(/^goal is “nothing”/));
    await assert.rejects(scramble({ kind: "odd" }), refusal(/^kind is “odd”/));
    await assert.rejects(solve("R", { signal: AbortSignal.abort() }), { name: "AbortError" });
  });
});
