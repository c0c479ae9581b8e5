import { applyEdit, findAll, print, toPlain, type Edit, type Sequence } from "../../notation/index.js";
import { hasMoves, mapChildren, mapItems, type Replacer } from "../../transform/index.js";
import type { PlacedRow, SheetAlg } from "../layout/block.js";
import { rangeIn, type TextEdit } from "../position.js";
import { verifyEdits } from "./readBack.js";
import { readRow, type Row } from "../read/row.js";
import type { Entry } from "../read/entry.js";
import { isFreeText } from "../read/format.js";
import type { Sheet } from "../sheet.js";

/** Longer labels are left unaligned, so that they do not push every neighbour to the right. */
const MAX_ALIGNED_WIDTH = 32;
const WIDE_CHARACTERS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\uff01-\uff60]/gu;

/** What stands before the first alg of a line that can be aligned: a label, or the indent of an alternative. */
interface LinePrefix {
  readonly place: PlacedRow;
  readonly text: string;
}

/** Evens out spacing, straightens primes and aligns labelled algs. A line that would read differently is left alone. */
export function layoutEdits(sheet: Sheet): TextEdit[] {
  const prefixes = isFreeText(sheet.format) ? alignedPrefixes(sheet.algs) : new Map<PlacedRow, string>();
  const all = sheet.rowsBetween(0, sheet.lineCount).flatMap((place) => {
    const { text, row } = place;
    if (place.structure) return [];
    const prefix = prefixes.get(place);

    const edits = row.entries.flatMap((entry, index) => [
      ...joinerEdit(row.entries[index - 1], entry, text),
      ...algEdit(entry, text, row.visible),
    ]);
    if (prefix !== undefined) edits.unshift({ start: 0, end: row.entries[0]!.start, text: prefix });
    const changes = edits.filter((edit) => edit.text !== text.slice(edit.start, edit.end));
    if (changes.length === 0) return [];
    if (!readsAlike(row, readRow(changes.reduceRight(applyEdit, text), place.options))) return [];
    return changes.map((edit) => ({ range: rangeIn(place, edit), newText: edit.text }));
  });
  return verifyEdits(sheet, all) ?? [];
}

/** An alg with a problem is not formatted, since its spelling is the evidence of what was meant. */
function algEdit({ start, end, tree, problems, isQuoted }: Entry, text: string, unmarked: string): Edit[] {
  const written = text.slice(start, end);
  const isUnfinished = findAll(tree, "group").some(({ body }) => !hasMoves(body));
  const hasMarkup = unmarked.slice(start, end) !== written;
  return problems.length > 0 || isQuoted || hasMarkup || isUnfinished
    ? []
    : [{ start, end, text: print(straightenPrimes(tree)) }];
}

function joinerEdit(before: Entry | undefined, entry: Entry, text: string): Edit[] {
  const isJoined = before && /^ *! *$/.test(text.slice(before.end, entry.start));
  return isJoined ? [{ start: before.end, end: entry.start, text: " ! " }] : [];
}

function straightenPrimes(tree: Sequence): Sequence {
  const plain = (suffix: string): string => toPlain(suffix).replace(/ +/g, " ");
  const visit: Replacer = (node) =>
    mapChildren("suffix" in node ? { ...node, suffix: plain(node.suffix) } : node, visit);
  return mapItems(tree, visit);
}

function readsAlike(before: Row, after: Row): boolean {
  const summary = ({ entries }: Row): string =>
    JSON.stringify(
      entries.map(({ tree, labels, problems, isAlternative }) => [
        print(straightenPrimes(tree)),
        labels.map(({ text }) => text),
        problems.length,
        findAll(tree, "either").length,
        isAlternative,
      ]),
    );
  return summary(before) === summary(after);
}

/** The new text before the first alg of each line. Lines are aligned with their neighbours that have a label too. */
function alignedPrefixes(algs: readonly SheetAlg[]): Map<PlacedRow, string> {
  const runs: LinePrefix[][] = [];
  for (const alg of algs) {
    const text = prefixOf(alg);
    if (text === undefined) continue;
    const last = runs.at(-1)?.at(-1);
    const isNextLine = last?.place.lastLine === alg.place.line - 1;
    if (isNextLine) runs.at(-1)!.push({ place: alg.place, text });
    else if (text !== "") runs.push([{ place: alg.place, text }]);
  }
  const prefixes = new Map<PlacedRow, string>();
  for (const run of runs) {
    const widths = run.map(({ text }) => widthOf(text)).filter((width) => width <= MAX_ALIGNED_WIDTH);
    const column = widths.reduce((widest, width) => Math.max(widest, width), 0);
    let labelWidth = 0;
    for (const { place, text } of run) {
      if (text !== "") labelWidth = widthOf(text);
      prefixes.set(place, text + " ".repeat(Math.max(column, labelWidth) + 1 - widthOf(text)));
    }
  }
  return prefixes;
}

function prefixOf({ entry, place, head }: SheetAlg): string | undefined {
  if (entry !== place.row.entries[0] || place.row.cells.length > 1 || place.text.includes("\t"))
    return undefined;
  const before = place.text.slice(0, entry.start).trimEnd();
  if (head) return before === "" ? "" : undefined;
  const [label] = entry.labels;
  const separator = label && /^ *([:=>-]|：) *$/.exec(place.text.slice(label.end, entry.start))?.[1];
  if (!separator || /[|<`]/.test(before)) return undefined;
  return place.text.slice(0, label.end) + (/[:：]/.test(separator) ? separator : ` ${separator}`);
}

function widthOf(text: string): number {
  return text.length + (text.match(WIDE_CHARACTERS)?.length ?? 0);
}
