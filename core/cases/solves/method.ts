import {
  inverseState,
  isStepDone,
  type CubeState,
  type Orientation,
  type SolvingStep,
} from "../../puzzle/index.js";
import type { CaseKind } from "../caseSets.js";
import { recognise } from "../catalogue.js";

/** A 3x3x3 method, as a sequence of stages. Its functions take states as `viewOf` returns them. */
export interface SolvingMethod {
  readonly name: "CFOP" | "Roux";
  /** The colour choices that the method distinguishes, as orientations. */
  readonly frames: readonly Orientation[];
  /** A sticker of the first thing that the method builds. */
  readonly anchor: number;
  /** How many stages are done. */
  stageOf(view: CubeState): number;
  /** What to call a step that starts at `before` and gets from one stage to a later one. */
  stepName(from: number, to: number, before: CubeState): string;
}

/** How many of these steps are done, counting from the first. Each step must include the ones before it. */
export function countDone(steps: readonly SolvingStep[], view: CubeState): number {
  const firstUndone = steps.findIndex((step) => !isStepDone(step, view));
  return firstUndone < 0 ? steps.length : firstUndone;
}

/** `OLL 27`, or `otherwise` when the position is no named case of this kind. */
export function caseTitle(kind: CaseKind, view: CubeState, otherwise: string): string {
  return recognise(inverseState(view), kind)?.named.title ?? otherwise;
}
