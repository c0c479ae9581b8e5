// Kociemba's two-phase search. Phase 1 brings the cube into ⟨U, D, R2, L2, F2, B2⟩. Some of its moves may be premoves,
// which are applied before the scramble while searching, and end the solution.

import { flipOf, FLIPS, sliceOf, SLICES, twistOf, TWISTS } from "../cube/coordinates";
import {
  areSame,
  composeCorners,
  composeEdges,
  conjugateCorners,
  conjugateEdges,
  cornersAt,
  edgesAt,
  invertCorners,
  invertEdges,
  moveAt,
} from "../cube/cubies";
import { ALL_MOVES, faceOf, HALF_TURNS, inverseOf, isAmong, movesAfter, movesBefore } from "../cube/moves";
import { nibbleAt } from "../nibbles";
import { checkDeadline, emit, isStopped, scratch } from "../thread";
import {
  CLASS_OF_TWIST,
  FLIP_MOVES,
  PHASE_1_DISTANCES,
  phase1Step,
  SLICE_FLIP,
  SLICE_MOVES,
  SLICE_TWIST,
  turnedFlip,
  turnedSlice,
  TWIST_FLIP,
  TWIST_MOVES,
} from "./layout";
import { ALL_PHASE_2_MOVES, NO_SOLUTION, phase2TurnsOf, solvePhase2 } from "./phase2";

/** Each of three axes, on the position and on its inverse. */
export const TWO_PHASE_VIEWS = 6;

/** A problem is a cube, then two i32: the most moves that the next solution may have, and whether there is one. */
export const TWO_PHASE_LIMIT: usize = 32;
const IS_SOLVED: usize = TWO_PHASE_LIMIT + 4;
export const TWO_PHASE_PROBLEM_BYTES: usize = IS_SOLVED + 4;

/** The quarter turns of R, L, F and B: only these lead into or out of phase 2. */
const CROSSING_MOVES = 0b101_101_101_101_000_000;
const CLOCKWISE_CROSSING_MOVES = 0b001_001_001_001_000_000;

/** Fewer moves so rarely finish phase 1 that another premove is not worth trying. */
const MIN_MOVES_AFTER_PREMOVES = 8;
/** A longer phase 2 takes longer to find than another phase 1. */
const MAX_PHASE_2_LENGTH = 11;
/** But a position that is nearly in phase 2 may always have this many moves in all. */
const ALWAYS_ALLOWED = 14;
/** Searching phase 1 up to this length costs next to nothing, and gives an easy position its short solution. */
const ALWAYS_SEARCHED = 8;

// In the scratch memory.
const PATH: usize = 0;
const PREMOVES: usize = 64;
const SOLUTION: usize = 128;

let small: usize = 0;
let large: usize = 0;
let problem: usize = 0;
let wantsOne: bool = false;
let view = 0;
let phase1Length = 0;
let premoveCount = 0;

/** Tries every phase 1 of one length in one view. Emits each solution that is within the limit, and lowers that. */
export function searchTwoPhase(
  index: i32,
  smallTable: usize,
  largeTable: usize,
  start: usize,
  one: bool,
): void {
  small = smallTable;
  large = largeTable;
  problem = start;
  wantsOne = one;
  view = index % TWO_PHASE_VIEWS;
  phase1Length = index / TWO_PHASE_VIEWS;
  if (isOver()) return;

  let corners = conjugateCorners(cornersAt(start), symmetryOfView());
  let edges = conjugateEdges(edgesAt(start), symmetryOfView());
  if (isInverseView()) {
    corners = invertCorners(corners);
    edges = invertEdges(edges);
  }
  startPhase1(corners, edges, 0);
  addPremoves(corners, edges, 0, ALL_MOVES);
}

function addPremoves(corners: v128, edges: v128, count: i32, allowed: i32): void {
  const spare = phase1Length - count - MIN_MOVES_AFTER_PREMOVES;
  if (spare <= 0 || isOver()) return;
  for (
    let moves = spare > 1 ? allowed : allowed & CLOCKWISE_CROSSING_MOVES;
    moves !== 0;
    moves &= moves - 1
  ) {
    const move = ctz(moves);
    const nextCorners = composeCorners(cornersAt(moveAt(move)), corners);
    const nextEdges = composeEdges(edgesAt(moveAt(move)), edges);
    store<u8>(scratch + PREMOVES + count, move);
    // The anticlockwise turn has the same phase 1, and `finish` tries both.
    if (isAmong(move, CLOCKWISE_CROSSING_MOVES) && !followsHalfTurn(scratch + PREMOVES, count + 1)) {
      startPhase1(nextCorners, nextEdges, count + 1);
    }
    if (spare > 1) addPremoves(nextCorners, nextEdges, count + 1, movesBefore(move));
  }
}

function startPhase1(corners: v128, edges: v128, premoves: i32): void {
  const twist = twistOf(corners);
  const flip = flipOf(edges);
  const slice = sliceOf(edges);
  const left = phase1Length - premoves;
  if ((large ? exactDistance(large, twist, flip, slice) : lowerBound(small, twist, flip, slice)) > left)
    return;
  premoveCount = premoves;
  if (left === 0) finish(corners, edges, 0);
  else descend(corners, edges, twist, flip, slice, 0, left, ALL_MOVES);
}

