import { compose, identity, inverse } from "../group/index.js";
import {
  applyTurns,
  type Cube,
  cubiesOf,
  inverseState,
  ORIENTATIONS,
  orientationPermutation,
  solved,
  stickerNamed,
  type CubeState,
  type Cubies,
  type Turn,
} from "../puzzle/index.js";
import { memoize } from "../util/index.js";
import { shuffled, type Random } from "./random.js";
import { outerTurnsOf } from "./randomTurns.js";

// Random-state scrambles for the 2x2x2, by IDA* in plain TypeScript. Only R, U and F turn, so DBL never moves.

/** God's number for the 2x2x2. A scramble of exactly this length says nothing about its state. */
const SCRAMBLE_LENGTH = 11;

/** Recolours the cube so that its DBL corner is solved. */
export function anchorAtDbl({ cube, stickers }: CubeState): CubeState {
  const anchor = stickerNamed(cube, "DBL")!.index;
  const rotation = ORIENTATIONS.map((orientation) => orientationPermutation(orientation, cube)).find(
    (each) => each[anchor] === stickers[anchor],
  )!;
  return { cube, stickers: compose(inverse(rotation), stickers) };
}

/** The state must be anchored: see `anchorAtDbl`. */
export function isSolvableIn(maxMoves: number, state: CubeState): boolean {
  const order = identity(tablesOf(state.cube).turns.length);
  return identity(maxMoves + 1).some((length) => solutionOfLength(length, state, order));
}

/** Turns that lead from a solved cube to an anchored state. */
export function pocketScramble(state: CubeState, random: Random): Turn[] {
  const order = shuffled(identity(tablesOf(state.cube).turns.length), random);
  for (let length = SCRAMBLE_LENGTH; ; length++) {
    const turns = solutionOfLength(length, inverseState(state), order);
    if (turns) return turns;
  }
}

/** One iteration of IDA*. `order` is the order in which moves are tried, so shuffling it varies the solution. */
function solutionOfLength(length: number, state: CubeState, order: readonly number[]): Turn[] | undefined {
  const { turns, permutations, twists } = tablesOf(state.cube);
  const solution: Turn[] = [];
  const extend = (permutation: number, twist: number, done: number, lastAxis: number): boolean => {
    if (Math.max(permutations.distances[permutation]!, twists.distances[twist]!) > length - done)
      return false;
    if (done === length) return true;
    for (const move of order) {
      const turn = turns[move]!;
      if (turn.axis === lastAxis) continue;
      solution[done] = turn;
      if (extend(permutations.next[permutation]![move]!, twists.next[twist]![move]!, done + 1, turn.axis))
        return true;
    }
    return false;
  };
  const { cp, co } = cubiesOf(state);
  return extend(permutations.numberOf(cp), twists.numberOf(co), 0, -1) ? solution : undefined;
}

/** The move and pruning tables for corner permutation or orientation. Number 0 is solved. */
interface Coordinate {
  readonly numberOf: (value: readonly number[]) => number;
  /** Indexed by number, then by move. */
  readonly next: readonly (readonly number[])[];
  readonly distances: readonly number[];
}

const tablesOf = memoize((cube: Cube) => {
  const turns = outerTurnsOf(cube);
  const moves = turns.map((turn) => cubiesOf(applyTurns(solved(cube), [turn])));
  const { cp, co } = cubiesOf(solved(cube));
  const permutations = buildCoordinate(cp, moves, (pieces, move) => compose(pieces, move.cp));
  const twists = buildCoordinate(co, moves, (turned, move) =>
    move.cp.map((source, place) => (turned[source]! + move.co[place]!) % 3),
  );
  return { turns, permutations, twists };
});

function buildCoordinate(
  home: readonly number[],
  moves: readonly Cubies[],
  applyMove: (value: readonly number[], move: Cubies) => number[],
): Coordinate {
  const keyOf = (value: readonly number[]): number => value.reduce((key, digit) => key * 8 + digit);
  const values = [home];
  const numbers = new Map([[keyOf(home), 0]]);
  const distances = [0];
  const next: number[][] = [];
  for (const [number, value] of values.entries()) {
    next[number] = moves.map((move) => {
      const reached = applyMove(value, move);
      const key = keyOf(reached);
      if (!numbers.has(key)) {
        numbers.set(key, values.push(reached) - 1);
        distances.push(distances[number]! + 1);
      }
      return numbers.get(key)!;
    });
  }
  return { numberOf: (value) => numbers.get(keyOf(value))!, next, distances };
}
