// Recognises algs that are not ordinary members of their list, and so are read or checked differently.

import { chooseNotation } from "../../puzzle/index.js";
import { firstIndex } from "../../util/index.js";
import { isLabelledScramble, type SheetAlg } from "./block.js";
import { namesSetup } from "./context.js";

/** More words than this before an alg are a sentence, and not its name. */
const MAX_LABEL_WORDS = 3;
const MAX_SENTENCE_PARTS = 8;
/** Two characters of Chinese or Japanese count as a word. */
const WORD = /\p{Lo}{1,2}|[\p{Lu}\p{Ll}]\p{Ll}+/gu;
const STRIKE_MARK = /~~|<\/?(?:s|del|strike)\b[^<>]*>/gi;
const PROSE_FIELD = /^(?:desc|note|comment|text|hint|tip|help|remark)/i;
const TRIGGER = /sexy|sledge|hedge|trigger/i;

/** Whether an alg is a scramble, inverse or mirror, and so does not solve the case named beside it. */
export function isSetup({ entry: { labels, cell }, place }: SheetAlg): boolean {
  return (
    (place.row.cells.length > 1 && place.context.setupColumns.includes(cell.column)) ||
    namesSetup(labels[0]?.text ?? "") ||
    namesSetup(cell.field ?? "")
  );
}

export function isInSentence({ entry, place: { row } }: SheetAlg): boolean {
  if (entry.isQuoted || PROSE_FIELD.test(entry.cell.field ?? "")) return true;
  const wordsIn = ({ text }: { text: string }): number => text.match(WORD)?.length ?? 0;
  // Code spans and tags split one column's text into several cells.
  const next = firstIndex(row.texts, ({ start }) => start >= entry.start);
  const near = row.texts.slice(Math.max(0, next - MAX_SENTENCE_PARTS), next + MAX_SENTENCE_PARTS);
  const beside = near.filter(({ cell }) => cell.column === entry.cell.column && cell !== entry.cell);
  const labelsInCell = entry.labels.filter(({ start }) => start >= entry.cell.start);
  const before = [...labelsInCell, ...beside.filter(({ start }) => start < entry.start)];
  return (
    beside.some((text) => text.start > entry.end && wordsIn(text) > 0) ||
    before.reduce((sum, text) => sum + wordsIn(text), 0) > MAX_LABEL_WORDS
  );
}

export function isStruckOut({ entry, place: { text, structure } }: SheetAlg): boolean {
  if (structure) return structure.isStruckOut;
  const before = text.slice(0, entry.start);
  const hasMarks = text.slice(entry.start, entry.end).search(STRIKE_MARK) >= 0;
  return (before.match(STRIKE_MARK)?.length ?? 0) % 2 === 1 || hasMarks || before.includes("line-through");
}

/** Whether some of its moves are given by a name, as in `F [sexy] F'`, so that it cannot be turned as it is read. */
export function hasNamedPart({ entry: { tree } }: SheetAlg): boolean {
  const isMoves = ({ kind }: { kind: string }): boolean => kind !== "note";
  const [first, last] = [tree.items.findIndex(isMoves), tree.items.findLastIndex(isMoves)];
  return tree.items.some(
    (item, index) =>
      item.kind === "note" &&
      item.role === "remark" &&
      (TRIGGER.test(item.text) || (first < index && index < last && /\p{L}{3}/u.test(item.text))),
  );
}

/** The scramble above an alg of a puzzle other than a cube, and the steps in between. */
export function stepsBefore({ stepBefore }: SheetAlg): SheetAlg[] {
  return stepBefore ? [...stepsBefore(stepBefore), stepBefore] : [];
}

/** An alg's puzzle, in its notation. Where its moves do not show that, a scramble is in the WCA's, and a step in that of the line above. */
export function notationOf(alg: SheetAlg): ReturnType<typeof chooseNotation> {
  const { puzzle } = alg.place.options;
  if (puzzle.cube) return { puzzle };
  const above = alg.stepBefore && notationOf(alg.stepBefore).puzzle.notations?.chosen;
  return chooseNotation(puzzle, alg.entry.tree, isLabelledScramble(alg) ? "wca" : above);
}
