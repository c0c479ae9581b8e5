// The problem that the general search solves, and quick proofs that one has no solution.

import type { Colouring } from "../../../core/algset/index.js";
import { StabiliserChain, type Permutation } from "../../../core/group/index.js";
import type { JobRun } from "../engine/run.js";

/** All that the general search knows of a puzzle: bring any start to any target. */
export interface SearchProblem {
  /** At most `MAX_MOVES`, the inverse of each among them. */
  readonly moves: readonly Permutation[];
  readonly starts: readonly Colouring[];
  readonly targets: readonly Colouring[];
}

/** A solution, by its indices in the problem. */
export interface SolutionPath {
  readonly start: number;
  readonly moves: readonly number[];
}

export type Orbits = readonly (readonly number[])[];

/** Kernels keep a move in a byte. */
export const MAX_MOVES = 256;

/** Above this many places in all, orbits are tested one at a time, since Schreier–Sims on all of them would be slow. */
const MAX_PLACES_TOGETHER = 54;
const MAX_CHAINS_KEPT = 16;

const chains = new Map<string, StabiliserChain>();

/** The sets of places that the moves carry into each other, in order. */
export function orbitsOf(moves: readonly Permutation[]): number[][] {
  const seen = new Set<number>();
  const orbits: number[][] = [];
  for (const first of moves[0]!.keys()) {
    if (seen.has(first)) continue;
    const orbit = new Set([first]);
    for (const place of orbit) {
      seen.add(place);
      for (const move of moves) orbit.add(move[place]!);
    }
    orbits.push([...orbit].sort((a, b) => a - b));
  }
  return orbits;
}

/** Restricts the moves to whole orbits, renumbering the places in the order given. */
export function restrictToPlaces(places: readonly number[], moves: readonly Permutation[]): Permutation[] {
  const numberOf = new Map(places.map((place, number) => [place, number]));
  return moves.map((move) => places.map((place) => numberOf.get(move[place]!)!));
}

/**
 * The wrong places whose colour is more common in their orbit in the start than in the target. No moves can fix them.
 */
export function strandedPlaces(start: Colouring, target: Colouring, orbits: Orbits): number[] {
  return orbits.flatMap((places) => {
    const wrong = places.filter((place) => start[place] !== target[place]);
    const needed = wrong.map((place) => target[place]!);
    return wrong.filter((place) => {
      const index = needed.indexOf(start[place]!);
      if (index >= 0) needed.splice(index, 1);
      return index < 0;
    });
  });
}

/**
 * Whether group membership proves that no start can reach a target. It looks only at the orbits in which every colour
 * differs, because elsewhere many permutations would do.
 */
export async function isOutsideGroup(
  { moves, starts, targets }: SearchProblem,
  orbits: Orbits,
  run: JobRun,
): Promise<boolean> {
  const isDistinct = (places: readonly number[]): boolean =>
    targets.every((target) => new Set(places.map((place) => target[place])).size === places.length);
  const distinct = orbits.filter((places) => places.length > 1 && isDistinct(places));
  const together =
    distinct.flat().length <= MAX_PLACES_TOGETHER ? [distinct] : distinct.map((each) => [each]);

  let pairs = starts.flatMap((start) => targets.map((target) => ({ start, target })));
  pairs = pairs.filter(({ start, target }) => strandedPlaces(start, target, orbits).length === 0);
  for (const part of together) {
    const chain = chainOf(restrictToPlaces(part.flat(), moves));
    pairs = pairs.filter(({ start, target }) => chain.has(permutationBetween(start, target, part)));
    await run.pause();
  }
  return pairs.length === 0;
}

function chainOf(moves: readonly Permutation[]): StabiliserChain {
  const key = moves.join(";");
  if (!chains.has(key)) {
    if (chains.size === MAX_CHAINS_KEPT) chains.clear();
    chains.set(key, StabiliserChain.of(moves));
  }
  return chains.get(key)!;
}

/** The permutation acts on the places of `orbits`, numbered consecutively. */
function permutationBetween(start: Colouring, target: Colouring, orbits: Orbits): Permutation {
  const permutation: number[] = [];
  for (const places of orbits) {
    const first = permutation.length;
    const colours = places.map((place) => start[place]);
    permutation.push(...places.map((place) => first + colours.indexOf(target[place])));
  }
  return permutation;
}
