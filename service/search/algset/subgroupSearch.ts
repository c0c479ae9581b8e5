import { mergeColours, type AlgsetProblem, type Colouring } from "../../../core/algset/index.js";
import {
  areEqual,
  compose,
  greatestCommonDivisor,
  identity,
  inverse,
  type Permutation,
} from "../../../core/group/index.js";
import { AlgsmithError } from "../../../core/util/index.js";
import { orbitsOf, strandedPlaces, type Orbits } from "../general/problem.js";
import { buildAutomaton, commute, SequenceAutomaton, type Automaton } from "../general/sequenceAutomaton.js";
import { MAX_DEPTH } from "../limits.js";

/** What the halves are matched on: one key that all cases share, or each case's whole state. */
export type JoinMethod = "one-pass" | "per-case";

/** The states from which a method's front and back halves start. */
export interface Roots {
  readonly front: readonly Colouring[];
  readonly back: readonly Colouring[];
}

/** A state, and the adjustment that leads to it from a case or from it to the goal. */
interface Adjusted {
  readonly colours: Colouring;
  readonly adjustment: number;
}

/** The kernel keeps a weight in 16 bits, and a colour in a byte. */
const MAX_WEIGHT = 60_000;
const MAX_COLOURS = 256;

/** The search in one subgroup of a problem. */
export class SubgroupSearch {
  readonly moves: readonly Permutation[];
  readonly orbits: Orbits;
  readonly language: SolutionAutomata;
  /** Weights and depth are whole numbers of `weightUnit`. */
  readonly weights: readonly number[];
  readonly depth: number;
  readonly weightUnit: number;
  /** Grouped by case. A case is left out if the moves cannot bring one of its pieces home. */
  readonly starts: readonly (Adjusted & { readonly case: number })[];
  readonly targets: readonly Adjusted[];
  readonly roots: Readonly<Record<JoinMethod, Roots>>;

  constructor({ goal, adjustments, cases, subgroups }: AlgsetProblem, subgroup: number) {
    const { moves, depth } = subgroups[subgroup]!;
    const hundredths = moves.map(({ weight }) => Math.round(100 * weight));
    const unit = hundredths.reduce(greatestCommonDivisor);
    this.weights = hundredths.map((weight) => weight / unit);
    this.depth = Math.floor(Math.round(100 * depth) / unit);
    this.weightUnit = unit / 100;
    if (this.depth > Math.min(MAX_DEPTH * Math.min(...this.weights), MAX_WEIGHT)) {
      throw new AlgsmithError(
        `A depth of ${depth} is too deep: a solution can have at most ${MAX_DEPTH} moves.`,
      );
    }

    const effects = adjustments.map(({ effect }) => effect);
    this.moves = moves.map(({ effect }) => effect);
    this.orbits = orbitsOf([...this.moves, ...effects]);
    if (this.orbits.some((places) => new Set(places.map((place) => goal[place])).size > MAX_COLOURS)) {
      throw new AlgsmithError(
        `The moves mix more than ${MAX_COLOURS} different sides of pieces, which the search cannot hold.`,
      );
    }
    this.language = new SolutionAutomata(this.moves, effects);
    this.targets = applyAdjustments(goal, effects.map(inverse));
    this.starts = cases.flatMap((state, number) =>
      strandedPlaces(state, goal, this.orbits).length > 0
        ? []
        : applyAdjustments(state, effects).map((start) => ({ ...start, case: number })),
    );
    const front = this.starts.map(({ colours }) => colours);
    const back = this.targets.map(({ colours }) => colours);
    const key = sharedKey(goal, [...front, ...back]);
    this.roots = { "per-case": { front, back }, "one-pass": { front: [key], back: [key] } };
  }
}

/** The distinct states that the adjustments give, each with the first adjustment that gives it. */
function applyAdjustments(state: Colouring, effects: readonly Permutation[]): Adjusted[] {
  const results: Adjusted[] = [];
  effects.forEach((effect, adjustment) => {
    const colours = compose(state, effect);
    if (!results.some((each) => areEqual(each.colours, colours))) results.push({ colours, adjustment });
  });
  return results;
}

