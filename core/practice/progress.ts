// The Progress tab's charts, and the coach's remarks on a list of solves.
import { counted } from "../util/index.js";
import {
  caseFigures,
  phaseFigures,
  phaseTimes,
  solvesWithPhases,
  type CaseFigures,
  type PhaseFigures,
} from "./phaseFigures.js";
import { countsInStatistics, DNF, type SolveRecord } from "./records.js";
import { halvesOf, mean, trendOf } from "./statistics.js";
import { averageCountsFor, averageName, dayOf, resultOf, roundedText, rollingAverages } from "./times.js";

/** Lines of seconds, plotted against solve numbers. Null is a DNF, or too few solves for an average. */
export interface Chart {
  readonly numbers: readonly number[];
  readonly lines: readonly { readonly name: string; readonly seconds: readonly (number | null)[] }[];
}

export interface Remark {
  /** Arithmetic is certain, a description holds for these solves, and an interpretation may be wrong. */
  readonly standing: "arithmetic" | "description" | "interpretation" | "not yet";
  readonly text: string;
}

export interface PracticeProgress {
  readonly count: number;
  readonly times: Chart;
  /** Null until there are enough solves with phases. */
  readonly phaseChart: Chart | null;
  /** `phases` and `cases` cover the last `splitCount` solves that have phases. */
  readonly phases: readonly PhaseFigures[];
  readonly cases: readonly CaseFigures[];
  readonly splitCount: number;
  readonly remarks: readonly Remark[];
  readonly coaching: readonly Remark[];
}

const MAX_POINTS = { times: 1500, phases: 60 };
const MIN_SOLVES_PER_POINT = 6;
const MAX_CASES = 10;

/** The fewest solves needed for a remark on phases, and on a trend. */
const MIN_SAMPLES = { phases: 12, trend: 30 };
/** How many of the latest solves represent the user's current speed. */
export const RECENT_SOLVES = 500;

const remarkOf =
  (standing: Remark["standing"]) =>
  (text: string): Remark => ({ standing, text });
const arithmetic = remarkOf("arithmetic");
const description = remarkOf("description");
const interpretation = remarkOf("interpretation");

const DAY_MS = 86_400_000;
const MAX_FORECAST_MS = 3 * 365 * DAY_MS;

export function computeProgress(
  all: readonly SolveRecord[],
  size: number | null,
  goalMs: number,
): PracticeProgress {
  const solves = all.filter(countsInStatistics);
  const split = solvesWithPhases(solves);
  const recent = split.length >= MIN_SAMPLES.phases ? split.slice(-RECENT_SOLVES) : [];
  const phases = phaseFigures(recent);
  return {
    count: solves.length,
    times: timesChart(solves, size),
    phaseChart: recent.length > 0 ? phaseChart(split, phases) : null,
    phases,
    cases: caseFigures(recent)
      .filter(({ gainMs }) => gainMs > 0)
      .slice(0, MAX_CASES),
    splitCount: recent.length,
    remarks: remarksOn(solves),
    coaching: coachingFor(solves, goalMs),
  };
}

function timesChart(solves: readonly SolveRecord[], size: number | null): Chart {
  const results = solves.map(resultOf);
  const step = Math.ceil(results.length / MAX_POINTS.times);
  const numbers = results
    .map((_, index) => index + 1)
    .filter((number) => (results.length - number) % step === 0);
  const lineOf = (name: string, values: ArrayLike<number>): Chart["lines"][number] => ({
    name,
    seconds: numbers.map((number) =>
      Number.isFinite(values[number - 1]) ? values[number - 1]! / 1000 : null,
    ),
  });
  const averaged = [averageCountsFor(size)[0]!, 12, 100].filter((count) => count <= results.length);
  return {
    numbers,
    lines: [
      lineOf("time", results),
      ...averaged.map((count) => lineOf(averageName(count), rollingAverages(results, count))),
    ],
  };
}

/** Each point is the mean of several consecutive solves. */
function phaseChart(split: readonly SolveRecord[], figures: readonly PhaseFigures[]): Chart {
  const run = Math.max(MIN_SOLVES_PER_POINT, Math.ceil(split.length / MAX_POINTS.phases));
  const numbers = Array.from(
    { length: Math.floor(split.length / run) },
    (_, index) => split.length - index * run,
  ).reverse();
  const samples = numbers.map((end) =>
    split.slice(end - run, end).flatMap(({ phases }) => phaseTimes(phases)),
  );
  const secondsOf = (name: string): (number | null)[] =>
    samples.map(
      (some) =>
        mean(some.filter((each) => each.name === name && each.moves > 0).map(({ ms }) => ms)) / 1000 || null,
    );
  return { numbers, lines: figures.map(({ name }) => ({ name, seconds: secondsOf(name) })) };
}

/** Remarks on the phases and the trend. */
export function remarksOn(solves: readonly SolveRecord[]): Remark[] {
  return [...phaseRemarks(solvesWithPhases(solves).slice(-RECENT_SOLVES)), trendRemark(withoutDnfs(solves))];
}

