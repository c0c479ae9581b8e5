import { wordsOf } from "../engine/arena.js";
import type { JobRun } from "../engine/run.js";
import { Filters } from "./filters.js";
import {
  isOutsideGroup,
  orbitsOf,
  strandedPlaces,
  type Orbits,
  type SolutionPath,
  type SearchProblem,
} from "./problem.js";
import type { Choice, SequenceAutomaton } from "./sequenceAutomaton.js";
import { placeData, placeWords, StateSpace, wordOfChoice } from "./space.js";

export interface PathListener {
  /** How many more solutions are wanted. The search ends at 0. */
  readonly wanted: () => number;
  /** May receive more paths than were wanted. */
  readonly onPaths: (paths: readonly SolutionPath[]) => void;
  readonly onProgress: (fraction: number) => void;
}

/** Proof that no start has a target's colours in every orbit. `places` are the stranded places of the nearest miss. */
export interface Stranded {
  readonly start: number;
  readonly places: readonly number[];
}

/** All the sequences from one start that begin with the same moves. */
interface Branch {
  readonly start: number;
  readonly fixed: readonly Choice[];
  /** How many of the branch's solutions have been delivered. */
  delivered: number;
}

const LOOK_UPS_PER_BRANCH = 2 ** 16;
/** A batch takes about a tenth of a second on each thread. */
const LOOK_UPS_PER_BATCH = 2 ** 23;
const MAX_BRANCHES = 4096;
/** Few enough to verify between two checks of the cancel signal. */
const MAX_PATHS_PER_BATCH = 1000;

/** The words of a `Branch` in native-wasm/general/walk.ts before its moves. The first says whether it is finished. */
const BRANCH_FIELDS = 3;

/**
 * Solves one problem by iterative deepening and meet in the middle: sequences from the start, Bloom filters around the
 * targets.
 */
export class ProblemSearcher {
  static of(run: JobRun, problem: SearchProblem, automaton: SequenceAutomaton): ProblemSearcher | Stranded {
    const orbits = orbitsOf(problem.moves);
    const pairs = problem.starts.flatMap((colours, start) =>
      problem.targets.map((target) => ({ start, target, places: strandedPlaces(colours, target, orbits) })),
    );
    const possible = pairs.filter(({ places }) => places.length === 0);
    if (possible.length === 0) return pairs.reduce((a, b) => (b.places.length < a.places.length ? b : a));
    const startNumbers = [...new Set(possible.map(({ start }) => start))];
    const starts = startNumbers.map((start) => problem.starts[start]!);
    const targets = problem.targets.filter((each) => possible.some(({ target }) => target === each));
    return new ProblemSearcher(run, { ...problem, starts, targets }, automaton, orbits, startNumbers);
  }

  /** Whether it is proven that no longer search will find anything. */
  isExhausted = false;
  private readonly space: StateSpace;
  private readonly filters: Filters;
  private hasCheckedReachability = false;

  private constructor(
    private readonly run: JobRun,
    private readonly problem: SearchProblem,
    private readonly automaton: SequenceAutomaton,
    private readonly orbits: Orbits,
    private readonly startNumbers: readonly number[],
  ) {
    this.space = new StateSpace(run, problem, orbits, automaton);
    this.filters = new Filters(run, this.space);
  }

  /** Tests group membership. For a new move set this takes tens of milliseconds, longer than a short search. */
  async tryToDisprove(): Promise<void> {
    this.isExhausted ||= await isOutsideGroup(this.problem, this.orbits, this.run);
  }

  /** The solutions of exactly this length that meet no target early, by start and then in the order of the moves. */
  async search(length: number, listener: PathListener): Promise<void> {
    const { run, space, filters, automaton } = this;
    this.isExhausted ||= automaton.count(length) === 0;
    if (!this.isExhausted) await this.prepareFor(length);
    if (this.isExhausted) return;

    const unfiltered = Math.max(0, length - filters.radius);
    let fixed = 0;
    while (automaton.count(unfiltered) > LOOK_UPS_PER_BRANCH * automaton.count(fixed)) fixed++;
    const lookUps = automaton.count(unfiltered) / automaton.count(fixed);
    const batchSize = Math.min(MAX_BRANCHES, (run.engine.threads * LOOK_UPS_PER_BATCH) / lookUps);
    const upcoming = this.listBranches(fixed);
    const branches: Branch[] = [];
    for (let done = 0; listener.wanted() > 0;) {
      for (let next; branches.length < batchSize && !(next = upcoming.next()).done;)
        branches.push(next.value);
      if (branches.length === 0) return;
      const finished = await run.part((part) => this.searchBatch(part, branches, length, listener));
      branches.splice(0, finished);
      filters.spend(finished * lookUps);
      listener.onProgress((done += finished) / (space.startCount * automaton.count(fixed)));
    }
  }

  private async prepareFor(length: number): Promise<void> {
    const { run, space, filters } = this;
    await filters.prepareFor(length);
    if (!filters.whole || this.hasCheckedReachability) return;
    this.hasCheckedReachability = true;
    let reachable = 0;
    await run.spread({
      kernel: "lookUpState",
      args: [space.address, filters.whole.address, space.starts],
      count: space.startCount,
      threads: 1,
      onOutputs: ({ length }) => (reachable += length),
    });
    this.isExhausted = reachable === 0;
  }

  private *listBranches(moves: number): Generator<Branch, void> {
    for (let start = 0; start < this.space.startCount; start++) {
      for (const fixed of this.automaton.sequences(moves)) yield { start, fixed, delivered: 0 };
    }
  }

  /**
   * Searches branches with equally many fixed moves on all threads, and returns how many are finished. Solutions are
   * delivered in order, up to the first unfinished branch, so they do not depend on the threads. A cancel delivers all
   * that were found.
   */
  private async searchBatch(
    run: JobRun,
    branches: readonly Branch[],
    length: number,
    { wanted, onPaths }: PathListener,
  ): Promise<number> {
    const { space, filters, startNumbers } = this;
    const fixed = branches[0]!.fixed.length;
    const left = length - fixed;
    const records = placeWords(
      run,
      branches.flatMap((each) => [0, each.start, this.automaton.firstRule, ...each.fixed.map(wordOfChoice)]),
    );
    const batch = placeData(run, [
      space.address,
      Array.from({ length: left + 1 }, (_, moves) => filters.addressFor(moves)),
      space.starts,
      records.address,
      fixed,
      left,
      branches[0]!.delivered,
      Math.min(wanted(), MAX_PATHS_PER_BATCH),
      0,
    ]);

    const outputs: { number: number; moves: Uint8Array }[] = [];
    const deliver = (last: number): void => {
      const due = outputs.filter(({ number }) => number <= last).sort((a, b) => a.number - b.number);
      const paths = due.map(({ number, moves }) => {
        const branch = branches[number]!;
        branch.delivered++;
        return {
          start: startNumbers[branch.start]!,
          moves: [...branch.fixed.map(({ move }) => move), ...moves],
        };
      });
      if (paths.length > 0) onPaths(paths);
    };
    try {
      await run.spread({
        kernel: "searchBranch",
        args: [batch],
        count: branches.length,
        onOutputs(emitted) {
          for (const bytes of emitted)
            outputs.push({ number: bytes[0]! | (bytes[1]! << 8), moves: bytes.subarray(4) });
        },
      });
    } catch (error) {
      if (run.signal.aborted) deliver(branches.length);
      throw error;
    }
    const words = wordsOf(records);
    let finished = 0;
    while (finished < branches.length && words[finished * (BRANCH_FIELDS + fixed)]) finished++;
    deliver(finished);
    return finished;
  }
}
