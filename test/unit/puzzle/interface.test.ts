import assert from "node:assert/strict";
import { compose, isIdentity } from "../../../core/group/index.js";
import { STANDARD_PALETTE } from "../../../core/picture/index.js";
import {
  applyAlg,
  cross,
  subtractVectors,
  dot,
  movesOf,
  readAlg,
  PUZZLE_NAMES,
  readPuzzle,
  scaleVector,
  sumVectors,
  WHITE_TOP,
  YELLOW_TOP,
} from "../../../core/puzzle/index.js";
import { unwrap } from "../../../core/util/index.js";

const ROTATION_COUNTS: Record<string, number> = { pyraminx: 12, megaminx: 60 };

describe("every puzzle", () => {
  it("is read by any of its names, and is built once", () => {
    assert.deepEqual(
      ["4x4", "FTO", "Pyra"].map((name) => puzzleOf(name).title),
      ["4x4x4", "FTO", "Pyraminx"],
    );
    assert.equal(puzzleOf("mega"), puzzleOf("Megaminx"));
    assert.deepEqual(readPuzzle("gigaminx"), {
      ok: false,
      code: "invalid",
      message: `“gigaminx” is not a known puzzle. Use a cube, such as 4x4x4, or one of ${PUZZLE_NAMES.join(", ")}.`,
    });
  });

  for (const name of PUZZLE_NAMES.filter((each) => puzzleOf(each).geometry)) {
    it(`looks, after the sweeps of a ${name}'s move, as it does after the move`, () => {
      const puzzle = puzzleOf(name);
      const { geometry } = puzzle;
      const unswept = new Set();
      const { alg } = readAlg(name === "square-1" ? "/ (3,3) / (1,2) / (2,4) /" : solidMoves(puzzle), puzzle);
      let state = puzzle.apply([]);
      for (const move of movesOf(alg)) {
        const after = compose(state, puzzle.apply([move]));
        const sweeps = geometry.sweepsOf(move);
        for (const sweep of sweeps) {
          const swept = geometry.facetsOf(state, WHITE_TOP).map((facet) => sweptFacet(facet, sweep));
          state = compose(state, sweep.effect);
          assert.deepEqual(looksOf(swept), looksOf(geometry.facetsOf(state, WHITE_TOP)), move.name);
        }
        if (sweeps.length === 0) unswept.add(move.name);
        else assert.deepEqual(state, after, move.name);
        state = after;
      }
      assert.deepEqual([...unswept], name === "skewb" ? ["vUperm", "hUperm"] : []);
    });

    it(`has clockwise stickers, 1 from the centre, on a solved ${name}`, () => {
      const puzzle = puzzleOf(name);
      const stickersIn = (hold) =>
        puzzle.geometry.facetsOf(puzzle.apply([]), hold).filter(({ colour }) => colour);
      for (const {
        outline: [a, b, c],
        colour,
      } of stickersIn(WHITE_TOP)) {
        const inwards = cross(subtractVectors(b, a), subtractVectors(c, a));
        assert.ok(Math.abs(dot(a, inwards) / Math.hypot(...inwards) + 1) < 1e-9);
        assert.ok(colour in STANDARD_PALETTE || /^#[\da-f]{6}$/.test(colour));
      }
      assert.equal(
        String(looksOf(stickersIn(YELLOW_TOP))) !== String(looksOf(stickersIn(WHITE_TOP))),
        puzzle.geometry.takesHold,
      );
    });
  }

  for (const name of PUZZLE_NAMES.filter((each) => puzzleOf(each).shape)) {
    describe(name, () => {
      it("has a group of symmetries that carry faces to faces", () => {
        const { symmetries, homeFaces } = puzzleOf(name);
        const known = new Set(symmetries.map(String));
        assert.equal(known.size, ROTATION_COUNTS[name] ?? 24);
        assert.ok(isIdentity(symmetries[0]!));
        for (const symmetry of symmetries) {
          assert.ok(known.has(String(compose(symmetry, symmetries[7]!))));
          const pairs = symmetry.map((source, place) => `${homeFaces[source]} ${homeFaces[place]}`);
          assert.equal(new Set(pairs).size, new Set(homeFaces).size);
        }
      });
    });
  }

  it("tells a flipped edge from a state that turns can reach", () => {
    const { shape, solver } = puzzleOf("pyraminx");
    const [[a], [b]] = shape.stickersAt;
    const turned = applyAlg(readAlg("R U", puzzleOf("pyraminx")).alg);
    assert.equal(solver.whyUnsolvable(turned), undefined);
    assert.match(solver.whyUnsolvable(turned.with(a, turned[b]).with(b, turned[a])), /no turns/i);
  });
});

function puzzleOf(name) {
  return unwrap(readPuzzle(name));
}

function solidMoves({ puzzle: { moves } }) {
  return [...moves.keys()].map((name) => (/[+-]/.test(name) ? name : `${name} ${name}' ${name}2`)).join(" ");
}

/** Turns a facet by Rodrigues' formula. */
function sweptFacet(facet, { axis, angle, places }) {
  const rotate = (point) =>
    sumVectors(
      scaleVector(point, Math.cos(angle)),
      scaleVector(cross(axis, point), Math.sin(angle)),
      scaleVector(axis, dot(axis, point) * (1 - Math.cos(angle))),
    );
  return places.includes(facet.place) ? { ...facet, outline: facet.outline.map(rotate) } : facet;
}

function looksOf(facets) {
  const textOf = (point) => point.map((value) => Math.round(value * 1000 + 0.01234) + 0).join();
  return facets.map(({ colour, outline }) => `${colour} ${outline.map(textOf).sort().join(" ")}`).sort();
}
