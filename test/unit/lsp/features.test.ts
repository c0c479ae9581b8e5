import assert from "node:assert/strict";
import fc from "fast-check";
import { Sheet } from "../../../core/sheet/index.js";
import { readSettings } from "../../../protocol/settings.js";
import { actionsAt } from "../../../service/language/codeActions.js";
import { completions } from "../../../service/language/completion.js";
import { diagnosticsOf } from "../../../service/language/diagnostics.js";
import { foldingRanges, symbols } from "../../../service/language/outline.js";
import { hover } from "../../../service/language/annotations/hover.js";
import { inlayHints } from "../../../service/language/annotations/inlayHints.js";
import { inlinePictures } from "../../../service/language/annotations/inlinePictures.js";
import { playableAt } from "../../../service/language/panels/playable.js";
import { semanticTokens } from "../../../service/language/semanticTokens.js";
import { sheetAt } from "../support/text.js";
import { garbledText, SEEDED } from "../support/writtenAlgs.js";

const DEFAULTS = readSettings(undefined);
const EDITOR = { prefersMarkdown: true, drawsPictures: true };
const EVERYTHING = { start: { line: 0, character: 0 }, end: { line: 1000, character: 0 } };

function hoverText(marked) {
  const { sheet, position } = sheetAt(marked);
  return hover(sheet, position, DEFAULTS, EDITOR)?.contents.value;
}

