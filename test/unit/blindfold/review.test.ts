import assert from "node:assert/strict";
import { createMethod, reviewSolve } from "../../../core/blindfold/index.js";
import { movesText } from "../../../core/notation/index.js";
import {
  abandonAttempt,
  applyAttemptTurn,
  assessSolve,
  createAttempt,
  startSolving,
  stopClock,
} from "../../../core/practice/index.js";
import { isSolved } from "../../../core/cases/index.js";
import { STANDARD_CUBE } from "../../../core/puzzle/index.js";
import { attempts, generate, movesFrom, pointsAt, stateFrom } from "../../support/blindfold.js";

const [FIRST, SECOND, THIRD] = ["UF UB DL", "UF FR BD", "UFR UBL RDF"].map((cycle) =>
  movesText(movesFrom(generate(cycle))),
);
const SCRAMBLE = `(${FIRST} ${SECOND} ${THIRD})'`;
const review = (...algs) =>
  reviewSolve(stateFrom(SCRAMBLE), movesFrom(algs.join(" ")), createMethod(3)).review;

describe("the review of a blindfold solve", function () {
  this.timeout(120_000);

  it("names the algs of a right solve, in either order of the pieces", () => {
    const { solved, steps, mistake } = review(THIRD, FIRST, SECOND);
    assert.deepEqual([solved, steps.map(({ name }) => name), mistake], [true, ["AP", "AX", "JS"], null]);
  });

  it("says what went wrong, and at which turn the alg starts", () => {
    const messageOf = (...algs) => review(...algs).mistake.message;
    assert.equal(
      messageOf(FIRST, `(${SECOND})'`, THIRD),
      "The 2nd alg should be JS, and is inverted: it does SJ.",
    );
    assert.equal(messageOf(FIRST, generate("UF FR DB"), THIRD), "The 2nd alg should be JS, and is JW.");
    assert.equal(messageOf(SECOND, THIRD), "The 1st alg should be AX, and was left out.");
    assert.equal(messageOf(), "The 1st alg should be AX, and was left out.");
    assert.match(messageOf(FIRST, SECOND, THIRD, "F"), /^The cube was solved after 3 algs/);
    const { move, expected, kind } = review(FIRST, SECOND, "F B2 L'").mistake;
    assert.deepEqual(
      [move, expected, kind],
      [movesFrom(`${FIRST} ${SECOND}`).length + 1, "AP", "never-closes"],
    );
  });

  it("passes over a slip that was mended", () => {
    const { mistake } = review(`(${FIRST})'`, `(${FIRST})'`, SECOND, `(${THIRD})'`);
    assert.deepEqual([mistake.expected, mistake.kind], ["AP", "inverted"]);
  });

  it("finds planted mistakes in face turns that cancel between algs", async () => {
    let found = 0;
    for await (const attempt of attempts(40, [], "unit", { plants: true, knowsBreaks: true }))
      found += Number(pointsAt(attempt));
    assert.ok(found >= 39, `${found} of 40`);
  });
});

describe("a blindfold attempt", () => {
  const started = () =>
    startSolving(
      createAttempt({ size: 3, scramble: "R U", inspects: false, isBlind: true, isDone: isSolved }),
      1000,
    );
  const turn = (attempt, text, time) =>
    applyAttemptTurn(attempt, { turn: STANDARD_CUBE.turnOf(movesFrom(text)[0]), time });

  it("takes one press for the end of the memo, and one to stop", () => {
    assert.deepEqual(stopClock(stopClock(started(), 6000), 9000).result, {
      ms: 8000,
      penalty: 0,
      memoMs: 5000,
    });
  });

  it("ends its memo at the first turn, and is borne out by its moves", () => {
    const { result } = turn(turn(turn(started(), "y", 2000), "U'", 6000), "F'", 6500);
    assert.deepEqual(result, { ms: 5500, penalty: 0, memoMs: 5000, moves: "y@5000 U'@5000 F'@5500" });
    const solve = { type: "solve", id: "1", list: "bld3", at: 1, scramble: "R U", ...result };
    assert.deepEqual(assessSolve(solve, 3), solve);
  });

  it("keeps the turns of a DNF", () => {
    assert.deepEqual(abandonAttempt(turn(started(), "U", 3000), 4000).result, {
      ms: 3000,
      penalty: -1,
      memoMs: 2000,
      moves: "U@2000",
    });
  });
});
