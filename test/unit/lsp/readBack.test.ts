import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { applyAlg, movesOf } from "../../../core/puzzle/index.js";
import { applyTextEdits, layoutEdits, Sheet } from "../../../core/sheet/index.js";
import { applyTransform, TRANSFORMS } from "../../../core/transform/index.js";
import { readSettings } from "../../../protocol/settings.js";
import { fillPairs } from "../../../service/language/finders/missingPairs.js";
import { algDrafts } from "../../../service/language/search/otherAlgs.js";
import { placeFirstValid } from "../../../service/language/search/placing.js";
import { sortSelectedAlgs, runTransformJob } from "../../../service/language/transforms.js";
import { thrownBy } from "../../support/failures.js";
import { checkAction, checkNotOffered, titlesAt } from "../support/actions.js";
import { sheetAt } from "../support/text.js";
import { SEEDED, writtenAlg } from "../support/writtenAlgs.js";

function transformFile(steps, text, format?) {
  const result = runTransformJob(new Sheet(text, format), { uri: "", ranges: [], scope: "file", steps });
  return { ...result, text: applyTextEdits(text, result.edits) };
}

const effectsIn = (sheet) => sheet.algs.map((alg) => applyAlg(sheet.validAlg(alg)).join());

describe("an edit is read back in its section", () => {
  it("writes a last x2 among comms as a rotation", () => {
    const head = "@kind comms\n@buffer UF\nDB FR: ";
    const { text } = transformFile("unslice", `${head}[U' R U, M2]`);
    assert.equal(text, `${head}[U' R U, L2 R2 x2']`);
    assert.deepEqual(new Sheet(text).findings, []);
  });

  it("writes no round brackets in FMC, and shows what it will write", () => {
    const head = "# FMC\nScramble: B2 R2 B2 R2 B2 R2 U'\nU // start\n";
    const { text } = transformFile("fold", `${head}R2 B2 R2 B2 R2 B2 // finish`);
    assert.equal(text, "# FMC\nScramble: [B2 R2]3 U'\nU // start\n[R2 B2]3 // finish");
    assert.deepEqual(new Sheet(text).findings, []);
    assert.ok(titlesAt(`${head}R2 B2 R2$0 B2 R2 B2`).includes("Fold: [R2 B2]3"));
  });

  it("gives the example solves back after two inversions", () => {
    const text = readFileSync("examples/solves.alg", "utf8");
    assert.equal(transformFile("invert,invert", text).text, text);
    assert.equal(transformFile("invert", transformFile("invert", text).text).text, text);
  });

  it("moves nothing across an insertion marker", () => {
    const text = "@kind fmc\nScramble: F\nR2 B2 R2 * R2 B2 R2 y F\n* = U D";
    for (const steps of ["simplify", "fold", "degrip"]) assert.equal(transformFile(steps, text).text, text);
  });

  it("inlines a name in the notation of the section that uses it", () => {
    checkAction("Inline", "a = (R U)2\n@kind fmc\nF $0$a", "a = (R U)2\n@kind fmc\nF [R U]2");
    checkAction("Inline", "a = R x2\n@kind comms\n[F, $0$a]", "a = R x2\n@kind comms\n[F, R x2']");
    checkAction(
      "Inline",
      "@kind comms\na = R U x2\n@kind none\n$0$a",
      "@kind comms\na = R U x2\n@kind none\n(R U)2",
    );
  });

  it("extracts moves that end in x2, and takes no name whose text means something else", () => {
    checkAction("Extract", "@kind comms\nF $0R x2$0 U", "@kind comms\ntrigger = R x2'\nF $trigger U");
    checkNotOffered("Replace by", "@kind comms\na = R x2\n@kind none\nF $0R x2$0");
  });

  it("writes a search result in the notation of its section", () => {
    const sheet = new Sheet("@kind comms\nDB FR: [U' R U, M2]");
    const [owner] = sheet.algs;
    const write = (placement) => {
      const drafts = algDrafts(sheet, { owner, alg: sheet.validAlg(owner) }, "[U' R U, L2 R2 x2]", placement);
      const mayRepeat = drafts.map((draft) => ({ ...draft, mayRepeat: true }));
      return applyTextEdits(sheet.text, placeFirstValid(sheet, mayRepeat).edits);
    };
    assert.equal(write("replace"), "@kind comms\nDB FR: [U' R U, L2 R2 x2']");
    assert.equal(write("alternative"), `${sheet.text}\n       [U' R U, L2 R2 x2']`);
  });

  it("quotes a CSV cell once for all of its algs", () => {
    assert.equal(transformFile("fold", "a,R U R' U' ! F D F' D',b", "csv").text, 'a,"[R, U] ! [F, D]",b');
  });

  it("is refused when the sheet would then be taken for another puzzle", () => {
    const text = ["U", "F", "D", "B", "U2", "F2"].map((move) => `${move} 4Rw 4Rw' Rw ${move}`).join("\n");
    assert.notEqual(new Sheet(text).scopes[0].settings.size, undefined);
    assert.match(
      thrownBy(() => transformFile("simplify", text)),
      /would read an alg differently/,
    );
    checkNotOffered("Simplify", `$0${text}$0`);
  });

  it("leaves an alg whose row would be misread, and says where", () => {
    const { text, skippedLines } = transformFile("simplify", "A: F F\nT: R R' ! F U");
    assert.deepEqual([text, skippedLines], ["A: F2\nT: R R' ! F U", [1]]);
  });

  it("offers no result that would be read as prose", () => checkNotOffered("Remove AUF", "r$0 U"));

  it("sorts no alg into a section that reads it differently", () => {
    const { sheet, range } = sheetAt("$0(R U) F D\n@kind fmc\nL U$0");
    assert.deepEqual(sortSelectedAlgs(sheet, [range], "stm", readSettings(undefined)), []);
  });

  const LAYOUTS = {
    list: (algs) => algs.map((alg, index) => `Case ${index}: ${alg}`).join("\n"),
    alternatives: (algs) => `Case: ${algs.join(" ! ")}`,
    csv: (algs) => `Case,${algs.map((alg) => (alg.includes(",") ? `"${alg}"` : alg)).join(",")}`,
  };
  const sheets = fc
    .record({
      kind: fc.constantFrom("none", "comms", "fmc"),
      layout: fc.constantFrom(...Object.keys(LAYOUTS)),
      algs: fc.array(
        fc.tuple(writtenAlg(3), fc.constantFrom("", "", " M2", " r2", " R U R U R U", " x x", " (F D)")),
        { minLength: 1, maxLength: 3 },
      ),
    })
    .map(({ kind, layout, algs }) => {
      const written = algs.map(([alg, end]) => (kind === "fmc" ? squared(alg) : alg) + end);
      return new Sheet(`@kind ${kind}\n${LAYOUTS[layout](written)}`, layout === "csv" ? "csv" : "sheet");
    })
    .filter((sheet) =>
      sheet.algs.every((alg) => sheet.validAlg(alg) && movesOf(sheet.validAlg(alg)).length < 60),
    );
  const squared = (alg) => alg.replaceAll("(", "[").replaceAll(")", "]");

  it("has the effect of the transform, for any step, kind and layout", () => {
    let [algs, skipped] = [0, 0];
    fc.assert(
      fc.property(sheets, fc.constantFrom(...TRANSFORMS), (sheet, step) => {
        const meant = sheet.algs.map((each) => {
          const alg = sheet.validAlg(each);
          return { ...alg, tree: applyTransform(step.apply, alg) };
        });
        fc.pre(meant.every((alg) => movesOf(alg).length > 1));
        const { text, skippedLines } = transformFile(step.name, sheet.text, sheet.format);
        const [before, after] = [effectsIn(sheet), effectsIn(new Sheet(text, sheet.format))];
        const missed = meant.flatMap((alg, index) => (applyAlg(alg).join() === after[index] ? [] : index));
        assert.equal(after.length, before.length);
        assert.ok(
          missed.length <= skippedLines.length && missed.every((at) => after[at] === before[at]),
          text,
        );
        algs += meant.length;
        skipped += skippedLines.length;
      }),
      { ...SEEDED, numRuns: 1000 },
    );
    assert.ok(skipped <= algs / 200, `${skipped} of ${algs} algs were left as they are`);
  });

  it("keeps every effect when formatting", () => {
    fc.assert(
      fc.property(sheets, ({ text, format }) => {
        const sheet = new Sheet(text.replace(/(?<=[RUF]) /g, "  "), format);
        const formatted = new Sheet(applyTextEdits(sheet.text, layoutEdits(sheet)), format);
        assert.deepEqual(effectsIn(formatted), effectsIn(sheet));
      }),
      SEEDED,
    );
  });
});

