// Builds the pruning tables for pairs of coordinates.

import { ALL_MOVES, isAmong } from "../cube/moves";
import { isStopped, scratch } from "../thread";
import { LAYERS_EDGES, SLICE_FLIP, SLICE_ORDER_CORNERS, SLICE_TWIST, TWIST_FLIP } from "./layout";
import { Coordinate, countOf, moveCountOf, moveOf, movesOf } from "./moveTables";

export const TWO_PHASE_PAIRS = 5;

export const UNREACHED: u8 = 0xff;

/** The largest come first, so that two threads finish together. */
export function buildTwoPhasePair(pair: i32, small: usize): void {
  if (pair === 0) fillPruningTable(small, LAYERS_EDGES, Coordinate.Layers, Coordinate.Edges);
  else if (pair === 1) fillPruningTable(small, TWIST_FLIP, Coordinate.Twist, Coordinate.Flip);
  else if (pair === 2) fillPruningTable(small, SLICE_TWIST, Coordinate.Slice, Coordinate.Twist);
  else if (pair === 3) fillPruningTable(small, SLICE_FLIP, Coordinate.Slice, Coordinate.Flip);
  else fillPruningTable(small, SLICE_ORDER_CORNERS, Coordinate.SliceOrder, Coordinate.Corners);
}

function fillPruningTable(small: usize, offset: usize, rows: Coordinate, columns: Coordinate): void {
  memory.fill(small + offset, UNREACHED, countOf(rows) * countOf(columns));
  store<u8>(small + offset, 0);
  fillDistances(small, small + offset, rows, columns, ALL_MOVES);
}

/**
 * Fills a table, in which the goals are 0 and the rest `UNREACHED`, with distances in these moves. It goes breadth first:
 * outwards from the last depth while that is the less work, then inwards from what is left.
 */
export function fillDistances(
  small: usize,
  table: usize,
  rows: Coordinate,
  columns: Coordinate,
  moves: i32,
): void {
  const width = countOf(columns);
  const moveCount = moveCountOf(columns);
  const columnMoves = small + movesOf(columns);
  let left = countOf(rows) * width;

  for (let depth = 0, frontier = countColumns(table, left, 0); frontier > 0 && !isStopped(); depth++) {
    left -= frontier;
    const goesInwards = 3 * frontier > left;
    for (let index = 0; index < countOf(rows); index++) {
      const row = table + index * width;
      let count = listColumns(row, width, goesInwards ? UNREACHED : <u8>depth);
      for (let move = 0; move < moveCount && count > 0; move++) {
        if (!isAmong(moveOf(columns, move), moves)) continue;
        const other = table + width * <i32>load<u16>(small + movesOf(rows) + 2 * (index * moveCount + move));
        const steps = columnMoves + 2 * move;
        if (goesInwards) count = pull(row, other, steps, 2 * moveCount, count, depth);
        else push(other, steps, 2 * moveCount, count, depth);
      }
    }
    frontier = countColumns(table, countOf(rows) * width, <u8>depth + 1);
  }
}

/** Marks where one move takes each listed column. */
function push(other: usize, steps: usize, stride: i32, count: i32, depth: i32): void {
  const list = scratch;
  for (let index = 0; index < count; index++) {
    const entry = other + load<u16>(steps + stride * <i32>load<u16>(list + 2 * index));
    store<u8>(entry, min(<i32>load<u8>(entry), depth + 1));
  }
}

/** Marks each listed column that one move takes to `depth`, and keeps the others listed. */
function pull(row: usize, other: usize, steps: usize, stride: i32, count: i32, depth: i32): i32 {
  const list = scratch;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const column = <i32>load<u16>(list + 2 * index);
    const misses = <i32>(<i32>load<u8>(other + load<u16>(steps + stride * column)) !== depth);
    store<u8>(row + column, (depth + 1) | -misses);
    store<u16>(list + 2 * kept, column);
    kept += misses;
  }
  return kept;
}

/** Lists in the scratch memory the columns of a row that hold `value`. */
function listColumns(row: usize, width: i32, value: u8): i32 {
  const list = scratch;
  let count = 0;
  for (let start = 0; start < width; start += 16) {
    for (let lanes = lanesHolding(row + start, width - start, value); lanes !== 0; lanes &= lanes - 1) {
      store<u16>(list + 2 * count++, start + ctz(lanes));
    }
  }
  return count;
}

function countColumns(row: usize, width: i32, value: u8): i32 {
  let count = 0;
  for (let start = 0; start < width; start += 16)
    count += popcnt(lanesHolding(row + start, width - start, value));
  return count;
}

function lanesHolding(bytes: usize, length: i32, value: u8): i32 {
  return i8x16.bitmask(i8x16.eq(v128.load(bytes), i8x16.splat(value))) & ((1 << min(length, 16)) - 1);
}
