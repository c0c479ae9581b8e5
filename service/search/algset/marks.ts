import type { Colouring } from "../../../core/algset/index.js";
import { inverse, type Permutation } from "../../../core/group/index.js";

/**
 * A coordinate: each mark numbers one placement of a few of a key's colours. Equal keys have equal marks, so marks can
 * partition a join.
 */
export interface Marks {
  readonly count: number;
  /** The move table, indexed by mark and move. Mark 0 is the original key's. */
  readonly steps: Int32Array;
  /** -1 if no moves lead from the original key to this one. */
  readonly markOf: (key: Colouring) => number;
}

/** A colour with more placements than this is not tracked. */
const MAX_MARKS_PER_COLOUR = 1000;
const MAX_MARKS = 200_000;

/** Tracks one more colour at a time, until there are `wanted` marks or no colours left. */
export function buildMarks(
  key: Colouring,
  moves: readonly Permutation[],
  orbits: readonly (readonly number[])[],
  wanted: number,
): Marks {
  let marks: Marks = { count: 1, steps: new Int32Array(moves.length), markOf: () => 0 };
  const destinations = moves.map(inverse);
  for (const places of orbits.toSorted((a, b) => b.length - a.length)) {
    for (const colour of new Set(places.map((place) => key[place]!))) {
      if (marks.count >= wanted) return marks;
      const own = marksOfColour(colour, places, key, destinations);
      const joint =
        own && marks.count * own.count <= MAX_MARKS ? combineMarks(marks, own, moves.length) : marks;
      if (joint.count > marks.count) marks = joint;
    }
  }
  return marks;
}

/** The move table of the inverse moves. */
export function invertSteps({ count, steps }: Marks): Int32Array {
  const moveCount = steps.length / count;
  const back = new Int32Array(steps.length);
  steps.forEach(
    (next, index) => (back[next * moveCount + (index % moveCount)] = Math.floor(index / moveCount)),
  );
  return back;
}

function marksOfColour(
  colour: number,
  orbit: readonly number[],
  key: Colouring,
  destinations: readonly Permutation[],
): Marks | undefined {
  const placesIn = (colours: Colouring): number[] => orbit.filter((place) => colours[place] === colour);
  const sets = [placesIn(key)];
  const numbers = new Map([[sets[0]!.join(), 0]]);
  const steps: number[] = [];
  for (const places of sets) {
    for (const destination of destinations) {
      const next = places.map((place) => destination[place]!).sort((a, b) => a - b);
      if (!numbers.has(next.join())) numbers.set(next.join(), sets.push(next) - 1);
      steps.push(numbers.get(next.join())!);
    }
    if (sets.length > MAX_MARKS_PER_COLOUR) return undefined;
  }
  return {
    count: sets.length,
    steps: Int32Array.from(steps),
    markOf: (colours) => numbers.get(placesIn(colours).join()) ?? -1,
  };
}

/** The product of two coordinates, restricted to the reachable pairs. */
function combineMarks(first: Marks, second: Marks, moveCount: number): Marks {
  const numbers = new Int32Array(first.count * second.count).fill(-1);
  const pairs = [0];
  const steps = new Int32Array(numbers.length * moveCount);
  numbers[0] = 0;
  for (let mark = 0; mark < pairs.length; mark++) {
    const [a, b] = [Math.floor(pairs[mark]! / second.count), pairs[mark]! % second.count];
    for (let move = 0; move < moveCount; move++) {
      const pair = first.steps[a * moveCount + move]! * second.count + second.steps[b * moveCount + move]!;
      if (numbers[pair] === -1) numbers[pair] = pairs.push(pair) - 1;
      steps[mark * moveCount + move] = numbers[pair]!;
    }
  }
  return {
    count: pairs.length,
    steps: steps.subarray(0, pairs.length * moveCount),
    markOf(key) {
      const [a, b] = [first.markOf(key), second.markOf(key)];
      return a < 0 || b < 0 ? -1 : numbers[a * second.count + b]!;
    },
  };
}
