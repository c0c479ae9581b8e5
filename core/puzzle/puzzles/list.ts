import type { PuzzleDefinition } from "../puzzle.js";
import { CLOCK } from "./clock/clock.js";
import { FTO } from "./fto/fto.js";
import { MEGAMINX } from "./megaminx/megaminx.js";
import { PYRAMINX } from "./pyraminx/pyraminx.js";
import { SKEWB } from "./skewb/skewb.js";
import { SQUARE_ONE } from "./square1/square1.js";

/** Every puzzle but the cubes, in the order that users see them. */
export const PUZZLE_DEFINITIONS: readonly PuzzleDefinition[] = [
  PYRAMINX,
  SKEWB,
  MEGAMINX,
  FTO,
  SQUARE_ONE,
  CLOCK,
];
