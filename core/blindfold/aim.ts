// Draws 3x3x3 states whose memo has chosen pairs, or passes some filters.
import { compose, identity, inverse } from "../group/index.js";
import {
  orientationPermutation,
  samePoint,
  stickerName,
  stickerNamed,
  type CubeState,
  type Sticker,
} from "../puzzle/index.js";
import { randomBelow, randomItem, shuffled, type Random } from "../scramble/index.js";
import { AlgsmithError, quoted } from "../util/index.js";
import type { ScrambleAim } from "./data.js";
import { traceHeld } from "./memo.js";
import { groupNamed, type BlindMethod, type GroupMethod } from "./method.js";
import { sidesOf, swapPieces, withHomesSwapped } from "./swaps.js";

type Pair = readonly [Sticker, Sticker];

const MAX_DRAWS = 30_000;

/** Throws if the aim cannot be read. The source throws if it finds no such state. */
export function createAimedSource(aim: ScrambleAim, method: BlindMethod): (random: Random) => CubeState {
  const { cube, hold } = method;
  if (cube.size !== 3) throw new AlgsmithError("Only scrambles of the 3x3x3 can be aimed.");
  const groups = [groupNamed(method, "corners"), groupNamed(method, "edges")] as const;
  const pairs = readPairs(aim.pairs ?? "", groups, method);
  const [allowsTargets, allowsBreaks] = [readRange(aim.targets, "targets"), readRange(aim.breaks, "breaks")];
  const rotation = orientationPermutation(hold, cube);

  return (random) => {
    for (let draws = 0; draws < MAX_DRAWS; draws++) {
      const hasParity = aim.parity ?? randomBelow(2, random) === 1;
      const traced = identity(cube.stickers.length);
      for (const group of groups) {
        const isOdd = hasParity && (group.kind === "corner" || !method.swap);
        scramblePieces(traced, method, group, pairs.get(group)!, isOdd, random);
      }
      const held = hasParity ? withHomesSwapped(traced, method) : traced;
      const targets = traceHeld(held, method).groups.flatMap((memo) => memo.targets);
      if (allowsTargets(targets.length) && allowsBreaks(targets.filter(({ isBreak }) => isBreak).length))
        return { cube, stickers: compose(compose(rotation, held), inverse(rotation)) };
    }
    throw new AlgsmithError(`None of ${MAX_DRAWS / 1000},000 random states passed the filters. Widen them.`);
  };
}

/** Mixes one kind of piece, so that its memo has as many of the pairs as share no piece. */
function scramblePieces(
  stickers: number[],
  { cube }: BlindMethod,
  group: GroupMethod,
  wanted: readonly Pair[],
  isOdd: boolean,
  random: Random,
): void {
  const buffer = group.buffers[0]!;
  const anySide = (sticker: Sticker): Sticker => randomItem(sidesOf(sticker, cube), random);
  let free = shuffled(
    group.breaks.filter(({ piece }) => !samePoint(piece, buffer.piece)),
    random,
  );
  const chain: Pair[] = [];
  for (const pair of shuffled(wanted, random)) {
    const rest = free.filter(({ piece }) => !pair.some((target) => samePoint(target.piece, piece)));
    if (rest.length !== free.length - 2) continue;
    chain.push(pair);
    free = rest;
  }
  // Other pairs come between them, so that a chosen one is not always first. One piece is kept for the parity.
  for (let count = chain.length > 0 ? randomBelow(Math.ceil(free.length / 2), random) : 0; count > 0; count--)
    chain.push([anySide(free.pop()!), anySide(free.pop()!)]);

  // A Fisher-Yates shuffle, in which the buffer makes up for every twist.
  const pieces = [buffer, ...free];
  let swaps = 0;
  for (let last = pieces.length - 1; last > 0; last--) {
    const chosen = randomBelow(last + 1, random);
    if (chosen < last) swapPieces(stickers, cube, pieces[last]!, pieces[chosen]!);
    swaps += Number(chosen < last);
  }
  if (swaps % 2 !== Number(isOdd)) swapPieces(stickers, cube, buffer, free[0]!);
  for (const piece of free)
    for (const side of [piece, anySide(piece)]) swapPieces(stickers, cube, buffer, side);
  for (const target of shuffled(chain, random).flat().reverse()) swapPieces(stickers, cube, buffer, target);
}

/** A pair of letters is for both corners and edges, unless it follows one of those words. */
function readPairs(
  text: string,
  groups: readonly GroupMethod[],
  method: BlindMethod,
): Map<GroupMethod, Pair[]> {
  const pairs = new Map(groups.map((group): [GroupMethod, Pair[]] => [group, []]));
  let chosen = groups;
  for (const word of text.match(/[^\s,;:]+/g) ?? []) {
    const named = groups.filter(
      ({ name, kind }) => word.toLowerCase() === name || word.toLowerCase() === kind,
    );
    if (named.length > 0) {
      chosen = named;
      continue;
    }
    const readings = chosen.flatMap((group) => {
      const pair = readPair(word, group, method);
      return pair ? { group, pair, flaw: whyNoPair(pair, group, method) } : [];
    });
    if (readings.every(({ flaw }) => flaw))
      throw new AlgsmithError(
        `${quoted(word)} is not a valid pair: ${readings[0]?.flaw ?? "give two letters, or two stickers such as UBL-RDF"}.`,
      );
    for (const { group, pair, flaw } of readings) if (!flaw) pairs.get(group)!.push(pair);
  }
  return pairs;
}

function readPair(word: string, { letters }: GroupMethod, { cube }: BlindMethod): Pair | undefined {
  const find = (name: string): Sticker | undefined =>
    [name, name.toUpperCase()]
      .map((each) => [...letters].find(([, letter]) => letter === each)?.[0])
      .find(Boolean);
  const named = word.split("-").map((name) => find(name) ?? stickerNamed(cube, name.toUpperCase()));
  const cuts = Array.from(word, (_, cut) => [find(word.slice(0, cut)), find(word.slice(cut))]);
  const isPair = (each: readonly (Sticker | undefined)[]): each is Pair =>
    each.length === 2 && each.every((sticker) => sticker && letters.has(sticker));
  return [named, ...cuts].find(isPair) as Pair | undefined;
}

function whyNoPair(
  [first, second]: Pair,
  { buffers, letters }: GroupMethod,
  { cube }: BlindMethod,
): string | undefined {
  const onBuffer = [first, second].find(({ piece }) => samePoint(piece, buffers[0]!.piece));
  if (onBuffer) return `${letters.get(onBuffer)!} is on the buffer, ${stickerName(cube, buffers[0]!)}`;
  return samePoint(first.piece, second.piece) ? "both targets are on one piece" : undefined;
}

function readRange(text: string | undefined, noun: string): (count: number) => boolean {
  if (!text?.trim()) return () => true;
  const [, least, most = least] = /^\s*(\d+)(?:\s*[-–]\s*(\d+))?\s*$/.exec(text) ?? [];
  if (least === undefined || Number(least) > Number(most))
    throw new AlgsmithError(`Give the ${noun} as a number or a range, such as 2 or 18-22.`);
  return (count) => Number(least) <= count && count <= Number(most);
}
