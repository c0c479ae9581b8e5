import type { Colouring } from "../../../core/algset/index.js";
import { inverse } from "../../../core/group/index.js";
import type { JobRun } from "../engine/run.js";
import type { Automaton } from "../general/sequenceAutomaton.js";
import { placeData, StateSpace } from "../general/space.js";
import { invertSteps } from "./marks.js";
import type { DividedRound } from "./plan.js";
import type { JoinMethod, SubgroupSearch } from "./subgroupSearch.js";

type Space = StateSpace<Automaton>;

/**
 * Slices differ in size. A slice with more than this many times the mean number of halves is joined in several passes.
 */
const HEADROOM = 3;
const MIN_ENTRIES = 256;
/** A path is copied a vector at a time, past the end of its entry. */
const OVERRUN_BYTES = 16;

/** The data that all rounds of a subgroup search share, laid out in the kernels' memory. */
export class SubgroupLayout {
  /** The address of the `Judge` in native-wasm/algset/judge.ts. The kernel `indexStarts` completes it. */
  readonly judge: number;
  private readonly spaces = new Map<JoinMethod, [front: Space, back: Space]>();

  constructor(
    private readonly run: JobRun,
    private readonly search: SubgroupSearch,
  ) {
    const { moves, language, starts, roots } = search;
    const space = this.backwardSpace(roots["per-case"].front, roots["per-case"].back);
    const rules = language.forwards.choices.flatMap((choices, from) => {
      const row = new Array<number>(moves.length).fill(-1);
      for (const { move, rule } of choices) row[move] = rule;
      return [...row, Number(language.mayEnd[from])];
    });
    const slots = nextPowerOfTwo(2 * starts.length);
    this.judge = placeData(run, [
      space.address,
      rules,
      moves.length + 1,
      space.starts,
      starts.length,
      starts.map((start) => start.case),
      run.allocate(4 * slots).address,
      slots,
      run.allocate(run.engine.constant("SIEVE_BYTES")).address,
    ]);
  }

  /** Lays out the `Round` of native-wasm/algset/join.ts for some of its units, and gives its address. */
  placeRound(run: JobRun, round: DividedRound, units: readonly number[]): number {
    const { search } = this;
    const { engine } = run;
    const { least, most, middle, marks, method } = round;
    const [lightest, heaviest] = [Math.min(...search.weights), Math.max(...search.weights)];
    const [front, back] = this.spacesFor(method);
    const roots = search.roots[method];
    const placeHalf = (
      space: Space,
      keys: readonly Colouring[],
      steps: Int32Array,
      weights: number[],
    ): number =>
      placeData(run, [space.address, space.starts, keys.length, keys.map(marks.markOf), steps, ...weights]);
    const frontWeights = [middle, Math.min(middle + heaviest - 1, most)];
    const backWeights = [least - middle - heaviest + 1, most - middle];
    const frontHalf = placeHalf(front, roots.front, marks.steps, frontWeights);
    const backHalf = placeHalf(back, roots.back, invertSteps(marks), backWeights);

    const levelBytes = engine.constant("LEVEL_HEADER_BYTES") + search.moves.length * front.nodeBytes;
    const backLength = Math.floor((most - middle) / lightest);
    const entryBytes = 4 * Math.ceil((engine.constant("ENTRY_HEADER_BYTES") + backLength) / 4);
    const threads = Math.min(engine.threads, units.length);
    const affordable = engine.tables.spareBytes / (2 * threads * (entryBytes + 8));
    const mean = round.backHalves / round.slices;
    const entries = Math.ceil(Math.max(MIN_ENTRIES, Math.min(HEADROOM * mean, affordable)));
    const buckets = nextPowerOfTwo(Math.min(entries, 2 * mean));
    const workspaceSizes = [
      marks.count,
      4 * marks.count,
      (Math.ceil(middle / lightest) + 2) * levelBytes,
      (backLength + 2) * levelBytes,
      4 * buckets,
      entries * entryBytes + OVERRUN_BYTES,
    ];
    const workspaces = Array.from({ length: threads }, () =>
      workspaceSizes.map((bytes) => run.allocate(bytes).address),
    );

    return placeData(run, [
      frontHalf,
      backHalf,
      this.judge,
      Number(method === "per-case"),
      search.moves.length,
      search.weights,
      lightest,
      least,
      most,
      marks.count,
      round.slices,
      round.parts,
      units,
      run.allocate(4 * threads).address,
      workspaces.flat(),
      threads,
      levelBytes,
      buckets,
      entryBytes,
      entries * entryBytes,
    ]);
  }

  private spacesFor(method: JoinMethod): [front: Space, back: Space] {
    if (!this.spaces.has(method)) {
      const { moves, language, orbits, roots } = this.search;
      const { front: starts, back: targets } = roots[method];
      const front = new StateSpace(this.run, { moves, starts, targets }, orbits, language.forwards);
      this.spaces.set(method, [front, this.backwardSpace(targets, targets)]);
    }
    return this.spaces.get(method)!;
  }

  private backwardSpace(starts: readonly Colouring[], targets: readonly Colouring[]): Space {
    const { moves, language, orbits } = this.search;
    return new StateSpace(
      this.run,
      { moves: moves.map(inverse), starts, targets },
      orbits,
      language.backwards,
    );
  }
}

function nextPowerOfTwo(minimum: number): number {
  return 2 ** Math.ceil(Math.log2(Math.max(1, minimum)));
}
