// The changes of cube size and spelling that inference may try, and how the gain of each is measured.

import { groupBy } from "../../util/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { MIN_JUDGED_MOVES } from "../analysis/evidence.js";
import type { Block } from "../layout/block.js";
import { CONVENTIONS, type Convention } from "../read/conventions.js";
import type { Settings } from "../settings.js";
import {
  LOW_PLAUSIBILITY,
  isUsedIn,
  MIN_SMALL_CUBE_ALGS,
  neededSizes,
  totalPlausibility,
  plausibilityOfAlg,
  surveyOf,
  type Survey,
} from "./survey.js";
import type { Parsing, StretchReader } from "./stretchReader.js";

type Analyses = readonly BlockAnalysis[];

/** One change to how a stretch is parsed. */
export interface Change {
  /** Changes with one topic explain the same text, so only the best of them is adopted. */
  readonly topic: string;
  /** The gain in plausibility that the change must exceed to be adopted. */
  readonly cost: number;
  /** The parsing after the change, or undefined if the survey shows no reason to try it. */
  readonly apply: (parsing: Parsing, survey: Survey, reader: StretchReader) => Parsing | undefined;
  readonly measure: (before: Analyses, after: Analyses) => Impact;
  /** Whether the change explains enough algs, here and in the whole file, to rule out chance. */
  readonly isEnough?: (measure: Impact, algsOfFile: number, isNative: boolean) => boolean;
  /** A variant to try on stretches that show no need of the change, once it has helped elsewhere in the file. */
  readonly elsewhere?: Change;
}

/** The effect of a change on one stretch. */
export interface Impact {
  /** The gain in plausibility. */
  readonly gain: number;
  /** The number of algs that the change explains. */
  readonly algs?: number;
  readonly fixesErrors?: boolean;
  /** Whether text that was prose now parses as algs. */
  readonly findsAlgs?: boolean;
}

const CONVENTION_COST = 1.5;
const ERROR_COST = 20;
const MIN_NATIVE_HABIT = 3;
/** More than any alg gains by merely becoming readable. */
const GAIN_PER_ALG = 8;
const GAIN_PER_ALTERNATIVE = 50;

const PUZZLE_CHANGES: readonly Change[] = [
  {
    ...puzzleChange("3x3x3", 0, ({ size }) => (size === 2 ? { size: 3 } : undefined)),
    // Most 3x3x3 algs are fairly plausible on a 2x2x2, so it is given up only if it lacks the moves of two or more
    // algs.
    measure(before) {
      const algs = before.flatMap(neededSizes).filter((needed) => needed === 3).length;
      return { gain: algs > 1 ? 10 * algs : -1, algs };
    },
  },
  {
    ...puzzleChange("inner slices", 3, ({ size = 3 }, { neededSize }) =>
      neededSize > Math.max(size, 3) ? { size: neededSize } : undefined,
    ),
    // Wing names in a grid's headings imply a big cube, whatever the algs do.
    measure: (before, after) => ({
      gain: gainOf(before, after).gain + (surveyOf(before).hasWings ? GAIN_PER_ALG : 0),
    }),
  },
  {
    ...puzzleChange("2x2x2", 40, ({ size = 3 }, { algs, cornerAlgs, hasLongScramble }) =>
      size === 3 && cornerAlgs > 0.1 * algs && !hasLongScramble ? { size: 2 } : undefined,
    ),
    // Every 3x3x3 alg scores lower on a 2x2x2, so scores are capped for this comparison.
    measure: (before, after) => ({
      gain:
        gainOf(before, after, LOW_PLAUSIBILITY).gain -
        ERROR_COST * (countErrors(after) - countErrors(before)),
      algs: surveyOf(before).cornerAlgs,
    }),
    isEnough: ({ algs = 0 }, algsOfFile) => Math.max(algs, algsOfFile / 2) >= MIN_SMALL_CUBE_ALGS,
  },
  ...biggerCubeChanges("wide moves", 4),
  ...biggerCubeChanges("lower case on a big cube", 5),
  {
    topic: "lower case on a big cube",
    cost: 0,
    measure: gainOf,
    apply: ({ settings, conventions }, { hasLowercase }) =>
      (settings.size ?? 3) > 3 && !settings.lowercase && hasLowercase
        ? { settings: { ...settings, lowercase: "slice" }, conventions }
        : undefined,
  },
];

const [commonChanges, rareChanges] = [true, false].map((wanted) =>
  CONVENTIONS.filter(({ isCommon = false }) => isCommon === wanted).map(conventionChange),
);

/**
 * The changes, grouped by topic in the order that they are tried. The puzzle comes before most conventions, which are
 * useless on the wrong one.
 */
export const STAGES: readonly (readonly Change[])[] = [
  ...groupBy([...commonChanges!, ...PUZZLE_CHANGES, ...rareChanges!], ({ topic }) => topic).values(),
];

function gainOf(before: Analyses, after: Analyses, cap?: number): Impact {
  return { gain: totalPlausibility(after, cap) - totalPlausibility(before, cap) };
}

function puzzleChange(
  topic: string,
  cost: number,
  propose: (settings: Settings, survey: Survey) => Settings | undefined,
): Change {
  return {
    topic,
    cost,
    measure: gainOf,
    apply({ settings, conventions }, survey, { stretch }) {
      const isSizeUnstated = stretch.settings.size === undefined && !stretch.hints.isOtherPuzzle;
      const proposed = isSizeUnstated ? propose(settings, survey) : undefined;
      // A size in a heading is overridden only by moves that its cube lacks, or that are clearly for a 3x3x3.
      const isAgainstHint = stretch.hints.size !== undefined && cost > 3;
      return proposed && !isAgainstHint
        ? { settings: { ...settings, ...proposed, ...stretch.settings }, conventions }
        : undefined;
    },
  };
}

