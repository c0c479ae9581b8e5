// Finds algs that are written twice, and cases that appear under two names.
import type { CaseKind } from "../../cases/index.js";
import { areEqual } from "../../group/index.js";
import { problemAt } from "../../notation/index.js";
import { quoted } from "../../util/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { caseKeys, type CaseKey } from "../analysis/caseClaims.js";
import type { BasicEffect } from "../analysis/effect.js";
import type { SheetAlg } from "../layout/block.js";
import type { ScopeRules } from "../rules.js";
import { shortCaseName } from "./cases.js";
import { findingAt, type Finding } from "./finding.js";
import { judgementsIn } from "./judge.js";

/** Shorter algs repeat by chance, so they are not reported as duplicates. */
const MIN_DUPLICATE_MOVES = 4;

let table = createTable(0);

/**
 * Reports each alg whose turns appear earlier in the sheet. This runs on every keystroke, so it uses an
 * open-addressing hash table, which is ten times as fast as a Map.
 */
export function findDuplicateAlgs(analyses: readonly BlockAnalysis[]): Finding[] {
  const hashes = analyses.map(hashesOf);
  const total = hashes.reduce((sum, { length }) => sum + length, 0);
  const mask = 2 ** Math.ceil(Math.log2(2 * total + 1)) - 1;
  if (table.hashes.length <= mask) table = createTable(mask + 1);
  const { hashes: slotHashes, analyses: slotBlocks, indexes: slotIndexes } = table;
  slotHashes.fill(0, 0, mask + 1);

  const findings: Finding[] = [];
  for (let analysis = 0; analysis < hashes.length; analysis++) {
    const blockHashes = hashes[analysis]!;
    for (let index = 0; index < blockHashes.length; index++) {
      const hash = blockHashes[index]!;
      if (hash === 0) continue;
      let slot = hash & mask;
      while (slotHashes[slot] !== 0 && slotHashes[slot] !== hash) slot = (slot + 1) & mask;
      if (slotHashes[slot] === hash) {
        const first = analyses[slotBlocks[slot]!]!;
        const finding = duplicateFinding(first, slotIndexes[slot]!, analyses[analysis]!, index);
        if (finding) findings.push(finding);
      } else {
        slotHashes[slot] = hash;
        slotBlocks[slot] = analysis;
        slotIndexes[slot] = index;
      }
    }
  }
  return findings;
}

function createTable(slots: number): Record<"hashes" | "analyses" | "indexes", Int32Array> {
  return { hashes: new Int32Array(slots), analyses: new Int32Array(slots), indexes: new Int32Array(slots) };
}

function hashesOf(analysis: BlockAnalysis): Int32Array {
  return analysis.memo("hashes", () => new Int32Array(analysis.basicEffects.map(hashOf)));
}

/** 0 for an alg that is unreadable or too short to compare. */
function hashOf(effect: BasicEffect | undefined): number {
  return effect && effect.length >= MIN_DUPLICATE_MOVES ? effect.hash + 1 : 0;
}

function duplicateFinding(
  firstAnalysis: BlockAnalysis,
  firstIndex: number,
  analysis: BlockAnalysis,
  index: number,
): Finding | undefined {
  if (!areAlike(firstAnalysis.basicEffects[firstIndex]!, analysis.basicEffects[index]!)) return undefined;
  const { line } = firstAnalysis.block.algs[firstIndex]!.place;
  const alg = analysis.block.algs[index]!;
  const where = line === alg.place.line ? "earlier on this line" : `on line ${line + 1}`;
  return findingAt(alg, problemAt(alg.entry, "duplicate", `The same alg is also ${where}.`));
}

/** Rules out a hash collision, by comparing length and effect. */
function areAlike(a: BasicEffect, b: BasicEffect): boolean {
  return a.length === b.length && areEqual(a.after.stickers, b.after.stickers);
}

/** Sets whose cases everybody defines alike. In other sets, authors may split a case by slot, angle or edges. */
const STANDARD_KINDS: readonly string[] = ["oll", "pll", "coll", "cmll", "cll", "zbll"];
const MIN_NAMES = 15;
/** If a larger share of its names repeat a case, the list is not meant to have each case once. */
const MAX_SHARED_CASE_RATIO = 0.06;
const MAX_ALGS = 2000;

/** In a list that gives each case a name of its own, two names for one case mean that another case is missing. */
export function findSharedCases(analyses: readonly BlockAnalysis[], rules: ScopeRules): Finding[] {
  const kind = rules.settings.kind as CaseKind;
  const algCount = analyses.reduce((sum, { block }) => sum + block.algs.length, 0);
  if (!STANDARD_KINDS.includes(kind) || algCount > MAX_ALGS) return [];
  const firstByCase = new Map<CaseKey, { alg: SheetAlg; isNamed: boolean }>();
  const names = new Set<string>();
  const pairs: { alg: SheetAlg; first: SheetAlg; key: CaseKey }[] = [];
  let repeatedNames = 0;
  for (const analysis of analyses) {
    const [keys, judgements] = [caseKeys(analysis, kind), judgementsIn(analysis, rules)];
    analysis.block.algs.forEach((alg, index) => {
      const [name, key, { outcome, isNamed }] = [alg.entry.labels[0]?.text, keys[index], judgements[index]!];
      const isFirstOfCase = alg.entry === alg.place.row.entries[0] && !alg.head;
      if (name === undefined || !key || outcome !== "right" || !isFirstOfCase) return;
      const first = firstByCase.get(key);
      if (names.has(name)) repeatedNames++;
      else if (!first) firstByCase.set(key, { alg, isNamed });
      // A name that the cube has confirmed is not the wrong one of the two.
      else if (!isNamed && !first.isNamed && !areVariants(name, first.alg.entry.labels[0]!.text))
        pairs.push({ alg, first: first.alg, key });
      names.add(name);
    });
  }
  const repeatsCases =
    pairs.length > Math.max(1, MAX_SHARED_CASE_RATIO * names.size) || repeatedNames > 0.2 * names.size;
  if (names.size < MIN_NAMES || repeatsCases) return [];
  return pairs.map(({ alg, first, key }) => {
    const solved = shortCaseName(kind, rules.puzzle.cube.size, key) ?? "the same case";
    const message = `This solves ${solved}, and so does ${quoted(first.entry.labels[0]!.text)}. One of the two should solve another case.`;
    return findingAt(alg, problemAt(alg.entry, "same-case", message));
  });
}

/** Whether two names are variants for one case, like `Ua` and `Ua (one-handed)`. */
function areVariants(a: string, b: string): boolean {
  const [short, long] = [a, b].sort((x, y) => x.length - y.length) as [string, string];
  return (
    (long.startsWith(short) && !/^\d/.test(long.slice(short.length))) || /alt|\bOH\b|old|left/i.test(a + b)
  );
}
