// Reduces a 4x4x4 to a 3x3x3 without parity, in four phases that each use fewer moves than the last.

import { compose, identity, isOdd, type Permutation } from "../../group/index.js";
import { makeMove, type Move } from "../../notation/index.js";
import {
  CENTRES,
  closureOf,
  createSetMover,
  EDGE_COUNT,
  Guide,
  hasOddCorners,
  movesNamed,
  PARITY_BIT,
  placesOf,
  REVENGE,
  WINGS,
  type RevengeMove,
} from "./tables.js";

/** Phase 1 brings the centres of R and L to those faces. */
const MOVES_1 = movesNamed("U D R L F B Uw Rw Fw");
/** Phase 2 sorts the other centres, mends the wings' parity, and gives each pair of wings a high and a low place. */
const MOVES_2 = movesNamed("U D R L F B Rw", "Uw Fw");
/** Phase 3 pairs the four edges between U and D. */
const MOVES_3 = movesNamed("U D F B", "R L Uw Rw Fw");
/** Phase 4 pairs the other eight, and solves the centres. */
const MOVES_4 = movesNamed("U D", "R L F B Rw Fw");

const LAST_EDGES = 8;
/** A longer phase takes more time to find than another opening does. */
const [MAX_PHASE_3, MAX_PHASE_4] = [6, 12];
/** How much longer than the shortest a first phase may be, if that shortens the second. */
const PHASE_1_SLACK = 1;
/** The rotations in which the cube may end, each of which keeps every axis in place. */
const ENDINGS = [[], ..."x y z".split(" ").map((name) => [makeMove(name, 2)])].map((moves) =>
  REVENGE.apply(moves),
);

type Path = RevengeMove[];

interface Phase {
  readonly moves: readonly RevengeMove[];
  readonly guide: Guide;
  readonly second?: Guide;
  /** By move. A phase does not end in a move that the next could make. */
  readonly mayEnd: readonly boolean[];
}

let phases: readonly [Phase, Phase, Phase, Phase] | undefined;

/** The moves after which the centres are solved and the edges paired, with no parity left. */
export function reduce(state: Permutation): Move[] {
  const [first, second, third, fourth] = (phases ??= createPhases());
  let whole: Path = [];
  tryOpenings(state, first, second, (opening) => {
    const opened = applyPath(state, opening);
    const pairs = pairsOf(opened);
    const middle = findShortest(third, [centresAndPairParity(opened)], MAX_PHASE_3, (path) =>
      pairsMiddleEdges(pairs, path),
    );
    if (!middle) return false;
    const nearly = applyPath(opened, middle);
    const end = findShortest(
      fourth,
      [centresAndPairParity(nearly), packPairs(pairsOf(nearly))],
      MAX_PHASE_4,
      () => true,
    );
    if (end) whole = [...opening, ...middle, ...end];
    return end !== undefined;
  });
  return whole.map(({ move }) => move);
}

/** Offers the first two phases, by their joint length, until one is accepted. Their guides know nothing of pairs, so those are tested last. */
function tryOpenings(
  state: Permutation,
  first: Phase,
  second: Phase,
  accepts: (opening: Path) => boolean,
): void {
  const start = centreSet(state, "RL");
  const shortest = first.guide.distanceOf(start);
  const sorting = createSetMover(first.moves, (move) => move.changesWingParity);
  const wings = placesOf(WINGS, state);
  const sorted = centreSet(state, "UDR") | (isOdd(wings) ? PARITY_BIT : 0);
  const starts: { path: Path; value: number; wings: number[] }[] = [];
  for (let length = shortest; length <= shortest + PHASE_1_SLACK; length++) {
    search(first, [start], length, [], (path) => {
      const value = path.reduce((sofar, move) => sorting(sofar, first.moves.indexOf(move)), sorted);
      starts.push({ path: [...path], value, wings: wings.map((place) => follow(place, path)) });
      return false;
    });
  }
  for (let total = shortest; ; total++) {
    for (const { path, value, wings: places } of starts) {
      const isAccepted = (rest: Path): boolean => canBePaired(places, rest) && accepts([...path, ...rest]);
      if (search(second, [value], total - path.length, [], isAccepted)) return;
    }
  }
}

function findShortest(
  phase: Phase,
  values: readonly number[],
  maxLength: number,
  accepts: (path: Path) => boolean,
): Path | undefined {
  const path: Path = [];
  for (let length = 0; length <= maxLength; length++)
    if (search(phase, values, length, path, accepts)) return path;
  return undefined;
}

function pairsMiddleEdges(pairs: readonly number[], path: Path): boolean {
  return pairs.every((low, high) => {
    const place = follow(high, path);
    return place < LAST_EDGES || follow(low + EDGE_COUNT, path) === place + EDGE_COUNT;
  });
}

