// The distance of a DR from leaving the slice, by the order of its corners and of the edges of U and D. A position is first
// turned, by one of the symmetries that keep the U-D axis, so that its corners are the first of their class.

import { orderOf, ORDERS } from "../cube/coordinates";
import { conjugateEdges, inverseSymmetry } from "../cube/cubies";
import { inverseOf } from "../cube/moves";
import { listNibbles, lowerNibble, nibbleAt } from "../nibbles";
import { scratch } from "../thread";
import {
  AXIS_SYMMETRIES,
  CORNER_MOVES,
  EDGE_MOVES,
  PHASE_2_MOVE_COUNT,
  phase2Step,
} from "../twoPhase/layout";
import { classifyCorners, Coordinate, listExamples } from "../twoPhase/moveTables";

export const ORDER_CLASSES = 2768;
/** The build stops short of this distance, and all that is further counts as this far. The rest would take far longer. */
export const FINISH_HORIZON = 13;

const ROW_BYTES = ORDERS / 2;

/** By order of the corners, a u16: `class << 4 | symmetry`. */
const CLASSES: usize = 0;
/** By class, a u16. */
const FIRSTS: usize = CLASSES + 2 * ORDERS;
/** By class, a u16 with a bit for each distance that its row has. */
const DISTANCES_IN_ROW: usize = FIRSTS + 2 * ORDER_CLASSES;
/** By symmetry and order of the edges, a u16: the order after the symmetry. */
const TURNED_EDGES: usize = DISTANCES_IN_ROW + 2 * ORDER_CLASSES;
/** By class and order of the edges, four bits. */
const DISTANCES: usize = TURNED_EDGES + 2 * AXIS_SYMMETRIES * ORDERS;
export const FINISH_TABLE_BYTES: usize = DISTANCES + ORDER_CLASSES * ROW_BYTES;

export function leaveSliceDistance(table: usize, corners: i32, edges: i32): i32 {
  const entry = <i32>load<u16>(table + 2 * corners, CLASSES);
  return nibbleAt(rowOf(table, entry >> 4), turnedEdges(table, edges, entry & 15));
}

/** Writes the symmetries' tables, and marks all but the solved position as far. */
export function startFinishTable(_index: i32, table: usize): void {
  classifyCorners(Coordinate.Corners, table + CLASSES, table + FIRSTS);
  listExamples(Coordinate.Edges, scratch);
  for (let entry = 0; entry < AXIS_SYMMETRIES * ORDERS; entry++) {
    const edges = conjugateEdges(v128.load(scratch + 16 * (entry % ORDERS)), entry / ORDERS);
    store<u16>(table + 2 * entry, orderOf(edges), TURNED_EDGES);
  }
  memory.fill(table + DISTANCES, <u8>(0x11 * FINISH_HORIZON), ORDER_CLASSES * ROW_BYTES);
  lowerNibble(rowOf(table, 0), 0, FINISH_HORIZON);
  store<u16>(table, 1, DISTANCES_IN_ROW);
}

/** Marks the positions of one class that are `depth` away. It writes only that row, so threads never meet. */
export function deepenFinishTable(number: i32, small: usize, table: usize, depth: i32): void {
  const corners = <i32>load<u16>(table + 2 * number, FIRSTS);
  const row = rowOf(table, number);
  for (let move = 0; move < PHASE_2_MOVE_COUNT; move++) {
    const entry = <i32>load<u16>(table + 2 * phase2Step(small + CORNER_MOVES, corners, move), CLASSES);
    if (((load<u16>(table + 2 * (entry >> 4), DISTANCES_IN_ROW) >> (<u16>depth - 1)) & 1) === 0) continue;
    const symmetry = inverseSymmetry(entry & 15);
    // The moves after those of U and D are half turns.
    const back = move < 6 ? inverseOf(move) : move;
    const count = listNibbles(rowOf(table, entry >> 4), ROW_BYTES, depth - 1);
    const list = scratch;
    for (let index = 0; index < count; index++) {
      const edges = phase2Step(
        small + EDGE_MOVES,
        turnedEdges(table, load<u16>(list + 2 * index), symmetry),
        back,
      );
      lowerNibble(row, edges, max(nibbleAt(row, edges) - depth, 0));
    }
    const distances = table + DISTANCES_IN_ROW + 2 * number;
    if (count > 0) store<u16>(distances, (<i32>load<u16>(distances)) | (1 << depth));
  }
}

function rowOf(table: usize, number: i32): usize {
  return table + DISTANCES + number * ROW_BYTES;
}

function turnedEdges(table: usize, edges: i32, symmetry: i32): i32 {
  return load<u16>(table + 2 * (symmetry * ORDERS + edges), TURNED_EDGES);
}
