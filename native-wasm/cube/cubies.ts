// A 3x3x3 is two vectors, its corners and its edges. Each lane is a place, in the order of core's `Cubies`, and holds
// `piece | orientation << 4`. The spare lanes stay solved.

export const CUBE_BYTES: usize = 32;

// Written by service/search/cubeProblem.ts, in the first page.
export const MOVES: usize = 1024;
export const SYMMETRIES: usize = MOVES + 18 * CUBE_BYTES;

/** The first 16 keep the U-D axis, each next 16 put another axis there, and every second one is a mirror. */
export const SYMMETRY_COUNT = 48;

export function cornersAt(cube: usize): v128 {
  return v128.load(cube);
}

export function edgesAt(cube: usize): v128 {
  return v128.load(cube, 16);
}

export function storeCube(cube: usize, corners: v128, edges: v128): void {
  v128.store(cube, corners);
  v128.store(cube, edges, 16);
}

export function moveAt(move: i32): usize {
  return MOVES + <usize>move * CUBE_BYTES;
}

export function symmetryAt(symmetry: i32): usize {
  return SYMMETRIES + <usize>symmetry * CUBE_BYTES;
}

export function solvedPieces(): v128 {
  return i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

export function piecesOf(orbit: v128): v128 {
  return v128.and(orbit, i8x16.splat(0x0f));
}

export function orientationsOf(orbit: v128): v128 {
  return v128.and(orbit, i8x16.splat(0x30));
}

export function areSame(first: v128, second: v128): bool {
  return !v128.any_true(v128.xor(first, second));
}

/** `first`, then `second`. */
export function composeCorners(first: v128, second: v128): v128 {
  return reduceTwists(i8x16.add(i8x16.swizzle(first, piecesOf(second)), orientationsOf(second)));
}

export function composeEdges(first: v128, second: v128): v128 {
  return v128.xor(i8x16.swizzle(first, piecesOf(second)), orientationsOf(second));
}

export function invertCorners(corners: v128): v128 {
  return reverseTwists(invertPlaces(corners));
}

export function invertEdges(edges: v128): v128 {
  return invertPlaces(edges);
}

/** The position as it looks after the whole cube is rotated or mirrored. */
export function conjugateCorners(corners: v128, symmetry: i32): v128 {
  const image = cornersAt(symmetryAt(symmetry));
  const seen = symmetry & 1 ? reverseTwists(corners) : corners;
  return composeCorners(composeCorners(invertCorners(image), seen), image);
}

export function conjugateEdges(edges: v128, symmetry: i32): v128 {
  const image = edgesAt(symmetryAt(symmetry));
  return composeEdges(composeEdges(invertEdges(image), edges), image);
}

export function inverseSymmetry(symmetry: i32): i32 {
  const wanted = invertEdges(edgesAt(symmetryAt(symmetry)));
  let other = symmetry & 1;
  while (!areSame(edgesAt(symmetryAt(other)), wanted)) other += 2;
  return other;
}

/** Reduces twists of 0 to 5 modulo 3. Below 3 the subtraction wraps around, so the minimum is the original. */
function reduceTwists(corners: v128): v128 {
  return i8x16.min_u(corners, i8x16.sub(corners, i8x16.splat(0x30)));
}

function reverseTwists(corners: v128): v128 {
  return reduceTwists(i8x16.add(corners, orientationsOf(corners)));
}

/** Swaps the roles of piece and place. Each orientation stays with its piece. */
function invertPlaces(orbit: v128): v128 {
  const pieces = piecesOf(orbit);
  const swapped = v128.or(solvedPieces(), orientationsOf(orbit));
  let result = solvedPieces();
  for (let place: i8 = 0; place < 12; place++) {
    const lane = i8x16.splat(place);
    const isHome = i8x16.eq(solvedPieces(), i8x16.swizzle(pieces, lane));
    result = v128.bitselect(i8x16.swizzle(swapped, lane), result, isHome);
  }
  return result;
}
