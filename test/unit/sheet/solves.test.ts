import assert from "node:assert/strict";
import { Alg } from "cubing/alg";
import fc from "fast-check";
import { movesText } from "../../../core/notation/index.js";
import { Cube, movesOf, STANDARD_CUBE, upright } from "../../../core/puzzle/index.js";
import { autofix, Sheet, solvesIn } from "../../../core/sheet/index.js";
import { faceTurns } from "../../../core/transform/index.js";
import { cubingStickers, sequences } from "../support/cubing.js";
import { BLOCKS, CFOP, DOMINO, ROUX, scrambleOf } from "../support/solves.js";
import { algOf, problemsIn } from "../support/text.js";

const kindOf = (text, name = "") => new Sheet(text, "sheet", name).scopes.at(-1)!.settings.kind;
const codesIn = (text) => problemsIn(text).map((problem) => problem.split(" ").slice(0, 2).join(" "));
const FACES = [..."RUFDLB"];
const PLLS = `Na: R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'
F R U' R' U' R U R' F' R U R' U' R' F R F'
R U R' U' R' F R2 U' R' U' R U R' F'
R U' R U R U R U' R' U' R2
R2 U R U R' U' R' U' R' U R'
R U R' F' R U R' U' R' F R2 U' R'`;
const SOLUTION = "U2 R F' L2 D' B R' D R' U' R D' R' F2 L' U L F' D2 B U2 R'";

function stepsOf(text) {
  const sheet = new Sheet(text);
  const scope = sheet.scopes.at(-1)!;
  return solvesIn(scope, sheet.analysesOf(scope)).at(-1)!.steps;
}

describe("finding solves", () => {
  it("knows one by its scramble, its steps or its counts", () => {
    assert.equal(kindOf(CFOP), "solve");
    assert.equal(kindOf(CFOP.replace("Scramble: ", "")), "solve");
    assert.equal(kindOf(CFOP.replace("Scramble: ", "Scramble:\n")), "solve");
    assert.equal(kindOf(ROUX), "solve");
    assert.equal(kindOf(DOMINO), "fmc");
    assert.equal(kindOf(DOMINO.replace(/\(\d+\/\d+\)/g, "")), "fmc");
    assert.equal(kindOf("R U F // EO (3/3)\n(D2 L) // DR (2/5)"), "fmc");
  });

  it("takes no list of algs or scrambles for one", () => {
    const scrambles = [CFOP, DOMINO, BLOCKS, ROUX].map(scrambleOf);
    assert.equal(kindOf(PLLS), "pll");
    assert.equal(kindOf(`R2 U R' U R' U' R U' R2 U' D R' U R u'\n${PLLS}\n${PLLS}`), "pll");
    assert.equal(kindOf(PLLS, "recons.alg"), "pll");
    assert.equal(kindOf(PLLS.replace(/$/gm, " // learnt (5/12)")), "pll");
    assert.equal(kindOf(`# PLL\nScramble: R2 U R U R' U' R' U' R' U R'\n${PLLS}`), "pll");
    assert.equal(kindOf(scrambles.join("\n")), undefined);
    assert.equal(kindOf(scrambles.map((each, index) => `Scramble ${index}: ${each}`).join("\n")), undefined);
  });

  it("does not read the brackets of a speed solve with counts as NISS", () => {
    const text = CFOP.replace("// cross", "// cross (6/6)").replace("U R U' R'\n", "U (R U' R') (4/10)\n");
    assert.deepEqual(problemsIn(text), []);
    assert.deepEqual(problemsIn(text.replace("4/10", "4/15")), ["5 wrong-count (4/15)"]);
  });

  it("reads a lone rotation as a step", () => {
    const text = CFOP.replace("z2 // inspection", "z // inspection\nz").replace("y' U' L'", "y2\ny\nU' L'");
    assert.ok(stepsOf(text).at(-1)!.isSolved);
  });
});

