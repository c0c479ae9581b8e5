import assert from "node:assert/strict";
import {
  AlgLibrary,
  createAimedSource,
  createMethod,
  memoLines,
  reportMemo,
} from "../../../core/blindfold/index.js";
import { whyUnsolvable } from "../../../core/puzzle/index.js";
import { seededRandom } from "../../../core/scramble/index.js";
import { generate, stateFrom } from "../../support/blindfold.js";

const EVEN = "R2 U' B2 F2 L2 U' R2 D F2 U2 B2 R' D' L' D F' D2 B2 D2 L2";
const ODD = "D2 B2 L2 F2 U2 B2 F2 L' U2 R' B2 L' F' R U2 B2 F U";

function memoOf(state, settings = {}) {
  const method = createMethod(state.cube.size, settings);
  return reportMemo(state, method, new AlgLibrary(method.cube, []));
}
const linesOf = (scramble, settings?) => memoLines(memoOf(stateFrom(scramble), settings)).slice(0, 2);

describe("a blindfold memo", () => {
  it("gives the known answers", () => {
    assert.deepEqual(linesOf(EVEN), [
      "Corners (UFR): VN LH OF, UBL twisted",
      "Edges (UF): SQ XR B*T BD* VJ FE",
    ]);
    assert.deepEqual(linesOf(ODD), ["Corners (UFR): VF NR HW L", "Edges (UF): DA KJ ST VL* RL"]);
    assert.equal(linesOf(ODD, { swap: "none" })[1], "Edges (UF): DA KJ ST VB L*R L");
  });

  it("turns the cube to the hold by its centres", () => {
    assert.deepEqual(linesOf(`${EVEN} Rw Uw'`), linesOf(`${EVEN} L B'`));
    const memo = memoOf(stateFrom("[R' D' R, U]"), { hold: "white blue" });
    assert.equal(memo.rotation, "y2");
    assert.deepEqual(memo.corners, memoOf(stateFrom("[L' D' L, U]")).corners);
  });

  it("breaks where the user prefers, and floats instead if they have a buffer there", () => {
    const scramble = generate("UB UL UR");
    assert.equal(linesOf(scramble)[1], "Edges (UF): A*B DA");
    assert.equal(linesOf(scramble, { breakOrder: "LU" })[1], "Edges (UF): E*Q ME");
    assert.equal(linesOf(scramble, { buffers: "UF DF UB" })[1], "Edges (UF): (UB) BD");
  });

  it("finds a pair's word under headings in lower case", () => {
    const { corners } = memoOf(stateFrom(EVEN), { words: { vn: "Van", Lh: "Leash", LH: "Loch" } });
    assert.deepEqual(
      corners.pairs.map(({ word }) => word),
      ["Van", "Loch", undefined],
    );
  });

  it("refuses settings that make no sense, and says why", () => {
    assert.throws(() => createMethod(3, { buffers: "UFX" }), /“UFX” is not a sticker/);
    assert.throws(() => createMethod(3, { swap: "UF UFR" }), /two edges/);
    assert.throws(() => createMethod(6), /3x3x3, 4x4x4 and 5x5x5/);
  });
});

describe("an aimed scramble", () => {
  function memosFor(aim, settings = {}) {
    const [draw, random] = [createAimedSource(aim, createMethod(3, settings)), seededRandom("aim")];
    return Array.from({ length: 100 }, () => {
      const state = draw(random);
      assert.equal(whyUnsolvable(state), undefined);
      return memoOf(state, settings);
    });
  }

  it("has the chosen pairs, at varying places, in any hold and with any parity", () => {
    for (const settings of [{}, { hold: "yellow red", swap: "none" }]) {
      const memos = memosFor({ pairs: "corners AB DV edges BL UB-DR" }, settings);
      for (const { corners, edges } of memos) {
        assert.ok(["AB", "DV"].every((pair) => corners.letters.split(" ").includes(pair)));
        assert.ok(["BL", "AV"].every((pair) => edges.letters.split(" ").includes(pair)));
      }
      assert.equal(new Set(memos.map(({ parity }) => parity)).size, 2);
      assert.ok(new Set(memos.map(({ edges }) => edges.letters.indexOf("BL"))).size > 2);
    }
  });

  it("passes the filters", () => {
    for (const { corners, edges, parity } of memosFor({ targets: "17-19", breaks: "1", parity: true })) {
      assert.ok([17, 19].includes(corners.targets.length + edges.targets.length));
      assert.equal(corners.breaks.length + edges.breaks.length, 1);
      assert.ok(parity);
    }
  });

  it("says what cannot be had", () => {
    assert.throws(() => memosFor({ pairs: "AB CD" }), /“CD” is not a valid pair: C is on the buffer, UFR/);
    assert.throws(() => memosFor({ targets: "many" }), /a number or a range/);
    assert.throws(() => memosFor({ targets: "99" }), /Widen them/);
  }).timeout(30_000);
});
