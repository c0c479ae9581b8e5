import { compose, type Permutation } from "../../group/index.js";
import type { MoveByName, PuzzleMoves } from "../../puzzle/index.js";
import { AlgsmithError, counted } from "../../util/index.js";
import type { Colouring } from "../algset.js";
import type { ScrambleStep, ScrambleSteps } from "../fields/scramble.js";
import { MAX_CASES } from "../job.js";
import { StateSet, type PackedTurn } from "./stateSet.js";

const MAX_BYTES = 2 ** 28;
/** Below this many states, listing a closure is quicker than estimating its size. */
const SIZE_CHECK_THRESHOLD = 2 ** 16;

/** A sequence of moves from the scramble. */
export interface ScrambleWord {
  readonly moves: readonly MoveByName[];
  readonly effect: Permutation;
  readonly turn: PackedTurn;
}

/** The error for a job that is too large. `readJob` reports it as a problem. */
export function tooManyCases(what = `gives more than ${counted(MAX_CASES, "case")}`): AlgsmithError {
  return new AlgsmithError(
    `This ${what}, which is the limit. Ignore more pieces, or generate fewer states.`,
    "limit",
  );
}

/** Lists the states that a scramble reaches from the goal, and records the first path to each. */
export class StateDiscovery {
  readonly states: StateSet;
  readonly words: ScrambleWord[] = [];
  /** The states that the scramble ends in, in order of discovery. `states` also holds the intermediate ones. */
  readonly listed: readonly number[];
  /** Two entries per state: its parent, and the word that leads from the parent. */
  private origins = new Int32Array(1024);
  private readonly wordsByEffect = new Map<string, number>();
  private readonly maxStates: number;

  /**
   * More than `maxListed` states would exceed the limit on cases. `adjustments` are effects that callers will pack
   * later.
   */
  constructor(
    steps: ScrambleSteps,
    private readonly notation: PuzzleMoves,
    goal: Colouring,
    adjustments: readonly Permutation[],
    private readonly maxListed: number,
  ) {
    const effects = sequencesIn(steps).map((moves) => notation.stateAfter(moves));
    this.states = new StateSet(notation.puzzle, goal, [...effects, ...adjustments]);
    // The set's arrays double, so its limit lies just under a power of two.
    this.maxStates = 2 ** Math.floor(Math.log2(MAX_BYTES / this.states.bytesPerState)) - 2;
    this.listed = this.follow(steps, [0]);
  }

  parentOf(state: number): number {
    return this.origins[2 * state]!;
  }

  /** The index of the word that first led to a state other than the goal. */
  wordTo(state: number): number {
    return this.origins[2 * state + 1]!;
  }

  /** Applies a turn and adds the resulting state, without recording a path to it. */
  addAside(state: number, turn: PackedTurn): number {
    if (this.states.size >= this.maxStates) throw this.tooManyStates();
    return this.states.add(state, turn);
  }

  private follow(steps: ScrambleSteps, list: readonly number[]): readonly number[] {
    return steps.reduce((before, step) => {
      if (step.type !== "moves")
        return step.type === "branch" ? this.branch(step.parts, before) : this.applyClosure(step, before);
      const word = this.wordOf(step.moves);
      return before.map((state) => this.applyWord(state, word));
    }, list);
  }

  /** Applies every branch to each state. The list is ordered by state, or by branch if a branch has nested brackets. */
  private branch(parts: readonly ScrambleSteps[], before: readonly number[]): readonly number[] {
    const list = new StateList(this.maxListed);
    if (parts.flat().every(({ type }) => type === "moves")) {
      const words = parts.map((part) => this.wordOf(sequencesIn(part).flat()));
      for (const state of before) for (const word of words) list.add(this.applyWord(state, word));
    } else {
      for (const part of parts) for (const state of this.follow(part, before)) list.add(state);
    }
    return list.members;
  }

  /** Adds every state that the generators of `<A, B>` reach, by breadth-first search. */
  private applyClosure(closure: ScrambleStep, before: readonly number[]): readonly number[] {
    const words = [...new Set(generatorsOf(closure).map((moves) => this.wordOf(moves)))];
    const list = new StateList(this.maxListed);
    for (const state of before) list.add(state);
    const { members } = list;
    for (let index = 0; index < members.length; index++) {
      if (index === SIZE_CHECK_THRESHOLD) this.checkClosureSize(members[0]!, words);
      for (let each = 0; each < words.length; each++) list.add(this.applyWord(members[index]!, words[each]!));
    }
    return members;
  }

  private checkClosureSize(state: number, words: readonly number[]): void {
    const start = this.states.colouring(state);
    const generators = words.map((word) => this.words[word]!.effect);
    if (this.maxListed < 16 * this.maxStates && reachesMoreThan(this.maxListed, start, generators))
      throw tooManyCases();
    if (this.maxListed > this.maxStates && reachesMoreThan(this.maxStates, start, generators))
      throw this.tooManyStates();
  }

