// The steps of a solve by domino reduction. Each is defined for EO on F/B and DR on U/D, and a frame turns it to other axes.

import { compose, inverse } from "../group/index.js";
import type { Move } from "../notation/index.js";
import {
  axisOf,
  IGNORED,
  isStepDone,
  orientationPermutation,
  ORIENTATIONS,
  patternOf,
  readMoveSet,
  SOLVING_STEPS,
  STANDARD_CUBE,
  stateAfter,
  type Axis,
  type CubeState,
  type Orientation,
  type SolvingStep,
} from "../puzzle/index.js";
import { renameMove } from "../transform/index.js";
import { fail, getOrCompute, ok, type Result } from "../util/index.js";
import { leftoversOf } from "./leftovers.js";
import { countBadEdges, distanceFromDr, isRzp, subsetOf } from "./names.js";

export const FMC_STEP_NAMES = ["eo", "rzp", "dr", "htr", "fr", "slice", "finish"] as const;
export type FmcStepName = (typeof FMC_STEP_NAMES)[number];

interface FmcStep {
  /** Its name in a sentence, and in the comment of a line. */
  readonly title: string;
  readonly goal: SolvingStep;
  /** The step that must be done first, and that every move keeps. */
  readonly needs?: "eo" | "dr" | "htr";
  /** Replaces the test of `goal`, for a step that only approaches it. */
  readonly isDone?: (state: CubeState) => boolean;
  /** Whether the inverse scramble has other solutions, and not just the same ones backwards. */
  readonly gainsByNiss: boolean;
}

export const FMC_STEPS: Readonly<Record<FmcStepName, FmcStep>> = {
  eo: { title: "EO", goal: SOLVING_STEPS.eo, gainsByNiss: true },
  rzp: { title: "RZP", goal: SOLVING_STEPS.dr, needs: "eo", isDone: isRzp, gainsByNiss: true },
  dr: { title: "DR", goal: SOLVING_STEPS.dr, needs: "eo", gainsByNiss: true },
  htr: { title: "HTR", goal: SOLVING_STEPS.htr, needs: "dr", gainsByNiss: true },
  fr: { title: "FR", goal: SOLVING_STEPS.fr, needs: "htr", gainsByNiss: true },
  slice: { title: "leave slice", goal: SOLVING_STEPS.leaveSlice, needs: "dr", gainsByNiss: false },
  finish: { title: "finish", goal: SOLVING_STEPS.solved, needs: "dr", gainsByNiss: false },
};

/** When a step may switch to the inverse scramble: never, before its first move, or also once within itself. */
export const NISS_RULES = ["never", "before", "within"] as const;
export type NissRule = (typeof NISS_RULES)[number];

/** Both are indexed by `Axis`. */
export const AXIS_NAMES = ["R/L", "U/D", "F/B"] as const;
export const AXIS_IDS = ["rl", "ud", "fb"] as const;
export type AxisId = (typeof AXIS_IDS)[number];

export interface StepOnAxis {
  readonly step: FmcStepName;
  readonly axis: AxisId;
}

/** A rotation that brings the axis of the EO to F/B, and that of the DR to U/D. */
export type Frame = Orientation;

/** One for each choice of the two axes, in the order in which solvers look at EOs. */
export const FRAMES: readonly Frame[] = ["FU", "FR", "RU", "RF", "UF", "UR"].map(([front, top]) =>
  ORIENTATIONS.find(({ faceAt }) => faceAt.F === front && faceAt.U === top)!,
);

export function axisOfStep(step: FmcStepName, { faceAt }: Frame): Axis {
  return axisOf(step === "eo" ? faceAt.F : faceAt.U);
}

/** An upright cube after the frame's rotation, with its colours renamed to be upright again. */
export function seenIn(frame: Frame, { cube, stickers }: CubeState): CubeState {
  const rotation = orientationPermutation(frame, cube);
  return { cube, stickers: compose(compose(inverse(rotation), stickers), rotation) };
}

export function isDone(step: FmcStepName, frame: Frame, state: CubeState): boolean {
  const { goal, isDone: test } = FMC_STEPS[step];
  const seen = seenIn(frame, state);
  return test ? test(seen) : isStepDone(goal, seen);
}

/** The first frame of each axis on which the step is done. */
export function framesWhereDone(step: FmcStepName, state: CubeState): Frame[] {
  return onePerAxis(step, FRAMES).filter((frame) => isDone(step, frame, state));
}

/** The frames in which the step can be searched for. If there are none, the message says what the cube lacks. */
export function framesFor(step: FmcStepName, state: CubeState, axis?: AxisId): Result<Frame[]> {
  const { needs } = FMC_STEPS[step];
  const onAxis = FRAMES.filter((frame) => !axis || AXIS_IDS[axisOfStep(step, frame)] === axis);
  const ready = onAxis.filter((frame) => !needs || isDone(needs, frame, state));
  if (ready.length === 0) return fail(describeLack({ step, axis }, onAxis, state));
  // Only the way from EO to DR depends on both axes.
  const firsts = onePerAxis(step, ready);
  return ok(
    ready.filter((frame) => firsts.includes(frame) || (needs === "eo" && !isDone(step, frame, state))),
  );
}

