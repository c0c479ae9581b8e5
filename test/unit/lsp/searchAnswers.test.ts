import assert from "node:assert/strict";
import { cube3x3x3 } from "cubing/puzzles";
import { isSolved } from "../../../core/cases/index.js";
import { ok, unwrap } from "../../../core/util/index.js";
import { cursorContextAt } from "../../../service/language/search/cursorContext.js";
import { nextStage } from "../../../service/language/search/stages.js";
import { PlanResults } from "../../../protocol/planResults.js";
import { JobRun } from "../../../service/search/engine/run.js";
import { runPlan } from "../../../service/search/plans/plan.js";
import { useEngine } from "../../support/engine.js";
import { answered, inquired, planAt } from "../support/questions.js";
import { problemsIn, sheetAt } from "../support/text.js";

const SCRAMBLE = "D2 B2 L2 F2 U2 B2 F2 L' U2 R' B2 L' F' R U2 B2 F U";
const FMC = "R' U' F B U F2 D L' U' L2 U2 F R D2 F2 R' B2 R' U2 B2 L2 F2 R U2 R' U' F";
const T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'";
const UA_PERM = "M2 U M U2 M' U M2";
const SHORTER = { type: "shorter" };

describe("answers from the real solvers", function () {
  this.timeout(60_000);
  const shared = useEngine();
  const ask = (marked, question) => inquired(shared.engine, marked, question);
  const take = async (marked, question) => {
    const { text, solution } = (await ask(marked, question)).best;
    return answered(marked, question, text, { solution });
  };

  async function checkSolved(moves, ignorePuzzleOrientation = true) {
    const pattern = (await cube3x3x3.kpuzzle()).defaultPattern().applyAlg(moves);
    assert.ok(
      pattern.experimentalIsSolved({ ignorePuzzleOrientation: true, ignoreCenterOrientation: true }),
      moves,
    );
    if (!ignorePuzzleOrientation)
      assert.deepEqual(pattern.patternData.CENTERS.pieces, [0, 1, 2, 3, 4, 5], moves);
  }

  /** Solves the stage that comes next until none does, and returns the names of the steps. */
  async function solvedByOffers(marked) {
    for (let steps = 0; steps < 8; steps++) {
      const { sheet, position } = sheetAt(marked);
      const here = unwrap(cursorContextAt(sheet, position));
      if (isSolved(here.state)) break;
      const stage = nextStage(here);
      marked = await take(marked, stage ? { type: "stage", stage } : { type: "solve" });
    }
    const text = marked.replace("$0", "");
    assert.deepEqual(problemsIn(text), []);
    await checkSolved(text);
    return Array.from(text.matchAll(/\/\/ (\w+)/g), ([, name]) => name).join(" ");
  }

  it("make a whole CFOP solve", async () => {
    assert.match(await solvedByOffers(`${SCRAMBLE}$0`), /^cross (?:pair ){3,4}OLL finish$/);
  });

  it("make a whole Roux solve", async () => {
    const marked = await take(`${SCRAMBLE}$0`, { type: "stage", stage: "first-block" });
    assert.equal(await solvedByOffers(marked), "FB SB CMLL LSE");
  });

  it("try the cross on every colour, until the solver has turned the cube over", async () => {
    const colours = async (marked) =>
      new Set((await ask(marked, { type: "stage", stage: "cross" })).found.map(({ remark }) => remark));
    assert.equal((await colours(`${SCRAMBLE}$0`)).size, 6);
    assert.deepEqual(await colours(`Scramble: ${SCRAMBLE}\nx // inspection$0`), new Set([undefined]));
  });

  it("prove a solution shortest", async () => {
    const { best, status } = await ask("(R2 U2)4 F$0", { type: "optimal" });
    assert.equal(status, "Proven shortest: 5 moves.");
    await checkSolved(`(R2 U2)4 F ${best.text}`);
  });

  it("shorten the T perm to its known 10 moves, with both AUFs where the sheet has no kind", async () => {
    const { found, status } = await ask(`${T_PERM}$0`, SHORTER);
    assert.equal(status, "Proven shortest: 10 moves.");
    for (const { text } of found) await checkSolved(`(${T_PERM})' ${text}`);
  });

  it("ask of an OLL alg only that OLL, unless the very effect is wanted", async () => {
    const sheet = "# OLL\n27: R U R' U R U2 R' M2 U M2 U2 M2 U M2$0";
    assert.equal((await ask(sheet, SHORTER)).best.length, 7);
    const { best } = await ask(sheet, { type: "other-moves", moves: "R U", exact: true });
    await checkSolved(`(R U R' U R U2 R' M2 U M2 U2 M2 U M2)' ${best.text}`, false);
  });

  it("shorten an alg that is longer than any search is deep", async () => {
    assert.equal((await ask("(M U M' U')30 M2 U$0", { type: "shorter", exact: true })).best.length, 2);
  });

  it("say when an alg is shortest, in its own sort of moves and without its AUF", async () => {
    assert.match(
      (await ask(`Ua: ${UA_PERM}$0`, SHORTER)).status,
      /^Proven shortest.* 7 moves in ⟨R, U, F, L, D, B, M⟩/,
    );
    assert.match(
      (await ask("# F2L\nU R U' R'$0", SHORTER)).status,
      /^Proven shortest.* 3 moves in face turns/,
    );
  });

  it("end a part, or an alg that others use, with the cube held as before", async () => {
    for (const marked of ["F $0r U R' R2 L$0 D", "part = r U R' R2 L$0\nF $part D"]) {
      const { best } = await ask(marked, SHORTER);
      await checkSolved(`(r U R' R2 L)' ${best.text}`, false);
    }
  });

  it("write the AUF as the sheet does", async () => {
    for (const [other, form] of [
      [`[U] ${T_PERM}`, /^\[U['2]?\] R[^()[\]]*$/],
      [`U ${T_PERM}`, /^U['2]? R[^()[\]]*$/],
      [T_PERM, /^\(U['2]?\) R[^()[\]]*$/],
    ]) {
      const { best } = await ask(`# PLL\nT: ${other}\nUa: ${UA_PERM}$0`, {
        type: "other-moves",
        moves: "R U",
      });
      assert.match(best.text, form);
    }
  });

  it("show why moves cannot do it", async () => {
    const why = async (moves) => (await ask(`T: ${T_PERM}$0`, { type: "other-moves", moves })).status;
    assert.match(await why("R U"), /No sequence of moves in ⟨R, U⟩/);
    assert.match(await why("R Q"), /Q/);
  });

  it("make scrambles that the alg solves", async () => {
    const { found } = await ask("[R U R', D]$0", { type: "case-scramble" });
    assert.ok(found.length > 0);
    for (const { text } of found) await checkSolved(`${text} [R U R', D]`);
  });

  it("warn before a proof that takes minutes, which has only to beat the quick solution", async () => {
    const plan = planAt(`${FMC}$0`, { type: "optimal" });
    const results = new PlanResults(plan);
    const stop = new AbortController();
    let seen;
    const runJob = async (job, listener) => {
      if (job.solver !== "optimal") return shared.search({ ...job, improveMs: 0 }, listener);
      seen = { notice: results.notice, depth: job.depth };
      stop.abort();
      return ok("cancelled");
    };
    const listener = { signal: stop.signal, onEvent: (event) => results.receive(event) };
    results.finish(
      await JobRun.perform(shared.engine, listener, (run) => runPlan(run, { plan, hands: "right" }, runJob)),
    );
    assert.match(seen.notice, /takes minutes/);
    assert.equal(seen.depth, results.found.at(-1)!.length - 1);
    assert.equal(results.status, "Stopped.");
  });
});
