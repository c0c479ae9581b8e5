import {
  Cube,
  isStepDone,
  ORIENTATIONS,
  PIECE_SETS,
  SLOTS,
  SOLVING_STEPS,
  stickerNamed,
  without,
  type CubeState,
} from "../../puzzle/index.js";
import { caseTitle, countDone, type SolvingMethod } from "./method.js";

/** First block, second square, second block, corners, edge orientation, UL and UR edges, and edge permutation. */
const STAGES = ["FB", "SS", "SB", "CMLL", "EO", "UL/UR", "EP"];
export const SECOND_BLOCK = 3;
export const CMLL = 4;
const [FIRST_BLOCK, SECOND_SQUARE, EO, SIDES, SOLVED] = [1, 2, 5, 6, 7];
const SQUARES = [SLOTS.FR, SLOTS.BR].map((open) => ({ solved: without(PIECE_SETS.blocks, open) }));

export const ROUX: SolvingMethod = {
  name: "Roux",
  frames: ORIENTATIONS,
  anchor: stickerNamed(Cube.ofSize(3), "DL")!.index,
  stageOf,
  stepName,
};

function stageOf(view: CubeState): number {
  if (!isStepDone(SOLVING_STEPS.firstBlock, view)) return 0;
  const stage = FIRST_BLOCK + SQUARES.filter((square) => isStepDone(square, view)).length;
  if (stage < SECOND_BLOCK) return stage;
  // Once UL and UR are in place, the M slice may stand a quarter turn off, which EO alone does not allow.
  if (isStepDone(SOLVING_STEPS.eolr, view)) return isStepDone(SOLVING_STEPS.solved, view) ? SOLVED : SIDES;
  return SECOND_BLOCK + countDone([SOLVING_STEPS.cmll, SOLVING_STEPS.lseEo], view);
}

function stepName(from: number, to: number, before: CubeState): string {
  if (from >= CMLL && to === SOLVED) return from === CMLL ? "LSE" : from === EO ? "UL/UR + EP" : "EP";
  if (from === CMLL && to === SIDES) return "EOLR";
  if (from === SECOND_BLOCK) return caseTitle("cmll", before, "CMLL") + (to === SOLVED ? " + LSE" : "");
  return STAGES.slice(from, to)
    .filter((name) => name !== "SS" || to === SECOND_SQUARE)
    .join(" + ");
}
