import assert from "node:assert/strict";
import { Sheet } from "../../../core/sheet/index.js";
import { blindScrambleAt, memoHoverLines, stepCoverages } from "../../../service/language/blindfold.js";

const SCRAMBLE = "R2 U' B2 F2 L2 U' R2 D F2 U2 B2 R' D' L' D F' D2 B2 D2 L2";

function hoverOf(text) {
  const sheet = new Sheet(text);
  const alg = sheet.algs.at(-1);
  return memoHoverLines(sheet, alg, sheet.validAlg(alg));
}

describe("blindfold solving in a sheet", () => {
  it("shows the memo of a scramble in the sheet's letters, but not in a sheet about something else", () => {
    const settings = "@buffer UFR\n@letters corners abcdefghijklmnopqrstuvwx\n";
    assert.equal(hoverOf(`${settings}Scramble: ${SCRAMBLE}`)[0], "Corners (UFR): vn lh of, UBL twisted");
    assert.equal(hoverOf(`Scramble: ${SCRAMBLE} Rw`).length, 3);
    assert.deepEqual(hoverOf(`Scramble: ${SCRAMBLE}`), []);
  });

  it("gives the scramble and the whole solve from any of its lines", () => {
    const sheet = new Sheet("@kind solve\nScramble: R U F\nF' // one\n[U', R'] // two");
    for (const line of [1, 2])
      assert.deepEqual(blindScrambleAt(sheet, { line, character: 0 }), {
        size: 3,
        scramble: "R U F",
        moves: "F' U' R' U R",
      });
  });

  it("counts the parity targets above their section", () => {
    const sheet = new Sheet("# Parity\nUBR: R U R' F' R U R' U' R' F R2 U' R' U'");
    assert.deepEqual(
      stepCoverages(sheet).map(({ text }) => text),
      ["1 of 21 parity targets"],
    );
  });
});
