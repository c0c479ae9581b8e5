import assert from "node:assert/strict";
import {
  applyTextEdits,
  inferredNoteEdits,
  formatOfFile,
  inferredNotes,
  Sheet,
  editSectionSettings,
} from "../../../core/sheet/index.js";
import { checkedPartAt, checkedSections } from "../../../service/language/checkedSections.js";
import { actionsAt } from "../../../service/language/codeActions.js";
import { codeLenses } from "../../../service/language/codeLenses.js";
import { documentOf, lensesIn } from "./support.js";

const UA = "Ua: M2 U M U2 M' U M2";
const T = "T: R U R' U' R' F R2 U' R' U' R U R' F'";
/** Moves that no kind explains. */
const ODD = ["R U F D L B", "F D2 L B' U R2", "L2 B D' R F U'", "B R D F2 L U2"];

describe("the lens that says what was checked", () => {
  const lenses = (text) => lensesIn(documentOf(text), "algsmith.describeSection");

  it("tells a checked section from an unchecked one", () => {
    assert.deepEqual(lenses(`# PLL\n${UA}\n${T}\n# Mine\n${ODD[0]}\n# Tricks\n@kind none\n${ODD[1]}`), [
      "1 2 checked by name",
      "4 1 alg not checked. Say what this is…",
      "6 Spelling only: 1 alg",
    ]);
  });

  it("gives the share where some algs are too short to judge", () => {
    assert.deepEqual(lenses(`# PLL\n${UA}\n${T}\nsexy: R U R' U'`), ["1 2 of 3 checked by name"]);
  });

  it("stands once above subsections that are all alike", () => {
    assert.deepEqual(lenses(`# PLL\n## a\n${UA}\n## b\n${T}`), ["1 2 checked by name"]);
    const cases = ODD.map((alg, index) => `## Case ${index}\n${alg}`).join("\n");
    assert.deepEqual(lenses(`# Mine\n${cases}`), ["1 4 algs not checked. Say what this is…"]);
  });

  it("points out only the exception among many sections, which are all listed", () => {
    const text = `${`# PLL\n${T}\n`.repeat(8)}# Mine\n${ODD[0]}`;
    assert.deepEqual(lenses(text), ["17 1 alg not checked. Say what this is…"]);
    assert.equal(checkedSections(new Sheet(text), "").length, 9);
  });

  it("adds up the sections of one line", () => {
    const document = documentOf(`<h1>PLL</h1><p>${T}</p><h1>Mine</h1><p>${ODD[0]}</p>`, "html");
    assert.deepEqual(lensesIn(document, "algsmith.showChecked"), ["1 1 of 2 checked by name"]);
  });

  it("asks for no click where there can be none", () => {
    const [{ command }] = codeLenses(documentOf(ODD[0]), { isAlgsmith: false });
    assert.deepEqual(command, { title: "1 alg not checked", command: "" });
  });
});

