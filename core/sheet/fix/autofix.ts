import { isError, SEVERITIES, type Fix } from "../../notation/index.js";
import { movesOf } from "../../puzzle/index.js";
import { doubtfulEndsOf } from "../analysis/otherReadings.js";
import type { Finding } from "../check/finding.js";
import { fitEditToCell, type SectionScope, type SheetAlg } from "../layout/block.js";
import { findNameCandidates } from "../layout/layouts.js";
import { isInSentence, isStruckOut } from "../layout/roles.js";
import { isBefore, rangeIn, type TextEdit, type TextPosition } from "../position.js";
import type { SheetFormat } from "../read/format.js";
import { Sheet } from "../sheet.js";
import { turnsKey } from "./candidates.js";
import { entriesAfterFix, fixesFor } from "./fixes.js";

/** One fix can uncover the next problem of the same alg. */
export const MAX_FIX_ROUNDS = 10;

/** Applies the safe fixes, or with `unsafe` every fix that is the only one for its problem. Line endings are kept. */
export function autofix(
  original: string,
  format: SheetFormat,
  name = "",
  { unsafe = false } = {},
): { text: string; fixed: number } {
  let text = original;
  let fixed = 0;
  for (let round = 0; round < MAX_FIX_ROUNDS; round++) {
    const edits = automaticFixes(new Sheet(text, format, name), unsafe);
    if (edits.length === 0) break;
    text = applyTextEdits(text, edits);
    fixed += edits.length;
  }
  return { text, fixed };
}

/** The edits may come in any order, but must not overlap. */
export function applyTextEdits(text: string, edits: readonly TextEdit[]): string {
  const lineStarts = [0, ...Array.from(text.matchAll(/\r\n|[\r\n]/g), (end) => end.index + end[0].length)];
  const lineEnding = /\r\n|[\r\n]/.exec(text)?.[0] ?? "\n";
  let result = "";
  let copied = 0;
  const offsetOf = ({ line, character }: TextPosition): number =>
    (lineStarts[line] ?? text.length) + character;
  const sorted = edits.toSorted((a, b) => (isBefore(a.range.start, b.range.start) ? -1 : 1));
  for (const { range, newText } of sorted) {
    result += text.slice(copied, offsetOf(range.start)) + newText.replaceAll("\n", lineEnding);
    copied = offsetOf(range.end);
  }
  return result + text.slice(copied);
}

/** One round of `autofix`. It has at most one edit for each cell, so that none overlap. */
export function automaticFixes(sheet: Sheet, unsafe: boolean): TextEdit[] {
  const fixes = new Map<object, TextEdit>();
  const isSafe = createSafetyTest(sheet);
  const findings = sheet.findings.filter(({ problem }) => SEVERITIES[problem.code] !== "hint");
  // An alg with any error that has no single fix may not be an alg at all, and a partial fix would mangle it.
  const unfixable = new Set(
    findings.filter((each) => isError(each.problem) && fixesFor(each).length !== 1).map(({ alg }) => alg),
  );
  for (const finding of findings) {
    const { place, alg } = finding;
    const [only, ...rivals] = fixesFor(finding);
    const key = alg?.entry.cell ?? place;
    if (!only || rivals.length > 0 || fixes.has(key) || (alg && unfixable.has(alg))) continue;
    if (!unsafe && !isSafe(finding, only)) continue;
    const edit = alg ? fitEditToCell(alg, only) : only;
    fixes.set(key, { range: rangeIn(place, edit), newText: edit.text });
  }
  return [...fixes.values()];
}

const MISTAKE_WORD = /\b(?:mistakes?|wrong(?:ly)?|incorrect(?:ly)?|typos?|oops|misturn\w*|dnf)\b/i;
const MAX_CONTEXT_LENGTH = 2000;

/** Why a fix may not be made without asking. */
export type FixDoubt =
  | "unproven"
  | "in-sentence"
  | "struck-out"
  | "called-wrong"
  | "beside-text"
  | "hidden-text"
  | "misread-column"
  | "copies-neighbour";

