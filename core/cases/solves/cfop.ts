import {
  Cube,
  FACES,
  crossWith,
  isStepDone,
  ORIENTATIONS,
  SLOTS,
  SOLVING_STEPS,
  stickerNamed,
  type CubeState,
} from "../../puzzle/index.js";
import { caseTitle, countDone, type SolvingMethod } from "./method.js";

/** Stages are numbered: 1 is the cross, 2 to 5 add one pair each, and 6 to 9 are the steps of `LAST_LAYER`. */
export const F2L = 5;
export const OLL = 7;
const [CROSS, EDGES_ORIENTED, PLL] = [1, 6, 8];
const ORDINALS = ["1st", "2nd", "3rd", "4th"];
const PAIRS = Object.values(SLOTS).map((slot) => crossWith(slot));
/** The stages after F2L. */
const LAST_LAYER = [SOLVING_STEPS.topCross, SOLVING_STEPS.oll, SOLVING_STEPS.pll, SOLVING_STEPS.solved];

export const CFOP: SolvingMethod = {
  name: "CFOP",
  frames: FACES.map((face) => ORIENTATIONS.find(({ faceAt }) => faceAt.D === face)!),
  anchor: stickerNamed(Cube.ofSize(3), "DF")!.index,
  stageOf,
  stepName,
};

function stageOf(view: CubeState): number {
  if (!isStepDone(SOLVING_STEPS.cross, view)) return 0;
  const stage = CROSS + PAIRS.filter((pair) => isStepDone(pair, view)).length;
  return stage < F2L ? stage : F2L + countDone(LAST_LAYER, view);
}

function stepName(from: number, to: number, before: CubeState): string {
  if (from >= PLL) return "AUF";
  if (from === OLL) return caseTitle("pll", before, "PLL");
  if (from === EDGES_ORIENTED && to >= PLL) return caseTitle("zbll", before, "ZBLL");
  if (from >= F2L && to === EDGES_ORIENTED) return "OLL edges";
  if (from >= F2L) return caseTitle("oll", before, "OLL") + (to >= PLL ? ", PLL skip" : "");
  if (from === 0 && to >= PLL) return "whole solve";
  return (
    firstLayersName(from, Math.min(to, F2L)) + (to >= PLL ? ", LL skip" : to === OLL ? ", OLL skip" : "")
  );
}

function firstLayersName(from: number, to: number): string {
  if (from === 0) return to === F2L ? "cross and F2L" : `${"x".repeat(to - CROSS)}cross`;
  if (from === CROSS && to === F2L) return "F2L";
  const pairs = ORDINALS.slice(from - CROSS, to - CROSS);
  return `${pairs.join(" + ")} pair${pairs.length > 1 ? "s" : ""}`;
}
