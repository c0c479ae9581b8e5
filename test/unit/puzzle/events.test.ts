import assert from "node:assert/strict";
import { puzzles } from "cubing/puzzles";
import { describeEffect } from "../../../core/analysis/index.js";
import { compose, cycles, identity, inverse, isIdentity } from "../../../core/group/index.js";
import { movesText, print } from "../../../core/notation/index.js";
import {
  applyAlg,
  findBlockage,
  movesOf,
  positionSolvedBy,
  puzzleNamed,
  readAlg,
} from "../../../core/puzzle/index.js";
import { randomBelow, randomItem, seededRandom } from "../../../core/scramble/index.js";
import { applyTransform, readTransformChain } from "../../../core/transform/index.js";
import { cubingMoves, isUniform, turnSquareOne } from "../../support/puzzles.js";

function read(name, text, notation = undefined) {
  const { alg, problems } = readAlg(text, puzzleNamed(name, notation));
  assert.deepEqual(problems, []);
  return alg;
}

const stateAfter = (name, text, notation = undefined) => applyAlg(read(name, text, notation));
const described = (name, text) => describeEffect(puzzleNamed(name), stateAfter(name, text));
const transformed = (name, steps, text) =>
  print(applyTransform(readTransformChain(steps, puzzleNamed(name)), read(name, text)));

function picker(seed) {
  const random = seededRandom(seed);
  return (count) => randomBelow(count, random);
}

function randomAlgs(moves) {
  const random = seededRandom(moves.join());
  return Array.from({ length: 1000 }, () =>
    Array.from({ length: 1 + randomBelow(20, random) }, () => randomItem(moves, random)).join(" "),
  );
}

/** Numbers our stickers as `cubing` does, by following the single moves from one sticker of each orbit. */
function matchStickers(ours, theirs) {
  const matched = [];
  for (const first of ours[0].keys()) {
    if (matched[first] !== undefined) continue;
    const follow = (image) => {
      const trial = new Map([[first, image]]);
      for (const [from, to] of trial) {
        for (const [move, effect] of ours.entries()) {
          if ((trial.get(effect[from]) ?? theirs[move][to]) !== theirs[move][to]) return undefined;
          trial.set(effect[from], theirs[move][to]);
        }
      }
      return new Set(trial.values()).size === trial.size ? trial : undefined;
    };
    const found = theirs[0]
      .map((_, image) => (matched.includes(image) ? undefined : follow(image)))
      .find(Boolean);
    for (const [from, to] of found ?? assert.fail(`Nothing in cubing moves as sticker ${first} does.`))
      matched[from] = to;
  }
  return matched;
}

