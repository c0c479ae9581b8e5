import assert from "node:assert/strict";
import { inverseState, STANDARD_CUBE, stateAfter } from "../../../core/puzzle/index.js";
import { dataOfState } from "../../../protocol/values.js";
import { HANDLERS } from "../../../service/handlers.js";
import { Documents } from "../../../service/language/documents.js";
import { movesIn } from "../../support/turning.js";

const SUNE = "R U R' U R U2 R'";
const T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'";
const TEXT = `# OLL
@kind oll
Sune: ${SUNE}
Fat: (U) r@0 U R' U' r' F R F'@850
# PLL
@kind pll
T: ${T_PERM}
# Pairs
@kind f2l
Insert: R U R'
# Others
Cycle: [R U R', D]`;

function contextOf() {
  const documents = new Documents(Infinity);
  documents.open({ uri: "a.alg", version: 1, languageId: "alg", text: TEXT });
  return { documents };
}

describe("looking algs up", () => {
  const NOWHERE = { start: { line: 99, character: 0 }, end: { line: 99, character: 0 } };
  const turnedLike = (moves, except = NOWHERE) =>
    HANDLERS["algsmith/algsTurnedLike"]({ uri: "a.alg", moves, except }, contextOf()).map(({ label, ms }) => [
      label,
      ms,
    ]);

  function solving(solution, closed = []) {
    const state = dataOfState(inverseState(stateAfter(movesIn(solution), STANDARD_CUBE)));
    const found = HANDLERS["algsmith/algsSolving"]({ state, closed }, contextOf());
    return found.map(({ uri, label, adjustment }) => `${uri} ${label} ${adjustment}`.trim());
  }

  it("finds the same turns with centres fixed, from any side and apart from AUFs, with their time", () => {
    assert.deepEqual(turnedLike("L F R' F' L' F R F' U2"), [["Fat", 850]]);
    assert.deepEqual(turnedLike("F U F' U F U2 F'"), [["Sune", null]]);
    for (const moves of ["R U2 R' U' R U' R'", "U", ""]) assert.deepEqual(turnedLike(moves), []);
  });

  it("leaves out the alg itself", () => {
    assert.deepEqual(
      turnedLike(SUNE, { start: { line: 2, character: 6 }, end: { line: 2, character: 22 } }),
      [],
    );
  });

  it("finds the algs for a position, with the adjustment that each needs", () => {
    assert.deepEqual(solving(`U' ${SUNE} U ${T_PERM}`), ["a.alg Sune U'"]);
    assert.deepEqual(solving(`U2 ${T_PERM} U`), ["a.alg T U2"]);
    assert.deepEqual(solving(`U F U F' ${SUNE}`), ["a.alg Insert y' U"]);
    assert.deepEqual(solving("[R U R', D]"), ["a.alg Cycle"]);
    assert.deepEqual(solving("R F D"), []);
  });

  it("looks in sheets that are not open", () => {
    assert.deepEqual(solving("F R U R' U' F'", [{ uri: "b.csv", text: "Line,F R U R' U' F'" }]), [
      "b.csv Line",
    ]);
  });
});
