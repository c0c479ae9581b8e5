// Reads the text near an alg as a case name. The label `Ua` "claims" that its alg solves the Ua perm.
import {
  CASE_KINDS,
  casesNamedBy,
  examine,
  isNothingToSolve,
  type AlgExamination,
  type CaseKind,
  type LabelClaim,
} from "../../cases/index.js";
import { findNameCandidates, type NameCandidate } from "../layout/layouts.js";
import { memoizeByLabel } from "../memoize.js";
import { withoutPads } from "../read/structure.js";
import type { BlockAnalysis } from "./blockAnalysis.js";
import { traitsIn } from "./evidence.js";
import { TRAIT } from "./traits.js";

/** A name's claim that an alg solves one of some cases. */
export interface CaseClaim {
  readonly source: NameCandidate;
  /** `NameCandidate.slot` plus the kind and name style. Claims that share a slot are trusted or ignored together. */
  readonly slot: string;
  /** May differ from the section's kind: a mixed last-layer list names both OLLs and PLLs. */
  readonly kind: CaseKind;
  readonly keys: readonly CaseKey[];
  /** Whether the name is standard. False for numbers and nicknames that vary by author. */
  readonly isUsual: boolean;
  /** The part of the text that names the case. */
  readonly name: string;
}

type ParsedName = Omit<CaseClaim, "source" | "slot"> & {
  readonly style: string;
  readonly namesItsSet: boolean;
};

const NONE: readonly CaseClaim[] = [];
const LAST_LAYER_KINDS: readonly CaseKind[] = ["oll", "ollcp", "ll", "coll", "zbll"];

/** The candidate names of each alg of a block. An alternative inherits the names of its case's first alg. */
function namesIn(analysis: BlockAnalysis): readonly (readonly NameCandidate[])[] {
  return analysis.memo("names", () => {
    let names: readonly NameCandidate[] = [];
    return analysis.block.algs.map((alg) => (alg.head ? names : (names = findNameCandidates(alg))));
  });
}

/**
 * The claims that an alg's names make under this kind, at most one per slot. Unless the kind `isStated`, a last-layer
 * alg may also have the name of an OLL or a PLL.
 */
export function caseClaimsOf(
  analysis: BlockAnalysis,
  index: number,
  kind: CaseKind,
  isStated: boolean,
): readonly CaseClaim[] {
  const { size } = analysis.cube;
  const isMixed = kind === "ll" || (!isStated && LAST_LAYER_KINDS.includes(kind));
  const others: readonly CaseKind[] = kind === "oll" ? ["pll"] : ["pll", "oll"];
  const kinds = isMixed || (kind !== "oll" && LAST_LAYER_KINDS.includes(kind)) ? [kind, ...others] : [kind];
  let claims = NONE;
  for (const source of namesIn(analysis)[index]!) {
    for (const each of kinds) {
      const parsed = each === "ll" ? undefined : nameParsers.get(each)!(source.text, size);
      if (!parsed || !canApply(parsed, analysis, index, isMixed)) continue;
      // `OLL 25` is that case in a list of COLL too.
      if (each !== kind && !isMixed && !/^OLL ?\d+$/i.test(source.text)) continue;
      if (claims.some((claim) => claim.source.slot === source.slot && claim.kind === each)) continue;
      const { keys, isUsual, name } = parsed;
      const slot = slotOf(source.slot, each, parsed.style);
      claims = claims.concat({ source, slot, kind: each, keys, isUsual, name });
    }
  }
  return claims;
}

let lastSlot = { place: "", kind: "", style: "", text: "" };

/** Builds a claim's slot. The last string is reused, so that Maps hash it once for neighbouring algs. */
function slotOf(place: string, kind: CaseKind, style: string): string {
  if (lastSlot.place !== place || lastSlot.kind !== kind || lastSlot.style !== style)
    lastSlot = { place, kind, style, text: `${place}, ${kind} ${style}` };
  return lastSlot.text;
}

