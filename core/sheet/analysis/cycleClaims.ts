// Reads labels and grid headings as the targets of a blindfold 3-cycle: `UBL UBR`, or the letter pair `AB`.
import { samePoint, type Cube, type PieceKind, type Sticker } from "../../puzzle/index.js";
import { memoize } from "../../util/index.js";
import type { Block, SectionScope, SheetAlg } from "../layout/block.js";
import { addressOf, type Grid } from "../layout/grid.js";
import { findNameCandidates } from "../layout/layouts.js";
import { memoizeByLabel } from "../memoize.js";
import type { Lettering } from "../rules.js";
import type { Settings } from "../settings.js";
import { BlockAnalysis } from "./blockAnalysis.js";
import { findSticker, lettersFor, speffzStickers } from "./stickers.js";
import { disturbancesOf, kindAt } from "./threeCycle.js";

/** The targets that a cell or a label names, as written: two, or three with the buffer first. */
export interface CycleClaim {
  readonly spelling: "stickers" | "letters";
  /** An unspaced letter pair stays one name, as only the letter scheme can tell where to split it. */
  readonly names: readonly string[];
  /** The named stickers, if they are on two or three different pieces of one kind. */
  readonly stickers?: readonly Sticker[] | undefined;
  /** Where the names stand relative to the alg: see `NameCandidate.slot`. */
  readonly slot: string;
}

type Targets = Omit<CycleClaim, "slot">;

export const TARGET_SEPARATORS = /[\s,>→/-]+/;
const TARGET = /[^\s,>→/-]+/g;

/** The cycle named for each alg of a block. An alternative inherits the claim of its cycle's first alg. */
export function cycleClaimsOf(analysis: BlockAnalysis): readonly (CycleClaim | undefined)[] {
  return analysis.memo("cycle claims", () =>
    analysis.block.algs.map((alg) => claimOf(alg.head ?? alg, analysis.cube)),
  );
}

/** The stickers of a claim. Letters mean nothing until it is known which kind of piece they are for. */
export function targetsOf(
  claim: Targets,
  cube: Cube,
  kind: PieceKind | undefined,
  settings: Settings,
  lettering: Lettering,
): readonly Sticker[] | undefined {
  if (claim.spelling === "stickers") return claim.stickers;
  if (!kind) return undefined;
  const stickers = speffzStickers(cube, kind, lettering);
  const named = letterIndexes(claim.names, lettersFor(kind, settings)).map((index) => stickers[index]);
  return asCycle(cube, named);
}

export function letterIndexes(names: readonly string[], letters: readonly string[]): number[] {
  const indexOf = (name: string): number =>
    letters.includes(name) ? letters.indexOf(name) : letters.indexOf(name.toUpperCase());
  const [pair] = names;
  if (names.length > 1 || pair === undefined) return names.map(indexOf);
  for (let cut = 1; cut < pair.length; cut++) {
    const indexes = [pair.slice(0, cut), pair.slice(cut)].map(indexOf);
    if (!indexes.includes(-1)) return indexes;
  }
  return [];
}

/** The stickers, if all exist and they are on different pieces of one kind. */
function asCycle(cube: Cube, stickers: readonly (Sticker | undefined)[]): readonly Sticker[] | undefined {
  if (stickers.length === 0 || !stickers.every((sticker) => sticker !== undefined)) return undefined;
  const canShareCycle = (a: Sticker, b: Sticker): boolean =>
    kindAt(cube, a) === kindAt(cube, b) && !samePoint(a.piece, b.piece);
  return stickers.every((sticker, index) => canShareCycle(sticker, stickers.at(index - 1)!))
    ? stickers
    : undefined;
}

const targetsInText = memoizeByLabel((text, cube: Cube) => bestTargets(namesIn([text]), cube));

function claimOf(alg: SheetAlg, cube: Cube): CycleClaim | undefined {
  const { entry, place } = alg;
  const address = place.grid && addressOf(entry.cell, place.row, place.row.visible, place.grid);
  if (address && [address.row, address.column].some(({ name }) => strayHeadings(place.grid!, cube).has(name)))
    return undefined;
  if (address) return withSlot("grid", bestTargets([[address.row.name, address.column.name]], cube));

  const { labels } = entry;
  const labelled =
    labels.length === 1
      ? targetsInText(labels[0]!.text, cube)
      : bestTargets(namesIn(labels.map(({ text }) => text)), cube);
  if (labelled?.spelling === "stickers") return withSlot("label", labelled);
  const others = findNameCandidates(alg).flatMap(({ slot, text, isLabel }) =>
    isLabel || text.length > 60 ? [] : (withSlot(slot, targetsInText(text, cube)) ?? []),
  );
  return (
    others.find(({ spelling }) => spelling === "stickers") ??
    withSlot("heading and label", targetsAcrossHeading(alg, cube)) ??
    withSlot("label", labelled) ??
    others.find(({ names }) => names.join("").length === 2)
  );
}

