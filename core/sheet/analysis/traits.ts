import {
  CASE_KINDS,
  definitionOf,
  goalsOf,
  meetsAnyGoal,
  QUARTER_TURNS,
  rulesOf,
  type CaseKind,
} from "../../cases/index.js";
import {
  SLOTS,
  SOLVING_STEPS,
  without,
  type Cube,
  type CubeState,
  type SolvingStep,
} from "../../puzzle/index.js";
import { memoize } from "../../util/index.js";
import type { Kind } from "../settings.js";
import { disturbanceOf, isOfBlindfoldKind, kindAt } from "./threeCycle.js";

/**
 * Bit flags for properties that real algs have and random moves lack. A list's kind is inferred from the trait that its
 * algs share.
 */
export const TRAIT = {
  permutesLastLayer: 1 << 0,
  keepsEdgeOrientation: 1 << 1,
  keepsTwoLayers: 1 << 2,
  solvesLastSixEdges: 1 << 3,
  keepsRouxBlocks: 1 << 4,
  usesOneSlot: 1 << 5,
  usesTwoSlots: 1 << 6,
  keepsBottomCorners: 1 << 7,
  keepsBottomFace: 1 << 8,
  usesOneCornerSlot: 1 << 9,
  cyclesThree: 1 << 10,
  flipsEdges: 1 << 11,
  twistsCorners: 1 << 12,
  swapsTwoPairs: 1 << 13,
  movesFewPieces: 1 << 14,
  keepsCentres: 1 << 15,
} as const;

/** The trait of a case set, by the solving step that its algs preserve. */
const TRAIT_OF_STEP = new Map<SolvingStep, number>([
  [SOLVING_STEPS.oll, TRAIT.permutesLastLayer],
  [SOLVING_STEPS.topCross, TRAIT.keepsEdgeOrientation],
  [SOLVING_STEPS.f2l, TRAIT.keepsTwoLayers],
  [SOLVING_STEPS.cmll, TRAIT.solvesLastSixEdges],
  [SOLVING_STEPS.secondBlock, TRAIT.keepsRouxBlocks],
  [SOLVING_STEPS.threePairs, TRAIT.usesOneSlot],
  [SOLVING_STEPS.firstLayerCorners, TRAIT.keepsBottomCorners],
  [SOLVING_STEPS.firstFace, TRAIT.keepsBottomFace],
]);

const TRAIT_OF_KIND: Partial<Record<Kind, number>> = {
  ...Object.fromEntries(CASE_KINDS.map((kind) => [kind, TRAIT_OF_STEP.get(definitionOf(kind).from)])),
  comms: TRAIT.cyclesThree,
  flips: TRAIT.flipsEdges,
  twists: TRAIT.twistsCorners,
  "bld-parity": TRAIT.swapsTwoPairs,
};

/** The trait that the algs of a kind have, or 0. */
export function traitOf(kind: Kind | undefined): number {
  return (kind && TRAIT_OF_KIND[kind]) ?? 0;
}

const MAX_FEW_PIECES = 5;
const KEEPING_TWO_LAYERS =
  TRAIT.keepsTwoLayers | TRAIT.keepsRouxBlocks | TRAIT.usesOneSlot | TRAIT.usesTwoSlots;
const KEEPING_CORNERS = TRAIT.keepsBottomCorners | TRAIT.keepsBottomFace | TRAIT.usesOneCornerSlot;

/** All the traits of an alg, given a solved cube after it. */
export function traitsOf(after: CubeState): number {
  return layerTraitsOf(after) | pieceTraitsOf(after);
}

/** Whether an alg has any of these traits. Quicker than `traitsOf`. */
export function hasTrait(after: CubeState, traits: number): boolean {
  // The bits below `cyclesThree` are layer traits, and the rest are piece traits.
  const isAboutLayers = (traits & (TRAIT.cyclesThree - 1)) !== 0;
  return (
    (isAboutLayers && (layerTraitsOf(after) & traits) !== 0) ||
    (traits >= TRAIT.cyclesThree && (pieceTraitsOf(after) & traits) !== 0)
  );
}

