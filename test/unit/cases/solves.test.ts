import assert from "node:assert/strict";
import { Alg } from "cubing/alg";
import fc from "fast-check";
import { progressOf } from "../../../core/cases/index.js";
import { leftoversOf, reductionOf, REDUCTIONS } from "../../../core/fmc/index.js";
import { Cube } from "../../../core/puzzle/index.js";
import { cubingStickers } from "../support/cubing.js";
import { CFOP, ROUX } from "../support/solves.js";

const stateOf = (alg) => ({ cube: Cube.ofSize(3), stickers: cubingStickers(alg, 3) });
const HALVES = ["R2", "L2", "U2", "D2", "F2", "B2"];
const FACES_BY_AXIS = [
  ["R", "L"],
  ["U", "D"],
  ["F", "B"],
];
const ROTATIONS = ["", "x", "x2 y", "z y'", "z' y2", "x' y"];

function progress(solve, colours = "") {
  const lines = solve.replace(/Scramble:|\/\/.*/g, "").split(/\n+/);
  return progressOf(lines.map((_, index) => stateOf([colours, ...lines.slice(0, index + 1)].join(" "))));
}

describe("the stages of a solve", () => {
  it("sees none in a solve by commutators", () => {
    const cycles = ["[R, U' L U]", "[U', R D R']", "[M', U2]", "[R U R', E]"];
    const { method, achieved } = progress([`(${cycles.join(" ")})'`, ...cycles].join("\n"));
    assert.deepEqual([method, achieved], [undefined, [undefined, undefined, undefined, "solved"]]);
  });

  it("follows CFOP on any colours", () => {
    for (const colours of ROTATIONS) {
      assert.deepEqual(progress(CFOP, colours), {
        method: "CFOP",
        achieved: [
          undefined,
          "cross",
          "1st pair",
          "2nd pair",
          "3rd pair",
          "4th pair",
          "OLL 27",
          "PLL T",
          "AUF",
        ],
      });
    }
  });

  it("follows Roux on any colours, wherever the centres are", () => {
    for (const colours of ROTATIONS) {
      const { method, achieved } = progress(ROUX, colours);
      assert.equal(method, "Roux");
      assert.match(achieved.join(), /^,FB,SB,CMLL [^,]+,EO,UL\/UR,EP$/);
    }
  });

  it("names steps that do two things", () => {
    const joined = CFOP.replace("// cross\n", "")
      .replace("U2 L' U L\n", "U2 L' U L ")
      .replace("// OLL\n", "");
    assert.match(progress(joined).achieved.join(), /^,xcross,2nd \+ 3rd pairs,4th pair,ZBLL .*,AUF$/);
  });
});

describe("reductions", () => {
  it("holds whatever the moves of each group reach, on each axis", () => {
    for (const [axis, faces] of FACES_BY_AXIS.entries()) {
      const others = FACES_BY_AXIS.flat().filter((face) => !faces.includes(face));
      for (const [name, quarters] of [
        ["EO", others],
        ["DR", faces],
        ["HTR", []],
      ] as const) {
        const holds = (alg) => {
          const { reached, axes } = reductionOf(stateOf(`${alg} x y`));
          return reached === name
            ? name === "HTR" || axes.includes(axis as 0)
            : REDUCTIONS.indexOf(reached) > REDUCTIONS.indexOf(name) || (name === "EO" && reached === "DR");
        };
        fc.assert(
          fc.property(
            fc
              .array(fc.constantFrom(...HALVES, ...quarters), { minLength: 10, maxLength: 25 })
              .map((moves) => moves.join(" ")),
            holds,
          ),
          { seed: 1, numRuns: 30 },
        );
      }
    }
  });

  it("loses EO with a quarter turn about its axis", () => {
    assert.deepEqual(reductionOf(stateOf("R U")), { reached: "EO", axes: [2] });
    assert.deepEqual(reductionOf(stateOf("R U F")), { reached: "none", axes: [] });
  });

  it("does not take opposite colours on every face for HTR", () => {
    // It swaps two opposite corners and two opposite edges.
    const nPerm = "R' U R U' R' F' U' F R U R' F R' F' R U' R";
    assert.deepEqual(reductionOf(stateOf(nPerm)), { reached: "DR", axes: [0, 1, 2] });
  });

  it("names what is left", () => {
    const left = (alg) => leftoversOf(stateOf(new Alg(alg).expand().toString())).text;
    const algs = [
      "[R U R', D] y",
      "(R2 U2)3",
      "[M', U2]",
      "R U R' U' R' F R2 U' R' U' R U R' F'",
      "[(R' D' R D)2, U]",
    ];
    assert.deepEqual(algs.map(left), ["3c", "2e2e", "3e", "2c2e", "2t"]);
  });
});
