import { countMoves, EffortMeter, withCosts, type Hands } from "../../analysis/index.js";
import { areEqual, compose } from "../../group/index.js";
import { CubePuzzle, isDefinedCube, movesOf, PuzzleMoves, readAlg } from "../../puzzle/index.js";
import type { Algset, AlgsetCase } from "../algset.js";
import type { RankMetric } from "../job.js";
import type { RankedAlg } from "./result.js";
import type { SpeltAlg } from "./speller.js";

/** Weights are summed in fixed point, so that equal sums compare equal. */
const WEIGHT_SCALE = 1e6;
/** The lower bound on effort is slow to set up, and pays off only after this many algs. */
const MIN_ALGS_FOR_FLOOR = 5000;

/** Scores algs whose moves index into `texts`. */
export class AlgScorer {
  /** Indexed by move, and multiplied by `WEIGHT_SCALE`. */
  private readonly weights: Readonly<Record<Exclude<RankMetric, "effort">, readonly number[]>>;
  private readonly meter: EffortMeter | undefined;
  private testedCount = 0;

  constructor(
    private readonly algset: Algset,
    private readonly texts: readonly string[],
    hands: Hands,
  ) {
    const cube = isDefinedCube(algset.puzzle) ? CubePuzzle.of(algset.puzzle.cube.size) : undefined;
    const turns = cube && texts.map((text) => movesOf(readAlg(text, cube).alg)[0]!);
    const counts =
      turns?.map((turn) => countMoves([turn], cube!)) ??
      texts.map((text) => ({ stm: 1, qstm: Number(/(\d+)'?$/.exec(text)?.[1] ?? 1) }));
    this.weights = {
      stm: counts.map(({ stm }) => stm * WEIGHT_SCALE),
      sqtm: counts.map(({ qstm }) => qstm * WEIGHT_SCALE),
      esq: texts.map((text) => Math.round(algset.ranking.weightOf(text) * WEIGHT_SCALE)),
    };
    this.meter = turns && new EffortMeter(turns, cube, withCosts(hands, algset.ranking.costs));
  }

  /** Whether the alg scores more than `limit`. This is far quicker than `scored`. */
  exceeds(limit: number, metric: RankMetric, moves: ArrayLike<number>): boolean {
    if (metric !== "effort") return sumWeights(this.weights[metric], moves) > limit;
    if (!this.meter) return false;
    if (++this.testedCount > MIN_ALGS_FOR_FLOOR && this.meter.floor(moves) > limit) return true;
    return this.meter.effort(moves) > limit;
  }

  /** Converts an alg's move indexes to text, and computes all its scores. */
  scored({ before, moves, after }: SpeltAlg): RankedAlg {
    const { adjustments } = this.algset;
    const texts: string[] = [];
    for (let index = 0; index < moves.length; index++) texts.push(this.texts[moves[index]!]!);
    return {
      before: adjustments[before]!.text,
      moves: texts.join(" "),
      after: adjustments[after]!.text,
      stm: sumWeights(this.weights.stm, moves),
      sqtm: sumWeights(this.weights.sqtm, moves),
      esq: sumWeights(this.weights.esq, moves),
      effort: this.meter?.effort(moves),
    };
  }
}

function sumWeights(weights: readonly number[], moves: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < moves.length; index++) sum += weights[moves[index]!]!;
  return sum / WEIGHT_SCALE;
}

/** The job's favourites by case number, whether or not a search found them. Algs that fail their case are omitted. */
export function favouriteAlgs(algset: Algset, hands: Hands): Map<number, RankedAlg> {
  const bySetup = new Map(Object.entries(algset.job.favourites ?? {}));
  const algs = new Map<number, RankedAlg>();
  // Reading any case's `setup` computes the setups of all cases, so avoid it when there are no favourites.
  for (const each of bySetup.size > 0 ? algset.cases : []) {
    const moves = bySetup.get(each.setup);
    const alg = moves === undefined ? undefined : scoreIfSolving(algset, each, moves, hands);
    if (alg) algs.set(each.number, alg);
  }
  return algs;
}

/** Finds the simplest adjustments with which the moves solve the case. */
function scoreIfSolving(
  algset: Algset,
  { state }: AlgsetCase,
  text: string,
  hands: Hands,
): RankedAlg | undefined {
  const { puzzle, adjustments, goal } = algset;
  const notation = PuzzleMoves.of(puzzle);
  const words = text.trim().split(/\s+/);
  const turns = words.map((word) => notation.read(word).moves);
  if (turns.some(({ length }) => length !== 1)) return undefined;
  const effect = notation.stateAfter(turns.flat());

  for (const [before, first] of adjustments.entries()) {
    const reached = compose(compose(state, first.effect), effect);
    const after = adjustments.findIndex((last) => areEqual(compose(reached, last.effect), goal));
    if (after < 0) continue;
    const distinct = [...new Set(words)];
    const scorer = new AlgScorer(algset, distinct, hands);
    return scorer.scored({ before, after, moves: Uint8Array.from(words, (word) => distinct.indexOf(word)) });
  }
  return undefined;
}
