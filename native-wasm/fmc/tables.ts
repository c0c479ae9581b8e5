// The pruning tables of the FMC steps, for EO on F/B and DR on U/D. They use the move tables of the two-phase solver.

import {
  edgeSlicesOf,
  flipOf,
  FLIPS,
  lanesWithBit,
  orderOf,
  ORDERS,
  SLICE_ORDERS,
  sliceOf,
  sliceOrderOf,
  SLICES,
  SPLITS,
  twistOf,
  TWISTS,
} from "../cube/coordinates";
import { scratch } from "../thread";
import { SLICE_ORDER_CORNERS } from "../twoPhase/layout";
import { Coordinate, countOf, listExamples } from "../twoPhase/moveTables";
import { fillDistances, UNREACHED } from "../twoPhase/smallTable";
import { leaveSliceDistance } from "./finishTable";

/** In the order of core's `FMC_STEP_NAMES`. */
export enum Step {
  Eo,
  Rzp,
  Dr,
  Htr,
  Fr,
  LeaveSlice,
  Finish,
}

// The service writes these two before the build.
/** By step, two i32: the moves that it may use, and those that leave it done. */
const STEP_MOVES: usize = 0;
/** By `16 * X + Y`, a byte: 1 if `XcYe` is an RZP. */
export const RZP_DISTANCES: usize = STEP_MOVES + 64;

// For each value of one coordinate, or each pair of values of two, the distance from the step as a byte.
const EO: usize = RZP_DISTANCES + 256;
const RZP: usize = EO + FLIPS;
const DR: usize = RZP + SLICES * TWISTS;
const HTR: usize = DR + SLICES * TWISTS;
const FR_CORNERS: usize = HTR + SPLITS * ORDERS;
const FR_EDGES: usize = FR_CORNERS + SLICE_ORDERS * ORDERS;
/** With room for a vector to be read from the last byte. */
export const STEP_TABLE_BYTES: usize = FR_EDGES + ORDERS + 16;

export const STEP_TABLES = 6;

const SLICE_EXAMPLES: usize = 1 << 16;

/** The largest come first, so that two threads finish together. */
export function buildStepTable(index: i32, small: usize, steps: usize): void {
  if (index === 0) fill(small, steps, Step.Htr, HTR, Coordinate.EdgeSlices, Coordinate.Corners);
  else if (index === 1) fill(small, steps, Step.Dr, DR, Coordinate.Slice, Coordinate.Twist);
  else if (index === 2) fill(small, steps, Step.Rzp, RZP, Coordinate.Slice, Coordinate.Twist);
  else if (index === 3) fill(small, steps, Step.Fr, FR_CORNERS, Coordinate.SliceOrder, Coordinate.Corners);
  else if (index === 4) fill(small, steps, Step.Fr, FR_EDGES, Coordinate.Constant, Coordinate.Edges);
  else fill(small, steps, Step.Eo, EO, Coordinate.Constant, Coordinate.Flip);
}

/** False only if the step needs more moves. With no moves it is exact, and says whether the step is done. */
export function mayBeWithin(
  small: usize,
  steps: usize,
  finish: usize,
  step: Step,
  corners: v128,
  edges: v128,
  moves: i32,
): bool {
  if (step === Step.Eo) return <i32>load<u8>(steps + flipOf(edges), EO) <= moves;
  if (step <= Step.Dr) {
    const table = steps + (step === Step.Dr ? DR : RZP);
    return <i32>load<u8>(table + sliceOf(edges) * TWISTS + twistOf(corners)) <= moves;
  }
  const cornerOrder = inline.always(orderOf(corners));
  if (step === Step.Htr) return distanceIn(steps + HTR, edgeSlicesOf(edges), cornerOrder) <= moves;
  if (step === Step.Fr) {
    const ofEdges = distanceIn(steps + FR_EDGES, 0, orderOf(edges));
    return max(ofEdges, distanceIn(steps + FR_CORNERS, sliceOrderOf(edges), cornerOrder)) <= moves;
  }
  if (
    step === Step.Finish &&
    distanceIn(small + SLICE_ORDER_CORNERS, sliceOrderOf(edges), cornerOrder) > moves
  )
    return false;
  return leaveSliceDistance(finish, cornerOrder, inline.always(orderOf(edges))) <= moves;
}

function distanceIn(table: usize, row: i32, order: i32): i32 {
  return load<u8>(table + row * ORDERS + order);
}

function fill(
  small: usize,
  steps: usize,
  step: Step,
  offset: usize,
  rows: Coordinate,
  columns: Coordinate,
): void {
  const table = steps + offset;
  const end = table + countOf(rows) * countOf(columns);
  memory.fill(table, UNREACHED, end - table);
  if (step === Step.Rzp) markRzps(steps, table);
  else {
    // The step is done wherever the moves that leave it done can lead.
    store<u8>(table, 0);
    fillDistances(small, table, rows, columns, load<i32>(steps + 8 * step, STEP_MOVES + 4));
    for (let entry = table; entry < end; entry++) if (load<u8>(entry) !== UNREACHED) store<u8>(entry, 0);
  }
  fillDistances(small, table, rows, columns, load<i32>(steps + 8 * step, STEP_MOVES));
}

function markRzps(steps: usize, table: usize): void {
  listExamples(Coordinate.Twist, scratch);
  listExamples(Coordinate.Slice, scratch + SLICE_EXAMPLES);
  for (let slice = 0; slice < SLICES; slice++) {
    const outside = popcnt(lanesWithBit(v128.load(scratch + SLICE_EXAMPLES + 16 * slice), 3) & 0xff);
    for (let twist = 0; twist < TWISTS; twist++) {
      const corners = v128.load(scratch + 16 * twist);
      const twisted = popcnt(lanesWithBit(corners, 4) | lanesWithBit(corners, 5));
      if (load<bool>(steps + 16 * twisted + 2 * outside, RZP_DISTANCES))
        store<u8>(table + slice * TWISTS + twist, 0);
    }
  }
}
