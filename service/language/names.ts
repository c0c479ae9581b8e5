// Go to definition, find references and rename, for labels and `$references`.
import { applyEdit, referenceText, type Reference } from "../../core/notation/index.js";
import {
  markupErrorMessage,
  offsetIn,
  rangeIn,
  readRow,
  type Label,
  type Sheet,
  type SheetAlg,
  type TextEdit,
  type TextPosition,
  type TextRange,
} from "../../core/sheet/index.js";
import { fail, ok, quoted, type Result } from "../../core/util/index.js";

/** A label or a `$reference` under the cursor. */
export interface NameAt {
  readonly name: string;
  readonly range: TextRange;
  readonly owner: SheetAlg;
  readonly reference: Reference | undefined;
}

export interface NameUse {
  readonly owner: SheetAlg;
  readonly reference: Reference;
}

export function nameAt(sheet: Sheet, position: TextPosition): NameAt | undefined {
  for (const owner of sheet.algsBetween(position.line, position.line)) {
    const offset = offsetIn(owner.place, position);
    const found = [...owner.entry.references, ...owner.entry.labels].find(
      ({ start, end }) => start <= offset && offset <= end,
    );
    if (!found) continue;
    const range = rangeIn(owner.place, found);
    return "label" in found
      ? { name: found.label, range, owner, reference: found }
      : { name: found.text, range, owner, reference: undefined };
  }
  return undefined;
}

export function usesOf(sheet: Sheet, name: string): NameUse[] {
  return sheet.algs.flatMap((owner) =>
    owner.entry.references.filter(({ label }) => label === name).map((reference) => ({ owner, reference })),
  );
}

export function definitions(sheet: Sheet, position: TextPosition): TextRange[] {
  const name = nameAt(sheet, position)?.name;
  if (name === undefined) return [];
  return sheet.labels.find(name).map((alg) => rangeIn(alg.place, labelOf(alg, name)));
}

export function references(sheet: Sheet, position: TextPosition, withDefinition: boolean): TextRange[] {
  const name = nameAt(sheet, position)?.name;
  if (name === undefined) return [];
  const uses = usesOf(sheet, name).map(({ owner, reference }) => rangeIn(owner.place, reference));
  return withDefinition ? [...definitions(sheet, position), ...uses] : uses;
}

/** A duplicate label is renamed without its references, which is how the user fixes the duplicate. */
export function rename(sheet: Sheet, position: TextPosition, typedName: string): Result<TextEdit[]> {
  const found = nameAt(sheet, position);
  if (!found) return fail("Put the cursor on a label or a $reference to rename it.");
  const { name, owner, reference } = found;
  const newName = typedName.trim().replace(/^\$\{(.*)\}$|^\$(.*)$/s, "$1$2");
  if (newName === name) return ok([]);
  if (owner.place.structure) return fail(markupErrorMessage(sheet.format));
  if (sheet.labels.find(newName).length > 0)
    return fail(`Another alg is labelled ${quoted(newName)} already.`);

  const labelled = sheet.labels.find(name);
  if (reference && labelled.length > 1)
    return fail(`${quoted(name)} labels ${labelled.length} algs. Rename one of those labels.`);
  const labelledAlg = reference ? labelled[0] : owner;
  if (!/^[^{}\n]{1,200}$/.test(newName) || (labelledAlg && !canBeLabelled(labelledAlg, name, newName))) {
    return fail(`${quoted(newName)} would not be read as a label there.`);
  }
  const uses = labelled.length > 1 ? [] : usesOf(sheet, name);
  return ok([
    ...(labelledAlg
      ? [{ range: rangeIn(labelledAlg.place, labelOf(labelledAlg, name)), newText: newName }]
      : []),
    ...uses.map((use) => ({
      range: rangeIn(use.owner.place, use.reference),
      newText: referenceAt(use, newName),
    })),
  ]);
}

/** Braces keep the name apart from a count or a move that touches it, as in `${OLL 27}2`. */
function referenceAt({ owner, reference }: NameUse, name: string): string {
  return /[\p{L}\p{N}_-]/u.test(owner.place.text.charAt(reference.end)) ? `\${${name}}` : referenceText(name);
}

function labelOf({ entry }: SheetAlg, name: string): Label {
  return entry.labels.find(({ text }) => text === name)!;
}

function canBeLabelled(alg: SheetAlg, name: string, newName: string): boolean {
  const { place, entry } = alg;
  const text = applyEdit(place.text, { ...labelOf(alg, name), text: newName });
  const reread = readRow(text, place.options).entries[place.row.entries.indexOf(entry)];
  if (!reread || /^[#@]/.test(newName) || reread.end - reread.start !== entry.end - entry.start) return false;
  return reread.labels.some((label) => label.text === newName);
}

/** The first label of an alg's case. */
export function caseLabel(alg: SheetAlg): string | null {
  return (alg.head ?? alg).entry.labels[0]?.text ?? null;
}
