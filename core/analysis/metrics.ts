import { findAll, flatten, splitAdjustments, type Move } from "../notation/index.js";
import { MIN_SIZE, movesOf, smallestSizeFor, type Alg, type Puzzle } from "../puzzle/index.js";
import { simplifyMoves } from "../transform/index.js";
import { groupBy } from "../util/index.js";

/** The half, quarter, slice, quarter-slice, execution and rotation turn metrics. */
export const METRICS = ["htm", "qtm", "stm", "qstm", "etm", "rtm"] as const;
export type Metric = (typeof METRICS)[number];
export type MoveCounts = Record<Metric, number>;

/** Statistics about an alg's moves. */
export interface Profile {
  readonly counts: MoveCounts;
  readonly countsAfterCancelling: MoveCounts;
  /** Moves in the `(U)` and `[y]` at either end, which no other figure includes. */
  readonly adjustments: number;
  readonly outerMoves: number;
  readonly innerMoves: number;
  readonly rotations: number;
  readonly pauses: number;
  /** The names of the layer turns, the most used first. */
  readonly generators: readonly string[];
  readonly smallestSize: number;
  /** Undefined unless the moves are timed. */
  readonly turnsPerSecond: number | undefined;
}

/** On a puzzle that is not a cube, a move's smallest step stands for the quarter turn. */
export function countMoves(moves: readonly Move[], puzzle: Puzzle): MoveCounts {
  const counts = { htm: 0, qtm: 0, stm: 0, qstm: 0, etm: moves.length, rtm: 0 };
  for (const move of moves) {
    const kind = puzzle.kindOf(move.name);
    const quarters = Math.abs(puzzle.shortestAmount(move));
    if (kind === "rotation") {
      counts.rtm += quarters;
    } else if (quarters > 0) {
      const outerBlocks = kind === "slice" ? 2 : 1;
      counts.htm += outerBlocks;
      counts.qtm += outerBlocks * quarters;
      counts.stm += 1;
      counts.qstm += quarters;
    }
  }
  return counts;
}

/** The moves that metrics count: all except the adjustments. */
export function countedMoves({ tree, puzzle, resolve }: Alg<Puzzle>): Move[] {
  return flatten(splitAdjustments(tree).core, resolve, puzzle.reverse);
}

export function profileOf(alg: Alg): Profile {
  const { puzzle } = alg;
  const all = movesOf(alg);
  const moves = countedMoves(alg);
  const turns = moves.filter(({ name }) => puzzle.kindOf(name) !== "rotation");
  const innerMoves = turns.filter(({ name }) => puzzle.kindOf(name) === "slice").length;
  const sizes = [...new Set(all.map(({ name }) => name))].map((name) => smallestSizeFor(name) ?? MIN_SIZE);
  return {
    counts: countMoves(moves, puzzle),
    countsAfterCancelling: countMoves(simplifyMoves(moves, puzzle), puzzle),
    adjustments: all.length - moves.length,
    outerMoves: turns.length - innerMoves,
    innerMoves,
    rotations: moves.length - turns.length,
    pauses: findAll(alg.tree, "note").filter(({ role }) => role === "pause").length,
    generators: byFrequency(turns.map(({ name }) => name)),
    smallestSize: Math.max(MIN_SIZE, ...sizes),
    turnsPerSecond: turnsPerSecond(turns),
  };
}

function byFrequency(names: readonly string[]): string[] {
  return [...groupBy(names, (name) => name)].sort((a, b) => b[1].length - a[1].length).map(([name]) => name);
}

function turnsPerSecond(turns: readonly Move[]): number | undefined {
  const [first, last] = [turns[0]?.time, turns.at(-1)?.time];
  return first && last && last.ms > first.ms ? (turns.length * 1000) / (last.ms - first.ms) : undefined;
}