/** Tries each way to reach the guides' goals in exactly `length` moves. If one is accepted, it is left in `path`. */
function search(
  phase: Phase,
  [value, other = 0]: readonly number[],
  length: number,
  path: Path,
  accepts: (path: Path) => boolean,
): boolean {
  const { moves, guide, second, mayEnd } = phase;
  const visit = (first: number, extra: number, left: number, last: RevengeMove | undefined): boolean => {
    if (left === 0) return accepts(path);
    for (let number = 0; number < moves.length; number++) {
      const move = moves[number]!;
      if ((left === 1 && !mayEnd[number]) || (move.axis === last?.axis && move.layer <= last.layer)) continue;
      const next = guide.next(first, number);
      if (guide.distanceOf(next) >= left) continue;
      const nextExtra = second ? second.next(extra, number) : 0;
      if (second && second.distanceOf(nextExtra) >= left) continue;
      path.push(move);
      if (visit(next, nextExtra, left - 1, move)) return true;
      path.pop();
    }
    return false;
  };
  return (
    Math.max(guide.distanceOf(value!), second?.distanceOf(other) ?? 0) <= length &&
    visit(value!, other, length, undefined)
  );
}

function follow(wing: number, path: Path): number {
  let place = wing;
  for (const move of path) place = move.wings[place]!;
  return place;
}

/** Whether, after a path, each pair has a high and a low place, and the last two phases can bring them all together. */
function canBePaired(places: readonly number[], path: Path): boolean {
  const pairs: number[] = [];
  for (let edge = 0; edge < EDGE_COUNT; edge++) {
    const [a, b] = [follow(places[edge]!, path), follow(places[edge + EDGE_COUNT]!, path)];
    if (a < EDGE_COUNT === b < EDGE_COUNT) return false;
    pairs[Math.min(a, b)] = Math.max(a, b) - EDGE_COUNT;
  }
  return !isOdd(pairs);
}

/** By high place: the edge in whose low place the other wing of that pair is. */
function pairsOf(state: Permutation): number[] {
  const homes = placesOf(WINGS, state).reduce<number[]>(
    (all, place, home) => all.with(place, home % EDGE_COUNT),
    identity(2 * EDGE_COUNT),
  );
  return homes.slice(0, EDGE_COUNT).map((edge) => homes.lastIndexOf(edge) - EDGE_COUNT);
}

/** The pairs of the last eight edges, at three bits each. */
function packPairs(pairs: readonly number[]): number {
  return pairs.slice(0, LAST_EDGES).reduce((packed, low, high) => packed | (low << (3 * high)), 0);
}

function centreSet(state: Permutation, faces: string): number {
  const { stickers } = REVENGE.cube;
  return CENTRES.reduce(
    (set, { index }, place) => set | (Number(faces.includes(stickers[state[index]!]!.face)) << place),
    0,
  );
}

function centresAndPairParity(state: Permutation): number {
  const highPlaces = identity(EDGE_COUNT);
  placesOf(WINGS, state).forEach(
    (place, home) => place < EDGE_COUNT && (highPlaces[place] = home % EDGE_COUNT),
  );
  return centreSet(state, "UFR") | (isOdd(highPlaces) === hasOddCorners(state) ? 0 : PARITY_BIT);
}

function applyPath(state: Permutation, path: Path): Permutation {
  return compose(state, REVENGE.apply(path.map(({ move }) => move)));
}

function createPhases(): [Phase, Phase, Phase, Phase] {
  const solved = REVENGE.apply([]);
  const byWings = (moves: readonly RevengeMove[]): Guide["next"] =>
    createSetMover(moves, (move) => move.changesWingParity);
  const byPairs = (moves: readonly RevengeMove[]): Guide["next"] =>
    createSetMover(moves, (move) => move.changesPairParity);
  const movePairs: Guide["next"] = (packed, number) => {
    const { wings } = MOVES_4[number]!;
    let moved = 0;
    for (let high = 0; high < LAST_EDGES; high++)
      moved |= (wings[((packed >> (3 * high)) & 7) + EDGE_COUNT]! - EDGE_COUNT) << (3 * wings[high]!);
    return moved;
  };
  const reduced = ENDINGS.map(centresAndPairParity);
  const sorted = closureOf(
    ENDINGS.map((ending) => centreSet(ending, "UDR")),
    byWings(MOVES_3),
    MOVES_3.length,
  );
  const phase = (
    moves: readonly RevengeMove[],
    next: Guide["next"],
    goals: readonly number[],
    later: readonly RevengeMove[],
  ): Phase => ({
    moves,
    mayEnd: moves.map((move) => !later.includes(move)),
    guide: new Guide(next, moves.length, goals),
  });
  return [
    phase(
      MOVES_1,
      createSetMover(MOVES_1, () => false),
      [centreSet(solved, "RL")],
      MOVES_2,
    ),
    phase(MOVES_2, byWings(MOVES_2), sorted, MOVES_3),
    phase(MOVES_3, byPairs(MOVES_3), closureOf(reduced, byPairs(MOVES_4), MOVES_4.length), MOVES_4),
    {
      ...phase(MOVES_4, byPairs(MOVES_4), reduced, []),
      second: new Guide(movePairs, MOVES_4.length, [packPairs(identity(EDGE_COUNT))]),
    },
  ];
}