describe("hover", () => {
  it("shows a picture, the expanded alg, the metrics and the order", () => {
    const text = hoverText("sexy: [R,$0 U]")!;
    assert.match(text, /^!\[The case\]\(data:image\/svg\+xml;base64,/);
    for (const part of [
      "**sexy**",
      "`R U R' U'`",
      "**4** HTM",
      "**4** QSTM",
      "**0** RTM",
      "Order **6**",
      "UFR → ",
      "Estimated effort",
    ]) {
      assert.ok(text.includes(part), part);
    }
  });

  it("names no case of another set for an alg that is wrong in its section", () => {
    assert.match(hoverText("R U R' U R U2 R'$0"), /OLL 27/);
    assert.doesNotMatch(hoverText("@kind pll\nR U R' U R U2 R'$0"), /OLL/);
    assert.match(hoverText("@kind zbll\nR U R' U R U2 R'$0"), /OLL 27|ZBLL/);
  });

  it("shows the folded form of a plain alg", () => {
    assert.ok(hoverText("F R U R' U' F'$0")!.includes("`[F: [R, U]]`"));
  });

  it("has nothing to say of prose, comments or errors", () => {
    assert.deepEqual(["Some$0 prose", "R U // no$0te", "R$0 U Q"].map(hoverText), [
      undefined,
      undefined,
      undefined,
    ]);
  });

  it("keeps a label as text", () => {
    assert.ok(
      hoverText("[a](command:x) $(zap) *b = R$0 U")!.includes(
        "**\\[a\\]\\(command\\:x\\) \\$\\(zap\\) \\*b**",
      ),
    );
  });

  it("fits in an editor's hover for the largest cube and the longest alg", () => {
    assert.ok(hoverText("@puzzle 21\n(3Rw$0 5Uw' 9F 2-7Lw B)20000")!.length < 100_000);
  });
});

describe("inlay hints", () => {
  const labels = (text, settings?) =>
    inlayHints(new Sheet(text), EVERYTHING, readSettings(settings)).map(({ label }) => String(label).trim());

  it("count moves in the chosen metric, or not at all", () => {
    assert.deepEqual(labels("(U) M2 U\nR U Q"), ["2 STM"]);
    assert.deepEqual(labels("M2 U", { metric: "qtm" }), ["5 QTM"]);
    assert.deepEqual(labels("M2 U", { inlayHints: { moveCount: false } }), []);
  });

  it("name the case and its AUF, as the section's kind does", () => {
    const settings = { inlayHints: { moveCount: false } };
    assert.deepEqual(labels("R U R' U R U2 R'\nU R U R' U R U2 R'", settings), ["OLL 27", "(U') OLL 27"]);
    assert.match(labels("# COLL\nR U R' U R U2 R'", settings)[0], /^COLL/);
    assert.deepEqual(labels("R U R' U R U2 R'", { inlayHints: { caseName: false } }), ["7 STM"]);
  });

  it("show the other form of an alg on request", () => {
    const settings = { inlayHints: { moveCount: false, caseName: false, otherForm: true } };
    assert.deepEqual(labels("R U R' U'\n[R: R U]\nR U", settings), ["= [R, U]", "= R2 U R'"]);
  });

  it("show how a doubtful colon was read", () => {
    assert.deepEqual(labels("F: R' U'\nU: [R, D]\nSune: R U'", { inlayHints: { moveCount: false } }), [
      "F is a label",
      "U is a setup",
    ]);
  });
});

describe("semantic tokens", () => {
  it("tell the parts of a sheet apart", () => {
    const sheet = new Sheet("T: R Rw M y $a (left) // note\nUse R here\n@puzzle 4\n@lowercase slice\nr U");
    const tokens = semanticTokens(sheet, 0, 9).map(
      ({ line, character, length, type }) =>
        `${sheet.lineText(line).slice(character, character + length)}=${type}`,
    );
    assert.deepEqual(tokens, [
      ...[
        "T=algLabel",
        "R=faceTurn",
        "Rw=wideTurn",
        "M=sliceTurn",
        "y=rotation",
        "$a=algLabel",
        "(left)=comment",
        "// note=comment",
      ],
      ...["Use R here=prose", "r=sliceTurn", "U=faceTurn"],
    ]);
  });
});

describe("outline and folding", () => {
  const sheet = new Sheet("a = R U\n# PLL\n## Edges\nUa: M2 U\n    R U'\nF R'\n\n# OLL");

  it("list sections and labelled algs", () => {
    const shape = ({ name, children = [] }) => [name, ...children.map(shape)];
    assert.deepEqual(symbols(sheet).map(shape), [["a"], ["PLL", ["Edges", ["Ua"]]], ["OLL"]]);
  });

  it("fold sections and alternatives", () => {
    assert.deepEqual(foldingRanges(sheet).map(Object.values), [
      [1, 5],
      [2, 5],
      [3, 4],
    ]);
  });
});

describe("completion", () => {
  const labels = (marked) => {
    const { sheet, position } = sheetAt(marked);
    return completions(sheet, position).map(({ label }) => label);
  };

  it("offers settings and their values", () => {
    assert.ok(labels("@pu$0").includes("@puzzle"));
    assert.deepEqual(labels("@lowercase $0"), ["wide", "slice"]);
    assert.deepEqual(labels("R U@$0"), []);
  });
});

describe("what the preview plays", () => {
  it("is as much as could be read, with the range that each move came from", () => {
    const { sheet, position } = sheetAt("@hold yellow green\na: [R, U] Q$0 5Rw");
    const { hold, alg } = playableAt({ uri: "", version: 1, sheet }, position);
    assert.deepEqual([hold, alg?.label, alg?.error], ["yellow green", "a", "“Q” is not a move."]);
    assert.deepEqual(
      alg?.moves.map(({ text, range }) => `${text}@${range.start.character}`),
      ["R@4", "U@7", "R'@4", "U'@7"],
    );
  });
});

describe("half-typed text", () => {
  it("never makes a feature throw, and never gives tokens that overlap", () => {
    fc.assert(
      fc.property(garbledText, fc.nat(2), fc.nat(20), fc.nat(8), (text, line, character, length) => {
        const sheet = new Sheet(text);
        const position = { line, character };
        diagnosticsOf({ sheet });
        symbols(sheet);
        foldingRanges(sheet);
        hover(sheet, position, DEFAULTS, EDITOR);
        completions(sheet, position);
        inlayHints(sheet, EVERYTHING, DEFAULTS);
        inlinePictures(sheet, 0, 9, DEFAULTS);
        playableAt({ uri: "", version: 1, sheet }, position);
        for (const range of [EVERYTHING, { start: position, end: { line, character: character + length } }]) {
          for (const action of actionsAt({ sheet, range })) action.edits?.();
        }
        semanticTokens(sheet, 0, 99).reduce(
          (before, token) => {
            assert.ok(before.line < token.line || before.character + before.length <= token.character);
            return token;
          },
          { line: -1, character: 0, length: 0 },
        );
      }),
      { ...SEEDED, numRuns: 2000 },
    );
  });
});
