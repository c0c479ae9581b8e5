import assert from "node:assert/strict";
import { fixesFor, settingLinesOf, Sheet } from "../../../core/sheet/index.js";

const faultsOf = (sheet) => sheet.findings.filter(({ problem }) => problem.code !== "duplicate");
const messagesIn = (...args) =>
  faultsOf(new Sheet(...args)).map(
    ({ place, problem }) => `${place.line + 1} ${problem.code}: ${problem.message}`,
  );
const settingsIn = (...args) =>
  new Sheet(...args).scopes
    .filter(({ blocks }) => blocks[0].algs.length > 0)
    .map(({ settings }) => settingLinesOf(settings).join(" "));
const fixesIn = (text) =>
  faultsOf(new Sheet(text))
    .flatMap(fixesFor)
    .map(({ title }) => title);

const MEGA_PLL = "R2 U2' R2' U' R2 U2' R2'";
const MEGA_OLL = "R U R' U R U2' R'";
const SLEDGE = "R' F R F'";

describe("the kinds of other puzzles", () => {
  it("are read from a heading that was typed with no-break spaces", () => {
    assert.deepEqual(settingsIn(`#\u00a0Megaminx\u00a0PLL\n${MEGA_PLL}`), ["@puzzle megaminx @kind pll"]);
  });

  it("are inferred with their puzzle from headings, file names and notation", () => {
    assert.deepEqual(
      settingsIn(`# Megaminx\n## OLL\n${MEGA_OLL}\n## PLL\n${MEGA_PLL}\n# 3x3 OLL\nR U R' U R U2 R'`),
      ["@puzzle megaminx @kind oll", "@puzzle megaminx @kind pll", "@kind oll"],
    );
    assert.deepEqual(settingsIn("Sune: R U R' U R U R'", "sheet", "pyraminx-l4e.alg"), [
      "@puzzle pyraminx @kind l4e",
    ]);
    assert.deepEqual(settingsIn("# EO\nOpp: 1,0 / -1,-1 / 0,1"), ["@puzzle square-1 @kind eo"]);
    assert.deepEqual(settingsIn("UR3+ DR1- y2 ALL2+"), ["@puzzle clock"]);
    assert.deepEqual(settingsIn("R++ D-- R-- D++ U"), ["@puzzle megaminx"]);
    assert.deepEqual(settingsIn("# 5x5 L2E\nRw' U' R' U R' F R F' Rw"), ["@puzzle 5x5x5 @kind l2e"]);
  });

  it("leave alone what only sounds like one", () => {
    assert.deepEqual(settingsIn("# Clock\nR U R' U R U2 R'"), [""]);
    assert.deepEqual(settingsIn("# Master Pyraminx\nR U R'"), [""]);
    assert.deepEqual(settingsIn("# Pyraminx and more\nM2 U M2 U2 M2 U M2"), [""]);
    assert.deepEqual(settingsIn("@puzzle 3\n# Skewb trick\nR' F R F'"), ["@puzzle 3x3x3"]);
  });

  it("are held to a written kind, in either order, but not to a cube's from further up", () => {
    const fault = "3 breaks-solved: This twists or flips pieces of the last layer, so it is no PLL alg.";
    for (const head of ["@kind pll\n@puzzle megaminx", "@puzzle megaminx\n@kind pll"])
      assert.deepEqual(messagesIn(`${head}\n${MEGA_OLL}`), [fault]);
    assert.deepEqual(
      messagesIn(`@kind pll\nH: M2 U M2 U2 M2 U M2\n# More\n@puzzle megaminx\n${MEGA_OLL}`),
      [],
    );
    assert.match(messagesIn("@kind l4e\nR U R'")[0], /unread: The 3x3x3 has no kind “l4e”/);
  });

  it("say what an alg breaks, and offer the typo's fix", () => {
    for (const [head, alg, message, fix] of [
      ["pyraminx\n@kind ll", "R U R' U R U R", /disturbs .*RRR/, "Change R to R'"],
      ["skewb\n@kind l2l", `${SLEDGE} y R' F R F`, /no L2L alg/, "Change F to F'"],
      ["megaminx\n@kind oll", "R U R' U R U2 R'", /disturbs RF and RDF/, "Change U2 to U2'"],
      [
        "square-1\n@kind cp",
        "Adj / Adj: / -3,0 / 3,-3 / 0,-3 /",
        /does not keep the cube shape/,
        "Change 3,-3 to 3,3",
      ],
      ["5x5x5\n@kind l2e", "Rw' U' R' U R' F R F' Rw'", /mixes the centres/, "Change Rw' to Rw"],
      ["5x5x5\n@kind centres", "Rw U Rw' U Rw U2 Rw", /mixes 4 centres/, "Change Rw to Rw'"],
    ]) {
      const text = `@puzzle ${head}\n${alg}`;
      assert.match(messagesIn(text).join(), message);
      assert.ok(fixesIn(text).includes(fix), `${alg}: ${fixesIn(text)}`);
    }
  });

  it("check a Square-1's shapes by name, either way up", () => {
    const shapes = (label) => messagesIn(`@puzzle sq1\n@kind shape\n${label}: / 2,0 / 3,0 /`);
    assert.deepEqual(["Muffin / Square", "square/mushroom (even)", "Mine / Yours"].flatMap(shapes), []);
    assert.deepEqual(shapes("Left Fist / Square"), [
      "3 wrong-case: The top layer of the case that this solves is Muffin, not Left Fist.",
    ]);
  });

  it("mark the slash that is blocked: forwards in a scramble and its steps, and backwards in an alg", () => {
    const blockedIn = (text) =>
      faultsOf(new Sheet(`@puzzle square-1\n${text}`)).map(
        ({ place, problem }) => `${problem.code} ${place.text.slice(0, problem.end)}`,
      );
    assert.deepEqual(blockedIn("Scramble: (2,0) / (3,0)"), ["blocked Scramble: (2,0) /"]);
    assert.deepEqual(blockedIn("Scramble: / (1,0)\n(-1,0) /"), []);
    assert.deepEqual(blockedIn("@kind shape\n(3,0) / (1,1) / (2,0) /"), ["blocked (3,0) /"]);
    assert.deepEqual(blockedIn("Kite: (2,0) /"), []);
  });

  it("report a blocked slice in any kind of file", () => {
    const alg = "x: (1, 0) / (0, -3) / (0, -3) / (-1, 1) / (1, 4) / (0, 3) / (-1, 0)";
    for (const head of ["@puzzle square-1", "# Square-1 EO"])
      assert.match(messagesIn(`${head}\n\n${alg}`, "markdown", "notes.md").join(), /^3 blocked/, head);
  });

  it("read a Square-1's short turns, and pass over no numbers in silence", () => {
    const cp = (alg) => messagesIn(`@puzzle square-1\n@kind cp\nOpp / Adj: ${alg}`).join();
    assert.deepEqual(["/ (-3) / (3) / (-3) / (3) /", "/-3/3/-3/3/"].map(cp), ["", ""]);
    for (const turn of ["(3 0)", "(3.3)", "30"])
      assert.match(cp(`/ -3,0 / ${turn} / -3,0 / 3,0 /`), /^3 syntax: .* is not a move of the Square-1/);
    assert.match(cp("/-3,0//3,0/-3,0/3,0/"), /\/ and \/ cancel/);
    assert.equal(new Sheet(`@puzzle square-1\nCO,"'-3,-3 / 1,0"`, "csv").algs.length, 1);
  });

  it("doubt a turn in square brackets, which may be a rotation", () => {
    assert.deepEqual(messagesIn("@puzzle pyraminx\n[U] R L"), []);
    assert.deepEqual(fixesIn("@puzzle pyraminx\nU [R'] L"), ["Change to Rv'", "Change to R'"]);
  });

  it("replay a solve, and find the line with its typo", () => {
    const solve = (step) => `@puzzle pyraminx\nScramble: R U' L B' R' U\n${step} // V\nL' U R' // L4E`;
    assert.equal(new Sheet(solve("U' R B")).counts().judged, 3);
    assert.match(messagesIn(solve("U' R' B")).join(), /^3 unsolved/);
    assert.deepEqual(fixesIn(solve("U' R' B")), ["Change R' to R"]);
    assert.deepEqual(messagesIn(solve("B L U")), []);
  });

  it("read each Skewb alg in the notation that it, its solve or its section shows", () => {
    const notationsIn = (text) => {
      const sheet = new Sheet(`@puzzle skewb\n${text}`);
      return sheet.algs.map((alg) => sheet.asWritten(alg).puzzle.notations.chosen);
    };
    assert.deepEqual(notationsIn(`${SLEDGE}\nR L B'\n\nScramble: R L B'\nB L'\nr B\nR`), [
      "algs",
      "algs",
      "wca",
      "wca",
      "algs",
      "algs",
    ]);
    assert.deepEqual(notationsIn("R U L\nR L B'"), ["wca", "wca"]);
    assert.deepEqual(notationsIn("@notation wca\nR L B'"), ["wca"]);
    assert.match(messagesIn("@puzzle skewb\nR L B'").join(), /^2 ambiguous: R, L and B turn other corners/);
  });
});
