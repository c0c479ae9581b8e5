import { findAll, withAmount, type Move, type Node, type Sequence } from "../notation/index.js";
import {
  isCube,
  moveFor,
  reducedAmount,
  type Alg,
  type CubePuzzle,
  type Puzzle,
  type Turn,
} from "../puzzle/index.js";
import { mapRuns } from "./rewrite.js";

/** Cancels and merges moves, also across plain groups and across moves on the same axis. */
export function simplify({ tree, puzzle }: Pick<Alg<Puzzle>, "tree" | "puzzle">): Sequence {
  const result = mapRuns(tree, (moves) =>
    mergeInPlace(moves, puzzle, true).map((move): Node[] => (move ? [move] : [])),
  );
  // A commutator that cancels away brings its neighbours together.
  const isShorter = findAll(result, "move").length < findAll(tree, "move").length;
  return isShorter ? simplify({ tree: result, puzzle }) : result;
}

/** Merges only turns of identical layers (`R R` becomes `R2`), so no new move name appears. */
export function mergeSameLayers(moves: readonly Move[], puzzle: Puzzle): Move[] {
  return mergeInPlace(moves, puzzle, false).filter((move) => move !== undefined);
}

/** `simplify` for a list of moves. */
export function simplifyMoves(moves: readonly Move[], puzzle: Puzzle): Move[] {
  return mergeInPlace(moves, puzzle, true).filter((move) => move !== undefined);
}

/** Returns one entry per move: a merged move takes the place of the first of its parts, and the others become undefined. */
function mergeInPlace(moves: readonly Move[], puzzle: Puzzle, mergesOverlaps: boolean): (Move | undefined)[] {
  if (!isCube(puzzle)) return mergeByOrders(moves, puzzle);
  const result = Array.from<Move | undefined>({ length: moves.length });
  const kept: { index: number; turn: Turn }[] = [];

  /** Removes the nearest earlier move that passes the test, skipping moves that commute with `turn`. */
  const takePartner = (turn: Turn, test: (earlier: Turn) => boolean): number | undefined => {
    for (let position = kept.length - 1; kept[position]?.turn.axis === turn.axis; position--)
      if (test(kept[position]!.turn)) return kept.splice(position, 1)[0]!.index;
    return undefined;
  };

  const place = (move: Move, index: number): void => {
    if (move.amount % 4 === 0) return;
    const turn = puzzle.turnOf(move);
    const partner =
      takePartner(turn, (earlier) => sameLayers(earlier, turn)) ??
      (mergesOverlaps
        ? takePartner(turn, (earlier) => remainderOf(earlier, turn, puzzle) !== undefined)
        : undefined);
    if (partner === undefined) {
      kept.push({ index, turn });
      result[index] = Math.abs(move.amount) > 2 ? withAmount(move, reducedAmount(move.amount)) : move;
      return;
    }
    const earlier = result[partner]!;
    result[partner] = undefined;
    place(mergeMoves(earlier, move, puzzle), Math.min(partner, index));
  };
  moves.forEach(place);
  return result;
}

/** Merges two moves, keeping the first one's spelling if their layers are the same. The amount is 0 if they cancel. */
function mergeMoves(first: Move, second: Move, puzzle: CubePuzzle): Move {
  const [a, b] = [puzzle.turnOf(first), puzzle.turnOf(second)];
  if (sameLayers(a, b)) {
    const direction = puzzle.turnOf({ name: first.name, amount: 1 }).amount;
    return withAmount(first, reducedAmount((a.amount + b.amount) * direction));
  }
  const wide = [first, second].some(({ name }) => /[rufdlb]$/.test(name)) ? "lowercase" : "w";
  const { time, start, end } = first;
  return { ...moveFor(remainderOf(a, b, puzzle)!, puzzle, wide), time, start, end };
}

/**
 * What is left where two turns cancel in the layers that they share, if that is one turn: `Rw2 2R2` leaves `R2`.
 * Rotations stay, and so does the `r R'` of a 3x3x3, which is fingered differently from `M'`.
 */
function remainderOf(a: Turn, b: Turn, { cube }: CubePuzzle): Turn | undefined {
  if (a.last < b.first || b.last < a.first || cube.isRotation(a) || cube.isRotation(b)) return undefined;
  const block = combineTurns([a, b], cube.size);
  return cube.size === 3 && block?.first === 1 && block.last === 1 ? undefined : block;
}

export function sameLayers(a: Turn, b: Turn): boolean {
  return a.axis === b.axis && a.first === b.first && a.last === b.last;
}

