// Decides what a list of algs is for, by scoring each hypothesis against the traits that the algs have.

import { definitionOf } from "../../cases/index.js";
import { SOLVING_STEPS } from "../../puzzle/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { isSlipOfTrait, voteOnTrait, groupByEvidence } from "../analysis/evidence.js";
import { TRAIT, traitOf } from "../analysis/traits.js";
import { isCaseKind, KINDS, type Kind } from "../settings.js";

/** The evidence on one hypothesis: how many of its claims hold, miss by one slip (a typo), or fail outright. */
export interface Evidence {
  readonly confirmed: number;
  readonly slips: number;
  readonly refuted: number;
}

export const NO_EVIDENCE: Evidence = { confirmed: 0, slips: 0, refuted: 0 };

/** Scores are log-odds against "the algs have nothing in common". About 1 alg in 30 has a slip: ln 30 ≈ 3.5. */
const SLIP_COST = 3.5;
const MAX_SLIP_SCORE = 2;
const REFUTATION_COST = 6;

/** The bonus for a hypothesis that a heading, the file's name or the surrounding sections suggest. */
export const PRIOR = 5;

/**
 * Scores a hypothesis. `weight` is the value of a confirmed claim: higher if it seldom holds by chance. A slip counts
 * for the hypothesis and not against it, so that one mistake does not hide others.
 */
export function scoreEvidence({ confirmed, slips, refuted }: Evidence, weight: number, prior = 0): number {
  return (
    prior +
    confirmed * weight +
    slips * Math.min(weight - SLIP_COST, MAX_SLIP_SCORE) -
    refuted * REFUTATION_COST
  );
}

export function addEvidence(a: Evidence, b: Evidence): Evidence {
  return { confirmed: a.confirmed + b.confirmed, slips: a.slips + b.slips, refuted: a.refuted + b.refuted };
}

export function totalOf({ confirmed, slips, refuted }: Evidence): number {
  return confirmed + slips + refuted;
}

/** Whether there are at least five claims, of which this share hold or are slips. */
export function isClear(evidence: Evidence, share = 0.8): boolean {
  return totalOf(evidence) >= 5 && evidence.confirmed + evidence.slips >= share * totalOf(evidence);
}

/** Whether over 80% of five or more claims fail. The hypothesis is then wrong, and not the sheet. */
function isRefuted(evidence: Evidence): boolean {
  return totalOf(evidence) >= 5 && evidence.refuted > 0.8 * totalOf(evidence);
}

/** The hypothesis that a list's algs all have one trait. */
export interface Hypothesis {
  readonly trait: number;
  /** The score for each alg that has the trait. The stricter the trait, the higher. */
  readonly weight: number;
  /** The kinds with this trait, from the coarsest (fewest distinct cases) to the finest. */
  readonly kinds: readonly Kind[];
  /** Looser traits that correct algs in such lists often have instead. */
  readonly tolerated?: number;
}

/** A table entry. Its `kinds` are only those borrowed from another trait: `inferableKinds` adds the rest. */
type HypothesisEntry = Omit<Hypothesis, "kinds"> & Partial<Hypothesis>;

const CYCLE_WEIGHTS: readonly HypothesisEntry[] = [
  { trait: TRAIT.flipsEdges, weight: 6.5 },
  { trait: TRAIT.twistsCorners, weight: 6.5 },
  { trait: TRAIT.cyclesThree, weight: 6 },
  { trait: TRAIT.swapsTwoPairs, weight: 6 },
];

const SMALL_CUBE_WEIGHTS: readonly HypothesisEntry[] = [
  { trait: TRAIT.keepsBottomCorners, weight: 3.6, tolerated: TRAIT.keepsBottomFace },
  { trait: TRAIT.keepsBottomFace, weight: 3 },
  { trait: TRAIT.usesOneCornerSlot, weight: 1.8, kinds: ["f2l"] },
];

