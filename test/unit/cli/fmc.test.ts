import assert from "node:assert/strict";
import { useCli } from "../../support/cli.js";
import { FMC_SCRAMBLE } from "../../support/fmc.js";
import { endsSolved } from "../support/cubing.js";
import { problemsIn } from "../support/text.js";

describe("`algsmith fmc`", () => {
  const cli = useCli();
  const outcomeOf = (...args) => {
    const { status, stdout, stderr } = cli.run(["fmc", ...args]);
    return `${status} ${stdout}${stderr.trim()}`;
  };

  it("lists steps, for each line of its input too", () => {
    assert.deepEqual(
      cli.json(["fmc", "steps", `${FMC_SCRAMBLE} (B' D' L')`, "--step", "rzp", "--niss", "before"]),
      {
        steps: [{ moves: "(B)", length: 1, axis: "ud", name: "4c4e" }],
      },
    );
    assert.deepEqual(cli.json(["fmc", "steps", FMC_SCRAMBLE, "--step", "eo", "--depth", "2"]), { steps: [] });
    const { stdout, status } = cli.run(
      ["fmc", "steps", "-", "--step", "dr", "--axis", "ud"],
      "R\nF R U\nR Q\n",
    );
    assert.match(
      stdout,
      /^R \/\/ DR 0c0 0e on U\/D \(1\)\nerror: DR on U\/D needs EO .*\nerror: column 3: .*\n$/,
    );
    assert.equal(status, 1);
  });

  it("solves, as JSON or as lines that the checker accepts", () => {
    const { solution, length, steps } = cli.json(["fmc", "solve", FMC_SCRAMBLE, "--dr", "10"]);
    assert.ok(endsSolved(`${FMC_SCRAMBLE} ${solution}`));
    assert.deepEqual([solution.split(" ").length, steps.at(-1).total], [length, length]);
    const { stdout } = cli.run(["fmc", "solve", FMC_SCRAMBLE, "--seconds", "0"]);
    assert.match(stdout, /^.* \/\/ EO \((\d)\/\1\)\n[^]*Solution: /);
    assert.deepEqual(problemsIn(`Scramble: ${FMC_SCRAMBLE}\n${stdout}`), []);
    assert.match(
      outcomeOf("solve", `${FMC_SCRAMBLE} (B')`),
      /^1 error: A scramble has no moves in parentheses/,
    );
  });

  it("never gives an EO a worse finish than the solver's own DR after it", () => {
    const lines = ["B' D' R' // EO (3/3)", "(L2 B D2 R2 F D' F2 R2 U') // DR 4b2 4e (9/12)"];
    cli.write("a.alg", [`Scramble: ${FMC_SCRAMBLE}`, ...lines].join("\n"));
    const { reviews } = cli.json(["fmc", "review", "a.alg"]);
    assert.deepEqual(
      reviews.map(({ step, best }) => [step, best.length]),
      [
        ["eo", 18],
        ["dr", 18],
      ],
    );
    assert.ok(endsSolved(`${FMC_SCRAMBLE} ${reviews[0].best.solution}`));
  });

  it("reviews the attempts of a file, and says when it has none", () => {
    cli.write(
      "a.txt",
      `My attempt\r\n\r\nScramble: ${FMC_SCRAMBLE}\r\nF R' F2 R // nothing (4/4)\r\n\r\nR2 U R // EO (3/3)\r\n`,
    );
    const [review, ...others] = cli.json(["fmc", "review", "a.txt"]).reviews;
    assert.deepEqual([review.line, review.step, review.missed, others], [6, "eo", [], []]);
    assert.ok(endsSolved(`${FMC_SCRAMBLE} ${review.best.solution}`));
    cli.write("pll.alg", "H: M2 U M2 U2 M2 U M2\n");
    assert.match(outcomeOf("review", "pll.alg"), /^1 error: pll.alg has no attempt/);
  });
});
