import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import iconv from "iconv-lite";
import { STANDARD_PALETTE } from "../../../core/picture/index.js";
import { CheckedFile } from "../../../service/check/checkedFile.js";
import { MEMORY_BUDGET } from "../../support/memoryPlatform.js";
import { libraryWorkbook, valuesIn } from "../support/workbooks.js";

const T = "R U R' U' R' F R2 U' R' U' R U R' F'";
const SLIPPED_T = "R U R' U' R' F R2 U' R' U R U R' F'";
const OTHERS = "Ua: M2 U M U2 M' U M2\nH: M2 U M2 U2 M2 U M2\nJa: R' U L' U2 R U' R' U2 R L\n";

const open = (name, contents) => CheckedFile.open(Buffer.from(contents), name, MEMORY_BUDGET);

/** Makes the first fix of every error. */
async function mend(file: CheckedFile) {
  const errors = file
    .summary()
    .problems.flatMap(({ severity }, problem) => (severity === "error" ? problem : []));
  const mended = await file.mend(errors.map((problem) => ({ problem, fix: 0 })));
  return { ...mended, bytes: Buffer.from(mended.base64, "base64") };
}

describe("a checked file", () => {
  it("is mended in its own encoding and line endings", async () => {
    const text = (alg) =>
      `# PLL\n// Мои любимые формулы для последнего слоя\n${OTHERS}T: ${alg}\n`.replaceAll("\n", "\r\n");
    for (const [encoding, addBOM] of [
      ["windows-1251", false],
      ["utf16le", true],
      ["utf8", true],
    ] as const) {
      const encode = (alg) => iconv.encode(text(alg), encoding, { addBOM });
      const { bytes, name, summary } = await mend(await open("algs.txt", encode(SLIPPED_T)));
      assert.deepEqual([bytes, name, summary.wrongAlgs], [encode(T), "algs-mended.txt", 0], encoding);
    }
  });

  it("takes two fixes in one cell of a workbook", async () => {
    const rows = [
      ...OTHERS.trim()
        .split("\n")
        .map((line) => line.split(": ")),
      ["T", `${SLIPPED_T}\n${T.slice(0, -1)}`],
    ];
    const { bytes, fixed } = await mend(await open("algs.xlsx", await libraryWorkbook({ PLL: rows })));
    assert.deepEqual([fixed, (await valuesIn(bytes))["PLL!B4"]], [2, `${T}\n${T}`]);
  });

  it("says why a fix is not safe", async () => {
    const file = await open("algs.alg", `# PLL\n${OTHERS}T: ${SLIPPED_T} // a typo\n`);
    const [{ isSafe, caution }] = file.fixesOf(0);
    assert.equal(isSafe, false);
    assert.match(caution!, /called a mistake/);
  });

  it("shows, but does not write, a fix for a page that Algsmith exported", async () => {
    const { html } = await (
      await open("algs.alg", `# PLL\n${OTHERS}T: ${SLIPPED_T}\n`)
    ).print([], STANDARD_PALETTE);
    const file = await open("algs.html", html);
    const [{ text, isWritable, isSafe }] = file.fixesOf(0);
    assert.deepEqual([text, isWritable, isSafe], [T, false, false]);
    await assert.rejects(mend(file), /Algsmith exported this file/);
  });

  it("drills a wrong alg only once it is fixed", async () => {
    const file = await open("algs.alg", `# PLL\n${OTHERS}T: ${SLIPPED_T}\n# OLL\n27: R U R' U R U2 R'\n`);
    const labels = async (fixes, section) =>
      (await file.deck(fixes, section)).cards.map(({ label }) => label).join();
    assert.equal(await labels([], undefined), "Ua,H,Ja,27");
    assert.equal(await labels([{ problem: 0, fix: 0 }], 0), "Ua,H,Ja,T");
  });

  it("draws an inverse cycle as the mirror cell's cycle should be drawn", async () => {
    const text = "@kind comms\n@buffer UFR\nUBR RDF: [U, R' D' R]\nRDF UBR: [R' D' R, U]\n";
    const file = await open("algs.alg", text);
    const [first, second] = [0, 1].map((problem) =>
      file.picturesOf(problem, STANDARD_PALETTE).map(({ svg }) => svg),
    );
    assert.notEqual(first[0], first[1]);
    assert.deepEqual(first, second.toReversed());
  });

  it("names a grid's cells in the order of their targets", async () => {
    const grid = "@kind comms\n@buffer UFR\n@order column\n\tUBR\tUBL\nRDF\t[R' D' R, U']\t[R' D' R, U2]\n";
    const file = await open("corners.alg", `${grid}FDR\t[R' D R, U']\t[U2, R' D R]\n`);
    const labels = file.summary().problems.flatMap(({ label }) => label ?? []);
    assert.ok(labels.length > 0 && labels.every((label) => /^UB[RL] /.test(label)), labels.join());
  });

  it("says where the algs are that it did not check", async () => {
    const { sections } = (
      await open("notes.alg", `${OTHERS}T: ${T}\n@kind none\nIdea: R U F' D2 L B\n`)
    ).summary();
    assert.equal(sections.flatMap(({ whyUnchecked }) => whyUnchecked).at(-1), "See line 6.");
  });

  it("accounts for every alg in its sections, in every format", async () => {
    for (const name of [
      "full.alg",
      "full.csv",
      "full.html",
      "full.json",
      "full.md",
      "full.tsv",
      "full.xlsx",
    ]) {
      const { counts, sections } = (
        await open(name, readFileSync(`test/fixtures/formats/${name}`))
      ).summary();
      assert.ok(counts.algs > 0, name);
      assert.equal(
        sections.reduce((sum, section) => sum + section.counts.algs, 0),
        counts.algs,
        name,
      );
      for (const section of sections)
        assert.equal(section.whyUnchecked.length > 0, section.counts.judged < section.counts.algs, name);
    }
  });
});
