// Makes chosen fixes in a file, and leaves all else in it as it was.
import { hasFormulas, STALE_FORMULAS, type WorkbookSheet } from "../../core/exchange/index.js";
import type { Edit, Fix } from "../../core/notation/index.js";
import {
  applyTextEdits,
  fitEditToCell,
  rangeIn,
  type Finding,
  type PlacedText,
} from "../../core/sheet/index.js";
import { AlgsmithError, catchFailure } from "../../core/util/index.js";
import type { SavedSource } from "../exchange/readSource.js";

export interface ChosenFix {
  readonly finding: Finding;
  readonly fix: Fix;
}

export interface Mending {
  readonly bytes: Uint8Array;
  readonly fixed: number;
  readonly skipped: readonly Finding[];
  readonly notes: readonly string[];
}

type PlacedEdit = Edit & { readonly place: PlacedText };

/** A sentence that says why no fix can be written into this file, if none can. */
export function whyNotMendable({ locate, textFile }: SavedSource): string | undefined {
  if (locate) return "Algsmith exported this file. Make the fix in the sheet that it came from.";
  const written = textFile && catchFailure(() => textFile.encode(textFile.text));
  return written && !written.ok ? `The file cannot be mended: ${written.message}` : undefined;
}

/** `book` is given for a workbook. A fix that overlaps an earlier one is skipped. */
export async function makeFixes(
  saved: SavedSource,
  book: WorkbookSheet | undefined,
  chosen: readonly ChosenFix[],
): Promise<Mending> {
  const { workbook, textFile } = saved;
  const refusal = whyNotMendable(saved);
  if (refusal) throw new AlgsmithError(refusal);
  const { edits, skipped } = compatibleEdits(chosen, !book);
  const outcome = { fixed: chosen.length - skipped.length, skipped };
  if (workbook && book) {
    const { editWorkbook } = await import("../exchange/editWorkbook.js");
    const changes = book.changesFor(edits.map((edit) => ({ ...edit, line: edit.place.line })));
    const notes = workbook.tabs.some(hasFormulas) ? [STALE_FORMULAS] : [];
    return { ...outcome, bytes: editWorkbook(workbook, changes), notes };
  }
  const textEdits = edits.map((edit) => ({ range: rangeIn(edit.place, edit), newText: edit.text }));
  return { ...outcome, bytes: textFile!.encode(applyTextEdits(saved.text, textEdits)), notes: [] };
}

/** In the order of the file. Two problems of one alg may share their fix, which is then made once. */
function compatibleEdits(
  chosen: readonly ChosenFix[],
  isText: boolean,
): { edits: PlacedEdit[]; skipped: Finding[] } {
  const wanted = chosen
    .map(({ finding, fix }) => {
      const { start, end, text } = isText && finding.alg ? fitEditToCell(finding.alg, fix) : fix;
      return { finding, place: finding.place, start, end, text };
    })
    .sort(
      ({ place: a, start }, { place: b, start: other }) =>
        a.line - b.line || (a.character ?? 0) - (b.character ?? 0) || start - other,
    );
  const edits: PlacedEdit[] = [];
  const skipped: Finding[] = [];
  for (const { finding, ...edit } of wanted) {
    const last = edits.at(-1);
    if (last?.place !== edit.place || (last.end <= edit.start && last.start < edit.start)) edits.push(edit);
    else if (last.start !== edit.start || last.end !== edit.end || last.text !== edit.text)
      skipped.push(finding);
  }
  return { edits, skipped };
}
