import assert from "node:assert/strict";
import fc from "fast-check";
import { useEngine } from "../../support/engine.js";
import { attemptData, FMC_SCRAMBLE, stepsAfter } from "../../support/fmc.js";
import { cubingStickers, endsSolved, sequences } from "../support/cubing.js";
import {
  distanceFromDr,
  inverted,
  isDr,
  isEo,
  isFr,
  isHtr,
  leavesSlice,
  positionAfter,
  sequencesOf,
  TURNS,
} from "./oracle.js";

const EO = "(B' D' L')";
const DR = "(B' D' L' B) F2 D F2 L2 D' F";
const DR_TURNS = TURNS.filter((turn) => /^[UD]|2/.test(turn));
const HALF_TURNS = TURNS.filter((turn) => turn.endsWith("2"));

describe("FMC steps", () => {
  const engine = useEngine();
  const steps = (moves, choice) => stepsAfter(engine, FMC_SCRAMBLE, moves, choice);
  const movesOf = (found) => found.map(({ moves }) => moves);

  it("give the known answers", async () => {
    assert.deepEqual(movesOf(await steps("", { step: "eo", niss: "before" })), [
      "R2 U R",
      "B' D' R",
      "(B' D' L)",
    ]);
    assert.deepEqual(movesOf(await steps("", { step: "eo" })), ["R2 U R", "B' D' R"]);
    const [rzp] = await steps(EO, { step: "rzp", niss: "before" });
    assert.deepEqual([rzp.moves, rzp.name, rzp.axis], ["(B)", "4c4e", "ud"]);
    const drs = await steps(`${EO} (B)`, { step: "dr" });
    assert.equal(drs.find(({ moves }) => moves === "F2 D F2 L2 D' F").name, "4b2 4e");
    assert.equal((await steps(DR, { step: "finish" }))[0].length, 12);
  });

  it("lead from any scramble to solved, each doing what it says", async () => {
    const checks = {
      eo: isEo,
      rzp: (position, axis) => ["4c4e", "4c2e", "3c2e"].includes(distanceFromDr(position, axis)),
      dr: isDr,
      htr: isHtr,
      fr: isFr,
      slice: leavesSlice,
      finish: (position) => endsSolved(position),
    };
    const property = fc.asyncProperty(sequences([..."URFDLB"], 30), fc.nat(), async (scramble, pick) => {
      let moves = "";
      for (const [step, isDone] of Object.entries(checks)) {
        const found = await stepsAfter(engine, scramble, moves, { step, niss: "within" });
        for (const each of found.slice(0, 10))
          assert.ok(
            isDone(positionAfter(scramble, `${moves} ${each.moves}`), each.axis),
            `${step} ${each.moves}`,
          );
        moves += ` ${found[pick % found.length].moves}`;
      }
    });
    await fc.assert(property, { numRuns: 12, seed: 22 });
  });

  it("are all that brute force finds, on both sides", async () => {
    const cases = [
      ["U F R D' B", "eo", "fb", TURNS, /^[FB]$/, isEo],
      ["R U F2 L", "dr", "ud", TURNS.filter((turn) => /^[^FB]|2/.test(turn)), /^[RL]$/, isDr],
      ["U R2 F2 D", "htr", "ud", DR_TURNS, /^[UD]$/, isHtr],
      ["U2 R2 F2 D2", "fr", "ud", HALF_TURNS, /^[UD]2$/, isFr],
    ];
    for (const [scramble, step, axis, turns, ending, isDone] of cases) {
      const endsWell = (part) =>
        part
          .slice(
            /^(UD|RL|FB)$/.test(
              part
                .slice(-2)
                .map(([face]) => face)
                .join(""),
            )
              ? -2
              : -1,
          )
          .every((turn) => ending.test(turn));
      const parts = [0, 1, 2, 3, 4].flatMap((length) => sequencesOf(turns, length)).filter(endsWell);
      const textOf = (normal, inverse) =>
        [normal.join(" "), inverse.length ? `(${inverse.join(" ")})` : ""].join(" ").trim();
      const does = (normal, inverse) => isDone(positionAfter(scramble, textOf(normal, inverse)), axis);
      const isFirstDone = (normal, inverse) =>
        does(normal, inverse) &&
        !normal.some((_, end) => does(normal.slice(0, end), [])) &&
        !inverse.some((_, end) => does(normal, inverse.slice(0, end)));
      const expected = parts.flatMap((normal) =>
        parts
          .filter((inverse) => normal.length + inverse.length <= 4 && isFirstDone(normal, inverse))
          .map((inverse) => textOf(normal, inverse)),
      );
      assert.ok(expected.length > 1, step);
      const found = await stepsAfter(engine, scramble, "", { step, axis, niss: "within", depth: 4 });
      assert.deepEqual(movesOf(found).sort(), expected.sort(), step);
    }
  });

  it("finish as quickly as the general solver, which has other tables", async () => {
    const scrambles = fc.sample(fc.array(fc.constantFrom(...DR_TURNS), { minLength: 40, maxLength: 40 }), {
      numRuns: 4,
      seed: 5,
    });
    for (const scramble of scrambles.map((turns) => turns.join(" "))) {
      const { scrambled: start } = attemptData(scramble);
      const { solutions } = await engine.search({
        solver: "general",
        start,
        goal: "solved",
        moves: "U D R2 L2 F2 B2",
        find: "shortest",
      });
      const found = await stepsAfter(engine, scramble, "", { step: "finish" });
      assert.deepEqual([found[0].length, found.length], [solutions[0].length, solutions.length], scramble);
    }
  });

  it("follow a solver who has rotated the cube, on either side", async () => {
    for (const [normal, inverse] of [
      ["x Rw U", ""],
      ["R", "y F"],
      ["z M", "x' D"],
    ]) {
      for (const { moves } of await steps(`${normal} (${inverse})`.replace("()", ""), {
        step: "eo",
        niss: "within",
      })) {
        const [, more, moreInverse = ""] = /^([^(]*)(?:\((.*)\))?$/.exec(moves);
        const turnedBack = (part) => ["x", "x'", "y'", "z'", "x z'", "x2", ""].map((end) => `${part} ${end}`);
        const positions = turnedBack(`${normal} ${more}`).flatMap((end) =>
          turnedBack(`${inverse} ${moreInverse}`).map((start) => [start, end]),
        );
        const [start, end] = positions.find((each) => each.every(keepsCentres));
        assert.ok(
          ["fb", "rl", "ud"].some((axis) => isEo(`${inverted(start)} ${FMC_SCRAMBLE} ${end}`, axis)),
          moves,
        );
      }
    }
  });

  it("say what an attempt lacks", async () => {
    const refusal = (moves, choice) => steps(moves, choice).catch(({ message }) => message);
    assert.equal(
      await refusal("", { step: "dr" }),
      "DR needs EO first. So far: bad edges F/B 6, R/L 4, U/D 8.",
    );
    assert.equal(
      await refusal(EO, { step: "dr", axis: "rl" }),
      "DR on R/L needs EO on F/B or U/D first. So far: EO on R/L, to DR: U/D 6c4e, F/B 5c4e.",
    );
    assert.match(await refusal(EO, { step: "finish" }), /^Finish needs DR first/);
    assert.equal(await refusal(DR, { step: "fr" }), "FR needs HTR first. So far: DR on U/D, 4b2 4e.");
    assert.match(await refusal(DR, { step: "htr", axis: "fb" }), /^HTR on F\/B needs DR on F\/B first/);
  });

  it("give a step that is done as no moves, and refuse an endless list", async () => {
    assert.deepEqual(movesOf(await steps(DR, { step: "dr", axis: "ud", depth: 20 })), [""]);
    await assert.rejects(steps("", { step: "eo", niss: "within", depth: 20 }), /More than 100,000 steps/);
  });

  it("can be cancelled in a long search", async () => {
    const stop = new AbortController();
    const job = {
      solver: "fmc-steps",
      attempt: attemptData(FMC_SCRAMBLE, DR),
      step: "finish",
      niss: "never",
      depth: 20,
    };
    const onEvent = ({ depth }) => depth === 15 && stop.abort();
    const { outcome, solutions } = await engine.search(job, { signal: stop.signal, onEvent });
    assert.equal(outcome, "cancelled");
    assert.equal(solutions.at(-1).length, 14);
  });
});

function keepsCentres(moves) {
  return cubingStickers(moves, 3).every((home, place) => place % 9 !== 4 || home === place);
}
