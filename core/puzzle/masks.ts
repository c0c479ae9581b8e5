// A mask says which stickers a picture shows in colour. The rest are grey.

import type { Permutation } from "../group/index.js";
import { mapValues } from "../util/index.js";
import { Cube, type CubeState, type Sticker } from "./cube.js";
import { maxBy } from "./geometry.js";
import { orientationPermutation, ORIENTATIONS } from "./orientation.js";
import {
  intersection,
  isStickerName,
  pieceKindOf,
  PIECE_SETS,
  regionOf,
  samePoint,
  SLOTS,
  stickerNamed,
  without,
  type PieceSet,
} from "./pieces.js";
import { crossWith, IGNORED, patternOf, SOLVING_STEPS, type SolvingStep } from "./steps.js";

const { all, centres, corners, top } = PIECE_SETS;

/** Each mask shows the stickers that its step constrains. */
const MASKS = {
  none: { title: "Whole cube", step: SOLVING_STEPS.solved },
  cross: { title: "Cross", step: SOLVING_STEPS.cross },
  "first-layer": { title: "First layer", step: { solved: PIECE_SETS.bottom } },
  "second-layer": { title: "Second layer", step: { solved: PIECE_SETS.equator } },
  "last-layer": { title: "Last layer", step: { solved: top } },
  f2l: { title: "F2L", step: SOLVING_STEPS.f2l },
  "f2l-fr": { title: "F2L, front right slot", step: crossWith(SLOTS.FR) },
  "f2l-fl": { title: "F2L, front left slot", step: crossWith(SLOTS.FL) },
  "f2l-bl": { title: "F2L, back left slot", step: crossWith(SLOTS.BL) },
  "f2l-br": { title: "F2L, back right slot", step: crossWith(SLOTS.BR) },
  oll: { title: "OLL", step: inTopLayer(SOLVING_STEPS.oll) },
  pll: { title: "PLL", step: inTopLayer(SOLVING_STEPS.pll) },
  coll: { title: "COLL", step: inTopLayer(SOLVING_STEPS.coll) },
  cmll: { title: "CMLL", step: SOLVING_STEPS.cmll },
  lse: { title: "LSE", step: { solved: without(all, SOLVING_STEPS.cmll.solved) } },
  corners: { title: "Corners", step: { solved: corners } },
  edges: { title: "Edges", step: { solved: PIECE_SETS.edges } },
  centres: { title: "Centres", step: { solved: centres } },
  moved: { title: "Only what moves", step: undefined },
} as const satisfies Record<string, { title: string; step: SolvingStep | undefined }>;

export type MaskName = keyof typeof MASKS;
export const MASK_NAMES = Object.keys(MASKS) as readonly MaskName[];
export const MASK_TITLES = mapValues(MASKS, ({ title }) => title);

/** Which stickers keep their colour. A custom mask lists the names of the pieces that do. */
export type Mask = MaskName | { readonly pieces: readonly string[] };

/** Reads a mask's name in any case, or piece names between spaces or commas: `UF UFR`. */
export function readMask(text: string): Mask | undefined {
  const words = text.split(/[\s,]+/).filter((word) => word !== "");
  const spelling = words.join("-").toLowerCase().replace("centers", "centres");
  const name = MASK_NAMES.find((known) => known === spelling);
  return name ?? (words.length > 0 && words.every(isStickerName) ? { pieces: words } : undefined);
}

/** Indexed by place. A mask follows the pieces wherever they go. */
export function visibleStickers(mask: Mask, state: CubeState): readonly boolean[] {
  const visible = visibleByHome(mask, state);
  return state.stickers.map((home) => visible[home]!);
}

/** Indexed by home place, so it stays true while the cube turns. Only `moved` depends on the position in `effect`. */
export function visibleByHome(mask: Mask, effect: CubeState): readonly boolean[] {
  const { cube } = effect;
  if (mask === "moved") return movedStickers(effect);
  if (typeof mask !== "string") return stickersOfPieces(cube, mask.pieces);
  return patternOf(MASKS[mask].step, cube).colours.map((colour) => colour !== IGNORED);
}

function inTopLayer({ solved, oriented = [] }: SolvingStep & { solved: PieceSet }): SolvingStep {
  return { solved: intersection(solved, top), oriented };
}

/** Which stickers have moved. It uses the orientation with the fewest moved stickers, so rotations do not count. */
function movedStickers(effect: CubeState): boolean[] {
  const { cube, stickers } = effect;
  const isCentre = cube.stickers.map((sticker) => pieceKindOf(cube, sticker) === "centre");
  const looksSame = (a: number, b: number): boolean =>
    a === b || (isCentre[a]! && cube.stickers[a]!.face === cube.stickers[b]!.face);
  const movedFrom = (rest: Permutation): number[] =>
    stickers.filter((home, place) => !looksSame(home, rest[place]!));

  const candidates = ORIENTATIONS.map((orientation) => movedFrom(orientationPermutation(orientation, cube)));
  const moved = new Set(maxBy(candidates, ({ length }) => -length));
  return cube.stickers.map(({ index }) => moved.has(index));
}

/** The name of a 3x3x3 piece stands for its whole region: on a big cube, `UF` includes the wings. */
function stickersOfPieces(cube: Cube, names: readonly string[]): boolean[] {
  const reduced = Cube.ofSize(3);
  const stickersOn = (on: Cube): Sticker[] => names.flatMap((name) => stickerNamed(on, name) ?? []);
  const [regions, pieces] = [stickersOn(reduced), stickersOn(cube)];
  return cube.stickers.map(
    (sticker) =>
      regions.some((one) => samePoint(regionOf(reduced, one), regionOf(cube, sticker))) ||
      pieces.some(({ piece }) => samePoint(piece, sticker.piece)),
  );
}
