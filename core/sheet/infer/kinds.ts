// Infers the kind (PLL, commutators, a solve…) of each stretch: the lines that share a section and its settings. The
// evidence is its algs, its headings and its neighbours.

import type { CaseKind } from "../../cases/index.js";
import { fastFlatMap, getOrCompute, groupBy } from "../../util/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { caseClaimsOf, caseKeys } from "../analysis/caseClaims.js";
import { cycleClaimsOf } from "../analysis/cycleClaims.js";
import { TRAIT, traitOf } from "../analysis/traits.js";
import type { Section } from "../read/outline.js";
import type { KindVerdict } from "../rules.js";
import { isBlindfoldKind, isCaseKind, isSolveKind, type Kind } from "../settings.js";
import { solveKindOf } from "../solves/detection.js";
import {
  chooseHypothesis,
  clearTraitOf,
  hypothesesFor,
  hypothesisOf,
  isClear,
  poolSamples,
  sampleOf,
  totalOf,
  withSlips,
  type AlgSample,
  type HypothesisChoice,
  type Priors,
} from "./hypotheses.js";
import type { Parsing, StretchReader } from "./stretchReader.js";

/** What a stretch's algs are for. `kind` is set only when it is certain enough to show to the user. */
export interface Purpose {
  readonly kind: Kind | undefined;
  readonly verdict: KindVerdict;
}

/** The algs of a section and all its subsections, on one cube. */
interface Pool {
  readonly members: readonly Member[];
  readonly sample: AlgSample;
  readonly trait: number;
  /** Whether nearly all the algs have `trait`, or are one typo away from it. */
  readonly isClear: boolean;
  kind?: Kind | undefined;
}

/** One stretch, with its algs as evidence. */
interface Member {
  readonly reader: StretchReader;
  readonly analyses: readonly BlockAnalysis[];
  readonly sample: AlgSample;
  readonly solveKind: Kind | undefined;
  readonly hasAlgs: boolean;
  /** The last result, and the inputs that it was computed from. */
  last?: { readonly key: string; readonly purpose: Purpose };
}

/** How many cases `kindFor` samples to choose between kinds such as COLL and ZBLL. */
const MAX_SAMPLED_CASES = 200;

/**
 * In a file with this few algs, the only last-layer alg may be the one with a typo, so `COMMONEST_TRAITS` are assumed.
 */
const FEW_ALGS = 30;
const COMMONEST_TRAITS = TRAIT.keepsTwoLayers | TRAIT.keepsBottomCorners;

/** Sibling sections pool their evidence, so that a section of one alg is judged like its neighbours. */
export function inferPurposes(all: readonly StretchReader[], parsings: readonly Parsing[]): Purpose[] {
  const members = all.map((reader, index) => memberOf(reader, parsings[index]!));
  const lists = members.filter(
    ({ hasAlgs, solveKind, reader }) => hasAlgs && !solveKind && isCheckedOnCube(reader),
  );
  const listsBySize = groupBy(lists, ({ sample }) => sample.size);
  const poolsBySize = new Map(Array.from(listsBySize, ([size, group]) => [size, new Pools(group)]));
  return members.map((member) => {
    const pools = poolsBySize.get(member.sample.size);
    const pool = pools?.around(member);
    const priors = {
      hinted: traitOf(member.reader.stretch.hints.kind),
      surrounding: pool?.trait ?? 0,
      traitsOfFile: pools?.traitsOfFile ?? 0,
    };
    const isPoolClear = pool?.isClear ?? false;
    const poolKind =
      pool?.isClear && !priors.hinted ? (pool.kind ??= kindFor(pool.trait, pool.members)) : undefined;
    const key = `${priors.surrounding} ${priors.traitsOfFile} ${String(isPoolClear)} ${poolKind ?? ""}`;
    if (member.last?.key !== key)
      member.last = { key, purpose: purposeOf(member, priors, isPoolClear, poolKind) };
    return member.last.purpose;
  });
}

class Pools {
  readonly traitsOfFile: number;
  private readonly members = new Map<Section, Member[]>();
  private readonly pools = new Map<Section, Pool>();

  constructor(lists: readonly Member[]) {
    for (const member of lists)
      for (const section of member.reader.stretch.sections)
        getOrCompute(this.members, section, () => []).push(member);
    const { sample } = this.poolOf(lists[0]!.reader.stretch.sections.at(-1)!);
    this.traitsOfFile = hypothesesFor(sample.size).reduce((traits, { trait }) => {
      const evidence = sample.evidenceFor(trait);
      const isLikely = trait & COMMONEST_TRAITS && totalOf(evidence) <= FEW_ALGS;
      return traits | (isLikely || evidence.confirmed >= Math.max(1, 0.1 * totalOf(evidence)) ? trait : 0);
    }, 0);
  }