describe("mirroring a case", () => {
  const [UA, OTHER_UA] = ["M2 U M U2 M' U M2", "R U' R U R U R U' R' U' R2"];
  const [UB, OTHER_UB] = ["M2 U' M U2 M' U' M2", "L' U L' U' L' U' L' U L U L2"];

  for (const [title, format, write] of [
    ["in CSV", "csv", (name, a, b) => `Name,Alg,Alternative\n${name},${a},${b}`],
    ["in a Markdown table", "sheet", (name, a, b) => `# PLL\n| ${name} | ${a} | ${b} |`],
    ["between tabs", "tsv", (name, a, b) => `1\t${name} perm\t${a}\t${b}`],
    ["in a heading", "sheet", (name, a, b) => `# PLL\n## ${name} perm\n${a}\n${b}`],
    ["beside an alg with an error", "sheet", (name, a) => `${name}: ${a} ! R U Q R' U'`],
  ]) {
    it(`renames it ${title}`, () => {
      assert.equal(
        transformFile("mirror", write("Ua", UA, OTHER_UA), format).text,
        write("Ub", UB, OTHER_UB),
      );
    });
  }

  it("leaves the name while an alg of the case stays behind", () => {
    checkAction("Mirror", `Ua,${UA}$0,${OTHER_UA}`, `Ua,${UB},${OTHER_UA}`, "csv");
    checkAction("Mirror", `# Ua\n${UA}$0\n${OTHER_UA}`, `# Ua\n${UB}\n${OTHER_UA}`);
  });
});

describe("filling pairs", () => {
  it("numbers the new lines of a numbered list", () => {
    const text = "@kind comms\n@buffer UFR\n1. UBR RDF: [R' D' R, U]\n2. RDF UBR: [U, R' D' R]";
    const address = { uri: "", line: 0, level: null, topic: null };
    const { edits } = fillPairs(new Sheet(text), address, [{ cycle: "UFR UBL RDF", moves: "[R' D' R, U2]" }]);
    assert.deepEqual(applyTextEdits(text, edits).match(/^\d+/gm), ["1", "2", "3"]);
  });
});
