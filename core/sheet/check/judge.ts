// Judges each alg of a block right or wrong against what its kind, name or cell asks of it.
import type { Sticker } from "../../puzzle/index.js";
import { counted } from "../../util/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { caseKeys } from "../analysis/caseClaims.js";
import { cycleClaimsOf, kindAbove } from "../analysis/cycleClaims.js";
import { isSlipOf, MIN_JUDGED_MOVES, traitsIn } from "../analysis/evidence.js";
import { otherReadingsOf } from "../analysis/otherReadings.js";
import { disturbanceOf, disturbancesOf, matchesCycle } from "../analysis/threeCycle.js";
import { hasTrait, TRAIT } from "../analysis/traits.js";
import { expectationsIn, type AlgExpectation } from "../infer/expectations.js";
import { hasNamedPart, isInSentence, isSetup, isStruckOut } from "../layout/roles.js";
import type { ScopeRules } from "../rules.js";
import { isBlindfoldKind, isCaseKind, isSolveKind } from "../settings.js";
import { caseExpectation, expectedCases, type ExpectedCase } from "./cases.js";
import { cycleExpectation, expectedCycles, inferredCycles } from "./cycles.js";
import { blindfoldExpectation, keepExpectation, type Expectation } from "./expectation.js";
import { pieceExpectations } from "./pieces.js";
import { judgeOnPuzzle, type PuzzleJudgement } from "./puzzleCases.js";

/** An `unjudged` alg had no expectation, or failed one that may not have been meant for it. */
export type JudgementOutcome = "right" | "wrong" | "unjudged";

export interface Judgement extends Pick<PuzzleJudgement, "mistake"> {
  readonly outcome: JudgementOutcome;
  /** Whether the alg was checked against the exact case or cycle that the file names. */
  readonly isNamed: boolean;
  /** Lazy, as most algs are right and never need it. */
  readonly expectation: () => Expectation | undefined;
}

const UNJUDGED: Judgement = { outcome: "unjudged", isNamed: false, expectation: () => undefined };

/** One alg of a block, and everything that it is checked against. */
interface Requirements {
  readonly analysis: BlockAnalysis;
  readonly index: number;
  readonly rules: ScopeRules;
  readonly expected: AlgExpectation;
  readonly wanted: ExpectedCase | undefined;
  readonly cycle: readonly Sticker[] | undefined;
  /** False for a cycle that was inferred from the algs around it. */
  readonly isCycleStated: boolean;
  /** What the label of a parity, twist or flip alg asks. */
  readonly pieces: Expectation | undefined;
}

/** The judgement of each alg of a block, under the rules of its scope. */
export function judgementsIn(analysis: BlockAnalysis, rules: ScopeRules): readonly Judgement[] {
  const { letters, learntSchemes } = rules.checks;
  const key = `judgements ${rules.key} ${letters || learntSchemes?.length ? (kindAbove(analysis) ?? "") : ""}`;
  return analysis.memo(key, () => judgeBlock(analysis, rules));
}

function judgeBlock(analysis: BlockAnalysis, rules: ScopeRules): Judgement[] {
  const { ofPuzzle } = rules.checks;
  if (ofPuzzle) return judgeOnPuzzle(analysis, ofPuzzle).map((judgement) => ({ ...UNJUDGED, ...judgement }));
  const { kind, keep } = rules.settings;
  if (keep && !isSolveKind(kind) && (!isKindWritten(rules) || kind === "none"))
    return judgeAgainst(keepExpectation(keep), analysis);
  const expectations = expectationsIn(analysis, { kind, verdict: rules.verdict }, isKindWritten(rules));
  const cases = expectations.some((expected) => isCaseKind(expected?.kind))
    ? expectedCases(analysis, expectations, rules)
    : [];
  const statedCycles = expectations.some((expected) => expected?.kind === "comms")
    ? expectedCycles(analysis, rules)
    : [];
  const learntCycles = inferredCycles(analysis, rules);
  const pieces = pieceExpectations(analysis, rules);
  const judgements: Judgement[] = [];
  for (let index = 0; index < expectations.length; index++) {
    const expected = expectations[index];
    const cycle = expected?.kind === "comms" ? (statedCycles[index] ?? learntCycles[index]) : undefined;
    const isCycleStated = cycle === statedCycles[index];
    const requirements = expected && {
      analysis,
      index,
      rules,
      expected,
      wanted: cases[index],
      cycle,
      isCycleStated,
      pieces: expected.kind === kind ? pieces[index] : undefined,
    };
    judgements.push(requirements ? judge(requirements) : UNJUDGED);
  }
  return judgements;
}

