// Compares jobs, and ranks, totals and formats their results.

import {
  averagesOf,
  rerankResult,
  textOf,
  withoutSelection,
  type AlgsetJob,
  type Averages,
  type CaseResult,
  type RankOrder,
  type RankedAlg,
  type RankMetric,
} from "../../core/algset/index.js";
import type { AlgsetRun } from "../../protocol/algsetPanel.js";
import { endedAs } from "../../protocol/jobs.js";
import { formatFigure, METRIC_MEANINGS } from "../ui/figures.js";

/** Whether a run's case numbers mean the same in this job. */
export function hasSameCases(a: AlgsetJob, b: AlgsetJob): boolean {
  const key = (job: AlgsetJob): string =>
    normaliseFields([
      job.puzzle,
      job.definition,
      job.equivalences,
      withoutSelection(textOf(job.scramble)),
      job.preAdjust,
      job.postAdjust,
    ]) + JSON.stringify(job.sort ?? []);
  return key(a) === key(b);
}

/** Whether both jobs find the same algs. The sort order is ignored, since the page sorts them itself. */
export function hasSameSearch(a: AlgsetJob, b: AlgsetJob): boolean {
  const key = ({ scramble, subgroups, effortCosts, rankWeights, searchWeights, keep }: AlgsetJob): string =>
    normaliseFields([scramble, effortCosts, rankWeights, searchWeights]) +
    JSON.stringify([subgroups ?? [], keep]);
  return hasSameCases(a, b) && key(a) === key(b);
}

/** Returns a memoised function that sorts a result's algs. */
export function createRanker(order: RankOrder): (result: CaseResult) => CaseResult {
  const known = new WeakMap<CaseResult, CaseResult>();
  return (result) => {
    if (!known.has(result)) known.set(result, rerankResult(result, order));
    return known.get(result)!;
  };
}

export interface RunTotals {
  /** How many cases have an alg. */
  readonly solved: number;
  /** How many algs were found, kept or not. */
  readonly found: number;
  /** The cases that a finished search left without an alg, and that a deeper one might solve. */
  readonly failed: readonly number[];
  readonly unsolvable: readonly number[];
  /** The failed and the unsolvable cases together, in order. */
  readonly lacking: readonly number[];
  readonly averages: Averages;
}

export function sumResults(
  numbers: readonly number[],
  resultOf: (number: number) => CaseResult | undefined,
  { end }: AlgsetRun,
): RunTotals {
  const results = numbers.flatMap((number) => resultOf(number) ?? []);
  const isUnsolved = (result: CaseResult | undefined): boolean => !result?.algs.length && !result?.unsolvable;
  const failed = endedAs(end, "done") ? numbers.filter((number) => isUnsolved(resultOf(number))) : [];
  const unsolvable = results.filter((result) => result.unsolvable).map(({ number }) => number);
  return {
    solved: results.filter(({ algs }) => algs.length > 0).length,
    found: results.reduce((sum, { found }) => sum + found, 0),
    failed,
    unsolvable,
    lacking: [...failed, ...unsolvable].sort((a, b) => a - b),
    averages: averagesOf(results),
  };
}

function normaliseFields(fields: readonly (AlgsetJob["scramble"] | undefined)[]): string {
  return JSON.stringify(
    fields.map((field) =>
      textOf(field)
        .trim()
        .replace(/[ \t]+/g, " "),
    ),
  );
}

export const METRICS: Readonly<Record<RankMetric, { readonly title: string; readonly meaning: string }>> = {
  effort: { title: "Effort", meaning: "How hard it is to turn, where one U turn is 1" },
  stm: { title: "STM", meaning: METRIC_MEANINGS.stm },
  sqtm: { title: "QSTM", meaning: METRIC_MEANINGS.qstm },
  esq: { title: "ESQ", meaning: "The sum of the job's weights" },
};

export function scoreText(alg: RankedAlg, metric: RankMetric): string {
  const score = alg[metric] ?? 0;
  return formatFigure(score, metric === "effort" || !Number.isInteger(score) ? 1 : 0);
}
