// Builds the pruning table of exact phase 1 distances, reduced by symmetry.

import { flipOf, FLIPS, sliceOf, SLICES } from "../cube/coordinates";
import { conjugateEdges, orientationsOf, piecesOf, solvedPieces } from "../cube/cubies";
import { MOVE_COUNT } from "../cube/moves";
import { listNibbles, lowerNibble, nibbleAt } from "../nibbles";
import { scratch } from "../thread";
import {
  AXIS_SYMMETRIES,
  CLASS_OF_TWIST,
  FIRST_TWIST,
  FLIP_MOVES,
  PHASE_1_DISTANCES,
  PHASE_1_ROWS,
  phase1Step,
  REACHED_ROWS,
  ROW_BYTES,
  SLICE_MOVES,
  TURNED_FLIPS,
  TURNED_SLICES,
  turnedFlip,
  turnedSlice,
  TWIST_MOVES,
} from "./layout";
import { classifyCorners, Coordinate, listExamples } from "./moveTables";

/** Phase 1 never needs more moves, so every position that the build has not reached is at this distance. */
export const PHASE_1_DIAMETER = 12;

/** From this depth on, most of what is left is a neighbour of the last depth. */
const FIRST_INWARD_DEPTH = 10;

/** Writes the symmetries' tables, and marks all but the solved position as far. */
export function startPhase1Table(_index: i32, large: usize): void {
  classifyCorners(Coordinate.Twist, large + CLASS_OF_TWIST, large + FIRST_TWIST);
  turnFlips(large);
  turnSlices(large);
  memory.fill(large + PHASE_1_DISTANCES, <u8>(0x11 * PHASE_1_DIAMETER), PHASE_1_ROWS * ROW_BYTES);
  store<u8>(large + PHASE_1_DISTANCES, PHASE_1_DIAMETER << 4);
  store<u8>(large + REACHED_ROWS, 1);
}

/**
 * Marks the positions of one twist class that are `depth` from solved. Each row is written from its 18 neighbouring
 * rows, so threads never write the same byte, all stays in the cache, and symmetric twists need no special care.
 */
export function deepenPhase1Table(twistClass: i32, small: usize, large: usize, depth: i32): void {
  const twist = <i32>load<u16>(large + FIRST_TWIST + 2 * twistClass);
  const flipMaps = scratch + 2 * FLIPS;
  const goesInwards = depth >= FIRST_INWARD_DEPTH;
  for (let move = 0; move < MOVE_COUNT; move++) {
    const symmetry = classAfter(small, large, twist, move) & 15;
    for (let flip = 0; flip < FLIPS; flip++) {
      const image = turnedFlip(large, phase1Step(small + FLIP_MOVES, flip, move), symmetry);
      store<u16>(flipMaps + 2 * (move * FLIPS + (goesInwards ? flip : image)), goesInwards ? image : flip);
    }
  }

  for (let slice = 0; slice < SLICES; slice++) {
    const index = twistClass * SLICES + slice;
    const row = large + PHASE_1_DISTANCES + index * ROW_BYTES;
    let left = goesInwards ? listNibbles(row, ROW_BYTES, PHASE_1_DIAMETER) : FLIPS;
    for (let move = 0; move < MOVE_COUNT && left > 0; move++) {
      const entry = classAfter(small, large, twist, move);
      const turned = turnedSlice(large, phase1Step(small + SLICE_MOVES, slice, move), entry & 15);
      const otherIndex = (entry >> 4) * SLICES + turned / FLIPS;
      if (load<u8>(large + REACHED_ROWS + otherIndex) === 0) continue;
      const other = large + PHASE_1_DISTANCES + otherIndex * ROW_BYTES;
      const flipMap = flipMaps + 2 * move * FLIPS;
      if (goesInwards) left = pull(row, other, flipMap, turned % FLIPS, left, depth);
      else if (push(row, other, flipMap, turned % FLIPS, depth)) store<u8>(large + REACHED_ROWS + index, 1);
    }
    if (goesInwards) store<u8>(large + REACHED_ROWS + index, 1);
  }
}

function classAfter(small: usize, large: usize, twist: i32, move: i32): i32 {
  return load<u16>(large + CLASS_OF_TWIST + 2 * phase1Step(small + TWIST_MOVES, twist, move));
}

function push(row: usize, other: usize, backMap: usize, extraFlips: i32, depth: i32): bool {
  const list = scratch;
  const count = listNibbles(other, ROW_BYTES, depth - 1);
  for (let index = 0; index < count; index++) {
    const flip = <i32>load<u16>(backMap + 2 * ((<i32>load<u16>(list + 2 * index)) ^ extraFlips));
    lowerNibble(row, flip, max(nibbleAt(row, flip) - depth, 0));
  }
  return count > 0;
}

/** Keeps listed the flips that this move does not settle. */
function pull(row: usize, other: usize, flipMap: usize, extraFlips: i32, count: i32, depth: i32): i32 {
  const list = scratch;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const flip = <i32>load<u16>(list + 2 * index);
    const hits = <i32>(nibbleAt(other, (<i32>load<u16>(flipMap + 2 * flip)) ^ extraFlips) === depth - 1);
    lowerNibble(row, flip, hits * (PHASE_1_DIAMETER - depth));
    store<u16>(list + 2 * kept, flip);
    kept += 1 - hits;
  }
  return kept;
}

// A quarter turn of the whole cube flips an edge or not according to its slice, so the two parts are tabulated apart.

function turnFlips(large: usize): void {
  listExamples(Coordinate.Flip, scratch);
  for (let entry = 0; entry < FLIPS * AXIS_SYMMETRIES; entry++) {
    const edges = v128.or(solvedPieces(), orientationsOf(v128.load(scratch + 16 * (entry >> 4))));
    store<u16>(large + TURNED_FLIPS + 2 * entry, flipOf(conjugateEdges(edges, entry & 15)));
  }
}

function turnSlices(large: usize): void {
  listExamples(Coordinate.Slice, scratch);
  for (let entry = 0; entry < SLICES * AXIS_SYMMETRIES; entry++) {
    const edges = conjugateEdges(piecesOf(v128.load(scratch + 16 * (entry >> 4))), entry & 15);
    store<u32>(large + TURNED_SLICES + 4 * entry, sliceOf(edges) * FLIPS + flipOf(edges));
  }
}
