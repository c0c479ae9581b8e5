import type { Piece, PiecePuzzle } from "../../puzzle/index.js";
import type { Colouring } from "../algset.js";
import type { SortKind } from "../job.js";
import type { StateSet } from "./stateSet.js";

export interface SortRow {
  readonly by: SortKind;
  readonly pieces: readonly Piece[];
}

/** Negative when the first state, by its number in the set, sorts before the second. */
export type StateOrder = (a: number, b: number) => number;

export function createStateOrder(
  rows: readonly SortRow[],
  puzzle: PiecePuzzle,
  goal: Colouring,
  states: StateSet,
): StateOrder {
  const keyMakers = createKeyMakers(puzzle, goal, states);
  const orders: StateOrder[] = [];
  let ranked = puzzle.pieces;
  for (const { by, pieces } of rows) {
    if (by === "name") continue;
    if (by === "priority") {
      ranked = [...new Set([...pieces, ...ranked])];
      continue;
    }
    const keys = pieces.map((piece) => keyMakers[by](piece, ranked));
    if (by.startsWith("orientation")) orders.push(byTwistCounts(keys, pieces));
    for (const key of keys) orders.push((a, b) => key(a) - key(b));
  }
  return (a, b) => {
    let order = 0;
    for (let index = 0; order === 0 && index < orders.length; index++) order = orders[index]!(a, b);
    return order;
  };
}

type SortKey = (state: number) => number;
/** Makes the key of one piece of a row. `ranked` are all pieces, in order of priority. */
type KeyMaker = (piece: Piece, ranked: readonly Piece[]) => SortKey;

/** Sorts by the number of untwisted pieces, most first, then by the number twisted once, and so on. */
function byTwistCounts(twists: readonly SortKey[], pieces: readonly Piece[]): StateOrder {
  const countDifferences = new Int32Array(
    pieces.reduce((most, { orientations }) => Math.max(most, orientations), 1),
  );
  return (a, b) => {
    for (const twistIn of twists) {
      countDifferences[twistIn(a)]!--;
      countDifferences[twistIn(b)]!++;
    }
    let order = 0;
    for (let twist = 0; twist < countDifferences.length; twist++) {
      order ||= countDifferences[twist]!;
      countDifferences[twist] = 0;
    }
    return order;
  };
}

function createKeyMakers(
  puzzle: PiecePuzzle,
  goal: Colouring,
  states: StateSet,
): Record<Exclude<SortKind, "priority" | "name">, KeyMaker> {
  // Interchangeable pieces share a kind, which is the colour of their first side.
  const kindByColour = new Int32Array(goal.length);
  const twistByColour = new Int32Array(goal.length);
  for (const { firstPlace, orientations } of puzzle.pieces) {
    // Descending, so that the smallest of several equivalent twists is written last.
    for (let twist = orientations - 1; twist >= 0; twist--) {
      const colour = goal[firstPlace + ((orientations - twist) % orientations)]!;
      kindByColour[colour] = goal[firstPlace]!;
      twistByColour[colour] = twist;
    }
  }
  const kindAt = (state: number, place: Piece): number => kindByColour[states.firstColour(state, place)]!;
  const twistAt = (state: number, place: Piece): number => twistByColour[states.firstColour(state, place)]!;

  /** A key that depends on where a piece is. Interchangeable pieces are assumed to keep the puzzle's order. */
  function byPlaceOf(piece: Piece, keyAt: (state: number, place: Piece) => number): SortKey {
    const kind = kindAt(0, piece);
    const places = puzzle.pieces.filter(({ orientations }) => orientations === piece.orientations);
    const earlier = places.filter((place) => kindAt(0, place) === kind).indexOf(piece);
    return (state) => {
      let sameKindSeen = 0;
      const currentPlace = places.find(
        (place) => kindAt(state, place) === kind && sameKindSeen++ === earlier,
      )!;
      return keyAt(state, currentPlace);
    };
  }

  return {
    "orientation-at": (piece) => (state) => twistAt(state, piece),
    "orientation-of": (piece) => byPlaceOf(piece, twistAt),
    "permutation-at": (piece, ranked) => {
      const rankedKinds = ranked.map((each) => kindAt(0, each));
      return (state) => rankedKinds.indexOf(kindAt(state, piece));
    },
    "permutation-of": (piece, ranked) => byPlaceOf(piece, (_, place) => ranked.indexOf(place)),
  };
}
