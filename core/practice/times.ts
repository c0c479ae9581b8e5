// Results and averages, by WCA rules. A result is milliseconds including any penalty, and a DNF is Infinity.
import { countsInStatistics, DNF, type ListRecord, type Performance, type SolveRecord } from "./records.js";
import { mean } from "./statistics.js";

const TEN_MINUTES = 600_000;

/** The time with its penalty, truncated to hundredths, or to seconds above ten minutes. */
export function resultOf({ ms, penalty }: Performance): number {
  return penalty === DNF ? Infinity : toPrecision(ms + penalty, Math.floor);
}

/** The average ending at each result, or NaN before there are `count`. Except in a mean of 3, 5% (rounded up) is trimmed from each end. */
export function rollingAverages(results: readonly number[], count: number): Float64Array {
  const dropped = count === 3 ? 0 : Math.ceil(count / 20);
  const averages = new Float64Array(results.length).fill(NaN);
  const window: number[] = [];
  results.forEach((result, index) => {
    if (index >= count) window.splice(window.indexOf(results[index - count]!), 1);
    let place = window.length;
    for (; place > 0 && window[place - 1]! > result; place--) window[place] = window[place - 1]!;
    window[place] = result;
    if (window.length < count) return;
    let sum = 0;
    for (let kept = dropped; kept < count - dropped; kept++) sum += window[kept]!;
    averages[index] = toPrecision(sum / (count - 2 * dropped), Math.round);
  });
  return averages;
}

/** The average of the last `count` results, or NaN if there are fewer. */
export function averageOf(results: readonly number[], count: number): number {
  return rollingAverages(results.slice(-count), count).at(-1) ?? NaN;
}

/** The sizes of the averages to show, starting with the one that the event is ranked by. */
export function averageCountsFor(size: number | null): number[] {
  return size !== null && size >= 6 ? [3, 5, 12, 50, 100] : [5, 12, 50, 100];
}

export function averageName(count: number): string {
  return count === 3 ? "mo3" : `ao${count}`;
}

/** `9.58`, `1:03.20`, `12:07`, `DNF`, or a dash for none. */
export function resultText(result: number): string {
  if (!Number.isFinite(result)) return Number.isNaN(result) ? "–" : "DNF";
  const seconds = Math.floor(result / 1000);
  const hundredths = result > TEN_MINUTES ? "" : `.${twoDigits(Math.floor(result / 10) % 100)}`;
  const whole = seconds < 60 ? seconds : `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
  return `${whole}${hundredths}`;
}

/** Like `resultText`, for a mean, which is rounded to hundredths and not truncated. */
export function roundedText(ms: number): string {
  return resultText(Math.round(ms / 10) * 10);
}

/** The date in UTC, so that the day is the same for everyone. */
export function dayOf(at: number): string {
  return new Date(at).toISOString().slice(0, 10);
}

/** Formats a time as csTimer does: `12.30+` includes the two seconds. */
export function performanceText(performance: Performance): string {
  return resultText(resultOf(performance)) + (performance.penalty > 0 ? "+" : "");
}

function toPrecision(ms: number, round: (value: number) => number): number {
  const unit = ms > TEN_MINUTES ? 1000 : 10;
  return round(ms / unit) * unit;
}

function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}

/** A list of solves as the timer shows it. */
export interface SolveSummary {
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
  /** Newest first. A row's `averages` are the first two of `figures` after the single. */
  readonly rows: readonly SummaryRow[];
}

export interface SummaryRow {
  readonly id: string;
  readonly number: number;
  readonly time: string;
  readonly averages: readonly string[];
  readonly isCounted: boolean;
}

export function summariseSolves(
  solves: readonly SolveRecord[],
  { size }: ListRecord,
  maxRows: number,
): SolveSummary {
  const results = solves.filter(countsInStatistics).map(resultOf);
  const series = [
    { name: "time", values: Float64Array.from(results) },
    ...averageCountsFor(size).map((count) => ({
      name: averageName(count),
      values: rollingAverages(results, count),
    })),
  ];
  let place = results.length;
  const rows = solves
    .slice(-maxRows)
    .reverse()
    .map((solve, age): SummaryRow => {
      const isCounted = countsInStatistics(solve);
      if (isCounted) place--;
      const averages = series.slice(1, 3).map(({ values }) => resultText(isCounted ? values[place]! : NaN));
      return { id: solve.id, number: solves.length - age, time: performanceText(solve), averages, isCounted };
    });
  const finished = results.filter(Number.isFinite);
  return {
    count: solves.length,
    finishedCount: finished.length,
    mean: roundedText(mean(finished)),
    figures: series.map(({ name, values }) => {
      const current = values.at(-1) ?? NaN;
      const isNewBest = current < bestOf(values.subarray(0, -1));
      return { name, current: resultText(current), best: resultText(bestOf(values)), isNewBest };
    }),
    rows,
  };
}

/** The lowest result, or NaN if there is none. */
export function bestOf(results: Iterable<number>): number {
  let best = NaN;
  for (const result of results) if (result < best || Number.isNaN(best)) best = result;
  return best;
}