/** What solvers call the position that a step has reached. */
export function nameAfter(step: FmcStepName, frame: Frame, state: CubeState): string {
  if (step === "rzp") return distanceFromDr(seenIn(frame, state));
  if (step === "dr") return subsetOf(seenIn(frame, state));
  return step === "slice" || step === "finish" ? leftoversOf(state).text || "solved" : FMC_STEPS[step].title;
}

interface StepMoves {
  readonly usable: readonly Move[];
  /** The moves that leave the step done. */
  readonly neutral: readonly Move[];
  /** The moves that the step may end with. Where `F` and `F'` give the same step, it is listed once, with `F`. */
  readonly endings: readonly Move[];
}

const movesByStep = new Map<FmcStepName, StepMoves>();

/** The face turns of a step, which follow from its goal and from what it needs. */
export function movesFor(step: FmcStepName, frame: Frame): StepMoves {
  const { usable, neutral, endings } = getOrCompute(movesByStep, step, () => findMoves(FMC_STEPS[step]));
  const rename = (moves: readonly Move[]): Move[] =>
    moves.map((move) => renameMove(move, (side) => frame.faceAt[side]));
  return { usable: rename(usable), neutral: rename(neutral), endings: rename(endings) };
}

/** Indexed by home place: the stickers that a solver looks at for the step. */
export function stickersFor({ step, axis }: StepOnAxis): boolean[] {
  const { cube } = STANDARD_CUBE;
  const frame = FRAMES.find((each) => AXIS_IDS[axisOfStep(step, each)] === axis)!;
  const colours = compose(
    patternOf(FMC_STEPS[step].goal, cube).colours,
    inverse(orientationPermutation(frame, cube)),
  );
  return colours.map((colour) => colour !== IGNORED);
}

function findMoves({ goal, needs }: FmcStep): StepMoves {
  const keeps = (step: SolvingStep, move: Move): boolean =>
    isStepDone(step, stateAfter([move], STANDARD_CUBE));
  const usable = readMoveSet("", STANDARD_CUBE).moves.filter(
    (move) => !needs || keeps(FMC_STEPS[needs].goal, move),
  );
  const isRepeat = (move: Move): boolean => move.amount === -1 && keeps(goal, { ...move, amount: 2 });
  return {
    usable,
    neutral: usable.filter((move) => keeps(goal, move)),
    endings: usable.filter((move) => !keeps(goal, move) && !isRepeat(move)),
  };
}

function onePerAxis(step: FmcStepName, frames: readonly Frame[]): Frame[] {
  return frames.filter(
    (frame) => frame === frames.find((other) => axisOfStep(step, other) === axisOfStep(step, frame)),
  );
}

function describeLack(
  { step, axis }: { step: FmcStepName; axis: AxisId | undefined },
  frames: readonly Frame[],
  state: CubeState,
): string {
  const { title, needs } = FMC_STEPS[step];
  const axes = onePerAxis(needs!, frames).map((frame) => AXIS_NAMES[axisOfStep(needs!, frame)]);
  const subject = `${title.charAt(0).toUpperCase()}${title.slice(1)}${axis ? ` on ${AXIS_NAMES[AXIS_IDS.indexOf(axis)]!}` : ""}`;
  const where = axis && needs !== "htr" ? ` on ${axes.join(" or ")}` : "";
  return `${subject} needs ${FMC_STEPS[needs!].title}${where} first. So far: ${describeReduction(state)}.`;
}

/** How far an upright cube is reduced, and how far it is from the next reduction: `DR on U/D, 4b2 4e`. */
export function describeReduction(state: CubeState): string {
  const on = (step: FmcStepName, frames: readonly Frame[]): string =>
    `${FMC_STEPS[step].title} on ${frames.map((frame) => AXIS_NAMES[axisOfStep(step, frame)]).join(" and ")}`;
  const drs = framesWhereDone("dr", state);
  if (drs[0]) {
    if (!isDone("htr", drs[0], state)) return `${on("dr", drs)}, ${subsetOf(seenIn(drs[0], state))}`;
    const frs = framesWhereDone("fr", state);
    return frs.length > 0 ? on("fr", frs) : "HTR";
  }
  const measure = (
    step: FmcStepName,
    frames: readonly Frame[],
    of: (seen: CubeState) => string | number,
  ): string =>
    onePerAxis(step, frames)
      .map((frame) => `${AXIS_NAMES[axisOfStep(step, frame)]} ${of(seenIn(frame, state))}`)
      .join(", ");
  const eos = FRAMES.filter((frame) => isDone("eo", frame, state));
  if (eos.length === 0) return `bad edges ${measure("eo", FRAMES, countBadEdges)}`;
  return `${on("eo", onePerAxis("eo", eos))}, to DR: ${measure("dr", eos, distanceFromDr)}`;
}
