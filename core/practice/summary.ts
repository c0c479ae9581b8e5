import { counts, type List, type Solve } from "./records.js";
import { mean } from "./statistics.js";
import {
  averageCountsFor,
  averageName,
  performanceText,
  resultOf,
  resultText,
  rollingAverages,
} from "./times.js";

/** A list of solves as the timer shows it. */
export interface Summary {
  readonly count: number;
  readonly finishedCount: number;
  readonly mean: string;
  /** The single first, then each average. `isNewBest` is whether the last solve set it. */
  readonly figures: readonly {
    readonly name: string;
    readonly current: string;
    readonly best: string;
    readonly isNewBest: boolean;
  }[];
  /** The newest first. `averages` are the first two after the single. */
  readonly rows: readonly Row[];
}

export interface Row {
  readonly id: string;
  readonly number: number;
  readonly time: string;
  readonly averages: readonly string[];
  readonly isCounted: boolean;
}

export function summaryOf(solves: readonly Solve[], { size }: List, mostRows: number): Summary {
  const results = solves.filter(counts).map(resultOf);
  const series = [
    { name: "time", values: Float64Array.from(results) },
    ...averageCountsFor(size).map((count) => ({
      name: averageName(count),
      values: rollingAverages(results, count),
    })),
  ];
  let place = results.length;
  const rows = solves
    .slice(-mostRows)
    .reverse()
    .map((solve, age): Row => {
      const isCounted = counts(solve);
      if (isCounted) place--;
      const averages = series.slice(1, 3).map(({ values }) => resultText(isCounted ? values[place]! : NaN));
      return { id: solve.id, number: solves.length - age, time: performanceText(solve), averages, isCounted };
    });
  const finished = results.filter(Number.isFinite);
  return {
    count: solves.length,
    finishedCount: finished.length,
    mean: resultText(Math.round(mean(finished) / 10) * 10),
    figures: series.map(({ name, values }) => {
      const current = values.at(-1) ?? NaN;
      return {
        name,
        current: resultText(current),
        best: resultText(bestOf(values)),
        isNewBest: current < bestOf(values.subarray(0, -1)),
      };
    }),
    rows,
  };
}

/** NaN when there is none. */
export function bestOf(results: Iterable<number>): number {
  let best = NaN;
  for (const result of results) if (result < best || Number.isNaN(best)) best = result;
  return best;
}
