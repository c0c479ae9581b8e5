// Lists the ways to do one FMC step, by IDA*. A step has a part on the normal scramble, on the inverse, or on both.

import {
  composeCorners,
  composeEdges,
  conjugateCorners,
  conjugateEdges,
  cornersAt,
  CUBE_BYTES,
  edgesAt,
  invertCorners,
  invertEdges,
  moveAt,
  storeCube,
} from "../cube/cubies";
import { faceOf, inverseOf, isAmong, MOVE_COUNT, movesAfter } from "../cube/moves";
import { emit, isStopped, scratch } from "../thread";
import { mayBeWithin, Step } from "./tables";

enum Niss {
  Never,
  Before,
  Within,
}

// A problem starts with three i32.
const MOVES: usize = 0;
/** The moves that a part may end with. */
const ENDINGS: usize = 4;
const MAX_COUNT: usize = 8;
// Then come these, a byte each.
const STEP: usize = 12;
/** Turns the step's axes to where the tables have them. */
const SYMMETRY: usize = 13;
const NISS: usize = 14;
const MIN_LENGTH: usize = 15;
const MAX_LENGTH: usize = 16;
const NORMAL_COUNT: usize = 17;
const INVERSE_COUNT: usize = 18;
/** The moves between the start and the step: those on the normal scramble, then those on the inverse. */
const EARLIER_MOVES: usize = 19;
export const STEP_PROBLEM_BYTES: usize = 64;

// In the scratch memory. Its cubes are turned by the symmetry.
const ROOT: usize = 0;
const TURNED_MOVES: usize = ROOT + CUBE_BYTES;
/** By side, a byte for the length of its part, and then the moves. */
const PARTS: usize = TURNED_MOVES + MOVE_COUNT * CUBE_BYTES;
const PART_BYTES: usize = 64;
const OUTPUT: usize = PARTS + 2 * PART_BYTES;

const NORMAL = 0;
const INVERSE = 1;

let small: usize = 0;
let tables: usize = 0;
/** Needed only to leave the slice or to finish. */
let finish: usize = 0;
let problemIndex = 0;
let step = Step.Eo;
let usable = 0;
let endings = 0;
let found = 0;
let maxCount = 0;

/**
 * Emits the steps of the least length, within the problem's range, that has any. An output is the index as an i32, a byte
 * for the length of the normal part, and the moves of both parts.
 */
export function searchSteps(
  index: i32,
  smallTable: usize,
  stepTable: usize,
  finishTable: usize,
  start: usize,
  problems: usize,
): void {
  const problem = problems + index * STEP_PROBLEM_BYTES;
  small = smallTable;
  tables = stepTable;
  finish = finishTable;
  problemIndex = index;
  step = load<u8>(problem, STEP);
  usable = load<i32>(problem, MOVES);
  endings = load<i32>(problem, ENDINGS);
  maxCount = load<i32>(problem, MAX_COUNT);
  found = 0;
  const niss = <Niss>load<u8>(problem, NISS);
  const symmetry = <i32>load<u8>(problem, SYMMETRY);
  storeRoot(start, problem, symmetry);
  const corners = cornersAt(scratch + ROOT);
  const edges = edgesAt(scratch + ROOT);
  const longest = isWithin(corners, edges, 0) ? 0 : <i32>load<u8>(problem, MAX_LENGTH);
  if (niss === Niss.Never && !isWithin(corners, edges, longest)) return;

  for (let move = 0; move < MOVE_COUNT; move++) {
    const cube = moveAt(move);
    storeCube(
      turnedMove(move),
      conjugateCorners(cornersAt(cube), symmetry),
      conjugateEdges(edgesAt(cube), symmetry),
    );
  }
  for (let length = <i32>load<u8>(problem, MIN_LENGTH); length <= longest && found === 0; length++) {
    searchParts(length, 0);
    for (let onInverse = length; onInverse > 0 && niss !== Niss.Never; onInverse--)
      if (onInverse === length || niss === Niss.Within) searchParts(length - onInverse, onInverse);
  }
}

function storeRoot(start: usize, problem: usize, symmetry: i32): void {
  let corners = cornersAt(start);
  let edges = edgesAt(start);
  const normalCount = <i32>load<u8>(problem, NORMAL_COUNT);
  for (let index = 0; index < normalCount + <i32>load<u8>(problem, INVERSE_COUNT); index++) {
    const move = <i32>load<u8>(problem + index, EARLIER_MOVES);
    if (index < normalCount) {
      corners = composeCorners(corners, cornersAt(moveAt(move)));
      edges = composeEdges(edges, edgesAt(moveAt(move)));
    } else {
      corners = composeCorners(cornersAt(moveAt(inverseOf(move))), corners);
      edges = composeEdges(edgesAt(moveAt(inverseOf(move))), edges);
    }
  }
  storeCube(scratch + ROOT, conjugateCorners(corners, symmetry), conjugateEdges(edges, symmetry));
}

