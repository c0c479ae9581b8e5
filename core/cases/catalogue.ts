// The named cases of each kind, and recognition of the case that an alg solves.

import { caseStyleOf } from "../picture/index.js";
import { Cube, type CubeState } from "../puzzle/index.js";
import { aufText } from "./adjustments.js";
import { CASE_KINDS, definitionOf, type CaseKind } from "./caseSets.js";
import type { CaseEntry, CaseSpelling } from "./definition.js";
import { computeCaseKey, findMatchingView, type CaseKey } from "./keys.js";
import { examine, isNothingToSolve, rulesOf, type AlgExamination } from "./kinds.js";
import { resizeState } from "./states.js";

export interface NamedCase extends Omit<CaseEntry, "spellings"> {
  readonly kind: CaseKind;
  readonly key: CaseKey;
  /** `PLL Ua`, `OLL 27`, `ZBLL Pi 12` */
  readonly title: string;
}

/** The named cases of one kind on one cube. */
export interface Catalogue {
  readonly cases: readonly NamedCase[];
  readonly byKey: ReadonlyMap<CaseKey, NamedCase>;
  readonly spellings: ReadonlyMap<NamedCase, readonly CaseSpelling[]>;
}

const cataloguesBySize = new Map<CaseKind, Catalogue[]>(CASE_KINDS.map((kind) => [kind, []]));

export function catalogueOf(kind: CaseKind, size: number): Catalogue {
  return (cataloguesBySize.get(kind)![size] ??= compile(kind, Cube.ofSize(size)));
}

function compile(kind: CaseKind, cube: Cube): Catalogue {
  const byKey = new Map<CaseKey, NamedCase>();
  const allSpellings = new Map<NamedCase, CaseSpelling[]>();
  const { title, cases } = definitionOf(kind);
  const keyOfState = ({ cube, stickers }: CubeState): CaseKey =>
    computeCaseKey(rulesOf(kind, cube).aspects, stickers, 0);
  for (const { spellings, ...entry } of cases?.(cube.size, keyOfState) ?? []) {
    const state = resizeState(entry.state, cube);
    const key = keyOfState(state);
    if (isNothingToSolve(key)) continue;
    const named = byKey.get(key) ?? { title: `${title} ${entry.name}`, ...entry, kind, key, state };
    byKey.set(key, named);
    allSpellings.set(named, [...(allSpellings.get(named) ?? []), ...spellings]);
  }
  return { cases: [...byKey.values()], byKey, spellings: allSpellings };
}

export interface RecognisedCase {
  readonly named: NamedCase;
  /** The turn of U from the usual picture to where the alg starts, or "". */
  readonly aufBefore: string;
  /** The turn of U that is then left to do after the alg, or "". */
  readonly aufAfter: string;
}

/** A kind's named cases, in their usual order. Empty if it has none. */
export function casesOf(kind: CaseKind, size: number): readonly NamedCase[] {
  return catalogueOf(kind, size).cases;
}

export function caseOf(kind: CaseKind, size: number, key: CaseKey): NamedCase | undefined {
  return catalogueOf(kind, size).byKey.get(key);
}

/** The case that an alg solves, given a solved cube after it. Without `kind`, the common kinds are tried in order. */
export function recognise(after: CubeState, kind?: CaseKind): RecognisedCase | undefined {
  const { size } = after.cube;
  for (const candidate of kindsToTry(kind, size)) {
    const examined = examine(candidate, after);
    if (!examined.isValid || isNothingToSolve(examined.key)) continue;
    const named = caseOf(candidate, size, examined.key);
    if (!named) continue;
    const isCommutatorThroughSlot =
      !kind && candidate === "f2l" && caseStyleOf(examined.caseState).mask !== "f2l";
    return isCommutatorThroughSlot ? undefined : withAufs(named, examined);
  }
  return undefined;
}

/** The case's title in every set that it belongs to, the narrowest first: `ZBLL T 37`, `COLL T 5`, `OLL 24`. */
export function caseTitlesOf(after: CubeState): string[] {
  const { size } = after.cube;
  if (!recognise(after)) return [];
  const cases = CASE_KINDS.filter((kind) => kind !== "ll" && (definitionOf(kind).size === 2) === (size === 2))
    .flatMap((kind) => recognise(after, kind)?.named ?? [])
    .sort((a, b) => casesOf(b.kind, size).length - casesOf(a.kind, size).length);
  return [...new Set(cases.map(({ title }) => title))];
}

/** `(U) PLL Ua (U')`: the AUFs before and after, from the angle of the usual picture. */
export function caseText({ named, aufBefore, aufAfter }: RecognisedCase): string {
  return [aufBefore && `(${aufBefore})`, named.title, aufAfter && `(${aufAfter})`].filter(Boolean).join(" ");
}

function kindsToTry(kind: CaseKind | undefined, size: number): readonly CaseKind[] {
  if (kind === "ll") return ["pll", "parity", "oll"];
  if (kind) return [kind];
  if (size === 2) return ["cll", "eg"];
  return size === 3 ? ["pll", "oll", "f2l", "cmll", "lse"] : ["pll", "parity", "oll", "f2l"];
}

function withAufs(named: NamedCase, { caseState, spin }: AlgExamination): RecognisedCase {
  const { aspects } = rulesOf(named.kind, caseState.cube);
  const { before, after } = findMatchingView(aspects, caseState.stickers, spin, named.state.stickers);
  return { named, aufBefore: aufText(before), aufAfter: aufText(after) };
}
