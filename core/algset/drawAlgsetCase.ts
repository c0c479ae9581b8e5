import type { Permutation } from "../group/index.js";
import {
  drawPuzzle,
  hasPicture,
  ICON_SIZE,
  paletteOf,
  STANDARD_PALETTE,
  type Palette,
} from "../picture/index.js";
import {
  COLOURS,
  cubeStateOf,
  isDefinedCube,
  isPllCase,
  isShapedPuzzle,
  regionOf,
  visibleByHome,
  WHITE_TOP,
  YELLOW_TOP,
  type Piece,
  type PiecePuzzle,
  type StickeredPuzzle,
} from "../puzzle/index.js";
import type { Algset, AlgsetCase, Colouring } from "./algset.js";
import type { JobView } from "./job.js";

export interface AlgsetPictureOptions {
  /** The width in pixels, 150 by default. */
  readonly size?: number | undefined;
  /** The user's palette. The job's own colours override it. */
  readonly palette?: Palette | undefined;
}

/** How many of a job's cases are inspected to choose the default view. */
const VIEW_SAMPLE_SIZE = 500;

const defaultStyles = new WeakMap<Algset, { view: JobView; shown: readonly boolean[] }>();

/** An SVG document, or nothing for a custom puzzle. */
export function drawAlgsetCase(
  algset: Algset,
  { effect }: Pick<AlgsetCase, "effect">,
  { size = 150, palette = STANDARD_PALETTE }: AlgsetPictureOptions = {},
): string | undefined {
  const { puzzle, picture, goal } = algset;
  if (!hasPicture(puzzle)) return undefined;
  if (!defaultStyles.has(algset))
    defaultStyles.set(algset, { view: defaultView(algset, puzzle), shown: defaultMask(puzzle, goal) });
  const defaults = defaultStyles.get(algset)!;
  const view = picture.view ?? defaults.view;
  const shown = jobMask(algset, puzzle, effect) ?? defaults.shown;
  const isPll =
    isDefinedCube(puzzle) && defaults.shown.every(Boolean) && isPllCase(cubeStateOf(puzzle, effect));
  return drawPuzzle(puzzle, effect, {
    view,
    size,
    shown,
    hold: picture.hold ?? (isDefinedCube(puzzle) && view === "top" ? YELLOW_TOP : WHITE_TOP),
    palette: overrideColours(palette, picture.colours),
    arrows: isPll && size > ICON_SIZE,
  });
}

/** The simplest view that shows every piece in which the cases differ from the goal. */
function defaultView({ cases, goal }: Algset, puzzle: StickeredPuzzle): JobView {
  // A top view that reaches below the centre shows every piece.
  if (isShapedPuzzle(puzzle) && puzzle.style.top.above < 0) return "top";
  const states = cases.slice(0, VIEW_SAMPLE_SIZE).map(({ state }) => state);
  const topTurn = puzzle.moves.get("U")!;
  const changedBelowTop = puzzle.pieces
    .map(({ firstPlace }) => firstPlace)
    .filter((place) => topTurn[place] === place && states.some((state) => state[place] !== goal[place]));
  if (changedBelowTop.length === 0) return "top";
  if (!isDefinedCube(puzzle)) return "net";
  const regions = changedBelowTop.map((place) =>
    regionOf(puzzle.cube, puzzle.cube.stickers[puzzle.stickersAt[place]![0]!]!),
  );
  return regions.every(([x, , z]) => x === 1 && z === 1) ? "isometric" : "net";
}

/**
 * Whether each place's sticker is shown in colour, by home place. Interchangeable pieces show the colour that they
 * share. If they share none, they show the side that marks their orientation, unless that is ignored too.
 */
function defaultMask(puzzle: StickeredPuzzle, goal: Colouring): boolean[] {
  const faceAt = (place: number): unknown => faceOf(puzzle, puzzle.stickersAt[place]![0]!);
  const isUniform = (place: number): boolean =>
    goal.every((colour, other) => colour !== goal[place] || faceAt(other) === faceAt(place));
  return puzzle.pieces.flatMap((piece) => {
    const places = placesOf(piece);
    const colours = new Set(places.map((place) => goal[place]));
    const isUnique = goal.filter((colour) => colours.has(colour)).length === places.length;
    if (isUnique) return places.map(() => true);
    const uniform = places.map(isUniform);
    return uniform.includes(true)
      ? uniform
      : places.map((place) => colours.size > 1 && place === piece.firstPlace);
  });
}

function jobMask(
  { picture: { mask } }: Algset,
  puzzle: StickeredPuzzle,
  effect: Permutation,
): boolean[] | undefined {
  if (mask === undefined) return undefined;
  if (typeof mask !== "string")
    return puzzle.pieces.flatMap((piece) => placesOf(piece).map(() => mask.includes(piece)));
  const visible = isDefinedCube(puzzle) ? visibleByHome(mask, cubeStateOf(puzzle, effect)) : undefined;
  return puzzle.stickersAt.map((stickers) => !visible || stickers.some((sticker) => visible[sticker]));
}

function overrideColours(palette: Palette, colours: Algset["picture"]["colours"]): Palette {
  if (!colours) return palette;
  const custom = paletteOf("standard", colours);
  return COLOURS.reduce(
    (result, name) => (name in colours ? { ...result, [name]: custom[name] } : result),
    palette,
  );
}

function faceOf(puzzle: PiecePuzzle, sticker: number): unknown {
  if (isDefinedCube(puzzle)) return puzzle.cube.stickers[sticker]!.face;
  return isShapedPuzzle(puzzle) ? puzzle.solid.stickers[sticker]!.face : undefined;
}

function placesOf({ firstPlace, orientations }: Piece): number[] {
  return Array.from({ length: orientations }, (_, side) => firstPlace + side);
}
