import { cycles as cyclesIn, inverse, order, type Permutation } from "../group/index.js";
import {
  centreOf,
  cross,
  dot,
  pieceOfSticker,
  stickersOfPiece,
  type Piece,
  type Puzzle,
  type ShapedPuzzle,
  type ShapePieceKind,
} from "../puzzle/index.js";
import { formatCycleLine, cyclesOf, describeCycles, formatCycleNames, type Twist } from "./cycles.js";

const TITLES = ["Corners", "Twisted", "Edges", "Flipped", "Centres", "Tips"] as const;

interface Cycle {
  readonly title: (typeof TITLES)[number];
  /** One sticker of each piece. Each goes to the next. */
  readonly stickers: readonly number[];
  readonly twist: Twist;
}

/**
 * Describes the pieces that an effect moves, as in `Edges: UF ↔ UB`. Whole-puzzle rotations are ignored only on cubes.
 */
export function describeEffect({ cube, shape, diagram }: Puzzle, effect: Permutation): string[] {
  if (cube) return describeCycles(cyclesOf({ cube, stickers: effect }));
  if (!shape) return diagram?.describe(effect) ?? [];
  const isCore = (sticker: number): boolean => shape.placeOfSticker[sticker] === undefined;
  const cycles = [
    ...findCycles(shape, effect),
    ...cyclesIn(effect)
      .filter(([first]) => isCore(first!))
      .map((stickers): Cycle => ({ title: "Centres", stickers, twist: "none" })),
  ];
  const nameOf = (sticker: number): string =>
    pieceOfSticker(shape, sticker)?.name ?? shape.solid.stickers[sticker]!.face.name;
  const textOf = ({ stickers, twist }: Cycle): string => formatCycleNames(stickers.map(nameOf), twist);
  return TITLES.flatMap((title) => {
    const members = cycles.filter((cycle) => cycle.title === title);
    return members.length === 0 ? [] : formatCycleLine(title, members, textOf);
  });
}

/** How often an effect must be repeated until the puzzle looks solved. */
export function orderOn({ homeFaces }: Puzzle, effect: Permutation): number {
  return order(effect, (sticker) => homeFaces[sticker]!);
}

function findCycles(shape: ShapedPuzzle, effect: Permutation): Cycle[] {
  const destination = inverse(effect);
  const seen = new Set<Piece>();
  return shape.pieces.flatMap((piece, index) => {
    const [start, ...others] = stickersOfPiece(shape, piece) as [number, ...number[]];
    const appearanceOf = (sticker: number): unknown =>
      others.length > 0 ? sticker : shape.solid.stickers[sticker]!.face;
    const path: number[] = [];
    let arrival = start;
    for (; !seen.has(pieceOfSticker(shape, arrival)!); arrival = destination[arrival]!) {
      seen.add(pieceOfSticker(shape, arrival)!);
      path.push(arrival);
    }
    // A place that looks unchanged is left out of the cycle.
    const stickers =
      arrival === start
        ? path.filter((at, step) => appearanceOf(at) !== appearanceOf(path.at(step - 1)!))
        : path;
    if (stickers.length === 0) return [];
    const title = titleOf(shape.pieceKinds[index]!, stickers.length === 1);
    return { title, stickers, twist: twistBetween(shape, piece, start, arrival) };
  });
}

function titleOf(kind: ShapePieceKind, staysPut: boolean): Cycle["title"] {
  if (kind === "corner") return staysPut ? "Twisted" : "Corners";
  if (kind === "edge") return staysPut ? "Flipped" : "Edges";
  return kind === "tip" ? "Tips" : "Centres";
}

function twistBetween(shape: ShapedPuzzle, piece: Piece, from: number, to: number): Twist {
  if (from === to) return "none";
  if (piece.orientations === 2) return "flipped";
  const { stickers } = shape.solid;
  const outwards = centreOf(stickersOfPiece(shape, piece).map((sticker) => stickers[sticker]!.centre));
  return dot(cross(stickers[from]!.centre, stickers[to]!.centre), outwards) < 0
    ? "clockwise"
    : "anticlockwise";
}
