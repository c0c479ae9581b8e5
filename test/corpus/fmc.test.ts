import assert from "node:assert/strict";
import { useEngine } from "../support/engine.js";
import { stepsAfter } from "../support/fmc.js";
import { dataText } from "./data.js";

/** nissy's order of two parallel moves depends on the axis of the EO. */
const inOneOrder = (moves) =>
  moves.replace(/(D[2']?) (U[2']?)|(L[2']?) (R[2']?)|(B[2']?) (F[2']?)/g, (pair) =>
    pair.split(" ").reverse().join(" "),
  );

describe("FMC steps, against nissy's", () => {
  const engine = useEngine();
  const entries = JSON.parse(dataText("fmc/steps.json"));
  const lengthOf = async (...question) => (await stepsAfter(engine, ...question))[0].length;

  it("has 20 scrambles", () => assert.equal(entries.length, 20));

  it("lists the same EOs of up to five moves, with and without NISS", async () => {
    for (const { scramble, eosUpTo5, eosUpTo5WithNiss } of entries) {
      for (const [niss, expected] of [
        ["never", eosUpTo5],
        ["within", eosUpTo5WithNiss],
      ]) {
        const found = await stepsAfter(engine, scramble, "", { step: "eo", depth: 5, niss });
        assert.deepEqual(found.map(({ moves }) => moves).sort(), expected.map(inOneOrder).sort(), scramble);
      }
    }
  });

  it("finds the same lengths of EO, DR, HTR and finish", async () => {
    for (const { scramble, eo, afterEo, dr, afterDr, htr, finish } of entries) {
      for (const axis of ["fb", "rl", "ud"])
        assert.equal(await lengthOf(scramble, "", { step: "eo", axis }), eo[axis], scramble);
      const found = {
        dr: await lengthOf(scramble, afterEo, { step: "dr", axis: "ud" }),
        htr: await lengthOf(scramble, `${afterEo} ${afterDr}`, { step: "htr" }),
        finish: await lengthOf(scramble, `${afterEo} ${afterDr}`, { step: "finish" }),
      };
      assert.deepEqual(found, { dr, htr, finish }, scramble);
    }
  });
});
