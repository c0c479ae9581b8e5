import assert from "node:assert/strict";
import { knownCases } from "../../../core/cases/index.js";
import { atUsualAngle } from "../../../core/exchange/usualAngle.js";
import { compose } from "../../../core/group/index.js";
import { STANDARD_PALETTE } from "../../../core/picture/index.js";
import { homeFaceAt } from "../../../core/puzzle/index.js";
import { Sheet } from "../../../core/sheet/index.js";
import { CURSOR, TEMPLATES } from "../../../src/templates/templates.js";
import { cubingStickers } from "../support/cubing.js";
import { convert } from "../support/exchange.js";

const printed = async (text) => (await convert(text, "a.alg", "a.html")).text.split(/<\/head>|<pre/)[1];

describe("a printed page", () => {
  it("shows a family of cases from one angle, from which each alg works as printed", () => {
    const leads = ["", "(U) ", "[U2] ", "U' ", "y ", "(y') "];
    const cases = knownCases("coll").filter(({ family }) => family === "T");
    const lines = cases.flatMap(({ algs }) => leads.map((lead) => lead + algs[0]));
    const sheet = new Sheet(`@kind coll\n${lines.join("\n")}\n`);
    const tops = sheet.algs.map((alg) => {
      const { state, printed: text } = atUsualAngle(sheet, alg);
      const end = {
        ...state,
        stickers: compose(state.stickers, cubingStickers(text.replace(/[[\]()]/g, ""), 3)),
      };
      const topOf = (each) =>
        Array.from({ length: 9 }, (_, place) => Number(homeFaceAt(each, place) === "U")).join("");
      assert.equal(topOf(end), "111111111", text);
      return topOf(state);
    });
    assert.deepEqual([tops.length, new Set(tops).size], [36, 1]);
  });

  it("writes each alternative's own AUF, and keeps comments", async () => {
    const page = await printed(
      "# OLL\nSune: R U R' U R U2 R' // main\n      R' U2 R U R' U R\n      (U) R U R' U R U2 R'\n",
    );
    assert.deepEqual(
      Array.from(page.matchAll(/<code>([^<]*)/g), ([, alg]) => alg.trim()),
      ["R U R' U R U2 R'", "(U') R' U2 R U R' U R", "R U R' U R U2 R'"],
    );
    assert.match(page, /<i>\/\/ main/);
  });

  it("draws a CMLL flat and without its edges, once for all its algs", async () => {
    const page = await printed("@kind cmll\nR' F R U F U' R U R' U' F'\tR' F2 D R2 U' R2 D' F2 R\n");
    assert.deepEqual(
      [page.match(/<svg/g).length, /matrix/.test(page), page.includes(STANDARD_PALETTE.masked)],
      [1, false, true],
    );
  });

  it("leaves out settings and the hints of templates, but not the user's own notes", async () => {
    for (const { text } of TEMPLATES)
      assert.doesNotMatch(
        await printed(`${text().replace(CURSOR, "")}\nR U R' U'\n`),
        /@kind|Click|light bulb|Write one/,
      );
    assert.match(
      await printed("@kind pll\n// Learn these first.\nH: M2 U M2 U2 M2 U M2\n"),
      /Learn these first/,
    );
  });
});
