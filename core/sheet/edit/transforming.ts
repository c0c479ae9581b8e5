// Applies a transform to algs of a sheet. Mirroring also updates their labels and headings.
import { mirroredLabel, recognise } from "../../cases/index.js";
import {
  findAll,
  NO_REFERENCES,
  print,
  sizeProblem,
  type Edit,
  type Resolver,
  type Sequence,
} from "../../notation/index.js";
import {
  applyAlg,
  isCubeAlg,
  movesOf,
  samePoint,
  stateOf,
  stickerName,
  type Alg,
  type Axis,
  type Cube,
  type CubeState,
  type Puzzle,
  type Sticker,
  type Vector,
} from "../../puzzle/index.js";
import {
  tryTransform,
  invertNode,
  mapChildren,
  mapItems,
  inlineReferences,
  type Replacer,
  type Transform,
} from "../../transform/index.js";
import { getOrCompute, groupBy } from "../../util/index.js";
import { letterIndexes } from "../analysis/cycleClaims.js";
import { lettersFor, speffzStickers, findSticker } from "../analysis/stickers.js";
import { disturbanceOf } from "../analysis/threeCycle.js";
import type { SheetAlg } from "../layout/block.js";
import { rangeIn, type TextEdit } from "../position.js";
import type { Label } from "../read/entry.js";
import type { Section } from "../read/outline.js";
import { isCaseKind } from "../settings.js";
import type { Sheet } from "../sheet.js";
import { verifyEdits, type EditIntent } from "./readBack.js";
import { escapeEditsForCells, rewriteAlg, type TransformTarget } from "./rewriting.js";

export interface PlannedTransform extends Required<EditIntent> {
  readonly edits: TextEdit[];
  /** Algs that stay as they are, since their result is too long or cannot be written on their line. */
  readonly skipped: readonly SheetAlg[];
}

/** An edit within the row of `owner`. */
type RowEdit = Edit & { readonly owner: SheetAlg };

/** The edits that transform several algs at once, or undefined if the sheet would misread the result. */
export function transformAll(
  sheet: Sheet,
  targets: readonly TransformTarget[],
  transform: Transform,
): TextEdit[] | undefined {
  const plan = planTransform(sheet, targets, transform);
  return verifyEdits(sheet, plan.edits, plan);
}

/** Verifies each edited row, but not the sheet as a whole: that is left to `verifyEdits`. */
export function planTransform(
  sheet: Sheet,
  targets: readonly TransformTarget[],
  transform: Transform,
): PlannedTransform {
  const resultOf = resultsOf(targets, transform);
  const changes: RowEdit[] = [];
  const removes: SheetAlg[] = [];
  const skipped = new Set<SheetAlg>();
  const writes: Alg<Puzzle>[] = [];
  for (const [owner, parts] of groupBy(targets, (target) => target.owner)) {
    const replacements = parts.map((part) => ({ old: part.alg.tree, fresh: resultOf(part) }));
    const isUnwritable =
      replacements.some(({ fresh }) => sizeProblem(fresh)) ||
      parts.some(
        ({ alg }) => !isCubeAlg(alg) && transform.symmetries?.length && !tryTransform(transform, alg),
      );
    if (!isUnwritable && replacements.every(({ old, fresh }) => print(old) === print(fresh))) continue;
    const rewrite = isUnwritable ? undefined : rewriteAlg(owner, replacements);
    if (!rewrite) {
      skipped.add(owner);
      continue;
    }
    changes.push(...rewrite.edits.map((edit) => ({ ...edit, owner })));
    removes.push(owner);
    writes.push({ ...parts[0]!.alg, tree: rewrite.tree });
  }

  // Labels in markup are not mirrored: they may be keys, which programs rely on and which must stay unique.
  const relabelled = targets.filter(({ owner }) => !owner.place.structure && !skipped.has(owner));
  const mirrored = mirroredStates(relabelled, transform);
  const labels = mirrorLabels(sheet, mirrored, transform.mirrors ?? []);
  const rows = groupBy([...labels, ...changes], ({ owner }) => owner.place);
  const edits = [...rows].flatMap(([place, inRow]) =>
    escapeEditsForCells(inRow[0]!.owner, inRow).map((edit) => ({
      range: rangeIn(place, edit),
      newText: edit.text,
    })),
  );
  return { edits: [...mirrorHeadings(sheet, mirrored), ...edits], removes, writes, skipped: [...skipped] };
}

