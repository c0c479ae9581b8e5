// Builds the 2x2x2 to 7x7x7 as puzzles of named pieces, for algset jobs.

import { inverse, type Permutation } from "../../group/index.js";
import { groupBy } from "../../util/index.js";
import { Cube, type CubeState, type Sticker } from "../cube.js";
import { CubePuzzle } from "../cubePuzzle.js";
import { axisOf, cross, dot, FACES, oppositeOf, type Axis } from "../geometry.js";
import { pieceKindOf, pieceName, stickerName, stickerNamed } from "../pieces.js";
import {
  puzzleFromStickers,
  stickersFromPlaces,
  type PiecePuzzle,
  type StickeredPiece,
  type StickeredPuzzle,
} from "./piecePuzzle.js";

/** A cube as a piece puzzle. Its stickers are numbered as in `cube`. */
export interface DefinedCube extends StickeredPuzzle {
  readonly cube: Cube;
}

export function isDefinedCube(puzzle: PiecePuzzle): puzzle is DefinedCube {
  return "cube" in puzzle;
}

/** Converts a permutation of places to a `CubeState`. */
export function cubeStateOf(puzzle: DefinedCube, state: Permutation): CubeState {
  return { cube: puzzle.cube, stickers: stickersFromPlaces(puzzle, state) };
}

/** The groups of centres that look alike, by name. A 2x2x2 and a 3x3x3 have none. */
export function sameColouredCentres({ cube, pieces, stickersAt }: DefinedCube): string[][] {
  const centres = pieces.filter(({ name }) => name.endsWith("c"));
  const byFace = groupBy(centres, ({ firstPlace }) => cube.stickers[stickersAt[firstPlace]![0]!]!.face);
  return Array.from(byFace.values(), (group) => group.map(({ name }) => name));
}

export function buildCube(size: number): DefinedCube {
  const cube = Cube.ofSize(size);
  const notation = CubePuzzle.of(size);
  const pieces = cube.stickers.flatMap((sticker) => pieceStartingAt(cube, sticker) ?? []).sort(comparePieces);
  const moves = new Map(moveNames(size).map((name) => [name, notation.apply([{ name, amount: 1 }])]));
  const puzzle = puzzleFromStickers({
    name: cube.name,
    stickerCount: cube.stickers.length,
    pieces: sortByFirstMention(pieces, moves),
    moves,
    aliases: aliasesOf(size),
    stickerNamed: (name) => stickerOfPieceNamed(cube, name)?.index,
  });
  return { ...puzzle, cube, idleMoves: size === 2 ? SLICES : [] };
}

const SLICES = ["M", "S", "E"];
const KINDS = ["centre", "edge", "corner", "wing", "axis"] as const;

interface CubePiece extends StickeredPiece {
  readonly kind: (typeof KINDS)[number];
  /** The sticker that its name starts with. */
  readonly lead: Sticker;
}

function moveNames(size: number): string[] {
  const depthsTo = (last: number): number[] => Array.from({ length: last - 1 }, (_, index) => index + 2);
  return [
    ...FACES,
    ...depthsTo(Math.floor(size / 2)).flatMap((depth) => FACES.map((face) => `${depth}${face}`)),
    ...depthsTo(size - 1).flatMap((depth) => FACES.map((face) => wideName(face, depth))),
    ...(size > 2 ? SLICES : []),
    ...["x", "y", "z"],
  ];
}

function wideName(face: string, depth: number): string {
  return `${depth > 2 ? depth : ""}${face.toLowerCase()}`;
}

function aliasesOf(size: number): Map<string, string> {
  const aliases = new Map(["x", "y", "z"].map((name) => [name.toUpperCase(), name]));
  for (const face of FACES) {
    // A 2x2x2 is the corners of a 3x3x3, so that the same setups serve both.
    if (size === 2) aliases.set(face.toLowerCase(), face).set(`${face}w`, face);
    else aliases.set(`${face}w`, wideName(face, 2));
    for (let depth = 2; depth < size; depth++) aliases.set(`${depth}${face}w`, wideName(face, depth));
  }
  return aliases;
}

