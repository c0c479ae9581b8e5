import assert from "node:assert/strict";
import { Alg } from "cubing/alg";
import * as v from "valibot";
import { applyTextEdits, Sheet } from "../../../core/sheet/index.js";
import { packMoves } from "../../../protocol/moves.js";
import { movesDoneAt, ToPreviewSchema } from "../../../protocol/preview.js";
import { playableAt } from "../../../service/language/panels/playable.js";
import { solveActions } from "../../../service/language/solves/actions.js";
import { placeInSolve, solveNotes } from "../../../service/language/solves/steps.js";
import { emptyModel, sideShown, stateShown, withAlg, withSide } from "../../../webview/preview/model.js";
import { cubingStickers } from "../support/cubing.js";
import { BLOCKS, CFOP, DOMINO, ROUX, scrambleOf } from "../support/solves.js";
import { problemsIn, sheetAt } from "../support/text.js";
import { previewAlg } from "../webview/support.js";

const inverted = (alg) => new Alg(alg).invert().toString();

function notesOf(text) {
  const sheet = new Sheet(text);
  return sheet.algs.map((alg) => solveNotes(sheet, alg, "stm")?.join(", "));
}

/** The text after the action, or none when it is not offered. */
function after(title, text) {
  const cursor = sheetAt(`$0${text}`);
  const action = solveActions(cursor).find((each) => each.title.startsWith(title));
  return action && applyTextEdits(text, action.edits!());
}

/** The preview's model with the cursor right after `before`. */
function previewAfter(text, before) {
  const { sheet, position } = sheetAt(text.replace(before, () => `${before}$0`));
  const playable = playableAt({ sheet, version: 1, uri: "untitled:solve" }, position).alg!;
  const { setup, side } = playable.solve!;
  const alg = {
    ...previewAlg(""),
    moves: packMoves(playable.moves),
    solve: { setup: packMoves(setup), side },
  };
  const index = movesDoneAt(playable, position);
  assert.ok(v.is(ToPreviewSchema, { type: "alg", alg, index }));
  return withAlg(emptyModel("case", 1), alg, index);
}

function assertShows(model, alg) {
  assert.deepEqual(stateShown(model).stickers, cubingStickers(alg, 3));
}

describe("notes on a solve", () => {
  it("gives each step its count and what it achieved, unless that is written", () => {
    assert.deepEqual(notesOf(CFOP).slice(0, 4), ["", "", "6 STM", "4 STM, total 10, 1st pair"]);
    assert.equal(notesOf(CFOP).at(-2), "14 STM, total 52, PLL T");
    assert.deepEqual(notesOf("R U R'"), [undefined]);
  });

  it("says what is left in FMC", () => {
    assert.deepEqual(notesOf(DOMINO), [
      "bad edges F/B 4, R/L 8, U/D 6",
      "EO on F/B, to DR: U/D 4c4e, R/L 6c8e",
      "DR on U/D, 2c4 4e",
      "",
      "HTR, 2e2e left",
      "(6/29), solved",
    ]);
  });

  it("knows the position before a step", () => {
    const sheet = new Sheet(CFOP);
    assert.deepEqual(
      placeInSolve(sheet, sheet.algs[2]!)!.step!.stateBefore!.stickers,
      cubingStickers(`${scrambleOf(CFOP)} z2`, 3),
    );
    assert.equal(placeInSolve(sheet, sheet.algs[0]!)!.step, undefined);
  });
});

describe("actions on a solve", () => {
  it("writes step names once, and keeps comments", () => {
    const named = after("Write the CFOP", CFOP.replace("U R U' R'\n", "U R U' R' // lucky\n"))!;
    assert.deepEqual(named.match(/(?<=\/\/ ).*/g), [
      "inspection",
      "cross",
      "1st pair: lucky",
      "2nd pair",
      "3rd pair",
      "4th pair",
      "OLL 27",
      "PLL T",
      "AUF",
    ]);
    assert.equal(after("Write the CFOP", named), undefined);
    assert.deepEqual(problemsIn(named), []);
  });

  it("writes Roux names", () => {
    const named = after("Write the Roux", ROUX)!;
    assert.match(named, /inspection\n.*FB\n.*SB\n.*CMLL .*\n.*EO\n.*UL\/UR\n.*EP$/);
    assert.deepEqual(problemsIn(named), []);
  });

  it("writes and mends counts", () => {
    const counted = `${DOMINO} (6/29)`;
    assert.equal(
      after("Write the move counts", DOMINO.replace(" (6/10)", "").replace("4/23", "5/24")),
      counted,
    );
    assert.equal(after("Write the move counts", counted), undefined);
  });

  it("assembles a solution that solves the scramble", () => {
    for (const [text, length] of [
      [DOMINO, 29],
      [BLOCKS, 22],
    ] as const) {
      const written = after("Write the final solution", text)!;
      const [, moves, count] = /\nSolution: (.*) \((\d+)\)$/.exec(written)!;
      assert.deepEqual(cubingStickers(`${scrambleOf(text)} ${moves}`, 3), cubingStickers("", 3));
      assert.deepEqual([Number(count), moves!.split(" ").length], [length, length]);
      assert.deepEqual(problemsIn(written), []);
      assert.equal(after("Write the final solution", written), undefined);
    }
  });
});

describe("a solve in the preview", () => {
  it("starts from the scramble and plays through every step", () => {
    const model = previewAfter(CFOP, "// cross\nU R");
    assertShows(model, `${scrambleOf(CFOP)} z2 D' R' F D2 L2 B U R`);
    assert.equal(model.written.moves.length, 55);
    assertShows(previewAfter(CFOP, "Scramble: D2"), scrambleOf(CFOP));
    assertShows(previewAfter(CFOP, "// cro"), `${scrambleOf(CFOP)} z2 D' R' F D2 L2 B`);
  });

  it("shows the side that the cursor is on, or the other", () => {
    const scramble = scrambleOf(DOMINO);
    const onInverse = previewAfter(DOMINO, "(U' L2");
    assert.equal(sideShown(onInverse), "inverse");
    assertShows(onInverse, `${inverted(`${scramble} L D' R B`)} U' L2`);
    assertShows(withSide(onInverse, "normal"), `L2 U ${scramble} L D' R B`);
    assertShows(
      previewAfter(DOMINO, "(6/10)\nU2 F2"),
      `${inverted("U' L2 D F2 U R")} ${scramble} L D' R B U2 F2`,
    );
  });

  it("plays an insertion in its place", () => {
    assertShows(previewAfter(BLOCKS, "* = R D"), `${scrambleOf(BLOCKS)} U2 R F' L2 D' B R2 R D`);
  });
});
