import assert from "node:assert/strict";
import * as v from "valibot";
import { drawPuzzle } from "../../../core/picture/index.js";
import { PUZZLE_NAMES, puzzleNamed } from "../../../core/puzzle/index.js";
import { movesOfPuzzle } from "../../support/puzzles.js";
import { applyTextEdits, layoutEdits, Sheet } from "../../../core/sheet/index.js";
import { catchFailure } from "../../../core/util/index.js";
import { packMoves } from "../../../protocol/moves.js";
import { ToPreviewSchema } from "../../../protocol/preview.js";
import { readSettings } from "../../../protocol/settings.js";
import { actionsAt } from "../../../service/language/codeActions.js";
import { codeLenses } from "../../../service/language/codeLenses.js";
import { completions } from "../../../service/language/completion.js";
import { diagnosticsOf } from "../../../service/language/diagnostics.js";
import { foldingRanges, symbols } from "../../../service/language/outline.js";
import { hover } from "../../../service/language/annotations/hover.js";
import { inlayHints } from "../../../service/language/annotations/inlayHints.js";
import { inlinePictures } from "../../../service/language/annotations/inlinePictures.js";
import { definitions, references, rename } from "../../../service/language/names.js";
import { HANDLERS } from "../../../service/handlers.js";
import { playableAt } from "../../../service/language/panels/playable.js";
import { planSearch } from "../../../service/language/search/questions.js";
import { semanticTokens } from "../../../service/language/semanticTokens.js";
import { runTransformJob } from "../../../service/language/transforms.js";
import { thrownBy } from "../../support/failures.js";
import { memoryPlatform } from "../../support/memoryPlatform.js";
import { after } from "../../support/puzzles.js";
import { checkAction, titlesAt } from "../support/actions.js";
import { randomAlg, seeded } from "../support/otherPuzzles.js";
import { sheetAt } from "../support/text.js";
import { previewAlg } from "../webview/support.js";

const EDITOR = { prefersMarkdown: true, drawsPictures: true };
const SETTINGS = {
  ...readSettings(undefined),
  moveCountHints: true,
  caseNameHints: true,
  otherFormHints: true,
};
const QUESTIONS = [
  { type: "solve" },
  { type: "stage", stage: "cross" },
  { type: "shorter" },
  { type: "other-moves", moves: "R U" },
  { type: "case-scramble" },
  { type: "scramble", request: { size: 3, kind: "standard" } },
] as const;

