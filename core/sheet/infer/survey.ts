// Measures how plausible parsed algs are (whether they do something that real algs do), and looks for signs that
// another cube size or convention would suit them better.

import { findAll } from "../../notation/index.js";
import { smallestSizeFor } from "../../puzzle/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { cycleClaimsOf } from "../analysis/cycleClaims.js";
import { traitsIn, UNKNOWN_TRAITS } from "../analysis/evidence.js";
import { disturbancesOf, matchesCycle } from "../analysis/threeCycle.js";
import { TRAIT } from "../analysis/traits.js";
import type { PlacedRow, SheetAlg } from "../layout/block.js";
import { namesSetup } from "../layout/context.js";
import type { Grid } from "../layout/grid.js";
import { CONVENTIONS, type Convention } from "../read/conventions.js";
import { withoutPads } from "../read/structure.js";
import { solvedScramblesIn } from "../solves/detection.js";
import { looksLikeScramble } from "../solves/lines.js";
import { plausibilityOfTraits } from "./hypotheses.js";

/** Signs that some algs should be parsed differently. */
export interface Survey {
  readonly algs: number;
  /** Signs of a 2x2x2: algs that keep corners but not edges, and short scrambles of three faces. */
  readonly cornerAlgs: number;
  /** Implausible algs with wide moves, which may be meant for a bigger cube. */
  readonly doubtfulWideAlgs: number;
  readonly neededSize: number;
  readonly hasWings: boolean;
  readonly hasLowercase: boolean;
  readonly hasLongScramble: boolean;
  readonly conventions: ReadonlySet<Convention>;
}

export const MIN_SMALL_CUBE_ALGS = 3;
const CORNER_TRAITS = TRAIT.keepsBottomFace | TRAIT.usesOneCornerSlot;
const MAX_SAMPLE_LENGTH = 2000;

export function surveyOf(analyses: readonly BlockAnalysis[]): Survey {
  return analyses
    .map((analysis) => analysis.memo("survey", () => surveyOfBlock(analysis)))
    .reduce((a, b) => ({
      algs: a.algs + b.algs,
      cornerAlgs: a.cornerAlgs + b.cornerAlgs,
      doubtfulWideAlgs: a.doubtfulWideAlgs + b.doubtfulWideAlgs,
      neededSize: Math.max(a.neededSize, b.neededSize),
      hasLongScramble: a.hasLongScramble || b.hasLongScramble,
      hasWings: a.hasWings || b.hasWings,
      hasLowercase: a.hasLowercase || b.hasLowercase,
      conventions: b.conventions.size === 0 ? a.conventions : new Set([...a.conventions, ...b.conventions]),
    }));
}

/** Whether a convention would respell anything in a block, doubtful or not. */
export function isUsedIn(analysis: BlockAnalysis, convention: Convention): boolean {
  return analysis.memo(convention.name, () => isUsedInRows(analysis.block.rows, convention));
}

/** For each alg, the smallest cube size that has its moves. An alg with no problem gives 2, the minimum. */
export function neededSizes(analysis: BlockAnalysis): number[] {
  return analysis.block.algs.map(({ entry }) =>
    entry.problems.length === 0
      ? 2
      : findAll(entry.tree, "move").reduce((size, { name }) => Math.max(size, smallestSizeFor(name) ?? 0), 2),
  );
}

function surveyOfBlock(analysis: BlockAnalysis): Survey {
  const { algs, rows } = analysis.block;
  const { cube, effects } = analysis;
  const traits = traitsIn(analysis);
  const doubtful: SheetAlg[] = [];
  let [cornerAlgs, hasLongScramble] = [0, false];
  for (const [index, alg] of algs.entries()) {
    const plausibility = plausibilityOfAlg(analysis, index);
    if (plausibility > LOW_PLAUSIBILITY && !alg.entry.isQuoted) continue;
    doubtful.push(alg);
    if (plausibility === 0 && traits[index] !== UNKNOWN_TRAITS && traits[index]! & CORNER_TRAITS)
      cornerAlgs++;
    if (isShortScramble(alg)) cornerAlgs += MIN_SMALL_CUBE_ALGS;
    hasLongScramble ||= (effects[index]?.length ?? 0) >= 18 && looksLikeScramble(alg, effects[index]);
  }
  const hasWings = [...new Set(rows.map(({ grid }) => grid))].some((grid) => grid && namesWings(grid));
  return {
    algs: algs.length,
    cornerAlgs,
    hasLongScramble,
    hasWings,
    doubtfulWideAlgs: doubtful.filter((alg) => /w|(?<![a-z])[rludfb]/.test(textOf(alg))).length,
    neededSize: neededSizes(analysis).reduce((most, needed) => Math.max(most, needed), hasWings ? 4 : 0),
    hasLowercase: (cube.size > 3 ? algs : doubtful).some((alg) =>
      /(?<![a-z])[rludfb](?![a-z]{2})/.test(textOf(alg)),
    ),
    conventions: suspectedConventions(analysis, doubtful),
  };
}

