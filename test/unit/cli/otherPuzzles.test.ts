import assert from "node:assert/strict";
import { useCli } from "../../support/cli.js";

describe("the command line on other puzzles", function () {
  this.timeout(30_000);
  const cli = useCli();
  const on = (puzzle, command, ...words) => cli.run([command, "--puzzle", puzzle, ...words]);

  it("gives the same fields as for a cube, with null where one needs a cube", () => {
    const facts = cli.json(["info", "--puzzle", "pyraminx", "[R, U]"]);
    assert.deepEqual(Object.keys(facts), Object.keys(cli.json(["info", "R"])));
    const { moves, metrics, order, facelets, cubies, effort } = facts;
    assert.deepEqual(
      [moves, metrics.stm, order, facelets, cubies, effort],
      ["R U R' U'", 4, 3, null, null, null],
    );
  });

  it("transforms and draws", () => {
    assert.equal(on("megaminx", "transform", "invert,simplify", "Dfr2 R2 R2").stdout, "R Dfr2'\n");
    const picture = on("fto", "image", "--case", "R BR").stdout;
    assert.match(picture, /^<svg/);
    assert.equal(picture, on("fto", "image", "BR' R'").stdout);
  });

  it("scrambles and solves a puzzle that has a solver", () => {
    const scrambles = on("pyraminx", "scramble", "--seed", "a", "--count", "2").stdout;
    assert.match(scrambles, /^(([ULRB]'? ?){11}([ulrb]'? ?)*\n){2}$/);
    assert.equal(on("pyraminx", "scramble", "--seed", "a", "--count", "2").stdout, scrambles);
    const [scramble] = scrambles.split("\n");
    const { solution } = cli.json(["solve", "--puzzle", "pyraminx", scramble]);
    assert.equal(cli.json(["info", "--puzzle", "pyraminx", `${scramble} ${solution}`]).order, 1);
    assert.equal(on("pyraminx", "solve", "--all", "R R U b").stdout, "U' R b'\n");
    assert.match(on("pyraminx", "solve", "--depth", "2", "R U b").stderr, /no solution of at most 2 moves/);
    assert.match(
      on("pyraminx", "solve", "--goal", "cross", "R").stderr,
      /not a goal on the Pyraminx, which has solved, v, layer/,
    );
    assert.match(on("pyraminx", "scramble", "--kind", "ll").stderr, /--kind ll is for cubes/);
  });

  it("takes a Skewb's scramble in the WCA's notation, and refuses a slice that is blocked", () => {
    assert.equal(on("skewb", "solve", "R L' B").stdout, "B' L R'\n");
    assert.equal(on("skewb", "solve", "r l' b").stdout, "b' l r'\n");
    assert.match(on("skewb", "info", "R L' B").stderr, /^warning: .*Set the notation/);
    assert.equal(on("skewb", "info", "--notation", "wca", "R L' B").stderr, "");
    assert.match(on("square-1", "info", "(2,0) /").stderr, /column 7: This move is blocked/);
    assert.match(on("square-1", "image", "--case", "(2,0) /").stdout, /^<svg/);
    assert.match(on("square-1", "solve", "--optimal", "/").stderr, /cannot be proven the shortest/);
    assert.match(on("clock", "solve", "U1+").stderr, /no solver for the Clock/);
  });

  it("refuses what needs a cube", () => {
    for (const words of [
      ["solve", "--moves", "R", "R"],
      ["scramble", "--kind", "ll"],
      ["transform", "fold", "R"],
      ["image", "--mask", "oll", "R"],
    ]) {
      const { status, stderr } = on("skewb", words[0], ...words.slice(1));
      assert.equal(status, 2, words.join(" "));
      assert.match(stderr, /is for cubes, and not for the Skewb/);
    }
  });

  it("passes generated sheets, whether or not their jobs ignore pieces", () => {
    const pyraminx = {
      puzzle: "pyraminx",
      scramble: "<R U R' U', L' U' L U, U>",
      preAdjust: "U",
      postAdjust: "U",
      subgroups: [{ moves: "U R L B", depth: 8 }],
    };
    const jobs = {
      exact: pyraminx,
      loose: { ...pyraminx, equivalences: "1: UB UR UL DF" },
      custom: {
        puzzle: "custom",
        definition: "A: (a b c)\nR: (c d e)",
        scramble: "<A, R>",
        subgroups: [{ depth: 6 }],
      },
    };
    for (const [name, job] of Object.entries(jobs)) {
      const { status, stderr } = cli.run([
        "batch",
        cli.write(`${name}.algset.json`, JSON.stringify(job)),
        "--out",
        `${name}.alg`,
      ]);
      assert.ok(status !== 2, stderr);
      const report = cli.run(["check", `${name}.alg`]);
      assert.equal(report.status, 0, report.stdout);
      assert.match(report.stdout + report.stderr, name === "custom" ? /\b0 algs/ : /\b\d{2,} algs/);
    }
  });
});
