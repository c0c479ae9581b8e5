import assert from "node:assert/strict";
import {
  CASE_KINDS,
  caseOf,
  casesOf,
  examine,
  isNothingToSolve,
  recognise,
} from "../../../core/cases/index.js";
import { compose } from "../../../core/group/index.js";
import { inverseState, stickerString } from "../../../core/puzzle/index.js";
import { after, afterMirrored, OLL_PARITY, PLL_PARITY, SUNE, T_PERM, UA_PERM, Y_PERM } from "./algs.js";

const JB_PERM = "R U R' F' R U R' U' R' F R2 U' R'";
const GA_PERM = "R2 U R' U R' U' R U' R2 U' D R' U R D'";
const AUFS = ["", "U", "U2", "U'"];

describe("recognising cases", () => {
  const title = (text, size = 3, kind?) => recognise(after(text, size), kind)?.named.title;

  for (const [text, expected, size, kind] of [
    [UA_PERM, "PLL Ua"],
    [T_PERM, "PLL T"],
    [GA_PERM, "PLL Ga"],
    ["x R' U R' D2 R U' R' D2 R2", "PLL Aa"],
    [SUNE, "OLL 27"],
    ["F R U R' U' F'", "OLL 45"],
    ["r U R' U R U2 r'", "OLL 7"],
    ["R U R'", "F2L 4"],
    ["L' U' L", "F2L 3"],
    ["R U R' U R U2 r'", "CMLL Sune Left Bar"],
    ["M' U M", "LSE EO Arrow"],
    ["M' U2 M", "LSE L4E 1"],
    [SUNE, "CLL Sune 1", 2],
    ["R2 F2 R2", "EG-2 O Diagonal", 2],
    [T_PERM, "PLL T", 7],
    [PLL_PARITY, "PLL parity Opp", 4],
    [OLL_PARITY, "OLL parity", 4],
    ["2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2", "OLL parity", 4],
    [SUNE, "OLL 27", 2, "oll"],
    [Y_PERM, "PLL Diagonal", 2, "pll"],
    [SUNE, "COLL Sune 1", 3, "coll"],
    [SUNE, "OLLCP 27-5", 3, "ollcp"],
    [SUNE, "OLL 27", 3, "ll"],
    [T_PERM, "PLL T", 3, "zbll"],
    ["U R U' R'", "WV 2", 3, "wv"],
    ["U R U' R'", "ZBLS 1-1", 3, "zbls"],
  ]) {
    it(`${text} is ${expected}`, () => assert.equal(title(text, size, kind), expected));
  }

  it("names nothing for a solved cube, an adjustment, a scramble or a commutator through a slot", () => {
    for (const text of ["", "U", "y x", "M2", "R U F' D2 L B'", "[R' D' R, U]"])
      assert.equal(title(text), undefined);
    assert.equal(title(SUNE, 3, "pll"), undefined);
  });

  it("knows the nicknames of the last four edges", () => {
    const nicknames = ["E2 M E2 M'", "E2 M E2 M", "U2 M2 U2 M2"].map(
      (text) => recognise(after(text))?.named.nickname,
    );
    assert.deepEqual(nicknames, ["Dots", "Dots", "Columns"]);
  });

  it("gives a mirror image the mirrored name", () => {
    const names = [UA_PERM, SUNE, GA_PERM, JB_PERM, T_PERM].map(
      (text) => recognise(afterMirrored(text))?.named.name,
    );
    assert.deepEqual(names, ["Ub", "26", "Gc", "Ja", "T"]);
  });
});

describe("AUFs", () => {
  const aufs = (text, kind?) => {
    const { aufBefore, aufAfter } = recognise(after(text), kind)!;
    return [aufBefore, aufAfter];
  };

  it("are those that cubers know, and the least for a symmetric case", () => {
    assert.deepEqual(aufs(UA_PERM), ["", ""]);
    assert.deepEqual(aufs(JB_PERM), ["", "U'"]);
    assert.deepEqual(aufs(`U ${SUNE} U2`), ["U'", ""]);
    assert.deepEqual(aufs("U M2 U M2 U2 M2 U M2"), ["", "U'"]);
    assert.deepEqual(aufs("L U' L'"), ["U", ""]);
  });

  for (const [kind, text] of [
    ["pll", GA_PERM],
    ["zbll", `${SUNE} ${T_PERM}`],
    ["oll", "F R U R' U' F'"],
    ["coll", "R U' L' U R' U' L"],
    ["f2l", "R U2 R' U' R U R'"],
  ]) {
    it(`${kind}: solve the usual picture`, () => {
      for (const alg of AUFS.flatMap((first) => AUFS.map((last) => `${first} ${text} ${last}`))) {
        const { named, aufBefore, aufAfter } = recognise(after(alg), kind)!;
        const { cube, stickers } = after(`${aufBefore} ${alg} ${aufAfter}`);
        const result = { cube, stickers: compose(named.state.stickers, stickers) };
        const left = examine(kind, inverseState(result));
        assert.ok(left.isValid && isNothingToSolve(left.key), alg);
        if (kind === "pll" || kind === "zbll") assert.equal(stickerString(result), stickerString(after("")));
      }
    });
  }
});

describe("lists of cases", () => {
  it("have distinct names, and pictures that are their own case on every size", () => {
    for (const size of [2, 3, 4, 5]) {
      for (const kind of CASE_KINDS) {
        const cases = casesOf(kind, size);
        assert.equal(new Set(cases.map(({ name }) => name)).size, cases.length, kind);
        for (const named of cases) {
          const { isValid, key } = examine(kind, inverseState(named.state));
          assert.ok(isValid, named.title);
          assert.equal(caseOf(kind, size, key), named);
        }
      }
    }
  });

  it("suit the cube", () => {
    const count = (kind, size) => casesOf(kind, size).length;
    assert.deepEqual([count("oll", 2), count("pll", 2), count("eg", 2), count("f2l", 2)], [7, 2, 128, 0]);
    assert.deepEqual([count("parity", 3), count("parity", 4), count("pll", 6)], [0, 23, 21]);
    assert.equal(casesOf("lse", 3).filter(({ family }) => family === "EO").length, 9);
  });
});