/** Advice on reaching a goal, such as 15,000 ms for sub-15. */
export function coachingFor(solves: readonly SolveRecord[], goalMs: number): Remark[] {
  const all = withoutDnfs(solves);
  const recent = all.slice(-RECENT_SOLVES);
  if (recent.length < MIN_SAMPLES.phases) return [tooFew("The coach", MIN_SAMPLES.phases, recent.length)];
  const now = mean(recent.map(resultOf));
  const standing = `Your mean over ${counted(recent.length, "solve")} is ${seconds(now)}`;
  if (now < goalMs) return [arithmetic(`${standing}, which is under your goal.`)];
  return [
    arithmetic(`${standing}, ${seconds(now - goalMs)} from your goal.`),
    ...algRemarks(recent, now - goalMs),
    forecast(all, goalMs),
  ];
}

function phaseRemarks(split: readonly SolveRecord[]): Remark[] {
  if (split.length < MIN_SAMPLES.phases)
    return [
      tooFew(
        "Comparing the steps of your solves",
        MIN_SAMPLES.phases,
        split.length,
        "smart or keyboard solve",
      ),
    ];
  const phases = phaseFigures(split);
  const maxBy = (of: (phase: PhaseFigures) => number): PhaseFigures =>
    phases.reduce((best, each) => (of(each) > of(best) ? each : best));
  const [longest, mostVariable] = [maxBy(({ share }) => share), maxBy(({ variation }) => variation)];
  const looking = phases.reduce(
    (sum, { share, recognitionMs, meanMs }) => sum + ((share * recognitionMs) / meanMs || 0),
    0,
  );
  const over = `over ${counted(split.length, "solve")}`;
  return [
    arithmetic(`${longest.name} is ${percent(longest.share)} of your time ${over}, the most of any phase.`),
    arithmetic(
      `${percent(looking)} of your time passes between one phase and the first real turn of the next.`,
    ),
    description(
      `${mostVariable.name} is your most variable phase, for its length and beside your others, ${over}.`,
    ),
  ];
}

function trendRemark(solves: readonly SolveRecord[]): Remark {
  if (solves.length < MIN_SAMPLES.trend) return tooFew("A trend", MIN_SAMPLES.trend, solves.length);
  const { earlierMean, laterMean, isReal } = trendOf(solves.map(resultOf));
  const halves = `The halves of your ${counted(solves.length, "solve")} average ${seconds(earlierMean)} and ${seconds(laterMean)}`;
  return isReal
    ? interpretation(
        `You are getting ${laterMean < earlierMean ? "faster" : "slower"}. ${halves}, further apart than chance is likely to put them.`,
      )
    : description(`${halves}, which chance could explain.`);
}

function algRemarks(solves: readonly SolveRecord[], gapMs: number): Remark[] {
  const { length } = solvesWithPhases(solves);
  if (length < MIN_SAMPLES.phases) return [];
  const gain = caseFigures(solves).reduce((sum, { gainMs }) => sum + gainMs, 0);
  const rest =
    gain >= gapMs ? "That would close the gap." : `Algs cannot close the other ${seconds(gapMs - gain)}.`;
  const text = `Bringing every slow case to your median would give back ${seconds(gain)} a solve, going by ${counted(length, "solve")}. ${rest}`;
  return [interpretation(text)];
}

/** Estimates when the goal is reached, by linear extrapolation from the two halves of the solves. */
function forecast(solves: readonly SolveRecord[], goalMs: number): Remark {
  if (solves.length < MIN_SAMPLES.trend) return tooFew("A date", MIN_SAMPLES.trend, solves.length);
  const { earlierMean, laterMean, isReal } = trendOf(solves.map(resultOf));
  const noDate = (reason: string): Remark => description(`No date can be given: ${reason}.`);
  if (!isReal || laterMean > earlierMean) return noDate("these solves show no gain beyond chance");
  const [earlier, later] = halvesOf(solves.map(({ at }) => at)).map(mean) as [number, number];
  if (later - earlier < DAY_MS) return noDate("these solves are too close together in time");
  const last = solves.at(-1)!.at;
  const reached = Math.max(
    last,
    later + ((later - earlier) * (laterMean - goalMs)) / (earlierMean - laterMean),
  );
  if (reached > last + MAX_FORECAST_MS) return noDate("at this pace it is more than three years off");
  const date = dayOf(reached);
  return interpretation(
    `At the pace of these ${counted(solves.length, "solve")} you get there around ${date}. Gains tend to slow.`,
  );
}

function withoutDnfs(solves: readonly SolveRecord[]): SolveRecord[] {
  return solves.filter(({ penalty }) => penalty !== DNF);
}

function tooFew(subject: string, minCount: number, count: number, noun = "solve"): Remark {
  return remarkOf("not yet")(`${subject} needs ${counted(minCount, noun)}, and this list has ${count}.`);
}

function seconds(ms: number): string {
  return `${roundedText(ms)}${ms < 60_000 ? " s" : ""}`;
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