/** Tests whether a fix may be made without asking. */
export function createSafetyTest(sheet: Sheet): (finding: Finding, fix: Fix) => boolean {
  const doubtAbout = createDoubtFinder(sheet);
  return (finding, fix) => doubtAbout(finding, fix) === undefined;
}

/** A fix is beyond doubt if the cube has proved it, and nothing around the alg suggests that it is meant as written. */
export function createDoubtFinder(sheet: Sheet): (finding: Finding, fix: Fix) => FixDoubt | undefined {
  let misread: ReadonlySet<SheetAlg> | undefined;
  return ({ alg }, fix) => {
    if (!fix.isProven || !alg) return "unproven";
    if (isInSentence(alg)) return "in-sentence";
    if (isStruckOut(alg)) return "struck-out";
    if (isCalledWrong(alg)) return "called-wrong";
    if (doubtfulEndsOf(alg).length > 0 || addsBesideText(alg, fix)) return "beside-text";
    if (cutsHiddenText(alg, fix)) return "hidden-text";
    if ((misread ??= algsOfMisreadColumns(sheet)).has(alg)) return "misread-column";
    return copiesNeighbour(sheet, alg, fix) ? "copies-neighbour" : undefined;
  };
}

/** A quotation, or an alg that its name, heading or comment calls a mistake, is there to show that mistake. */
function isCalledWrong(alg: SheetAlg): boolean {
  const { text, row } = alg.place;
  const names = findNameCandidates(alg).map((name) => name.text);
  const around = [row.visible.slice(0, MAX_CONTEXT_LENGTH), ...names];
  return /^\s*>/.test(text) || around.some((each) => MISTAKE_WORD.test(each));
}

/** Text right next to the alg may be the missing move itself, mistyped. */
function addsBesideText({ entry, place: { row } }: SheetAlg, { start, end }: Fix): boolean {
  const before = row.visible.slice(entry.cell.start, entry.start);
  const after = row.visible.slice(entry.end, entry.cell.end);
  return (end <= entry.start && /[\w'’] +$/.test(before)) || (start >= entry.end && /^ +\w/.test(after));
}

/** Whether the fix touches text that was masked or respelt before parsing, such as markup. */
function cutsHiddenText({ place: { text, row, structure } }: SheetAlg, { start, end }: Fix): boolean {
  const around = (whole: string): string =>
    whole.slice(Math.max(0, start - 1), end + 1).replace(/[*_~"]/g, " ");
  return around(structure?.visible ?? text) !== around(row.visible);
}

/** Where most algs of a column are wrong, it is likelier that we have misread the column. */
function algsOfMisreadColumns(sheet: Sheet): Set<SheetAlg> {
  const wrong = new Set(sheet.findings.flatMap(({ problem, alg }) => (alg && isError(problem) ? alg : [])));
  const columnsOf = ({ blocks }: SectionScope): SheetAlg[][] => {
    const columns: SheetAlg[][] = [];
    for (const { algs } of blocks) for (const alg of algs) (columns[alg.entry.cell.column] ??= []).push(alg);
    return columns;
  };
  const isMisread = (algs: readonly SheetAlg[]): boolean =>
    algs.filter((alg) => wrong.has(alg)).length > Math.max(2, algs.length / 2);
  return new Set(sheet.scopes.flatMap(columnsOf).filter(isMisread).flat());
}

/**
 * Whether the fix would make the alg equal to another on its line. It was then meant to differ, perhaps as the inverse.
 */
function copiesNeighbour(sheet: Sheet, alg: SheetAlg, fix: Fix): boolean {
  const { place } = alg;
  const neighbours = sheet.algsBetween(place.line, place.line).filter((other) => other !== alg);
  const [fixed] = entriesAfterFix(alg, fix);
  const puzzle = place.scope.puzzle;
  const turns = turnsKey(movesOf({ ...sheet.asWritten(alg), tree: fixed!.tree }), puzzle);
  return neighbours.some((other) => {
    const valid = sheet.validAlg(other);
    return valid && turnsKey(movesOf(valid), puzzle) === turns;
  });
}
