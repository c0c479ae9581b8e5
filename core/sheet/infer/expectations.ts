// Decides what each alg of a block is expected to do, given the kind inferred for its section.
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import {
  isPartOfLongerAlg,
  isSlipOfTrait,
  MIN_JUDGED_MOVES,
  traitsIn,
  UNKNOWN_TRAITS,
} from "../analysis/evidence.js";
import { TRAIT, traitOf } from "../analysis/traits.js";
import { kindNamedBy } from "../layout/context.js";
import { hasNamedPart, isInSentence, isSetup } from "../layout/roles.js";
import type { KindVerdict } from "../rules.js";
import type { Kind } from "../settings.js";
import {
  chooseHypothesis,
  hypothesesFor,
  hypothesisOf,
  PRIOR,
  sampleOf,
  scoreEvidence,
  plausibilityOfTraits,
} from "./hypotheses.js";
import { strengthOf, type Purpose } from "./kinds.js";

/** What one alg is expected to do. */
export interface AlgExpectation {
  readonly trait: number;
  /** Undefined for a trait that belongs to no kind. */
  readonly kind: Kind | undefined;
  /** Whether a setting, a heading or a label names that kind. */
  readonly isStated: boolean;
  /** Whether a failure is reported even for an alg with no name. */
  readonly isEnforced: boolean;
}

/** The verdict on some neighbouring algs. */
interface RunVerdict extends Pick<KindVerdict, "trait" | "strength" | "isStated"> {
  readonly kind: Kind | undefined;
}

const ONE_SLIP = { confirmed: 0, slips: 1, refuted: 0 };

/**
 * The expectation for each alg of a block. Notes and tutorials mix kinds, so the algs under one caption may get their
 * own verdict, and an alg that fits no verdict is tested as a typo of the traits common in the file. `isWritten` says
 * that a `@kind` line gives the kind.
 */
export function expectationsIn(
  analysis: BlockAnalysis,
  purpose: Purpose,
  isWritten: boolean,
): readonly (AlgExpectation | undefined)[] {
  const key = `expectations ${JSON.stringify([purpose, isWritten])}`;
  return analysis.memo(key, () => findExpectations(analysis, purpose, isWritten));
}

function findExpectations(
  analysis: BlockAnalysis,
  { kind, verdict }: Purpose,
  isWritten: boolean,
): (AlgExpectation | undefined)[] {
  const { algs } = analysis.block;
  if (verdict.strength === "off") return algs.map(() => undefined);
  const written = { trait: verdict.trait, kind, isStated: true, isEnforced: true };
  if (isWritten) return algs.map((alg) => (isSetup(alg) ? undefined : written));

  const sectionVerdict: RunVerdict = { ...verdict, kind };
  const isUniform = verdict.isNative && verdict.strength === "strict";
  const runs = isUniform ? [{ indexes: [...algs.keys()], hint: undefined }] : runsIn(analysis);
  const expectations: (AlgExpectation | undefined)[] = [];
  for (const { indexes, hint } of runs) {
    const local = isUniform ? sectionVerdict : localVerdict(analysis, indexes, hint, sectionVerdict, verdict);
    const { trait, isStated } = local;
    const defaultExpectation = {
      trait,
      kind: local.kind ?? kindOf(trait, analysis),
      isStated,
      isEnforced: true,
    };
    for (const index of indexes)
      expectations[index] = expectationOf(analysis, index, local, defaultExpectation, verdict);
  }
  return expectations;
}

/** Algs that follow one another with no text in between, and whose rows name the same kind or none. */
function runsIn({ block: { algs } }: BlockAnalysis): { indexes: number[]; hint: Kind | undefined }[] {
  const runs: { indexes: number[]; hint: Kind | undefined; captions: unknown }[] = [];
  let hint: Kind | undefined;
  for (const [index, { entry, place, head }] of algs.entries()) {
    const { captions, kind } = place.context;
    if (!head) {
      const texts = [...entry.labels, ...place.row.texts.slice(0, 8).filter(({ text }) => text.length <= 5)];
      hint = texts.map(({ text }) => kindNamedBy(text)).find(Boolean) ?? kind;
    }
    const last = runs.at(-1);
    if (last?.captions === captions && last.hint === hint) last.indexes.push(index);
    else runs.push({ indexes: [index], hint, captions });
  }
  return runs;
}

