// Chooses the next stage of a CFOP, Roux or FMC solve, and the orientations in which to search for it.

import { CFOP, CMLL, F2L, isSolved, OLL, ROUX, SECOND_BLOCK } from "../../../core/cases/index.js";
import { AXIS_NAMES, nextStepFor, reductionOf } from "../../../core/fmc/index.js";
import { compose, inverse } from "../../../core/group/index.js";
import {
  asHeld,
  axisOf,
  colourOn,
  orientationOf,
  orientationPermutation,
  ORIENTATIONS,
  UPRIGHT,
  WHITE_TOP,
  type Axis,
  type CubeState,
  type Face,
  type Orientation,
} from "../../../core/puzzle/index.js";
import type { GoalStage } from "../../../protocol/questions.js";
import type { CursorContext } from "./cursorContext.js";

/** One way of holding the cube to solve a stage. */
export interface Approach {
  readonly rotation: Orientation;
  /** The cube after the rotation, with its colours renamed so that the stage is built where the solver expects it. */
  readonly view: CubeState;
  readonly moves?: string;
  readonly remark?: string;
}

/** Each stage's name in a step's comment, such as `// xcross`. The solve checker recognises these names. */
export const STEP_NAMES: Readonly<Record<GoalStage, string>> = {
  cross: "cross",
  "x-cross": "xcross",
  "xx-cross": "xxcross",
  pair: "pair",
  "pair-fr": "FR pair",
  "pair-fl": "FL pair",
  "pair-bl": "BL pair",
  "pair-br": "BR pair",
  f2l: "F2L",
  oll: "OLL",
  coll: "COLL",
  eo: "EO",
  "eo-line": "EOLine",
  "eo-cross": "EOCross",
  dr: "DR",
  htr: "HTR",
  "first-block": "FB",
  "any-block": "FB",
  "second-block": "SB",
  cmll: "CMLL",
  eolr: "EOLR",
  lse: "LSE",
  "first-face": "face",
};

export const ROUX_MOVES: Partial<Record<GoalStage, string>> = {
  "first-block": "R U F D B r M",
  "second-block": "R U r M",
  cmll: "R U F L",
  eolr: "M U",
  lse: "M U",
};
const KEEPING_EO = "U D R L F2 B2";
const KEEPING_DR = "U D R2 L2 F2 B2";

const FEWEST_ROTATIONS_FIRST = ORIENTATIONS.toSorted((a, b) => a.rotations.length - b.rotations.length);

/** The next stage of the solve, judged by what is built on any colour. Undefined when only the finish is left. */
export function nextStage({ state, isFmc }: CursorContext): GoalStage | undefined {
  if (state.cube.size !== 3 || isSolved(state)) return undefined;
  if (isFmc) return [nextStepFor(state)].find(isReduction);
  const cfop = furthest(state, CFOP, asHeld).stage;
  if (cfop > 0) return cfop < F2L ? "pair" : cfop < OLL ? "oll" : undefined;
  const roux = furthestInRoux(state).stage;
  if (roux === 0) return "cross";
  return roux < SECOND_BLOCK ? "second-block" : roux < CMLL ? "cmll" : "lse";
}

/** Whether a stage is also a step of FMC. */
export function isReduction(stage: string): stage is "eo" | "dr" | "htr" {
  return stage === "eo" || stage === "dr" || stage === "htr";
}

/**
 * A later stage continues what is built. A first stage is tried on every colour or axis, unless the user has
 * chosen one.
 */
export function approachesTo(stage: GoalStage, { state, alg }: CursorContext): Approach[] {
  if (stage === "dr" || stage === "htr") return reductions(stage, state);
  if (["eo", "eo-line", "eo-cross", "any-block", "first-face"].includes(stage))
    return [heldAs(state, UPRIGHT)];
  if (stage in ROUX_MOVES) {
    const built = furthestInRoux(state);
    return [{ ...(built.stage > 0 ? built : heldAs(state, UPRIGHT)), moves: ROUX_MOVES[stage] }];
  }
  const built = furthest(state, CFOP, asHeld);
  const triesEveryColour = stage.endsWith("cross") && built.stage === 0 && orientationOf(state) === UPRIGHT;
  const hold = alg.place.scope.settings.hold ?? WHITE_TOP;
  return triesEveryColour
    ? CFOP.frames.map((rotation) => ({
        ...heldAs(state, rotation),
        remark: colourOn(rotation.faceAt.D, hold),
      }))
    : [built];
}

/**
 * One approach per usable axis, since the solver only makes DR and HTR on U/D. The moves preserve the
 * previous reduction.
 */
function reductions(stage: "dr" | "htr", position: CubeState): Approach[] {
  const state = asHeld(position);
  const { reached, axes } = reductionOf(state);
  const axisAt = (side: Face, { faceAt }: Orientation): Axis => axisOf(faceAt[side]);
  const preservedFace =
    stage === "dr" && reached === "EO" ? "F" : stage === "htr" && reached === "DR" ? "U" : undefined;
  const keyOf = (rotation: Orientation): string =>
    `${axisAt("U", rotation)} ${preservedFace ? axisAt(preservedFace, rotation) : ""}`;
  const rotations = FEWEST_ROTATIONS_FIRST.filter((rotation) =>
    preservedFace ? axes.includes(axisAt(preservedFace, rotation)) : stage !== "htr" || rotation === UPRIGHT,
  );
  return rotations
    .filter((rotation) => rotation === rotations.find((other) => keyOf(other) === keyOf(rotation)))
    .map((rotation) => ({
      ...heldAs(state, rotation),
      moves: preservedFace && (preservedFace === "F" ? KEEPING_EO : KEEPING_DR),
      remark: stage === "htr" ? undefined : AXIS_NAMES[axisAt("U", rotation)],
    }));
}

/** Roux stages are judged relative to the first block, since M moves displace the centres. */
function furthestInRoux(state: CubeState): Approach & { stage: number } {
  const { cube } = state;
  const recolour = ({ stickers }: CubeState): CubeState => {
    const frames = ORIENTATIONS.map((frame) => orientationPermutation(frame, cube));
    const frame = frames.find((each) => each[ROUX.anchor] === stickers[ROUX.anchor])!;
    return { cube, stickers: compose(inverse(frame), stickers) };
  };
  return furthest(state, ROUX, recolour);
}

/** The orientation in which the most stages of a method are complete. */
function furthest(
  state: CubeState,
  method: Pick<typeof CFOP, "stageOf">,
  recolour: (held: CubeState) => CubeState,
): Approach & { stage: number } {
  return FEWEST_ROTATIONS_FIRST.map((rotation) => {
    const view = recolour(rotate(state, rotation));
    return { rotation, view, stage: method.stageOf(view) };
  }).reduce((best, each) => (each.stage > best.stage ? each : best));
}

function heldAs(state: CubeState, rotation: Orientation): Approach {
  return { rotation, view: asHeld(rotate(state, rotation)) };
}

function rotate({ cube, stickers }: CubeState, rotation: Orientation): CubeState {
  return { cube, stickers: compose(stickers, orientationPermutation(rotation, cube)) };
}
