// The optimal solver sees a cube whose opposite faces have one colour. What is left of a position is its coset: each
// corner's twist and tetrad, and each edge's flip and slice. No half turn changes the solved coset, and all 48
// symmetries keep it, so a coset is first turned until its corners are the first of their class.

import { lanesWithBit, twistOf, TWISTS } from "../cube/coordinates";
import {
  composeCorners,
  conjugateCorners,
  cornersAt,
  edgesAt,
  inverseSymmetry,
  invertEdges,
  moveAt,
  orientationsOf,
  piecesOf,
  solvedPieces,
  SYMMETRY_COUNT,
  symmetryAt,
} from "../cube/cubies";
import { MOVE_COUNT } from "../cube/moves";
import { scratch } from "../thread";

const CORNER_CLASSES = 3393;
const CORNER_COSETS = 128 * TWISTS;

/** By symmetry, three vectors: the slice and flip that each edge gets, where each comes from, and each place's flip. */
const EDGE_VIEWS: usize = 0;
const VIEW_BYTES = 64;
/** By class, a u64: the symmetries that leave its first member as it is. */
const STABILISERS: usize = EDGE_VIEWS + SYMMETRY_COUNT * VIEW_BYTES;
/** By twists and tetrads, a u32: `class << 16 | symmetry * VIEW_BYTES`. Classes count from 1. */
const CLASSES: usize = STABILISERS + 8 * (CORNER_CLASSES + 1);
export const COSET_TABLE_BYTES: usize = CLASSES + 4 * CORNER_COSETS;

/** The same for all positions of a coset. Its last four bytes are the class. */
export function keyOf(table: usize, corners: v128, edges: v128): v128 {
  const entry = load<u32>(table + 4 * inline.always(cornerCosetOf(corners)), CLASSES);
  return i32x4.replace_lane(inline.always(edgesSeen(table + (entry & 0xffff), edges)), 3, entry >> 16);
}

/** Where the corners are symmetric, one position has several keys: `keyVariant` for each of these symmetries. */
export function stabiliserOf(table: usize, key: v128): u64 {
  return load<u64>(table + 8 * i32x4.extract_lane(key, 3), STABILISERS);
}

export function keyVariant(table: usize, key: v128, symmetry: i32): v128 {
  const edges = i8x16.swizzle(i8x16(0, 1, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), piecesOf(key));
  const seen = edgesSeen(table + symmetry * VIEW_BYTES, v128.or(edges, orientationsOf(key)));
  return i32x4.replace_lane(seen, 3, i32x4.extract_lane(key, 3));
}

export function hashOf(key: v128): u64 {
  const sum =
    <u64>i64x2.extract_lane(key, 0) * 0x9e3779b97f4a7c15 +
    <u64>i64x2.extract_lane(key, 1) * 0xc2b2ae3d27d4eb4f;
  return (sum ^ (sum >> 32)) * 0xd6e8feb86659fd93;
}

export function buildCosetTable(_index: i32, table: usize): void {
  const sliceOfEdge = i8x16(0, 1, 0, 1, 0, 1, 0, 1, 2, 2, 2, 2, 0, 0, 0, 0);
  for (let symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
    const view = table + EDGE_VIEWS + symmetry * VIEW_BYTES;
    const image = edgesAt(symmetryAt(symmetry));
    const back = invertEdges(image);
    v128.store(view, v128.or(i8x16.swizzle(sliceOfEdge, piecesOf(back)), orientationsOf(back)));
    v128.store(view, piecesOf(image), 16);
    v128.store(view, orientationsOf(image), 32);
  }

  // Breadth first from solved. The scratch memory has the first member of each class.
  let classes = 1;
  addClass(table, classes, solvedPieces());
  for (let done = 1; done <= classes; done++) {
    for (let move = 0; move < MOVE_COUNT; move++) {
      const corners = composeCorners(v128.load(scratch + 16 * done), cornersAt(moveAt(move)));
      if (load<u32>(table + 4 * cornerCosetOf(corners), CLASSES) === 0) addClass(table, ++classes, corners);
    }
  }
}

function addClass(table: usize, number: i32, corners: v128): void {
  v128.store(scratch + 16 * number, corners);
  let stabiliser: u64 = 0;
  for (let symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
    const image = cornerCosetOf(conjugateCorners(corners, symmetry));
    if (image === cornerCosetOf(corners)) stabiliser |= (<u64>1) << symmetry;
    store<u32>(table + 4 * image, (number << 16) | (inverseSymmetry(symmetry) * VIEW_BYTES), CLASSES);
  }
  store<u64>(table + 8 * number, stabiliser, STABILISERS);
}

/** A corner's tetrad is bit 0 of its number, changed by bit 2. The eighth corner follows from the others. */
function cornerCosetOf(corners: v128): i32 {
  const tetrads = lanesWithBit(v128.xor(corners, i16x8.shl(corners, 2)), 2) & 127;
  return tetrads * TWISTS + inline.always(twistOf(corners));
}

function edgesSeen(view: usize, edges: v128): v128 {
  const renamed = v128.xor(i8x16.swizzle(v128.load(view), piecesOf(edges)), orientationsOf(edges));
  return v128.xor(i8x16.swizzle(renamed, v128.load(view, 16)), v128.load(view, 32));
}
