import assert from "node:assert/strict";
import { Color, Raycaster, Vector3, type BufferGeometry, type Material, type Mesh } from "three";
import { centreOf, Cube, PUZZLE_NAMES, puzzleNamed, WHITE_TOP } from "../../../core/puzzle/index.js";
import { SolidModel } from "../../../webview/cube3d/solidModel.js";
import { solidPoseOf } from "../../../webview/cube3d/solidPose.js";
import { atRest, queueTurn } from "../../../webview/ui/player/motion.js";
import { CubeModel, stickerShape } from "../../../webview/cube3d/model.js";
import { cubingStickers, moveNames } from "../support/cubing.js";
import { namedTurns } from "./support.js";

describe("the 3D cube", () => {
  for (const size of [2, 3, 4]) {
    it(`twists each sticker of a ${size}x${size}x${size} to where cubing puts it`, () => {
      const model = new CubeModel(Cube.ofSize(size));
      const vertices = stickerShape(size).getAttribute("position").count;
      const stickerAt = ({ piece, normal }) => {
        const out = new Vector3(...normal);
        // Off centre, to miss the seams between triangles.
        const eye = new Vector3(...piece).add({ x: 0.1, y: 0.23, z: 0.37 }).divideScalar(size).add(out);
        const [hit] = new Raycaster(eye, out.negate()).intersectObject(model.object.children[0]!);
        return Math.floor(hit!.face!.a / vertices);
      };
      for (const name of moveNames(size)) {
        model.twist(namedTurns(name, size)[0]!.turn);
        model.object.updateMatrixWorld();
        const arrived = model.cube.stickers.map(stickerAt);
        assert.deepEqual(arrived, cubingStickers(name, size), name);
      }
    });
  }
});

describe("the other puzzles in 3D", () => {
  for (const name of PUZZLE_NAMES.filter((each) => puzzleNamed(each).shape)) {
    it(`ends each move of the ${name} with every sticker where the puzzle has it`, function () {
      this.timeout(30_000);
      const puzzle = puzzleNamed(name);
      const { geometry } = puzzle;
      const facets = geometry.facetsOf(puzzle.apply([]), WHITE_TOP);
      const model = new SolidModel(facets);
      const stickerAt = (polygon) => {
        // Off centre, to miss the seams between triangles.
        const point = new Vector3(...centreOf(polygon)).add({ x: 0.001, y: 0.0023, z: 0.0037 });
        const out = point.transformDirection(model.object.children[0]!.matrixWorld);
        const hits = new Raycaster(out.clone().multiplyScalar(5), out.negate()).intersectObject(model.object);
        const { object, face } = hits.find(
          ({ object }) => !(object as Mesh<BufferGeometry, Material>).material.transparent,
        )!;
        return new Color()
          .fromBufferAttribute((object as Mesh).geometry.attributes["color"]!, face!.a)
          .getHex();
      };
      const moves = Array.from(puzzle.shape!.moves.keys(), (name, index) => ({
        name,
        amount: [1, -1, 2, 7][index % 4]!,
      }));
      moves.forEach((move, index) => {
        // No hand can make such a move, so it is not animated.
        if (geometry.sweepsOf(move).length === 0) return;
        const motion = queueTurn(atRest({ puzzle, stickers: puzzle.apply(moves.slice(0, index)) }), move, 1);
        const { stickers, twist } = solidPoseOf({ ...motion, progress: 1 - 1e-9 });
        model.paint(facets.map((facet) => ({ ...facet, colour: `rgb(0, 0, ${stickers[facet.place]})` })));
        model.twist(twist);
        model.object.updateMatrixWorld();
        assert.deepEqual(
          facets.map(({ outline }) => stickerAt(outline)),
          puzzle.apply(moves.slice(0, index + 1)),
          move.name,
        );
      });
    });
  }
});
