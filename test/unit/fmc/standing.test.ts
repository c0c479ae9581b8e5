import assert from "node:assert/strict";
import fc from "fast-check";
import { describeStanding, focusBetween, stickersFor } from "../../../core/fmc/index.js";
import { subsetOf } from "../../../core/fmc/names.js";
import { identity } from "../../../core/group/index.js";
import { STANDARD_CUBE, stateOfCubies } from "../../../core/puzzle/index.js";
import { groupBy } from "../../../core/util/index.js";
import { stateAfterText } from "../../support/finders.js";
import { FMC_SCRAMBLE } from "../../support/fmc.js";
import { distanceFromDr, inverted, positionAfter, TURNS } from "./oracle.js";

const after = (moves) => stateAfterText(positionAfter(FMC_SCRAMBLE, moves));
const turnsFrom = (pattern) =>
  fc
    .array(fc.constantFrom(...TURNS.filter((turn) => pattern.test(turn))), { minLength: 30, maxLength: 40 })
    .map((turns) => turns.join(" "));

describe("where an FMC attempt stands", () => {
  it("is named as solvers name it", () => {
    assert.equal(describeStanding(after("")), "bad edges F/B 6, R/L 4, U/D 8");
    assert.match(describeStanding(after("(B' D' L' B)")), /^EO on R\/L, to DR: U\/D 4c4e, /);
    assert.equal(describeStanding(after("(B' D' L' B) F2 D F2 L2 D' F")), "DR on U/D, 4b2 4e");
    assert.equal(describeStanding(stateAfterText("R2 F2 L2")), "FR on U/D");
    assert.equal(describeStanding(stateAfterText("R2 F2 U2 L2 D2")), "HTR");
  });

  it("counts the distance from DR as cubing's pieces do", () => {
    const property = fc.property(turnsFrom(/^[^FB]|2/), (moves) => {
      const expected = `EO on F/B, to DR: U/D ${distanceFromDr(moves, "ud")}, R/L ${distanceFromDr(moves, "rl")}`;
      const found = describeStanding(stateAfterText(moves));
      fc.pre(found.startsWith("EO on F/B, "));
      assert.equal(found, expected);
    });
    fc.assert(property, { numRuns: 50, seed: 1 });
  });

  it("has twelve classes of corners, of the known sizes", () => {
    const orders = (pieces) =>
      pieces.length === 0
        ? [[]]
        : pieces.flatMap((piece, index) =>
            orders(pieces.toSpliced(index, 1)).map((rest) => [piece, ...rest]),
          );
    const others = { co: Array(8).fill(0), ep: identity(12), eo: Array(12).fill(0), so: identity(6) };
    const classes = groupBy(orders(identity(8)), (cp) =>
      subsetOf(stateOfCubies({ cp, ...others })).slice(0, 3),
    );
    assert.deepEqual(Object.fromEntries(Array.from(classes, ([name, { length }]) => [name, length])), {
      ...{ "0c0": 192, "4a1": 1152, "4b2": 4608, "4a2": 1152, "2c3": 6144, "4c3": 4608 },
      ...{ "0c3": 576, "2c4": 9216, "0c4": 384, "4c4": 4608, "2c5": 3072, "4c5": 4608 },
    });
  });

  it("gives a DR one subset on both sides, on every axis, and after half turns", () => {
    const subset = (moves) => /, (\d\w\d \de)$/.exec(describeStanding(stateAfterText(moves)))?.[1];
    const property = fc.property(turnsFrom(/^[UD]|2/), (moves) => {
      fc.pre(subset(moves) !== undefined);
      for (const other of [
        inverted(moves),
        `x ${moves} x'`,
        `y ${moves} y'`,
        `z ${moves} z'`,
        `R2 ${moves} F2`,
      ])
        assert.equal(subset(other), subset(moves));
    });
    fc.assert(property, { numRuns: 40, seed: 2 });
  });

  it("says which stickers a line is about", () => {
    assert.deepEqual(focusBetween(after(""), after("R2 U R")), { step: "eo", axis: "rl" });
    assert.deepEqual(focusBetween(after("(B' D' L')"), after("(B' D' L' B)")), { step: "rzp", axis: "ud" });
    assert.equal(focusBetween(after(""), after("R2")), undefined);
    const countsByFace = (focus) => {
      const shown = STANDARD_CUBE.cube.stickers.filter(({ index }) => stickersFor(focus)[index]);
      return Object.fromEntries(
        Array.from(
          groupBy(shown, ({ face }) => face),
          ([face, { length }]) => [face, length],
        ),
      );
    };
    assert.deepEqual(countsByFace({ step: "dr", axis: "ud" }), { U: 9, D: 9, F: 3, B: 3, R: 1, L: 1 });
    assert.deepEqual(countsByFace({ step: "dr", axis: "rl" }), { R: 9, L: 9, F: 3, B: 3, U: 1, D: 1 });
    assert.deepEqual(countsByFace({ step: "eo", axis: "rl" }), { U: 5, D: 5, R: 3, L: 3, F: 1, B: 1 });
  });
});
