// Lists a job's cases: finds the scramble's states, merges those that differ only by adjustments, and gives each a setup.

import { compose, inverse, type Permutation } from "../../group/index.js";
import type { MoveByName, PuzzleMoves } from "../../puzzle/index.js";
import type { AlgsetCase, Colouring, NamedEffect } from "../algset.js";
import type { ScrambleSteps } from "../fields/scramble.js";
import { MAX_CASES } from "../job.js";
import { StateDiscovery, tooManyCases, type ScrambleWord } from "./discovery.js";
import { createCaseNamer } from "./naming.js";
import { createStateOrder, type SortRow, type StateOrder } from "./sorting.js";
import { ABSENT } from "./stateSet.js";

export interface CaseRules {
  readonly notation: PuzzleMoves;
  readonly goal: Colouring;
  readonly steps: ScrambleSteps;
  readonly pre: readonly NamedEffect[];
  readonly post: readonly NamedEffect[];
  readonly sort: readonly SortRow[];
}

/** Every case of a job, in order. Throws if there are too many. */
export function listCases({ notation, goal, steps, pre, post, sort }: CaseRules): AlgsetCase[] {
  const { puzzle } = notation;
  const adjustments = [...pre, ...post].map(({ effect }) => effect);
  const maxListed = (MAX_CASES + 1) * pre.length * countDistinctGoals(goal, adjustments.slice(pre.length));
  const discovery = new StateDiscovery(steps, notation, goal, adjustments, maxListed);
  const order = createStateOrder(sort, puzzle, goal, discovery.states);
  const namer = createCaseNamer(puzzle, goal, pre, post);
  const cancelMoves = createMoveCanceller(notation);
  /** Shortest paths to all states, computed when a setup is first read. */
  let routes: Routes | undefined;

  class LazyCase implements AlgsetCase {
    readonly #index: number;
    #moves: MoveByName[] | undefined;
    #state: Colouring | undefined;
    #named: { name: string | undefined } | undefined;

    constructor(
      readonly number: number,
      index: number,
    ) {
      this.#index = index;
    }

    get state(): Colouring {
      return (this.#state ??= discovery.states.colouring(this.#index));
    }

    get setup(): string {
      return this.moves.map((move) => notation.textOf(move)).join(" ");
    }

    /** Any setup gives the same name, so this uses the path already known and avoids the search for the shortest. */
    get name(): string | undefined {
      const effects = (): Permutation[] => wordsTo(this.#index, discovery).map(({ effect }) => effect);
      return (this.#named ??= { name: namer?.(effects().reduce(compose)) }).name;
    }

    get effect(): Permutation {
      return notation.stateAfter(this.moves);
    }

    private get moves(): MoveByName[] {
      routes ??= shortestRoutes(discovery);
      return (this.#moves ??= cancelMoves(wordsTo(this.#index, routes).flatMap(({ moves }) => moves)));
    }
  }
  const merged = mergeCases(discovery, pre, post, order);
  const sorted = sort.some(({ by }) => by === "name")
    ? sortByName(merged, (state) => new LazyCase(0, state).name)
    : merged;
  return sorted.map((state, index) => new LazyCase(index + 1, state));
}

/** `OLL 2` comes before `OLL 10`. Cases without a name come last, in the order that they had. */
function sortByName(states: readonly number[], nameOf: (state: number) => string | undefined): number[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  return states
    .map((state) => ({ state, name: nameOf(state) ?? "" }))
    .sort((a, b) => Number(!a.name) - Number(!b.name) || compare(a.name, b.name))
    .map(({ state }) => state);
}

function countDistinctGoals(goal: Colouring, effects: readonly Permutation[]): number {
  return new Set(effects.map((effect) => effect.map((source) => goal[source]).join())).size;
}

/**
 * One state for each case, in order. Setups S and T are one case when T = post S pre. The state that stands for a case
 * is the one that sorts first, and among equals the first discovered.
 */
function mergeCases(
  discovery: StateDiscovery,
  pre: readonly NamedEffect[],
  post: readonly NamedEffect[],
  order: StateOrder,
): number[] {
  const { states, listed } = discovery;
  const preTurns = pre.map(({ effect }) => states.pack(effect));
  const imagesOf = createPostImages(discovery, post);
  /** Indexed by state: its position in `listed` plus one, or 0 once it belongs to a case. */
  const unclaimed = new Int32Array(states.size);
  listed.forEach((state, index) => (unclaimed[state] = index + 1));

  const byPosition = (a: number, b: number): number => order(listed[a]!, listed[b]!) || a - b;
  /** Claims every state of a case, and returns the list position of its representative. */
  const claimCase = (state: number): number => {
    let first = ABSENT;
    for (const image of imagesOf(state)) {
      for (const turn of preTurns) {
        const member = states.find(image, turn);
        if (member === ABSENT || member >= unclaimed.length || unclaimed[member] === 0) continue;
        const position = unclaimed[member]! - 1;
        if (first === ABSENT || byPosition(position, first) < 0) first = position;
        unclaimed[member] = 0;
      }
    }
    return first;
  };

  // States that differ from the goal only by adjustments are not a case.
  claimCase(0);
  const cases: number[] = [];
  for (const state of listed) {
    if (unclaimed[state] !== 0 && cases.push(claimCase(state)) > MAX_CASES) throw tooManyCases();
  }
  return cases.sort(byPosition).map((position) => listed[position]!);
}

/** Returns a function from a state to the states that its setup reaches when each post-adjustment is done first. */
function createPostImages(
  discovery: StateDiscovery,
  post: readonly NamedEffect[],
): (state: number) => readonly number[] {
  const starts = new Set(post.map(({ effect }) => discovery.addAside(0, discovery.states.pack(effect))));
  if (starts.size === 1) return (state) => [state];
  const imagesByState = new Map([[0, [...starts]]]);
  return (state) => {
    const path: number[] = [];
    let ancestor = state;
    for (; !imagesByState.has(ancestor); ancestor = discovery.parentOf(ancestor)) path.push(ancestor);
    return path.reduceRight((images, next) => {
      const { turn } = discovery.words[discovery.wordTo(next)]!;
      const imagesAfterTurn = images.map((image) => discovery.addAside(image, turn));
      imagesByState.set(next, imagesAfterTurn);
      return imagesAfterTurn;
    }, imagesByState.get(ancestor)!);
  };
}

/** Above this many move applications, the search for shorter setups is skipped as too slow. */
const MAX_ROUTING_WORK = 2_000_000;

/** A tree of paths from the goal to every state. */
type Routes = Pick<StateDiscovery, "words" | "parentOf" | "wordTo">;

function wordsTo(state: number, routes: Routes): ScrambleWord[] {
  const words: ScrambleWord[] = [];
  for (let at = state; at !== 0; at = routes.parentOf(at)) words.push(routes.words[routes.wordTo(at)]!);
  return words.reverse();
}

/** Dijkstra's algorithm, by number of moves, over the scramble's words and their inverses. */
function shortestRoutes(discovery: StateDiscovery): Routes {
  const { states, words: forwards } = discovery;
  if (2 * forwards.length * states.size > MAX_ROUTING_WORK) return discovery;
  const words = forwards
    .filter(({ moves }) => moves.length > 0)
    .flatMap((word) => {
      const effect = inverse(word.effect);
      const moves = word.moves.map(({ name, amount }) => ({ name, amount: -amount })).reverse();
      return [word, { moves, effect, turn: states.pack(effect) }];
    });
  const lengths = new Int32Array(states.size).fill(2 ** 31 - 1, 1);
  const parents = new Int32Array(states.size);
  const lastWords = new Int32Array(states.size);
  const statesByLength = new Map([[0, [0]]]);
  for (let length = 0; statesByLength.size > 0; length++) {
    for (const state of statesByLength.get(length) ?? []) {
      if (lengths[state] !== length) continue;
      for (let index = 0; index < words.length; index++) {
        const next = states.find(state, words[index]!.turn);
        const total = length + words[index]!.moves.length;
        if (next === ABSENT || total >= lengths[next]!) continue;
        lengths[next] = total;
        parents[next] = state;
        lastWords[next] = index;
        if (!statesByLength.has(total)) statesByLength.set(total, []);
        statesByLength.get(total)!.push(next);
      }
    }
    statesByLength.delete(length);
  }
  return { words, parentOf: (state) => parents[state]!, wordTo: (state) => lastWords[state]! };
}

/** Returns a function that merges adjacent turns of the same move, also across moves that commute with it. */
function createMoveCanceller(notation: PuzzleMoves): (moves: readonly MoveByName[]) => MoveByName[] {
  const names = [...notation.puzzle.moves.keys()];
  const parallels = new Map<string, Set<string>>();
  return (moves) => {
    const result: MoveByName[] = [];
    for (const move of moves) {
      const { name } = move;
      if (!parallels.has(name))
        parallels.set(name, new Set(names.filter((other) => notation.areParallel(name, other))));
      const index = result.findLastIndex(
        (other) => other.name === name || !parallels.get(name)!.has(other.name),
      );
      const earlier = result[index]?.name === name ? result.splice(index, 1)[0]!.amount : 0;
      const amount = notation.shortestAmount({ name, amount: earlier + move.amount });
      if (amount !== 0) result.push({ name, amount });
    }
    return result;
  };
}
