import assert from "node:assert/strict";
import fc from "fast-check";
import { effortOf } from "../../../core/analysis/index.js";
import { getCommutatorFinder, readCycleRequest, commutatorSolveSteps } from "../../../core/finders/index.js";
import { movesText } from "../../../core/notation/index.js";
import {
  CubePuzzle,
  movesOf,
  readAlg,
  readMoveSet,
  STANDARD_CUBE,
  stateOf,
  stickerName,
  stickerNamed,
} from "../../../core/puzzle/index.js";
import { thrownBy } from "../../support/failures.js";
import { cubingStickers, endsSolved, moveNames, sequences } from "../support/cubing.js";

function findCommutators(text, { size = 3, moves = "", count = 5, hands = "right" } = {}) {
  const puzzle = CubePuzzle.of(size);
  const { orbit, task } = readCycleRequest(text, puzzle.cube);
  const allowed = moves ? readMoveSet(moves, puzzle).moves : undefined;
  return getCommutatorFinder(orbit, puzzle, hands, allowed).find(task, count);
}

describe("the commutators that people use", () => {
  const textsFor = (cycle, count) => findCommutators(cycle, { count }).map(({ text }) => text);

  it("include those with M, with a setup of four moves, and a sequence done twice", () => {
    assert.equal(textsFor("UF FD FR", 1)[0], "[U' R U, M']");
    assert.ok(textsFor("UF FR FD", 50).every((text) => !/r R'|R r'|R' r|r' R/.test(text)));
    const long = "[R' U' D' R: [R U' R', D]]";
    const cycle = stickerMovesOf(long);
    const found = findCommutators(`UFR ${cycle.get("UFR")} ${cycle.get(cycle.get("UFR"))}`, { count: 20 });
    assert.ok(found.some(({ text }) => text === long));
    assert.ok(textsFor("UF BD UR", 5).some((text) => /^\([MU' ]+\)2$/.test(text)));
  });

  it("have no needless move in a setup, and no part of the setup in an insertion", () => {
    assert.ok(!textsFor("UF UR UL", 30).some((text) => /^\[M2 U E/.test(text)));
    assert.doesNotMatch(textsFor("UFR RDF LDF", 30).join("\n"), /\[D[2']?, D[2']? \S+ \S+ \S+ D[2']?\]/);
  });

  it("come in one order, however many are asked for", () => {
    for (const cycle of ["UFR UBL DBL", "UFR LDF BUR", "UF DB UR", "UF LU BR"])
      for (const count of [1, 3, 10])
        assert.deepEqual(textsFor(cycle, count), textsFor(cycle, 40).slice(0, count));
  }).timeout(60_000);
});

/** By `cubing`: where each sticker that moves goes. */
function stickerMovesOf(alg, size = 3) {
  const { cube } = CubePuzzle.of(size);
  const name = (place) => stickerName(cube, cube.stickers[place]);
  return new Map(
    cubingStickers(alg, size).flatMap((from, to) => (from === to ? [] : [[name(from), name(to)]])),
  );
}

function assertCycles(alg, cycle, size = 3) {
  const { cube } = CubePuzzle.of(size);
  const names = cycle.split(" ");
  const stickerMoves = stickerMovesOf(alg, size);
  assert.deepEqual(
    names.map((name) => stickerMoves.get(name)),
    [...names.slice(1), names[0]],
    `${alg} for ${cycle}`,
  );
  assert.equal(stickerMoves.size, 3 * cube.stickersOfPiece(stickerNamed(cube, names[0])).length, alg);
}

describe("the commutator finder", () => {
  it("sends each sticker to the next one's place, and moves nothing else", () => {
    const { cube } = STANDARD_CUBE;
    for (const sample of ["UFR UBR RDF", "UF UB DF"]) {
      const { orbit } = readCycleRequest(sample, cube);
      const cycles = fc.sample(fc.constantFrom(...orbit.cycles()), { numRuns: 12, seed: 9 });
      for (const cycle of cycles.map((task) =>
        task.map((place) => stickerName(cube, orbit.stickers[place])).join(" "),
      )) {
        const commutators = findCommutators(cycle);
        assert.equal(commutators.length, 5);
        for (const { text, moves } of commutators)
          for (const alg of [text, movesText(moves)]) assertCycles(alg, cycle);
      }
    }
  });

  it("finds the commutators that people use", () => {
    assert.ok(findCommutators("UFR UBR RDF").some(({ text }) => text === "[R' D' R, U]"));
    assert.equal(findCommutators("UF UB DF")[0].text, "[U2, M']");
  });

  it("ranks by the effort of the moves as they are turned, and lists no moves twice", () => {
    for (const hands of ["right", "left"]) {
      const commutators = findCommutators("UFR LDB FDR", { count: 20, hands });
      const efforts = commutators.map(({ moves }) => effortOf(moves, STANDARD_CUBE, hands));
      assert.deepEqual(
        commutators.map(({ effort }) => effort),
        efforts.toSorted((a, b) => a - b),
      );
      assert.equal(new Set(commutators.map(({ moves }) => movesText(moves))).size, 20);
    }
  });

  it("keeps to a move set", () => {
    for (const [cycle, moves] of [
      ["UFR BDL LUB", "R U D"],
      ["UF RB DL", "R U F D L B"],
      ["UF UB DB", "M U"],
      ["UFR UBR UBL", "R U F"],
    ]) {
      const commutators = findCommutators(cycle, { moves });
      assert.ok(commutators.length > 0, moves);
      for (const { text } of commutators) {
        assertCycles(text, cycle);
        assert.ok(
          movesOf(readAlg(text).alg).every(({ name }) => moves.includes(name)),
          text,
        );
      }
    }
  });

  it("finds nothing where the moves cannot do it", () => {
    assert.deepEqual(findCommutators("UFR UBR UBL", { moves: "R U" }), []);
    assert.deepEqual(findCommutators("UF UB DL", { moves: "M U" }), []);
  });

  it("cycles the wings and every kind of centre of big cubes", () => {
    const CYCLES = [
      [2, "UFR UBR RDF"],
      [4, "UFr UBl DFl"],
      [4, "Ufr Fdl Rub"],
      [5, "Uf Fd Rb"],
      [5, "UF LB DR"],
      [6, "Uf3r Fu3l Db3r"],
    ];
    for (const [size, cycle] of CYCLES) {
      const [best] = findCommutators(cycle, { size });
      assertCycles(best.text, cycle, size);
    }
  });

  it("twists the first corner clockwise and the second back, and flips two edges", () => {
    for (const { text } of findCommutators("UFR DBL")) {
      const stickerMoves = stickerMovesOf(text);
      assert.deepEqual(
        [stickerMoves.get("UFR"), stickerMoves.get("DBL"), stickerMoves.size],
        ["RUF", "LDB", 6],
        text,
      );
    }
    for (const { text } of findCommutators("UF DR"))
      assert.deepEqual(Object.fromEntries(stickerMovesOf(text)), { UF: "FU", FU: "UF", DR: "RD", RD: "DR" });
  });

  it("says what is wrong with a request", () => {
    const REFUSALS = {
      "UFR RUF UBL": "UFR and RUF are on the same piece, UFR.",
      "UFR UB UBL": "UFR is on a corner and UB on an edge, so neither can take the other's place.",
      "UF UB UF": "UF is named twice.",
      "UF UB U": "U is the centre of a face, which no commutator moves.",
      "UF UB UD": "“UD” is not a sticker. Name its own face first, as in UFR, RDF or UF.",
      UF: "Name three stickers to cycle, such as UFR UBR RDF, or two pieces to twist or flip.",
    };
    for (const [text, message] of Object.entries(REFUSALS))
      assert.equal(
        thrownBy(() => readCycleRequest(text, STANDARD_CUBE.cube)),
        message,
      );
    const { cube } = CubePuzzle.of(5);
    assert.match(
      thrownBy(() => readCycleRequest("Ufr Uf Fd", cube)),
      /centres of different kinds/,
    );
    assert.match(
      thrownBy(() => readCycleRequest("UFr UBl", cube)),
      /A wing cannot turn in place/,
    );
  });
});

describe("solving by commutators", () => {
  function stepsFor(scramble, size = 3) {
    const puzzle = CubePuzzle.of(size);
    return [...commutatorSolveSteps(stateOf(readAlg(scramble, puzzle).alg), puzzle, "right")];
  }

  for (const [size, numRuns] of [
    [2, 3],
    [3, 4],
    [4, 1],
    [5, 1],
  ]) {
    it(`solves any state of a cube of size ${size}, however it is held`, () => {
      const property = fc.property(sequences(moveNames(size), 40), (scramble) =>
        endsSolved([scramble, ...stepsFor(scramble, size).map(({ text }) => text)].join(" "), size),
      );
      fc.assert(property, { numRuns, seed: size, endOnFailure: true });
    });
  }

  it("says what each step moves and solves", () => {
    const explained = (scramble) => stepsFor(scramble).map(({ explanation }) => explanation);
    assert.deepEqual(explained("[U, R' D' R]"), ["cycles UBR → RDF → UFR, which solves UBR, DFR and UFR"]);
    assert.deepEqual(explained("[(R' D' R D)2, U]"), ["twists UFR clockwise and UBR anticlockwise"]);
    assert.deepEqual(explained("x y"), []);
    assert.deepEqual(
      stepsFor("F").map(({ text }) => text),
      ["F'"],
    );
  });

  it("tells the truth in each explanation", () => {
    const steps = stepsFor("D2 B2 L2 F2 U2 B2 F2 L' U2 R' B2 L' F' R U2 B2 F U R");
    const cycling = steps.filter(({ explanation }) => explanation.startsWith("cycles"));
    assert.ok(cycling.length >= 7);
    for (const { text, explanation } of cycling)
      assertCycles(text, /cycles (.*?),/.exec(explanation)[1].replaceAll(" → ", " "));
  });
});