/** The piece whose name starts with this sticker's face, if there is one. */
function pieceStartingAt(cube: Cube, lead: Sticker): CubePiece | undefined {
  const kind = pieceKindOf(cube, lead);
  const name = stickerName(cube, lead);
  if (name.length === 1) return axisStartingAt(cube, lead);
  if (kind === "centre") return { kind, lead, name: `${name}c`, sides: [[lead.index]] };

  const others = cube.stickersOfPiece(lead).filter((sticker) => sticker !== lead);
  const isClockwise = dot(cross(others[0]!.normal, lead.normal), lead.piece) > 0;
  if (kind === "wing") {
    const wing = name[0]! + name.slice(1).toLowerCase();
    return isClockwise ? undefined : { kind, lead, name: wing, sides: [[lead.index, others[0]!.index]] };
  }
  if (name !== pieceName(cube, lead)) return undefined;
  if (isClockwise) others.reverse(); // A corner's sides run anticlockwise.
  return { kind, lead, name, sides: [lead, ...others].map(({ index }) => [index]) };
}

/** Two opposite fixed centres are one piece with two sides. */
function axisStartingAt(cube: Cube, lead: Sticker): CubePiece | undefined {
  const opposite = oppositeOf(lead.face);
  if (FACES.indexOf(opposite) < FACES.indexOf(lead.face)) return undefined;
  const sides = [[lead.index], [stickerNamed(cube, opposite)!.index]];
  return { kind: "axis", lead, name: lead.face + opposite, sides };
}

/** Sorts pieces as a written definition would first mention them: move by move, kind by kind, a face's own wings first. */
function sortByFirstMention(
  pieces: readonly CubePiece[],
  moves: ReadonlyMap<string, Permutation>,
): CubePiece[] {
  const owners = new Map(pieces.flatMap((piece) => piece.sides.flat().map((sticker) => [sticker, piece])));
  const mentioned = new Set<CubePiece>();
  for (const [name, move] of moves) {
    if (mentioned.size === pieces.length) break;
    const destination = inverse(move);
    const isSideWing = ({ kind, lead }: CubePiece): number => Number(kind === "wing" && lead.face !== name);
    for (const piece of pieces.toSorted((a, b) => rankOf(a) - rankOf(b) || isSideWing(a) - isSideWing(b))) {
      const start = piece.lead.index;
      if (destination[start] === start) continue;
      mentioned.add(piece);
      for (let at = destination[start]!; at !== start; at = destination[at]!) mentioned.add(owners.get(at)!);
    }
  }
  return [...mentioned];
}

function rankOf({ kind }: CubePiece): number {
  return KINDS.indexOf(kind);
}

/** Sorts centres in reading order, axes as x, y, z, and other pieces from the top, the front and the right. */
function comparePieces(a: CubePiece, b: CubePiece): number {
  if (a.kind !== b.kind) return rankOf(a) - rankOf(b);
  if (a.kind === "centre") return a.lead.index - b.lead.index;
  if (a.kind === "axis") return axisOf(a.lead.face) - axisOf(b.lead.face);
  const ahead = (axis: Axis): number => b.lead.piece[axis] - a.lead.piece[axis];
  return ahead(1) || ahead(2) || ahead(0);
}

/** Takes the letters of a corner, an edge or an axis in any order, and a wing by either of its stickers. */
function stickerOfPieceNamed(cube: Cube, name: string): Sticker | undefined {
  if (/^(?:DU|BF|LR)$/.test(name)) return stickerNamed(cube, name[0]!);
  if (/^[A-Z]{2,3}$/.test(name)) return stickerNamed(cube, name);
  if (/^[A-Z][a-z\d]+c$/.test(name)) return stickerNamed(cube, name.slice(0, -1));
  const [, face, other, side] = /^([A-Z])([a-z])(\d?[a-z])$/.exec(name) ?? [];
  return face === undefined ? undefined : stickerNamed(cube, face + other!.toUpperCase() + side!);
}
