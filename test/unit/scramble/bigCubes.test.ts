import assert from "node:assert/strict";
import { inverse } from "../../../core/group/index.js";
import { movesText } from "../../../core/notation/index.js";
import {
  CubePuzzle,
  readAlg,
  regionOf,
  stateOf,
  stickerString,
  whyUnsolvable,
} from "../../../core/puzzle/index.js";
import { seededRandom } from "../../../core/scramble/index.js";
import { randomRevengeState, scrambleRevenge } from "../../../core/scramble/revenge/scramble.js";
import { findSolutions } from "../../../protocol/jobs.js";
import { dataOfState } from "../../../protocol/values.js";
import { runJob } from "../../../service/search/jobs.js";
import { useEngine } from "../../support/engine.js";
import { isUniform } from "../../support/puzzles.js";
import { cubingStickers } from "../support/cubing.js";

describe("scrambles of big cubes", () => {
  const shared = useEngine();
  const solutionsOf = async (job) =>
    (await findSolutions((each, listener) => runJob(shared.engine, each, listener), job)).map(
      ({ moves }) => moves,
    );
  const scrambles = (size, kind, count, seed = kind) =>
    solutionsOf({ solver: "scramble", request: { size, kind }, count, seed });
  const { cube } = CubePuzzle.of(4);

  it("draw every sticker of a 4x4x4 uniformly, in states that can be solved", () => {
    const random = seededRandom("4x4x4");
    const states = Array.from({ length: 2400 }, () => randomRevengeState(random));
    for (const place of cube.stickers.keys())
      assert.ok(
        isUniform(
          states.map((state) => state[place]),
          24,
        ),
        `place ${place}`,
      );
    for (const stickers of states.slice(0, 50)) assert.equal(whyUnsolvable({ cube, stickers }), undefined);
  });

  it("reach the state that was drawn, by cubing's account", async () => {
    const random = seededRandom("reach");
    const solve = async (state) =>
      readAlg((await solutionsOf({ solver: "two-phase", start: dataOfState(state) })).at(-1)).alg.tree.items;
    for (const state of Array.from({ length: 6 }, () => randomRevengeState(random))) {
      const moves = await scrambleRevenge(state, solve);
      assert.ok(moves.length <= 56 && moves.every(({ name }) => /^(?:[UDRLFB]|[URF]w)$/.test(name)));
      // Centres of one colour cannot be told apart, so the test is that the moves solve the inverse.
      const start = inverse(state);
      const end = stickerString({
        cube,
        stickers: cubingStickers(movesText(moves), 4).map((home) => start[home]),
      });
      assert.match(end, /^(?:(.)\1{15}){6}$/);
    }
  });

  it("are random states on a 4x4x4, except that a seed keeps its random moves", async () => {
    const lengthOf = async (...request) => (await scrambles(4, ...request))[0].split(" ").length;
    assert.equal(await lengthOf("standard", 1), 40);
    assert.ok((await lengthOf("state", 1)) > 42);
    const [unseeded] = await solutionsOf({ solver: "scramble", request: { size: 4, kind: "standard" } });
    assert.ok(unseeded.split(" ").length > 42);
  });

  for (const size of [4, 5, 6]) {
    it(`keep the centres for edges, and all but the last layer for that, on a ${size}x${size}x${size}`, async () => {
      const puzzle = CubePuzzle.of(size);
      const wrongAfter = (scramble) => {
        const letters = stickerString(stateOf(readAlg(scramble, puzzle).alg));
        return puzzle.cube.stickers
          .filter(({ index, face }) => letters[index] !== face)
          .map((sticker) => regionOf(puzzle.cube, sticker));
      };
      const isCentre = (region) => region.filter(Boolean).length === 1;
      const l2e = puzzle.caseSets[0];
      for (const scramble of await scrambles(size, "edges", 4)) {
        assert.ok(!wrongAfter(scramble).some(isCentre));
        assert.match(
          l2e.examine(stateOf(readAlg(scramble, puzzle).alg).stickers).message,
          /unpairs (?:[6-9]|1\d) edges/,
        );
      }
      const lastLayers = await scrambles(size, "ll", 12);
      for (const scramble of lastLayers)
        assert.ok(
          wrongAfter(scramble).every((region) => region[1] === 1 && !isCentre(region)),
          scramble,
        );
      assert.equal(
        lastLayers.some((scramble) => scramble.includes("w")),
        size % 2 === 0,
      );
    });
  }
});