describe("the editor's features on other puzzles", () => {
  it("hovers with the case, the moves, counts, order and cycles", () => {
    const { sheet, position } = sheetAt("@puzzle megaminx\nThree: (U) [R' Dfr' R, U2$0] (U')");
    const { contents } = hover(sheet, position, SETTINGS, EDITOR)!;
    const [picture, ...paragraphs] = contents.value.split("\n\n");
    const svg = Buffer.from(/base64,(.*)\)/.exec(picture)![1]!, "base64").toString();
    const { shape } = puzzleNamed("megaminx");
    const setup = after(shape, "U U2 R' Dfr' R U2' R' Dfr R U'");
    assert.equal(svg, drawPuzzle(shape, setup, { size: 128 }));
    assert.equal(paragraphs[0], "**Three** · Megaminx");
    assert.match(paragraphs[1]!, /U R' Dfr' R U2 R' Dfr R U2' U'/);
    assert.match(
      paragraphs[2]!,
      /^\*\*8\*\* HTM · \*\*10\*\* QTM.*\nOrder \*\*3\*\* +\nCorners\\?: \w+ → \w+ → \w+$/,
    );
  });

  it("colours, counts, pictures and formats", () => {
    const { sheet, text } = sheetAt("@puzzle skewb\nA:  S  y’ r$0");
    assert.deepEqual(
      semanticTokens(sheet, 1, 1).map(({ type }) => type),
      ["algLabel", "faceTurn", "rotation", "faceTurn"],
    );
    const everything = { start: { line: 0, character: 0 }, end: { line: 2, character: 0 } };
    assert.match(inlayHints(sheet, everything, SETTINGS)[0]!.label as string, /^ 2 [HS]TM$/);
    assert.match(inlinePictures(sheet, 0, 1, SETTINGS)[0]!.svg, /<path/);
    assert.equal(applyTextEdits(text, layoutEdits(sheet)), "@puzzle skewb\nA: S y' r");
  });

  it("completes the puzzles, and no trigger of a cube under them", () => {
    const labelsAt = (marked) => {
      const { sheet, position } = sheetAt(marked);
      return completions(sheet, position).map(({ label }) => label);
    };
    assert.deepEqual(labelsAt("@puzzle $0").slice(-7), [...PUZZLE_NAMES, "custom"]);
    assert.deepEqual(labelsAt("@puzzle pyraminx\nR sex$0"), []);
    assert.deepEqual(labelsAt("@puzzle pyraminx\nmine = R U\nR $$0"), ["$mine"]);
  });

  it("offers only the transforms that need no cube", () => {
    assert.deepEqual(
      titlesAt("@puzzle megaminx\nR2 R2 [U2, F]$0").filter((title) => !/^Rename as after (?!y:)/.test(title)),
      [
        "Invert: [F, U2] R2' R2'",
        "Mirror: L2' L2' [U2', F']",
        "Simplify: R' [U2, F]",
        "Expand: R2 R2 U2 F U2' F'",
        "Rename as after y: F2 F2 [U2, L]",
      ],
    );
    checkAction("Inline $a", "@puzzle fto\na = R BR\nU $a$0", "@puzzle fto\na = R BR\nU R BR");
  });

  it("leaves them out of a transform that needs a cube, or says why nothing is done", () => {
    const run = (steps, scope) => {
      const { sheet, text, range } = sheetAt("R2 U\n# M\n@puzzle megaminx\nR2 U$0");
      return applyTextEdits(text, runTransformJob(sheet, { uri: "", ranges: [range], scope, steps }).edits);
    };
    assert.equal(run("invert", "file"), "U' R2\n# M\n@puzzle megaminx\nU' R2'");
    assert.equal(run("invert,mirror", "file"), "U L2\n# M\n@puzzle megaminx\nU L2");
    assert.equal(run("invert,mirror-s", "file"), "U R2\n# M\n@puzzle megaminx\nR2 U");
    assert.match(
      thrownBy(() => run("mirror-s", "section")),
      /for cubes, and not for the Megaminx/,
    );
  });

  it("refuses every search where there is no solver", () => {
    const { sheet, range } = sheetAt("@puzzle megaminx\nA: R U R' U R U R'$0");
    for (const question of QUESTIONS.filter(({ type }) => type !== "scramble"))
      assert.match(
        thrownBy(() => planSearch({ sheet, range }, question)),
        /for cubes|no solver for the Megaminx/,
      );
  });

  it("gives the preview the puzzle and its moves by name", () => {
    const { sheet, position } = sheetAt("@puzzle pyraminx\nA: [R, u']$0");
    const { alg, otherPuzzle } = playableAt({ sheet, version: 1, uri: "" }, position);
    assert.deepEqual(
      alg!.moves.map(({ turn }) => turn),
      [
        { name: "R", amount: 1 },
        { name: "u", amount: -1 },
        { name: "R", amount: -1 },
        { name: "u", amount: 1 },
      ],
    );
    const isAcceptedOn = (otherPuzzle) =>
      v.is(ToPreviewSchema, {
        type: "alg",
        index: 0,
        alg: { ...previewAlg(""), otherPuzzle, moves: packMoves(alg!.moves) },
      });
    assert.deepEqual([otherPuzzle, "megaminx", "custom", undefined].map(isAcceptedOn), [
      true,
      false,
      false,
      false,
    ]);
  });

  it("plays a step from the scramble and the steps above it, but not across a blank line", () => {
    const sheet = new Sheet("@puzzle pyraminx\nScramble: R U l\nl' // tips\nU' R' // rest\n\nR");
    const setupAt = (line) =>
      playableAt({ sheet, version: 1, uri: "" }, { line, character: 1 }).alg.solve?.setup.map(
        ({ text }) => text,
      );
    assert.deepEqual([1, 3, 5].map(setupAt), [[], ["R", "U", "l", "l'"], undefined]);
  });

  for (const seed of [1, 2, 3]) {
    it(`never throws anywhere in a sheet of mixed puzzles (seed ${seed})`, async function () {
      this.timeout(60_000);
      const text = mixedSheet(seeded(seed));
      const sheet = new Sheet(text);
      const document = { uri: "", version: 1, sheet };
      const context = {
        documents: new Map([["", document]]),
        settings: SETTINGS,
        platform: memoryPlatform(),
      };
      const ask = (method, params) => HANDLERS[`algsmith/${method}`]({ uri: "", ...params }, context);
      const everything = { start: { line: 0, character: 0 }, end: { line: sheet.lineCount, character: 0 } };

      diagnosticsOf({ sheet });
      for (const feature of [symbols, foldingRanges, layoutEdits]) feature(sheet);
      codeLenses(document, { isAlgsmith: true });
      inlayHints(sheet, everything, SETTINGS);
      semanticTokens(sheet, 0, sheet.lineCount);
      ask("inlinePictures", { firstLine: 0, lastLine: sheet.lineCount });
      for (const { edits } of actionsAt({ sheet, range: everything })) edits?.();
      for (const key of ["effort", "qtm"]) ask("sort", { ranges: [everything], key });
      for (const name of ["a.html", "a.md", "a.json", "a.csv"])
        assert.ok((await ask("exportSheet", { name })).base64);

      let hovers = 0;
      for (const [line, { length }] of text.split("\n").entries()) {
        const start = { line, character: 0 };
        for (const method of ["pairs", "grid"]) ask(method, { line });
        await ask("sectionCells", { position: start });
        for (const steps of ["", "invert", "mirror", "conjugate=F"])
          for (const method of ["transformChoices", "transform"])
            catchFailure(() => ask(method, { ranges: [{ start, end: start }], scope: "section", steps }));

        for (let character = 0; character <= length; character++) {
          const position = { line, character };
          const range = { start: character % 2 === 0 ? start : position, end: position };
          if (hover(sheet, position, SETTINGS, EDITOR) && sheet.scopeAt(line)!.settings.otherPuzzle) hovers++;
          for (const feature of [completions, definitions]) feature(sheet, position);
          references(sheet, position, true);
          rename(sheet, position, "renamed");
          for (const { edits } of actionsAt({ sheet, range, hasPicker: true })) edits?.();
          for (const method of ["playableAt", "stateAt", "nextStage"]) ask(method, { position });
          ask("selectedAlgs", { ranges: [range], orAlternatives: true });
          for (const question of QUESTIONS) catchFailure(() => ask("planSearch", { range, question }));
        }
      }
      assert.ok(hovers > 50);
    });
  }
});

