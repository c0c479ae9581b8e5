// Offsets into the two tables of the two-phase solver.

import { FLIPS, ORDERS, SLICE_ORDERS, SLICES, SPLITS, TWISTS } from "../cube/coordinates";
import { MOVE_COUNT } from "../cube/moves";

/** Phase 2 turns U and D freely and the other faces by halves. It numbers those moves from 0 to 9. */
export const PHASE_2_MOVE_COUNT = 10;

export function phase2Move(number: i32): i32 {
  return number < 6 ? number : 3 * number - 11;
}

// The small table. First, for each value of a coordinate and each move, the new value as a u16.
export const TWIST_MOVES: usize = 0;
export const FLIP_MOVES: usize = TWIST_MOVES + 2 * TWISTS * MOVE_COUNT;
export const SLICE_MOVES: usize = FLIP_MOVES + 2 * FLIPS * MOVE_COUNT;
export const CORNER_MOVES: usize = SLICE_MOVES + 2 * SLICES * MOVE_COUNT;
export const EDGE_MOVES: usize = CORNER_MOVES + 2 * ORDERS * PHASE_2_MOVE_COUNT;
export const SLICE_ORDER_MOVES: usize = EDGE_MOVES + 2 * ORDERS * PHASE_2_MOVE_COUNT;
export const LAYER_MOVES: usize = SLICE_ORDER_MOVES + 2 * SLICE_ORDERS * PHASE_2_MOVE_COUNT;
export const EDGE_SLICE_MOVES: usize = LAYER_MOVES + 2 * SPLITS * PHASE_2_MOVE_COUNT;
export const CONSTANT_MOVES: usize = EDGE_SLICE_MOVES + 2 * SPLITS * PHASE_2_MOVE_COUNT;

// Then, for each pair of values of two coordinates, the distance from solved as a byte.
export const SLICE_TWIST: usize = CONSTANT_MOVES + 2 * MOVE_COUNT;
export const SLICE_FLIP: usize = SLICE_TWIST + SLICES * TWISTS;
export const TWIST_FLIP: usize = SLICE_FLIP + SLICES * FLIPS;
export const SLICE_ORDER_CORNERS: usize = TWIST_FLIP + TWISTS * FLIPS;
export const LAYERS_EDGES: usize = SLICE_ORDER_CORNERS + SLICE_ORDERS * ORDERS;

/** With room for a vector to be read from the last byte. */
export const SMALL_TWO_PHASE_BYTES: usize = LAYERS_EDGES + SPLITS * ORDERS + 16;

// The large table has the exact distance of phase 1. A position is first turned, by one of the symmetries that keep
// the U-D axis, so that its twist is the first of its class.
export const AXIS_SYMMETRIES = 16;
export const TWIST_CLASSES = 168;

/** By twist, a u16: `class << 4 | symmetry`. */
export const CLASS_OF_TWIST: usize = 0;
/** By class, a u16. */
export const FIRST_TWIST: usize = CLASS_OF_TWIST + 2 * (TWISTS + 1);
/** By flip and symmetry, a u16: the flip after the symmetry, were the slice solved. */
export const TURNED_FLIPS: usize = FIRST_TWIST + 2 * TWIST_CLASSES;
/** By slice and symmetry, a u32: `slice * FLIPS`, plus the edges that it flips besides. */
export const TURNED_SLICES: usize = TURNED_FLIPS + 2 * FLIPS * AXIS_SYMMETRIES;

/** A row has one class and slice, and every flip. */
export const PHASE_1_ROWS = TWIST_CLASSES * SLICES;
export const ROW_BYTES = FLIPS / 2;
/** By row, a byte: 1 once the build has reached any of it. */
export const REACHED_ROWS: usize = TURNED_SLICES + 4 * SLICES * AXIS_SYMMETRIES;
/** Four bits each. */
export const PHASE_1_DISTANCES: usize = (REACHED_ROWS + PHASE_1_ROWS + 63) & ~63;
export const LARGE_TWO_PHASE_BYTES: usize = PHASE_1_DISTANCES + PHASE_1_ROWS * ROW_BYTES;

export function phase1Step(moves: usize, value: i32, move: i32): i32 {
  return load<u16>(moves + ((value * MOVE_COUNT + move) << 1));
}

export function phase2Step(moves: usize, value: i32, number: i32): i32 {
  return load<u16>(moves + ((value * PHASE_2_MOVE_COUNT + number) << 1));
}

export function turnedFlip(large: usize, flip: i32, symmetry: i32): i32 {
  return load<u16>(large + ((flip * AXIS_SYMMETRIES + symmetry) << 1), TURNED_FLIPS);
}

export function turnedSlice(large: usize, slice: i32, symmetry: i32): i32 {
  return load<u32>(large + ((slice * AXIS_SYMMETRIES + symmetry) << 2), TURNED_SLICES);
}
