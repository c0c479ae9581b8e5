// Writes a changed alg back into its row, in a spelling that is read as intended.
import {
  applyEdit,
  childrenOf,
  isError,
  makeSequence,
  primeOf,
  print,
  type Edit,
  type Node,
  type Sequence,
  type Span,
} from "../../notation/index.js";
import type { Alg, Puzzle } from "../../puzzle/index.js";
import { mapChildren, mapItems, respellForStyle, type Replacer } from "../../transform/index.js";
import { fitEditToCell, type SheetAlg } from "../layout/block.js";
import type { Entry } from "../read/entry.js";
import { meaningOf } from "./readBack.js";

/** An alg of a sheet, or some neighbouring items within it, as something to transform. */
export interface TransformTarget<Written extends Alg<Puzzle> = Alg<Puzzle>> {
  readonly owner: SheetAlg;
  readonly alg: Written;
}

/** The items that a selection touches, in the innermost sequence that holds it all. */
export function selectedPart(owner: SheetAlg, alg: Alg<Puzzle>, selection: Span): TransformTarget {
  let items = alg.tree.items;
  const descend = (node: Node): void => {
    const overlapping = childrenOf(node).filter(
      ({ start, end }) => start < selection.end && selection.start < end,
    );
    if (node.kind === "sequence" && overlapping.some(({ kind }) => kind !== "note")) items = overlapping;
    const [only, ...others] = overlapping;
    const isInside =
      only && others.length === 0 && only.start <= selection.start && selection.end <= only.end;
    if (isInside) descend(only);
  };
  descend(alg.tree);
  return { owner, alg: { ...alg, tree: makeSequence(items) } };
}

/** New moves for an alg, or for some neighbouring items within it. */
export interface Replacement {
  readonly old: Sequence;
  readonly fresh: Sequence;
}

export interface Rewrite {
  /** Edits within the alg's row. They still have to go through `escapeEditsForCells`. */
  readonly edits: readonly Edit[];
  /** The whole alg after the edits. */
  readonly tree: Sequence;
}

/**
 * The smallest edits after which the row is read as the changed alg, or undefined if no spelling is. For example,
 * `U': R` mirrors to `U: L'`, which needs brackets if the U is not to become a label.
 */
export function rewriteAlg(owner: SheetAlg, replacements: readonly Replacement[]): Rewrite | undefined {
  const { entry, place } = owner;
  const tree = applyReplacements(entry.tree, replacements);
  const text = textFor(owner, tree);
  const needsSquare = place.options.dialect.style === "fmc" || /[,:/]/.test(text);
  const whole = (text: string): Edit[] => [{ start: entry.start, end: entry.end, text }];
  const edits = [
    replacements.map(({ old: { start, end }, fresh }) => ({ start, end, text: textFor(owner, fresh) })),
    whole(text),
    whole(needsSquare ? `[${text}]` : `(${text})`),
  ].find((each) => rowReadsAs(owner, each, tree));
  return edits && { edits, tree };
}

/** Prints moves in the notation of `neighbour`'s section, with its prime character. */
export function textFor(neighbour: SheetAlg, tree: Sequence): string {
  return print(respellForStyle(neighbour.place.options.dialect.style, tree), primeOf(neighbour.entry.tree));
}

/** Quotes or escapes edits to `owner`'s row as their cells require. Edits in a cell that needs quotes are merged. */
export function escapeEditsForCells(owner: SheetAlg, edits: readonly Edit[]): Edit[] {
  const { place } = owner;
  const { delimiter } = place.options;
  let result = edits.toSorted((a, b) => a.start - b.start);
  if (place.structure) return result.map((edit) => fitEditToCell(owner, edit));
  for (const entry of new Map(place.row.entries.map((each) => [each.cell, each])).values()) {
    const inside = result.filter(({ start, end }) => entry.cell.start <= start && end <= entry.cell.end);
    if (!delimiter || !inside.some(({ text }) => text.includes(delimiter))) continue;
    const [start, end] = [inside[0]!.start, inside.at(-1)!.end];
    const text = inside.reduceRight(applyEdit, place.text.slice(0, end)).slice(start);
    const joined = fitEditToCell({ ...owner, entry }, { start, end, text });
    result = result.toSpliced(result.indexOf(inside[0]!), inside.length, joined);
  }
  return result;
}

function applyReplacements(tree: Sequence, replacements: readonly Replacement[]): Sequence {
  const successors = new Map<Node, readonly Node[]>();
  for (const { old, fresh } of replacements)
    old.items.forEach((item, index) => successors.set(item, index === 0 ? fresh.items : []));
  const visit: Replacer = (node) => successors.get(node) ?? mapChildren(node, visit);
  return mapItems(tree, visit);
}

/** Whether the edited row parses with `intended` in place of `owner`, everything else unchanged, and no new problem. */
function rowReadsAs(owner: SheetAlg, edits: readonly Edit[], intended: Sequence): boolean {
  const { row, options } = owner.place;
  const entries = owner.place.entriesAfter(escapeEditsForCells(owner, edits));
  const describe = ({ labels, problems }: Entry, tree: Sequence): string[] => {
    const meaning = problems.some(isError) ? "error" : meaningOf(tree, options.puzzle);
    return meaning === undefined ? [] : [meaning, ...labels.map((label) => label.text)];
  };
  const expected = row.entries.flatMap((entry) =>
    describe(entry, entry === owner.entry ? intended : entry.tree),
  );
  const actual = entries.flatMap((entry) => describe(entry, entry.tree));
  return actual.join("\n") === expected.join("\n") && problemCount(entries) <= problemCount(row.entries);
}

function problemCount(entries: readonly Entry[]): number {
  return entries.reduce((count, { problems }) => count + problems.length, 0);
}
