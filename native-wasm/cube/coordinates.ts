// Each coordinate numbers one aspect of a position from 0, which is solved.

import { piecesOf } from "./cubies";

export const TWISTS = 2187;
export const FLIPS = 2048;
/** Where the four edges of the E slice are, in any order. */
export const SLICES = 495;
/** Of the corners, or of the eight edges on U and D. */
export const ORDERS = 40320;
export const SLICE_ORDERS = 24;
/** The ways to split eight pieces into two sets of four. */
export const SPLITS = 70;

/** Seven twists as digits in base 3, gathered two, four and then eight at a time. The eighth follows from them. */
export function twistOf(corners: v128): i32 {
  const digits = (i64x2.extract_lane(corners, 0) >> 4) & 0x0003030303030303;
  const pairs = (digits + 3 * (digits >> 8)) & 0x00ff00ff00ff00ff;
  const fours = (pairs + 9 * (pairs >> 16)) & 0x0000ffff0000ffff;
  return <i32>fours + 81 * <i32>(fours >> 32);
}

export function flipOf(edges: v128): i32 {
  return lanesWithBit(edges, 4) & (FLIPS - 1);
}

export function sliceOf(edges: v128): i32 {
  const places = lanesWithBit(edges, 3) & 0xfff;
  return rankOfFour((places >> 8) | ((places & 0xff) << 4));
}

/** Only while the first eight places hold the first eight pieces. */
export function orderOf(orbit: v128): i32 {
  return rankOfOrder(i64x2.extract_lane(piecesOf(orbit), 0), 8);
}

/** Only while the E slice holds its own edges. */
export function sliceOrderOf(edges: v128): i32 {
  return rankOfOrder(i64x2.extract_lane(edges, 1) & 0x03030303, 4);
}

/** Where the four corners of U are, in any order. */
export function cornerLayersOf(corners: v128): i32 {
  return rankOfFour(~lanesWithBit(corners, 2) & 0xff);
}

/** Where the four edges of the S slice are, in any order. Only while the E slice holds its own edges. */
export function edgeSlicesOf(edges: v128): i32 {
  const evenPlacesFirst = i8x16(0, 2, 4, 6, 1, 3, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  return rankOfFour(~lanesWithBit(i8x16.swizzle(edges, evenPlacesFirst), 0) & 0xff);
}

export function lanesWithBit(orbit: v128, bit: i32): i32 {
  return i8x16.bitmask(i16x8.shl(orbit, 7 - bit));
}

/** Numbers the masks that have four bits set, in the combinatorial number system. */
function rankOfFour(mask: i32): i32 {
  const a = <u32>ctz(mask);
  const b = <u32>ctz((mask &= mask - 1));
  const c = <u32>ctz((mask &= mask - 1));
  const d = <u32>ctz(mask & (mask - 1));
  return a + (b * (b - 1)) / 2 + (c * (c - 1) * (c - 2)) / 6 + (d * (d - 1) * (d - 2) * (d - 3)) / 24;
}

/** The Lehmer code of a permutation that has a byte for each place. */
function rankOfOrder(pieces: i64, count: i32): i32 {
  let rank = 0;
  let unused = 0xff;
  for (let left = count; left > 1; left--) {
    const bit = 1 << (<i32>pieces);
    rank = rank * left + popcnt(unused & (bit - 1));
    unused ^= bit;
    pieces >>= 8;
  }
  return rank;
}
