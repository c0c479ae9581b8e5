import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Alg } from "cubing/alg";
import { KTransformation } from "cubing/kpuzzle";
import { puzzles } from "cubing/puzzles";
import { unzipSync } from "fflate";
import { describeEffect, orderOn } from "../../../core/analysis/index.js";
import { compose, isIdentity } from "../../../core/group/index.js";
import { movesText, print } from "../../../core/notation/index.js";
import {
  applyAlg,
  movesOf,
  PUZZLE_NAMES,
  puzzleNamed,
  readAlg,
  stickersFromPlaces,
} from "../../../core/puzzle/index.js";
import { Sheet } from "../../../core/sheet/index.js";
import { applyTransform, TRANSFORMS } from "../../../core/transform/index.js";
import { after as placesAfter, movesOfPuzzle } from "../../support/puzzles.js";
import { codesIn, lines, mistakesIn } from "../support/checks.js";
import { checked, convert, EXTENSIONS } from "../support/exchange.js";
import { randomAlg, seeded } from "../support/otherPuzzles.js";
import { problemsIn } from "../support/text.js";

function movesIn(...texts) {
  const sheet = new Sheet(lines(...texts));
  return sheet.algs.map((each) => {
    const alg = sheet.validAlgOnAnyPuzzle(each);
    return alg ? movesText(movesOf(alg)) : "?";
  });
}

function algOn(name, text) {
  const { alg, problems } = readAlg(text, puzzleNamed(name, "algs"));
  assert.deepEqual(problems, [], text);
  return alg;
}

const after = (step, alg) => print(applyTransform(TRANSFORMS.find(({ name }) => name === step)!.apply, alg));