  /** The nearest section that holds other stretches too, and whose algs clearly have a trait. */
  around({ reader: { stretch } }: Member): Pool | undefined {
    for (const section of stretch.sections) {
      const pool = (this.members.get(section)?.length ?? 0) > 1 ? this.poolOf(section) : undefined;
      if (pool?.trait) return pool;
    }
    return undefined;
  }

  private poolOf(section: Section): Pool {
    return getOrCompute(this.pools, section, () => {
      const members = this.members.get(section)!;
      const sample = poolSamples(members.map((member) => member.sample));
      const trait = clearTraitOf(sample);
      return { members, sample, trait, isClear: trait !== 0 && isClear(withSlips(sample, trait), 0.9) };
    });
  }
}

function memberOf(reader: StretchReader, parsing: Parsing): Member {
  const known = reader.memo("members", () => new Map<Parsing, Member>());
  return getOrCompute(known, parsing, () => {
    const analyses = reader.analyses(parsing);
    const { settings, hints } = reader.stretch;
    const hasAlgs = analyses.some(({ block }) => block.algs.length > 0);
    const mayBeSolve = hasAlgs && !settings.kind && isCheckedOnCube(reader);
    const solveKind = isSolveKind(settings.kind)
      ? settings.kind
      : mayBeSolve
        ? solveKindOf(analyses, hints.kind)
        : undefined;
    const sample = poolSamples(analyses.map((each) => sampleOf(each)));
    return { reader, analyses, hasAlgs, solveKind, sample };
  });
}

/** Whether to check a stretch's algs on a cube: not under `@kind none`, or for another puzzle. */
function isCheckedOnCube({ stretch: { settings, hints }, firstParsing }: StretchReader): boolean {
  return (
    !firstParsing.settings.otherPuzzle &&
    settings.kind !== "none" &&
    (!hints.isOtherPuzzle || settings.kind !== undefined)
  );
}

function purposeOf(
  member: Member,
  priors: Priors,
  isPoolClear: boolean,
  poolKind: Kind | undefined,
): Purpose {
  const { reader, sample, solveKind, analyses } = member;
  const { settings, hints } = reader.stretch;
  const common = { traitsOfFile: priors.traitsOfFile, isNative: reader.native };
  const stated = (kind: Kind): Purpose => ({
    kind,
    verdict: { ...common, trait: traitOf(kind), strength: "strict", isStated: true },
  });
  if (solveKind || !isCheckedOnCube(reader) || !member.hasAlgs)
    return {
      kind: solveKind ?? settings.kind,
      verdict: { ...common, trait: 0, strength: "off", isStated: false },
    };
  if (settings.kind) return stated(settings.kind);

  const named = hintedKindOf(member);
  const hinted = isOutvoted(named, member, priors.surrounding) ? undefined : named;
  const choice = chooseHypothesis(sample, {
    ...priors,
    hinted: traitOf(hinted),
    ...(hints.kind === "none" && { surrounding: 0 }),
  });
  if (!choice?.isHinted && isCaseKind(hinted) && areLabelledAs(hinted, analyses)) return stated(hinted);
  if (!hinted && !(choice && isClear(choice.evidence)) && isListOfPlls(member)) return stated("pll");
  if (!choice) {
    const refuted = isCaseKind(hinted) ? hinted : undefined;
    return {
      kind: undefined,
      verdict: { ...common, trait: 0, strength: "lenient", isStated: false, refuted },
    };
  }
  const { hypothesis, evidence, isHinted } = choice;
  const isLikeNeighbours = isPoolClear && hypothesis.trait === priors.surrounding;
  const ownKind =
    !isHinted && isClear(evidence) && (totalOf(evidence) > 20 || !isLikeNeighbours)
      ? kindFor(hypothesis.trait, [member])
      : undefined;
  return {
    kind: isHinted ? hinted : (ownKind ?? (isLikeNeighbours ? poolKind : undefined)),
    verdict: {
      ...common,
      trait: hypothesis.trait,
      strength: strengthOf(choice, reader.native, isLikeNeighbours),
      isStated: isHinted,
    },
  };
}