function withSlot(slot: string, targets: Targets | undefined): CycleClaim | undefined {
  return targets && { spelling: targets.spelling, names: targets.names, stickers: targets.stickers, slot };
}

/** Reads a pair whose first target is in the heading, and whose second is in the alg's label. */
function targetsAcrossHeading({ entry, place: { context } }: SheetAlg, cube: Cube): Targets | undefined {
  const soleSticker = (text = ""): string | undefined => {
    const names = text
      .slice(0, 60)
      .split(/\W+/)
      .filter((word) => word.length > 1 && /^[A-Z]/.test(word) && findSticker(cube, word));
    return names.length === 1 ? names[0] : undefined;
  };
  const second = soleSticker(entry.labels[0]?.text);
  const first = second && (soleSticker(context.captions[0]?.texts[0]?.text) ?? soleSticker(context.title));
  return first ? bestTargets([[first, second]], cube) : undefined;
}

/** Picks the best of several lists of names. Sticker names outrank letters. */
function bestTargets(spellings: readonly string[][], cube: Cube): Targets | undefined {
  for (const names of spellings) {
    const stickers = names.map((name) => (name.length > 1 ? findSticker(cube, name) : undefined));
    if (names.length > 1 && !stickers.includes(undefined))
      return { spelling: "stickers", names, stickers: asCycle(cube, stickers) };
  }
  const likely = spellings.filter(
    (names) => names.length <= 2 && names.every((name) => /^\p{L}[\p{L}\p{M}]{0,5}$/u.test(name)),
  );
  // A memory word may stand between a pair and its alg.
  const letters = likely.find((names) => names.join("").length === 2) ?? likely[0];
  return letters && { spelling: "letters", names: letters };
}

/** Lists the possible target names: each label's words without remarks, and one-word labels combined. */
function namesIn(labels: readonly string[]): string[][] {
  const each = labels.map((text): string[] => text.replace(/\(.*/, "").match(TARGET) ?? []);
  const lists = each.filter(({ length }) => length > 0 && length <= 3);
  if (each.length === 1) return lists;
  const singles = each.filter((names) => names.length === 1).flat();
  const joined = [singles.slice(0, 3), singles.slice(0, 2), singles.slice(1, 3)]
    .filter((names) => names.length > 1)
    .map((names) => names.reverse());
  const areLetters = (names: string[]): boolean => names.every((name) => name.length === 1);
  return [...joined.filter(areLetters), ...lists, ...joined.filter((names) => !areLetters(names))];
}

/**
 * Maps each mistyped wing heading to its correct name. A wing cannot be flipped, so a grid needs only one of its two
 * stickers. If it has both, the one unlike the other headings is a typo, and its cells are not checked.
 */
export const strayHeadings = memoize((grid: Grid, cube: Cube): ReadonlyMap<string, string> => {
  const wings = [...grid.columns.values()].flatMap(({ name }) => {
    const sticker = findSticker(cube, name);
    return sticker && kindAt(cube, sticker) === "wing" ? { name, sticker } : [];
  });
  const lettered = wings.length > 0 ? speffzStickers(cube, "wing", "speffz") : [];
  const sides = [true, false].map((isLettered) =>
    wings.filter(({ sticker }) => lettered.includes(sticker) === isLettered),
  );
  const [minority, majority] = sides.sort((a, b) => a.length - b.length) as [typeof wings, typeof wings];
  const corrections = minority.flatMap(({ name, sticker }) => {
    const sameWing = majority.find((other) => samePoint(other.sticker.piece, sticker.piece));
    return sameWing ? [[name, sameWing.name] as const] : [];
  });
  return new Map(4 * minority.length <= majority.length ? corrections : []);
});

/**
 * The piece kind of the last 3-cycle above a block in its scope, or else of the scope's first. It depends on other
 * blocks, so any memo that uses it must include it in its key.
 */
export function kindAbove({ block }: BlockAnalysis): PieceKind | undefined {
  return kindsAbove(block.scope).get(block);
}

const kindsAbove = memoize(({ blocks }: SectionScope) => {
  const lists = blocks.map((block) => disturbancesOf(BlockAnalysis.latestOf(block)));
  let kind = lists.find((list) => list.some((each) => each?.cycled))?.find((each) => each?.cycled)?.cycled;
  const kinds = new Map<Block, PieceKind | undefined>();
  blocks.forEach((block, index) => {
    kinds.set(block, kind);
    kind = lists[index]!.findLast((each) => each?.cycled)?.cycled ?? kind;
  });
  return kinds;
});