function biggerCubeChanges(topic: string, size: number): Change[] {
  return (["wide", "slice"] as const).map((lowercase) =>
    puzzleChange(topic, 45, (settings, { algs, doubtfulWideAlgs, hasLowercase }) =>
      (settings.size ?? 3) === size - 1 &&
      doubtfulWideAlgs > 0.3 * algs &&
      (hasLowercase || lowercase === "wide")
        ? { size, ...(lowercase === "slice" && { lowercase }) }
        : undefined,
    ),
  );
}

function conventionChange(convention: Convention): Change {
  const { name, rival: topic = name, effect, isCommon, splitsAlgs } = convention;
  const adopted = ({ settings, conventions }: Parsing): Parsing => ({
    settings,
    conventions: [...conventions, convention],
  });
  const change: Change = {
    topic,
    cost: CONVENTION_COST,
    measure: gainOf,
    apply: (parsing, survey) => (survey.conventions.has(convention) ? adopted(parsing) : undefined),
  };
  // Scores are capped, as two algs joined may by chance have a rarer trait than either.
  if (effect === "wrapped cells")
    return { ...change, cost: 10, measure: (before, after) => gainOf(before, after, LOW_PLAUSIBILITY) };
  if (effect) return change;
  if (isCommon)
    return {
      ...change,
      cost: -1,
      measure: (before, after) => ({
        gain: GAIN_PER_ALG * (countRowsWithAlgs(after) - countRowsWithAlgs(before)),
      }),
    };

  const adoptedIf =
    (isUsed: (parsing: Parsing, survey: Survey, reader: StretchReader) => boolean): Change["apply"] =>
    (parsing, survey, reader) =>
      // In a native sheet, `@kind none` asks for spelling checks only, so no respelling is inferred.
      !(reader.native && parsing.settings.kind === "none") && isUsed(parsing, survey, reader)
        ? adopted(parsing)
        : undefined;
  const respelling = {
    ...change,
    measure: splitsAlgs ? measureSplitting : measureRespelling,
    isEnough: isHabit,
  };
  const elsewhere = adoptedIf((parsing, _, reader) =>
    reader.analyses(parsing).some((analysis) => isUsedIn(analysis, convention)),
  );
  return {
    ...respelling,
    apply: adoptedIf((_, survey) => survey.conventions.has(convention)),
    elsewhere: { ...respelling, apply: elsewhere },
  };
}

function countRowsWithAlgs(analyses: Analyses): number {
  return sumOverBlocks(
    analyses,
    "rows with algs",
    ({ block }) => block.rows.filter(({ row }) => row.entries.length > 0).length,
  );
}

function countErrors(analyses: Analyses): number {
  return sumOverBlocks(
    analyses,
    "errors",
    ({ readingProblems }) => readingProblems.filter(({ length }) => length > 0).length,
  );
}

function measureRespelling(before: Analyses, after: Analyses): Impact {
  return {
    ...gainOf(before, after),
    algs: sumOverBlocks(after, "respelt cells", ({ block }, index) =>
      countRespeltCells(before[index]!.block, block),
    ),
    fixesErrors: countErrors(after) < countErrors(before),
    findsAlgs: countRowsWithAlgs(after) > countRowsWithAlgs(before),
  };
}

/** Two last-layer algs are as plausible joined as apart, so the number of plausible algs counts too. */
function measureSplitting(before: Analyses, after: Analyses): Impact {
  const measure = measureRespelling(before, after);
  return {
    ...measure,
    gain: measure.gain + GAIN_PER_ALTERNATIVE * (countPlausibleAlgs(after) - countPlausibleAlgs(before)),
  };
}

function countPlausibleAlgs(analyses: Analyses): number {
  return sumOverBlocks(analyses, "plausible algs", (analysis) => {
    const isPlausible = (index: number): boolean => plausibilityOfAlg(analysis, index) > LOW_PLAUSIBILITY;
    return analysis.effects.filter(
      (effect, index) => effect && effect.length > MIN_JUDGED_MOVES && isPlausible(index),
    ).length;
  });
}

function countRespeltCells(before: Block, after: Block): number {
  return after.rows.reduce((sum, { row: { visible, cells } }, index) => {
    const oldText = before.rows[index]!.row.visible;
    return (
      sum + cells.filter(({ start, end }) => visible.slice(start, end) !== oldText.slice(start, end)).length
    );
  }, 0);
}

/** Sums a count over blocks, cached per block under `key`. */
function sumOverBlocks(
  analyses: Analyses,
  key: string,
  count: (analysis: BlockAnalysis, index: number) => number,
): number {
  return analyses.reduce((sum, analysis, index) => sum + analysis.memo(key, () => count(analysis, index)), 0);
}

/**
 * Whether a spelling is a habit and not a typo: it recurs, or clearly improves its alg. In a native sheet, an error
 * must recur `MIN_NATIVE_HABIT` times.
 */
function isHabit({ gain, fixesErrors, findsAlgs }: Impact, algsOfFile: number, isNative: boolean): boolean {
  if (isNative && fixesErrors) return algsOfFile >= MIN_NATIVE_HABIT;
  return algsOfFile > 1 || (isNative ? findsAlgs === true : gain > GAIN_PER_ALG);
}
