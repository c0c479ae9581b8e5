import type { Hands } from "../../analysis/index.js";
import type { Permutation } from "../../group/index.js";
import { PuzzleMoves } from "../../puzzle/index.js";
import { AlgsmithError, Shortlist } from "../../util/index.js";
import type { Algset, Colouring, FoundAlg } from "../algset.js";
import { algText, createAlgComparator, type CaseResult, type RankedAlg } from "./result.js";
import { AlgScorer } from "./scorer.js";
import { createSpeller, type AlgSpeller } from "./speller.js";

/** The search results so far for one case. */
interface Tally {
  found: number;
  shortest: number;
  readonly best: Shortlist<RankedAlg>;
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
  private readonly speller: AlgSpeller;
  private scorer: AlgScorer | undefined;
  private solves: ReturnType<typeof createReplayer> | undefined;
  private readonly verified = new WeakSet<RankedAlg>();

  constructor(
    private readonly algset: Algset,
    private readonly hands: Hands,
  ) {
    this.speller = createSpeller(algset);
    const compare = createAlgComparator(algset.ranking);
    this.tallies = algset.cases.map(() => ({
      found: 0,
      shortest: Infinity,
      best: new Shortlist(algset.keep, compare, this.speller.keyOf),
    }));
  }

  add(index: number, found: FoundAlg): void {
    const { algset, speller } = this;
    const { rank } = algset.ranking;
    const alg = speller.spell(found);
    const tally = this.count(index, 1, alg.moves.length);
    const scorer = (this.scorer ??= new AlgScorer(algset, speller.texts, this.hands));
    const worst = tally.best.worst?.[rank];
    if (worst === undefined || !scorer.exceeds(worst, rank, alg.moves))
      this.keepIfBetter(tally, scorer.scored(alg));
  }

  /** Merges another collector's result for different algs, from a shard or a checkpoint. */
  merge(index: number, { found, shortest = Infinity, algs, unsolvable }: CaseResult): void {
    if (unsolvable !== undefined) this.markUnsolvable(index, unsolvable);
    if (found === 0) return;
    const tally = this.count(index, found, shortest);
    for (const alg of algs) this.keepIfBetter(tally, alg);
  }

  markUnsolvable(index: number, reason: string): void {
    this.tallies[index]!.unsolvable = reason;
    this.changed.add(index);
  }

  /** A case's result. Each alg is replayed before it is first returned, and one that fails throws. */
  result(index: number): CaseResult {
    const { found, shortest, best, unsolvable } = this.tallies[index]!;
    const algs = best.items;
    const { number, state } = this.algset.cases[index]!;
    for (const alg of algs) {
      if (this.verified.has(alg)) continue;
      this.solves ??= createReplayer(this.algset, this.speller.texts);
      if (!this.solves(state, alg))
        throw new AlgsmithError(`${algText(alg)} does not solve case ${number}.`, "wrong-alg");
      this.verified.add(alg);
    }
    if (found === 0) return { number, found, algs: [], ...(unsolvable !== undefined && { unsolvable }) };
    return { number, found, shortest, algs };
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

  private keepIfBetter({ best }: Tally, alg: RankedAlg): void {
    const { size } = best;
    best.add(alg);
    this.totals.kept += best.size - size;
  }
}

/** Returns a test of whether an alg's text takes a state to the goal. It shares no code with the search that it checks. */
function createReplayer(
  { puzzle, goal, adjustments }: Algset,
  moveTexts: readonly string[],
): (state: Colouring, alg: RankedAlg) => boolean {
  const notation = PuzzleMoves.of(puzzle);
  const adjustmentEffects = new Map(adjustments.map(({ text, effect }) => [text, effect]));
  const moveEffects = new Map(
    moveTexts.map((text) => [text, notation.stateAfter(notation.read(text).moves)]),
  );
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