function judge(requirements: Requirements): Judgement {
  const { analysis, index, expected, wanted, cycle, pieces } = requirements;
  const expectation = (): Expectation => expectationOf(requirements);
  const isNamed = cycle
    ? !!cycleClaimsOf(analysis)[index]
    : pieces !== undefined || (wanted?.name !== undefined && wanted.keys.length === 1);
  if (!analysis.certainEffects[index]) return { outcome: "unjudged", isNamed, expectation };
  if (isRight(requirements))
    return { outcome: expected.isEnforced || wanted ? "right" : "unjudged", isNamed, expectation };
  if (shouldReport(requirements)) {
    const { diagnose } = expectation();
    const isExcused = otherReadingsOf(analysis, index).some((after) => !diagnose(after));
    return { outcome: isExcused ? "right" : "wrong", isNamed, expectation };
  }
  const isOfItsKind = expected.isEnforced && hasExpectedTrait(requirements);
  return { outcome: isOfItsKind ? "right" : "unjudged", isNamed: false, expectation };
}

function expectationOf({ rules, expected, wanted, cycle, isCycleStated, pieces }: Requirements): Expectation {
  if (pieces) return pieces;
  if (isCaseKind(expected.kind)) return caseExpectation(expected.kind, wanted);
  if (cycle) return cycleExpectation(cycle, rules.checks.anyDirection, isCycleStated);
  return isBlindfoldKind(expected.kind) ? blindfoldExpectation(expected.kind) : traitExpectation(expected);
}

function isRight(requirements: Requirements): boolean {
  const { analysis, index, rules, wanted, cycle, pieces } = requirements;
  const { after, afterOtherChoice } = analysis.certainEffects[index]!;
  if (afterOtherChoice) {
    const { diagnose } = expectationOf(requirements);
    return !diagnose(after) && !diagnose(afterOtherChoice);
  }
  if (pieces) return !pieces.diagnose(after);
  if (wanted) return wanted.keys.includes(caseKeys(analysis, wanted.kind)[index] ?? "");
  return cycle
    ? matchesCycle(disturbancesOf(analysis)[index]!, cycle, rules.checks.anyDirection)
    : hasExpectedTrait(requirements);
}

/** Whether an alg that fails was clearly meant to pass. */
function shouldReport(requirements: Requirements): boolean {
  const { analysis, index, rules, expected, wanted, cycle } = requirements;
  const alg = analysis.block.algs[index]!;
  if (!rules.verdict.isNative && isStruckOut(alg)) return false;
  const isOfItsKind = hasExpectedTrait(requirements);
  const isSlip = (): boolean => isSlipOf(analysis, index, expectationOf(requirements).accepts!);
  if (expected.isEnforced && (!isOfItsKind || (!wanted && !cycle))) return true;
  if (wanted) {
    const isLongEnough = isKindWritten(rules) || analysis.effects[index]!.length >= MIN_JUDGED_MOVES;
    if (!isLongEnough || usesSecondSlot(requirements)) return false;
    return wanted.isBinding || isSlip();
  }
  if (!cycle) return false;
  const isLoose = !rules.verdict.isNative && (isInSentence(alg) || hasNamedPart(alg));
  return !isLoose || (!isOfItsKind && isSlip());
}

function hasExpectedTrait({ analysis, index, expected }: Requirements): boolean {
  return (traitsIn(analysis)[index]! & expected.trait) !== 0;
}

function isKindWritten({ settings, inferred }: ScopeRules): boolean {
  return settings.kind !== undefined && !inferred.kind;
}

/** An F2L alg that uses a second slot has no case to compare with those of its alternatives. */
function usesSecondSlot({ analysis, index, expected }: Requirements): boolean {
  const traits = traitsIn(analysis)[index]!;
  return (
    expected.trait === TRAIT.usesOneSlot &&
    !(traits & TRAIT.usesOneSlot) &&
    (traits & TRAIT.usesTwoSlots) !== 0
  );
}

function judgeAgainst(expectation: Expectation, analysis: BlockAnalysis): Judgement[] {
  return analysis.certainEffects.map((effect, index) => {
    if (!effect || isSetup(analysis.block.algs[index]!))
      return { ...UNJUDGED, expectation: () => expectation };
    const isWrong = [effect.after, effect.afterOtherChoice].some(
      (after) => after && expectation.diagnose(after),
    );
    return { outcome: isWrong ? "wrong" : "right", isNamed: false, expectation: () => expectation };
  });
}

const TRAIT_PHRASES: Readonly<Record<number, string>> = {
  [TRAIT.keepsCentres]: "keep the centres",
  [TRAIT.movesFewPieces]: "move only a few",
  [TRAIT.usesTwoSlots]: "keep the cross and two slots",
};

/** For a trait that most algs of a section share, but that belongs to no kind. */
function traitExpectation({ trait }: AlgExpectation): Expectation {
  const phrase = TRAIT_PHRASES[trait]!;
  return {
    isExact: false,
    diagnose(after) {
      if (hasTrait(after, trait)) return undefined;
      const pieces = counted(disturbanceOf(after).pieces.length, "piece");
      const message = `This disturbs ${pieces}, but the other algs here ${phrase}.`;
      return { code: "breaks-solved", message };
    },
  };
}
