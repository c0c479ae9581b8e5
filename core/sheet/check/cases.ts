// Decides which case each alg should solve, from its name or its alternatives, and says why it does not.
import { listInWords } from "../../util/index.js";
import { caseOf, examine, isNothingToSolve, KIND_TITLES, type CaseKind } from "../../cases/index.js";
import type { CubeState } from "../../puzzle/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { caseKeys, mostFrequent, type CaseClaim, type CaseKey } from "../analysis/caseClaims.js";
import { isPartOfLongerAlg, isSlipOf, MIN_JUDGED_MOVES, traitsIn } from "../analysis/evidence.js";
import { TRAIT } from "../analysis/traits.js";
import type { AlgExpectation } from "../infer/expectations.js";
import { claimsIn, keysIn } from "../infer/names.js";
import { groupsIn } from "../layout/layouts.js";
import { hasNamedPart, isInSentence } from "../layout/roles.js";
import type { KindVerdict, ScopeRules } from "../rules.js";
import { type Diagnosis, type Expectation } from "./expectation.js";

/** The cases that an alg may solve. `name` is set when they come from a name, and not from its alternatives. */
export interface ExpectedCase {
  readonly kind: CaseKind;
  readonly keys: readonly CaseKey[];
  readonly name?: string;
  /** Whether a name gives the case, or at least two alternatives agree on it. */
  readonly isStated: boolean;
  /** False if the alg may be there for another reason. It is then wrong only if it is one slip away from the case. */
  readonly isBinding: boolean;
}

/** Checks that an alg is of its kind, and then that it solves the expected case. */
export function caseExpectation(kind: CaseKind, wanted: ExpectedCase | undefined): Expectation {
  const key = wanted?.keys.length === 1 ? wanted.keys[0] : undefined;
  return {
    isExact: key !== undefined,
    aim: { type: "case", kind: wanted?.kind ?? kind, key },
    isBeyondDoubt: (after) => wanted?.isStated === true && !(after && examine(wanted.kind, after).isValid),
    accepts: (after) => solves(after, wanted?.kind ?? kind, wanted?.keys),
    diagnose: (after) => diagnose(after, kind, wanted),
  };
}

function solves(after: CubeState, kind: CaseKind, keys: readonly CaseKey[] | undefined): boolean {
  const examined = examine(kind, after);
  return examined.isValid && (keys?.includes(examined.key) ?? true);
}

function diagnose(after: CubeState, kind: CaseKind, wanted: ExpectedCase | undefined): Diagnosis | undefined {
  const { size } = after.cube;
  const broken = [kind, ...(wanted?.name ? [wanted.kind] : [])].find((each) => !examine(each, after).isValid);
  const isOtherLayerCase = broken !== kind && wanted?.kind === "pll" && kind === "ll";
  if (broken && !isOtherLayerCase) {
    const pieces = listInWords(examine(broken, after).broken);
    const message = `This disturbs ${pieces}, which ${KIND_TITLES[broken]} must keep.`;
    return { code: "breaks-solved", message };
  }
  if (!wanted) return undefined;
  const { isValid, key } = examine(wanted.kind, after);
  if (isValid && wanted.keys.includes(key)) return undefined;
  const solved =
    isValid && isNothingToSolve(key)
      ? "nothing"
      : (isValid && shortCaseName(wanted.kind, size, key)) || "another case";
  const meant = wanted.keys.length === 1 ? shortCaseName(wanted.kind, size, wanted.keys[0]!) : undefined;
  if (wanted.name !== undefined)
    return { code: "wrong-case", message: `This solves ${solved}, not ${meant ?? wanted.name}.` };
  const message = meant
    ? `This solves ${solved}, but its alternatives solve ${meant}.`
    : "This solves another case than its alternatives.";
  return { code: "wrong-case", message };
}

export function shortCaseName(kind: CaseKind, size: number, key: CaseKey): string | undefined {
  const named = caseOf(kind, size, key);
  return named && (named.kind === "pll" ? named.name : named.title);
}

/** The case that each alg should solve, going by its name, or else by the other algs of its group. */
export function expectedCases(
  analysis: BlockAnalysis,
  duties: readonly (AlgExpectation | undefined)[],
  rules: ScopeRules,
): (ExpectedCase | undefined)[] {
  const wanted = wantedByName(analysis, duties, rules);
  const keys = rules.checks.groupings.length > 0 ? keysIn(analysis, duties) : [];
  for (const grouping of rules.checks.groupings) {
    const isDocumented = grouping === "alternatives";
    for (const group of groupsIn(analysis.block, grouping)) {
      const groupKeys = group.map((index) => keys[index]);
      const common = mostFrequent(groupKeys);
      const votes = groupKeys.filter((key) => key === common).length;
      const isMajority = votes > 1 && 2 * votes > groupKeys.filter((key) => key !== undefined).length;
      for (const index of common === undefined ? [] : group) {
        const other =
          isMajority || group.length > 3 ? undefined : rivalKey(analysis, group, index, keys, duties);
        const isBinding = isDocumented && (rules.verdict.isNative || isMajority || keys[index] === undefined);
        const key = isBinding ? common : (other ?? common);
        const kind = duties[index]?.kind as CaseKind | undefined;
        const isSameKind = kind !== undefined && kind === duties[group[groupKeys.indexOf(key)]!]?.kind;
        if (isSameKind) wanted[index] ??= { kind, keys: [key!], isStated: isMajority, isBinding };
      }
    }
  }
  return wanted;
}

