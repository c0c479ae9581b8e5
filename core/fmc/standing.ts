// Where an FMC attempt stands. Axes are named by the centres, as the cube was held for the scramble.

import { isSolved } from "../cases/index.js";
import { upright, type Axis, type CubeState } from "../puzzle/index.js";
import { leftoversOf } from "./leftovers.js";
import {
  AXIS_IDS,
  axisOfStep,
  describeReduction,
  FRAMES,
  framesWhereDone,
  isDone,
  type FmcStepName,
  type StepOnAxis,
} from "./steps.js";

/** In the order in which an FMC solve reaches them. */
export const REDUCTIONS = ["none", "EO", "DR", "HTR", "solved"] as const;
export type Reduction = (typeof REDUCTIONS)[number];

const NEXT_STEPS = { none: "eo", EO: "dr", DR: "htr", HTR: "finish", solved: "finish" } as const;

/** Up to this many unsolved pieces are worth naming as cycles. */
const MAX_LEFTOVERS = 8;

/** How far a 3x3x3 is reduced. */
export function reductionOf(position: CubeState): { reached: Reduction; axes: readonly Axis[] } {
  if (isSolved(position)) return { reached: "solved", axes: [] };
  const state = upright(position);
  const axesOf = (step: FmcStepName): Axis[] =>
    framesWhereDone(step, state)
      .map((frame) => axisOfStep(step, frame))
      .sort();
  const drAxes = axesOf("dr");
  if (drAxes.length === 3 && isDone("htr", FRAMES[0]!, state)) return { reached: "HTR", axes: [] };
  if (drAxes.length > 0) return { reached: "DR", axes: drAxes };
  const oriented = axesOf("eo");
  return { reached: oriented.length > 0 ? "EO" : "none", axes: oriented };
}

export function nextStepFor(state: CubeState): "eo" | "dr" | "htr" | "finish" {
  return NEXT_STEPS[reductionOf(state).reached];
}

/** `bad edges F/B 6, R/L 4, U/D 8`, `DR on U/D, 4b2 4e` or `3c left`. */
export function describeStanding(position: CubeState): string {
  const { reached } = reductionOf(position);
  if (reached === "solved") return reached;
  const { pieces, text } = leftoversOf(position);
  if (pieces > MAX_LEFTOVERS) return describeReduction(upright(position));
  return reached === "HTR" ? `HTR, ${text} left` : `${text} left`;
}

/** The EO or DR that some moves are about, judged by the cube before and after them. Later steps are about every sticker. */
export function focusBetween(before: CubeState, after: CubeState): StepOnAxis | undefined {
  const [start, end] = [upright(before), upright(after)];
  if (framesWhereDone("dr", start).length > 0 || leftoversOf(end).pieces <= MAX_LEFTOVERS) return undefined;
  const hadEo = FRAMES.filter((frame) => isDone("eo", frame, start));
  const candidates = [
    ["dr", FRAMES],
    ["rzp", hadEo],
    ["eo", hadEo.length > 0 ? [] : FRAMES],
  ] as const;
  for (const [step, frames] of candidates) {
    const frame = frames.find((each) => isDone("eo", each, end) && isDone(step, each, end));
    if (frame) return { step, axis: AXIS_IDS[axisOfStep(step, frame)] };
  }
  return undefined;
}
