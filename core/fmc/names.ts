// What solvers call a position on the way to HTR. Each function takes an upright cube, for EO on F/B and DR on U/D.

import { compose, inverse, type Permutation } from "../group/index.js";
import { cubiesOf, readAlg, stateOf, type CubeState } from "../puzzle/index.js";

/** The distances from DR that a trigger solves: `R`, `R U2 R'`, and `R U R'` or `R U' R'`. */
export const RZP_DISTANCES = [
  { corners: 4, edges: 4 },
  { corners: 4, edges: 2 },
  { corners: 3, edges: 2 },
] as const;

/** A member of each class of corner permutations. */
const CORNER_SUBSETS = {
  "0c0": "",
  "4a1": "U",
  "4b2": "U R2 U",
  "4a2": "U R2 U2 F2 U",
  "2c3": "U R2 U R2 U",
  "4c3": "U B2 U R2 U2 F2 D",
  "0c3": "U R2 U2 F2 U' R2 U2 R2 F2 U",
  "2c4": "U L2 D' R2 D L2 U",
  "0c4": "U R2 U R2 U2 B2 U B2 U",
  "4c4": "U' F2 U F2 U2 R2 U' R2 U",
  "2c5": "U L2 U R2 U' R2 U R2 U",
  "4c5": "U' L2 U L2 U' R2 U R2 U",
};

/** These generate, on the corners, every half turn and `U D`. None changes a subset, from either side. */
const NEUTRAL_MOVES = ["R2", "F2", "U2", "U D"];

/** In the order of `EDGE_NAMES`, the edges of U and D come first. */
const UD_EDGE_COUNT = 8;

let subsetsByCorners: Map<number, string> | undefined;

export function countBadEdges(state: CubeState): number {
  return cubiesOf(state).eo.filter((flip) => flip !== 0).length;
}

/** `XcYe`: the corners that are not oriented, and twice the edges of the middle layer that are outside it. */
export function distanceFromDr(state: CubeState): string {
  const { co, ep } = cubiesOf(state);
  const outside = ep.slice(UD_EDGE_COUNT).filter((edge) => edge < UD_EDGE_COUNT).length;
  return `${co.filter((twist) => twist !== 0).length}c${2 * outside}e`;
}

export function isRzp(state: CubeState): boolean {
  const distance = distanceFromDr(state);
  return RZP_DISTANCES.some(({ corners, edges }) => distance === `${corners}c${edges}e`);
}

/** The HTR subset of a DR, such as `4b2 4e`. */
export function subsetOf(state: CubeState): string {
  const { cp, ep } = cubiesOf(state);
  const tetradOf = (corner: number): number => (corner ^ (corner >> 2)) & 1;
  const corners = cp.filter((corner, place) => tetradOf(corner) !== tetradOf(place)).length;
  const edges = ep.slice(0, UD_EDGE_COUNT).filter((edge, place) => edge % 2 !== place % 2).length;
  const rest = UD_EDGE_COUNT - edges;
  subsetsByCorners ??= classifyCorners();
  return `${subsetsByCorners.get(keyOf(cp))!} ${corners > 4 || (corners === 4 && rest < edges) ? rest : edges}e`;
}

function classifyCorners(): Map<number, string> {
  const cornersAfter = (moves: string): Permutation => cubiesOf(stateOf(readAlg(moves).alg)).cp;
  const neutral = NEUTRAL_MOVES.map(cornersAfter);
  const subsets = new Map<number, string>();
  for (const [name, moves] of Object.entries(CORNER_SUBSETS)) {
    const members: Permutation[] = [];
    const add = (corners: Permutation): void => {
      if (subsets.has(keyOf(corners))) return;
      subsets.set(keyOf(corners), name);
      members.push(corners);
    };
    add(cornersAfter(moves));
    // Multiplying on one side is enough, since the inverses are members too.
    for (const member of members) {
      add(inverse(member));
      for (const move of neutral) add(compose(member, move));
    }
  }
  return subsets;
}

function keyOf(corners: Permutation): number {
  return corners.reduce((key, corner) => 8 * key + corner);
}
