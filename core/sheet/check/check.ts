// Runs every check on a sheet, with the results cached by scope and by block.
import { KIND_TITLES, type CaseKind } from "../../cases/index.js";
import { problemAt, type Problem } from "../../notation/index.js";
import { memoize, fastFlatMap, quoted } from "../../util/index.js";
import { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { strayHeadings } from "../analysis/cycleClaims.js";
import { checkStatedCounts } from "../analysis/statedCounts.js";
import { hasTrait, TRAIT } from "../analysis/traits.js";
import type { Block, SectionScope, SheetAlg } from "../layout/block.js";
import { gridStartedBy } from "../layout/grid.js";
import type { References } from "../layout/references.js";
import type { ScopeRules } from "../rules.js";
import { isSolveKind } from "../settings.js";
import { totalCounts } from "./counts.js";
import { findDuplicateAlgs, findSharedCases } from "./duplicates.js";
import { activeSpan, byPlace, findingAt, mergeFindings, type Finding } from "./finding.js";
import { judgementsIn, type Judgement } from "./judge.js";
import { checkSolves } from "./solves.js";
import { collapseSyntaxErrors, syntaxErrorLoudness } from "./unread.js";

/** All findings of a sheet, in order. A block is checked again only if its text or its rules have changed. */
export function check(scopes: readonly SectionScope[], references: References): readonly Finding[] {
  const isTrigger = triggerTest(scopes);
  const checked = scopes.map((scope) => checkScope(scope, references));
  const findings = fastFlatMap(checked, (each) =>
    each.mayHaveTriggers ? each.findings.filter((finding) => !isTrigger(finding)) : each.findings,
  );
  const counts = totalCounts(checked.map((each) => each.counts));
  const reported = collapseSyntaxErrors(findings, counts, scopes[0]?.verdict.isNative ?? true);
  return mergeFindings(reported, findDuplicateAlgs(fastFlatMap(checked, (each) => each.algLists)));
}

export const checkScope = memoize((scope: SectionScope, references: References) => {
  const analyses = scope.blocks.map((block) => BlockAnalysis.of(block, references));
  const blocks = analyses.map((analysis) => checkBlock(judgementsIn(analysis, scope), analysis, scope));
  const solves = isSolveKind(scope.settings.kind) ? checkSolves(scope, analyses) : undefined;
  const scopeFindings = solves?.findings ?? [
    ...refutedHeadingFindings(scope),
    ...foreignKindFindings(scope),
    ...findSharedCases(analyses, scope),
  ];
  const blockFindings = fastFlatMap(blocks, (block) => block.findings);
  const findings = mergeFindings(blockFindings, scopeFindings.toSorted(byPlace));
  return {
    findings,
    counts: solves?.counts ?? totalCounts(blocks.map((block) => block.counts)),
    /** The blocks to search for duplicate algs. Empty for solves, whose steps often repeat. */
    algLists: solves ? [] : analyses,
    /** Whether a finding may be about a trigger (an alg that others refer to), and so need filtering out. */
    mayHaveTriggers: findings.some(isAboutKind),
  };
});

/** The algs of a list that were held to no expectation. A solve has none, since its lines are judged together. */
export function unjudgedAlgsIn(scope: SectionScope, references: References): SheetAlg[] {
  if (isSolveKind(scope.settings.kind)) return [];
  return scope.blocks.flatMap((block) => {
    const judgements = judgementsIn(BlockAnalysis.of(block, references), scope);
    return block.algs.filter((_, index) => judgements[index]!.outcome === "unjudged");
  });
}

const checkBlock = memoize((judgements: readonly Judgement[], analysis: BlockAnalysis, rules: ScopeRules) => {
  const findings = rules.settings.kind === "comms" ? strayHeadingFindings(analysis) : [];
  let [judged, named] = [0, 0];
  for (let index = 0; index < judgements.length; index++) {
    const judgement = judgements[index]!;
    addFindings(findings, analysis, index, judgement, rules);
    const isJudged = judgement.outcome !== "unjudged";
    judged += Number(isJudged);
    named += Number(isJudged && judgement.isNamed);
  }
  return { findings: findings.sort(byPlace), counts: { algs: judgements.length, judged, named } };
});

function addFindings(
  findings: Finding[],
  analysis: BlockAnalysis,
  index: number,
  judgement: Judgement,
  rules: ScopeRules,
): void {
  const alg = analysis.block.algs[index]!;
  const { entry, place } = alg;
  const add = (problem: Problem, hasTarget = false): void => {
    const expectation = hasTarget ? judgement.expectation() : undefined;
    findings.push(findingAt(alg, problem, expectation && { analysis, index, expectation }));
  };
  for (const problem of analysis.readingProblems[index]!) {
    const loudness = isAcceptedAmbiguity(problem, analysis, index, rules)
      ? "ignored"
      : syntaxErrorLoudness(problem, alg, rules);
    if (loudness === "loud") add(problem, problem.code === "syntax");
    if (loudness === "quiet") findings.push({ problem, place, alg, isQuiet: true });
  }

  const effect = analysis.basicEffects[index];
  if (!effect) return;
  if (judgement.mistake) findings.push(findingAt(alg, judgement.mistake.problem, judgement.mistake.target));
  const mistake =
    judgement.outcome === "wrong" && !judgement.mistake && mistakeOf(analysis, index, judgement);
  if (mistake) add(mistake, true);
  if (isSolveKind(rules.settings.kind)) return;
  if (entry.endsInNote && !(entry.isQuoted && analysis.puzzle.cube))
    for (const problem of checkStatedCounts(analysis.algOnAnyPuzzle(index))) add(problem);
  if (effect.cancellation) add(effect.cancellation);
}

/** What is wrong with an alg that was judged wrong. */
function mistakeOf(analysis: BlockAnalysis, index: number, judgement: Judgement): Problem | undefined {
  const alg = analysis.block.algs[index]!;
  const effect = analysis.effects[index]!;
  const { diagnose } = judgement.expectation()!;
  const other = effect.afterOtherChoice && diagnose(effect.afterOtherChoice);
  const diagnosis =
    diagnose(effect.after) ??
    (other && { ...other, message: `With the move after the slash: ${other.message}` });
  return diagnosis && problemAt(activeSpan(alg), diagnosis.code, diagnosis.message);
}

/** In a file that is not an `.alg` sheet, an ambiguous spelling is accepted if our reading of it is a sensible alg. */
function isAcceptedAmbiguity(
  { code }: Problem,
  analysis: BlockAnalysis,
  index: number,
  { verdict }: ScopeRules,
): boolean {
  const effect = code === "ambiguous" && !verdict.isNative ? analysis.effects[index] : undefined;
  return effect !== undefined && hasTrait(effect.after, TRAIT.keepsTwoLayers | TRAIT.cyclesThree);
}

function refutedHeadingFindings({ verdict, blocks }: SectionScope): Finding[] {
  const alg = verdict.refuted && blocks.find(({ algs }) => algs.length > 0)?.algs[0];
  if (!alg) return [];
  const kind = KIND_TITLES[verdict.refuted as CaseKind];
  const message =
    `Few of the algs from here on are ${kind} algs, as their heading or the file's name says, so they were not held to that. ` +
    "They may be for another puzzle, or in another notation.";
  return [{ problem: problemAt(alg.entry, "unread", message), place: alg.place }];
}

/** For a `@kind` that only some other puzzle has. */
function foreignKindFindings({ settings: { otherKind }, checks, blocks }: SectionScope): Finding[] {
  const alg =
    otherKind && otherKind !== checks.ofPuzzle?.kind && blocks.find(({ algs }) => algs.length > 0)?.algs[0];
  if (!alg) return [];
  const message = `The ${alg.place.options.puzzle.title} has no kind ${quoted(otherKind)}, so these algs were not held to it. A @puzzle line may be missing.`;
  return [{ problem: problemAt(alg.entry, "unread", message), place: alg.place }];
}

function strayHeadingFindings({ block, cube }: BlockAnalysis): Finding[] {
  if (cube.size < 4) return [];
  return block.rows.flatMap((place) => {
    const grid = gridStartedBy(place.row, place.row.visible);
    return [...(grid?.columns.values() ?? [])].flatMap((heading) => {
      const sameWing = strayHeadings(grid!, cube).get(heading.name);
      const message = `${quoted(heading.name)} is the same wing as ${quoted(sameWing ?? "")}, so its row and column are not checked against it.`;
      return sameWing ? { problem: problemAt(heading, "ambiguous", message), place } : [];
    });
  });
}

function isAboutKind({ problem: { code } }: Finding): boolean {
  return code === "breaks-solved" || code === "wrong-cycle";
}

/** Returns a test for findings to drop. An alg used as a `$reference` need not be of its section's kind. */
function triggerTest(scopes: readonly SectionScope[]): (finding: Finding) => boolean {
  let referring: Block[] | undefined;
  return (finding) => {
    if (!isAboutKind(finding)) return false;
    referring ??= scopes.flatMap(({ blocks }) =>
      blocks.filter(({ referencedLabels }) => referencedLabels.size > 0),
    );
    return finding.alg!.entry.labels.some(({ text }) =>
      referring!.some(({ referencedLabels }) => referencedLabels.has(text)),
    );
  };
}
