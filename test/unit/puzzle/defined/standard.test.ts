import assert from "node:assert/strict";
import fc from "fast-check";
import { compose, identity, order, StabiliserChain } from "../../../../core/group/index.js";
import {
  CubePuzzle,
  cubeStateOf,
  pieceOfSticker,
  placesFromStickers,
  readAlg,
  sameColouredCentres,
  STANDARD_PUZZLE_NAMES,
  standardPuzzle,
  stateOf,
  stickersOfPiece,
  whyNoPuzzle,
} from "../../../../core/puzzle/index.js";
import { orientationsOf } from "../../../../core/puzzle/defined/piecePuzzle.js";
import { after, cubingMoves, journeys } from "../../../support/puzzles.js";

const algsOf = (names) => fc.array(fc.constantFrom(...names), { minLength: 1, maxLength: 25 });
const SEEDED = { seed: 6, numRuns: 100 };

describe("standard puzzles", () => {
  it("are built once, under any usual spelling", () => {
    assert.equal(standardPuzzle("4x4"), standardPuzzle("4×4×4"));
    assert.equal(standardPuzzle("FTO").name, "fto");
    for (const name of ["8x8x8", "3x4x3", "", "constructor"]) assert.equal(standardPuzzle(name), undefined);
  });

  it("refuse the rest with the reason", () => {
    assert.match(whyNoPuzzle("Square-1"), /No algset .* Square-1/);
    assert.match(whyNoPuzzle("sq1"), /No algset .* Square-1/);
    assert.match(whyNoPuzzle("clock"), /No algset .* Clock/);
    assert.match(whyNoPuzzle("gigaminx"), /“gigaminx” is not a known puzzle\. Use 2x2x2, .* fto, or custom/);
  });

  for (const name of STANDARD_PUZZLE_NAMES) {
    it(`${name} has distinct pieces that share out its stickers, and moves that keep them whole`, () => {
      const puzzle = standardPuzzle(name);
      const stickers = puzzle.pieces.flatMap((piece) => stickersOfPiece(puzzle, piece));
      assert.equal(new Set(stickers).size, stickers.length);
      assert.equal(puzzle.placeOfSticker.length - stickers.length, name === "megaminx" ? 12 : 0);
      for (const piece of puzzle.pieces) {
        const { firstPlace, orientations } = piece;
        assert.equal(puzzle.pieceNamed(piece.name), piece);
        assert.equal(orientations, orientationsOf(piece.name));
        for (const sticker of stickersOfPiece(puzzle, piece))
          assert.equal(pieceOfSticker(puzzle, sticker), piece);
        for (const move of puzzle.moves.values()) {
          const source = puzzle.pieces.findLast((each) => each.firstPlace <= move[firstPlace]).firstPlace;
          assert.deepEqual(
            move.slice(firstPlace, firstPlace + orientations),
            identity(orientations).map(
              (side) => source + ((move[firstPlace] - source + side) % orientations),
            ),
          );
        }
      }
    });
  }

  it("take other spellings of a piece", () => {
    const named = (puzzle, names) =>
      names.split(" ").map((name) => standardPuzzle(puzzle).pieceNamed(name)?.name);
    assert.deepEqual(named("3x3x3", "FU RUF URF LR DU"), ["UF", "UFR", "UFR", "RL", "UD"]);
    assert.deepEqual(named("4x4x4", "Urfc Urf Fur"), ["Ufrc", "Ruf", "Ufr"]);
    assert.deepEqual(named("skewb", "UFR"), ["URF"]);
    assert.deepEqual(named("megaminx", "FR UBR DBR"), ["RF", "URB", undefined]);
    assert.deepEqual(named("3x3x3", "UDF ufr Ufr X"), [undefined, undefined, undefined, undefined]);
    assert.deepEqual(named("2x2x2", "UF UD"), [undefined, undefined]);
  });

  describe("cubes", () => {
    for (const size of [2, 3, 4, 5, 6, 7]) {
      it(`${size}x${size}x${size} turns as the cube does, and converts both ways`, () => {
        const puzzle = standardPuzzle(`${size}x${size}`);
        const names = [...puzzle.moves.keys(), ...(size > 2 ? puzzle.aliases.keys() : [])];
        const property = fc.property(algsOf(names), (moves) => {
          const state = after(puzzle, moves.join(" "));
          const expected = stateOf(readAlg(moves.join(" "), CubePuzzle.of(size)).alg);
          assert.deepEqual(cubeStateOf(puzzle, state).stickers, expected.stickers);
          assert.deepEqual(placesFromStickers(puzzle, expected.stickers), state);
        });
        fc.assert(property, { ...SEEDED, numRuns: 20 });
      });
    }

    it("keeps a 3x3x3's centres as three axes", () => {
      const cube = standardPuzzle("3x3x3");
      assert.deepEqual(journeys(cube, after(cube, "M2 U2 M2 U2 M2 U2 M2 U2")), {});
      const { UD, FB, RL } = journeys(cube, after(cube, "M2"));
      assert.deepEqual([UD, FB, RL], ["UD+1", "FB+1", undefined]);
    });

    it("turns a 2x2x2 as the corners of a 3x3x3", () => {
      const [small, large] = [standardPuzzle("2x2x2"), standardPuzzle("3x3x3")];
      const alg = "r U R' M U' Rw' F E R S2 F' y d";
      const corners = Object.entries(journeys(large, after(large, alg))).filter(
        ([name]) => name.length === 3,
      );
      assert.deepEqual(journeys(small, after(small, alg)), Object.fromEntries(corners));
    });

    it("groups the centres that look alike", () => {
      assert.deepEqual(sameColouredCentres(standardPuzzle("3x3x3")), []);
      assert.deepEqual(sameColouredCentres(standardPuzzle("4x4x4"))[0], ["Ublc", "Ubrc", "Ufrc", "Uflc"]);
      assert.deepEqual(
        sameColouredCentres(standardPuzzle("5x5x5")).map((group) => group.length),
        Array(6).fill(8),
      );
    });
  });

  describe("against cubing", () => {
    const SUBGROUPS = {
      pyraminx: ["U R L B u r l b", "U R"],
      skewb: ["F B r l", "F R B L f r b l x y z"],
      megaminx: ["R U", "Bl Db", "F Dfr R"],
      fto: ["U R", "D BL B", "U F R L"],
    };
    for (const [name, subgroups] of Object.entries(SUBGROUPS)) {
      it(`${name} has the same groups, and random algs have the same orders`, async () => {
        const { moves } = standardPuzzle(name);
        const names = [...moves.keys()].filter((move) => name !== "skewb" || !/^[SH]|perm/i.test(move));
        const cubingMove = await cubingMoves(name);
        const theirs = new Map(names.map((move) => [move, cubingMove(move)]));
        const effects = (table, alg) => alg.map((move) => table.get(move));
        for (const subgroup of subgroups) {
          const sizeIn = (table) => StabiliserChain.of(effects(table, subgroup.split(" "))).size;
          assert.equal(sizeIn(moves), sizeIn(theirs), subgroup);
        }
        const property = fc.property(algsOf(names), (alg) => {
          assert.equal(
            order(effects(moves, alg).reduce(compose)),
            order(effects(theirs, alg).reduce(compose)),
          );
        });
        fc.assert(property, { ...SEEDED, numRuns: 500 });
      });
    }
  });

  it("turns clockwise: U brings the right side to the front or the left", () => {
    const arrivals = { pyraminx: ["UR", "UL+0"], megaminx: ["UR", "UF+0"], fto: ["Ur", "Ul+0"] };
    for (const [name, [piece, arrival]] of Object.entries(arrivals)) {
      const puzzle = standardPuzzle(name);
      assert.equal(journeys(puzzle, after(puzzle, "U"))[piece], arrival);
      const [sticker] = stickersOfPiece(puzzle, puzzle.pieceNamed(piece));
      assert.ok(puzzle.solid.stickers[sticker].centre[0] > 0, `${piece} is on the right`);
    }
  });

  it("gives the Skewb its compound moves", () => {
    const skewb = standardPuzzle("skewb");
    const meanings = { S: "R' F R F'", H: "F R' F' R", s: "r' R r R'", h: "R r' R' r" };
    for (const [name, alg] of Object.entries(meanings))
      assert.deepEqual(after(skewb, name), after(skewb, alg));
    assert.deepEqual(journeys(skewb, after(skewb, "vUperm")), { U: "B+0", B: "D+0", D: "U+0" });
    assert.deepEqual(journeys(skewb, after(skewb, "hUperm")), { U: "R+0", R: "D+0", D: "U+0" });
  });
});
