// Transforms that convert between wide turns, slices and rotations.

import { findAll, withAmount, type Move, type Sequence } from "../notation/index.js";
import {
  moveFor,
  readMoveName,
  signOf,
  type Alg,
  type Axis,
  type Turn,
  type WideSpelling,
} from "../puzzle/index.js";
import { mapMoves, mapRuns } from "./rewrite.js";
import { combineTurns, sameLayers } from "./simplify.js";

/** Smart cube turns within this interval count as one movement of the hand. */
const SIMULTANEOUS_MS = 50;

/** Rewrites `r` as `L x`. */
export function unwide(alg: Alg): Sequence {
  return replaceKind(alg, "wide", (turn, size) => {
    const rest = turn.first === 0 ? layers(turn, turn.last + 1, size - 1) : layers(turn, 0, turn.first - 1);
    return [invertTurn(rest), layers(turn, 0, size - 1)];
  });
}

/** Rewrites `r` as `R M'`. */
export function unwideToSlice(alg: Alg): Sequence {
  return replaceKind(alg, "wide", (turn) => {
    const { first, last } = turn;
    return first === 0
      ? [layers(turn, 0, 0), layers(turn, 1, last)]
      : [layers(turn, last, last), layers(turn, first, last - 1)];
  });
}

/** Rewrites `M` as `L' R x'`. */
export function unslice(alg: Alg): Sequence {
  return replaceKind(alg, "slice", (turn, size, move) => {
    const sides = [layers(turn, 0, turn.first - 1), layers(turn, turn.last + 1, size - 1)].map(invertTurn);
    if (signOf(readMoveName(move.name).face) < 0) sides.reverse();
    return [...sides, layers(turn, 0, size - 1)];
  });
}

/** Rewrites `M` as `r' R`. */
export function unsliceToWide(alg: Alg): Sequence {
  return replaceKind(alg, "slice", (turn, size) => {
    const { first, last } = turn;
    return first <= size - 1 - last
      ? [layers(turn, 0, last), invertTurn(layers(turn, 0, first - 1))]
      : [layers(turn, first, size - 1), invertTurn(layers(turn, last + 1, size - 1))];
  });
}

/** Rewrites `L x` and `R M'` as `r`. */
export function rewide(alg: Alg): Sequence {
  const { cube } = alg.puzzle;
  return mergeNeighbours(alg, (turns) => {
    const block = turns.length === 2 ? combineTurns(turns, cube.size) : undefined;
    const isWide =
      block && block.first < block.last && (block.first === 0) !== (block.last === cube.size - 1);
    return isWide && !sameLayers(turns[0]!, turns[1]!) ? [block] : undefined;
  });
}

/** Rewrites `r' R` and `L' R x'` as `M`, and `L' R` as `M x`. */
export function reslice(alg: Alg, onlyAxis?: Axis): Sequence {
  const { size } = alg.puzzle.cube;
  const isOuter = ({ first, last }: Turn): boolean => (first === 0) !== (last === size - 1);
  return mergeNeighbours(alg, (turns) => {
    const [first] = turns as [Turn];
    const outer = turns.filter(isOuter);
    const rotations = turns.filter((turn) => alg.puzzle.cube.isRotation(turn));
    if ((onlyAxis ?? first.axis) !== first.axis || outer.length !== 2 || turns.length > 2 + rotations.length)
      return undefined;
    const rotation = layers(first, 0, size - 1);
    const direct = combineTurns(turns, size);
    const slice =
      direct ?? (turns.length === 2 ? combineTurns([...turns, invertTurn(rotation)], size) : undefined);
    if (!slice || slice.first === 0 || slice.last === size - 1) return undefined;
    return direct ? [slice] : [slice, rotation];
  });
}

function replaceKind(
  alg: Alg,
  kind: "wide" | "slice",
  turnsFor: (turn: Turn, size: number, move: Move) => Turn[],
): Sequence {
  const { tree, puzzle } = alg;
  const write = createWriter(alg);
  return mapMoves(tree, (move) =>
    puzzle.kindOf(move.name) === kind
      ? write(turnsFor(puzzle.turnOf(move), puzzle.cube.size, move), move)
      : [move],
  );
}

/** Tries `merge` on three, then two, neighbouring moves on one axis. */
function mergeNeighbours(alg: Alg, merge: (turns: readonly Turn[]) => Turn[] | undefined): Sequence {
  const { tree, puzzle } = alg;
  const write = createWriter(alg);
  return mapRuns(tree, (moves) => {
    const result = moves.map((move) => [move]);
    for (let index = 0; index < moves.length; index++) {
      for (const count of [3, 2]) {
        const group = moves.slice(index, index + count);
        const turns = group.map((move) => puzzle.turnOf(move));
        const canMerge =
          group.length === count &&
          turns.every(({ axis }) => axis === turns[0]!.axis) &&
          areSimultaneous(group);
        const merged = canMerge ? merge(turns) : undefined;
        if (!merged) continue;
        result.fill([], index, index + count)[index] = write(merged, moves[index]!);
        index += count - 1;
        break;
      }
    }
    return result;
  });
}

function areSimultaneous(moves: readonly Move[]): boolean {
  const times = moves.flatMap(({ time }) => time?.ms ?? []);
  return times.length < 2 || Math.max(...times) - Math.min(...times) <= SIMULTANEOUS_MS;
}

/** Writes turns in place of a move: at its time, with its `2'`, and with wide turns spelt as the alg spells them. */
function createWriter({ tree, puzzle }: Alg): (turns: readonly Turn[], original: Move) => Move[] {
  const written = findAll(tree, "move").find(({ name }) => puzzle.kindOf(name) === "wide")?.name;
  const defaultSpelling = puzzle.cube.size === 3 ? "lowercase" : "w";
  const wide: WideSpelling =
    written === undefined ? defaultSpelling : written.endsWith("w") ? "w" : "lowercase";
  return (turns, { amount, time, start, end }) =>
    turns.map((turn) => {
      const move = { ...moveFor(turn, puzzle, wide), time, start, end };
      return amount === -2 && move.amount === 2 && !puzzle.cube.isRotation(turn)
        ? withAmount(move, -2)
        : move;
    });
}

function layers(turn: Turn, first: number, last: number): Turn {
  return { ...turn, first, last };
}

function invertTurn(turn: Turn): Turn {
  return { ...turn, amount: -turn.amount };
}
