// The state of an FMC solve: how far the cube is reduced, and which cycles are left.

import { compose, cycles, inverse } from "../../group/index.js";
import {
  AXES,
  axisOf,
  cubiesOf,
  isStepDone,
  orientationPermutation,
  ORIENTATIONS,
  SOLVING_STEPS,
  upright,
  type Axis,
  type CubeState,
  type Face,
  type SolvingStep,
} from "../../puzzle/index.js";
import { isSolved } from "./views.js";

/** In the order in which an FMC solve reaches them. */
export const REDUCTIONS = ["none", "EO", "DR", "HTR", "solved"] as const;
export type Reduction = (typeof REDUCTIONS)[number];

export const AXIS_NAMES = ["R/L", "U/D", "F/B"] as const;

/** How far a 3x3x3 is reduced. Axes are named by the centres, as the cube was held for the scramble. */
export function reductionOf(position: CubeState): { reached: Reduction; axes: readonly Axis[] } {
  if (isSolved(position)) return { reached: "solved", axes: [] };
  const state = upright(position);
  const drAxes = axesWhereDone(SOLVING_STEPS.dr, "U", state);
  if (drAxes.length === 3 && isStepDone(SOLVING_STEPS.htr, state)) return { reached: "HTR", axes: [] };
  if (drAxes.length > 0) return { reached: "DR", axes: drAxes };
  const oriented = axesWhereDone(SOLVING_STEPS.eo, "F", state);
  return { reached: oriented.length > 0 ? "EO" : "none", axes: oriented };
}

/** The axes on which the step is done. The step is defined for the axis of `side`, so each axis is rotated there. */
function axesWhereDone(step: SolvingStep, side: Face, { cube, stickers }: CubeState): Axis[] {
  return AXES.filter((axis) => {
    const rotation = orientationPermutation(
      ORIENTATIONS.find(({ faceAt }) => axisOf(faceAt[side]) === axis)!,
      cube,
    );
    return isStepDone(step, { cube, stickers: [inverse(rotation), stickers, rotation].reduce(compose) });
  });
}

export interface Leftovers {
  /** How many corners and edges are unsolved. */
  readonly pieces: number;
  /** The cycles as FMC solvers write them: `3c`, `2e2e`, `2c2e`. `1t` is a twisted corner and `1f` a flipped edge. */
  readonly text: string;
}

/** What is left to solve on a 3x3x3. */
export function leftoversOf(state: CubeState): Leftovers {
  const { cp, co, ep, eo } = cubiesOf(upright(state));
  const groups = [...unsolvedGroups(cp, co, "c", "t"), ...unsolvedGroups(ep, eo, "e", "f")];
  return {
    pieces: groups.reduce((sum, { size }) => sum + size, 0),
    text: groups.map(({ size, letter }) => `${size}${letter}`).join(""),
  };
}

function unsolvedGroups(
  pieces: readonly number[],
  turns: readonly number[],
  cycleLetter: string,
  twistLetter: string,
): { size: number; letter: string }[] {
  const sizes = cycles(pieces).map(({ length }) => length);
  const inPlace = pieces.filter((piece, place) => piece === place && turns[place] !== 0).length;
  return [
    ...sizes.sort((a, b) => b - a).map((size) => ({ size, letter: cycleLetter })),
    ...(inPlace > 0 ? [{ size: inPlace, letter: twistLetter }] : []),
  ];
}
