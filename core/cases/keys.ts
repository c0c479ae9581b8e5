// Gives every state of one case the same key, whatever its AUFs. A "view" is one choice of AUFs and y rotation.
// It maps a few stickers to digits ("readings"), which form a "signature". The key is the smallest signature.

import { compose, type Permutation } from "../group/index.js";
import {
  axisOf,
  IGNORED,
  isInTopLayer,
  isLeadingSticker,
  patternOf,
  pieceKindOf,
  regionOf,
  stickerNamed,
  type Cube,
  type SolvingStep,
  type Sticker,
} from "../puzzle/index.js";
import { QUARTER_TURNS_BY_SIZE, uTurn, yTurn } from "./adjustments.js";

/**
 * Identifies a case. It is 0 when there is nothing to solve, and a string only on big cubes, where a number is too
 * small.
 */
export type CaseKey = number | string;

/** The quarter turns of y that make no difference to a case, beyond its AUFs. */
export type CaseSymmetry = readonly (readonly [before: number, after: number])[];

/** What tells the cases of one step apart, on one cube. */
export interface CaseAspect {
  /** For each spin, every equivalent view of a case, fewest AUFs first. The first view has none. */
  readonly views: readonly (readonly CaseView[])[];
  /** One more than the greatest reading, or 0 when a signature is too long for a number. */
  readonly base: number;
  /** The place value of a signature's first reading, which alone rules out most views. */
  readonly firstWeight: number;
  /** The smallest signatures of the states in which this aspect is solved. */
  readonly done: CaseKey[];
}

export interface CaseView {
  /** The AUFs that the view undoes, in quarter turns. */
  readonly before: number;
  readonly after: number;
  readonly places: Uint16Array;
  /** Indexed by sticker. */
  readonly readings: Uint16Array;
}

/** A numeric key holds its aspect's index modulo this. */
const MAX_ASPECTS = 2;

/** The key of a state, taken from its first unsolved aspect. */
export function computeCaseKey(aspects: readonly CaseAspect[], stickers: Permutation, spin: number): CaseKey {
  for (let index = 0; index < aspects.length; index++) {
    const aspect = aspects[index]!;
    const smallestSignature = minSignature(aspect, stickers, spin);
    if (aspect.done.includes(smallestSignature)) continue;
    return typeof smallestSignature === "string"
      ? `${index}${smallestSignature}`
      : smallestSignature * MAX_ASPECTS + index + 1;
  }
  return 0;
}

/** The index of the aspect that a key was taken from. The key must not be 0. */
export function aspectIndexOf(key: CaseKey): number {
  return typeof key === "string" ? Number(key[0]) : (key - 1) % MAX_ASPECTS;
}

/** The view in which a case looks like `standard`, which must be the same case and unsolved. */
export function findMatchingView(
  aspects: readonly CaseAspect[],
  stickers: Permutation,
  spin: number,
  standard: Permutation,
): CaseView {
  const { views } = aspects.find((aspect) => !aspect.done.includes(minSignature(aspect, standard, 0)))!;
  const { places, readings } = views[0]![0]!;
  return views[spin]!.find((view) =>
    places.every(
      (place, index) => readings[standard[place]!] === view.readings[stickers[view.places[index]!]!],
    ),
  )!;
}

export function compileAspect(
  from: SolvingStep,
  to: SolvingStep,
  cube: Cube,
  spins: readonly number[],
  symmetry: CaseSymmetry,
  solvedStates: readonly Permutation[],
): CaseAspect {
  const { watched, labels } = recognitionFeatures(from, to, cube);
  const numbers = new Map<string, number>();
  const readings = labels.map((reading) => {
    if (!numbers.has(reading)) numbers.set(reading, numbers.size);
    return numbers.get(reading)!;
  });
  const views: CaseView[][] = [];
  for (const spin of spins) views[spin] = viewsOf(cube, watched, readings, spin, symmetry);
  const fitsNumber = numbers.size ** watched.length * MAX_ASPECTS < Number.MAX_SAFE_INTEGER;
  const base = fitsNumber ? numbers.size : 0;
  const aspect: CaseAspect = { views, base, firstWeight: base ** (watched.length - 1), done: [] };
  aspect.done.push(...solvedStates.map((stickers) => minSignature(aspect, stickers, 0)));
  return aspect;
}

/**
 * What a solver looks at to get from one step to the next: a place on each piece that can vary, and a label for each
 * sticker. Stickers with the same label are not told apart.
 */