describe("saying what a section is", () => {
  function stated(name, text, statement, address = {}, format = formatOfFile(name)) {
    const sheet = new Sheet(text, format, name);
    const part = checkedPartAt(sheet, { uri: "", line: sheet.lineCount - 1, title: null, ...address })!;
    const result = editSectionSettings(sheet, part, statement);
    return result && applyTextEdits(text, result.edits);
  }
  const [ALG, OTHER] = ODD;
  const OLL = { kind: "oll" };
  const HIDDEN = "<!-- @kind oll -->";

  it("writes below the heading, with the puzzle that the kind needs", () => {
    assert.equal(stated("a.alg", `# Mine\n${ALG}`, OLL), `# Mine\n@kind oll\n${ALG}`);
    assert.equal(stated("a.txt", ALG, { kind: "cll" }), `@puzzle 2x2x2\n@kind cll\n${ALG}`);
    assert.equal(stated("a.alg", ALG, { otherPuzzle: "custom" }), `@puzzle custom\n${ALG}`);
  });

  it("changes a setting that is there", () => {
    assert.equal(stated("a.alg", `@kind pll // mine\n${ALG}`, OLL), `@kind oll // mine\n${ALG}`);
    assert.equal(stated("a.alg", "@puzzle megaminx\nR U R'", OLL), "@puzzle 3x3x3\n@kind oll\nR U R'");
    const page = (kind) => `<h1>Mine</h1><!-- @kind ${kind} -->\n<p>${ALG}</p>`;
    assert.equal(stated("a.html", page("pll"), OLL), page("oll"));
  });

  it("keeps subsections as they are", () => {
    assert.equal(
      stated("a.alg", `# Mine\n${ALG}\n## PLL\n${T}`, OLL, { line: 0 }),
      `# Mine\n@kind oll\n${ALG}\n## PLL\n@kind pll\n${T}`,
    );
  });

  it("makes a row of CSV as long as the others", () => {
    assert.equal(stated("a.csv", `a,${ALG},"b, c"`, OLL), `@kind oll,,\na,${ALG},"b, c"`);
  });

  it("is not seen in rendered Markdown, and leaves the front matter first", () => {
    assert.equal(stated("a.md", `# Mine\n${ALG}`, OLL), `# Mine\n${HIDDEN}\n\n${ALG}`);
    for (const front of ["---\ndate: 2020\n---\n", "---\ntitle: Mine\ndate: 2020\n---\n"])
      assert.equal(stated("a.md", `${front}\n${ALG}`, OLL), `${front}${HIDDEN}\n\n${ALG}`);
  });

  it("goes inside a code block of Markdown", () => {
    const block = (lines) => `# Notes\n\n\`\`\`alg\n${lines}\n\`\`\``;
    assert.equal(stated("a.md", block(ALG), OLL, {}, "fenced"), block(`@kind oll\n${ALG}`));
    assert.equal(stated("a.md", block(`# Mine\n${ALG}`), OLL), block(`# Mine\n@kind oll\n${ALG}`));
    assert.equal(stated("a.md", `> \`\`\`alg\n> ${ALG}\n> \`\`\``, OLL, {}, "fenced"), undefined);
  });

  it("follows the right heading of a page, or opens its body", () => {
    const page = (first, second) => `<h2>A</h2>${first}<p>${ALG}</p><h2>B</h2>${second}<p>${OTHER}</p>`;
    assert.equal(stated("a.html", page("", ""), OLL, { line: 0, title: "A" }), page(HIDDEN, ""));
    assert.equal(stated("a.html", page("", ""), OLL, { line: 0, title: "B" }), page("", HIDDEN));
    const body = (start) => `<!doctype html>\n<title>Mine</title>\n<body id="a>b">${start}\n<p>${ALG}</p>`;
    assert.equal(stated("a.html", body(""), OLL), body(HIDDEN));
    assert.equal(stated("a.html", `<!doctype html>\n<p>${ALG}</p>`, OLL), undefined);
  });

  it("writes nothing into JSON or YAML", () => {
    assert.equal(stated("a.json", JSON.stringify([ALG]), OLL), undefined);
    assert.equal(stated("a.yml", `- ${ALG}`, OLL), undefined);
    const sheet = new Sheet(JSON.stringify([UA, T]), "json", "pll.json");
    assert.deepEqual(inferredNoteEdits(sheet, inferredNotes(sheet)[0]), []);
  });

  it("is offered for the warning that algs were not read", () => {
    const sheet = new Sheet(ODD.map((alg) => `${alg} Q ${alg}`).join("\n"), "sheet", "a.txt");
    const offered = (line) => {
      const start = { line, character: 0 };
      const actions = actionsAt({ sheet, range: { start, end: start }, hasPicker: true });
      return actions.find(({ command }) => command?.command === "algsmith.describeUnread")?.diagnostic?.code;
    };
    assert.deepEqual([offered(0), offered(2)], ["unread", undefined]);
  });
});
