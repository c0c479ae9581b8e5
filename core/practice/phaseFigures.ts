// Statistics for each phase and each case, over many solves.
import { groupBy } from "../util/index.js";
import { DNF, type SolvePhase, type SolveRecord } from "./records.js";
import { PHASE_NAMES } from "./splits.js";
import { mean, median, variance } from "./statistics.js";

/** Statistics of one phase, over the solves in which it was not skipped. */
export interface PhaseFigures {
  readonly name: string;
  readonly count: number;
  readonly skips: number;
  readonly meanMs: number;
  readonly recognitionMs: number;
  readonly moves: number;
  /** This phase's fraction of the time in all phases. */
  readonly share: number;
  /** The standard deviation over the mean. */
  readonly variation: number;
}

export interface CaseFigures {
  readonly name: string;
  readonly count: number;
  readonly meanMs: number;
  /** The mean time saved per solve if this case were as fast as the median of its set. */
  readonly gainMs: number;
}

interface PhaseTime {
  readonly name: string;
  readonly caseName: string | undefined;
  readonly ms: number;
  readonly recognitionMs: number;
  readonly moves: number;
}

const MIN_CASE_COUNT = 3;

/** The solves that count towards phase statistics: those that were split and are not DNFs. */
export function solvesWithPhases(solves: readonly SolveRecord[]): SolveRecord[] {
  return solves.filter(({ phases, penalty }) => phases && penalty !== DNF);
}

/** Converts the stored end times of phases into durations. */
export function phaseTimes(phases: readonly SolvePhase[] = []): PhaseTime[] {
  return phases.map(([name, endMs, recognitionMs, moves, caseName], index) => {
    return { name, caseName, ms: endMs - (phases[index - 1]?.[1] ?? 0), recognitionMs, moves };
  });
}

export function phaseFigures(solves: readonly SolveRecord[]): PhaseFigures[] {
  const samples = solvesWithPhases(solves).flatMap(({ phases }) => phaseTimes(phases));
  const total = samples.reduce((sum, { ms }) => sum + ms, 0);
  const byName = groupBy(samples, ({ name }) => name);
  return PHASE_NAMES.flatMap((name) => {
    const all = byName.get(name) ?? [];
    const made = all.filter(({ moves }) => moves > 0);
    if (made.length === 0) return [];
    const times = made.map(({ ms }) => ms);
    return {
      name,
      count: made.length,
      skips: all.length - made.length,
      meanMs: mean(times),
      recognitionMs: mean(made.map(({ recognitionMs }) => recognitionMs)),
      moves: mean(made.map(({ moves }) => moves)),
      share: (mean(times) * made.length) / total || 0,
      variation: Math.sqrt(variance(times)) / mean(times) || 0,
    };
  });
}

/** Statistics of the cases that came up at least `minCount` times, largest gain first. */
export function caseFigures(solves: readonly SolveRecord[], minCount = MIN_CASE_COUNT): CaseFigures[] {
  const split = solvesWithPhases(solves);
  const samples = split
    .flatMap(({ phases }) => phaseTimes(phases))
    .filter(({ caseName }) => caseName !== undefined);
  const timesOf = (some: readonly PhaseTime[]): number[] => some.map(({ ms }) => ms);
  const sets = groupBy(samples, ({ caseName }) => caseName!.split(" ")[0]!);
  const figures = [...sets.values()].flatMap((set) => {
    const medianMs = median(timesOf(set));
    return [...groupBy(set, ({ caseName }) => caseName!)].map(([name, occurrences]) => {
      const [count, meanMs] = [occurrences.length, mean(timesOf(occurrences))];
      return { name, count, meanMs, gainMs: (Math.max(0, meanMs - medianMs) * count) / split.length };
    });
  });
  return figures
    .filter(({ count }) => count >= minCount)
    .sort((a, b) => b.gainMs - a.gainMs || b.meanMs - a.meanMs);
}
