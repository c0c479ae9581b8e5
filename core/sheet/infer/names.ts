// Decides which text names cases and which groupings hold alternatives, by testing both against the cases solved.

import { caseOf } from "../../cases/index.js";
import { groupBy } from "../../util/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import {
  caseClaimsOf,
  caseKeys,
  mostFrequent,
  type CaseClaim,
  type CaseKey,
} from "../analysis/caseClaims.js";
import { GROUPINGS, groupsIn } from "../layout/layouts.js";
import { isInSentence } from "../layout/roles.js";
import { isCaseKind } from "../settings.js";
import type { AlgExpectation } from "./expectations.js";
import { addEvidence, isClear, NO_EVIDENCE, scoreEvidence, totalOf, type Evidence } from "./hypotheses.js";

/** The evidence for each name slot and each grouping, keyed by its name. */
export type LayoutEvidence = ReadonlyMap<string, Evidence>;

/** Indexed like the algs of a block. */
type Expectations = readonly (AlgExpectation | undefined)[];

const NO_CLAIMS: readonly CaseClaim[] = [];
const GROUPING_PREFIX = "grouping ";
/** How many wrong names any list may have: swapping two names is a single mistake. */
const TOLERATED_WRONG_NAMES = 2;

const claimsCache = new WeakMap<Expectations, readonly (readonly CaseClaim[])[]>();
const evidenceCache = new WeakMap<Expectations, LayoutEvidence>();

/** The case claims of each alg of a block, from every layout. */
export function claimsIn(
  analysis: BlockAnalysis,
  expectations: Expectations,
): readonly (readonly CaseClaim[])[] {
  if (!claimsCache.has(expectations)) {
    const claims: (readonly CaseClaim[])[] = [];
    for (const expectation of expectations)
      claims.push(
        expectation && isCaseKind(expectation.kind)
          ? caseClaimsOf(analysis, claims.length, expectation.kind, expectation.isStated)
          : NO_CLAIMS,
      );
    claimsCache.set(expectations, withoutTitles(claims, analysis));
  }
  return claimsCache.get(expectations)!;
}

/**
 * Drops the claims of text that heads the algs for many other cases: it is the title of a list, and not a case name.
 */
function withoutTitles(
  claims: readonly (readonly CaseClaim[])[],
  analysis: BlockAnalysis,
): readonly (readonly CaseClaim[])[] {
  const above: { claim: CaseClaim; key: CaseKey | undefined }[] = [];
  for (const [index, all] of claims.entries())
    for (const claim of all)
      if (!claim.source.isLabel) above.push({ claim, key: caseKeys(analysis, claim.kind)[index] });
  const titles = new Set<CaseClaim>();
  for (const claimsOfText of groupBy(above, ({ claim }) => claim.source.owner).values()) {
    for (const group of claimsOfText.length > TOLERATED_WRONG_NAMES
      ? groupBy(claimsOfText, ({ claim }) => claim.slot).values()
      : []) {
      const { keys } = group[0]!.claim;
      const solved = group.flatMap(({ key }) => key ?? []);
      const others = solved.filter((key) => !keys.includes(key));
      if (new Set(others).size > Math.max(TOLERATED_WRONG_NAMES, keys.length, solved.length - others.length))
        for (const { claim } of group) titles.add(claim);
    }
  }
  return titles.size === 0 ? claims : claims.map((all) => all.filter((claim) => !titles.has(claim)));
}

/** The case that each alg solves, under the kind expected of it. */
export function keysIn(analysis: BlockAnalysis, expectations: Expectations): (CaseKey | undefined)[] {
  const keys: (CaseKey | undefined)[] = [];
  for (const expectation of expectations)
    keys.push(
      expectation && isCaseKind(expectation.kind)
        ? caseKeys(analysis, expectation.kind)[keys.length]
        : undefined,
    );
  return keys;
}

export function layoutEvidenceIn(analysis: BlockAnalysis, expectations: Expectations): LayoutEvidence {
  if (!evidenceCache.has(expectations)) {
    const keys = keysIn(analysis, expectations);
    const groupings = keys.some((key) => key !== undefined) ? Object.keys(GROUPINGS) : [];
    const agreements = groupings.map(
      (name) => [GROUPING_PREFIX + name, agreementIn(groupsIn(analysis.block, name), keys)] as const,
    );
    evidenceCache.set(expectations, new Map([...nameEvidence(analysis, expectations), ...agreements]));
  }
  return evidenceCache.get(expectations)!;
}

/** A name counts once, however many algs stand under it, and is confirmed if any of them solves its case. */
function nameEvidence(analysis: BlockAnalysis, expectations: Expectations): [string, Evidence][] {
  const votes = new Map<string, Map<unknown, keyof Evidence>>();
  for (const [index, claims] of claimsIn(analysis, expectations).entries()) {
    for (const claim of claims) {
      const { slot, source } = claim;
      let byOwner = votes.get(slot);
      if (!byOwner) votes.set(slot, (byOwner = new Map<unknown, keyof Evidence>()));
      const vote = voteOn(claim, analysis, index);
      if (vote === "confirmed" || (vote && byOwner.get(source.owner) !== "confirmed"))
        byOwner.set(source.owner, vote);
    }
  }
  return Array.from(votes, ([slot, byOwner]) => {
    const evidence = { ...NO_EVIDENCE };
    for (const vote of byOwner.values()) evidence[vote]++;
    return [slot, evidence];
  });
}