export function strengthOf(
  { evidence, isHinted }: HypothesisChoice,
  isNative: boolean,
  isLikeNeighbours = false,
): KindVerdict["strength"] {
  if (isNative) return isHinted || isClear(evidence) ? "strict" : "lenient";
  return isClear(evidence, 0.85) || (isLikeNeighbours && evidence.confirmed >= 4 * evidence.refuted)
    ? "strict"
    : "lenient";
}

/** The kind that a heading names, or `comms` where the algs are named by their cycles. */
function hintedKindOf({ reader, analyses, sample }: Member): Kind | undefined {
  const { kind } = reader.stretch.hints;
  const isConfirmed = (each: Kind): boolean => sample.evidenceFor(traitOf(each)).confirmed > 0;
  // Ortega's OLL and PBL move the bottom layer's corners about.
  if (
    sample.size === 2 &&
    (kind === "oll" || kind === "pll") &&
    !reader.native &&
    sample.evidenceFor(traitOf(kind)).refuted > 1
  )
    return undefined;
  if (kind === "cll" && sample.size === 3) return "cmll";
  // "Parity" and "flip" are too ambiguous to trust unless some alg confirms them.
  if (isCaseKind(kind) || kind === "comms" || (isBlindfoldKind(kind) && isConfirmed(kind))) return kind;
  return isConfirmed("comms") && analyses.some(namesCycles) ? "comms" : undefined;
}

/** Whether to ignore a heading in a non-native file: no alg fits its kind, and all fit that of their neighbours. */
function isOutvoted(
  kind: Kind | undefined,
  { reader, sample, analyses }: Member,
  surrounding: number,
): boolean {
  if (!isCaseKind(kind) || reader.native || surrounding === 0) return false;
  const { confirmed, refuted } = sample.evidenceFor(traitOf(kind));
  const isLikeNeighbours = sample.evidenceFor(surrounding).refuted === 0;
  return confirmed === 0 && refuted > 1 && isLikeNeighbours && !areLabelledAs(kind, analyses);
}

function namesCycles(analysis: BlockAnalysis): boolean {
  return analysis.memo(
    "names cycles",
    () =>
      analysis.block.algs.some(({ place }) => place.grid) ||
      cycleClaimsOf(analysis).some((claim) => claim?.spelling === "stickers"),
  );
}

/** Whether 80% of the labels name cases of this kind. The kind then stands, however many of the algs are wrong. */
function areLabelledAs(kind: CaseKind, analyses: readonly BlockAnalysis[]): boolean {
  const labelled = analyses.flatMap((analysis) =>
    analysis.block.algs.map((_, index) =>
      caseClaimsOf(analysis, index, kind, true).some(({ source, isUsual }) => source.isLabel && isUsual),
    ),
  );
  return labelled.filter(Boolean).length >= 0.8 * labelled.length;
}

/** Whether the labels name several PLLs and some alg is a PLL, which counts as much as a heading. */
function isListOfPlls({ analyses, sample }: Member): boolean {
  if (sample.size !== 3 || sample.evidenceFor(traitOf("pll")).confirmed === 0) return false;
  const names = new Set(
    fastFlatMap(analyses, (analysis) =>
      analysis.memo("names of PLLs", () =>
        analysis.block.algs.flatMap(
          ({ entry }) => /^[AGJNRU][a-d]\b/.exec(entry.labels[0]?.text ?? "") ?? [],
        ),
      ),
    ),
  );
  return names.size > 1 && areLabelledAs("pll", analyses);
}

/** The coarsest kind with this trait that tells apart as many of the listed cases as any finer kind does. */
function kindFor(trait: number, members: readonly Member[]): Kind | undefined {
  const kinds = hypothesisOf(trait, members[0]!.sample.size).kinds as readonly CaseKind[];
  if (kinds.length < 2) return kinds[0];
  const analyses = members.flatMap((member) => member.analyses);
  const counts = kinds.map((kind) => {
    const keys = new Set<unknown>();
    let sampled = 0;
    for (const analysis of analyses) {
      if (sampled > MAX_SAMPLED_CASES) break;
      const [finest, keysOfKind] = [caseKeys(analysis, kinds.at(-1)!), caseKeys(analysis, kind)];
      analysis.block.algs.forEach(({ head }, index) => {
        if (finest[index] === undefined || head) return;
        keys.add(keysOfKind[index]);
        sampled++;
      });
    }
    return keys.size;
  });
  return kinds[counts.indexOf(Math.max(...counts))]!;
}
