// The figures of a list of blindfold attempts.
import { countsInStatistics, DNF, type SolveRecord } from "./records.js";
import { mean } from "./statistics.js";
import { bestOf, performanceText, resultOf, resultText, rollingAverages, roundedText } from "./times.js";

export interface BlindSummary {
  readonly count: number;
  readonly successes: number;
  readonly best: string;
  /** The best mean of three, by which the event is also ranked. */
  readonly bestMean: string;
  /** Means over the successes. */
  readonly memo: string;
  readonly execution: string;
  /** Newest first. */
  readonly rows: readonly {
    readonly id: string;
    readonly number: number;
    readonly time: string;
    readonly memo: string;
  }[];
}

export function summariseBlindAttempts(all: readonly SolveRecord[], maxRows: number): BlindSummary {
  const attempts = all.filter(countsInStatistics);
  const results = attempts.map(resultOf);
  const split = attempts.filter(({ penalty, memoMs }) => penalty !== DNF && memoMs !== undefined);
  return {
    count: attempts.length,
    successes: results.filter(Number.isFinite).length,
    best: resultText(bestOf(results)),
    bestMean: resultText(bestOf(rollingAverages(results, 3))),
    memo: roundedText(mean(split.map(({ memoMs }) => memoMs!))),
    execution: roundedText(mean(split.map(({ ms, memoMs }) => ms - memoMs!))),
    rows: all
      .slice(-maxRows)
      .reverse()
      .map((solve, age) => ({
        id: solve.id,
        number: all.length - age,
        time: countsInStatistics(solve) ? performanceText(solve) : resultText(Infinity),
        memo: resultText(solve.memoMs ?? NaN),
      })),
  };
}