describe("sheets for other puzzles", () => {
  it("reads each puzzle's own moves, with all the notation around them", () => {
    assert.deepEqual(
      movesIn("@puzzle megaminx", "a = Dfr2 Br'", "b: (U) [R2, $a] (Bl U)2", "c: [U'/R]", "Dbl Dfl"),
      ["Dfr2 Br'", "U R2 Dfr2 Br' R2' Br Dfr2' Bl U Bl U", "U' R U2' R' U'", "Dbl Dfl"],
    );
    assert.deepEqual(movesIn("@puzzle Skewb", "Pi: S y H vUperm"), ["S y H vUperm"]);
    assert.deepEqual(movesIn("@puzzle fto", "R (BR) bl' Uw"), ["R BR bl' Uw"]);
    assert.deepEqual(movesIn("@puzzle pyraminx", "RUR'u", "Turn the tips last.", "Blue", "L4E"), [
      "R U R' u",
    ]);
  });

  it("names a move that the puzzle lacks, also through a reference in either direction", () => {
    const [first, ...others] = mistakesIn("@puzzle pyraminx\nF D F'");
    assert.match(first, /^2 syntax: “F” is not a move of the pyraminx, which has U R L B u r l b/);
    assert.equal(others.length, 2);
    const text = lines(
      "a = R F",
      "$b $c",
      "# M",
      "@puzzle megaminx",
      "b = Br U",
      "@puzzle skewb",
      "c = H y",
      "@puzzle pyraminx",
      "$a",
    );
    assert.deepEqual(problemsIn(text), ["2 syntax $b", "2 syntax $c", "9 syntax $a"]);
  });

  it("holds to the end of the section or the next @puzzle, and sets a cube's settings aside", () => {
    const text = lines(
      "# PLL",
      "@kind pll",
      "## Tips",
      "@puzzle pyraminx",
      "R U R' U' u",
      "### Cube",
      "@puzzle 3x3x3",
      "R U F D L",
    );
    assert.deepEqual(codesIn(text), ["8 breaks-solved"]);
    const sheet = new Sheet(text);
    assert.deepEqual(
      sheet.algs.map((alg) => sheet.validAlg(alg) !== undefined),
      [false, true],
    );
  });

  it("refuses an unknown puzzle, and reads nothing under custom", () => {
    assert.match(mistakesIn("@puzzle gear")[0], /4x4x4, or one of pyraminx, skewb, megaminx, fto/);
    const sheet = new Sheet("@puzzle custom\nCase 1: R R' Q [U $x");
    assert.deepEqual([sheet.algs, sheet.findings], [[], []]);
  });

  it("cancels by each move's order, and past moves that commute", () => {
    const hint = (name, alg) => new Sheet(`@puzzle ${name}\n${alg}`).findings[0]?.problem.message;
    assert.equal(hint("megaminx", "R2 R2"), "R2 and R2 merge.");
    assert.equal(hint("megaminx", "Br2 F BR2'"), "Br2 and BR2' cancel.");
    assert.equal(hint("megaminx", "R U R'"), undefined);
    assert.equal(hint("pyraminx", "R2 R"), "R2 and R cancel.");
    assert.equal(hint("pyraminx", "R L R'"), undefined);
    assert.equal(after("simplify", algOn("megaminx", "R2 R2")), "R'");
    assert.equal(after("simplify", algOn("megaminx", "R3 U5 L R F")), "R' L F");
    assert.equal(after("simplify", algOn("pyraminx", "u R R U u'")), "R' U");
  });

  it("finds duplicates within one puzzle, and wrong counts", () => {
    const text = lines(
      "R U R2 U",
      "@puzzle pyraminx",
      "R U R2 U",
      "R U R' U",
      "@puzzle megaminx",
      "R U R2 U",
      "R U R2' U (5 qtm)",
      "R U R2' U' (6 qtm)",
    );
    assert.deepEqual(problemsIn(text), ["4 duplicate R U R' U", "8 wrong-count (6 qtm)"]);
  });

  it("holds alternatives to one case where most of them agree, unless the kind is none", () => {
    const sune = "R U R' U R U2' R'";
    const agreeing = ["U2 %", "% U'", "(U) % (U2')", "U' % U", "% U2"].map(
      (form) => `  ${form.replace("%", sune)}`,
    );
    const text = lines("@puzzle megaminx", `Sune: ${sune}`, ...agreeing, "  R U2 R' U' R U' R'");
    assert.deepEqual(codesIn(text), ["8 wrong-case"]);
    assert.deepEqual(codesIn(`@kind none\n${text}`), []);
    assert.deepEqual(codesIn(lines("@puzzle megaminx", `Oriented: ${sune} ! R U2 R' U' R U' R'`)), []);
    const skewb = lines("@puzzle skewb", "A: S ! y S ! S x ! R' F R F' z2 ! y2 S y ! H' ! S y S");
    assert.deepEqual(problemsIn(skewb), ["2 wrong-case S y S"]);
  });

  it("names the pieces that move", () => {
    const cyclesOf = (name, text) => describeEffect(puzzleNamed(name), applyAlg(algOn(name, text)));
    assert.deepEqual(cyclesOf("pyraminx", "U r'"), [
      "Edges: UB → UR → UL",
      "Centres: UUU clockwise",
      "Tips: TUU clockwise, TRR anticlockwise",
    ]);
    assert.deepEqual(cyclesOf("skewb", "F"), [
      "Corners: UFL → UBR → DFR",
      "Twisted: URF clockwise",
      "Centres: F → U → R",
    ]);
    assert.ok(!cyclesOf("fto", "U").join().includes("lUr"), "The centres of the turning face look alike.");
  });

  it("agrees with cubing on the order of Megaminx algs", async () => {
    const megaminx = await puzzles.megaminx!.kpuzzle();
    const random = seeded(1);
    for (let round = 0; round < 30; round++) {
      const text = randomAlg(["R", "U", "F", "L"], random);
      const { CORNERS, EDGES } = megaminx.algToTransformation(new Alg(text)).transformationData;
      const pieces = {
        ...megaminx.identityTransformation().transformationData,
        CORNERS: CORNERS!,
        EDGES: EDGES!,
      };
      const alg = algOn("megaminx", text);
      const expected = new KTransformation(megaminx, pieces).repetitionOrder();
      assert.equal(orderOn(alg.puzzle, applyAlg(alg)), expected, text);
    }
  });

  for (const name of PUZZLE_NAMES) {
    it(`inverts, simplifies and expands random ${name} algs`, () => {
      const random = seeded(2);
      for (let round = 0; round < 100; round++) {
        const { shape } = puzzleNamed(name);
        const moves = movesOfPuzzle(puzzleNamed(name));
        const run = () => Array.from({ length: 4 }, () => random(moves)).join(" ");
        const text = shape ? randomAlg(moves, random) : `${run()} [${run()}, ${run()}] (${run()})2`;
        const alg = algOn(name, text);
        const effectAfter = (step) => applyAlg(algOn(name, after(step, alg)));
        assert.ok(isIdentity(compose(applyAlg(alg), effectAfter("invert"))), text);
        assert.deepEqual(effectAfter("simplify"), applyAlg(alg), text);
        assert.deepEqual(effectAfter("expand"), applyAlg(alg), text);
        if (shape) assert.deepEqual(stickersFromPlaces(shape, placesAfter(shape, text)), applyAlg(alg), text);
      }
    });
  }

  describe("the example", () => {
    const text = readFileSync("examples/other-puzzles.alg", "utf8");

    it("has no problems, and keeps its algs in every format", async () => {
      const original = await checked(text, "a.alg");
      assert.deepEqual([original.algs.length, original.problems], [13, []]);
      for (const extension of EXTENSIONS) {
        const { bytes } = await convert(text, "a.alg", `a.${extension}`);
        assert.deepEqual(await checked(bytes, `a.${extension}`), original, extension);
      }
    });

    it("has a picture of each case in a page and a workbook", async () => {
      assert.equal((await convert(text, "a.alg", "a.html")).text.match(/<svg/g)!.length, 13);
      const parts = Object.keys(unzipSync((await convert(text, "a.alg", "a.xlsx")).bytes));
      assert.equal(parts.filter((part) => part.endsWith(".png")).length, 13);
    });
  });
});