describe("the WCA's other puzzles", () => {
  const turns = (names, amounts = ["", "'"]) =>
    names.split(" ").flatMap((name) => amounts.map((amount) => name + amount));
  for (const [name, moves] of Object.entries({
    pyraminx: turns("U R L B u r l b y Rv Lv Bv"),
    skewb: turns("R U L B x y"),
    megaminx: [
      ...turns("U R F L BR BL FR FL DR DL D y Rv Fv", ["", "'", "2", "2'"]),
      "R++",
      "R--",
      "D++",
      "D--",
    ],
    fto: turns("U D F B L R BL BR r u Uv Rv"),
  })) {
    it(`reach the state that cubing does after 1,000 random algs: ${name}`, async () => {
      const inCubing = await cubingMoves(name, {});
      const singles = [moves.map((move) => stateAfter(name, move, "wca")), moves.map(inCubing)];
      const numbers = matchStickers(...singles);
      for (const alg of randomAlgs(moves)) {
        const theirs = inCubing(alg);
        assert.deepEqual(
          stateAfter(name, alg, "wca").map((home) => numbers[home]),
          numbers.map((place) => theirs[place]),
          alg,
        );
      }
    });
  }

  it("reach the state that cubing does after 1,000 random algs: square-1", async () => {
    const kpuzzle = await puzzles.square1.kpuzzle();
    const moves = identity(24).map((index) =>
      index % 2 ? "/" : `(${(index % 11) - 5}, ${(index % 7) - 3})`,
    );
    for (const alg of randomAlgs(moves)) {
      const { WEDGES, EQUATOR } = kpuzzle.algToTransformation(alg).transformationData;
      const middle = EQUATOR.orientationDelta[1] === 0 ? [24, 25] : [25, 24];
      assert.deepEqual(stateAfter("square-1", alg), [...WEDGES.permutation, ...middle], alg);
      assert.equal(
        !findBlockage(puzzleNamed("sq1"), movesOf(read("square-1", alg))),
        !!turnSquareOne(alg),
        alg,
      );
    }
  });

  it("reach the state that cubing does after 1,000 random algs: clock", async () => {
    const kpuzzle = await puzzles.clock.kpuzzle();
    for (const alg of randomAlgs([
      ...turns("UR DR DL UL U R D L ALL", ["1+", "5-", "6+", "0+"]),
      "y2",
      "y2",
      "x2",
      "z",
      "UL",
    ])) {
      const { DIALS, HOUR_MARKS } = kpuzzle.defaultPattern().applyAlg(alg).patternData;
      const hours = DIALS.orientation.map(
        (hour, dial) => (hour - 3 * HOUR_MARKS.orientation[dial] + 12) % 12 || 12,
      );
      assert.deepEqual(described("clock", alg).join().match(/\d+/g).map(Number), hours, alg);
    }
  });

  it("give the known answers", () => {
    const skewb = described("skewb", "R U L' B R' U' B' L R");
    assert.deepEqual([skewb[0], skewb[2]], ["Corners: UFL → UBR → DFR", "Centres: L → U → B → R, F ↔ D"]);

    const { shape } = puzzleNamed("megaminx");
    const effect = stateAfter("megaminx", "R++ D-- R-- D++ U'");
    const cellOf = (sticker) => shape.solid.stickers[sticker].cell;
    const pieceCycles = new Set(cycles(effect).map((cycle) => [...new Set(cycle.map(cellOf))].sort().join()));
    const sizes = [...pieceCycles].map(
      (cells) => `${cells.split(",")[0].replaceAll("0", "").length}:${cells.split(",").length}`,
    );
    assert.deepEqual(sizes.sort(), ["1:5", "1:5", "2:11", "2:19", "3:17", "3:3"]);

    const isLegal = (alg) => !findBlockage(puzzleNamed("sq1"), movesOf(read("sq1", alg)));
    assert.deepEqual(["(1,0) /", "(0,-1) /", "(2,0) /", "(-1,0) /", "(0,1) /"].map(isLegal), [
      true,
      true,
      false,
      false,
      false,
    ]);
    for (const alg of ["(1,0) / (-1,-1) / (0,1)", "1,0/-1,-1/0,1", "( 1, 0 )/(−1, −1) \\ (0,+1) // M2"])
      assert.deepEqual(described("sq1", alg), [
        "Top: AA1BB5CC3DD7",
        "Bottom: 2EE6FF4GG8HH",
        "Middle: square",
      ]);
  });

  it("tell a Skewb's notations apart by the moves, or say that they cannot", () => {
    assert.deepEqual(stateAfter("skewb", "R U L B"), stateAfter("skewb", "r B l b"));
    assert.deepEqual(stateAfter("skewb", "R' F R F'", "wca"), stateAfter("skewb", "S"));
    const codesOf = (text) => readAlg(text, puzzleNamed("skewb")).problems.map(({ code }) => code);
    assert.deepEqual(["R L B", "R U F", "y x", "F U"].map(codesOf), [["ambiguous"], ["syntax"], [], []]);
    assert.deepEqual(
      applyAlg(readAlg("R L B", puzzleNamed("skewb")).alg),
      stateAfter("skewb", "R L B", "algs"),
    );
  });

  it("read a Megaminx's FR as a face, unless it is among unspaced moves", () => {
    assert.deepEqual(stateAfter("megaminx", "FR2' DL"), stateAfter("megaminx", "Dfr2' Dbl"));
    assert.deepEqual(stateAfter("megaminx", "FRUR'U'F' UFR"), stateAfter("megaminx", "F R U R' U' F' U F R"));
  });

  it("are inverted, mirrored, rotated and simplified in their own notation", () => {
    for (const [name, steps, alg, expected] of [
      ["pyraminx", "mirror", "R U' R' b", "L' U L b'"],
      ["pyraminx", "offset-y", "R U B", "L U R"],
      ["skewb", "mirror", "R' F R F' y S", "L F' L' F y' L F' L' F"],
      ["skewb", "mirror", "R U' B", "L' U B'"],
      ["megaminx", "mirror", "R U2 R' FR", "L' U2' L Dfl'"],
      ["megaminx", "offset-y", "R U F", "F U L"],
      ["megaminx", "invert", "R++ D-- U2", "U2' D++ R--"],
      ["megaminx", "simplify", "R++ D++ D-- R++ U2 U2", "R++ R++ U'"],
      ["fto", "mirror", "R BL' u", "L' BR u'"],
      ["sq1", "invert", "1,0 / -1, 6 /", "/ 1, 6 / -1,0"],
      ["sq1", "mirror", "1,0 / -1,-1 / 0,1", "0,-1 / 1,1 / -1,0"],
      ["sq1", "mirror-e", "/ (3,0) / (1,0)", "/ (0,-3) / (0,-1)"],
      ["sq1", "offset-x2", "(1,0) / (3,0) / (-1,0)", "(1,0) / (0,3) / (-1,0)"],
      ["sq1", "simplify", "(1,0) / (3,0) (-3,0) / (6,0) (0,0)", "(-5,0)"],
      ["clock", "invert", "UR3+ y2 ALL6+ D1-", "D1+ ALL6+ y2 UR3-"],
      ["clock", "simplify", "UR3+ D1+ UR4+ L0+ y2 y2", "UR5- D1+"],
    ])
      assert.equal(transformed(name, steps, alg), expected, `${name} ${steps}`);
    assert.throws(() => transformed("megaminx", "mirror", "R++"), /has no name for/);
    assert.throws(() => transformed("clock", "mirror", "U1+"), /These work on it: invert, simplify, expand/);
  });

  it("keep a Square-1's scramble legal under each symmetry", () => {
    const [puzzle, pick] = [puzzleNamed("sq1"), picker("symmetry")];
    for (const steps of ["mirror", "mirror-e", "offset-x2"])
      for (let count = 0; count < 5; count++)
        assert.ok(turnSquareOne(transformed("sq1", steps, movesText(puzzle.scramble(pick)))));
  });
});

