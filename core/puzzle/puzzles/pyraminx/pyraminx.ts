import type { PuzzleKind } from "../../caseSet.js";
import { pieceOfSticker } from "../../defined/piecePuzzle.js";
import { createKeptSet, type KeptPieces } from "../../defined/shapes/keptPieces.js";
import { rotationsAbout, type PieceLocator, type Shape } from "../../defined/shapes/shaped.js";
import { cutSolid, type SolidSticker } from "../../defined/shapes/solid.js";
import { SolidPuzzle } from "../../defined/shapes/solidPuzzle.js";
import { bearing, scaleVector, sumVectors, UP } from "../../geometry.js";
import type { PuzzleDefinition } from "../../puzzle.js";
import { PyraminxSolver } from "./solver.js";

type Tip = "U" | "R" | "L" | "B";

/** A tip is 3 from the centre and the opposite face 1, so these heights cut the puzzle in thirds. */
const [LAYER, TIP] = [1 / 3, 5 / 3];

const LAST_LAYER: PuzzleKind = { name: "ll", title: "last-layer", headingWords: / (ll|last layer) / };
const L4E: PuzzleKind = { name: "l4e", title: "L4E", headingWords: / (m?l4e|last (four|4) edges) / };

export const PYRAMINX: PuzzleDefinition = {
  name: "pyraminx",
  title: "Pyraminx",
  aliases: ["pyra"],
  hint: /金字塔|ピラミンクス/,
  kinds: [LAST_LAYER, L4E],
  hasShape: true,
  scramblingHold: "yellow below and green in front",
  create() {
    const puzzle = new SolidPuzzle(this, buildShape());
    const [layer, v] = [keeping(puzzle, "DR DL DF"), keeping(puzzle, "DR DL")];
    const solver = new PyraminxSolver(puzzle, [
      { name: "v", title: "the V", pieces: v },
      { name: "layer", title: "a layer", pieces: layer },
    ]);
    const caseSets = [createKeptSet(puzzle, LAST_LAYER, layer), createKeptSet(puzzle, L4E, v)];
    return Object.assign(puzzle, { caseSets, solver, scramble: solver.scramble.bind(solver) });
  },
};

/** The three lower centres, and these edges. Tips make no difference to a case. */
function keeping({ shape }: SolidPuzzle, edges: string): KeptPieces {
  const nameOf = ({ index }: SolidSticker): string => pieceOfSticker(shape, index)!.name;
  return {
    isKept: (sticker) => `${edges} RRR LLL BBB`.split(" ").includes(nameOf(sticker)),
    lookOf: (sticker) => (nameOf(sticker).startsWith("T") ? "" : sticker.face.name),
  };
}

function buildShape(): Shape {
  const tips = { U: UP, R: bearing(1 / 6, -1 / 3), L: bearing(-1 / 6, -1 / 3), B: bearing(1 / 2, -1 / 3) };
  const faces = {
    F: scaleVector(tips.B, -1),
    R: scaleVector(tips.L, -1),
    L: scaleVector(tips.R, -1),
    D: scaleVector(UP, -1),
  };
  const cuts = Object.values(tips).flatMap((normal) => [LAYER, TIP].map((height) => ({ normal, height })));
  const solid = cutSolid(faces, cuts);

  const edge = (name: string, from: Tip, to: Tip, face: string): PieceLocator => {
    return { name, face, towards: sumVectors(tips[from], tips[to]) };
  };
  const centreAndTip = (tip: Tip): PieceLocator[] => {
    const face = tip === "U" ? "F" : "D";
    const towards = sumVectors(scaleVector(tips[tip], 3), scaleVector(faces[face], 2));
    return [
      { name: tip.repeat(3), kind: "centre", face, towards },
      { name: `T${tip}${tip}`, kind: "tip", face, towards: tips[tip] },
    ];
  };
  const axes = Object.entries(tips);
  return {
    solid,
    twist: "clockwise",
    pieces: [
      [edge("UB", "U", "B", "R"), edge("UR", "U", "R", "F"), edge("UL", "U", "L", "L"), ...centreAndTip("U")],
      [edge("DR", "R", "B", "R"), edge("DF", "R", "L", "D"), ...centreAndTip("R")],
      [edge("DL", "L", "B", "D"), ...centreAndTip("L")],
      centreAndTip("B"),
    ].flat(),
    moves: Object.fromEntries([
      ...axes.map(([name, axis]) => [name, { axis, steps: 3, from: LAYER }] as const),
      ...axes.map(([name, axis]) => [name.toLowerCase(), { axis, steps: 3, from: TIP }] as const),
    ]),
    sheetMoves: {
      ...rotationsAbout(tips, 3),
      ...Object.fromEntries(
        Object.entries(faces).map(([name, axis]) => [`${name}w`, { axis, steps: 3, from: -LAYER }]),
      ),
    },
    sheetAliases: { y: "Uv" },
    mirror: [1, 0, 0],
    adjustment: "U",
    style: {
      colours: { F: "green", R: "blue", L: "red", D: "yellow" },
      top: { above: -0.99, spread: 0 },
      net: { chains: ["F L", "F R", "F D"] },
    },
  };
}