const STANDARD_CUBE_WEIGHTS: readonly HypothesisEntry[] = [
  { trait: TRAIT.permutesLastLayer, weight: 7.5, tolerated: TRAIT.keepsTwoLayers },
  ...CYCLE_WEIGHTS,
  { trait: TRAIT.keepsEdgeOrientation, weight: 5.1, kinds: ["oll"], tolerated: TRAIT.keepsRouxBlocks },
  { trait: TRAIT.solvesLastSixEdges, weight: 5 },
  { trait: TRAIT.keepsTwoLayers, weight: 4, tolerated: TRAIT.keepsRouxBlocks },
  { trait: TRAIT.keepsRouxBlocks, weight: 3.2 },
  { trait: TRAIT.movesFewPieces, weight: 3 },
  { trait: TRAIT.usesOneSlot, weight: 2, tolerated: TRAIT.usesTwoSlots },
  { trait: TRAIT.usesTwoSlots, weight: 1 },
];

const BIG_CUBE_WEIGHTS: readonly HypothesisEntry[] = [
  ...CYCLE_WEIGHTS,
  { trait: TRAIT.keepsTwoLayers, weight: 3.8, tolerated: TRAIT.keepsCentres },
  { trait: TRAIT.movesFewPieces, weight: 3 },
  { trait: TRAIT.keepsCentres, weight: 1 },
];

const HYPOTHESES = [SMALL_CUBE_WEIGHTS, STANDARD_CUBE_WEIGHTS, BIG_CUBE_WEIGHTS].map((entries, index) =>
  entries.map(({ trait, weight, tolerated = 0, kinds = [] }): Hypothesis => ({
    trait,
    weight,
    tolerated,
    kinds: [...kinds, ...inferableKinds(trait, index + 2)],
  })),
);

/**
 * The kinds that can be inferred from a trait. Kinds that solve the cube are finest, so come last. Size 4 stands for
 * all big cubes.
 */
function inferableKinds(trait: number, size: number): Kind[] {
  const isInferable = (kind: Kind): boolean =>
    !isCaseKind(kind) || (!definitionOf(kind).isNeverInferred && (definitionOf(kind).size ?? 3) === size);
  const solvesCube = (kind: Kind): boolean =>
    isCaseKind(kind) && definitionOf(kind).to[0] === SOLVING_STEPS.solved;
  return KINDS.filter((kind) => traitOf(kind) === trait && isInferable(kind)).sort(
    (a, b) => Number(solvesCube(a)) - Number(solvesCube(b)),
  );
}

/** The hypotheses for a cube size, heaviest first. */
export function hypothesesFor(size: number): readonly Hypothesis[] {
  return HYPOTHESES[size === 2 ? 0 : size === 3 ? 1 : 2]!;
}

/** A stated kind may have a trait that is never inferred on its cube. */
export function hypothesisOf(trait: number, size: number): Hypothesis {
  const tolerated = size === 2 ? TRAIT.keepsBottomFace : size > 3 ? TRAIT.keepsCentres : 0;
  return (
    hypothesesFor(size).find((each) => each.trait === trait) ?? { trait, weight: 4, kinds: [], tolerated }
  );
}

/** The plausibility of an alg with these traits: the weight of the strictest hypothesis that it fits. */
export function plausibilityOfTraits(traits: number, size: number): number {
  return hypothesesFor(size).find(({ trait }) => traits & trait)?.weight ?? 0;
}

/** A set of algs, as evidence for what they are meant to do. */
export interface AlgSample {
  readonly size: number;
  /** Counts every failure as refuted, as looking for slips takes a hundred times as long. */
  readonly evidenceFor: (trait: number) => Evidence;
  readonly slipsOf: (trait: number) => number;
}

/** What is known of a sample before its algs are examined. */
export interface Priors {
  /** The trait of the kind in a heading or the file's name. It stands unless the algs refute it. */
  readonly hinted: number;
  /** The trait of the surrounding algs. */
  readonly surrounding: number;
  /** The traits common in the file. Slips are looked for only under these and `surrounding`. */
  readonly traitsOfFile: number;
}

export interface HypothesisChoice {
  readonly hypothesis: Hypothesis;
  readonly evidence: Evidence;
  readonly isHinted: boolean;
}

/** By how much the best hypothesis must beat "these algs have nothing in common". */
const MARGIN = 1;