/** A solved cube after each whole alg that a mirroring transform changes. */
function mirroredStates(targets: readonly TransformTarget[], transform: Transform): Map<SheetAlg, CubeState> {
  const states = new Map<SheetAlg, CubeState>();
  for (const { owner, alg } of transform.mirrors?.length ? targets.filter(isWholeAlg) : []) {
    if (!isCubeAlg(alg)) continue;
    const tree = transform(alg);
    if (!sizeProblem(tree)) states.set(owner, stateOf({ ...alg, tree }));
  }
  return states;
}

/**
 * When `$sexy` is mirrored along with the algs that use it, they must not mirror it again. So each result is tried
 * with its references as the transform wrote them, untouched, and inverted; the first that the cube confirms is kept.
 */
function resultsOf(
  targets: readonly TransformTarget[],
  transform: Transform,
): (target: TransformTarget) => Sequence {
  const wholeAlgs = targets.filter((target) => isWholeAlg(target) && !target.owner.head).reverse();
  const byLabel = new Map(
    wholeAlgs.flatMap((target) => target.owner.entry.labels.map(({ text }) => [text, target])),
  );
  const results = new Map<TransformTarget, Sequence>();
  const resultOf = (target: TransformTarget): Sequence => getOrCompute(results, target, computeResult);

  const computeResult = ({ alg }: TransformTarget): Sequence => {
    const transformed = tryTransform(transform, alg) ?? alg.tree;
    if (targets.length === 1 || findAll(alg.tree, "reference").length === 0) return transformed;
    const resolve: Resolver = (label) => {
      const old = alg.resolve(label);
      const changed = old && byLabel.get(label);
      return changed ? resultOf(changed) : old;
    };
    const effect = effectText({ ...alg, tree: transformed });
    const untouched = tryTransform(transform, { ...alg, resolve: NO_REFERENCES }) ?? alg.tree;
    const references = (tree: Sequence): number => findAll(tree, "reference").length;
    const confirmed = [transformed, untouched, withReferencesInverted(untouched)]
      .filter((tree) => effectText({ ...alg, tree, resolve }) === effect)
      .sort((a, b) => references(b) - references(a));
    return confirmed[0] ?? inlineReferences({ ...alg, tree: transformed });
  };

  return resultOf;
}

/** Undefined if a reference now stands for moves that this puzzle lacks. */
function effectText(alg: Alg<Puzzle>): string | undefined {
  return movesOf(alg).some(({ name }) => alg.puzzle.nameError(name)) ? undefined : applyAlg(alg).join();
}

function isWholeAlg({ owner, alg }: TransformTarget): boolean {
  return alg.tree.start === owner.entry.tree.start && alg.tree.end === owner.entry.tree.end;
}

function withReferencesInverted(tree: Sequence): Sequence {
  const visit: Replacer = (node) => {
    const isReference = (node.kind === "repeat" ? node.body : node).kind === "reference";
    return isReference ? [invertNode(node)] : mapChildren(node, visit);
  };
  return mapItems(tree, visit);
}

/** The algs that are being mirrored, each with a solved cube after its mirror image. */
type Mirrored = ReadonlyMap<SheetAlg, CubeState>;

/**
 * The edits that mirror what labels say: a case, or the stickers or letters of a cycle. A label stays if it also names
 * an alg that is not mirrored, or if a `$reference` uses it.
 */
function mirrorLabels(sheet: Sheet, mirrored: Mirrored, axes: readonly Axis[]): RowEdit[] {
  if (mirrored.size === 0) return [];
  const usedNames = new Set(sheet.blocks.flatMap(({ referencedLabels }) => [...referencedLabels]));
  const changed = new Map<Label, RowEdit>();
  for (const [owner, after] of mirrored) {
    const { entry, place, head } = owner;
    if (head || place.grid || entry.labels.some(({ text }) => usedNames.has(text))) continue;
    for (const label of entry.labels) {
      const named = sheet
        .algsBetween(place.line, place.line)
        .filter((other) => other.entry.labels.includes(label))
        .flatMap((other) => sheet.alternativesOf(other));
      if (changed.has(label) || !areAllMirrored(sheet, named, mirrored)) continue;
      const text =
        mirrorCycleLabel(owner, label.text, after, axes) ?? mirrorCaseLabel(owner, label.text, after);
      if (text !== label.text) changed.set(label, { ...label, text, owner });
    }
  }
  return [...changed.values()];
}

