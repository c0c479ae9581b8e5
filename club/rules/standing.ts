import { averageOf, bestOf, computeRating, RATING_WINDOW } from "../../core/practice/index.js";

/** A rating that is less certain than this leaves the board, so that abandoning bad averages does not pay. */
const MAX_MARGIN = 250;

/** A member's figures in one pool. */
export interface Standing {
  readonly points: number | null;
  readonly margin: number;
  readonly windows: number;
  readonly isOnBoard: boolean;
  readonly attempts: number;
  readonly bestSingle: number | null;
  readonly bestAverage: number | null;
  /** The results that do not yet make up an average. */
  readonly pending: (number | null)[];
}

/** `stored` are the results of the member's ranked attempts, oldest first. A DNF is null. */
export function computeStanding(stored: readonly (number | null)[]): Standing {
  const results = stored.map((result) => result ?? Infinity);
  const rating = computeRating(results);
  const averages = Array.from({ length: Math.floor(results.length / RATING_WINDOW) }, (_, index) =>
    averageOf(results.slice(index * RATING_WINDOW, (index + 1) * RATING_WINDOW), RATING_WINDOW),
  );
  return {
    ...(rating ?? { points: null, margin: 0, windows: 0 }),
    isOnBoard: rating !== undefined && rating.margin <= MAX_MARGIN,
    attempts: results.length,
    bestSingle: finiteOrNull(bestOf(results)),
    bestAverage: finiteOrNull(bestOf(averages)),
    pending: stored.slice(averages.length * RATING_WINDOW),
  };
}

export function finiteOrNull(result: number): number | null {
  return Number.isFinite(result) ? result : null;
}
