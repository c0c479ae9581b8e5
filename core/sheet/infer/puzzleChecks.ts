// Decides how a stretch is checked where the puzzle has case sets of its own, or is no cube.

import type { PuzzleCaseSet } from "../../puzzle/index.js";
import { getOrCompute } from "../../util/index.js";
import { agreementsOf } from "../analysis/agreements.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { mostFrequent } from "../analysis/caseClaims.js";
import { blockagesIn, examinationsIn, partNamesOf } from "../analysis/puzzleCases.js";
import type { Hints } from "../read/hints.js";
import type { PuzzleChecks } from "../rules.js";
import { isClear } from "./hypotheses.js";
import type { StretchReader } from "./stretchReader.js";

/** The share of algs that must be of a kind for it to be held against the rest, and for a heading to be believed. */
const [CLEAR_SHARE, LIKELY_SHARE] = [0.8, 0.5];
const MIN_ALGS = 5;
/** The share of the uses of a name that must be for one pattern. */
const NAME_SHARE = 2 / 3;

/** Undefined for a cube's algs that are of none of its own sets. */
export function inferPuzzleChecks(
  analyses: readonly BlockAnalysis[],
  reader: StretchReader,
): PuzzleChecks | undefined {
  const { puzzle } = analyses[0]!;
  const isSpellingOnly = reader.stretch.settings.kind === "none";
  const { set, isStrict = false } = (isSpellingOnly ? undefined : chooseSet(analyses, reader)) ?? {};
  if (puzzle.cube && !set) return undefined;
  // Otherwise the lines may be the steps of a solve whose scramble we have not found.
  const { settings, hints } = reader.stretch;
  const isStated =
    reader.native || settings.otherPuzzle !== undefined || hintedSet(puzzle.caseSets, hints) !== undefined;
  const blockages = analyses.flatMap(blockagesIn);
  const countOf = (isBlocked: boolean): number =>
    blockages.filter((each) => each !== undefined && !!each === isBlocked).length;
  return {
    kind: set?.name,
    isStrict,
    learntNames: set ? learnNames(analyses, set) : {},
    comparesAlternatives: !isSpellingOnly && !puzzle.cube && doAlternativesAgree(analyses, set),
    replaysSolves: !isSpellingOnly,
    reportsBlockages: !isSpellingOnly && (isStated || countOf(false) >= countOf(true)),
  };
}

function chooseSet(
  analyses: readonly BlockAnalysis[],
  { stretch: { settings, hints }, native }: StretchReader,
): { set: PuzzleCaseSet; isStrict: boolean } | undefined {
  const { caseSets, cube } = analyses[0]!.puzzle;
  const named = (name: string | undefined): PuzzleCaseSet | undefined =>
    caseSets.find((set) => set.name === name);
  const written = named(settings.otherKind ?? (settings.otherPuzzle ? undefined : settings.kind));
  if (written) return { set: written, isStrict: true };
  const hint = hints.otherKind ?? hints.kind;
  if (caseSets.length === 0 || hint === "none" || (cube && settings.kind)) return undefined;

  const tally = (set: PuzzleCaseSet): { valid: number; all: number } => {
    const examined = analyses
      .flatMap((analysis) => examinationsIn(analysis, set))
      .filter((each) => each !== undefined);
    return { valid: examined.filter(({ ok }) => ok).length, all: examined.length };
  };
  const hinted = hintedSet(caseSets, hints);
  if (hinted) {
    const { valid, all } = tally(hinted);
    if (valid >= LIKELY_SHARE * all || (native && all < MIN_ALGS && !cube))
      return { set: hinted, isStrict: native || (all >= MIN_ALGS && valid >= CLEAR_SHARE * all) };
  }
  // A typo seldom keeps the looser sets either, so the narrowest set that loses hardly any more algs is the one meant.
  const tallies = caseSets.filter((set) => !set.isNeverInferred).map((set) => ({ set, ...tally(set) }));
  const most = Math.max(...tallies.map(({ valid }) => valid));
  const best = tallies.find(
    ({ valid, all }) => all >= MIN_ALGS && valid >= CLEAR_SHARE * all && valid >= 0.95 * most,
  );
  return best && { set: best.set, isStrict: false };
}

/** A heading that names two sets is ignored, unless one is just the last layer. */
function hintedSet(sets: readonly PuzzleCaseSet[], { otherKind, kind }: Hints): PuzzleCaseSet | undefined {
  const named = sets.filter(({ name }) => (otherKind ?? kind)?.split(" ").includes(name));
  const [first, second] = named.length > 1 ? named.filter(({ name }) => name !== "ll") : named;
  return second ? undefined : first;
}

/** Authors have their own names for patterns, so what a name means is learnt from the algs that use it. */
function learnNames(analyses: readonly BlockAnalysis[], set: PuzzleCaseSet): Record<string, string> {
  const uses = new Map<string, string[]>();
  for (const analysis of analyses) {
    examinationsIn(analysis, set).forEach((examined, index) => {
      if (!examined?.ok) return;
      partNamesOf(analysis.block.algs[index]!, examined.value.length).forEach((name, part) =>
        getOrCompute(uses, `${part} ${name.toLowerCase()}`, () => []).push(examined.value[part]!),
      );
    });
  }
  const evidence = { confirmed: 0, slips: 0, refuted: 0 };
  const learnt = [...uses].flatMap(([name, keys]) => {
    const key = mostFrequent(keys);
    const votes = keys.filter((each) => each === key).length;
    evidence.confirmed += Math.max(0, votes - 1);
    evidence.refuted += keys.length - Math.max(1, votes);
    return key !== undefined && votes > 1 && votes >= NAME_SHARE * keys.length ? [[name, key] as const] : [];
  });
  return isClear(evidence) ? Object.fromEntries(learnt) : {};
}

function doAlternativesAgree(analyses: readonly BlockAnalysis[], set: PuzzleCaseSet | undefined): boolean {
  const evidence = { confirmed: 0, slips: 0, refuted: 0 };
  for (const analysis of analyses) {
    const cases = new Set<unknown>();
    agreementsOf(analysis, set).forEach((agreement, index) => {
      const alg = analysis.block.algs[index]!;
      if (!agreement) return;
      if (agreement.own !== agreement.commonest) evidence.refuted++;
      // The first alg for a case agrees only with itself, and has no vote.
      else if (cases.has(alg.head ?? alg)) evidence.confirmed++;
      else cases.add(alg.head ?? alg);
    });
  }
  return isClear(evidence);
}