/** The edits that mirror headings such as `## Ua perm`, whose section holds the algs of one case. */
function mirrorHeadings(sheet: Sheet, mirrored: Mirrored): TextEdit[] {
  const editsIn = ({ title, level, firstLine, lastLine, children }: Section): TextEdit[] => {
    if (level === 0 || children.length > 0) return children.flatMap(editsIn);
    const algs = sheet.algsBetween(firstLine, lastLine);
    if (!areAllMirrored(sheet, algs, mirrored)) return [];
    const [newText = title, ...conflictingTitles] = new Set(
      algs.flatMap((alg) => (mirrored.has(alg) ? mirrorCaseLabel(alg, title, mirrored.get(alg)!) : [])),
    );
    const place = { line: firstLine, text: sheet.lineText(firstLine) };
    const start = place.text.indexOf(title);
    if (newText === title || conflictingTitles.length > 0 || start < 0) return [];
    return [{ range: rangeIn(place, { start, end: start + title.length }), newText }];
  };
  return mirrored.size === 0 ? [] : editsIn(sheet.outline.root);
}

/** An alg with an error cannot be mirrored, and does not stop its label from being mirrored. */
function areAllMirrored(sheet: Sheet, algs: readonly SheetAlg[], mirrored: Mirrored): boolean {
  return algs.every((alg) => mirrored.has(alg) || !sheet.validAlg(alg));
}

function mirrorCaseLabel({ place }: SheetAlg, label: string, after: CubeState): string {
  const { kind: written } = place.scope.settings;
  const kind = isCaseKind(written) ? written : recognise(after)?.named.kind;
  return kind ? mirroredLabel(label, after, kind, after.cube.size) : label;
}

function mirrorCycleLabel(
  { place, entry }: SheetAlg,
  label: string,
  after: CubeState,
  axes: readonly Axis[],
): string | undefined {
  const { cube } = after;
  const kind = disturbanceOf(after).cycled;
  if (!kind) return undefined;
  const stickerWords = entry.labels
    .flatMap(({ text }) => text.match(/\w{2,}/g) ?? [])
    .filter((word) => findSticker(cube, word));
  const mirroredWord = (word: string): string => {
    const sticker = findSticker(cube, word);
    return sticker ? stickerName(cube, reflectSticker(cube, sticker, axes)) : word;
  };
  if (stickerWords.length > 1 && label.match(/\w{2,}/g)?.some((word) => word !== mirroredWord(word)))
    return label.replace(/\w{2,}/g, mirroredWord);

  const { settings, checks } = place.scope;
  if (!checks.letters) return undefined;
  const [letters, stickers] = [lettersFor(kind, settings), speffzStickers(cube, kind, checks.letters)];
  const mirrored = letterIndexes(label.split(" "), letters).map((index) => {
    const sticker = stickers[index];
    const image = sticker && reflectSticker(cube, sticker, axes);
    // The mirror image of a lettered wing is the unlettered sticker of another.
    const isImage = (other: Sticker): boolean =>
      !!image && (kind === "wing" ? samePoint(other.piece, image.piece) : other === image);
    return letters[stickers.findIndex(isImage)];
  });
  return mirrored.length === 2 && !mirrored.includes(undefined)
    ? mirrored.join(label.includes(" ") ? " " : "")
    : undefined;
}

function reflectSticker(cube: Cube, { piece, normal }: Sticker, axes: readonly Axis[]): Sticker {
  const image = (point: Vector): Vector => {
    const result: [number, number, number] = [...point];
    for (const axis of axes) result[axis] = 0 - result[axis];
    return result;
  };
  return cube.stickerAt(image(piece), image(normal))!;
}
