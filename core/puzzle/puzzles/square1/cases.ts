// The steps of a Square-1 solve. A case has a part for each layer, as its name has: `Kite / Square`.

import type { Permutation } from "../../../group/index.js";
import { fail, ok } from "../../../util/index.js";
import type { PuzzleCaseSet } from "../../caseSet.js";
import { isClear, isCorner, isSquare, layersOf, piecesOf, SLOTS } from "./wedges.js";

/** A layer's pieces, each as its first wedge, and the first wedge of the layer that they should be in. */
type LayerKey = (pieces: readonly number[], home: number) => string;

/** What an alg does wrong, if the position that it solves lacks something. */
type Requirement = (position: Permutation) => string | false;

/** Authors differ on which of two mirror images is the left one, so both have one key. */
const shapeKey: LayerKey = (pieces) => {
  const ring = pieces.map((piece) => (isCorner(piece) ? "c" : "e"));
  return [ring, ring.toReversed()].map(leastRotation).sort()[0]!;
};

/** Capitals are pieces of the other layer. */
const colourKey =
  (isShown: (piece: number) => boolean): LayerKey =>
  (pieces, home) =>
    leastRotation(
      pieces.filter(isShown).map((piece) => (isCorner(piece) ? "cC" : "eE")[Number(!isOf(home, piece))]!),
    );

/** How many pieces on from the one before each belongs, which no turn of the layer changes. */
const orderKey =
  (isShown: (piece: number) => boolean): LayerKey =>
  (pieces) => {
    const shown = pieces.filter(isShown);
    const homes = shown.toSorted((a, b) => a - b);
    const steps = shown.map(
      (piece, index) =>
        (homes.indexOf(piece) - homes.indexOf(shown.at(index - 1)!) + shown.length) % shown.length,
    );
    return leastRotation(steps.map((step, index) => `${isCorner(shown[index]!) ? "" : "e"}${step}`));
  };

/** A pattern has one name whichever colour makes it. */
const patternKey: LayerKey = (pieces) => [0, SLOTS].map((home) => colourKey(isAny)(pieces, home)).sort()[0]!;

const isAny = (): boolean => true;
const isEdge = (piece: number): boolean => !isCorner(piece);

const inCubeShape: Requirement = (position) =>
  !layersOf(position).every(isSquare)
    ? "does not keep the cube shape"
    : !layersOf(position).every((layer) => isClear(layer)) &&
      "starts with a layer turned to where it cannot be sliced";

const separated =
  (isMeant: (piece: number) => boolean, name: string): Requirement =>
  (position) =>
    layersOf(position)[0].some((wedge) => isMeant(wedge) && !isOf(0, wedge)) &&
    `moves ${name} between the layers`;

const cornersPlaced: Requirement = (position) =>
  layersOf(position).some((layer) => orderKey(isCorner)(piecesOf(layer), 0) !== "1111") && "swaps corners";

const ORIENTED = [inCubeShape, separated(isCorner, "corners"), separated(isEdge, "edges")];

/** By key, in which `c` is a corner and `e` an edge. */
const SHAPES = new Map([
  ["cececece", ["Square"]],
  ["cceceece", ["Kite"]],
  ["cceeccee", ["Barrel"]],
  ["ccceecee", ["Shield"]],
  ["ccecceee", ["Muffin", "Mushroom"]],
  ["cccceeee", ["Scallop"]],
  ["ccececee", ["Fist"]],
  ["ccceceee", ["Pawn", "Paw"]],
  ["cccccc", ["Star"]],
  ["cccccee", ["Paired Edges", "Pair"]],
  ["ccccece", ["Perpendicular Edges"]],
  ["cccecce", ["Parallel Edges"]],
  ["ccceeeeee", ["6"]],
  ["cceceeeee", ["5-1"]],
  ["cceeceeee", ["4-2"]],
  ["cceeeceee", ["3-3"]],
  ["cececeeee", ["4-1-1"]],
  ["ceceeceee", ["3-2-1", "3-1-2"]],
  ["ceeceecee", ["2-2-2"]],
  ["cceeeeeeee", ["8"]],
  ["ceceeeeeee", ["7-1"]],
  ["ceeceeeeee", ["6-2"]],
  ["ceeeceeeee", ["5-3"]],
  ["ceeeeceeee", ["4-4"]],
]);

const SWAPS = new Map([
  ["1111", ["Solved", "Skip"]],
  ["1232", ["Adj", "Adjacent"]],
  ["3333", ["Opp", "Opposite", "Diag", "Diagonal"]],
]);

export const SQUARE_ONE_SETS: readonly PuzzleCaseSet[] = [
  defineSet("EP", / (ep|edge permutation) /, [...ORIENTED, cornersPlaced], orderKey(isAny)),
  { ...defineSet("CP", / (cp|corner permutation) /, ORIENTED, orderKey(isCorner)), names: SWAPS },
  { ...defineSet("PBL", / pbl /, ORIENTED, orderKey(isAny)), isNeverInferred: false },
  defineSet("EO", / (eo|edge orientation) /, ORIENTED.slice(0, 2), colourKey(isEdge)),
  defineSet("CO", / (co|corner orientation) /, [inCubeShape], colourKey(isCorner)),
  { ...defineSet("OBL", / obl /, [inCubeShape], patternKey), isNeverInferred: false },
  {
    ...defineSet("Shape", / ((cube ?)?shapes?|csp?) /, [], shapeKey),
    isNeverInferred: false,
    isNamedEitherWayUp: true,
    names: SHAPES,
  },
];

function defineSet(
  title: string,
  headingWords: RegExp,
  requirements: readonly Requirement[],
  keyOf: LayerKey,
): PuzzleCaseSet {
  return {
    name: title.toLowerCase(),
    title,
    headingWords,
    isNeverInferred: true,
    examine(position) {
      for (const requirement of requirements) {
        const fault = requirement(position);
        if (fault) return fail(fault);
      }
      return ok(layersOf(position).map((layer, index) => keyOf(piecesOf(layer), index * SLOTS)));
    },
  };
}

function isOf(home: number, wedge: number): boolean {
  return wedge >= home && wedge < home + SLOTS;
}

function leastRotation(ring: readonly string[]): string {
  return ring.map((_, first) => [...ring.slice(first), ...ring.slice(0, first)].join("")).sort()[0] ?? "";
}