function localVerdict(
  analysis: BlockAnalysis,
  indexes: readonly number[],
  hint: Kind | undefined,
  sectionVerdict: RunVerdict,
  verdict: KindVerdict,
): RunVerdict {
  const sample = sampleOf(analysis, indexes);
  const hinted = traitOf(hint);
  if (hint === "none") return { trait: 0, kind: undefined, strength: "lenient", isStated: false };
  const { confirmed, refuted } = sectionVerdict.trait
    ? sample.evidenceFor(sectionVerdict.trait)
    : { confirmed: 0, refuted: 1 };
  // A kind that is stated for the whole outranks a looser one that a caption only mentions.
  const isOverruled = sectionVerdict.isStated && hinted !== TRAIT.permutesLastLayer && confirmed > refuted;
  const hasDistinctHint = hinted !== 0 && hinted !== sectionVerdict.trait && !isOverruled;
  if (!hasDistinctHint && confirmed > refuted)
    return hinted === sectionVerdict.trait && !sectionVerdict.isStated
      ? { ...sectionVerdict, kind: hint, isStated: true }
      : sectionVerdict;

  const lenient: RunVerdict = { ...sectionVerdict, strength: "lenient" };
  if (!hasDistinctHint && indexes.length < 3) return lenient;
  const choice = chooseHypothesis(sample, {
    hinted: hasDistinctHint ? hinted : 0,
    surrounding: sectionVerdict.trait,
    traitsOfFile: verdict.traitsOfFile,
  });
  if (!choice || choice.hypothesis.trait === sectionVerdict.trait) return lenient;
  const { hypothesis, isHinted } = choice;
  return {
    trait: hypothesis.trait,
    kind: isHinted ? hint : undefined,
    strength: strengthOf(choice, false),
    isStated: isHinted,
  };
}

function expectationOf(
  analysis: BlockAnalysis,
  index: number,
  local: RunVerdict,
  defaultExpectation: AlgExpectation,
  verdict: KindVerdict,
): AlgExpectation | undefined {
  const alg = analysis.block.algs[index]!;
  const traits = traitsIn(analysis)[index]!;
  if (traits === UNKNOWN_TRAITS) return local.trait && !isSetup(alg) ? defaultExpectation : undefined;
  if (traits & local.trait) return defaultExpectation;
  const unenforced = local.trait ? { ...defaultExpectation, isEnforced: false } : undefined;
  if (analysis.effects[index]!.length < MIN_JUDGED_MOVES && !(verdict.isNative && local.kind === "f2l"))
    return unenforced;
  if (local.trait === TRAIT.usesOneSlot && traits & TRAIT.usesTwoSlots)
    return keepsToOneSlot(analysis) && isSlipOfTrait(analysis, index, local.trait)
      ? defaultExpectation
      : unenforced;
  const traitIfJoined = local.trait === TRAIT.usesOneSlot ? 0 : local.trait || TRAIT.keepsTwoLayers;
  if (!verdict.isNative && traitIfJoined && isPartOfLongerAlg(analysis, index, traitIfJoined))
    return unenforced;

  const { size } = analysis.cube;
  const { tolerated = 0, weight } = hypothesisOf(local.trait, size);
  const plausibility = plausibilityOfTraits(traits, size);
  const isExcused =
    (traits & tolerated && !(local.isStated && (verdict.isNative || size === 3))) ||
    (!verdict.isNative && plausibility > weight);
  const isLoose = !verdict.isNative && (isInSentence(alg) || hasNamedPart(alg));
  if (local.strength === "strict" && !isExcused && !isLoose) return defaultExpectation;

  // Outside 3-style, people give commas and colons meanings of their own.
  const hasOperators = /[,:]|\[.{1,3}\]/.test(alg.place.row.visible.slice(alg.entry.start, alg.entry.end));
  const isSlip = (trait: number): boolean =>
    (!hasOperators || trait >= TRAIT.cyclesThree) && isSlipOfTrait(analysis, index, trait);
  if (local.trait && scoreEvidence(ONE_SLIP, weight, PRIOR) > plausibility && isSlip(local.trait))
    return defaultExpectation;
  const hypothesisIfSlip = hypothesesFor(size).findLast(
    (other) =>
      other.trait & verdict.traitsOfFile &&
      scoreEvidence(ONE_SLIP, other.weight) > plausibility &&
      isSlip(other.trait),
  );
  if (hypothesisIfSlip)
    return {
      trait: hypothesisIfSlip.trait,
      kind: kindOf(hypothesisIfSlip.trait, analysis),
      isStated: false,
      isEnforced: true,
    };
  // An alg that has a name is checked against it, whatever stands around it.
  const mayBeNamed = !unenforced && size === 3 && traits & TRAIT.keepsTwoLayers;
  return mayBeNamed
    ? { trait: TRAIT.keepsTwoLayers, kind: "ll", isStated: false, isEnforced: false }
    : unenforced;
}

/** Whether a long list of F2L algs hardly ever uses a second slot, so that one that does is suspect. */
function keepsToOneSlot(analysis: BlockAnalysis): boolean {
  const oneSlotCount = sampleOf(analysis).evidenceFor(TRAIT.usesOneSlot).confirmed;
  const twoSlotCount = sampleOf(analysis).evidenceFor(TRAIT.usesTwoSlots).confirmed;
  return oneSlotCount >= 20 && twoSlotCount - oneSlotCount <= Math.max(1, 0.06 * oneSlotCount);
}

/** The coarsest kind with this trait: with few algs as evidence, it gives the fewest false reports. */
function kindOf(trait: number, { cube }: BlockAnalysis): Kind | undefined {
  return hypothesisOf(trait, cube.size).kinds[0];
}
