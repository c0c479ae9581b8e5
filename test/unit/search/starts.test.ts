import assert from "node:assert/strict";
import { compose } from "../../../core/group/index.js";
import {
  COLOURS,
  Cube,
  CubePuzzle,
  IGNORED,
  patternOf,
  readAlg,
  readMoveSet,
  SOLVING_STEPS,
  STANDARD_CUBE,
  stateOf,
  stickerNamed,
} from "../../../core/puzzle/index.js";
import { rowsOfStarts } from "../../../protocol/jobs.js";
import { dataOfState } from "../../../protocol/values.js";
import { useCli } from "../../support/cli.js";
import { useEngine } from "../../support/engine.js";
import { cubingStickers } from "../support/cubing.js";

const SCRAMBLE = "R' U' F R2 U2 L2 F2 D2 R2 B' U2 L2 B F' R B' F' R' U2 B' R2 U' L' D R' U' F";
const startOf = (alg, size = 3) => dataOfState(stateOf(readAlg(alg, CubePuzzle.of(size)).alg));

/** By `cubing`: the colour at a named place after some moves, with white on top and green in front. */
function coloursAfter(alg, size = 3) {
  const stickers = cubingStickers(alg, size);
  return (name) => COLOURS[Math.floor(stickers[stickerNamed(Cube.ofSize(size), name).index] / size ** 2)];
}

const matchCentres = (colourAt, names) =>
  names.split(" ").every((name) => colourAt(name) === colourAt(name[0]));
const hasCross = (colourAt) => matchCentres(colourAt, "DF DR DB DL FD RD BD LD");
const pairsIn = (colourAt) =>
  ["FR", "FL", "BR", "BL"].filter(([a, b]) => matchCentres(colourAt, `${a}${b} ${b}${a} D${a}${b} ${a}D${b}`))
    .length;