/**
 * The case to expect of an alg that disagrees with another. The wrong alg is one slip away from the other's case; if
 * both are, it is the later one.
 */
function rivalKey(
  analysis: BlockAnalysis,
  group: readonly number[],
  index: number,
  keys: readonly (CaseKey | undefined)[],
  duties: readonly (AlgExpectation | undefined)[],
): CaseKey | undefined {
  const rival = group.find((other) => keys[other] !== undefined && keys[other] !== keys[index]);
  if (rival === undefined) return undefined;
  const [own, kind] = [keys[index], duties[index]?.kind as CaseKind];
  // A few moves on a line of their own are more likely a part of a wrapped alg than another alg.
  if (analysis.effects[rival]!.length < MIN_JUDGED_MOVES) return own;
  const isRivalWrong =
    rival > index && own !== undefined && isSlipOf(analysis, rival, (after) => solves(after, kind, [own]));
  return isRivalWrong ? own : keys[rival];
}

function wantedByName(
  analysis: BlockAnalysis,
  duties: readonly (AlgExpectation | undefined)[],
  { checks, verdict }: ScopeRules,
): (ExpectedCase | undefined)[] {
  const slots = new Set(checks.nameSlots);
  const claims = claimsIn(analysis, duties).map((all, index) => trustedClaim(all, slots, analysis, index));
  const confirmed = claims.filter(
    (claim, index): claim is CaseClaim => !!claim && holds(claim, analysis, index),
  );
  return claims.map((claim, index) => {
    if (!claim) return undefined;
    const strictness = holds(claim, analysis, index)
      ? "binding"
      : strictnessOf(claim, { analysis, index, duty: duties[index]!, confirmed }, verdict);
    const { kind, keys, name } = claim;
    return strictness === "none"
      ? undefined
      : { kind, keys, name, isStated: true, isBinding: strictness === "binding" };
  });
}

function holds({ kind, keys }: CaseClaim, analysis: BlockAnalysis, index: number): boolean {
  return keys.includes(caseKeys(analysis, kind)[index] ?? "");
}

function trustedClaim(
  claims: readonly CaseClaim[],
  slots: ReadonlySet<string>,
  analysis: BlockAnalysis,
  index: number,
): CaseClaim | undefined {
  if (claims.length === 1) return slots.has(claims[0]!.slot) ? claims[0] : undefined;
  const trusted = claims.filter(({ slot }) => slots.has(slot));
  // `Ua` is more specific than `U perms` above it, and one text may name both an OLL and a PLL.
  const nearest = trusted.find(({ keys }) => keys.length === 1) ?? trusted[0];
  return (
    trusted.find((claim) => claim.source === nearest?.source && holds(claim, analysis, index)) ?? nearest
  );
}

/** An alg that does not solve its named case, with the names in its block that the cube confirmed. */
interface Miss {
  readonly analysis: BlockAnalysis;
  readonly index: number;
  readonly duty: AlgExpectation;
  readonly confirmed: readonly CaseClaim[];
}

/** How strictly a name applies to an alg that misses its case. `loose` reports only an alg that is one slip away. */
function strictnessOf(
  { kind, name, source }: CaseClaim,
  { analysis, index, duty, confirmed }: Miss,
  { isNative, strength }: KindVerdict,
): "binding" | "loose" | "none" {
  const alg = analysis.block.algs[index]!;
  const isCase = caseKeys(analysis, kind)[index] !== undefined;
  // Once one alg confirms a heading, the others under it may be setups or comparisons.
  const isHeadingConfirmed =
    !source.isLabel && confirmed.some((other) => other.source.owner === source.owner);
  // Under the name of an EO case, EOLR lists also have the algs that leave the centres turned.
  if (isCase && kind === "lse" && confirmed.some((other) => other.name === name)) return "none";
  if (!isNative) {
    if (!duty.isEnforced && isPartOfLongerAlg(analysis, index, duty.trait)) return "none";
    // Some authors call both Sunes "sune".
    const isSune = (text: string): boolean => text.toLowerCase() === "sune";
    if (isSune(name) && isAntisune(analysis, index) && confirmed.some((other) => isSune(other.name)))
      return "none";
    // Blindfold solvers give a perm's name to what is left of it without its setup move.
    const isSetUpPerm = !isCase && strength !== "strict" && traitsIn(analysis)[index]! & TRAIT.swapsTwoPairs;
    if (isSetUpPerm || isInSentence(alg) || hasNamedPart(alg)) return "loose";
  }
  return !isHeadingConfirmed || (isCase && strength === "strict") ? "binding" : "loose";
}

function isAntisune(analysis: BlockAnalysis, index: number): boolean {
  const key = caseKeys(analysis, "oll")[index];
  return key !== undefined && caseOf("oll", analysis.cube.size, key)?.nickname?.toLowerCase() === "antisune";
}
