// Solves a position of ⟨U, D, R2, L2, F2, B2⟩ in those moves.

import { cornerLayersOf, orderOf, ORDERS, sliceOrderOf } from "../cube/coordinates";
import {
  composeCorners,
  composeEdges,
  cornersAt,
  edgesAt,
  invertCorners,
  invertEdges,
  moveAt,
} from "../cube/cubies";
import { faceOf, inverseOf } from "../cube/moves";
import {
  CORNER_MOVES,
  EDGE_MOVES,
  LAYER_MOVES,
  LAYERS_EDGES,
  phase2Move,
  phase2Step,
  SLICE_ORDER_CORNERS,
  SLICE_ORDER_MOVES,
} from "./layout";

export const ALL_PHASE_2_MOVES = 0b1111_111_111;
export const NO_SOLUTION = -1;

let small: usize = 0;
/** Where the search stopped writing moves. */
let pathEnd: usize = 0;

export function phase2TurnsOf(move: i32): i32 {
  const face = faceOf(move);
  return face < 2 ? 7 << (3 * face) : 16 << face;
}

/** Writes a shortest solution of at most `budget` moves to `path`, and gives its length. */
export function solvePhase2(
  table: usize,
  corners: v128,
  edges: v128,
  budget: i32,
  first: i32,
  path: usize,
): i32 {
  const cornerOrder = orderOf(corners);
  const sliceOrder = sliceOrderOf(edges);
  if (cornerDistance(table, cornerOrder, sliceOrder) > budget) return NO_SOLUTION;
  const edgeOrder = orderOf(edges);
  const layers = cornerLayersOf(corners);
  if (edgeDistance(table, edgeOrder, layers) > budget) return NO_SOLUTION;
  const inverseCorners = invertCorners(corners);
  const inverseEdges = invertEdges(edges);
  if (inverseDistance(table, inverseCorners, inverseEdges) > budget) return NO_SOLUTION;

  small = table;
  let length = NO_SOLUTION;
  while (
    budget >= 0 &&
    descend(cornerOrder, edgeOrder, sliceOrder, layers, inverseCorners, inverseEdges, budget, first, path)
  ) {
    length = <i32>(pathEnd - path);
    budget = length - 1;
  }
  return length;
}

/** Writes moves only on its way back from a solution, so a failure leaves the last one whole. */
function descend(
  corners: i32,
  edges: i32,
  slice: i32,
  layers: i32,
  inverseCorners: v128,
  inverseEdges: v128,
  budget: i32,
  allowed: i32,
  path: usize,
): bool {
  if ((corners | edges | slice) === 0) {
    pathEnd = path;
    return true;
  }
  const table = small;
  let promising = 0;
  for (let moves = allowed; moves !== 0; moves &= moves - 1) {
    const number = ctz(moves);
    const nextEdges = phase2Step(table + EDGE_MOVES, edges, number);
    const distance = edgeDistance(table, nextEdges, phase2Step(table + LAYER_MOVES, layers, number));
    promising |= (<i32>(distance < budget)) << number;
  }
  for (; promising !== 0; promising &= promising - 1) {
    const number = ctz(promising);
    const nextCorners = phase2Step(table + CORNER_MOVES, corners, number);
    const nextSlice = phase2Step(table + SLICE_ORDER_MOVES, slice, number);
    if (cornerDistance(table, nextCorners, nextSlice) >= budget) continue;
    const move = phase2Move(number);
    const back = moveAt(inverseOf(move));
    const nextInverseCorners = composeCorners(cornersAt(back), inverseCorners);
    const nextInverseEdges = composeEdges(edgesAt(back), inverseEdges);
    if (inverseDistance(table, nextInverseCorners, nextInverseEdges) >= budget) continue;
    const nextEdges = phase2Step(table + EDGE_MOVES, edges, number);
    const nextLayers = phase2Step(table + LAYER_MOVES, layers, number);
    const following = ALL_PHASE_2_MOVES & ~(phase2TurnsOf(move) | phase2TurnsOf(3 * (faceOf(move) & ~1)));
    if (
      descend(
        nextCorners,
        nextEdges,
        nextSlice,
        nextLayers,
        nextInverseCorners,
        nextInverseEdges,
        budget - 1,
        following,
        path + 1,
      )
    ) {
      store<u8>(path, move);
      return true;
    }
  }
  return false;
}

function cornerDistance(table: usize, corners: i32, slice: i32): i32 {
  return load<u8>(table + slice * ORDERS + corners, SLICE_ORDER_CORNERS);
}

function edgeDistance(table: usize, edges: i32, layers: i32): i32 {
  return load<u8>(table + layers * ORDERS + edges, LAYERS_EDGES);
}

/** A position's inverse is as far from solved, and shows the table other corners. */
function inverseDistance(table: usize, corners: v128, edges: v128): i32 {
  return edgeDistance(table, orderOf(edges), cornerLayersOf(corners));
}