function canApply(
  { kind, style, namesItsSet }: ParsedName,
  analysis: BlockAnalysis,
  index: number,
  isMixed: boolean,
): boolean {
  const isOllNickname = kind === "oll" && style !== "name" && style !== "usual";
  if (!isMixed && !isOllNickname) return true;
  const key = caseKeys(analysis, kind)[index];
  // `L` and `H` also name edge shapes, so an OLL nickname is trusted only if the alg keeps the edges oriented.
  if (isOllNickname && key !== undefined && !(traitsIn(analysis)[index]! & TRAIT.keepsEdgeOrientation))
    return false;
  // In a mixed list `T` may be a PLL or an OLL, and the alg says which.
  return !isMixed || namesItsSet || (key !== undefined && !isNothingToSolve(key));
}

const nameParsers = new Map(
  CASE_KINDS.map((kind) => [
    kind,
    memoizeByLabel((text, size: number) => parseName(withoutPads(text), kind, size)),
  ]),
);

function parseName(text: string, kind: CaseKind, size: number): ParsedName | undefined {
  for (const part of possibleNamesIn(text)) {
    const claim = casesNamedBy(part, kind, size);
    if (claim && !isVague(claim, part.slice(claim.start, claim.end))) {
      return {
        kind: claim.cases[0]!.kind,
        keys: claim.cases.map(({ key }) => key),
        isUsual: claim.isUsual,
        name: part.slice(claim.start, claim.end),
        style: claim.isUsual ? "usual" : claim.style,
        namesItsSet: /perm|pll|oll|sune/i.test(part),
      };
    }
  }
  return undefined;
}

/**
 * The parts of a text that may be a case name: all of it, the rest after a prefix such as `3. ` or `name:`, `tperm` as
 * `T perm`, each part of `n8/T-perm`, the last part, a leading number, and a final bracket.
 */
function possibleNamesIn(text: string): string[] {
  if (text.length > 100) return [];
  const bare = text.replace(/^\s*(?:\d+[.)] +|[-*] +)?(?:(?:name|case|title|label) *[:=] *)?/i, "");
  const parts = bare.split(/\/| [-–—|] |: /).filter((part) => /perm|[op]ll|sune/i.test(part));
  const isOneOfSeveral = parts.length > 1 || /\b[A-Z][a-d]? ?\//.test(bare);
  const number = /^#?\d+(?=[-.:)]? ?\p{L})/u.exec(text) ?? [];
  const unspacedPerm = /^([a-z])([a-d]?)[-_]?perm$/.exec(bare);
  const perm = unspacedPerm ? [`${unspacedPerm[1]!.toUpperCase()}${unspacedPerm[2]!} perm`] : [];
  const last =
    /(?<=\d [-–] )\d+$|(?<=\p{L}{2} ?[-–] ?)[A-Z][a-d]?(?=\W*$)|(?<=\d \()[^()]+(?=\)$)/u.exec(text) ?? [];
  const remark = /(?<=\p{L} \()[^()]*(?:perm|[op]ll)[^()]*(?=\)\W*$)/iu.exec(text) ?? [];
  return [...new Set([text, bare, ...perm, ...(isOneOfSeveral ? [] : parts), ...last, ...number, ...remark])];
}

/** Authors disagree on which cases are fish or squares, so such names claim nothing. */
function isVague({ isUsual, cases }: LabelClaim, name: string): boolean {
  return !isUsual && cases.length > 1 && cases[0]!.kind === "oll" && !/^[TUL]\b/.test(name);
}

export type CaseKey = AlgExamination["key"];

/** The case of each alg; none for one that cannot be judged or breaks what the kind must keep. */
export function caseKeys(analysis: BlockAnalysis, kind: CaseKind): readonly (CaseKey | undefined)[] {
  return analysis.memo(kind, () =>
    analysis.certainEffects.map((effect) => {
      const examined = effect && examine(kind, effect.after);
      return examined?.isValid ? examined.key : undefined;
    }),
  );
}

/** The most frequent key. A tie goes to the first. */
export function mostFrequent<Key>(keys: readonly (Key | undefined)[]): Key | undefined {
  const counts = new Map<Key, number>();
  for (const key of keys) if (key !== undefined) counts.set(key, (counts.get(key) ?? 0) + 1);
  let best: Key | undefined;
  for (const [key, count] of counts) if (best === undefined || count > counts.get(best)!) best = key;
  return best;
}
