import assert from "node:assert/strict";
import { decode } from "fast-png";
import { strFromU8, unzipSync } from "fflate";
import { composeCube } from "../../../core/picture/drawCube.js";
import { STANDARD_PALETTE } from "../../../core/picture/index.js";
import { solved, STANDARD_CUBE } from "../../../core/puzzle/index.js";
import { PngPainter } from "../../../service/exchange/png.js";
import { readSource } from "../../../service/exchange/readSource.js";
import { cells, checked, convert, relations, workbook, MEMORY_BUDGET } from "../support/exchange.js";

const textOf = async (bytes) => (await readSource(bytes, "a.xlsx", MEMORY_BUDGET)).text;

describe("reading a workbook", () => {
  it("makes a section of each tab, with every cell in its place", async () => {
    const bytes = workbook({
      One: cells({ A1: "#", B1: "Alg", C3: "a | b", D3: "R U\nF R" }),
      Two: cells({ B1: "# of algs" }),
    });
    assert.equal(await textOf(bytes), `# One\n"#"\tAlg\n\n\t\t"a | b"\t"R U\nF R"\n\n# Two\n\t"# of algs"\n`);
  });

  it("reads each kind of cell, with or without its name", async () => {
    const row = `<x:row r="1"><x:c t="s"><x:v>0</x:v></x:c><c><v>0.30000000000000004</v></c><c t="b"><v>1</v></c><c/><c t="str"><f>A1</f><v>R U</v></c></x:row>`;
    const rich = "<si><r><t>Su</t></r><r><t>ne_x0021_</t></r><rPh><t>guide</t></rPh></si>";
    assert.equal(await textOf(workbook({ One: row }, rich)), "# One\nSune!\t0.3\tTRUE\t\tR U\n");
  });

  const styled = (formats, row, properties = "") => {
    const codes = formats.map((code, index) =>
      typeof code === "string" ? `<numFmt numFmtId="${164 + index}" formatCode='${code}'/>` : "",
    );
    const styles = formats.map(
      (code, index) => `<xf numFmtId="${typeof code === "string" ? 164 + index : code}"/>`,
    );
    return workbook(
      { One: `<row>${row.map((value, index) => `<c s="${index}"><v>${value}</v></c>`).join("")}</row>` },
      "",
      {
        "xl/workbook.xml": `<workbook>${properties}<sheets><sheet name="One" r:id="r0"/></sheets></workbook>`,
        "xl/_rels/workbook.xml.rels": relations([
          ["worksheet", "tab0.xml"],
          ["styles", "styles.xml"],
        ]),
        "xl/styles.xml": `<styleSheet><numFmts>${codes.join("")}</numFmts><cellStyleXfs><xf numFmtId="10"/></cellStyleXfs><cellXfs>${styles.join("")}</cellXfs><dxfs><dxf><numFmt numFmtId="164" formatCode="0.0"/></dxf></dxfs></styleSheet>`,
      },
    );
  };

  it("reads dates, times and percentages as they are shown", async () => {
    const bytes = styled(
      ["yyyy-mm-dd", "m:ss.00", 9, 14, 22, "[h]:mm", '"OLL "00', 0],
      [45356, 1.446759259259259e-5, 0.25, 45356, 45356.75, 1.5, 7, 0.1234567890123],
    );
    assert.equal(
      (await convert(bytes, "a.xlsx", "b.csv")).text,
      "# One\n2024-03-05,0:01.25,25%,2024-03-05,2024-03-05 18:00,36:00,OLL 07,0.1234567890123\n",
    );
  });

  it("counts the dates of an old Mac workbook from 1904, but not its durations", async () => {
    const bytes = styled([14, "[h]:mm"], [43894, 1.5], '<workbookPr date1904="1"/>');
    assert.equal(await textOf(bytes), "# One\n2024-03-05\t36:00\n");
  });

  it("keeps a number whose format hides it, is broken or is unknown", async () => {
    assert.equal(await textOf(styled([";;;", '"open', 99], [1.5, 2.5, 3.5])), "# One\n1.5\t2.5\t3.5\n");
  });

  it("takes an error for neither a label nor a heading", async () => {
    const error = '<c t="e"><v>#N/A</v></c>';
    const text = (value) => `<c t="str"><v>${value}</v></c>`;
    const alg = text("M2 U M U2 M' U M2");
    const rows = [error, error + alg, text("Ub") + error + alg].map((row) => `<row>${row}</row>`);
    const { algs, problems } = await checked(workbook({ PLL: rows.join("") }), "a.xlsx");
    assert.deepEqual(
      algs.map(({ label }) => label),
      [undefined, "Ub"],
    );
    assert.deepEqual(
      problems.filter((code) => code !== "duplicate"),
      ["wrong-case"],
    );
    assert.deepEqual((await checked("1,#N/A,M2 U M U2 M' U M2", "pll.csv")).problems, []);
  });

  it("keeps the addresses of links", async () => {
    const parts = { "xl/_rels/tab0.xml.rels": relations([["hyperlink", "https://example.com/t"]]) };
    const tab = `${cells({ A1: "R U" })}<hyperlink ref="A1" r:id="r0"/><hyperlink ref="B1" location="One!A1"/>`;
    assert.equal(
      await textOf(workbook({ One: tab }, "", parts)),
      "# One\nR U\n\n// Note on A1: https://example.com/t\n",
    );
  });

  it("nests a tab's headings in its section", async () => {
    assert.equal(
      await textOf(workbook({ UF: cells({ A1: "# Exported today" }) })),
      "# UF\n## Exported today\n",
    );
  });

  it("keeps the notes on cells", async () => {
    const parts = {
      "xl/_rels/tab0.xml.rels": relations([["comments", "notes.xml"]]),
      "xl/notes.xml": '<comments><comment ref="A1"><text><t>fast\none</t></text></comment></comments>',
    };
    assert.equal(
      await textOf(workbook({ One: cells({ A1: "R U" }) }, "", parts)),
      "# One\nR U\n\n// Note on A1: fast one\n",
    );
  });

  it("says why it cannot", async () => {
    const ole = Buffer.from("d0cf11e0a1b11ae1", "hex");
    const sound = workbook({ One: cells({ A1: "R U" }) });
    await assert.rejects(textOf(ole), /old \.xls format/);
    await assert.rejects(
      textOf(Buffer.concat([ole, Buffer.from("EncryptedPackage", "utf16le")])),
      /password/,
    );
    await assert.rejects(textOf(Buffer.from("R U R'")), /not an \.xlsx workbook/);
    await assert.rejects(textOf(sound.subarray(0, 300)), /damaged/);
    await assert.rejects(textOf(workbook({ One: "<row>" })), /damaged \(xl\/tab0\.xml/);
    await assert.rejects(textOf(workbook({ One: '<c t="s"><v>7</v></c>' })), /damaged/);
    await assert.rejects(textOf(workbook({ One: "<row>".repeat(200) })), /nested too deeply/);
  });

  it("stops at a small file that stands for a huge one", async () => {
    const withStatedSize = (size) => {
      const bytes = workbook({ One: " ".repeat(100_000) });
      bytes.writeUInt32LE(size, bytes.lastIndexOf("xl/tab0.xml") - 22);
      return bytes;
    };
    await assert.rejects(textOf(withStatedSize(2 ** 31)), /unpacks to more than 100 MB/);
    await assert.rejects(textOf(withStatedSize(100)), /damaged \(too many bytes/);
    const repeated = workbook(
      { One: '<row><c t="s"><v>0</v></c></row>'.repeat(1000) },
      `<si><t>${"a".repeat(30_000)}</t></si>`,
    );
    await assert.rejects(textOf(repeated), /more than 20 MB/);
    assert.ok((await textOf(workbook({ One: cells({ XFD1048576: "R U" }) }))).length < 20_000);
  });

  it("stays within the memory that it is given", async () => {
    const bytes = workbook({ One: cells({ A1: "R", A2: "U", A3: "F" }) });
    await assert.rejects(readSource(bytes, "a.xlsx", 10_000), {
      code: "limit",
      message: /fit in the memory/,
    });
  });
});

describe("writing a workbook", () => {
  it("embeds a picture for each case, none for a grid, and no formula", async () => {
    const sheet =
      "# A\n=1+1\nSune: R U R' U R U2 R' ! R U R' U R U2' R'\nBad: R Q U\nF R U R' U' F'\n# B\nR U\tR F\tR D\tR B\n";
    const parts = unzipSync((await convert(sheet, "a.alg", "b.xlsx")).bytes);
    const pictures = Object.keys(parts).filter((path) => path.endsWith(".png"));
    assert.deepEqual(
      pictures.map((path) => decode(parts[path]).width),
      [128, 128],
    );
    assert.match(strFromU8(parts["xl/drawings/drawing1.xml"]), /descr="OLL 27"/);
    assert.doesNotMatch(strFromU8(parts["xl/worksheets/sheet1.xml"]), /<f[ >]/);
  });

  it("keeps titles that are no names for tabs", async () => {
    const long = "x".repeat(40);
    const sheet = ["Same", "same", "a/b", "History", "(top)", "'q'", long, long]
      .map((title) => `# ${title}\nR U\n`)
      .join("\n");
    const { bytes } = await convert(sheet, "a.alg", "b.xlsx");
    assert.equal((await convert(bytes, "b.xlsx", "c.alg")).text, sheet);
  });

  it("refuses a cell that Excel would cut", () =>
    assert.rejects(convert(`# A\n${"word ".repeat(7000)}`, "a.alg", "b.xlsx"), /A!A1 is longer/));

  it("paints each face where the SVG has it", () => {
    const { data, width, height } = decode(
      new PngPainter(2).paint(composeCube(solved(STANDARD_CUBE.cube), { view: "isometric", size: 64 })).bytes,
    );
    const colourAt = (x, y) => {
      const start = 3 * (Math.round(y * height) * width + Math.round(x * width));
      return `#${Buffer.from(data.subarray(start, start + 3)).toString("hex")}`;
    };
    const { white, green, red } = STANDARD_PALETTE;
    assert.deepEqual(
      [colourAt(0.5, 0.22), colourAt(0.31, 0.63), colourAt(0.76, 0.59), colourAt(0, 0)],
      [white, green, red, "#ffffff"],
    );
  });
});
