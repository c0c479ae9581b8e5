import type { Permutation } from "../group/index.js";
import {
  applyAlg,
  caseSolvedBy,
  cubeStateOf,
  isCubeAlg,
  isDefinedCube,
  isShapedPuzzle,
  movesOf,
  positionSolvedBy,
  stateOf,
  stickersFromPlaces,
  WHITE_TOP,
  type Alg,
  type DefinedCube,
  type PiecePuzzle,
  type Puzzle,
  type ShapedPuzzle,
} from "../puzzle/index.js";
import { composeCase, composeCube, VIEWS, type PictureOptions, type PictureView } from "./drawCube.js";
import { STANDARD_PALETTE } from "./palette.js";
import { toSvg, type Picture } from "./picture.js";
import { paintsOf } from "./scene.js";
import { composeSolid, faceColour } from "./solid.js";
import { composeTiles } from "./tiles.js";

const DEFAULT_SIZE = 150;

export interface PuzzlePictureOptions extends Omit<PictureOptions, "mask" | "angle"> {
  /** By home place: whether its stickers keep their colour, wherever they go. All do by default. */
  readonly shown?: readonly boolean[] | undefined;
}

export function hasPicture(puzzle: PiecePuzzle): puzzle is DefinedCube | ShapedPuzzle {
  return isDefinedCube(puzzle) || isShapedPuzzle(puzzle);
}

/**
 * An SVG document of a permutation of places, or nothing for a custom puzzle. The view is `top` by default. Only
 * cubes have arrows and an isometric view; other puzzles draw a net instead. Puzzles with fixed colours ignore `hold`.
 */
export function drawPuzzle(
  puzzle: PiecePuzzle,
  state: Permutation,
  options: PuzzlePictureOptions = {},
): string | undefined {
  return hasPicture(puzzle) ? toSvg(composePuzzle(puzzle, state, options)) : undefined;
}

function composePuzzle(
  puzzle: DefinedCube | ShapedPuzzle,
  state: Permutation,
  options: PuzzlePictureOptions,
): Picture {
  const { view = "top", size = DEFAULT_SIZE, palette = STANDARD_PALETTE, hold = WHITE_TOP, shown } = options;
  const homes = stickersFromPlaces(puzzle, state);
  const visible = homes.map((home) => shown?.[puzzle.placeOfSticker[home] ?? -1] ?? true);
  if (isShapedPuzzle(puzzle)) return composeShape(puzzle, homes, options, visible);
  const cubeState = cubeStateOf(puzzle, state);
  const paints = paintsOf(cubeState, { hold }).map((paint, at) => (visible[at] ? paint : "masked"));
  return composeCube(cubeState, { view, size, palette, arrows: options.arrows }, paints);
}

function composeShape(
  { solid, style }: ShapedPuzzle,
  homes: Permutation,
  options: PictureOptions,
  visible: readonly boolean[] = [],
): Picture {
  const { view = "top", size = DEFAULT_SIZE, palette = STANDARD_PALETTE, hold = WHITE_TOP } = options;
  const fills = homes.map((home, at) =>
    (visible[at] ?? true)
      ? faceColour(style, solid.stickers[home]!.face.name, palette, hold)
      : palette.masked,
  );
  return composeSolid(solid, style, { view: view === "top" ? "top" : "net", fills, palette, size });
}

/** What to draw: the case that an alg solves, or a solved puzzle after the alg. */
type AlgView = "case" | "effect";

/** An SVG document. */
export function drawAlg(alg: Alg<Puzzle>, algView: AlgView, options: PictureOptions): string {
  return toSvg(composeAlg(alg, algView, options));
}

export function composeAlg(alg: Alg<Puzzle>, algView: AlgView, options: PictureOptions): Picture {
  if (isCubeAlg(alg))
    return algView === "case"
      ? composeCase(caseSolvedBy(stateOf(alg)), options)
      : composeCube(stateOf(alg), options);
  const { puzzle } = alg;
  return composeState(
    puzzle,
    algView === "case" ? positionSolvedBy(puzzle, movesOf(alg)).position : applyAlg(alg),
    options,
  );
}

/** An SVG document of a puzzle that is not a cube. */
export function drawState(puzzle: Puzzle, state: Permutation, options: PictureOptions): string {
  return toSvg(composeState(puzzle, state, options));
}

function composeState({ shape, diagram }: Puzzle, state: Permutation, options: PictureOptions): Picture {
  const { size = DEFAULT_SIZE, palette = STANDARD_PALETTE } = options;
  return shape ? composeShape(shape, state, options) : composeTiles(diagram!.tilesOf(state), palette, size);
}

export function viewsOf({ cube, shape }: Puzzle): readonly PictureView[] {
  return cube ? VIEWS : shape ? ["top", "net"] : ["top"];
}
