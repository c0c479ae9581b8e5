import { makeMove, type Move } from "../../../notation/index.js";
import { GREY, PURPLE, rotationsAbout, type PieceLocator, type Shape } from "../../defined/shapes/shaped.js";
import { cutSolid } from "../../defined/shapes/solid.js";
import { SolidPuzzle } from "../../defined/shapes/solidPuzzle.js";
import { bearing, scaleVector, sumVectors, UP, type Vector } from "../../geometry.js";
import type { Picker, PuzzleDefinition } from "../../puzzle.js";

const CUT = 1 / 3;
const SCRAMBLE_LENGTH = 40;

/**
 * Pieces are named by faces, with N for BL and M for BR. A corner has two faces that meet only there, an edge
 * has its two faces, and a triangle has its own face between its two neighbours: `lUr`.
 */
const PIECES = `
  UF UN UM Ur Ul Ub lUr bUl rUb uRf uLn uBm fLu nBu mRu
  FM FN MN Fd Nd Md mDf fDn nDm dFr dNl dMb lFd bNd rMd
  Fl Fr rFl nLf fRm Mb Nb mBn lNb bMr Nl Mr`;

/** The face whose direction each slice follows. */
const SLICES = { M: "BL", N: "L", E: "D", S: "F" };

export const FTO: PuzzleDefinition = {
  name: "fto",
  title: "FTO",
  hasShape: true,
  scramblingHold: "white on top and green in front",
  create() {
    const puzzle = new SolidPuzzle(this, buildShape());
    return Object.assign(puzzle, { scramble: (pick: Picker) => randomMoves(puzzle, pick) });
  },
};

function randomMoves(puzzle: SolidPuzzle, pick: Picker): Move[] {
  const { faces } = puzzle.shape.solid;
  const moves: Move[] = [];
  while (moves.length < SCRAMBLE_LENGTH) {
    const { name } = faces[pick(faces.length)]!;
    const run = moves.slice(moves.findLastIndex((move) => !puzzle.areParallel(move.name, name)) + 1);
    if (!run.some((move) => move.name === name)) moves.push(makeMove(name, pick(2) ? 1 : -1));
  }
  return moves;
}

function buildShape(): Shape {
  const faces: Record<string, Vector> = {
    U: UP,
    D: scaleVector(UP, -1),
    F: bearing(0, -1 / 3),
    B: bearing(1 / 2, 1 / 3),
    L: bearing(-1 / 6, 1 / 3),
    R: bearing(1 / 6, 1 / 3),
    BL: bearing(-1 / 3, -1 / 3),
    BR: bearing(1 / 3, -1 / 3),
  };
  const axes = Object.entries(faces);
  const cuts = axes.map(([, normal]) => ({ normal, height: CUT }));
  const solid = cutSolid(faces, cuts);
  return {
    solid,
    twist: "clockwise",
    pieces: Array.from(PIECES.matchAll(/\w+/g), ([name]) => locatorOf(name, faces)),
    moves: Object.fromEntries([
      ...axes.map(([name, axis]) => [name, { axis, steps: 3, from: CUT }] as const),
      ...axes.map(([name, axis]) => [name.toLowerCase(), { axis, steps: 3, from: -CUT }] as const),
      ...Object.entries(SLICES).map(
        ([name, face]) => [name, { axis: faces[face]!, steps: 3, from: -CUT, to: CUT }] as const,
      ),
    ]),
    aliases: Object.fromEntries(axes.map(([name]) => [`${name}w`, name.toLowerCase()])),
    sheetMoves: {
      ...rotationsAbout(faces, 3),
      ...Object.fromEntries(
        axes.map(([name, axis]) => [`${name}s`, { axis, steps: 3, from: -CUT, to: CUT }]),
      ),
    },
    sheetAliases: { y: "Uv", ...Object.fromEntries(axes.map(([name]) => [`${name}o`, `${name}v`])) },
    mirror: [1, 0, 0],
    adjustment: "U",
    style: {
      colours: {
        U: "white",
        F: "green",
        R: "red",
        L: PURPLE,
        D: "yellow",
        B: "blue",
        BL: "orange",
        BR: GREY,
      },
      top: { above: CUT, spread: 0.6 },
      net: { between: ["U", "F"], apart: 2.65 },
    },
  };
}

function locatorOf(name: string, faces: Readonly<Record<string, Vector>>): PieceLocator {
  const spelt = Array.from(name.toUpperCase(), (letter) => ({ N: "BL", M: "BR" })[letter] ?? letter);
  const towards = sumVectors(...spelt.map((face) => faces[face]!));
  if (name.length === 3) return { name, face: spelt[1]!, towards: sumVectors(towards, faces[spelt[1]!]!) };
  const isLowerCorner = /^[FM][MN]$/.test(name);
  return { name, face: spelt[isLowerCorner ? 1 : 0]!, towards };
}
