import assert from "node:assert/strict";
import fc from "fast-check";
import { sectionCells } from "../../../core/exchange/index.js";
import { checked, convert, EXTENSIONS } from "../support/exchange.js";

const SHEET = `sexy = R U R' U'

# PLL
Prose is left alone.
T: $sexy R' F R2 U' R' U' R U R' F' // my main
   R U R' U' R' F R2 U' R' U' R U R' F'
- Ua: M2 U M U2 M' U M2 ! R U' R U R U R U' R' U' R2 (11 htm)
Z: M' U M2 Q U M2 U M' U2 M2

## Long, "slow" ones
Y: F R U' R' U' R U R' F' \\
  R U R' U' R' F R F'

# Corners: from UFR to anywhere/else, at length
@buffer UFR
@kind comms

\tUBL\tUBR\tRDF
UBL\t-\t\t[R' D' R, U2]
UBR\t\t-\tR' D' R, U
RDF\ti\t[R' D' R, U]\t-
`;

describe("converting a sheet", () => {
  for (const extension of EXTENSIONS) {
    it(`loses nothing through .${extension}`, async () => {
      const before = await checked(SHEET, "a.alg");
      const there = await convert(SHEET, "a.alg", `b.${extension}`);
      const back = await convert(there.bytes, `b.${extension}`, "c.alg");
      assert.equal(before.algs.length, 10);
      assert.ok(before.problems.includes("syntax"));
      assert.deepEqual(await checked(there.bytes, `b.${extension}`), before);
      assert.deepEqual(await checked(back.bytes, "c.alg"), before);
      assert.deepEqual([...there.notes, ...back.notes], []);
      const kept = [
        "# PLL",
        '## Long, "slow" ones',
        "# Corners: from UFR to anywhere/else, at length",
        "@buffer UFR",
      ];
      for (const line of [...kept, "Prose is left alone."])
        assert.ok(back.text.split("\n").includes(line), line);
      assert.match(back.text, /F' \/\/ my main\n/);
      assert.match((await convert(back.bytes, "c.alg", "d.tsv")).text, /^UBL\t-\t\t\[R' D' R, U2\]$/m);
    });
  }

  it("gives labels a column, and alternatives a line of their cell", async () => {
    const { text } = await convert(
      "# Mine\n- Sune: R U R' U R U2 R' // best\n    L U L' U L U2 L'\nU: [R, D]\n",
      "a.alg",
      "b.csv",
    );
    assert.equal(text, `# Mine\nSune,"R U R' U R U2 R' // best\nL U L' U L U2 L'"\n"U: [R, D]"\n`);
  });

  it("writes a spreadsheet's list as labelled lines", async () => {
    const { text } = await convert(
      `sep=;\r\nSune;"R U R' U R U2 R'\r\nL U L' U L U2 L'"\r\n;\r\n`,
      "a.csv",
      "b.alg",
    );
    assert.equal(text, "Sune: R U R' U R U2 R'\n      L U L' U L U2 L'\n");
  });

  it("makes no heading of a cell above a rule", async () => {
    assert.equal((await convert("R2\n---\n", "a.csv", "b.alg")).text, 'R2\n"---"\n');
  });

  it("keeps more alternatives than a quoted cell has lines", async () => {
    const sheet = `Sune: ${Array.from({ length: 80 }, (_, count) => `R U (F D)${count + 2}`).join(" ! ")}\n`;
    for (const name of ["b.csv", "b.xlsx"])
      assert.deepEqual(
        await checked((await convert(sheet, "a.alg", name)).bytes, name),
        await checked(sheet, "a.alg"),
      );
  });

  it("writes down what the old name said, and what the new one would wrongly say", async () => {
    const sune = "R U R' U R U2 R'\n";
    assert.equal((await convert(sune, "oll.alg", "b.alg")).text, `@kind oll\n${sune}`);
    assert.equal((await convert(sune, "oll.alg", "oll.csv")).text, sune);
    assert.equal((await convert(sune, "a.alg", "oll.alg")).text, `@kind none\n${sune}`);
    assert.equal(
      (await convert(`${sune}# F2L\nR U R'\n`, "oll.alg", "b.alg")).text,
      `@kind oll\n${sune}# F2L\n@kind f2l\nR U R'\n`,
    );
  });

  it("makes the old name a heading where a written kind would be stricter", async () => {
    const { text, notes } = await convert("R U R' U'\n# Fish\nR U R' U R U2 R'\n", "oll.alg", "b.alg");
    assert.equal(text, "# oll\nR U R' U'\n## Fish\nR U R' U R U2 R'\n");
    assert.deepEqual(notes, []);
  });

  const [UA, T] = ["R U' R U R U R U' R' U' R2", "R U R' U' R' F R2 U' R' U' R U R' F'"];
  for (const [written, cells, kept] of [
    [`Ua <RU>: ${UA}`, `Ua <RU>,${UA}`, "Ua <RU>"],
    [`- Ua <R U> = ${UA} // main`, `Ua <R U>,${UA} // main`, "Ua <R U>"],
    [`Ua <R,U>: ${UA}`, `"Ua <R,U>",${UA}`, "Ua <R,U>"],
    [`<b>Ua</b>: ${UA}`, `Ua,${UA}`, "Ua"],
    [`| Ua <RU> | ${UA} | on <RU> only |`, `Ua <RU>,${UA},on <RU> only`, "on <RU> only"],
    [`[T](https://example.com/t): ${T}`, `T,${T} // https://example.com/t`, "https://example.com/t"],
    [
      `T: [${T}](https://example.com/t) // main`,
      `T,${T} // main https://example.com/t`,
      "https://example.com/t",
    ],
    [`| T | ${T} | left \\| right |`, `T,${T},left | right`, "left | right"],
  ]) {
    it(`keeps all of ${written}`, async () => {
      const csv = await convert(`# PLL\n${written}\n`, "a.md", "b.csv");
      assert.deepEqual([csv.text, csv.notes], [`# PLL\n${cells}\n`, []]);
      for (const extension of EXTENSIONS) {
        const there = await convert(csv.bytes, "b.csv", `c.${extension}`);
        const back = await convert(there.bytes, `c.${extension}`, "d.tsv");
        assert.deepEqual([...there.notes, ...back.notes], [], extension);
        assert.ok(back.text.includes(kept), `${extension}: ${back.text}`);
      }
    });
  }

  it("keeps the header of a Markdown table with its rows", async () => {
    const table = `| Case | Alg |\n| --- | --- |\n| T | \`${T}\` |\n`;
    assert.equal((await convert(table, "a.md", "b.csv")).text, `Case,Alg\nT,${T}\n`);
    for (const name of ["b.md", "b.alg"]) assert.equal((await convert(table, "a.md", name)).text, table);
  });

  it("keeps the addresses in HTML cells", async () => {
    const { text } = await convert(
      `<tr><td>Sune</td><td><img src="s.png"></td><td>R U R' U R U2 R'</td></tr>`,
      "a.md",
      "b.tsv",
    );
    assert.equal(text, `Sune\t\tR U R' U R U2 R'\t"// <img src=""s.png"">"\n`);
  });

  it("writes grids as Markdown tables, and all that could be markup in fences", async () => {
    const { text } = await convert(
      "# A <b>\nPlain.\n\n[a](b)\n```\n\nCase\tAlg\nSune\tR U R'\n",
      "a.alg",
      "b.md",
    );
    const fenced = "```alg\n[a](b)\n    ```\n```";
    assert.equal(
      text,
      `# A \\<b\\>\n\nPlain.\n\n${fenced}\n\n| Case | Alg |\n| --- | --- |\n| Sune | \`R U R'\` |\n`,
    );
  });

  it("names cases in JSON", async () => {
    const { text } = await convert("# Mine\nSune: R U R' U R U2 R' // best\n", "a.alg", "b.json");
    const rows = [{ label: "Sune", case: "OLL 27", algs: [{ alg: "R U R' U R U2 R'", comment: "best" }] }];
    assert.deepEqual(JSON.parse(text), { algsmith: 1, sections: [{ title: "Mine", level: 1, rows }] });
  });

  it("refuses an unknown extension", () =>
    assert.rejects(convert("R U", "a.alg", "b.pdf"), /must be one of \.xlsx/));
});

describe("users' text", () => {
  const pieces = [
    ..."=+-@'\",;|<>#&\\ ",
    "\n",
    "\t",
    "SUM(A1)",
    "word",
    "_x0041_",
    "_X0041_",
    "\u0007",
    "é",
    "<br>",
  ];
  const cell = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 })
    .map((parts) => parts.join(""));
  // A file that is mostly control characters is not taken for text.
  const padding = "word".repeat(100);
  const json = (rows) => JSON.stringify({ algsmith: 1, sections: [{ rows }] });

  it("never starts a cell as a formula, and reads back unchanged", () =>
    fc.assert(
      fc.asyncProperty(cell, fc.constantFrom("csv", "tsv", "xlsx"), async (random, extension) => {
        const cells = ["first", `${random}end`.trim(), padding];
        const there = await convert(json([{ cells }]), "a.json", `b.${extension}`);
        if (extension !== "xlsx") assert.doesNotMatch(there.text, /^\ufeff?first[,\t]"? *[-=+@]/);
        const back = JSON.parse((await convert(there.bytes, `b.${extension}`, "c.json")).text);
        assert.deepEqual(back.sections[0].rows, [{ cells }]);
      }),
      { seed: 4, numRuns: 300 },
    ));

  it("is guarded in settings, bullets and headings too", async () => {
    const sheet = "@hold yellow green\n# a,=1+1;@b\n- Note\n=1+1\n";
    const { text } = await convert(sheet, "a.alg", "b.csv");
    assert.equal(text, "\ufeff\u00a0@hold yellow green\n# a,'=1+1;'@b\n\u00a0- Note\n'=1+1\n");
    assert.equal((await convert(text, "b.csv", "c.alg")).text, sheet);
  });

  it("is no HTML in a page", async () => {
    const attack = `<img src=x onerror="f()"></pre><a href="command:x">`;
    const sheet = `# ${attack}\n@hold ${attack}\n${attack}\n\n"${attack.replaceAll('"', "")}"\tR U R' // ${attack}\n`;
    const { text } = await convert(sheet, "<script>.alg", "b.html");
    assert.doesNotMatch(text, /<(?:img|a|script)\b/);
    assert.match(text, /<svg/);
    assert.equal((await convert(text, "b.html", "c.alg")).text, sheet);
  });
});

describe("a section as cells", () => {
  const text = "R U\n# A\n\nOne: R U R'\n=1\n## B\nTwo: F R ! F L\n\n# C\n";
  const at = (line) => sectionCells({ text, format: "sheet", name: "a.alg" }, line);

  it("is what stands under the innermost heading", () => {
    assert.deepEqual(at(0), { title: "", rows: 1, text: "R U\n" });
    assert.deepEqual(at(1), { title: "A", rows: 4, text: `One\tR U R'\n'=1\n## B\nTwo\t"F R\nF L"\n` });
    assert.deepEqual(at(6), { title: "B", rows: 1, text: `Two\t"F R\nF L"\n` });
    assert.deepEqual(at(8), { title: "C", rows: 0, text: "" });
  });
});