describe("unsolved", () => {
  it("leaves sound solves alone", () => {
    for (const text of [CFOP, ROUX, DOMINO, BLOCKS]) assert.deepEqual(problemsIn(text), []);
  });

  it("points at the step that goes wrong, and mends it", () => {
    for (const [right, wrong, line] of [
      ["F D2 L2 B //", "F D2 L B //", 4],
      ["U R' U' R U2 R' U R", "U R' U' R U2 R' U R'", 7],
      ["R U R' F' // PLL", "R U R' // PLL", 10],
      ["U2 // AUF", "U // AUF", 11],
    ] as const) {
      const text = CFOP.replace(right, wrong);
      assert.deepEqual(codesIn(text), [`${line} unsolved`]);
      assert.equal(autofix(text, "sheet").text, CFOP);
    }
  });

  it("tells a missing last move from a missing AUF", () => {
    const withoutAuf = CFOP.replace("\nU2 // AUF", "");
    assert.deepEqual(problemsIn(withoutAuf), []);
    assert.deepEqual(codesIn(withoutAuf.replace("R U R' F' // PLL", "R U R' F' U2 F // PLL")), [
      "10 unsolved",
    ]);
  });

  it("is silent when a solve stops early, has a hole, or was a DNF", () => {
    assert.deepEqual(problemsIn(CFOP.split("\n").slice(0, -2).join("\n")), []);
    assert.deepEqual(problemsIn(CFOP.replace("U2 L' U L\n", "F2: the red pair\n")), []);
    assert.deepEqual(problemsIn(CFOP.replace("U2 // AUF", "U // AUF\t(DNF)")), []);
    assert.deepEqual(codesIn(CFOP.replace("U2 L' U L\n", "U2 L' U 2' L\n")), ["6 syntax"]);
    assert.deepEqual(problemsIn(`Scramble: ${scrambleOf(CFOP)}\nSolution: z2 D' R' F D2 L2 B`), []);
  });

  it("checks a final solution wherever it stands", () => {
    const [scramble, ...steps] = BLOCKS.split("\n");
    assert.deepEqual(problemsIn([scramble, `Solution: ${SOLUTION} (22)`, ...steps].join("\n")), []);
    assert.deepEqual(codesIn(`${BLOCKS}\nFinal solution:\n${SOLUTION.replace("L2", "L")}`), ["6 unsolved"]);
    assert.deepEqual(problemsIn(`${BLOCKS}\nSolution: ${SOLUTION} (21)`), ["5 wrong-count (21)"]);
  });

  it("points at the FMC line that misses its reduction", () => {
    const text = DOMINO.replace("* F2 L2 U2 B2 // 2e2e (4/23)", "R2 B2 R2 B2 R2 B2 F2 L2 U2 B2 // finish")
      .split("\n")
      .slice(0, 6)
      .join("\n");
    assert.deepEqual(problemsIn(text), []);
    const wrong = text.replace("F2 U R)", "F2 U2 R)");
    assert.deepEqual(codesIn(wrong), ["4 unsolved"]);
    assert.equal(autofix(wrong, "sheet").text, text);
  });
});