  private applyWord(state: number, word: number): number {
    const newStateNumber = this.states.size;
    const next = this.addAside(state, this.words[word]!.turn);
    if (next !== newStateNumber) return next;
    if (2 * next === this.origins.length) {
      const origins = new Int32Array(4 * next);
      origins.set(this.origins);
      this.origins = origins;
    }
    this.origins[2 * next] = state;
    this.origins[2 * next + 1] = word;
    return next;
  }

  /** The index of the word for these moves. Sequences with the same effect share a word. */
  private wordOf(moves: readonly MoveByName[]): number {
    const effect = this.notation.stateAfter(moves);
    const key = effect.join();
    if (!this.wordsByEffect.has(key)) {
      this.wordsByEffect.set(key, this.words.push({ moves, effect, turn: this.states.pack(effect) }) - 1);
    }
    return this.wordsByEffect.get(key)!;
  }

  private tooManyStates(): AlgsmithError {
    return tooManyCases(`passes through more than ${counted(this.maxStates, "state")}`);
  }
}

/** An insertion-ordered set of states. */
class StateList {
  readonly members: number[] = [];
  private isMember = new Uint8Array(1024);

  constructor(private readonly limit: number) {}

  add(state: number): void {
    if (state >= this.isMember.length) {
      const longer = new Uint8Array(2 * state);
      longer.set(this.isMember);
      this.isMember = longer;
    }
    if (this.isMember[state]) return;
    this.isMember[state] = 1;
    if (this.members.push(state) > this.limit) throw tooManyCases();
  }
}

type Sequence = readonly MoveByName[];

function sequencesIn(steps: ScrambleSteps): Sequence[] {
  return steps.flatMap((step) => (step.type === "moves" ? [step.moves] : step.parts.flatMap(sequencesIn)));
}

/** Sequences that generate the same group as all those that a step stands for. */
function generatorsOf(step: ScrambleStep): Sequence[] {
  if (step.type === "moves") return [step.moves];
  const generators = step.parts.flatMap(generatorsOfSteps);
  return step.type === "closure" ? [[], ...generators] : generators;
}

/** Varying one step at a time is enough: `b d` is `b c`, then the inverse of `a c`, then `a d`. */
function generatorsOfSteps(steps: ScrambleSteps): Sequence[] {
  const choices = steps.map(generatorsOf);
  const firsts = choices.map(([first]) => first!);
  const varied = choices.flatMap((each, index) =>
    each.slice(1).map((choice) => firsts.with(index, choice).flat()),
  );
  return [firsts.flat(), ...varied];
}

/** A result this many standard deviations from the expected one occurs by chance less than once in a billion. */
const CERTAIN_DEVIATIONS = 6;
const UNLIKELY_DEVIATIONS = 3;
/** Sampling stops at this many expected repeats, which is enough to tell sizes 6% apart. */
const MAX_REPEATS = 10_000;
const POOL_SIZE = 12;
const SHUFFLES_PER_MEMBER = 20;

/**
 * Whether the orbit of `start` almost certainly has more than `limit` states. It counts repeats among random states
 * (the birthday paradox) instead of listing them, and may return false when the orbit is just over the limit.
 */
function reachesMoreThan(limit: number, start: Colouring, generators: readonly Permutation[]): boolean {
  const nextMember = randomMembers(generators);
  const seen = new Set<number>();
  let state = start;
  for (let samples = 1; ; samples++) {
    state = compose(state, nextMember());
    seen.add(state.reduce((hash, colour) => Math.imul(hash ^ colour, 0x2c1b3c6d) ^ (hash >>> 15), 0));
    const expectedRepeats = samples + limit * Math.expm1(-samples / limit);
    const shortfall = (expectedRepeats - (samples - seen.size)) / Math.sqrt(expectedRepeats + 1);
    if (shortfall > CERTAIN_DEVIATIONS) return true;
    if (shortfall < -UNLIKELY_DEVIATIONS || expectedRepeats > MAX_REPEATS) return false;
  }
}

/** Random group elements by the product replacement algorithm, with a fixed seed. */
function randomMembers(generators: readonly Permutation[]): () => Permutation {
  const size = Math.max(POOL_SIZE, generators.length);
  const pool = Array.from({ length: size }, (_, index) => generators[index % generators.length]!);
  let seed = 1;
  const randomBelow = (bound: number): number => (seed = (seed * 48271) % 0x7fffffff) % bound;
  const next = (): Permutation => {
    const index = randomBelow(size);
    return (pool[index] = compose(pool[index]!, pool[(index + 1 + randomBelow(size - 1)) % size]!));
  };
  for (let shuffle = 0; shuffle < size * SHUFFLES_PER_MEMBER; shuffle++) next();
  return next;
}