/** The hypothesis that best explains a sample, if any does. */
export function chooseHypothesis(
  sample: AlgSample,
  { hinted, surrounding, traitsOfFile }: Priors,
): HypothesisChoice | undefined {
  if (hinted) {
    const evidence = withSlips(sample, hinted);
    if (!isRefuted(evidence))
      return { hypothesis: hypothesisOf(hinted, sample.size), evidence, isHinted: true };
  }
  let best: HypothesisChoice | undefined;
  let bestScore = MARGIN;
  const scoreOf = ({ trait, weight }: Hypothesis, evidence: Evidence): number =>
    scoreEvidence(evidence, weight, trait === surrounding ? PRIOR : 0);
  const consider = (hypothesis: Hypothesis, evidence: Evidence): void => {
    const points = scoreOf(hypothesis, evidence);
    if (points > bestScore && totalOf(evidence) > 0)
      [best, bestScore] = [{ hypothesis, evidence, isHinted: false }, points];
  };
  const hypotheses = hypothesesFor(sample.size);
  for (const hypothesis of hypotheses) consider(hypothesis, sample.evidenceFor(hypothesis.trait));
  for (const hypothesis of hypotheses.filter(({ trait }) => trait & (traitsOfFile | surrounding))) {
    const { confirmed, refuted } = sample.evidenceFor(hypothesis.trait);
    const maxScore = scoreOf(hypothesis, { confirmed, slips: refuted, refuted: 0 });
    if (refuted > 0 && (maxScore > bestScore || best?.hypothesis === hypothesis))
      consider(hypothesis, withSlips(sample, hypothesis.trait));
  }
  return best;
}

/** The trait that most algs of a sample clearly have, or 0. */
export function clearTraitOf(sample: AlgSample): number {
  const common = hypothesesFor(sample.size).filter(({ trait }) => {
    const { confirmed, refuted } = sample.evidenceFor(trait);
    return confirmed >= refuted;
  });
  const traitsOfFile = common.reduce((traits, { trait }) => traits | trait, 0);
  const choice = chooseHypothesis(sample, { hinted: 0, surrounding: 0, traitsOfFile });
  return choice &&
    choice.evidence.confirmed >= 3 &&
    isClear({ ...choice.evidence, confirmed: choice.evidence.confirmed + 2 }, 0.7)
    ? choice.hypothesis.trait
    : 0;
}

/** The evidence for a trait, with slips told apart from other failures. Skips that search when most algs fail. */
export function withSlips(sample: AlgSample, trait: number): Evidence {
  const evidence = sample.evidenceFor(trait);
  const { confirmed, refuted } = evidence;
  if (refuted === 0 || refuted > Math.max(30, confirmed)) return evidence;
  const slips = sample.slipsOf(trait);
  return { confirmed, slips, refuted: refuted - slips };
}

/** A sample of some algs of one block, by default all. */
export function sampleOf(analysis: BlockAnalysis, indexes?: readonly number[]): AlgSample {
  const create = (members: Iterable<number>): AlgSample => {
    const groups = groupByEvidence(analysis, members);
    return cachedSample({
      size: analysis.cube.size,
      evidenceFor(trait) {
        const evidence = { confirmed: 0, slips: 0, refuted: 0 };
        for (const group of groups) {
          const vote = voteOnTrait(group, trait);
          if (vote === "for") evidence.confirmed += group.indexes.length;
          else if (vote === "against") evidence.refuted += group.indexes.length;
        }
        return evidence;
      },
      slipsOf: (trait) =>
        groups
          .flatMap((group) => (voteOnTrait(group, trait) === "against" ? group.indexes : []))
          .filter((index) => isSlipOfTrait(analysis, index, trait)).length,
    });
  };
  return indexes ? create(indexes) : analysis.memo("sample", () => create(analysis.block.algs.keys()));
}

export function poolSamples(samples: readonly AlgSample[]): AlgSample {
  if (samples.length === 1) return samples[0]!;
  return cachedSample({
    size: samples[0]!.size,
    evidenceFor: (trait) =>
      samples.reduce((all, sample) => addEvidence(all, sample.evidenceFor(trait)), NO_EVIDENCE),
    slipsOf: (trait) => samples.reduce((all, sample) => all + sample.slipsOf(trait), 0),
  });
}

function cachedSample({ size, evidenceFor, slipsOf }: AlgSample): AlgSample {
  const [evidence, slips]: [Evidence[], number[]] = [[], []];
  return {
    size,
    evidenceFor: (trait) => (evidence[31 - Math.clz32(trait)] ??= evidenceFor(trait)),
    slipsOf: (trait) => (slips[31 - Math.clz32(trait)] ??= slipsOf(trait)),
  };
}
