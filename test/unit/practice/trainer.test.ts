import assert from "node:assert/strict";
import { KINDS_WITH_ALGS, QUARTER_TURNS_BY_SIZE, uTurn } from "../../../core/cases/index.js";
import { compose } from "../../../core/group/index.js";
import {
  algForScramble,
  cardsBetween,
  isCardDone,
  ownCards,
  scheduleCards,
  starterCards,
} from "../../../core/practice/index.js";
import { STANDARD_CUBE, stateAfter, stickerNamed } from "../../../core/puzzle/index.js";
import { caseStates } from "../../../core/scramble/cases.js";
import { seededRandom } from "../../../core/scramble/index.js";
import { Sheet } from "../../../core/sheet/index.js";
import { readSettings } from "../../../protocol/settings.js";
import { codeLenses } from "../../../service/language/codeLenses.js";
import { inlayHints } from "../../../service/language/annotations/inlayHints.js";
import { turnOfDrag } from "../../../webview/ui/live/useDragTurns.js";
import { SCRAMBLE, solveOf, STEPS } from "../../support/solving.js";
import { movesIn } from "../../support/turning.js";

const SHEET = `# OLL
Sune: R U R' U R U2 R'
      y L U L' U L U2 L'
Broken: R U 4Rw
# Corners
@kind comms
\tUBR\tUBL
RDF\t[R' D' R, U']\t[R' D' R, U2]
FDR\t[R' D R U', R' D' R]\t[U2, R' D R]
# A solve
Scramble: R U
U' R'`;
const rep = (key, ms, input = "keyboard") => ({ type: "rep", key, at: 0, input, ms });

describe("the trainer", () => {
  it("takes a card from each case of a section, and from each cell of a grid", () => {
    const sheet = new Sheet(SHEET);
    assert.deepEqual(cardsBetween(sheet, 0, 3), [
      { key: "OLL 27", label: "Sune", alg: "R U R' U R U2 R'", size: 3, kind: "oll" },
    ]);
    const cells = cardsBetween(sheet, 4, 11);
    assert.equal(cells[0].written, "[R' D' R, U']");
    assert.deepEqual(
      cells.map(({ label, kind }) => `${label} ${kind}`),
      ["RDF UBR exact", "RDF UBL exact", "FDR UBR exact", "FDR UBL exact"],
    );
  });

  it("is offered above each section with cases, and shows its times beside them", () => {
    const sheet = new Sheet(SHEET);
    const lenses = codeLenses({ sheet, uri: "a" }, { isAlgsmith: true }).filter(
      ({ command }) => command.title === "Drill",
    );
    assert.deepEqual(
      lenses.map(({ range }) => range.start.line),
      [0, 4],
    );
    const reps = [rep("OLL 27", 900, "smart"), ...[1500, null, 1200, 2000].map((ms) => rep("OLL 27", ms))];
    const hints = inlayHints(sheet, { start: { line: 1 }, end: { line: 2 } }, readSettings({}), reps);
    assert.deepEqual(
      hints.map(({ label }) => /best.*median [\d.]+/.exec(label)?.[0]),
      ["best 1.20, median 1.50", undefined],
    );
    const [wordy] = inlayHints(
      sheet,
      { start: { line: 1 }, end: { line: 1 } },
      { ...readSettings({}), caseNameHints: true, otherFormHints: true },
      reps,
    );
    assert.match(wordy.label.slice(0, 43), /median 1\.50/, "VS Code shows 43 characters");
  });

  it("takes cases from one's own solves", () => {
    assert.ok(
      ownCards([solveOf(STEPS, { scramble: SCRAMBLE })]).some(
        ({ key, kind }) => key === "PLL T" && kind === "pll",
      ),
    );
  });

  it("ends a rep when the step is done and not before, for every starter case", () => {
    const random = seededRandom("reps");
    const { cube } = STANDARD_CUBE;
    for (const card of KINDS_WITH_ALGS.flatMap(starterCards)) {
      const state = caseStates({ size: 3, kind: "case", case: card.alg, caseKind: card.kind })(random);
      const { stickers: effect } = stateAfter(movesIn(card.alg), STANDARD_CUBE);
      const ends = QUARTER_TURNS_BY_SIZE.flatMap((before) =>
        QUARTER_TURNS_BY_SIZE.map((after) =>
          [state.stickers, uTurn(cube, before), effect, uTurn(cube, after)].reduce(compose),
        ),
      );
      assert.ok(!isCardDone(card, state), card.key);
      assert.ok(
        ends.some((stickers) => isCardDone(card, { cube, stickers })),
        card.key,
      );
    }
  });

  it("meets every case, brings slow ones back more often, and never repeats one at once", () => {
    const keys = Array.from({ length: 20 }, (_, index) => `case ${index}`);
    const reps = [];
    for (let count = 0; count < 400; count++) {
      const { next } = scheduleCards(keys, reps);
      assert.notEqual(keys[next], reps.at(-1)?.key);
      reps.push(rep(keys[next], next === 0 ? null : next < 8 ? 3000 : 1000));
    }
    const countOf = (index) => reps.filter(({ key }) => key === keys[index]).length;
    assert.equal(new Set(reps.slice(0, 120).map(({ key }) => key)).size, 20);
    assert.ok(
      countOf(0) > 3 * countOf(15) && countOf(5) > 3 * countOf(15) && countOf(15) > 2,
      keys.map((_, index) => countOf(index)).join(),
    );
    assert.equal(scheduleCards(keys, reps).barMs, 1000);
  });
});

describe("dragging a drawn cube", () => {
  it("turns the layer that carries one sticker toward the other", () => {
    const { cube } = STANDARD_CUBE;
    for (const [from, to, move] of [
      ["FR", "FUR", "R"],
      ["FU", "FUL", "U"],
      ["F", "FD", "M"],
      ["FUR", "UFR", "R"],
      ["UF", "UFR", "F"],
      ["RU", "RUF", "U"],
    ]) {
      assert.deepEqual(
        turnOfDrag(cube, stickerNamed(cube, from), stickerNamed(cube, to)),
        STANDARD_CUBE.turnOf(movesIn(move)[0]),
        from + to,
      );
    }
  });
});

describe("the alg that a drill shows", () => {
  it("has the turns of U that the scramble needs", () => {
    const [ua, sune] = [...starterCards("pll"), ...starterCards("oll")].filter(({ key }) =>
      /Ua|27/.test(key),
    );
    assert.equal(algForScramble(ua, "U2 M2 U' M U2 M' U' M2 U"), "(U') M2 U M U2 M' U M2 (U2)");
    assert.equal(algForScramble(ua, "M2 U' M U2 M' U' M2"), "M2 U M U2 M' U M2");
    assert.equal(algForScramble(sune, "U R U2 R' U' R U' R' U2"), "(U2) R U R' U R U2 R'");
  });
});
