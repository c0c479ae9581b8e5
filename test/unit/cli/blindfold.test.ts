import assert from "node:assert/strict";
import { isSolved } from "../../../core/cases/index.js";
import { stateFrom } from "../../support/blindfold.js";
import { useCli } from "../../support/cli.js";

const SCRAMBLE = "D2 B2 L2 F2 U2 B2 F2 L' U2 R' B2 L' F' R U2 B2 F U";

describe("algsmith bld", function () {
  this.timeout(60_000);
  const cli = useCli();

  it("gives a memo, a solve and its review as JSON", () => {
    const { corners, edges, parity } = cli.json(["bld", "memo", SCRAMBLE]);
    assert.deepEqual(
      [corners.letters, corners.targets[0], corners.twists, edges.flips, parity],
      ["VF NR HW L", "DFR", [], [], true],
    );
    const { solution, steps } = cli.json(["bld", "solve", `${SCRAMBLE} Rw Uw2`, "--hold", "yellow green"]);
    assert.ok(isSolved(stateFrom(`${SCRAMBLE} Rw Uw2 ${solution}`)));
    const review = cli.json(["bld", "review", `${SCRAMBLE} Rw Uw2`, solution, "--hold", "yellow green"]);
    assert.deepEqual([review.solved, review.mistake, review.steps[0].name], [true, null, steps[0].name]);
    assert.equal(cli.run(["bld", "review", SCRAMBLE, "R U"]).status, 1);
  });

  it("names the cells of a CSV file", () => {
    const file = cli.write("corners.csv", `,RDF,LDF\nUBR,"[R' D' R, U]",\nUBL,"[R' D' R, U2]",\n`);
    assert.equal(
      cli.run(["bld", "solve", "[U, R' D' R]", "--sheet", file]).stdout,
      "[R' D' R, U] // BP: B2\n",
    );
  });

  it("aims scrambles, which end in any hold", () => {
    const scrambles = cli.run([
      "scramble",
      "--kind",
      "bld",
      "--pairs",
      "AB DV",
      "--no-parity",
      "--count",
      "5",
      "--seed",
      "1",
    ]).stdout;
    assert.match(scrambles, /w/);
    const memos = cli
      .run(["bld", "memo", "-", "--json"], scrambles)
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    assert.deepEqual(
      memos.map(({ corners, edges, parity }) => [
        /AB/.test(corners.letters),
        /DV/.test(edges.letters),
        parity,
      ]),
      Array(5).fill([true, true, false]),
    );
    assert.match(cli.run(["scramble", "--pairs", "slowest"]).stderr, /No pair has a time yet/);
  });

  it("finds parity algs, and refuses other swaps", () => {
    const [alg] = cli.run(["find", "comm", "UFR RDF, UF UR"]).stdout.split("\n");
    assert.equal(cli.json(["bld", "memo", alg]).corners.letters, "P");
    assert.match(cli.run(["find", "comm", "UFR RDF, UBL DBR"]).stderr, /two corners and two edges/);
  });
});