describe("starts on every colour", () => {
  const shared = useEngine();

  async function rowsFor(goal, fields = {}) {
    const job = {
      solver: "starts",
      start: startOf(SCRAMBLE),
      goal,
      colours: COLOURS,
      hold: "white green",
      hands: "right",
    };
    return rowsOfStarts((await shared.search({ ...job, ...fields })).solutions);
  }
  const shortest = async (goal, start = startOf(SCRAMBLE)) =>
    (await shared.search({ solver: "general", start, goal })).solutions[0];

  it("finds crosses of 5 on yellow and green, and of 6 on the others, the easiest first", async () => {
    const rows = await rowsFor("cross");
    const lengths = Object.fromEntries(rows.map(([{ colour, length }]) => [colour, length]));
    assert.deepEqual(lengths, { yellow: 5, green: 5, white: 6, red: 6, orange: 6, blue: 6 });
    for (const row of rows)
      assert.deepEqual(
        row,
        row.toSorted((a, b) => a.effort - b.effort),
      );
    for (const { colour, rotation, moves } of rows.flat()) {
      const colourAt = coloursAfter(`${SCRAMBLE} ${rotation} ${moves}`);
      assert.deepEqual([colourAt("D"), hasCross(colourAt)], [colour, true]);
    }
  });

  it("names colours by the hold of the scramble, whatever rotations that has", async () => {
    const [[turned]] = await rowsFor("cross", { start: startOf(`${SCRAMBLE} x y`), colours: ["yellow"] });
    assert.equal(coloursAfter(`${SCRAMBLE} x y ${turned.rotation} ${turned.moves}`)("D"), "yellow");
    const [[white]] = await rowsFor("cross", { hold: "yellow green", colours: ["white"] });
    assert.deepEqual([turned.length, white.length], [5, 5]);
  });

  it("builds one pair and two pairs with the cross", async () => {
    for (const [goal, pairs] of [
      ["x-cross", 1],
      ["xx-cross", 2],
    ]) {
      for (const { rotation, moves } of (await rowsFor(goal, { colours: ["green", "white"] })).flat()) {
        const colourAt = coloursAfter(`${SCRAMBLE} ${rotation} ${moves}`);
        assert.ok(hasCross(colourAt) && pairsIn(colourAt) >= pairs, moves);
      }
    }
  });

  it("needs 8 moves for EOCross on yellow as it is held, and gives the other axis its own row", async () => {
    const rows = await rowsFor("eo-cross", { colours: ["yellow"] });
    assert.deepEqual(
      rows.map(([{ rotation, length }]) => [rotation, length]),
      [
        ["y", 7],
        ["", 8],
      ],
    );
    assert.equal((await shortest("eo-cross")).length, 8);
  });

  it("builds a first block on each colour, the shortest of them as short as any", async () => {
    const rows = await rowsFor("first-block");
    for (const { colour, rotation, moves } of rows.flat()) {
      const colourAt = coloursAfter(`${SCRAMBLE} ${rotation} ${moves}`);
      const sides = ["DL DFL DBL", "L LF LB LD LDF LDB", "FL FDL", "BL BDL"];
      const counts = sides.map((names) => new Set(names.split(" ").map(colourAt)).size);
      assert.deepEqual([colourAt("DL"), counts], [colour, [1, 1, 1, 1]], moves);
    }
    assert.deepEqual([rows.length, rows[0][0].length, (await shortest("any-block")).length], [6, 5, 5]);
  });

  it("builds each first face of a 2x2x2 on the bottom", async () => {
    const scramble = "F2 R U' R2 F U2 R' F' U R2 F'";
    const rows = await rowsFor("first-face", { start: startOf(scramble, 2) });
    for (const { colour, rotation, moves } of rows.flat()) {
      const colourAt = coloursAfter(`${scramble} ${rotation} ${moves}`, 2);
      assert.deepEqual(new Set(["DFR", "DFL", "DBR", "DBL"].map(colourAt)), new Set([colour]));
    }
    assert.deepEqual(
      [rows.length, rows[0][0].length],
      [6, (await shortest("first-face", startOf(scramble, 2))).length],
    );
  });

  it("solves EOLR in M and U", async () => {
    const scramble = "M U M' U2 M U' M2 U M'";
    const { moves } = await shortest("eolr", startOf(scramble));
    const isDone = (colourAt) =>
      matchCentres(colourAt, "RU LU RUF LUF") &&
      ["UF", "UR", "UB", "UL", "DF", "DB"].every((name) => /white|yellow/.test(colourAt(name)));
    const endings = ["", "U", "U2", "U'"].flatMap((auf) => [auf, `${auf} M`]);
    assert.match(moves, /^[MU2' ]+$/);
    assert.ok(
      endings.some((ending) =>
        isDone(coloursAfter(`${scramble} ${moves} ${ending}`.replace(/ +/g, " ").trim())),
      ),
    );
  });

  it("counts the crosses of each length as is known", () => {
    const { cube } = STANDARD_CUBE;
    const turns = readMoveSet("", STANDARD_CUBE).moves.map((move) => STANDARD_CUBE.apply([move]));
    const { colours } = patternOf(SOLVING_STEPS.cross, cube);
    const home = cube.stickers.filter(
      ({ index, face, piece }) => face === "D" && colours[index] !== IGNORED && (piece[0] || piece[2]),
    );
    const counts = [];
    let layer = [home.map(({ index }) => index)];
    const seen = new Set([String.fromCharCode(...layer[0])]);
    while (layer.length > 0) {
      counts.push(layer.length);
      const next = layer.flatMap((places) => turns.map((turn) => compose(turn, places)));
      layer = next.filter((places) => seen.size < seen.add(String.fromCharCode(...places)).size);
    }
    assert.deepEqual(counts, [1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102]);
  }).timeout(60_000);
});

describe("algsmith solve --colours", () => {
  const cli = useCli();

  it("prints a row for each colour", () => {
    const { stdout } = cli.run(["solve", SCRAMBLE, "--goal", "cross", "--colours", "all"]);
    assert.match(stdout, /^(?:(?:green|yellow) +\S.* 5 .*\n){2}(?:\w+ +\S.* 6 .*\n){4}$/);
    const { starts } = cli.json(["solve", SCRAMBLE, "--colours", "w,y", "--limit", "1"]);
    assert.deepEqual(
      starts.map(({ colour, solutions }) => [colour, solutions.length]),
      [
        ["yellow", 1],
        ["white", 1],
      ],
    );
  });

  it("says what it cannot do", () => {
    const errorOf = (...args) => cli.run(["solve", SCRAMBLE, "--colours", ...args]).stderr;
    assert.match(errorOf("pink"), /Use "all", or some of white/);
    assert.match(errorOf("all", "--goal", "oll"), /needs a goal that starts a solve/);
    assert.match(errorOf("all", "--depth", "5"), /On white there is no solution of at most 5 moves/);
    assert.match(errorOf("all", "--puzzle", "4x4x4"), /not a 4x4x4/);
  });
});
