// Checks whether an alg preserves a solving step, and names the pieces that it breaks.

import type { Permutation } from "../group/index.js";
import {
  FACES,
  IGNORED,
  ORIENTATIONS,
  orientationPermutation,
  patternOf,
  pieceKindOf,
  pieceName,
  regionOf,
  samePoint,
  stickerNamed,
  type Cube,
  type CubeState,
  type SolvingStep,
} from "../puzzle/index.js";
import { uTurn, yTurn } from "./adjustments.js";

/** One way to preserve a step: in one slot or with one pair of blocks, and at one AUF. */
export interface StepGoal {
  /** Quarter turns of y from the step's usual slot or blocks. */
  readonly spin: number;
  /** A corner sticker that the step preserves. Its final place shows how the cube is held, even without centres. */
  readonly anchor: number;
  readonly rotationByAnchorPlace: readonly Permutation[];
  /** The places that must stay solved (the first `keptCount`), then the places that must only stay oriented. */
  readonly places: Uint16Array;
  readonly keptCount: number;
  /** The colour required at each of `places`. */
  readonly wantedColours: Uint8Array;
  /** Indexed by sticker: its face, or else the set that it is oriented in. */
  readonly colours: Uint8Array;
}

/** Every way to preserve the step. Each spin is a number of y turns that moves the step's pieces elsewhere. */
export function goalsOf(step: SolvingStep, spins: readonly number[], cube: Cube): StepGoal[] {
  const pattern = patternOf(step, cube);
  const constrained = cube.stickers.filter(({ index }) => pattern.colours[index] !== IGNORED);
  const kept = constrained.filter((sticker) => step.solved?.(regionOf(cube, sticker)));
  const oriented = constrained.filter((sticker) => !step.solved?.(regionOf(cube, sticker)));
  const aufs = step.free?.includes("U") ? [0, 1, 2, 3] : [0];
  // If a step solves no piece, such as a first face, its misplaced pieces are reported too, not just twists.
  const keptCount = kept.length || oriented.length;
  return spins.flatMap((spin) => {
    const spun = yTurn(cube, -spin);
    const places = Uint16Array.from([...kept, ...oriented], ({ index }) => spun[index]!);
    const colours = Uint8Array.from(cube.stickers, ({ face }) => FACES.indexOf(face));
    for (const { index } of oriented)
      colours[spun[index]!] = FACES.length + pattern.colours[index]! - colours.length;
    const anchor = ["DBL", "DFR", "DFL", "DBR"]
      .map((name) => stickerNamed(cube, name)!.index)
      .find((place) => places.includes(place))!;
    const rotationByAnchorPlace: Permutation[] = [];
    for (const orientation of ORIENTATIONS) {
      const rotation = orientationPermutation(orientation, cube);
      rotationByAnchorPlace[rotation.indexOf(anchor)] = rotation;
    }
    return aufs.map((auf) => {
      const target = uTurn(cube, auf);
      const wantedColours = Uint8Array.from(places, (place) => colours[target[place]!]!);
      return { spin, anchor, rotationByAnchorPlace, places, keptCount, wantedColours, colours };
    });
  });
}

export function isGoalMet({ places, wantedColours, colours }: StepGoal, stickers: Permutation): boolean {
  for (let index = 0; index < places.length; index++) {
    if (colours[stickers[places[index]!]!] !== wantedColours[index]) return false;
  }
  return true;
}

/** How many kept places show the wrong colour. */
export function countWrongStickers(goal: StepGoal, stickers: Permutation): number {
  return wrongPlaces(goal, stickers, 0, goal.keptCount).length;
}

/**
 * The pieces that miss the goal. Orientation is reported only if all kept pieces are right, being otherwise a side
 * effect.
 */
export function brokenPieces(goal: StepGoal, { cube, stickers }: CubeState): string[] {
  const disturbed = wrongPlaces(goal, stickers, 0, goal.keptCount);
  const places =
    disturbed.length > 0 ? disturbed : wrongPlaces(goal, stickers, goal.keptCount, goal.places.length);
  const names = places.map((place) => {
    const sticker = cube.stickers[place]!;
    const name = pieceName(cube, sticker);
    const isTwistedInPlace =
      disturbed.length === 0 || samePoint(sticker.piece, cube.stickers[stickers[place]!]!.piece);
    if (!isTwistedInPlace || stickers[place] === place) return name;
    return `${name} (${pieceKindOf(cube, sticker) === "corner" ? "twisted" : "flipped"})`;
  });
  return [...new Set(names)];
}

function wrongPlaces(goal: StepGoal, stickers: Permutation, from: number, to: number): number[] {
  const wrong: number[] = [];
  for (let index = from; index < to; index++) {
    const place = goal.places[index]!;
    if (goal.colours[stickers[place]!] !== goal.wantedColours[index]) wrong.push(place);
  }
  return wrong;
}
