// An algset is a set of cases, such as PLL, with algs found for each. A job is the `*.algset.json` file that describes
// it.

import type { CostChanges } from "../analysis/index.js";
import type { Permutation } from "../group/index.js";
import type { Hold, MaskName, Piece, PiecePuzzle } from "../puzzle/index.js";
import type { AlgsetJob, JobPicture, RankMetric } from "./job.js";

/** A valid job, with its cases. */
export interface Algset {
  readonly job: AlgsetJob;
  readonly puzzle: PiecePuzzle;
  /** The solved state. Interchangeable places (sides of pieces) share a colour: the lowest of their indexes. */
  readonly goal: Colouring;
  /** Every combination of the free turns, such as AUFs, before and after an alg. Index 0 is the identity. */
  readonly adjustments: readonly NamedEffect[];
  /** The cases that the scramble's `#…` selects, in order. */
  readonly cases: readonly AlgsetCase[];
  /** How many cases there are before `#…` picks among them. */
  readonly totalCases: number;
  readonly ranking: AlgsetRanking;
  /** Algs to keep for each case. `Infinity` keeps all. */
  readonly keep: number;
  readonly picture: AlgsetPicture;
  /**
   * The input of the search, with cases in the order of `cases`. The first call converts table sizes to depths,
   * slowly.
   */
  problem(): AlgsetProblem;
}

/** Every field but `number` is a lazy getter, so spreading or posting a case loses it. */
export interface AlgsetCase {
  /** From 1, among all the job's cases. */
  readonly number: number;
  /** Such as `PLL Ua` or `OLL 27`. Defined only if a case set distinguishes exactly the cases that the job does. */
  readonly name: string | undefined;
  /** Moves that take the goal to `state`. */
  readonly setup: string;
  /** What the setup does to every place, whatever the equivalences ignore. */
  readonly effect: Permutation;
  readonly state: Colouring;
}

export interface AlgsetRanking {
  readonly rank: RankMetric;
  readonly tieBreak: RankMetric | undefined;
  /** What one move, such as `R2'`, adds to an alg's ESQ, a move count with a weight for each move. */
  readonly weightOf: (move: string) => number;
  readonly costs: CostChanges;
}

/** A state, as the colour at each place. Equal colours are interchangeable. `compose(colouring, move)` applies a move. */
export type Colouring = readonly number[];

/** Makes the places `a` and `b` interchangeable, along with all others of their colours. The smaller colour stays. */
export function mergeColours(colouring: number[], a: number, b: number): void {
  if (colouring[a] === colouring[b]) return;
  const [kept, merged] = [Math.min(colouring[a]!, colouring[b]!), Math.max(colouring[a]!, colouring[b]!)];
  for (const [place, colour] of colouring.entries()) if (colour === merged) colouring[place] = kept;
}

/** The input of an algset search. */
export interface AlgsetProblem {
  readonly goal: Colouring;
  /** Every combination of the free adjustments, simplest first. Index 0 is the identity. */
  readonly adjustments: readonly NamedEffect[];
  /** One state of each case. */
  readonly cases: readonly Colouring[];
  readonly subgroups: readonly AlgsetSubgroup[];
}

export interface NamedEffect {
  readonly text: string;
  readonly effect: Permutation;
}

export interface AlgsetSubgroup {
  /** Every distinct power of each generator, in the order that they were given, and then the triggers. At most 256. */
  readonly moves: readonly SubgroupMove[];
  /** The maximum total weight of a solution's moves. */
  readonly depth: number;
}

export interface SubgroupMove extends NamedEffect {
  /** 1 unless the job has search weights. At least 0.01, and rounded to hundredths. */
  readonly weight: number;
}

/** Applying `before`, `moves` and `after` to the case gives the goal. Every field indexes into the `AlgsetProblem`. */
export interface FoundAlg {
  readonly case: number;
  readonly subgroup: number;
  readonly before: number;
  readonly moves: Uint8Array;
  readonly after: number;
}

/** The job's picture options. Defaults for undefined ones follow from its equivalences and cases. */
export interface AlgsetPicture extends Pick<JobPicture, "view" | "colours"> {
  readonly mask: MaskName | readonly Piece[] | undefined;
  readonly hold: Hold | undefined;
}
