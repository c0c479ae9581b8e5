import { compose, identity, power, type Permutation } from "../../../group/index.js";
import { maxBy, centreOf, cross, subtractVectors, dot, unitVector, type Vector } from "../../geometry.js";
import type { MoveByName } from "../moves.js";
import {
  orientationsOf,
  puzzleFromStickers,
  type PiecePuzzle,
  type StickeredPiece,
  type StickeredPuzzle,
} from "../piecePuzzle.js";
import { turnLayer, type SolidLayer, type Solid, type SolidSticker } from "./solid.js";

/** A piece puzzle built from a cut solid. Its stickers are numbered as in `solid`. */
export interface ShapedPuzzle extends StickeredPuzzle {
  readonly solid: Solid;
  readonly style: SolidStyle;
  /** Indexed like `pieces`. */
  readonly pieceKinds: readonly ShapePieceKind[];
}

export type ShapePieceKind = "corner" | "edge" | "centre" | "tip";

export function isShapedPuzzle(puzzle: PiecePuzzle): puzzle is ShapedPuzzle {
  return "solid" in puzzle;
}

/**
 * Names the piece whose sticker on `face` is closest to the direction `towards`. Twist is measured from that sticker.
 */
export interface PieceLocator {
  readonly name: string;
  readonly face: string;
  readonly towards: Vector;
  /** Overrides the kind that is inferred from the number of stickers. */
  readonly kind?: ShapePieceKind;
}

/** A layer, a short name for some other moves, or a bare permutation of stickers. */
export type ShapeMove =
  SolidLayer | { readonly sequence: readonly MoveByName[] } | { readonly effect: Permutation };

/** How a solid is drawn. Faces go by their names in the `Solid`. */
export interface SolidStyle {
  /** By face: a colour of the palette, such as `green`, or `#rrggbb`. Without it, faces take a cube's colours and hold. */
  readonly colours?: Readonly<Record<string, string>>;
  /** The height above which stickers are in the top view, and how fast the sides spread out on the way down. */
  readonly top: { readonly above: number; readonly spread: number };
  readonly net:
    /** Each chain, such as `"F R B"`, is unfolded face by face from its first, which an earlier chain has placed. */
    | { readonly chains: readonly string[] }
    /** Two views `apart` units apart: from between an upper and a lower face, and from the opposite side. */
    | { readonly between: readonly [upper: string, lower: string]; readonly apart: number };
}

export const PURPLE = "#9a3fe0";
/** Far lighter than a masked sticker. */
export const GREY = "#aeb3ba";

export interface Shape {
  readonly solid: Solid;
  /** The order of the pieces is also their sort order. */
  readonly pieces: readonly PieceLocator[];
  /** Which way a twist of +1 goes. */
  readonly twist: "clockwise" | "anticlockwise";
  readonly moves: Readonly<Record<string, ShapeMove>>;
  /** Other spellings of the moves. */
  readonly aliases?: Readonly<Record<string, string>>;
  /** Moves and spellings for sheets alone. A job takes the puzzle's core as fixed, and its names are Batch Solver's. */
  readonly sheetMoves?: Readonly<Record<string, ShapeMove>>;
  readonly sheetAliases?: Readonly<Record<string, string>>;
  /** The normal of the mirror that swaps the solver's hands. */
  readonly mirror: Vector;
  /** See `Puzzle.adjustment`. */
  readonly adjustment: string;
  readonly style: SolidStyle;
}

export function puzzleFromShape(name: string, shape: Shape): ShapedPuzzle {
  const { solid, style } = shape;
  const pieces = shape.pieces.map((naming) => findPiece(shape, naming));
  const puzzle = puzzleFromStickers({
    name,
    stickerCount: solid.stickers.length,
    pieces,
    moves: new Map(Object.entries(shape.moves).map(([moveName, move]) => [moveName, effectOf(shape, move)])),
    aliases: new Map(Object.entries(shape.aliases ?? {})),
    stickerNamed: (written) => {
      const [only, another] = pieces.filter((piece) => sortedLetters(piece.name) === sortedLetters(written));
      return another ? undefined : only?.sides[0]![0];
    },
  });
  const pieceKinds = shape.pieces.map(
    ({ kind }, index) =>
      kind ?? (["centre", "edge"] as const)[pieces[index]!.sides.flat().length - 1] ?? "corner",
  );
  return { ...puzzle, solid, style, pieceKinds };
}

/** `Uv` and the like: the whole puzzle turned as each of these layers is. */
export function rotationsAbout(
  axes: Readonly<Record<string, Vector>>,
  steps: number,
): Record<string, ShapeMove> {
  return Object.fromEntries(
    Object.entries(axes).map(([name, axis]) => [`${name}v`, { axis, steps, from: -Infinity }]),
  );
}

export function stickerTowards({ stickers }: Solid, face: string, towards: Vector): SolidSticker {
  const onFace = stickers.filter((sticker) => sticker.face.name === face);
  return maxBy(onFace, ({ centre }) => dot(unitVector(centre), towards));
}

export function effectOf(shape: Shape, move: ShapeMove): Permutation {
  if ("axis" in move) return turnLayer(shape.solid, move);
  if ("effect" in move) return move.effect;
  return move.sequence
    .map(({ name, amount }) => power(effectOf(shape, shape.moves[name]!), amount))
    .reduce(compose);
}

function findPiece({ solid, twist }: Shape, { name, face, towards }: PieceLocator): StickeredPiece {
  const lead = stickerTowards(solid, face, towards);
  const stickers = solid.stickers.filter(({ cell }) => cell === lead.cell);
  const middle = centreOf(stickers.map(({ centre }) => centre));
  // Clockwise order: the further a sticker is to the right of the leading one, the earlier it comes.
  const right = cross(subtractVectors(lead.centre, middle), middle);
  const others = stickers
    .filter((sticker) => sticker !== lead)
    .sort((a, b) => dot(b.centre, right) - dot(a.centre, right));
  const ring = [lead, ...(twist === "clockwise" ? others : others.reverse())].map(({ index }) => index);
  const orientations = orientationsOf(name);
  const perSide = ring.length / orientations;
  const sides = identity(orientations).map((side) => ring.slice(side * perSide, (side + 1) * perSide));
  return { name, sides };
}

function sortedLetters(name: string): string {
  return name.split("").sort().join("");
}