/** The traits about solved layers and blocks. Most imply others, which saves most of the tests. */
function layerTraitsOf(after: CubeState): number {
  const isValidAs = (kind: CaseKind): boolean => meetsAnyGoal(rulesOf(kind, after.cube).goals, after);
  const traitIf = (kind: CaseKind, trait: number): number => (isValidAs(kind) ? trait : 0);
  const { twoSlots, oneCornerSlot } = extraGoalsOn(after.cube);
  if (isValidAs("ll")) {
    const oriented = isValidAs("coll")
      ? TRAIT.keepsEdgeOrientation | traitIf("pll", TRAIT.permutesLastLayer)
      : 0;
    return KEEPING_TWO_LAYERS | KEEPING_CORNERS | oriented | traitIf("lse", TRAIT.solvesLastSixEdges);
  }
  if (isValidAs("cmll"))
    return TRAIT.keepsRouxBlocks | KEEPING_CORNERS | traitIf("lse", TRAIT.solvesLastSixEdges);
  const corners = isValidAs("cll")
    ? KEEPING_CORNERS
    : traitIf("eg", TRAIT.keepsBottomFace) |
      (meetsAnyGoal(oneCornerSlot, after) ? TRAIT.usesOneCornerSlot : 0);
  if (corners & TRAIT.usesOneCornerSlot && isValidAs("f2l"))
    return corners | TRAIT.usesOneSlot | TRAIT.usesTwoSlots;
  return corners | (after.cube.size > 2 && meetsAnyGoal(twoSlots, after) ? TRAIT.usesTwoSlots : 0);
}

function pieceTraitsOf(after: CubeState): number {
  const disturbance = disturbanceOf(after);
  const { cube } = after;
  const { pieces } = disturbance;
  const keepsCentres = cube.size > 3 && pieces.every((piece) => kindAt(cube, piece) !== "centre");
  const traits = keepsCentres ? TRAIT.keepsCentres : 0;
  // The M2 method leaves the centres turned, so its pieces are counted as the cube is held.
  if (pieces.length > MAX_FEW_PIECES)
    return traits | (cube.size === 3 && movesFewAsHeld(after) ? TRAIT.movesFewPieces : 0);
  return (["comms", "flips", "twists", "bld-parity"] as const).reduce(
    (all, kind) => all | (pieces.length > 0 && isOfBlindfoldKind(kind, disturbance) ? traitOf(kind) : 0),
    traits | (cube.size > 2 ? TRAIT.movesFewPieces : 0),
  );
}

/** Whether few pieces move, ignoring centres. Counts sixths of a piece: 2 per corner sticker, 3 per edge sticker. */
function movesFewAsHeld({ cube, stickers }: CubeState): boolean {
  let sixths = 0;
  for (let place = 0; place < stickers.length && sixths <= 6 * MAX_FEW_PIECES; place++) {
    if (stickers[place] === place) continue;
    const kind = kindAt(cube, cube.stickers[place]!);
    sixths += kind === "corner" ? 2 : kind === "edge" ? 3 : 0;
  }
  return sixths <= 6 * MAX_FEW_PIECES;
}

/** The goals for `usesTwoSlots` and `usesOneCornerSlot`, which no case set defines. */
const extraGoalsOn = memoize((cube: Cube) => {
  const { threePairs, firstLayerCorners } = SOLVING_STEPS;
  return {
    twoSlots: [
      ...goalsOf({ solved: without(threePairs.solved, SLOTS.BR) }, QUARTER_TURNS, cube),
      ...goalsOf({ solved: without(threePairs.solved, SLOTS.BL) }, [0, 1], cube),
    ],
    oneCornerSlot: goalsOf({ solved: without(firstLayerCorners.solved, SLOTS.FR) }, QUARTER_TURNS, cube),
  };
});
