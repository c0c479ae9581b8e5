import assert from "node:assert/strict";
import { PerspectiveCamera, Vector3 } from "three";
import * as v from "valibot";
import { Cube, CubePuzzle, stickerNamed, stickerString, WHITE_TOP } from "../../../core/puzzle/index.js";
import { fail, ok } from "../../../core/util/index.js";
import { dataOfState } from "../../../protocol/values.js";
import { applyRunEvent, FromSolverSchema, ToSolverSchema } from "../../../protocol/solver.js";
import { SolverRuns } from "../../../client/solverRuns.js";
import { aimCamera, stickerUnder } from "../../../webview/cube3d/camera.js";
import { goalPaints, withPieceToggled } from "../../../webview/solver/goal.js";
import { readInputs } from "../../../webview/solver/inputs.js";
import { planScrambles, planSolve, withLargeTable } from "../../../webview/solver/jobs.js";
import { parseStart, readingOf } from "../../../webview/solver/start.js";
import { statusOf } from "../../../webview/solver/status.js";

const startOf = (text, size = 3) => parseStart(text, CubePuzzle.of(size), WHITE_TOP);
const plan = (inputs, start = startOf("R U")) => planSolve(readInputs(inputs), start);
const sent = (value) => JSON.parse(JSON.stringify(value));
const solutions = (...lengths) => ({
  type: "solutions",
  solutions: lengths.map((length) => ({ moves: "R", length })),
});
const ended = (outcome, message?) => ({
  type: "end",
  end:
    outcome === "refused" || outcome === "failed"
      ? fail(message, outcome === "refused" ? "invalid" : "system")
      : ok(outcome),
  seconds: 2,
});