/** Every puzzle under the settings of cubes, with another's moves, and with references from one to another. */
function mixedSheet(pick) {
  const names = ["3x3x3", ...PUZZLE_NAMES, "custom", "2x2x2"];
  const movesOf = (name) =>
    PUZZLE_NAMES.includes(name) ? movesOfPuzzle(puzzleNamed(name)) : ["R", "U", "F", "y"];
  const sections = names.map((name, index) => {
    const alg = () => randomAlg(movesOf(name), pick, 0);
    const other = () => `$a${pick([...names.keys()])}`;
    return [
      `${pick(["#", "##"])} ${pick(["PLL", "UFR comms", "FMC", "4x4"])}`,
      `@kind ${pick(["pll", "comms", "solve", "fmc", "none"])}`,
      `@puzzle ${name}`,
      `a${index} = ${randomAlg(movesOf(name), pick, 1)}`,
      `${pick(["Scramble", "T", "UBR RDF"])}: ${alg()} ! ${alg()} (2 htm)`,
      `  ${other()} ${alg()}`,
      `${alg()} ${randomAlg(movesOf(pick(names)), pick, 0)}${pick(["", " [", " ^(R)", " R/L", " x2"])}`,
      ...pick([[], ["\tUB\tUL", `UB\t\t${alg()}`]]),
    ];
  });
  return sections.flat().join("\n");
}
