// Letter pairs, and the topics (sets of cases or pairs) that coverage is counted in.
import type { CaseKind } from "../../cases/index.js";
import { samePoint, stickerName, type Cube, type PieceKind, type Sticker } from "../../puzzle/index.js";
import { getOrCompute } from "../../util/index.js";
import { lettersFor, speffzStickers } from "../analysis/stickers.js";
import { kindAt } from "../analysis/threeCycle.js";
import type { Lettering, ScopeRules } from "../rules.js";

const TARGETS = 24;

/** A set that can be complete. Its members have ids: a case's index in its list, or a pair's `pairId`. */
export type CoverageTopic = CaseTopic | PairTopic;

export interface CaseTopic {
  readonly type: "cases";
  readonly key: string;
  readonly cube: Cube;
  readonly kind: CaseKind;
}

export interface PairTopic {
  readonly type: "pairs";
  readonly key: string;
  readonly cube: Cube;
  readonly kind: PieceKind;
  readonly buffer: Sticker | undefined;
}

/** Two targets in the order that they are shot to, each by its place in Speffz order. */
export interface Pair {
  readonly topic: PairTopic;
  readonly id: number;
  /** Which sticker of each wing the sheet names. */
  readonly lettering: Lettering;
}

export interface PairTarget {
  readonly sticker: string;
  readonly letter: string;
}

export function pairId(first: number, second: number): number {
  return first * TARGETS + second;
}

export function targetsIn(id: number): [first: number, second: number] {
  return [Math.floor(id / TARGETS), id % TARGETS];
}

export function inversePairId(id: number): number {
  const [first, second] = targetsIn(id);
  return pairId(second, first);
}

/** The pair of a cycle, whose buffer comes first if it is known. Undefined for pieces that have no letters. */
export function pairOf(cube: Cube, cycle: readonly Sticker[]): Pair | undefined {
  const targets = cycle.slice(-2);
  const kind = kindAt(cube, targets[0]!);
  const [first, second] = targets.map((sticker) => placeOf(cube, sticker)) as [number, number];
  if (first < 0 || second < 0) return undefined;
  const buffer = cycle.length > 2 ? cycle[0] : undefined;
  const key = `${kind} ${cube.size} ${buffer ? placeOf(cube, buffer) : ""}`;
  const lettering = placesOf(cube, kind).includes(targets[0]!) ? "speffz" : "mirrored-wings";
  return { topic: { type: "pairs", key, cube, kind, buffer }, id: pairId(first, second), lettering };
}

/** Every pair that needs an alg: two pieces, neither of them a buffer, and for centres of two colours. */
export function pairsOf({ cube, kind, buffer }: PairTopic, otherBuffers: readonly Sticker[] = []): number[] {
  const buffers = buffer ? [buffer, ...otherBuffers] : otherBuffers;
  return getOrCompute(pairLists, `${cube.size} ${kind} ${buffers.map(({ index }) => index).join()}`, () => {
    const targets = [...placesOf(cube, kind).entries()].filter(
      ([, { piece }]) => !buffers.some((other) => samePoint(other.piece, piece)),
    );
    const differ = (a: Sticker, b: Sticker): boolean =>
      kind === "centre" ? a.face !== b.face : !samePoint(a.piece, b.piece);
    return targets.flatMap(([first, a]) =>
      targets.flatMap(([second, b]) => (differ(a, b) ? pairId(first, second) : [])),
    );
  });
}

export function placesOf(cube: Cube, kind: PieceKind): readonly Sticker[] {
  return getOrCompute(placeLists, `${cube.size} ${kind}`, () => speffzStickers(cube, kind, "speffz"));
}

/** A sticker's place in Speffz order, or -1. Both stickers of a wing have the same one. */
export function placeOf(cube: Cube, sticker: Sticker): number {
  const kind = kindAt(cube, sticker);
  return placesOf(cube, kind).findIndex((place) =>
    kind === "wing" ? samePoint(place.piece, sticker.piece) : place === sticker,
  );
}

/** The sheet's sticker name and letter for each of the 24 targets, given any one of its pairs. */
export function targetNames(
  { topic: { cube, kind }, lettering }: Omit<Pair, "id">,
  { settings }: Pick<ScopeRules, "settings">,
): PairTarget[] {
  const letters = lettersFor(kind, settings);
  const targets: PairTarget[] = [];
  speffzStickers(cube, kind, lettering).forEach((sticker, index) => {
    targets[placeOf(cube, sticker)] = { sticker: stickerName(cube, sticker), letter: letters[index]! };
  });
  return targets;
}

/** A pair's name in letters (`AB`) and in stickers (`UBL UBR`). */
export function pairNames(id: number, targets: readonly PairTarget[]): { letters: string; stickers: string } {
  const [first, second] = targetsIn(id).map((place) => targets[place]!) as [PairTarget, PairTarget];
  return { letters: first.letter + second.letter, stickers: `${first.sticker} ${second.sticker}` };
}

const placeLists = new Map<string, readonly Sticker[]>();
const pairLists = new Map<string, number[]>();
