import assert from "node:assert/strict";
import { withChanges, WorkbookSheet } from "../../../core/exchange/index.js";
import { fixesFor } from "../../../core/sheet/index.js";
import { openWorkbook } from "../../../service/exchange/readWorkbook.js";
import { PLL } from "../support/checks.js";
import { workbook, MEMORY_BUDGET } from "../support/exchange.js";
import { libraryWorkbook } from "../support/workbooks.js";

const SLIP = PLL.T.slice(0, -1);
const OTHERS = ["Ua", "Ub", "H", "Jb", "Aa"].map((name) => [name, PLL[name]]);

const bookFrom = async (bytes) => new WorkbookSheet(openWorkbook(bytes, MEMORY_BUDGET).tabs, "a.xlsx");
const bookOf = async (tabs) => bookFrom(await libraryWorkbook(tabs));
const problemsOf = (book) =>
  book.sheet.findings.map((finding) => `${book.nameOf(book.locate(finding))} ${finding.problem.code}`);
const fixesOf = (book, options?) =>
  Object.fromEntries(book.autofix(options).changes.map((change) => [book.nameOf(change), change.text]));

describe("checking a workbook by its cells", () => {
  it("takes no cell's text for structure", async () => {
    const texts = [
      "#",
      "# of algs",
      "## x",
      "@buffer UF",
      "@me",
      '"',
      '"a',
      "a\tb",
      "a|b",
      "/*",
      "//",
      "a\n# b\n@buffer UF",
      "\f b",
      "a\vb",
      "```",
      "---",
      "a\\",
      "sep=;",
    ];
    for (const text of texts) {
      const alone = /^(?:##|@buffer)/.test(text) ? [] : [[text]];
      const book = await bookOf({
        PLL: [...alone, [text, "T", SLIP, text], ...OTHERS.map((row) => [null, ...row])],
      });
      assert.deepEqual(
        book.sheet.outline.root.children.map(({ title, children }) => [title, children.length]),
        [["PLL", 0]],
        text,
      );
      assert.equal(book.sheet.outline.settingLines.length, 0, text);
      assert.deepEqual(book.sheet.counts(), { algs: 6, judged: 6, named: 6 }, text);
      assert.deepEqual(fixesOf(book), { [`PLL!C${alone.length + 1}`]: PLL.T }, text);
    }
  });

  it("reads a setting or a subheading that has a row to itself, as an export writes them", async () => {
    const book = await bookOf({ Mine: [["## Fish"], ["@kind oll"], ["R U R' F"], ["@knd pll"]] });
    assert.equal(book.sheet.outline.root.children[0].children[0].title, "Fish");
    assert.deepEqual(problemsOf(book), ["Mine!A3 breaks-solved", "Mine!A4 setting"]);
  });

  it("fixes each line of a cell, and keeps the rest of its text", async () => {
    const cell = (alg) => ` ${alg}\t// fast\nU2 ${PLL.T}<br>U ${alg} `;
    assert.deepEqual(fixesOf(await bookOf({ Notes: [["x"]], PLL: [...OTHERS, ["T", cell(SLIP)]] })), {
      "PLL!B6": cell(PLL.T),
    });
  });

  it("gives the part of the cell that is meant, however far down it is", async () => {
    const gap = Array.from({ length: 300 }, () => [null]);
    const book = await bookOf({ PLL: [...OTHERS, ...gap, ["T", `${PLL.T}\n${PLL.T.replace("F", "Q")}`]] });
    const start = PLL.T.length + 1 + PLL.T.indexOf("F");
    assert.deepEqual(
      book.sheet.findings.map((finding) => book.locate(finding)),
      [{ tab: 0, row: 305, column: 1, start, end: start + 1 }],
    );
  });

  it("names the row of a duplicate", async () => {
    const book = await bookOf({ Notes: [["x"], ["y"]], PLL: [[PLL.H], [PLL.T], [PLL.T]] });
    assert.deepEqual(
      book.sheet.findings.map((finding) => book.messageOf(finding)),
      ["The same alg is also in row 2."],
    );
  });

  const withT = (cell) => {
    const text = (value) => `<c t="str"><v>${value}</v></c>`;
    const rows = OTHERS.map((row) => `<row>${row.map(text).join("")}</row>`).join("");
    return bookFrom(workbook({ PLL: `<row>${text("T")}${cell}</row>${rows}` }));
  };
  const safetyIn = (book) =>
    book.sheet.findings.flatMap((finding) => fixesFor(finding).map((fix) => book.safetyTest()(finding, fix)));

  it("has no safe fix for a cell that is struck out, by its style or in part", async () => {
    const struck = { value: SLIP, textDecoration: { strikethrough: true } };
    const inPart = (value) =>
      `<c t="inlineStr"><is><r><rPr><strike val="${value}"/></rPr><t>R</t></r><r><t>${SLIP.slice(1)}</t></r></is></c>`;
    for (const book of [await bookOf({ PLL: [["T", struck], ...OTHERS] }), await withT(inPart(1))]) {
      assert.deepEqual(safetyIn(book), [false]);
      assert.deepEqual(fixesOf(book), {});
      assert.deepEqual(fixesOf(book, { unsafe: true }), { "PLL!B1": PLL.T });
    }
    assert.deepEqual(safetyIn(await withT(inPart(0))), [true]);
  });

  it("checks a formula's result, and never fixes it", async () => {
    const book = await withT(`<c t="str"><f>Z9</f><v>${SLIP}</v></c>`);
    assert.deepEqual(safetyIn(book), [false]);
    assert.deepEqual(fixesOf(book, { unsafe: true }), {});
  });

  it("finds after an update what it would find afresh", async () => {
    const book = await bookOf({ PLL: [["T", SLIP], ...OTHERS], More: [["Sune", "R U R' U R U2 R'"]] });
    const { tabs } = book;
    const steps = [
      [{ tab: 0, row: 0, column: 1, text: PLL.T }],
      [
        { tab: 0, row: 9, column: 1, text: SLIP },
        { tab: 1, row: 0, column: 1, text: "R U R' U R U2 R" },
      ],
      [{ tab: 0, row: 1, column: 1, text: "" }],
      [],
    ];
    for (const changes of steps) {
      book.update(withChanges(tabs, changes));
      const fresh = new WorkbookSheet(book.tabs, "a.xlsx");
      assert.deepEqual([problemsOf(book), book.countsByTab()], [problemsOf(fresh), fresh.countsByTab()]);
    }
    assert.deepEqual(
      book.countsByTab().map(({ algs }) => algs),
      [6, 1],
    );
  });
});