/** The single turn that equals these turns on one axis, if there is one. */
export function combineTurns(turns: readonly Turn[], size: number): Turn | undefined {
  const amounts = Array.from({ length: size }, (_, layer) =>
    reducedAmount(
      turns.reduce((sum, { first, last, amount }) => sum + (first <= layer && layer <= last ? amount : 0), 0),
    ),
  );
  const first = amounts.findIndex((amount) => amount !== 0);
  const last = amounts.findLastIndex((amount) => amount !== 0);
  const amount = amounts[first];
  if (amount === undefined || amounts.slice(first, last + 1).some((other) => other !== amount))
    return undefined;
  return { axis: turns[0]!.axis, first, last, amount };
}

/**
 * How far back to look for a merge. A Pyraminx tip commutes with every move, so it would otherwise scan the whole alg.
 */
const MAX_MERGE_DISTANCE = 100;

/** Merges repeats of one move on any puzzle. Merged moves take the place of the first, and the others leave a gap. */
function mergeByOrders(moves: readonly Move[], puzzle: Puzzle): (Move | undefined)[] {
  const result = Array.from<Move | undefined>({ length: moves.length });
  const kept: Move[] = [];
  const indexes: number[] = [];
  moves.forEach((move, index) => {
    let position = findMergePartner(move, kept, puzzle);
    const earlier = kept[position];
    const [merged] = earlier ? puzzle.merge(earlier, move)! : shortened(move, puzzle);
    if (!earlier) position = indexes.push(index) - 1;
    result[indexes[position]!] = merged;
    if (merged) kept[position] = merged;
    else for (const list of [kept, indexes]) list.splice(position, 1);
  });
  return result;
}

/** The move the shorter way round, or none if it turns nothing. */
function shortened(move: Move, puzzle: Puzzle): Move[] {
  const amount = puzzle.shortestAmount(move);
  if (amount === 0) return [];
  return [Math.abs(amount) === Math.abs(move.amount) ? move : withAmount(move, amount)];
}

/** The index of the last earlier turn of the same layers, if every move after it commutes with this one. Otherwise -1. */
export function findMergePartner(move: Move, earlier: readonly Move[], puzzle: Puzzle): number {
  for (let index = earlier.length - 1; index >= Math.max(0, earlier.length - MAX_MERGE_DISTANCE); index--) {
    if (puzzle.merge(earlier[index]!, move)) return index;
    if (!puzzle.areParallel(earlier[index]!.name, move.name)) break;
  }
  return -1;
}

/** Which neighbouring turns of the same layers merge, by their amounts: -1, 1 or 2. */
export interface MergeRule {
  readonly length: number;
  readonly applies: (amounts: readonly number[]) => boolean;
}

const isRepeatedQuarter = (amounts: readonly number[]): boolean =>
  amounts.every((amount) => amount !== 2 && amount === amounts[0]);

export const MERGE_RULES = {
  undo: { length: 2, applies: ([a, b]) => (a! + b!) % 4 === 0 },
  doubles: { length: 2, applies: isRepeatedQuarter },
  triples: { length: 3, applies: isRepeatedQuarter },
  merge: { length: 2, applies: ([a, b]) => (a! + b!) % 2 !== 0 },
} as const satisfies Record<string, MergeRule>;

export function simplifyBy({ tree, puzzle }: Alg, rule: MergeRule): Sequence {
  return mapRuns(tree, (moves) => {
    const result = moves.map((move): Move[] => [move]);
    const kept: number[] = [];
    const mergeLast = (): boolean => {
      const indexes = kept.slice(-rule.length);
      const turns = indexes.map((index) => puzzle.turnOf(result[index]![0]!));
      const amounts = turns.map(({ amount }) => reducedAmount(amount));
      const isOneLayer = turns.every((turn) => sameLayers(turn, turns[0]!));
      if (turns.length < rule.length || !isOneLayer || !rule.applies(amounts)) return false;
      const first = result[indexes[0]!]![0]!;
      const direction = Math.sign(turns[0]!.amount * first.amount);
      const amount = reducedAmount(direction * amounts.reduce((sum, each) => sum + each));
      for (const index of kept.splice(-rule.length)) result[index] = [];
      if (amount !== 0) {
        result[indexes[0]!] = [withAmount(first, amount)];
        kept.push(indexes[0]!);
      }
      return true;
    };
    for (const index of moves.keys()) {
      kept.push(index);
      while (mergeLast());
    }
    return result;
  });
}
