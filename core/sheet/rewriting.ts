import { primeOf, print } from "../notation/print.js";
import { applyEdit, isError, type Edit } from "../notation/problem.js";
import { childrenOf, findAll, makeSequence, type Node, type Sequence, type Span } from "../notation/tree.js";
import type { AnyAlg } from "../puzzle/alg.js";
import { mapChildren, mapItems, type Replacer } from "../transform/rewrite.js";
import type { SheetAlg } from "./block.js";
import { inQuotes } from "./quoting.js";
import { readRow } from "./row.js";

/** An alg of a sheet, or some neighbouring items within it, as something to transform. */
export interface Target<Written extends AnyAlg = AnyAlg> {
  readonly owner: SheetAlg;
  readonly alg: Written;
}

/** The items that a selection touches, in the innermost sequence that holds it all. */
export function selectedPart(owner: SheetAlg, alg: AnyAlg, selection: Span): Target {
  let items = alg.tree.items;
  const descend = (node: Node): void => {
    const touched = childrenOf(node).filter(
      ({ start, end }) => start < selection.end && selection.start < end,
    );
    if (node.kind === "sequence" && touched.some(({ kind }) => kind !== "note")) items = touched;
    const [only, ...others] = touched;
    const isInside =
      only && others.length === 0 && only.start <= selection.start && selection.end <= only.end;
    if (isInside) descend(only);
  };
  descend(alg.tree);
  return { owner, alg: { ...alg, tree: makeSequence(items) } };
}

/**
 * The edit that writes `result` in place of the target, or none when it says the same. The row is read again to make
 * sure of it: `U': R` mirrors to `U: L'`, which needs brackets if the U is not to become a label.
 */
export function editFor({ owner, alg }: Target, result: Sequence): Edit | undefined {
  if (print(result) === print(alg.tree)) return undefined;
  const { entry } = owner;
  const prime = primeOf(entry.tree);
  const whole = replaced(entry.tree, alg.tree.items, result.items);
  const text = print(whole, prime);
  const span = { start: entry.start, end: entry.end };
  const bracketed =
    owner.place.reading.dialect.style === "fmc" || /[,:/]/.test(text) ? `[${text}]` : `(${text})`;

  const spellings: { edit: Edit; meaning: string }[] = [
    { edit: { start: alg.tree.start, end: alg.tree.end, text: print(result, prime) }, meaning: text },
    { edit: { ...span, text }, meaning: text },
    { edit: { ...span, text: text.replace(/x2$/, "x2'") }, meaning: text.replace(/x2$/, "x2'") },
    { edit: { ...span, text: bracketed }, meaning: bracketed },
  ];
  const safe = spellings.find(({ edit, meaning }) => readsAs(owner, keptInCell(owner, edit), meaning, whole));
  return keptInCell(owner, safe?.edit ?? { ...span, text });
}

/** Puts a CSV cell in quotes when an edit brings a delimiter into it. */
export function keptInCell({ entry: { cell }, place }: SheetAlg, edit: Edit): Edit {
  const { delimiter } = place.reading;
  if (
    !delimiter ||
    !edit.text.includes(delimiter) ||
    place.text.slice(0, cell.start).trimEnd().endsWith('"')
  ) {
    return edit;
  }
  const text = place.text.slice(cell.start, edit.start) + edit.text + place.text.slice(edit.end, cell.end);
  return { start: cell.start, end: cell.end, text: inQuotes(text) };
}

function replaced(tree: Sequence, old: readonly Node[], fresh: readonly Node[]): Sequence {
  const gone = new Set(old);
  const visit: Replacer = (node) =>
    node === old[0] ? fresh : gone.has(node) ? [] : mapChildren(node, visit);
  return mapItems(tree, visit);
}

function readsAs({ entry, place }: SheetAlg, edit: Edit, text: string, meant: Sequence): boolean {
  const index = place.row.entries.indexOf(entry);
  const reread = readRow(applyEdit(place.text, edit), place.reading).entries[index];
  if (!reread || reread.problems.some(isError)) return false;
  const newDoubts = reread.problems.length > entry.problems.length;
  return (
    !newDoubts &&
    print(reread.tree, primeOf(entry.tree)) === text &&
    repeatsIn(reread.tree) === repeatsIn(meant)
  );
}

/** A rotation that is read back as a repeat prints the same, so the text alone cannot tell. */
function repeatsIn(tree: Sequence): number {
  return findAll(tree, "repeat").length;
}
