import type { Hands } from "../../analysis/index.js";
import type { Permutation } from "../../group/index.js";
import { AlgsmithError } from "../../util/index.js";
import type { Algset, AlgsetProblem, Colouring, FoundAlg, NamedEffect } from "../algset.js";
import { algText, createAlgComparator, type CaseResult, type RankedAlg } from "./result.js";
import { AlgScorer } from "./scorer.js";

/** The search results so far for one case. */
interface Tally {
  found: number;
  shortest: number;
  /** Sorted whenever the list is full. */
  readonly algs: RankedAlg[];
  unsolvable?: string;
}

/**
 * Counts each case's algs and keeps the best. The result does not depend on the order in which algs arrive. Cases
 * are identified by their index in `algset.cases`.
 */
export class AlgCollector {
  /** The cases that have changed since their result was last taken, oldest change first. */
  readonly changed = new Set<number>();
  readonly totals = { found: 0, kept: 0, solved: 0 };
  private readonly tallies: Tally[];
  private readonly scorers: AlgScorer[] = [];
  private readonly compare: ReturnType<typeof createAlgComparator>;
  private solves: ReturnType<typeof createReplayer> | undefined;
  private readonly unverified = new Set<RankedAlg>();

  constructor(
    private readonly algset: Algset,
    private readonly hands: Hands,
  ) {
    this.tallies = algset.cases.map(() => ({ found: 0, shortest: Infinity, algs: [] }));
    this.compare = createAlgComparator(algset.ranking);
  }

  add(index: number, alg: FoundAlg): void {
    const { algset } = this;
    const { rank } = algset.ranking;
    const { algs } = this.count(index, 1, alg.moves.length);
    const scorer = (this.scorers[alg.subgroup] ??= new AlgScorer(
      algset,
      algset.problem().subgroups[alg.subgroup]!.moves.map(({ text }) => text),
      this.hands,
    ));
    const worst = algs.length === algset.keep ? algs.at(-1)![rank] : undefined;
    if (worst === undefined || scorer.floor(rank, alg.moves) <= worst)
      this.keepIfBetter(algs, scorer.scored(alg));
  }

  /** Merges another collector's result for different algs, from a shard or a checkpoint. */
  merge(index: number, { found, shortest = Infinity, algs, unsolvable }: CaseResult): void {
    if (unsolvable !== undefined) this.markUnsolvable(index, unsolvable);
    if (found === 0) return;
    const tally = this.count(index, found, shortest);
    for (const alg of algs) this.keepIfBetter(tally.algs, alg);
  }

  markUnsolvable(index: number, reason: string): void {
    this.tallies[index]!.unsolvable = reason;
    this.changed.add(index);
  }

  /** A case's result. Each alg is replayed before it is first returned, and one that fails throws. */
  result(index: number): CaseResult {
    const { found, shortest, algs, unsolvable } = this.tallies[index]!;
    const { number, state } = this.algset.cases[index]!;
    for (const alg of algs) {
      if (!this.unverified.has(alg)) continue;
      this.solves ??= createReplayer(this.algset.problem());
      if (!this.solves(state, alg))
        throw new AlgsmithError(`${algText(alg)} does not solve case ${number}.`, "wrong-alg");
      this.unverified.delete(alg);
    }
    if (found === 0) return { number, found, algs: [], ...(unsolvable !== undefined && { unsolvable }) };
    return { number, found, shortest, algs: algs.sort(this.compare).slice() };
  }

  results(): CaseResult[] {
    return this.tallies.map((_, index) => this.result(index));
  }

  private count(index: number, found: number, shortest: number): Tally {
    const tally = this.tallies[index]!;
    if (tally.found === 0) this.totals.solved++;
    this.totals.found += found;
    tally.found += found;
    tally.shortest = Math.min(tally.shortest, shortest);
    this.changed.add(index);
    return tally;
  }

  private keepIfBetter(algs: RankedAlg[], alg: RankedAlg): void {
    const { keep } = this.algset;
    if (algs.length < keep) {
      this.totals.kept++;
      if (algs.push(alg) === keep) algs.sort(this.compare);
    } else {
      if (this.compare(alg, algs.at(-1)!) >= 0) return;
      this.unverified.delete(algs.pop()!);
      algs.splice(algs.findLastIndex((kept) => this.compare(kept, alg) < 0) + 1, 0, alg);
    }
    this.unverified.add(alg);
  }
}

/** Returns a test of whether an alg's text takes a state to the goal. It shares no code with the search that it checks. */
function createReplayer({
  goal,
  adjustments,
  subgroups,
}: AlgsetProblem): (state: Colouring, alg: RankedAlg) => boolean {
  const adjustmentEffects = byText(adjustments);
  const moveEffects = byText(subgroups.flatMap(({ moves }) => moves));
  let current = new Int32Array(goal.length);
  let next = new Int32Array(goal.length);
  const turn = (effect: Permutation | undefined): boolean => {
    if (!effect) return false;
    const [from, to] = [current, next];
    for (let place = 0; place < to.length; place++) to[place] = from[effect[place]!]!;
    [current, next] = [to, from];
    return true;
  };
  return (state, { before, moves, after }) => {
    current.set(state);
    return (
      turn(adjustmentEffects.get(before)) &&
      moves.split(" ").every((move) => turn(moveEffects.get(move))) &&
      turn(adjustmentEffects.get(after)) &&
      goal.every((colour, place) => current[place] === colour)
    );
  };
}

function byText(effects: readonly NamedEffect[]): Map<string, Permutation> {
  return new Map(effects.map(({ text, effect }) => [text, effect]));
}
