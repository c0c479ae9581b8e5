import assert from "node:assert/strict";
import { algsIn, problemsIn } from "../support/text.js";

function reads(table, format?) {
  for (const [text, algs] of Object.entries(table)) {
    it(`reads ${JSON.stringify(text)}`, () => {
      assert.deepEqual(algsIn(text, format), algs);
      assert.deepEqual(problemsIn(text, format), []);
    });
  }
}

describe("reading a sheet", () => {
  describe("labels", () => {
    reads({
      "sexy = R U R' U'": ["sexy = R U R' U'"],
      "R U R' U' = sexy": ["sexy = R U R' U'"],
      "R U R' U' - F": ["F = R U R' U'"],
      "F = R U R'": ["F = R U R'"],
      "Sune - R U R' - the classic": ["Sune = R U R'"],
      "(edge) PLL H>M2UM2 (5 htm)": ["(edge) PLL H = M2 U M2"],
      "UF>DF>UB: M', U2": ["UF>DF>UB = M' U2 M U2"],
      "UBR RDF: R', U": ["UBR RDF = R' U R U'"],
      "Ub: [R, D]": ["Ub = R D R' D'"],
      "F2L 3: R U'": ["F2L 3 = R U'"],
      "ZBLL U: R U'": ["ZBLL U = R U'"],
      "OLL: Sune: R U'": ["OLL: Sune = R U'"],
      "F: R' U' F'": ["F = R' U' F'"],
      "F1: R U'": ["F1 = R U'"],
      "F2: y R U R'": ["F2 = y R U R'"],
      "UB: [R, D]": ["UB = R D R' D'"],
      "U: [R, D] [R, D]": ["U = R D R' D' R D R' D'"],
      "AUF: U": ["AUF = U"],
      "小鱼：R U R'": ["小鱼 = R U R'"],
      "- **Ua:** M2 U": ["Ua = M2 U"],
    });
  });

  describe("setups", () => {
    reads({
      "U: [R, D]": ["U R D R' D' U'"],
      "U: R, D": ["U R D R' D' U'"],
      "U': R": ["U' R U"],
      "R U: F": ["R U F U' R'"],
      "Sune: F: R U": ["Sune = F R U F'"],
      "AB\tF: R U": ["AB = F R U F'"],
      "[F: R U]": ["F R U F'"],
      "R:U:R':U'": ["R U R' U'"],
      "T: R:U:R'": ["T = R U R'"],
    });
  });

  describe("cells", () => {
    reads({
      "1. R U'\n2) F R'\n* U R'\n- [x] L U'\n12 B U'": ["R U'", "F R'", "U R'", "L U'", "B U'"],
      "Ua\tM2 U\tR U'": ["Ua = M2 U", "Ua = R U'"],
      "| F | ![](f.png) | R' U' |": ["F = R' U'"],
      "U2\tR U'": ["U2 = R U'"],
      "<td>27</td><td class='alg'>R&#39;2 U</td>": ["27 = R'2 U"],
      "Try `R U R'` and then `F R'`.": ["Try = R U R'", "and then = F R'"],
      "R` U`": ["R` U`"],
      "R U \\\n  R' U'": ["R U R' U'"],
      "A line \\\nR U'": ["R U'"],
      "Ua: R U'\\\nUb: L U'": ["Ua = R U'", "Ub = L U'"],
      "R U' // old: F R' | B U'": ["R U'"],
      "// Ua\tR U'": [],
      "R /* one\n# two */ U'\nF R'": ["R U'", "F R'"],
      "Ua\t\"R U'\nL U'\"\tF R'": ["Ua = R U'", "! L U'", "Ua = F R'"],
    });
    describe("of CSV", () => {
      reads(
        {
          'name,alg\nUa,"[R, U]"\nUb,"R U\'\r\nL U\'"': ["Ua = R U R' U'", "Ub = R U'", "! L U'"],
          "name;alg\nUa;[R, U]\nUb;[U, R]": ["Ua = R U R' U'", "Ub = U R U' R'"],
          "Ua\t[R, U]\nUb\t[U, R]": ["Ua = R U R' U'", "Ub = U R U' R'"],
          '"@puzzle 4x4x4","",""\n"a","3Rw U2",""': ["a = 3Rw U2"],
          "@puzzle 4x4x4,,\na,3Rw U',": ["a = 3Rw U'"],
          'a,"a stray quote\nb,R U\'\nc,"[R, U]"': ["b = R U'", "c = R U R' U'"],
        },
        "csv",
      );
    });
  });

  describe("decoration", () => {
    const sune = "R U R' U R U2 R'";
    const dressed = [
      `*${sune}*`,
      `~~${sune}~~`,
      `"${sune}"`,
      `${sune}.`,
      `${sune} ✅`,
      `${sune} # fast`,
      `${sune} https://example.com`,
      `a) ${sune}`,
    ];
    dressed.push(
      `${sune} (RU)`,
      `${sune} (7f, 8q)`,
      `[${sune}](https://example.com)`,
      sune.replaceAll("'", "\\'"),
      "{R U R' U} R U2 R'",
    );
    dressed.push("R U R' U R U<sup>2</sup> R'", "R U <span class='red'>R' U</span> R U2 R'");
    for (const text of dressed) reads({ [text]: [sune] });
    reads({
      "(R U)^2": ["R U R U"],
      "<b>F</b> R' U'": ["F = R' U'"],
      "Ub  R2 U R\nT   R U R'": ["Ub = R2 U R", "T = R U R'"],
      "Ub  R2 U R ! ": ["Ub = R2 U R"],
      "Ub  R2 U R<br>": ["Ub = R2 U R"],
      "F  R U R'  F'": ["F R U R' F'"],
      "UBR RDF [R' D' R, U]": ["UBR RDF = R' D' R U R' D R U'"],
      "R U R' F (UD)": ["R U R' F U D"],
    });
  });

  describe("alternatives", () => {
    reads({
      "Ua: M2 U ! R U' (2 htm)": ["Ua = M2 U", "! R U'"],
      "| Ua | M2 U<br>R U' |": ["Ua = M2 U", "! R U'"],
      "T: R U'\n   F R'\n   L U'\nB U'": ["T = R U'", "! F R'", "! L U'", "B U'"],
      "T: R U'\n  - F R'": ["T = R U'", "F R'"],
      "T: R U'\n\n  F R'": ["T = R U'", "F R'"],
      "T: R U'\n\tF R'": ["T = R U'", "F R'"],
      "R U'\n  F R'": ["R U'", "F R'"],
    });
  });

  describe("prose", () => {
    const lines = [
      ...[
        "Prose is left alone.",
        "sexy",
        "Blue",
        "red by me",
        "UBL",
        "LDr",
        "UBR RDF",
        "AB",
        "FR",
        "ZBLL",
        "F2L",
        "3BLD",
        "BLUE",
      ],
      ...[
        "x => R' full cube",
        "Use R U R' to insert the pair.",
        "Do R U R' U' twice",
        "R and L",
        "Moves: R, U, F",
        "R&D",
      ],
      ...[
        "x/x",
        "x^x",
        "|x|",
        "<R, U>",
        "sub10 choke",
        "Fred's alg",
        "time: 12.246 | PB",
        "5/21",
        "It costs $5",
        "P:",
      ],
      ...[
        "https://example.com/R/U",
        "A\tB\tD\tF",
        "Buffer: UFR",
        "[R' U R': U perm]",
        "UF -> UB",
        "Use R U R' U' R' F R2 U' R' U' R U R' F' here",
      ],
    ];
    reads(Object.fromEntries(lines.map((line) => [line, []])));
  });

  it("marks what nearly reads as moves, and only on its own line", () => {
    const text = "R U Q\n[R, U\nF sexy F'\nR F /* U'\nR U R' U'\nF D 2'\nR U, F\nL /* ok */ U'";
    assert.deepEqual(problemsIn(text), [
      "1 syntax Q",
      "2 syntax [",
      "3 syntax sexy",
      "4 syntax /* U'",
      "6 syntax 2'",
      "7 ambiguous ,",
    ]);
    assert.equal(algsIn(text)[4], "R U R' U'");
  });
});
