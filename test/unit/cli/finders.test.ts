import assert from "node:assert/strict";
import { useCli } from "../../support/cli.js";
import { TWO_LOOK, TWO_LOOK_SHEET } from "../../support/finders.js";
import { inverseOf } from "../../support/solving.js";
import { endsSolved } from "../support/cubing.js";
import { problemsIn } from "../support/text.js";

describe("the finders on the command line", () => {
  const cli = useCli();
  const errorOf = (...args) => {
    const { status, stdout, stderr } = cli.run(args);
    return `${status} ${stdout}${stderr.trim()}`;
  };

  it("list commutators, one a line", () => {
    const lines = cli.run(["find", "comm", "UFR BP", "--moves", "R U D"]).stdout.trim().split("\n");
    assert.equal(lines.length, 10);
    for (const line of lines) assert.ok(endsSolved(`${line} [U, R' D' R]`) && !/[FLB]/.test(line), line);
    const { commutators } = cli.json(["find", "comm", "UF UB DF", "--moves", "M U", "--count", "1"]);
    assert.deepEqual(
      commutators.map(({ alg, length }) => [alg, length]),
      [["[U2, M']", 4]],
    );
  });

  it("find insertions, with moves on the inverse scramble too", () => {
    const scramble = "B L2 [R' D' R, U] L' D R2 F'";
    const { solution, length, insertions } = cli.json(["find", "insertions", scramble, "F R2 D' L (B L2)"]);
    assert.ok(endsSolved(`${scramble} ${solution}`));
    assert.deepEqual([length, insertions.length], [solution.split(" ").length, 1]);
    const { stdout } = cli.run(["find", "insertions", scramble, "F R2 D' L L2 B'"]);
    assert.deepEqual(problemsIn(`Scramble: ${scramble}\n${stdout}`), []);
    assert.ok(stdout.endsWith(`Solution: ${solution} (${length})\n`));
  });

  it("write an insertion in its plainest way", () => {
    const { insertions } = cli.json([
      "find",
      "insertions",
      "R' D' R U R' D R U' B2 L' D R2 F'",
      "F R2 D' L B2",
    ]);
    assert.deepEqual([insertions[0].moves, insertions[0].cancelled], ["D' L' U L D L' U' L", 2]);
  });

  it("explain a state", () => {
    assert.equal(
      cli
        .run(["explain", "-"], "[U, R' D' R]\n")
        .stdout.split("\n")
        .at(-2)
        .replace(/^.* \/\//, ""),
      " cycles UBR → RDF → UFR, which solves UBR, DFR and UFR",
    );
  });

  it("train, learn a sheet, solve, report and forget", () => {
    assert.match(errorOf("learn", "solve", "R U F D L B"), /^1 error: It knows no way/);
    assert.equal(
      cli.run("learn train 1 2 500".split(" ")).stdout,
      "Learnt 261 states; it knows 261 states.\n",
    );
    assert.equal(cli.run(["learn", "solve", "-"], "R U F D L B\nR\n").stdout, "B' L' D' F' U' R'\nR'\n");
    assert.equal(
      cli.run(["learn", "sheet", cli.write("two-look.alg", TWO_LOOK_SHEET)]).stdout,
      "Learnt 16 algs from two-look.alg.\n",
    );
    const moves = `U ${TWO_LOOK.Sune} U2 ${TWO_LOOK.Ua}`;
    assert.equal(
      cli.run(["learn", "solve", inverseOf(moves)]).stdout,
      `${moves} // (U) Sune, then (U2) Ua\n`,
    );
    const { states, tried, solved, sheets } = cli.json(["learn", "stats"]);
    assert.deepEqual([states, tried, solved, sheets[0].algs], [262, 265, 264, 16]);
    cli.run(["learn", "forget"]);
    assert.match(cli.run(["learn", "stats"]).stdout, /^It knows 0 states/);
  });

  it("say what is wrong", () => {
    assert.equal(errorOf("find", "comm", "UFR RUF UBL"), "1 error: UFR and RUF are on the same piece, UFR.");
    assert.equal(
      errorOf("find", "comm", "UFR UBR UBL", "--moves", "R U"),
      "1 error: No commutator was found for that in R U.",
    );
    assert.match(
      errorOf("find", "insertions", "R U F", "F' U' R'"),
      /^1 error: This solves the cube already/,
    );
    assert.match(errorOf("find", "insertions", "R U F", "F' Q"), /^1 error: the skeleton: column 4/);
    assert.match(errorOf("learn", "train", "4", "1", "5"), /^2 error: .*shorter first/);
    assert.match(
      errorOf("learn", "sheet", cli.write("notes.alg", "Nothing here")),
      /^1 error: notes.alg has no/,
    );
  });
});
