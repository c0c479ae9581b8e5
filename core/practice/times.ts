// A result is milliseconds with any penalty in them. A DNF is infinitely slow.
import { DNF, type Performance } from "./records.js";

const TEN_MINUTES = 600_000;

/** Cut to hundredths, or over ten minutes to seconds. */
export function resultOf({ ms, penalty }: Performance): number {
  return penalty === DNF ? Infinity : toPrecision(ms + penalty, Math.floor);
}

/** Three give a mean. More drop 5% at each end, rounded up. There is one for each result, or NaN before there are enough. */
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

/** Of the last `count`; NaN when there are fewer. */
export function averageOf(results: readonly number[], count: number): number {
  return rollingAverages(results.slice(-count), count).at(-1) ?? NaN;
}

/** The numbers of solves that are averaged, first the one that the event is ranked by. */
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
  return (
    (seconds < 60 ? seconds : `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`).toString() +
    hundredths
  );
}

/** As csTimer shows it: `12.30+` has the two seconds in it. */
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
