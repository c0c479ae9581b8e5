import type { Span } from "../../../core/notation/index.js";
import { isCubeAlg, movesOf, type Alg } from "../../../core/puzzle/index.js";
import {
  isBefore,
  offsetIn,
  rangeIn,
  selectedPart,
  textFor,
  type TextRange,
  type Sheet,
  type SheetAlg,
  type TransformTarget,
} from "../../../core/sheet/index.js";
import { tryTransform, canTransform, type Transform } from "../../../core/transform/index.js";
import { truncate } from "../../../core/util/index.js";
import type { ActionCursor } from "./action.js";

export interface Targets {
  readonly targets: readonly TransformTarget[];
  /** The selected algs that have an error, and so cannot be changed. */
  readonly unreadable: readonly SheetAlg[];
}

/** A cursor targets its alg, a selection within one alg targets that part, and a longer one every alg it touches. */
export function targetsAt(cursor: ActionCursor): Targets {
  const { sheet, range } = cursor;
  const owners = algsAt(cursor);
  const targets: TransformTarget[] = [];
  const unreadable: SheetAlg[] = [];
  for (const owner of owners) {
    const alg = sheet.validAlgOnAnyPuzzle(owner);
    const selection = { start: offsetIn(owner.place, range.start), end: offsetIn(owner.place, range.end) };
    if (!alg) unreadable.push(owner);
    else if (owners.length === 1 && selection.start < selection.end)
      targets.push(selectedPart(owner, alg, selection));
    else targets.push({ owner, alg });
  }
  return { targets, unreadable };
}

/** `targetsAt` for several cursors. An alg with more than one cursor is taken once, unless they select separate parts. */
export function targetsIn(sheet: Sheet, ranges: readonly TextRange[]): Targets {
  const found = ranges.map((range) => targetsAt({ sheet, range }));
  const taken = new Map<SheetAlg, Span[]>();
  const targets = found
    .flatMap((each) => each.targets)
    .filter(({ owner, alg: { tree } }) => {
      const spans = taken.get(owner) ?? [];
      if (spans.some(({ start, end }) => start < tree.end && tree.start < end)) return false;
      taken.set(owner, [...spans, tree]);
      return true;
    });
  return { targets, unreadable: [...new Set(found.flatMap((each) => each.unreadable))] };
}

export function isCubeTarget(target: TransformTarget): target is TransformTarget<Alg> {
  return isCubeAlg(target.alg);
}

/** The targets whose puzzle the transform supports. */
export function supportedTargets(
  transform: Transform,
  targets: readonly TransformTarget[],
): readonly TransformTarget[] {
  return targets.filter(({ alg }) => canTransform(transform, alg.puzzle));
}

function algsAt({ sheet, range }: ActionCursor): SheetAlg[] {
  const selected = sheet.algsBetween(range.start.line, range.end.line).filter(({ place, entry }) => {
    const { start, end } = rangeIn(place, entry);
    return isBefore(start, range.end) && isBefore(range.start, end);
  });
  const near = range.start.line === range.end.line ? sheet.algNear(range.start) : undefined;
  return selected.length === 0 && near ? [near] : selected;
}

/** Beyond these limits a transform is offered without a preview, since it will most likely change some alg. */
const MAX_TRIED = { algs: 50, moves: 5000 };

/** The result for the first alg that a transform changes; undefined if it changes nothing. */
export function previewTransform(
  transform: Transform,
  targets: readonly TransformTarget[],
): string | undefined {
  const tried = quickTargets(targets);
  for (const { owner, alg } of tried) {
    const result = textFor(owner, tryTransform(transform, alg) ?? alg.tree);
    if (result !== textFor(owner, alg.tree)) return truncate(result.replace(/\s+/g, " "), 200);
  }
  return tried.length < targets.length ? "…" : undefined;
}

/** The leading targets that are small enough to preview every transform on without a delay. */
export function quickTargets(targets: readonly TransformTarget[]): readonly TransformTarget[] {
  const first = targets.slice(0, MAX_TRIED.algs);
  let moves = 0;
  const tooMany = first.findIndex(({ alg }) => (moves += movesOf(alg).length) > MAX_TRIED.moves);
  return tooMany < 0 ? first : first.slice(0, tooMany);
}
