import assert from "node:assert/strict";
import { DEFAULT_CHAIN_LIMITS } from "../../../protocol/fmc.js";
import { attemptLinesAt } from "../../../service/language/search/fmc.js";
import { useEngine } from "../../support/engine.js";
import { thrownBy } from "../../support/failures.js";
import { attemptData, FMC_SCRAMBLE } from "../../support/fmc.js";
import { endsSolved } from "../support/cubing.js";
import { answered, inquired, planAt } from "../support/questions.js";
import { problemsIn, sheetAt } from "../support/text.js";
import { isDr, isEo, positionAfter } from "./oracle.js";

const HEAD = `Scramble: ${FMC_SCRAMBLE}`;
const NEXT = { type: "fmc-step", niss: "before" };
const QUICK = { ...DEFAULT_CHAIN_LIMITS, eo: 4, dr: 11 };

describe("answers for an FMC attempt", () => {
  const shared = useEngine();
  const ask = (marked, question) => inquired(shared.engine, marked, question);

  async function take(marked, question, pick = ({ best }) => best) {
    const { text, solution } = pick(await ask(marked, question));
    const written = answered(marked, question, text, { solution });
    assert.deepEqual(problemsIn(written.replace("$0", "")), [], written);
    return written;
  }

  function assertFinished(text) {
    const [, moves, count] = /^Solution: (.*) \((\d+)\)\$0$/m.exec(text) ?? assert.fail(text);
    assert.ok(endsSolved(`${FMC_SCRAMBLE} ${moves}`));
    assert.equal(moves.split(" ").length, Number(count));
    return Number(count);
  }

  it("follow a NISS line, and ask for parentheses where words hide the side", async () => {
    const { best } = await ask(`${HEAD}\nNISS\nB' D' L' // EO (3/3)$0`, NEXT);
    assert.equal(best.solution.steps[0].step, "dr");
    await assert.rejects(
      ask(`${HEAD}\nOn inverse:\nB' D' L' // EO (3/3)$0`, NEXT),
      /Put those in parentheses/,
    );
  });

  it("report a line that is not the reduction that it is called", () => {
    const attempt = (last) => `${HEAD}\nR2 U R // EO (3/3)\nU D' B' U2 F U' ${last} // DR (7/10)`;
    assert.deepEqual(problemsIn(attempt("F")), []);
    assert.deepEqual(problemsIn(attempt("B")), ["3 unsolved U D' B' U2 F U' B"]);
    assert.deepEqual(problemsIn(attempt("B").replace("// DR", "// DR trigger")), []);
  });

  for (const niss of ["never", "before", "within"]) {
    it(`lead from a bare scramble to a counted solution, with NISS ${niss}`, async () => {
      let marked = `${FMC_SCRAMBLE}$0`;
      for (let step = 0; step < 4; step++)
        marked = await take(marked, { ...NEXT, niss }, ({ found }) => found.at(-1));
      assert.deepEqual(
        Array.from(marked.matchAll(/\/\/ (\w+)/g), ([, name]) => name),
        ["EO", "DR", "HTR", "finish"],
      );
      assert.equal(/\([RUFDLB]/.test(marked) && niss === "never", false);
      assertFinished(marked);
    });
  }

  it("keep the best finish that they promise, with what cancels", async () => {
    const { found } = await ask(`${HEAD}\n(B' D' L') // EO (3/3)$0`, NEXT);
    for (const { text, solution } of found.slice(0, 6)) {
      const dr = answered(`${HEAD}\n(B' D' L') // EO (3/3)$0`, NEXT, text, { solution });
      assert.equal(assertFinished(await take(dr, { ...NEXT, step: "finish" })), solution.finish);
    }
  });

  it("write another choice as a branch, and leave the lines below as they were", async () => {
    const attempt = `${HEAD}\n(B' D' L') // EO (3/3)$0\n(B) // RZP (1/4)\nF2 D F2 L2 D' F // DR (6/10)`;
    const written = await take(attempt, NEXT);
    assert.ok(written.startsWith(`${attempt.replace("$0", "")}\n\n`), written);
    assert.match(written, /\/\/ DR \w+ \de \(\d+\/\d+\)\$0$/);
  });

  it("solve by steps within the limits, from any line", async () => {
    const question = { type: "fmc-solve", limits: QUICK };
    for (const lines of ["", "\nR2 U R // EO (3/3)", "\n(B' D' L' B) F2 D F2 L2 D' F // DR (10/10)"])
      assertFinished(await take(`${HEAD}${lines}$0`, question));
    const { solutions } = await shared.search({
      solver: "fmc-solve",
      attempt: attemptData(FMC_SCRAMBLE),
      limits: QUICK,
    });
    for (const {
      steps: [eo, dr],
      length,
    } of solutions) {
      assert.ok(eo.total <= 4 && dr.total <= 11);
      assert.ok(isEo(positionAfter(FMC_SCRAMBLE, eo.moves), eo.axis));
      assert.ok(isDr(positionAfter(FMC_SCRAMBLE, `${eo.moves} ${dr.moves}`), dr.axis));
      assert.equal(solutions.filter((other) => other.length === length).length, 1);
    }
    // The known DR in 10 can be finished in 12.
    assert.ok(solutions.at(-1).length <= 22);
    const { status } = await ask(`${HEAD}$0`, { ...question, limits: { ...QUICK, eo: 2 } });
    assert.equal(status, "No EO is reached within 2 moves in all. Raise the limit for EO.");
  });

  it("review each EO and DR, and name the shorter steps that no branch has", async () => {
    const attempt = `${HEAD}\nB' D' R' // EO (3/3)\n\n(B' D' L') // EO (3/3)\n(B) // RZP (1/4)\nF2 D F2 L2 D' F // DR (6/10)$0`;
    const review = async (marked) =>
      (await shared.search({ solver: "fmc-review", lines: attemptLinesAt(sheetAt(marked)), niss: "before" }))
        .solutions;
    const reviews = await review(attempt);
    assert.deepEqual(
      reviews.map(({ review: { line, step, total } }) => [line, step, total]),
      [
        [1, "eo", 3],
        [3, "eo", 3],
        [5, "dr", 10],
      ],
    );
    for (const { moves } of reviews) assert.ok(endsSolved(`${FMC_SCRAMBLE} ${moves}`));
    assert.ok(reviews[2].length <= 22);

    const { found } = await ask(`${HEAD}$0`, NEXT);
    const longer = found.find(({ length }) => length === 4).text;
    const [, second] = await review(`${HEAD}\nB' D' R' // EO (3/3)\n\n${longer} // EO (4/4)$0`);
    assert.deepEqual(
      second.review.missed.map(({ moves }) => moves),
      ["R2 U R", "(B' D' L)"],
    );
    assert.equal(second.review.isComplete, true);
  });

  it("write slices and replacements that the sheet reads back", async () => {
    for (const attempt of [
      "@kind fmc\nScramble: R2 D R2 D' U' R2 U R2 U' B2 L2\nL2 B2 U R2 U' R2 U D R2 D' R2 // finish (11/11)$0",
      "@kind fmc\nScramble: F L R2 U2 R2 U2\nR2 U2 R2 U2 R2 U2 R2 U2 L' F' // finish (10/10)$0",
    ]) {
      const { length } = /^(.*) \/\//m.exec(attempt)[1].split(" ");
      const written = await take(attempt, { type: "insertions" });
      const [, count] = /^Solution: .* \((\d+)\)/m.exec(written) ?? assert.fail(written);
      assert.ok(Number(count) < length);
    }
  });

  it("are refused where there is no attempt, or it is not ready", () => {
    const refusal = (marked, question = NEXT) => thrownBy(() => planAt(marked, question));
    assert.match(refusal("Sune: R U R' U R U2 R'$0"), /^There is no attempt here/);
    assert.match(refusal(`${HEAD}$0`, { ...NEXT, step: "htr" }), /^HTR needs DR first/);
    assert.match(refusal(`${HEAD}$0`, { type: "stage", stage: "dr" }), /^DR needs EO first/);
    assert.match(refusal("@puzzle 2x2x2\nScramble: R U F R U F R U F$0"), /for the 3x3x3/);
    assert.match(refusal("@kind fmc\nScramble: R U\nU' R'$0"), /solved here/);
  });
});
