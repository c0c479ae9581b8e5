import assert from "node:assert/strict";
import { scrambleKindsFor } from "../../../core/scramble/index.js";
import { useEngine } from "../../support/engine.js";
import { cubingStickers } from "../support/cubing.js";
import { fits } from "../support/evenness.js";
import { drawnStates } from "../support/scrambles.js";

const axisOf = (move) => "RLUDFB".indexOf(/[A-Z]/.exec(move)[0]) >> 1;
const layersOf = (move) => move.replace(/['2]$/, "");

/** The stretches of moves on one axis. */
function runsOf(moves) {
  const runs = [];
  for (const move of moves) {
    if (runs.length > 0 && axisOf(runs.at(-1)[0]) === axisOf(move)) runs.at(-1).push(move);
    else runs.push([move]);
  }
  return runs;
}

const merges = (moves) => runsOf(moves).some((run) => new Set(run.map(layersOf)).size < run.length);

describe("the scramble job", () => {
  const engine = useEngine();
  const job = (request, count, seed?) => ({
    solver: "scramble",
    request: { size: 3, ...request },
    count,
    seed,
  });
  const scrambles = async (request, count) => {
    const { outcome, message, solutions } = await engine.search(job(request, count, "test"));
    assert.deepEqual([outcome, message, solutions.length], ["done", undefined, count]);
    return solutions.map(({ moves }) => moves.split(" "));
  };

  for (const size of [2, 3]) {
    for (const kind of scrambleKindsFor(size).filter((each) => each !== "moves")) {
      it(`gives moves that lead to the state drawn, for ${kind} on a cube of size ${size}`, async () => {
        const request = { size, kind, ...(kind === "case" && { case: "R U R' U R U2 R'" }) };
        const states = drawnStates(request, 6);
        for (const [index, moves] of (await scrambles(request, 6)).entries()) {
          // A blindfold scramble gives its state once the rotation of its wide turns is undone.
          const rotations = moves
            .filter((move) => move.includes("w"))
            .map((move) => "xyz"[axisOf(move)] + move.slice(2));
          const undo = rotations.length > 0 ? ` (${rotations.join(" ")})'` : "";
          assert.deepEqual(cubingStickers(moves.join(" ") + undo, size), states[index].stickers);
          const turns = moves.filter((move) => !move.startsWith("x"));
          assert.ok(!merges(turns), moves.join(" "));
          if (size === 2) assert.match(moves.join(""), /^([RUF]['2]?){11}$/);
          else
            assert.ok(turns.length >= 16 && turns.length <= (kind === "standard" ? 22 : 30), moves.join(" "));
        }
      });
    }
  }

  it("hides even a three-move case, in other moves each time", async () => {
    const all = await scrambles({ kind: "case", case: "R U R'", caseKind: "exact" }, 10);
    for (const moves of all) {
      assert.deepEqual(cubingStickers(moves.join(" "), 3), cubingStickers("R U' R'", 3));
      assert.ok(moves.length >= 16 && !merges(moves), moves.join(" "));
    }
    assert.equal(new Set(all.map(String)).size, 10);
  });

  it("turns big cubes at every depth alike, with nothing that merges", async () => {
    const BLOCKS = {
      4: "R U F L D B Rw Uw Fw",
      5: "R U F L D B Rw Uw Fw Lw Dw Bw",
      6: "R U F L D B Rw Uw Fw Lw Dw Bw 3Rw 3Uw 3Fw",
      7: "R U F L D B Rw Uw Fw Lw Dw Bw 3Rw 3Uw 3Fw 3Lw 3Dw 3Bw",
    };
    for (const [size, length] of [
      [4, 40],
      [5, 60],
      [6, 80],
      [7, 100],
    ]) {
      const all = await scrambles({ size, kind: "standard" }, 50);
      assert.ok(all.every((moves) => moves.length === length && !merges(moves)));
      assert.ok(all.some((moves) => runsOf(moves).length < length));
      const blocks = BLOCKS[size].split(" ");
      assert.deepEqual(new Set(all.flat().map(layersOf)), new Set(blocks));
      assert.ok(fits(all.flat(), blocks.length * 3));
    }
  });

  it("gives the requested number of random moves, never two in a row on one axis", async () => {
    for (const [size, choices] of [
      [2, 9],
      [3, 18],
      [5, 36],
    ]) {
      const [moves] = await scrambles({ size, kind: "moves", length: 2000 }, 1);
      assert.equal(runsOf(moves).length, 2000);
      assert.ok(fits(moves, choices));
    }
  });

  // Users keep seeds. If this fails, fix the code.
  it("gives the same random moves for a seed in every release", async () => {
    assert.equal((await scrambles({ kind: "moves", length: 8 }, 1))[0].join(" "), "F L2 F L' U' L2 F' D'");
    assert.equal(
      (await scrambles({ size: 6, kind: "standard" }, 1))[0].slice(-8).join(" "),
      "R 3Fw2 3Uw2 R' L 3Rw Uw2 Fw'",
    );
  });

  it("differs from run to run without a seed", async () => {
    const once = async () => (await engine.search(job({ size: 4, kind: "standard" }, 20))).solutions;
    assert.equal(new Set([...(await once()), ...(await once())].map(({ moves }) => moves)).size, 40);
  });

  it("stops when cancelled, and keeps what it has made", async () => {
    const cancel = new AbortController();
    setTimeout(() => cancel.abort(), 50);
    const { outcome, solutions } = await engine.search(job({ kind: "moves" }, 1e9), {
      signal: cancel.signal,
    });
    assert.equal(outcome, "cancelled");
    assert.ok(solutions.length > 0);
  });

  it("refuses what makes no sense", async () => {
    const REFUSALS = [
      [{ size: 4, kind: "oll" }, /4x4x4 has no scramble of the kind “oll”. It has standard, moves/],
      [{ size: 22, kind: "standard" }, /out of range/],
      [{ kind: "easy-cross", length: 9 }, /from 1 to 8, not 9/],
      [{ kind: "moves", length: 1.5 }, /from 1 to 10000, not 1.5/],
      [{ kind: "pll", length: 5 }, /Only random moves and an easy cross/],
      [{ kind: "case" }, /Name a case/],
    ];
    for (const [request, reason] of REFUSALS) {
      const { outcome, message } = await engine.search(job(request, 1));
      assert.equal(outcome, "refused");
      assert.match(message, reason);
    }
  });
});