describe("scrambles and solutions of the WCA's other puzzles", () => {
  const scrambles = (name, count) => {
    const pick = picker(name);
    return Array.from({ length: count }, () => movesText(puzzleNamed(name).scramble(pick)));
  };
  const firstSolution = (name, goal, state) => {
    const [moves] = puzzleNamed(name, "wca")
      .solver.goals.find((each) => each.name === goal)
      .solutions(state, Infinity);
    return moves;
  };

  it("are uniform on the Skewb, and at least seven moves from solved", async () => {
    const { solver } = puzzleNamed("skewb", "wca");
    const counts = Array(12).fill(0);
    for (const distance of solver.table.distances) counts[distance]++;
    // The published distribution of the Skewb.
    assert.deepEqual(counts, [1, 8, 48, 288, 1728, 10248, 59304, 315198, 1225483, 1455856, 81028, 90]);
    const inCubing = await cubingMoves("skewb", {});
    const all = scrambles("skewb", 3000);
    const states = all.map(inCubing);
    for (const place of states[0].keys()) {
      const draws = states.map((state) => state[place]);
      const kinds = new Set(draws).size;
      assert.ok([1, 6, 9, 12].includes(kinds) && (kinds === 1 || isUniform(draws, kinds)), `place ${place}`);
    }
    for (const scramble of all.slice(0, 50)) {
      assert.match(scramble, /^(?:[RULB]'? ){10}[RULB]'?$/);
      const solution = firstSolution("skewb", "solved", stateAfter("skewb", scramble));
      assert.ok(solution.length >= 7 && isIdentity(inCubing(`${scramble} ${movesText(solution)}`)));
    }
  });

  it("are uniform on the Square-1, legal, and ready for a slice", () => {
    const states = scrambles("square-1", 600).map((scramble) => {
      assert.ok(turnSquareOne(`${scramble} /`), scramble);
      return turnSquareOne(scramble);
    });
    assert.ok(
      isUniform(
        states.map(([, , isFlipped]) => isFlipped),
        2,
      ),
    );
    for (const kind of [/[A-H]/, /\d/])
      assert.ok(
        isUniform(
          states.map(([top, bottom]) => kind.exec(top + bottom)[0]),
          8,
        ),
      );

    const { solver } = puzzleNamed("sq1");
    const pick = picker("shapes");
    const shapeOf = (state) =>
      describeEffect(puzzleNamed("sq1"), state).slice(0, 2).join().replace(/\d/g, "e").replace(/[A-H]/g, "c");
    const shapes = Array.from({ length: 40_000 }, () => shapeOf(solver.randomState(pick)));
    assert.ok(new Set(shapes).size > 3670 && isUniform(shapes, 3678));
    for (const state of Array.from({ length: 50 }, () => solver.randomState(pick)))
      assert.deepEqual(puzzleNamed("sq1").apply(solver.scrambleTo(state, pick)), state);
  });

  it("know a Square-1 that is too near solved for a scramble", () => {
    const { solver } = puzzleNamed("sq1");
    const state = stateAfter("sq1", "(1,0) / (-3,0) / (-1,-1) / (3,0) / (1,0) /");
    assert.deepEqual(
      [10, 9].map((moves) => solver.isWithin(state, moves)),
      [true, false],
    );
  });

  it("are uniform on the Clock, in the WCA's order", () => {
    const all = scrambles("clock", 1500);
    assert.equal(all[0].replace(/\d[+-]/g, ""), "UR DR DL UL U R D L ALL y2 U R D L ALL");
    const states = all.map((scramble) => described("clock", scramble).join().match(/\d+/g));
    const free = [...identity(9), 10, 12, 13, 14, 16];
    for (const [index, dial] of free.entries())
      assert.ok(
        isUniform(
          states.map((hours) => `${hours[dial]} ${hours[free.at(index - 1)]}`),
          144,
        ),
        `dial ${dial}`,
      );
  });

  it("are random moves on the Megaminx and the FTO", () => {
    for (const scramble of scrambles("megaminx", 20))
      assert.match(
        `${scramble} `,
        /^(?:(?:R(?:\+\+|--) D(?:\+\+|--) ){4}R(?:\+\+|--) (?:D\+\+ U|D-- U') ){7}$/,
      );
    for (const scramble of scrambles("fto", 20))
      assert.equal(transformed("fto", "simplify", scramble).split(" ").length, 40);
  });

  it("solve a first step in the fewest moves, and a puzzle that is held another way", () => {
    for (const [name, goal, scramble, length] of [
      ["pyraminx", "v", "R' L R L' B", 1],
      ["pyraminx", "layer", "R U R' U R U R' B L", 2],
      ["pyraminx", "solved", "Rw y B", 2],
      ["skewb", "layer", "S y H r b", 2],
      ["skewb", "solved", "x F y R", 2],
      ["sq1", "shape", "/ (3,3) / (1,2) /", 5],
    ]) {
      const state = stateAfter(name, scramble);
      const solution = firstSolution(name, goal, state);
      assert.ok(solution.length > 0 && solution.length <= length, `${name} ${goal}: ${movesText(solution)}`);
      assert.deepEqual(
        firstSolution(name, goal, compose(state, puzzleNamed(name, "wca").apply(solution))),
        [],
      );
    }
  });

  it("reach the case of an alg, for the trainer", () => {
    for (const [name, alg] of [
      ["pyraminx", "R U R' U R U R' u"],
      ["skewb", "S y2 H y2"],
      ["sq1", "/ 3,0 / -1,1"],
    ]) {
      const { position } = positionSolvedBy(puzzleNamed(name), movesOf(read(name, alg)));
      const puzzle = puzzleNamed(name, "wca");
      const reached = puzzle.apply(puzzle.solver.scrambleTo(position, picker(alg)));
      const recolouring = compose(reached, inverse(position));
      assert.ok((puzzle.symmetries ?? [puzzle.apply([])]).map(String).includes(String(recolouring)), name);
    }
  });
});
