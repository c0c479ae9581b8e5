import assert from "node:assert/strict";
import { codesIn, inferredFor, lines, mendings, mistakesIn } from "../support/checks.js";

/** From UFR, by their first and second target. Speffz has UBL A, UBR B, UFL D, LDF G and RDF P. */
const CORNERS = [
  ["UBR RDF", "BP", "[R' D' R, U]"],
  ["RDF UBR", "PB", "[U, R' D' R]"],
  ["UBL RDF", "AP", "[R' D' R, U2]"],
  ["RDF UBL", "PA", "[U2, R' D' R]"],
  ["UFL RDF", "DP", "[R' D' R, U']"],
  ["UBR LDF", "BG", "[R' D R, U]"],
];
const list = (label) => CORNERS.map((row) => `${label(row)}: ${row[2]}`);

describe("checking commutators", () => {
  it("says what a commutator cycles instead", () => {
    const text = lines(
      "@kind comms",
      "@buffer UFR",
      "UBR RDF: R' D' R, U",
      "UBR RDF: [U, R' D' R]",
      "UBR RDF: [R' D' R, U2]",
      "UBR RDF: [R' D', U R]",
      "[R, U]",
    );
    assert.deepEqual(mistakesIn(text).slice(0, 2), [
      "4 inverse-cycle: This does the inverse: it cycles UFR → RDF → UBR, not UFR → UBR → RDF.",
      "5 wrong-cycle: This cycles UFR → UBL → RDF, not UFR → UBR → RDF.",
    ]);
    assert.deepEqual(codesIn(text).slice(2), ["6 wrong-cycle", "7 wrong-cycle"]);
  });

  it("judges even a short alg once a label names its cycle", () => {
    assert.deepEqual(codesIn("# Corners\nUBR RDF: [R' D' R U]\nRDF UBR: [U, R' D' R]\nsexy: [R, U]"), [
      "2 wrong-cycle",
    ]);
  });

  it("takes the targets in any spelling, from one cell or several", () => {
    const labels = ["URB-RFD: ", "UFR > UBR > RDF: ", "UBR\tRDF\t", "ubr rdf = ", "| UBR-RDF | XY | "];
    assert.deepEqual(codesIn(lines("@kind comms", ...labels.map((label) => `${label}[R' D' R, U]`))), []);
    assert.equal(
      codesIn(lines("@kind comms", "@order row", ...labels.map((label) => `${label}[U, R' D' R]`))).length,
      5,
    );
  });

  it("infers the kind, the buffer and the order", () => {
    assert.equal(inferredFor(lines(...list(([stickers]) => stickers))), "@kind comms @buffer UFR");
    const backwards = list(([stickers]) => stickers.split(" ").reverse().join(" "));
    assert.equal(inferredFor(lines(...backwards)), "@kind comms @buffer UFR @order reversed");
    assert.deepEqual(codesIn(lines(...backwards, "UBR LDF: [R' D R, U]")), ["7 inverse-cycle"]);
  });

  it("takes a broken alg's letters for the pieces of the last 3-cycle, however far above", () => {
    const prose = Array.from({ length: 50 }, () => "Prose.");
    const text = lines(
      "@kind comms",
      "@buffer UFR UF",
      ...list(([, letters]) => letters),
      ...prose,
      "GB: R U F D",
    );
    assert.match(mistakesIn(text).join(), /^59 wrong-cycle: .* should cycle only UFR → LDF → UBR\.$/);
  });

  it("checks Speffz letters where most agree, and the user's own where they are declared", () => {
    const wrong = "GB: [R' D R, U]";
    assert.deepEqual(codesIn(lines(...list(([, letters]) => letters), wrong)), ["7 inverse-cycle"]);
    const shifted = (letters) =>
      letters.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0x350));
    const own = [...list(([, letters]) => shifted(letters)), `${shifted("GB")}: [R' D R, U]`];
    assert.deepEqual(codesIn(lines(...own)), []);
    assert.deepEqual(codesIn(lines(`@letters corners ${shifted("ABCDEFGHIJKLMNOPQRSTUVWX")}`, ...own)), [
      "8 inverse-cycle",
    ]);
  });

  describe("in a grid", () => {
    const rows = [
      ["", "UBL", "UBR", "RDF", "LDF"],
      ["UBL", "-", "twist", "R' D' R, U2", "i"],
      ["UBR", "", "-", "[U, R' D' R]", "[R' D R, U]"],
      ["RDF", "U2, R' D' R", "[U, R' D' R]", "-", ""],
    ];

    it("finds the same wrong cell however the table is written", () => {
      const quoted = (cell) => (cell.includes(",") ? `"${cell}"` : cell);
      const tables = [
        [lines(...rows.map((row) => row.join("\t"))), "sheet"],
        [lines(...rows.map((row) => `| ${row.join(" | ")} |`)), "sheet"],
        [lines(...rows.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join("")}</tr>`)), "sheet"],
        [lines(...rows.map((row) => row.map(quoted).join())), "csv"],
        [`\ufeff${rows.map((row) => row.join(";")).join("\r\n")}`, "csv"],
        [
          lines(
            ...rows.map(([name, ...cells], index) =>
              [name.toLowerCase(), ...cells.map((cell) => (index ? cell : cell.toLowerCase()))].join("\t"),
            ),
          ),
          "tsv",
        ],
      ];
      for (const [text, format] of tables) assert.deepEqual(codesIn(text, format), ["3 inverse-cycle"], text);
    });

    it("passes over title rows and empty rows, and reads letters", () => {
      const letters = { UBL: "A", UBR: "B", RDF: "P", LDF: "G" };
      const lettered = rows.map((row) => row.map((cell) => letters[cell] ?? cell).join("\t"));
      assert.deepEqual(codesIn(lines("My corners\t\t", "", lettered[0], "\t\t\t", ...lettered.slice(1))), [
        "6 inverse-cycle",
      ]);
    });

    it("takes the column first when told to", () => {
      assert.equal(codesIn(lines("@order column", ...rows.map((row) => row.join("\t")))).length, 4);
    });

    it("reads lists side by side", () => {
      const text = lines(
        "UBR\t\tRDF\t",
        "RDF\t[R' D' R, U]\tUBR\t[U, R' D' R]",
        "LDF\t[R' D R, U]\tUBL\t[R' D' R, U2]",
      );
      assert.deepEqual(codesIn(`@order column\n${text}`), ["4 inverse-cycle"]);
    });

    it("reaches across any number of rows", () => {
      assert.deepEqual(
        codesIn(lines(rows[0].join("\t"), ...Array(200).fill(rows[1].join("\t")), rows[2].join("\t"))),
        ["202 inverse-cycle"],
      );
    });
  });

  it("points at a heading that names a wing twice, and not at the cells under it", () => {
    const grid = lines("\tBLu\tFDr\tUBl\tULf\tLUf", "BLu\t\t[2R, U L U']\t\t\t[2R, U L U']");
    assert.deepEqual(codesIn(`@puzzle 4x4x4\n@kind comms\n${grid}`), ["3 ambiguous"]);
  });

  it("goes by the piece for wings, and by the colour for centres", () => {
    const header = "@puzzle 4x4x4\n@kind comms";
    assert.deepEqual(
      codesIn(
        lines(header, "UFr BLu FDr: [2R, U L U']", "UFr LBu DFr: [2R, U L U']", "UFr FDr BLu: [2R, U L U']"),
      ),
      ["5 inverse-cycle"],
    );
    assert.deepEqual(codesIn(lines(header, "[2R, U' 2L' U]", "[2R, U]")), ["4 wrong-cycle"]);
  });
});

describe("mending a commutator", () => {
  const mended = (alg) => mendings(`@kind comms\n@buffer UFR\nUBR RDF: ${alg}`).map((row) => row.slice(9));

  for (const slip of [
    "[U, R' D' R]",
    "[R' D' R U]",
    "[R' D' R. U]",
    "[R' D' R, U",
    "[R' D' R, U]]",
    "[R' D R, U]",
    "[R' D', U]",
    "[R' D' R: U]",
  ]) {
    it(slip, () => assert.deepEqual(mended(slip), ["[R' D' R, U]"]));
  }
});
