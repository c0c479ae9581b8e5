import type { Span } from "../../notation/index.js";
import type { Alg, Puzzle } from "../../puzzle/index.js";
import type { SheetAlg } from "../layout/block.js";
import { rangeIn, type TextEdit } from "../position.js";
import { isFreeText } from "../read/format.js";
import type { Sheet } from "../sheet.js";

/**
 * Sorts the alternatives of each alg's case, lowest score first and errors last. Labels stay in place, and comments
 * move with their algs. Algs with neither labels nor alternatives are sorted among themselves. The edits still have to
 * pass `verifyEdits`.
 */
export function planSorting(
  sheet: Sheet,
  algs: readonly SheetAlg[],
  scoreOf: (alg: Alg<Puzzle>) => number,
): TextEdit[] {
  const cases = [...new Set(algs.map((alg) => alg.head ?? alg))].map((head) => sheet.alternativesOf(head));
  const areUnlabelledSingles = cases.every(
    (alternatives) => alternatives.length === 1 && alternatives[0]!.entry.labels.length === 0,
  );
  return (areUnlabelledSingles && isFreeText(sheet.format) ? [cases.flat()] : cases).flatMap(
    (alternatives) => {
      const movesComments = alternatives.every(
        ({ entry, place }) =>
          place.row.entries.length === 1 && entry.cell.end === place.text.trimEnd().length,
      );
      const spanOf = ({ entry }: SheetAlg): Span => ({
        start: entry.start,
        end: movesComments ? entry.cell.end : entry.end,
      });
      const scored = alternatives.map((alternative) => {
        const alg = sheet.validAlgOnAnyPuzzle(alternative);
        return { alternative, score: alg ? scoreOf(alg) : Number.MAX_VALUE };
      });
      return scored
        .sort((a, b) => a.score - b.score)
        .flatMap(({ alternative }, index) => {
          const slot = alternatives[index]!;
          if (slot === alternative) return [];
          const newText = movableText(alternative, spanOf(alternative));
          return { range: rangeIn(slot.place, spanOf(slot)), newText };
        });
    },
  );
}

/** The meaning of a bare setup or comma depends on the label before it, so such an alg is moved in brackets. */
function movableText({ entry, place }: SheetAlg, { start, end }: Span): string {
  const written = place.text.slice(start, entry.end);
  const isBare =
    entry.problems.length === 0 &&
    entry.tree.items.some(({ kind }) => kind === "conjugate" || kind === "commutator");
  return (isBare ? `[${written}]` : written) + place.text.slice(entry.end, end);
}
