// Learns a private letter scheme, or the missing headings of a grid, from what the commutators cycle.

import type { PieceKind, Sticker } from "../../puzzle/index.js";
import { groupBy } from "../../util/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { mostFrequent } from "../analysis/caseClaims.js";
import { cycleClaimsOf } from "../analysis/cycleClaims.js";
import { disturbancesOf, pathFrom, type Disturbance } from "../analysis/threeCycle.js";
import type { LearntScheme } from "../rules.js";
import { isClear } from "./hypotheses.js";

/** The symbols for a commutator's two targets: two letters, or its row and its column. */
type Symbols = readonly [string, string];

interface Sample {
  readonly symbols: Symbols;
  readonly disturbance: Disturbance;
}

/** A row with fewer algs is a list of alternatives. */
const MIN_GRID_COLUMNS = 6;
const MIN_ALGS = 20;
const MIN_VOTES = 3;
/** Longer lists are skipped. A full set for one buffer of each kind of piece is smaller. */
const MAX_ALGS = 2000;

/** The symbols of each alg that has letters for a name, or has no name and stands in a grid. */
export function symbolsIn(analysis: BlockAnalysis): readonly (Symbols | undefined)[] {
  return analysis.memo("symbols", () =>
    cycleClaimsOf(analysis).map((claim, index): Symbols | undefined => {
      const { entry, place } = analysis.block.algs[index]!;
      if (!claim) {
        const isInGrid =
          place.row.entries.at(-1)!.cell.column >= MIN_GRID_COLUMNS && place.row.entries.length > 2;
        return isInGrid ? [place.row.visible.slice(0, 80), String(entry.cell.column)] : undefined;
      }
      if (claim.spelling !== "letters") return undefined;
      const letters = claim.names.length === 1 ? Array.from(claim.names[0]!) : claim.names;
      return letters.length === 2 ? [letters[0]!, letters[1]!] : undefined;
    }),
  );
}

/**
 * Infers a custom letter scheme, or a grid's missing headings, from the commutators: nearly all that share a symbol
 * shoot to one sticker. Returns a scheme for each kind of piece that clearly has one.
 */
export function learnSchemes(analyses: readonly BlockAnalysis[]): LearntScheme[] {
  if (analyses.reduce((sum, { block }) => sum + block.algs.length, 0) > MAX_ALGS) return [];
  const samples = analyses
    .filter((analysis) => symbolsIn(analysis).some(Boolean))
    .flatMap((analysis) =>
      symbolsIn(analysis).flatMap((symbols, index) => {
        const disturbance = symbols && disturbancesOf(analysis)[index];
        // Centres of one colour are alike, so it cannot be seen where one of them goes.
        return disturbance?.cycled && disturbance.cycled !== "centre"
          ? { symbols: symbols!, disturbance }
          : [];
      }),
    );
  return [...groupBy(samples, ({ disturbance }) => disturbance.cycled!)].flatMap(
    ([kind, ofKind]) =>
      (ofKind.length >= MIN_ALGS && (schemeOf(kind, ofKind, false) ?? schemeOf(kind, ofKind, true))) || [],
  );
}

function schemeOf(
  kind: PieceKind,
  samples: readonly Sample[],
  isReversed: boolean,
): LearntScheme | undefined {
  const { cube } = samples[0]!.disturbance.state;
  const pieces = samples.flatMap(({ disturbance }) => disturbance.pieces.map(({ index }) => index));
  const buffer = cube.stickers[mostFrequent(pieces)!]!;
  const paths = samples.map(({ disturbance }) => pathFrom(disturbance.state, buffer));
  const targetsAt = (position: 0 | 1): Record<string, number> => {
    const bySymbol = groupBy(
      samples.keys(),
      (index) => samples[index]!.symbols[isReversed ? 1 - position : position]!,
    );
    return Object.fromEntries(
      [...bySymbol].flatMap(([symbol, indexes]) => {
        const target = majorityOf(indexes.map((index) => paths[index]![position + 1]));
        return target === undefined ? [] : [[symbol, target]];
      }),
    );
  };
  const scheme = { kind, isReversed, buffer: buffer.index, targets: [targetsAt(0), targetsAt(1)] as const };
  const confirmed = samples.filter(({ symbols }, index) =>
    learntCycle(scheme, symbols)?.every((sticker, step) => sticker === paths[index]![step]?.index),
  ).length;
  return isClear({ confirmed, slips: 0, refuted: samples.length - confirmed }) ? scheme : undefined;
}

/** The indexes of the stickers that these symbols stand for, buffer first. */
export function learntCycle(
  { buffer, targets, isReversed }: LearntScheme,
  symbols: Symbols,
): number[] | undefined {
  const targetStickers = (isReversed ? symbols.toReversed() : symbols).flatMap((symbol, position) =>
    Object.hasOwn(targets[position]!, symbol) ? targets[position]![symbol]! : [],
  );
  return targetStickers.length === 2 ? [buffer, ...targetStickers] : undefined;
}

function majorityOf(targets: readonly (Sticker | undefined)[]): number | undefined {
  const target = mostFrequent(targets.map((sticker) => sticker?.index));
  const votes = targets.filter((sticker) => sticker && sticker.index === target).length;
  return votes >= MIN_VOTES && 3 * votes >= 2 * targets.length ? target : undefined;
}
