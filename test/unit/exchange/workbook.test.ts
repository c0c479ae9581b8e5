import assert from "node:assert/strict";
import { decode } from "fast-png";
import { strFromU8, unzipSync } from "fflate";
import { drawCube } from "../../../core/picture/drawCube.js";
import { STANDARD_PALETTE } from "../../../core/picture/palette.js";
import { STANDARD_CUBE } from "../../../core/puzzle/puzzle.js";
import { solved } from "../../../core/puzzle/state.js";
import { pngOf } from "../../../server/exchange/png.js";
import { readWorkbook } from "../../../server/exchange/readWorkbook.js";
import { cells, convert, relations, workbook } from "../support/exchange.js";

const textOf = async (bytes) => (await readWorkbook(bytes, "a.xlsx")).text;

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
      pngOf(drawCube(solved(STANDARD_CUBE.cube), { view: "isometric", size: 64 }), 2).bytes,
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
