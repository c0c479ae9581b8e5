import { compose, identity } from "../group/index.js";
import type { PiecePuzzle } from "../puzzle/index.js";
import type { Colouring, SubgroupMove } from "./algset.js";
import { StateSet } from "./cases/stateSet.js";

/** A move that is still to be applied to a range of states. */
interface Expansion {
  readonly move: number;
  readonly from: number;
  readonly to: number;
}

/** The greatest whole depth within which the moves take the goal to no more than `tableSize` distinct states. */
export function tableDepth(
  tableSize: number,
  puzzle: PiecePuzzle,
  goal: Colouring,
  moves: readonly SubgroupMove[],
): number {
  const effects = moves.map(({ effect }) => effect);
  const states = new StateSet(puzzle, goal, effects, tableSize + 2);
  const turns = effects.map((effect) => states.pack(effect));
  // A uniform-cost search, with costs in hundredths of a move so that they are integers.
  const costs = moves.map(({ weight }) => Math.round(100 * weight));
  const followers = followersOf(moves, puzzle.placeCount);

  const pendingByCost = new Map<number, Expansion[]>();
  const schedule = (nextMoves: Iterable<number>, cost: number, from: number): void => {
    for (const move of nextMoves) {
      const total = cost + costs[move]!;
      if (!pendingByCost.has(total)) pendingByCost.set(total, []);
      pendingByCost.get(total)!.push({ move, from, to: states.size });
    }
  };

  let deepestCost = 0;
  schedule(moves.keys(), 0, 0);
  for (let cost = 1; pendingByCost.size > 0; cost++) {
    const pending = pendingByCost.get(cost);
    if (!pending) continue;
    pendingByCost.delete(cost);
    for (const [move, turn] of turns.entries()) {
      const first = states.size;
      for (const { from, to } of pending.filter((each) => each.move === move)) {
        for (let state = from; state < to; state++) {
          if (states.add(state, turn) >= tableSize) return Math.ceil(cost / 100) - 1;
        }
      }
      if (states.size === first) continue;
      deepestCost = cost;
      schedule(followers[move]!, cost, first);
    }
  }
  return Math.ceil(deepestCost / 100);
}

/** For each move, the moves worth trying next: pairs that a single move replaces as cheaply are skipped. */
function followersOf(moves: readonly SubgroupMove[], placeCount: number): number[][] {
  const weights = new Map(moves.map(({ effect, weight }) => [effect.join(), weight]));
  weights.set(identity(placeCount).join(), 0);
  return moves.map((first) =>
    moves.flatMap((second, index) => {
      const single = weights.get(compose(first.effect, second.effect).join()) ?? Infinity;
      return single < first.weight + second.weight + 0.005 ? [] : index;
    }),
  );
}