/** The tables cannot prune the part before a switch. The parts commute, so the shorter one is taken to come first. */
function searchParts(onNormal: i32, onInverse: i32): void {
  store<u8>(partOn(NORMAL), onNormal);
  store<u8>(partOn(INVERSE), onInverse);
  const corners = cornersAt(scratch + ROOT);
  const edges = edgesAt(scratch + ROOT);
  if (onNormal < onInverse) tryFirstParts(corners, edges, NORMAL, onNormal, usable);
  else tryFirstParts(invertCorners(corners), invertEdges(edges), INVERSE, onInverse, usable);
}

function tryFirstParts(corners: v128, edges: v128, side: i32, left: i32, allowed: i32): void {
  if (left === 0) {
    const length = lengthOn(side ^ 1);
    const otherCorners = invertCorners(corners);
    const otherEdges = invertEdges(edges);
    if (endsWell(side) && isWithin(otherCorners, otherEdges, length))
      descend(otherCorners, otherEdges, side ^ 1, length, usable);
    return;
  }
  for (let moves = left === 1 ? allowed & endings : allowed; moves !== 0 && !isOver(); moves &= moves - 1) {
    const move = ctz(moves);
    store<u8>(partOn(side) + 1 + lengthOn(side) - left, move);
    const nextCorners = composeCorners(corners, cornersAt(turnedMove(move)));
    const nextEdges = composeEdges(edges, edgesAt(turnedMove(move)));
    tryFirstParts(nextCorners, nextEdges, side, left - 1, usable & movesAfter(move));
  }
}

function descend(corners: v128, edges: v128, side: i32, left: i32, allowed: i32): void {
  if (left === 0) {
    if (endsWell(side) && !isDoneEarlier()) emitStep();
    return;
  }
  for (let moves = left === 1 ? allowed & endings : allowed; moves !== 0 && !isOver(); moves &= moves - 1) {
    const move = ctz(moves);
    const nextCorners = composeCorners(corners, cornersAt(turnedMove(move)));
    const nextEdges = composeEdges(edges, edgesAt(turnedMove(move)));
    if (!isWithin(nextCorners, nextEdges, left - 1)) continue;
    store<u8>(partOn(side) + 1 + lengthOn(side) - left, move);
    descend(nextCorners, nextEdges, side, left - 1, usable & movesAfter(move));
  }
}

/** Where a part ends with turns of two opposite faces, either could be the last. */
function endsWell(side: i32): bool {
  if (lengthOn(side) < 2) return true;
  const last = partOn(side) + lengthOn(side);
  const before = <i32>load<u8>(last - 1);
  return (faceOf(before) ^ faceOf(load<u8>(last))) !== 1 || isAmong(before, endings);
}

/** Whether the step is done before its last move, when the normal part is turned first. */
function isDoneEarlier(): bool {
  let corners = cornersAt(scratch + ROOT);
  let edges = edgesAt(scratch + ROOT);
  for (let side = NORMAL; side <= INVERSE; side++) {
    for (let index = 1; index <= lengthOn(side); index++) {
      if (isWithin(corners, edges, 0)) return true;
      const move = turnedMove(load<u8>(partOn(side) + index));
      corners = composeCorners(corners, cornersAt(move));
      edges = composeEdges(edges, edgesAt(move));
    }
    corners = invertCorners(corners);
    edges = invertEdges(edges);
  }
  return false;
}

function emitStep(): void {
  const output = scratch + OUTPUT;
  store<i32>(output, problemIndex);
  memory.copy(output + 4, partOn(NORMAL), 1 + lengthOn(NORMAL));
  memory.copy(output + 5 + lengthOn(NORMAL), partOn(INVERSE) + 1, lengthOn(INVERSE));
  emit(output, 5 + lengthOn(NORMAL) + lengthOn(INVERSE));
  found++;
}

function isWithin(corners: v128, edges: v128, moves: i32): bool {
  return mayBeWithin(small, tables, finish, step, corners, edges, moves);
}

function isOver(): bool {
  return found >= maxCount || isStopped();
}

function turnedMove(move: i32): usize {
  return scratch + TURNED_MOVES + <usize>move * CUBE_BYTES;
}

function partOn(side: i32): usize {
  return scratch + PARTS + <usize>side * PART_BYTES;
}

function lengthOn(side: i32): i32 {
  return load<u8>(partOn(side));
}
