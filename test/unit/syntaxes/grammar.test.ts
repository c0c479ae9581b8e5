import assert from "node:assert/strict";
import { join } from "node:path";
import fc from "fast-check";
import { grammar } from "../../../scripts/lib/grammar.js";
import { manifest, readJson, root } from "../../../scripts/lib/project.js";
import { loadTokeniser } from "../../support/textmate.js";

const SEMANTIC_SCOPES = manifest.contributes.semanticTokenScopes[0].scopes;

/** A scope's short name in the examples below. The first five must be those of the semantic tokens. */
const KINDS = {
  face: SEMANTIC_SCOPES.faceTurn[0],
  wide: SEMANTIC_SCOPES.wideTurn[0],
  slice: SEMANTIC_SCOPES.sliceTurn[0],
  rotation: SEMANTIC_SCOPES.rotation[0],
  label: SEMANTIC_SCOPES.algLabel[0],
  reference: "entity.name.function.label.reference",
  remark: "comment.other.remark",
  comment: "comment.",
  heading: "markup.heading",
  setting: "storage.type.setting",
  value: "constant.language",
  number: "constant.numeric",
};

const EXAMPLES = {
  moves: [
    ["R U' F2 D2' L'2 Bi", "face: R U' F2 D2' L'2 Bi"],
    ["R’ U‘ F′ Dʼ L´ B`", "face: R’ U‘ F′ Dʼ L´ B`"],
    ["Rw r' 3Rw2 2-3Rw 3-4u (Rr)'", "wide: Rw r' 3Rw2 2-3Rw 3-4u (Rr)'"],
    ["M E' S2 m 2R", "slice: M E' S2 m 2R"],
    ["x y' z2 Y", "rotation: x y' z2 Y"],
    ["RUR'U'", "face: R U R' U'"],
    ["M2Ur'y", "slice: M2; face: U; wide: r'; rotation: y"],
    ["F(R U)(R' U')", "face: F R U R' U'"],
    ["R UD R' UD' U+D", "face: R U D R' U D' U D"],
    ["R:U:R':U'", "face: R U R' U'"],
    ["R\u00a0U\u200bF", "face: R U F"],
    ["R@120 U@250ms", "face: R; number: @120; face: U; number: @250ms"],
    [
      "(R U)3 (F)*2 (D) x3 (L)x2",
      "face: R U; number: 3; face: F; number: *2; face: D; number: x3; face: L; number: x2",
    ],
    ["(R U) x2", "face: R U; rotation: x2"],
    ["R sexy U", "face: R U"],
  ],
  labels: [
    ["T: R U", "label: T; face: R U"],
    ["F: R' U'", "label: F; face: R' U'"],
    ["F2: y R", "label: F2; rotation: y; face: R"],
    ["- Ub: M2 ! R", "label: Ub; slice: M2; face: R"],
    ["12. OLL 27 - R U", "label: OLL 27; face: R U"],
    ["sexy = R U", "label: sexy; face: R U"],
    ["R U R' = my trigger", "face: R U R'; label: my trigger"],
    ["Cube in a cube: F L", "label: Cube in a cube; face: F L"],
    ["UBR RDF: [R', U]", "label: UBR RDF; face: R' U"],
    ["UB: [R, D]", "label: UB; face: R D"],
    ["a: R\tb2 c: U", "label: a; face: R; label: b2 c; face: U"],
    ["$sexy' ${OLL 27} R", "reference: $sexy' ${OLL 27}; face: R"],
  ],
  setups: [
    ["U: [R, D]", "face: U R D"],
    ["R U: [R, D]", "face: R U R D"],
    ["U': R, D", "face: U' R D"],
    ["[U: [R, D]]", "face: U R D"],
    ["Ua: U: R, D", "label: Ua; face: U R D"],
  ],
  "the rest of a sheet": [
    ["## F2L: R U", "heading: ## F2L: R U"],
    ["@buffer UFR // mine", "setting: @buffer; value: UFR; comment: // mine"],
    ["R // U", "face: R; comment: // U"],
    ["R /* U\nF */ D", "face: R; comment: /* U F */; face: D"],
    [
      "R (left) (FR) (UF-UR) (13 htm) (5/12) U",
      "face: R; remark: (left) (FR) (UF-UR) (13 htm) (5/12); face: U",
    ],
    ["| Ua | R U<br>F |", "face: R U F"],
  ],
};

const PROSE = [
  "sexy",
  "red",
  "Blue",
  "Prose is left alone.",
  "Hold the U face up, and do R twice.",
  "Note: this one is fast",
  "It's by me",
  "U perm",
  "ZBLL",
  "F2L",
  "sub10",
  "UBL\tURB\tUFr",
  "https://example.org/R/U",
  "Rücken",
];

describe("the TextMate grammar", () => {
  let tokenise;
  before(async () => (tokenise = await loadTokeniser()));

  it("is up to date: run `npm run generate` if not", () => {
    assert.deepEqual(readJson(join(root, "syntaxes/alg.tmLanguage.json")), grammar);
  });

  for (const [topic, examples] of Object.entries(EXAMPLES)) {
    describe(`on ${topic}`, () => {
      for (const [text, expected] of examples) {
        it(JSON.stringify(text), () => assert.equal(summary(tokenise(text)), expected));
      }
    });
  }

  for (const text of PROSE) {
    it(`leaves ${JSON.stringify(text)} uncoloured`, () => assert.deepEqual(tokenise(text), []));
  }

  it("colours every move of a random alg, spaced or not", () => {
    const move = fc
      .tuple(fc.constantFrom(..."RUFDLBMESrufxyz", "Rw", "Uw"), fc.constantFrom("", "'", "2", "2'", "’"))
      .map((parts) => parts.join(""));
    fc.assert(
      fc.property(fc.array(move), fc.constantFrom(" ", ""), (rest, gap) => {
        const moves = ["R'", ...rest];
        const line = moves.join(gap);
        const coloured = tokenise(line).map(({ text }) => text);
        assert.equal(coloured.join(""), moves.join(""));
      }),
      { seed: 1 },
    );
  });

  it("lets no line affect the next, short of a block comment", () => {
    const next = "T: [R, U] (left) $sexy";
    const piece = fc.constantFrom(..."RUx2' ([{<$@#:=|\\\t\"`", "${", "//", "*/", "word");
    fc.assert(
      fc.property(fc.string({ unit: piece }), (first) => {
        fc.pre(!first.includes("/*"));
        const after = tokenise(`${first}\n${next}`).filter(({ line }) => line === 1);
        assert.deepEqual(after, tokenise(`\n${next}`));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

/** `face: R U; wide: r` */
function summary(tokens) {
  let previous;
  return tokens
    .flatMap(({ text, scope }) => {
      const kind = Object.keys(KINDS).find((name) => scope.startsWith(KINDS[name]));
      if (!kind) return [];
      const heading = kind === previous ? "" : `; ${kind}:`;
      previous = kind;
      return `${heading} ${text.trim()}`;
    })
    .join("")
    .slice(2);
}
