// The one definition of a solving step. Its test, search goal, mask, case key and random state all come from `patternOf`.
import { compose, type Permutation } from "../group/index.js";
import { mapValues } from "../util/index.js";
import { homeFaceAt, type Cube, type CubeState, type Sticker } from "./cube.js";
import { CubePuzzle } from "./cubePuzzle.js";
import { axisOf, FACES } from "./geometry.js";
import {
  intersection,
  isLeadingSticker,
  pieceKindOf,
  PIECE_SETS,
  regionOf,
  SLOTS,
  union,
  without,
  type PieceSet,
  type F2lSlot,
} from "./pieces.js";

/**
 * What is true of a cube once a step is done. The first field that includes a piece applies to it; other pieces may be
 * anywhere.
 */
export interface SolvingStep {
  readonly solved?: PieceSet;
  /** The pieces of each set are oriented, and in any order among that set's places. */
  readonly oriented?: readonly PieceSet[];
  /** Each sticker of these pieces is on its own face or on the opposite one. */
  readonly onAxis?: PieceSet;
  /** Adjustments that leave the step done. Each entry is a group of moves, such as `U` or `U2 R2`, and they apply in order. */
  readonly free?: readonly string[];
}

const { all, blocks, bottom, centres, corners, cross, edges, equator, f2l, firstBlock, line, sides, top } =
  PIECE_SETS;

export const SOLVING_STEPS = {
  scrambled: { solved: centres },
  corners: { solved: corners },
  edges: { solved: without(all, corners) },
  solved: { solved: all },

  cross: { solved: cross },
  threePairs: { solved: without(f2l, SLOTS.FR) },
  f2l: { solved: f2l },
  topCross: { solved: f2l, oriented: [intersection(top, edges)] },
  oll: { solved: f2l, oriented: [top] },
  coll: { solved: union(f2l, corners), oriented: [top], free: ["U"] },
  pll: { solved: all, free: ["U"] },

  firstBlock: { solved: firstBlock },
  secondBlock: { solved: blocks },
  cmll: { solved: union(blocks, corners), free: ["U"] },
  lseEo: { solved: union(blocks, corners), oriented: [union(top, bottom)], free: ["U"] },
  eolr: { solved: sides, oriented: [union(top, bottom)], free: ["M", "U"] },

  eo: { oriented: [edges], onAxis: centres },
  eoLine: { solved: union(line, centres), oriented: [edges] },
  eoCross: { solved: cross, oriented: [edges] },
  dr: { oriented: [without(all, equator, centres), intersection(equator, edges)], onAxis: centres },
  htr: { solved: corners, onAxis: all, free: ["U2 R2 F2 D2 L2 B2"] },
  fr: { solved: all, free: ["R2 L2 F2 B2"] },
  leaveSlice: { solved: without(all, intersection(equator, edges)) },

  firstFace: { oriented: [intersection(bottom, corners)] },
  firstLayerCorners: { solved: intersection(bottom, corners) },
} as const satisfies Record<string, SolvingStep>;

/** The cross and these F2L slots. */
export function crossWith(...slots: readonly PieceSet[]): SolvingStep {
  return { solved: union(cross, ...slots) };
}

/** A step on one cube. Stickers that the step does not tell apart share a colour. */
export interface StepPattern {
  /** Indexed by home place. */
  readonly colours: readonly number[];
  /** Each is a colouring, indexed by place, in which the step is done. */
  readonly targets: readonly (readonly number[])[];
}

/** The colour of the stickers that may be anywhere. */
export const IGNORED = -1;

const patternsBySize = new WeakMap<SolvingStep, StepPattern[]>();

export function patternOf(step: SolvingStep, cube: Cube): StepPattern {
  if (!patternsBySize.has(step)) patternsBySize.set(step, []);
  return (patternsBySize.get(step)![cube.size] ??= compilePattern(step, cube));
}

/** Extends a pattern's targets to everything that these moves can reach from them. */
export function allowMoves({ colours, targets }: StepPattern, moves: string, cube: Cube): StepPattern {
  const effects = effectsOf(moves, cube);
  const reached = new Map(targets.map((target) => [target.join(), target]));
  for (const target of reached.values()) {
    for (const next of effects.map((effect) => compose(target, effect))) reached.set(next.join(), next);
  }
  return { colours, targets: [...reached.values()] };
}

export function matchesPattern({ colours, targets }: StepPattern, { stickers }: CubeState): boolean {
  return targets.some((target) => stickers.every((home, place) => colours[home] === target[place]));
}

/** Rotations are not undone here, so turn a rotated cube upright first. */
export function isStepDone(step: SolvingStep, state: CubeState): boolean {
  return matchesPattern(patternOf(step, state.cube), state);
}

/** The colour of a solved sticker. It is unique, except that the centres of one face are alike. */
export function solvedColour(cube: Cube, sticker: Sticker): number {
  // `**` gives a float, and one array of floats passed to `compose` slows all checking by a fifth.
  return pieceKindOf(cube, sticker) === "centre"
    ? FACES.indexOf(sticker.face) * cube.size * cube.size + cube.size + 1
    : sticker.index;
}

/** The permutation of each move in a list such as `U2 R`. A move is one letter and an optional digit. */
export function effectsOf(moves: string, cube: Cube): Permutation[] {
  const puzzle = CubePuzzle.of(cube.size);
  return Array.from(moves.matchAll(/(\w)(\d?)/g), ([, name, amount]) =>
    puzzle.apply([{ name: name!, amount: Number(amount || 1) }]),
  );
}

function compilePattern({ solved, oriented = [], onAxis, free = [] }: SolvingStep, cube: Cube): StepPattern {
  const firstSharedColour = cube.stickers.length;
  const colours = cube.stickers.map((sticker) => {
    const region = regionOf(cube, sticker);
    if (solved?.(region)) return solvedColour(cube, sticker);
    const set = oriented.findIndex((includes) => includes(region));
    if (set >= 0) return isLeadingSticker(cube, sticker) ? firstSharedColour + set : IGNORED;
    return onAxis?.(region) ? firstSharedColour + oriented.length + axisOf(sticker.face) : IGNORED;
  });
  const pattern: StepPattern = { colours, targets: [colours] };
  return free.reduce((sofar, moves) => allowMoves(sofar, moves, cube), pattern);
}

const ALL_BUT_SLOT = mapValues(SLOTS, (pieces) => ({ solved: without(f2l, pieces) }));

/** The one slot of an upright cube that is unsolved, when the cross and the other three are solved. */
export function openSlotOf(state: CubeState): F2lSlot | undefined {
  if (isLastLayerCase(state)) return undefined;
  return (Object.keys(SLOTS) as F2lSlot[]).find((slot) => isStepDone(ALL_BUT_SLOT[slot], state));
}

export function isLastLayerCase(state: CubeState): boolean {
  return isStepDone(SOLVING_STEPS.f2l, state);
}

export function isPllCase(state: CubeState): boolean {
  return isStepDone(SOLVING_STEPS.oll, state);
}

/** The places that show another face's colour. */
export function wrongStickers(state: CubeState): Sticker[] {
  return state.cube.stickers.filter(({ index, face }) => homeFaceAt(state, index) !== face);
}
