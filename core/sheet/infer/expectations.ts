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
  /** Whether failing it is reported even where the alg has no name. */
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

  const whole: RunVerdict = { ...verdict, kind };
  const isUniform = verdict.isNative && verdict.strength === "strict";
  const runs = isUniform ? [{ indexes: [...algs.keys()], hint: undefined }] : runsIn(analysis);
  const expectations: (AlgExpectation | undefined)[] = [];
  for (const { indexes, hint } of runs) {
    const local = isUniform ? whole : localVerdict(analysis, indexes, hint, whole, verdict);
    const { trait, isStated } = local;
    const usual = { trait, kind: local.kind ?? kindOf(trait, analysis), isStated, isEnforced: true };
    for (const index of indexes) expectations[index] = expectationOf(analysis, index, local, usual, verdict);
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
  whole: RunVerdict,
  verdict: KindVerdict,
): RunVerdict {
  const sample = sampleOf(analysis, indexes);
  const hinted = traitOf(hint);
  if (hint === "none") return { trait: 0, kind: undefined, strength: "lenient", isStated: false };
  const { confirmed, refuted } = whole.trait ? sample.evidenceFor(whole.trait) : { confirmed: 0, refuted: 1 };
  // A kind that is stated for the whole outranks a looser one that a caption only mentions.
  const isOverruled = whole.isStated && hinted !== TRAIT.permutesLastLayer && confirmed > refuted;
  const isOwn = hinted !== 0 && hinted !== whole.trait && !isOverruled;
  if (!isOwn && confirmed > refuted)
    return hinted === whole.trait && !whole.isStated ? { ...whole, kind: hint, isStated: true } : whole;

  const lenient: RunVerdict = { ...whole, strength: "lenient" };
  if (!isOwn && indexes.length < 3) return lenient;
  const choice = chooseHypothesis(sample, {
    hinted: isOwn ? hinted : 0,
    surrounding: whole.trait,
    traitsOfFile: verdict.traitsOfFile,
  });
  if (!choice || choice.hypothesis.trait === whole.trait) return lenient;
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
  usual: AlgExpectation,
  verdict: KindVerdict,
): AlgExpectation | undefined {
  const alg = analysis.block.algs[index]!;
  const traits = traitsIn(analysis)[index]!;
  if (traits === UNKNOWN_TRAITS) return local.trait && !isSetup(alg) ? usual : undefined;
  if (traits & local.trait) return usual;
  const unenforced = local.trait ? { ...usual, isEnforced: false } : undefined;
  if (analysis.effects[index]!.length < MIN_JUDGED_MOVES && !(verdict.isNative && local.kind === "f2l"))
    return unenforced;
  if (local.trait === TRAIT.usesOneSlot && traits & TRAIT.usesTwoSlots)
    return keepsToOneSlot(analysis) && isSlipOfTrait(analysis, index, local.trait) ? usual : unenforced;
  const wholeTrait = local.trait === TRAIT.usesOneSlot ? 0 : local.trait || TRAIT.keepsTwoLayers;
  if (!verdict.isNative && wholeTrait && isPartOfLongerAlg(analysis, index, wholeTrait)) return unenforced;

  const { size } = analysis.cube;
  const { tolerated = 0, weight } = hypothesisOf(local.trait, size);
  const plausibility = plausibilityOfTraits(traits, size);
  const isExcused =
    (traits & tolerated && !(local.isStated && (verdict.isNative || size === 3))) ||
    (!verdict.isNative && plausibility > weight);
  const isLoose = !verdict.isNative && (isInSentence(alg) || hasNamedPart(alg));
  if (local.strength === "strict" && !isExcused && !isLoose) return usual;

  // Outside 3-style, people give commas and colons meanings of their own.
  const hasOperators = /[,:]|\[.{1,3}\]/.test(alg.place.row.visible.slice(alg.entry.start, alg.entry.end));
  const isSlip = (trait: number): boolean =>
    (!hasOperators || trait >= TRAIT.cyclesThree) && isSlipOfTrait(analysis, index, trait);
  if (local.trait && scoreEvidence(ONE_SLIP, weight, PRIOR) > plausibility && isSlip(local.trait))
    return usual;
  const slipped = hypothesesFor(size).findLast(
    (other) =>
      other.trait & verdict.traitsOfFile &&
      scoreEvidence(ONE_SLIP, other.weight) > plausibility &&
      isSlip(other.trait),
  );
  if (slipped)
    return { trait: slipped.trait, kind: kindOf(slipped.trait, analysis), isStated: false, isEnforced: true };
  // An alg that has a name is checked against it, whatever stands around it.
  const mayBeNamed = !unenforced && size === 3 && traits & TRAIT.keepsTwoLayers;
  return mayBeNamed
    ? { trait: TRAIT.keepsTwoLayers, kind: "ll", isStated: false, isEnforced: false }
    : unenforced;
}

/** Whether a long list of F2L algs hardly ever uses a second slot, so that one that does is suspect. */
function keepsToOneSlot(analysis: BlockAnalysis): boolean {
  const one = sampleOf(analysis).evidenceFor(TRAIT.usesOneSlot).confirmed;
  const two = sampleOf(analysis).evidenceFor(TRAIT.usesTwoSlots).confirmed;
  return one >= 20 && two - one <= Math.max(1, 0.06 * one);
}

/** The coarsest kind with this trait: with few algs as evidence, it gives the fewest false reports. */
function kindOf(trait: number, { cube }: BlockAnalysis): Kind | undefined {
  return hypothesisOf(trait, cube.size).kinds[0];
}
