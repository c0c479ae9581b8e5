import type { Performance } from "./records.js";
import { performanceText, resultOf } from "./times.js";

/** In seconds. */
const TIERS = [6, 8, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120, 180, 300];

/** In UTC, so that it is the same for everyone. */
export function dayOf(at: number): string {
  return new Date(at).toISOString().slice(0, 10);
}

/** Both the id of the day's one attempt, and the seed of its scramble. */
export function dailyId(at: number): string {
  return `daily ${dayOf(at)}`;
}

export function shareLine(at: number, result: Performance): string {
  const tier = TIERS.find((seconds) => resultOf(result) < 1000 * seconds);
  return `Algsmith daily ${dayOf(at)}: ${performanceText(result)}${tier ? ` (sub-${tier})` : ""}`;
}