function suspectedConventions(analysis: BlockAnalysis, doubtful: readonly SheetAlg[]): Set<Convention> {
  const withoutAlgs = analysis.block.rows.filter(({ row }) => row.entries.length === 0);
  const rows = [...new Set([...withoutAlgs, ...doubtful.map(({ place }) => place)])];
  const isSuspected = (convention: Convention): boolean => {
    const { pattern, effect, isEasilyMissed } = convention;
    if (effect === "wrapped cells") return doubtful.some(({ entry }) => (entry.cell.parts?.length ?? 0) > 1);
    if (effect === "commutators") return doubtful.some((alg) => pattern.test(textOf(alg).slice(0, 300)));
    return isEasilyMissed ? isUsedIn(analysis, convention) : isUsedInRows(rows, convention);
  };
  return new Set(CONVENTIONS.filter(isSuspected));
}

/** Searches cell by cell, as conventions are applied. */
function isUsedInRows(rows: readonly PlacedRow[], { pattern }: Convention): boolean {
  for (const { row } of rows) {
    for (const { start, end } of row.cells) {
      const sample = row.visible.slice(start, Math.min(end, start + MAX_SAMPLE_LENGTH));
      if (withoutPads(sample).search(pattern) >= 0) return true;
    }
  }
  return false;
}

function isShortScramble(alg: SheetAlg): boolean {
  return namesSetup(alg.entry.labels[0]?.text ?? "") && /^(?:[RUF]['2]? ?){6,12}$/.test(textOf(alg));
}

function namesWings({ columns }: Grid): boolean {
  const wings = [...columns.values()].filter(({ name }) => /^[A-Z][A-Za-z][a-z]$/.test(name));
  return 2 * wings.length > columns.size;
}

function textOf({ entry, place }: SheetAlg): string {
  return place.row.visible.slice(entry.start, entry.end);
}

/** An alg at or below this plausibility may have been parsed wrongly. */
export const LOW_PLAUSIBILITY = 2;
/** The plausibility per move of an alg that parses but has no known trait. */
const MIN_PLAUSIBILITY = 0.3;
const MISNAMED_PLAUSIBILITY = 1;
const SOLVE_PLAUSIBILITY = 150;

/**
 * The total plausibility of some algs. It is summed per move, so that it does not depend on how moves are divided into
 * algs.
 */
export function totalPlausibility(analyses: readonly BlockAnalysis[], cap = Infinity): number {
  const scoreBlock = (analysis: BlockAnalysis): number =>
    analysis.certainEffects.reduce((sum, effect, index) => {
      if (!effect) return sum;
      const isScored = effect.length >= 4 || cap <= LOW_PLAUSIBILITY;
      const plausibility = isScored ? Math.min(plausibilityOfAlg(analysis, index), cap) : 0;
      // A commutator applies each written move twice, which must not double its score.
      const { entry, place } = analysis.block.algs[index]!;
      const moves = place.row.visible.slice(entry.start, entry.end).includes(",")
        ? effect.length / 2
        : effect.length;
      return sum + moves * Math.max(plausibility, MIN_PLAUSIBILITY);
    }, 0);
  return analyses.reduce(
    (sum, analysis) => sum + analysis.memo(`plausibility ${cap}`, () => scoreBlock(analysis)),
    SOLVE_PLAUSIBILITY * solvedScramblesIn(analyses),
  );
}

/** The plausibility of one alg, per move. It is low if the alg does not cycle the stickers that its name gives. */
export function plausibilityOfAlg(analysis: BlockAnalysis, index: number): number {
  const traits = traitsIn(analysis)[index]!;
  if (traits === UNKNOWN_TRAITS) return 0;
  const { size } = analysis.cube;
  // Moves that only swap centres of one colour have every trait, which means nothing.
  if (size > 3 && traits & TRAIT.movesFewPieces && disturbancesOf(analysis)[index]!.pieces.length === 0)
    return 0;
  const plausibility = plausibilityOfTraits(traits & ~TRAIT.keepsCentres, size);
  const mayBeCycle =
    traits & TRAIT.cyclesThree ||
    (size > 2 && plausibility === plausibilityOfTraits(TRAIT.movesFewPieces, size));
  const targets =
    mayBeCycle && !(traits & TRAIT.keepsTwoLayers) ? cycleClaimsOf(analysis)[index]?.stickers : undefined;
  return targets && !matchesCycle(disturbancesOf(analysis)[index]!, targets, true)
    ? MISNAMED_PLAUSIBILITY
    : plausibility;
}
