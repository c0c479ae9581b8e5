import {
  edgeSlicesOf,
  flipOf,
  FLIPS,
  cornerLayersOf,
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
import {
  composeCorners,
  composeEdges,
  conjugateCorners,
  cornersAt,
  edgesAt,
  moveAt,
  solvedPieces,
} from "../cube/cubies";
import { MOVE_COUNT } from "../cube/moves";
import { scratch, SCRATCH_BYTES } from "../thread";
import {
  AXIS_SYMMETRIES,
  CONSTANT_MOVES,
  CORNER_MOVES,
  EDGE_MOVES,
  EDGE_SLICE_MOVES,
  FLIP_MOVES,
  LAYER_MOVES,
  PHASE_2_MOVE_COUNT,
  phase2Move,
  SLICE_MOVES,
  SLICE_ORDER_MOVES,
  TWIST_MOVES,
} from "./layout";

export enum Coordinate {
  /** Has one value, so that a table of two coordinates can serve for one. */
  Constant,
  Twist,
  Flip,
  Slice,
  Corners,
  Edges,
  SliceOrder,
  Layers,
  EdgeSlices,
}

export const TWO_PHASE_COORDINATES = Coordinate.EdgeSlices + 1;

export function buildTwoPhaseMoves(coordinate: Coordinate, small: usize): void {
  buildMoveTable(coordinate, small + movesOf(coordinate), scratch);
}

/** Writes a vector for each value of a coordinate, in the first half of the scratch memory. It uses the second half too. */
export function listExamples(coordinate: Coordinate, examples: usize): void {
  buildMoveTable(coordinate, scratch + SCRATCH_BYTES / 2, examples);
}

/**
 * Sorts the values of a coordinate of the corners into classes, by the symmetries that keep the U-D axis. `classes` gets
 * a u16 for each value: `class << 4 | symmetry`, where the symmetry turns it into the first of its class. `firsts` gets a
 * u16 for each class.
 */
export function classifyCorners(coordinate: Coordinate, classes: usize, firsts: usize): void {
  listExamples(coordinate, scratch);
  for (let value = 0, count = 0; value < countOf(coordinate); value++) {
    let first = value;
    let toFirst = 0;
    for (let symmetry = 1; symmetry < AXIS_SYMMETRIES; symmetry++) {
      const image = valueOf(coordinate, conjugateCorners(v128.load(scratch + 16 * value), symmetry));
      if (image >= first) continue;
      first = image;
      toFirst = symmetry;
    }
    const number = first === value ? count++ : (<i32>load<u16>(classes + 2 * first)) >> 4;
    store<u16>(firsts + 2 * number, first);
    store<u16>(classes + 2 * value, (number << 4) | toFirst);
  }
}

/**
 * Walks every value of a coordinate from solved and writes its move table. For each value it leaves, in `examples`,
 * a vector that has it. That takes 18 bytes a value.
 */
function buildMoveTable(coordinate: Coordinate, table: usize, examples: usize): void {
  const count = countOf(coordinate);
  const moveCount = moveCountOf(coordinate);
  const queue = examples + 16 * count;
  memory.fill(examples, 0, 16 * count);
  v128.store(examples, solvedPieces());
  store<u16>(queue, 0);
  for (let done = 0, found = 1; done < found; done++) {
    const value = <i32>load<u16>(queue + 2 * done);
    for (let number = 0; number < moveCount; number++) {
      const after = applyMove(coordinate, v128.load(examples + 16 * value), moveOf(coordinate, number));
      const next = valueOf(coordinate, after);
      store<u16>(table + 2 * (value * moveCount + number), next);
      if (v128.any_true(v128.load(examples + 16 * next))) continue;
      v128.store(examples + 16 * next, after);
      store<u16>(queue + 2 * found++, next);
    }
  }
}

export function moveCountOf(coordinate: Coordinate): i32 {
  return coordinate <= Coordinate.Slice ? MOVE_COUNT : PHASE_2_MOVE_COUNT;
}

/** The move that a coordinate's table has under this number. */
export function moveOf(coordinate: Coordinate, number: i32): i32 {
  return moveCountOf(coordinate) === MOVE_COUNT ? number : phase2Move(number);
}

export function countOf(coordinate: Coordinate): i32 {
  if (coordinate === Coordinate.Constant) return 1;
  if (coordinate === Coordinate.Twist) return TWISTS;
  if (coordinate === Coordinate.Flip) return FLIPS;
  if (coordinate === Coordinate.Slice) return SLICES;
  if (coordinate === Coordinate.SliceOrder) return SLICE_ORDERS;
  return coordinate >= Coordinate.Layers ? SPLITS : ORDERS;
}

export function movesOf(coordinate: Coordinate): usize {
  if (coordinate === Coordinate.Constant) return CONSTANT_MOVES;
  if (coordinate === Coordinate.Twist) return TWIST_MOVES;
  if (coordinate === Coordinate.Flip) return FLIP_MOVES;
  if (coordinate === Coordinate.Slice) return SLICE_MOVES;
  if (coordinate === Coordinate.Corners) return CORNER_MOVES;
  if (coordinate === Coordinate.Edges) return EDGE_MOVES;
  if (coordinate === Coordinate.SliceOrder) return SLICE_ORDER_MOVES;
  return coordinate === Coordinate.Layers ? LAYER_MOVES : EDGE_SLICE_MOVES;
}

function valueOf(coordinate: Coordinate, orbit: v128): i32 {
  if (coordinate === Coordinate.Constant) return 0;
  if (coordinate === Coordinate.Twist) return twistOf(orbit);
  if (coordinate === Coordinate.Flip) return flipOf(orbit);
  if (coordinate === Coordinate.Slice) return sliceOf(orbit);
  if (coordinate === Coordinate.SliceOrder) return sliceOrderOf(orbit);
  if (coordinate === Coordinate.EdgeSlices) return edgeSlicesOf(orbit);
  return coordinate === Coordinate.Layers ? cornerLayersOf(orbit) : orderOf(orbit);
}

function applyMove(coordinate: Coordinate, orbit: v128, move: i32): v128 {
  const isOfCorners =
    coordinate === Coordinate.Twist || coordinate === Coordinate.Corners || coordinate === Coordinate.Layers;
  return isOfCorners
    ? composeCorners(orbit, cornersAt(moveAt(move)))
    : composeEdges(orbit, edgesAt(moveAt(move)));
}