describe("FMC", () => {
  const START = `Scramble: ${scrambleOf(DOMINO)}\n`;

  it("counts cancellations across lines, NISS and insertions", () => {
    for (const [text, wrong, right] of [
      ["R U F (3/3)\nF D (2/5)", "(2/5)", "(1/4)"],
      ["R U F (3/3)\n(D L) (2/5)\nB F' U (3/8)", "(3/8)", "(1/6)"],
      ["(R U) (2/2)\nF D (2/4)\n(U' L) (2/6)", "(2/6)", "(0/4)"],
      ["R U * F (3/3)\n* = U' L F' (3/6)", "(3/6)", "(-1/2)"],
    ]) {
      assert.equal(
        autofix(START + text, "sheet", "", { unsafe: true }).text,
        START + text!.replace(wrong!, right!),
      );
    }
  });

  it("accepts every usual way to write a count", () => {
    for (const count of ["(1/4)", "(2/4)", "(2-1/4)"])
      assert.deepEqual(problemsIn(`${START}R U F (3/3)\nF D // block ${count}`), []);
  });

  it("reports a slip once, not in every total after it", () => {
    assert.deepEqual(codesIn(`${START}R U F (3/3)\nL D (3/6)\nB U (2/8)`), ["3 wrong-count"]);
  });

  it("finds the branch of each line among prose", () => {
    const text = `${START}
L D' R B // EO (4/4)
U R2 D // nothing here (3/7)

Another start that went nowhere:
F U' // two pairs (2/2)

Back to the first one.
(U' L2 D F2 U R) // DR (6/10)

U2 F2 U L2 U' R2 U F2 D // HTR`;
    assert.deepEqual(problemsIn(text), []);
    const parents = stepsOf(text).map(({ parent }) => parent?.line.names[0]);
    assert.deepEqual(parents, [undefined, "eo", undefined, "eo", "dr"]);
  });

  it("reads whatever is defined later as a marker", () => {
    for (const marker of ["*", "**", "+", "[1]", "@1", "@", "*2", "^", "!", "&", "A", "(1)", "1"]) {
      const text = BLOCKS.replaceAll("*", marker);
      assert.deepEqual(problemsIn(text), [], marker);
      assert.ok(stepsOf(text).at(-1)!.isSolved, marker);
    }
    const finder = BLOCKS.replace(" * ", " [@1] ").replace("* =", "Insert at @1:");
    assert.ok(stepsOf(finder).at(-1)!.isSolved);
  });

  it("takes a marker with no insertion yet for a skeleton", () => {
    assert.deepEqual(problemsIn(BLOCKS.split("\n* =")[0]), []);
  });

  it("follows an edit of the marker's definition", () => {
    const sheet = new Sheet(BLOCKS.replace(" * ", " & "));
    assert.equal(sheet.findings.length, 1);
    sheet.edit({ start: { line: 3, character: 0 }, end: { line: 3, character: 1 } }, "&");
    assert.deepEqual(sheet.findings, []);
  });

  it("checks an edited sheet as it does a fresh one", () => {
    const text = [DOMINO, BLOCKS, DOMINO, DOMINO, BLOCKS, DOMINO].join("\n\n");
    const edit = fc.tuple(fc.nat(55), fc.nat(12), fc.constantFrom("R ", "\n", "\nwords\n", "(", "& "));
    const holds = (edits) => {
      const sheet = new Sheet(text);
      const said = ({ findings }) => findings.map(({ place, problem }) => [place.line, problem.message]);
      for (const [line, character, typed] of edits) {
        said(sheet);
        sheet.edit({ start: { line, character }, end: { line, character } }, typed);
      }
      const lines = Array.from({ length: sheet.lineCount }, (_, line) => sheet.lineText(line));
      assert.deepEqual(said(sheet), said(new Sheet(lines.join("\n"))));
    };
    fc.assert(fc.property(fc.array(edit, { maxLength: 4 }), holds), { seed: 1, numRuns: 30 });
  });

  it("turns inverse moves as premoves", () => {
    const part = sequences(FACES, 5).filter((moves) => moves.includes(" "));
    const holds = (a, b, c, d) => {
      const { state } = stepsOf(`@kind fmc\n${START}${a}\n(${b})\n${c} (${d})`).at(-1)!;
      const premoves = new Alg(`${b} ${d}`).invert();
      assert.deepEqual(state!.stickers, cubingStickers(`${premoves} ${scrambleOf(DOMINO)} ${a} ${c}`, 3));
    };
    fc.assert(fc.property(part, part, part, part, holds), { seed: 1, numRuns: 40 });
  });

  it("writes slices, wide moves and rotations as face turns", () => {
    const holds = (text) => {
      const turns = movesText(faceTurns(movesOf(algOf(text)), STANDARD_CUBE));
      const expected = upright({ cube: Cube.ofSize(3), stickers: cubingStickers(text, 3) });
      assert.deepEqual(cubingStickers(turns, 3), expected.stickers);
    };
    const names = [...FACES, "M", "E", "S", "r", "Uw", "b", "x", "y", "z"];
    fc.assert(fc.property(sequences(names), holds), { seed: 1 });
  });
});