function voteOn(
  { kind, keys, isUsual, source }: CaseClaim,
  analysis: BlockAnalysis,
  index: number,
): keyof Evidence | undefined {
  const key = caseKeys(analysis, kind)[index];
  if (key === undefined) return undefined;
  if (keys.includes(key)) return "confirmed";
  const alg = analysis.block.algs[index]!;
  if (isInSentence(alg)) return undefined;
  // People mix up Ua and Ub, or the two Sunes. In a column of its own, though, that is an inverse or a mirror.
  const familyOf = (each: CaseKey): string | undefined => {
    const named = caseOf(kind, analysis.cube.size, each);
    return /sune/i.test(`${named?.nickname ?? ""} ${named?.family ?? ""}`) ? "sune" : named?.family;
  };
  const isMixedUp = isUsual && familyOf(key) === familyOf(keys[0]!);
  return isMixedUp && (!source.slot.startsWith("column") || alg.entry === alg.place.row.entries[0])
    ? "slips"
    : "refuted";
}

/**
 * Counts the algs that solve their group's commonest case. One per group is left out, as it only agrees with itself.
 */
function agreementIn(
  groups: readonly (readonly number[])[],
  keys: readonly (CaseKey | undefined)[],
): Evidence {
  return groups.reduce((evidence: Evidence, group) => {
    const known = group.map((index) => keys[index]).filter((key) => key !== undefined);
    const common = mostFrequent(known);
    const agreeing = known.filter((key) => key === common).length;
    return addEvidence(evidence, {
      confirmed: Math.max(0, agreeing - 1),
      slips: 0,
      refuted: known.length - agreeing,
    });
  }, NO_EVIDENCE);
}

export function poolEvidence(all: readonly LayoutEvidence[]): LayoutEvidence {
  if (all.length === 1) return all[0]!;
  const pool = new Map<string, Evidence>();
  for (const each of all)
    for (const [name, evidence] of each) pool.set(name, addEvidence(pool.get(name) ?? NO_EVIDENCE, evidence));
  return pool;
}

/**
 * The slots whose names are trusted in a scope: slots that the whole file confirms, unless the scope's own algs
 * contradict them.
 */
export function trustedSlots(
  scopeEvidence: LayoutEvidence,
  fileEvidence: LayoutEvidence,
  isNative: boolean,
): string[] {
  const isColumn = (slot: string): boolean => slot.startsWith("column");
  const hasColumnOfNames = [...scopeEvidence].some(
    ([slot, { confirmed }]) => isColumn(slot) && confirmed > TOLERATED_WRONG_NAMES,
  );
  return [...scopeEvidence].flatMap(([slot, evidence]) => {
    // If one column holds the names, another column that never matches holds notes.
    if (slot.startsWith(GROUPING_PREFIX) || (hasColumnOfNames && isColumn(slot) && evidence.confirmed === 0))
      return [];
    const isLabel = /^(?:label|column \d+ for)/.test(slot);
    if (isNative && isLabel && slot.endsWith("usual")) return slot;
    const isContradicted = evidence.refuted > TOLERATED_WRONG_NAMES + evidence.confirmed;
    const pool = fileEvidence.get(slot)!;
    // A scope with few algs cannot override the rest of the file.
    const canOverrideFile =
      evidence.confirmed > TOLERATED_WRONG_NAMES || pool.refuted <= TOLERATED_WRONG_NAMES + evidence.refuted;
    const isTrusted =
      hasEnoughEvidence(slot, pool, isLabel) ||
      (canOverrideFile && hasEnoughEvidence(slot, evidence, isLabel));
    return isTrusted && !isContradicted ? slot : [];
  });
}

function hasEnoughEvidence(slot: string, { confirmed, slips, refuted }: Evidence, isLabel: boolean): boolean {
  // Everybody shares the names of PLLs, and nearly everybody the numbers of OLLs. Other lists differ here and there.
  const isUsual = slot.endsWith("usual");
  const weight = isUsual || slot.endsWith("oll name") ? 1.5 : 0.3;
  const needed = isUsual ? (isLabel ? 0 : 1) : refuted === 0 ? 2 : slot.includes(", oll ") ? 3 : 4;
  const evidence = { confirmed, slips: 0, refuted: Math.max(0, refuted - TOLERATED_WRONG_NAMES) };
  return confirmed + slips / 2 >= needed && scoreEvidence(evidence, weight) >= 0;
}

export function trustedGroupings(
  scopeEvidence: LayoutEvidence,
  fileEvidence: LayoutEvidence,
  isDocumented: boolean,
  isWritten: boolean,
): string[] {
  return Object.keys(GROUPINGS).filter((name) => {
    const evidence = scopeEvidence.get(GROUPING_PREFIX + name) ?? NO_EVIDENCE;
    const pool = fileEvidence.get(GROUPING_PREFIX + name) ?? NO_EVIDENCE;
    const isFew = totalOf(evidence) < 10 && (isDocumented || evidence.refuted <= 1);
    if (name === "alternatives" && (isWritten || isFew)) return true;
    const share = name === "alternatives" ? 0.8 : 0.9;
    return (
      isClear(evidence, share) || (isClear(pool, share) && evidence.refuted <= 1 + evidence.confirmed / 4)
    );
  });
}