function descend(
  corners: v128,
  edges: v128,
  twist: i32,
  flip: i32,
  slice: i32,
  done: i32,
  left: i32,
  allowed: i32,
): void {
  if (left > 7) checkDeadline();
  if (left > 5 && isOver()) return;
  const table = small;
  let moves = promisingMoves(twist, flip, slice, left, left === 1 ? allowed & CROSSING_MOVES : allowed);
  for (; moves !== 0; moves &= moves - 1) {
    const move = ctz(moves);
    const nextCorners = composeCorners(corners, cornersAt(moveAt(move)));
    const nextEdges = composeEdges(edges, edgesAt(moveAt(move)));
    store<u8>(scratch + PATH + done, move);
    if (left === 1) {
      if (!followsHalfTurn(scratch + PATH, done + 1)) finish(nextCorners, nextEdges, done + 1);
      continue;
    }
    const nextTwist = phase1Step(table + TWIST_MOVES, twist, move);
    const nextFlip = phase1Step(table + FLIP_MOVES, flip, move);
    const nextSlice = phase1Step(table + SLICE_MOVES, slice, move);
    // It takes five moves to leave phase 2's group and come back by a way that phase 2 does not have.
    if ((nextTwist | nextFlip | nextSlice) === 0 && left <= 5) continue;
    descend(nextCorners, nextEdges, nextTwist, nextFlip, nextSlice, done + 1, left - 1, movesAfter(move));
  }
}

/** No branch waits for a distance, so all the moves' cache misses overlap. */
function promisingMoves(twist: i32, flip: i32, slice: i32, left: i32, allowed: i32): i32 {
  const table = small;
  const exact = large;
  let promising = 0;
  for (let moves = allowed; moves !== 0; moves &= moves - 1) {
    const move = ctz(moves);
    const nextTwist = phase1Step(table + TWIST_MOVES, twist, move);
    const nextFlip = phase1Step(table + FLIP_MOVES, flip, move);
    const nextSlice = phase1Step(table + SLICE_MOVES, slice, move);
    const distance = exact
      ? inline.always(exactDistance(exact, nextTwist, nextFlip, nextSlice))
      : inline.always(lowerBound(table, nextTwist, nextFlip, nextSlice));
    promising |= (<i32>(distance < left)) << move;
  }
  return promising;
}

function exactDistance(table: usize, twist: i32, flip: i32, slice: i32): i32 {
  const entry = <i32>load<u16>(table + 2 * twist, CLASS_OF_TWIST);
  const turned = turnedSlice(table, slice, entry & 15) ^ turnedFlip(table, flip, entry & 15);
  return nibbleAt(table + PHASE_1_DISTANCES, (entry >> 4) * SLICES * FLIPS + turned);
}

function lowerBound(table: usize, twist: i32, flip: i32, slice: i32): i32 {
  const bySlice = max<i32>(
    load<u8>(table + slice * TWISTS + twist, SLICE_TWIST),
    load<u8>(table + slice * FLIPS + flip, SLICE_FLIP),
  );
  return max<i32>(bySlice, load<u8>(table + twist * FLIPS + flip, TWIST_FLIP));
}

/** Whether the last two moves are a half turn and a turn of the opposite face. Phase 2 can do that half turn. */
function followsHalfTurn(moves: usize, count: i32): bool {
  if (count < 2) return false;
  const before = <i32>load<u8>(moves + count - 2);
  return isAmong(before, HALF_TURNS) && (faceOf(before) ^ faceOf(load<u8>(moves + count - 1))) === 1;
}

function finish(corners: v128, edges: v128, done: i32): void {
  tryPhase2(corners, edges, done);
  if (premoveCount === 0) return;
  const last = scratch + PREMOVES + premoveCount - 1;
  const clockwise = <i32>load<u8>(last);
  const half = moveAt(clockwise + 1);
  store<u8>(last, inverseOf(clockwise));
  tryPhase2(composeCorners(cornersAt(half), corners), composeEdges(edgesAt(half), edges), done);
  store<u8>(last, clockwise);
}

function tryPhase2(corners: v128, edges: v128, done: i32): void {
  const budget = min(limit() - phase1Length, max(MAX_PHASE_2_LENGTH, ALWAYS_ALLOWED - phase1Length));
  const first =
    done === 0 ? ALL_PHASE_2_MOVES : ALL_PHASE_2_MOVES & ~phase2TurnsOf(load<u8>(scratch + PATH + done - 1));
  const length = solvePhase2(small, corners, edges, budget, first, scratch + PATH + done);
  if (length === NO_SOLUTION) return;

  // Two threads may find solutions at once, and the longer may be stored last. That costs only time.
  atomic.store<i32>(problem + TWO_PHASE_LIMIT, phase1Length + length - 1);
  atomic.store<i32>(problem + IS_SOLVED, 1);
  emitSolution(done + length);
}

/** Turns the moves back from the view, with the premoves after them. */
function emitSolution(pathLength: i32): void {
  const length = pathLength + premoveCount;
  for (let index = 0; index < length; index++) {
    const seen = <i32>load<u8>(scratch + (index < pathLength ? PATH + index : PREMOVES + length - 1 - index));
    let move = 0;
    while (!areSame(conjugateEdges(edgesAt(moveAt(move)), symmetryOfView()), edgesAt(moveAt(seen)))) move++;
    if (isInverseView()) store<u8>(scratch + SOLUTION + length - 1 - index, inverseOf(move));
    else store<u8>(scratch + SOLUTION + index, move);
  }
  emit(scratch + SOLUTION, length);
}

function limit(): i32 {
  return atomic.load<i32>(problem + TWO_PHASE_LIMIT);
}

function isOver(): bool {
  const hasEnough = wantsOne && phase1Length > ALWAYS_SEARCHED && atomic.load<i32>(problem + IS_SOLVED) !== 0;
  return hasEnough || limit() < phase1Length || isStopped();
}

function symmetryOfView(): i32 {
  return 16 * (view >> 1);
}

function isInverseView(): bool {
  return (view & 1) !== 0;
}