describe("the solver panel", () => {
  it("takes defaults for whatever was saved wrongly", () => {
    const { solver, size, pinned, seed } = readInputs({ solver: "best", size: 99, pinned: {}, seed: "kept" });
    assert.deepEqual([solver, size, pinned, seed], ["two-phase", 3, null, "kept"]);
  });

  it("reads moves or a sticker string of any size, and gives the cause of a refusal", () => {
    const { state } = startOf("Rw U", 4);
    assert.equal(stickerString(startOf(stickerString(state)).state), stickerString(state));
    assert.equal(startOf("[R, U]").scramble, "R U R' U'");
    assert.match(startOf("UUUFURRRFRFFDDDDLLLLBBBB").problem, /corner is twisted/);
    assert.match(startOf("R 4Rw").problem, /not a move on a 3x3x3/);
  });

  it("takes a named alg for its case, and bare moves for a scramble", () => {
    const state = dataOfState(startOf("R").state);
    assert.equal(readingOf({ state, case: state, label: "Sune" }, null), "case");
    assert.equal(readingOf({ state, case: state, label: null }, null), "moves");
    assert.equal(readingOf({ state, case: null, label: "cross" }, "case"), "moves");
  });

  it("makes jobs that the extension accepts, none of which agrees to a large table", () => {
    const jobs = [
      plan({ target: "F" }).job,
      plan({ solver: "optimal" }).job,
      plan({ solver: "general", goal: "pieces", pieces: "UF, DFR", depth: " 7" }).job,
      plan({}, startOf("R", 2)).job,
      planScrambles(readInputs({ kind: "easy-cross", crossLength: "3", seed: "a" })).job,
    ];
    assert.deepEqual(
      jobs.map(({ solver }) => solver),
      ["two-phase", "optimal", "general", "general", "scramble"],
    );
    for (const job of jobs)
      assert.ok(v.is(FromSolverSchema, sent({ type: "start", job })) && !job.mayBuildLargeTable);
  });

  for (const [inputs, field, message] of [
    [{ solver: "general", moves: "R Q" }, "moves", /not a move/],
    [{ solver: "general", depth: "1e1" }, "depth", /whole number/],
    [{ solver: "general", startsWith: "[R" }, "startsWith", /\[/],
    [{ solver: "general", goal: "pieces", pieces: "UF UD" }, "goal", /no piece “UD”/],
    [{ target: "UUUURRRRFFFFDDDDLLLLBBBB" }, "target", /2x2x2, not a 3x3x3/],
  ]) {
    it(`puts a problem with ${field} beside its field`, () => {
      const { job, problems } = plan(inputs);
      assert.equal(job, undefined);
      assert.match(problems[field], message);
    });
  }

  it("asks for the same solutions again once the large table is agreed to", () => {
    for (const inputs of [
      { solver: "optimal", findsAllOptimal: true },
      { solver: "general", goal: "solved" },
    ]) {
      const { job } = plan(inputs);
      assert.deepEqual(sent(withLargeTable(job)), {
        solver: "optimal",
        start: job.start,
        all: true,
        mayBuildLargeTable: true,
      });
    }
  });

  it("ignores malformed messages", () => {
    const { job } = plan({});
    const twice = { size: 3, stickers: job.start.stickers.with(0, job.start.stickers[1]) };
    assert.ok(!v.is(FromSolverSchema, { type: "start", job: { ...job, start: twice } }));
    assert.ok(!v.is(FromSolverSchema, { type: "start", job: { solver: "table", table: "optimal" } }));
    assert.ok(!v.is(FromSolverSchema, { type: "insertScrambles", size: 3, scrambles: ["R\n@puzzle 4"] }));
    assert.ok(v.is(ToSolverSchema, { type: "event", tab: "solve", event: ended("refused", "No.") }));
    assert.ok(!v.is(ToSolverSchema, { type: "event", tab: "solve", event: ended("refused") }));
  });

  it("colours the cross that is underneath as the cube is held", () => {
    const count = (scramble, colour) =>
      goalPaints(startOf(scramble).state, WHITE_TOP, "cross").filter((paint) => paint === colour).length;
    assert.deepEqual([count("R U", "yellow"), count("R U", "white")], [5, 1]);
    assert.deepEqual([count("R U z2", "yellow"), count("R U z2", "white")], [1, 5]);
  });

  it("finds each sticker in view at the point where it is drawn", () => {
    const viewport = { width: 300, height: 200, pixelRatio: 1 };
    const shot = { orbit: { longitude: -130, latitude: -25 }, hints: false, viewport };
    const camera = new PerspectiveCamera();
    aimCamera(camera, shot);
    const cube = Cube.ofSize(4);
    for (const sticker of cube.stickers.filter(({ face }) => "LBD".includes(face))) {
      const middle = new Vector3(...sticker.piece).add(new Vector3(...sticker.normal)).divideScalar(4);
      const { x, y } = middle.project(camera);
      assert.equal(stickerUnder(cube, shot, 150 * (1 + x), 100 * (1 - y)), sticker);
    }
    assert.equal(stickerUnder(cube, shot, 1, 1), undefined);
  });

  it("picks a piece by any of its stickers", () => {
    const cube = Cube.ofSize(3);
    assert.equal(withPieceToggled("DF", cube, stickerNamed(cube, "RUF")), "DF UFR");
    assert.equal(withPieceToggled("FUR, DF", cube, stickerNamed(cube, "RUF")), "DF");
  });

  it("says what a search is doing, and what it has proved", () => {
    const after = (job, ...events) =>
      statusOf(events.reduce(applyRunEvent, { job, solutions: [], news: [] })).text;
    const optimal = { solver: "optimal" };
    const depth = { type: "depth", depth: 14, fraction: 0.5 };
    const table = (fraction) => ({ type: "table", title: "corner table", fraction });
    assert.equal(after(optimal, depth, table(0.25)), "Building the corner table: 25% · none in 13 or fewer");
    assert.equal(after(optimal, depth, table(1)), "Trying 14 moves · none in 13 or fewer");
    assert.equal(after(optimal, depth, ended("cancelled")), "Cancelled · none in 13 or fewer");
    assert.equal(after(optimal, solutions(14), ended("done")), "1 solution in 2.0 s · proven shortest");
    assert.equal(after({ solver: "two-phase" }, solutions(20, 19)), "Looking for fewer than 19 moves");
    assert.equal(after({ solver: "general", depth: 5 }, ended("done")), "No solution in 5 moves or fewer.");
    assert.equal(after(optimal, ended("failed", "No memory.")), "No memory.");
  });

  it("cancels a search that is replaced or closed, and retells the latest to a page that has restarted", () => {
    const [listeners, posted] = [[], []];
    const search = (_, listener) => new Promise(() => listeners.push(listener));
    const runs = new SolverRuns(search, (message) => posted.push(message));
    const { job } = plan({});
    void runs.start(job);
    void runs.start(job);
    listeners[0].onEvent(solutions(1));
    listeners[1].onEvent(solutions(2));
    runs.resend();
    assert.deepEqual(posted.at(-1).run.solutions, solutions(2).solutions);
    assert.deepEqual(
      posted.map(({ type }) => type),
      ["run", "run", "event", "run"],
    );
    assert.deepEqual(
      listeners.map(({ signal }) => signal.aborted),
      [true, false],
    );
    runs.dispose();
    assert.ok(listeners[1].signal.aborted);
  });
});