function recognitionFeatures(
  from: SolvingStep,
  to: SolvingStep,
  cube: Cube,
): { watched: number[]; labels: string[] } {
  const [before, after] = [patternOf(from, cube).colours, patternOf(to, cube).colours];
  // Where the top edges must join corners that are solved up to AUF, one corner is watched to track the AUF.
  const tracksAuf = from.free?.includes("U") && to.solved?.([0, 1, 1]);
  const leadingStickers = cube.stickers.filter((sticker) => isLeadingSticker(cube, sticker));
  const leadingByPiece = new Map(leadingStickers.map((sticker) => [sticker.piece.join(), sticker]));
  const labels = cube.stickers.map((sticker) => {
    if (from.solved?.(regionOf(cube, sticker)) && !(tracksAuf && isInTopLayer(cube, sticker))) return "";
    const leading = leadingByPiece.get(sticker.piece.join())!;
    const colour = after[leading.index]!;
    return colour === IGNORED ? "" : `${colour} ${sticker === leading ? "leading" : sideOf(cube, sticker)}`;
  });

  const kinds = cube.stickers.map((sticker) => pieceKindOf(cube, sticker));
  const varies = (place: number): boolean =>
    labels.some(
      (label, other) =>
        label !== labels[place] && before[other] === before[place] && kinds[other] === kinds[place],
    );
  // The centres move together, so the top one stands for them all.
  const watched = leadingStickers
    .filter(({ index, face }) => (kinds[index] !== "centre" || face === "U") && varies(index))
    .map(({ index }) => index);
  if (tracksAuf) watched.push(stickerNamed(cube, "UFR")!.index);
  return { watched, labels };
}

/** Tells apart the two stickers of a corner that are not on U or D, in the same way on every corner. */
function sideOf(cube: Cube, sticker: Sticker): string {
  const [x, y, z] = sticker.piece;
  return pieceKindOf(cube, sticker) === "corner" && x * y * z > 0 === (axisOf(sticker.face) === 0)
    ? "next"
    : "other";
}

const AUF_PAIRS = QUARTER_TURNS_BY_SIZE.flatMap((before) =>
  QUARTER_TURNS_BY_SIZE.map((after) => [before, after] as const),
).sort((a, b) => a.filter(Boolean).length - b.filter(Boolean).length);

function viewsOf(
  cube: Cube,
  watched: number[],
  readings: number[],
  spin: number,
  symmetry: CaseSymmetry,
): CaseView[] {
  const inverseAufs = [0, 1, 2, 3].map((quarters) => uTurn(cube, -quarters));
  const distinct = new Map<string, CaseView>();
  for (const [spinBefore, spinAfter] of symmetry) {
    const spunPlaces = compose(yTurn(cube, -spin - spinBefore), watched);
    const spunReadings = compose(readings, yTurn(cube, spin + spinAfter));
    const placesByAuf = inverseAufs.map((undoing) => Uint16Array.from(compose(undoing, spunPlaces)));
    const readingsByAuf = inverseAufs.map((undoing) => Uint16Array.from(compose(spunReadings, undoing)));
    const readingIds = readingsByAuf.map((each) => each.join());
    for (const [before, after] of AUF_PAIRS) {
      const view = { before, after, places: placesByAuf[before]!, readings: readingsByAuf[after]! };
      const id = `${view.places.join()}/${readingIds[after]!}`;
      if (!distinct.has(id)) distinct.set(id, view);
    }
  }
  return [...distinct.values()];
}

function minSignature(
  { views, base, firstWeight }: CaseAspect,
  stickers: Permutation,
  spin: number,
): CaseKey {
  if (base === 0)
    return views[spin]!.map((view) => stringSignature(view, stickers)).reduce((a, b) => (a < b ? a : b));
  let smallestSignature = Infinity;
  for (const { places, readings } of views[spin]!) {
    if (readings[stickers[places[0]!]!]! * firstWeight > smallestSignature) continue;
    let signature = 0;
    for (let index = 0; index < places.length; index++) {
      signature = signature * base + readings[stickers[places[index]!]!]!;
    }
    if (signature < smallestSignature) smallestSignature = signature;
  }
  return smallestSignature;
}

function stringSignature({ places, readings }: CaseView, stickers: Permutation): string {
  return String.fromCharCode(...places.map((place) => readings[stickers[place]!]!));
}