/** The goal, with the fewest colours merged that make all the states equal. Every solution preserves it. */
function sharedKey(goal: Colouring, states: readonly Colouring[]): Colouring {
  const merged = identity(Math.max(...goal) + 1);
  for (const state of states) state.forEach((colour, place) => mergeColours(merged, colour, goal[place]!));
  return compose(merged, goal);
}

/** Automata that accept the canonical sequences in which no adjustment is at an end, or could commute to one. */
class SolutionAutomata {
  readonly forwards: Automaton;
  /** By rule of `forwards`. */
  readonly mayEnd: readonly boolean[];
  /** Accepts the suffixes of those sequences, read from the last move. */
  readonly backwards: Automaton;

  constructor(moves: readonly Permutation[], adjustments: readonly Permutation[]) {
    const free = [...moves.keys()].filter((move) => adjustments.some((each) => areEqual(each, moves[move]!)));
    const canonical = new SequenceAutomaton(
      moves,
      free.map((move) => ({ effect: moves[move]!, barred: [move] })),
    );
    const passes = new Map(free.map((move) => [move, moves.map((other) => commute(moves[move]!, other))]));
    const merging = mergingMoves(moves);

    // `loose` are the adjustments that could reach the end, and `barred` the moves that would merge with the last.
    const first = { rule: canonical.firstRule, loose: [] as number[], barred: [] as readonly number[] };
    const { states, choices } = buildAutomaton([first], ({ rule, loose, barred }) =>
      canonical.choices[rule]!.filter(({ move }) => !barred.includes(move)).map(({ move, rule }) => ({
        move,
        state: {
          rule,
          loose: free.filter((each) => each === move || (loose.includes(each) && passes.get(each)![move])),
          barred: merging[move]!,
        },
      })),
    );
    this.forwards = { choices };
    this.mayEnd = states.map(({ loose }) => loose.length === 0);
    this.backwards = reverseAutomaton(choices, this.mayEnd, moves.length);
  }
}

/** Counts the sequences that the automaton reads, for each weight up to `maxWeight`. */
export function countsByWeight(
  { choices }: Automaton,
  weights: readonly number[],
  maxWeight: number,
): number[] {
  const byRule = Array.from({ length: maxWeight + 1 }, () => new Float64Array(choices.length));
  byRule[0]![0] = 1;
  return byRule.map((counts, weight) => {
    counts.forEach((count, from) => {
      for (const { move, rule } of count > 0 ? choices[from]! : []) {
        const later = byRule[weight + weights[move]!];
        if (later) later[rule]! += count;
      }
    });
    return counts.reduce((sum, count) => sum + count);
  });
}

/** For each move, the non-commuting moves that merge with it into one move. `SequenceAutomaton` misses these. */
function mergingMoves(moves: readonly Permutation[]): number[][] {
  const known = new Set(moves.map((move) => String.fromCharCode(...move)));
  return moves.map((first) =>
    moves.flatMap((second, move) =>
      !commute(first, second) && known.has(String.fromCharCode(...compose(first, second))) ? move : [],
    ),
  );
}

/** The subset construction: a state is the rules from which the moves read so far lead to an end. */
function reverseAutomaton(
  choices: Automaton["choices"],
  mayEnd: readonly boolean[],
  moveCount: number,
): Automaton {
  const ends = [...choices.keys()].filter((rule) => mayEnd[rule]);
  return buildAutomaton([ends], (rules) => {
    const later = new Set(rules);
    const earlier = Array.from({ length: moveCount }, (): number[] => []);
    choices.forEach((each, from) => {
      for (const { move, rule } of each) if (later.has(rule)) earlier[move]!.push(from);
    });
    return earlier.flatMap((state, move) => (state.length > 0 ? { move, state } : []));
  });
}
