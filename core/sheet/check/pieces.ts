// Checks parity, LTCT, twist and flip algs against the pieces that their labels name.
import { listInWords } from "../../util/index.js";
import {
  isLeadingSticker,
  pieceName,
  samePoint,
  stickerName,
  type Cube,
  type CubeState,
  type Sticker,
} from "../../puzzle/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { findSticker, lettersFor, speffzStickers } from "../analysis/stickers.js";
import {
  disturbanceOf,
  disturbancesOf,
  isOfBlindfoldKind,
  kindAt,
  type Disturbance,
} from "../analysis/threeCycle.js";
import type { SheetAlg } from "../layout/block.js";
import { labelOf } from "../layout/layouts.js";
import type { ScopeRules } from "../rules.js";
import type { BlindfoldKind } from "../settings.js";
import { buffersOf } from "./cycles.js";
import { blindfoldExpectation, type Expectation } from "./expectation.js";

type PieceAlgKind = Exclude<BlindfoldKind, "comms">;

interface Claim {
  readonly stickers: readonly Sticker[];
  readonly isInLetters: boolean;
}

/** Outside a sheet of our own, this many labels must agree with their algs before any is checked. */
const MIN_CONFIRMED = 5;

/**
 * What each alg's label asks of it. People write these labels in many ways, so a block is held to the strictest reading
 * that nearly all its algs bear out: the very stickers, or just the pieces, or nothing.
 */
export function pieceExpectations(analysis: BlockAnalysis, rules: ScopeRules): (Expectation | undefined)[] {
  const { kind } = rules.settings;
  if ((kind !== "flips" && kind !== "twists" && kind !== "bld-parity") || analysis.cube.size !== 3) return [];
  const buffers = rules.inferred.buffers ? [] : buffersOf(rules);
  const claims = analysis.block.algs.map((alg) => claimOf(alg, kind, rules));
  const samples = disturbancesOf(analysis).flatMap((disturbance, index) => {
    const claim = claims[index];
    return claim && disturbance && isOfBlindfoldKind(kind, disturbance) ? { claim, disturbance } : [];
  });
  const isTrusted = (isExact: boolean): boolean => {
    const confirmed = samples.filter(({ claim, disturbance }) =>
      fits(disturbance, claim.stickers, buffers, isExact),
    ).length;
    const refuted = samples.length - confirmed;
    // A letter may as well name a PLL.
    const isOwn =
      rules.verdict.isNative && (confirmed > 1 || !samples.some(({ claim }) => claim.isInLetters));
    return isOwn ? refuted <= 1 + confirmed / 3 : confirmed >= MIN_CONFIRMED && confirmed >= 4 * refuted;
  };
  const isExact = [true, false].find(isTrusted);
  if (isExact === undefined) return [];
  return claims.map(
    (claim) => claim && expectationOf(kind, (each) => fits(each, claim.stickers, buffers, isExact), claim),
  );
}

function expectationOf(
  kind: PieceAlgKind,
  isRight: (disturbance: Disturbance) => boolean,
  { stickers }: Claim,
): Expectation {
  const general = blindfoldExpectation(kind);
  return {
    ...general,
    // The label may as well be the mistake.
    isBeyondDoubt: () => false,
    diagnose(after) {
      const disturbance = disturbanceOf(after);
      const problem = general.diagnose(after);
      if (problem ?? isRight(disturbance)) return problem;
      const named = stickers.map((sticker) => stickerName(after.cube, sticker)).join(" ");
      return {
        code: "wrong-cycle",
        message: `This ${describe(disturbance)}, which is not what ${named} names.`,
      };
    },
  };
}

/** The label's stickers, if it has only those and punctuation. Its letters count if it has nothing else. */
function claimOf(
  alg: SheetAlg,
  kind: PieceAlgKind,
  { settings, puzzle: { cube } }: ScopeRules,
): Claim | undefined {
  const words = labelOf(alg)?.match(/[\p{L}\p{N}]+/gu) ?? [];
  const named = words.flatMap(
    (word) => (word.length > 1 && word === word.toUpperCase() && findSticker(cube, word)) || [],
  );
  const piece = kind === "flips" ? "edge" : "corner";
  const [places, letters] = [speffzStickers(cube, piece, "speffz"), lettersFor(piece, settings)];
  const lettered = words.flatMap((word) => places[letters.indexOf(word)] ?? []);
  const stickers = [named, lettered].find(({ length }) => length > 0 && length === words.length);
  const areApart = stickers?.every(
    (a, index) => stickers.findIndex((b) => samePoint(a.piece, b.piece)) === index,
  );
  const areOfKind = kind === "bld-parity" || stickers?.every((sticker) => kindAt(cube, sticker) === piece);
  return stickers && areApart && areOfKind ? { stickers, isInLetters: stickers === lettered } : undefined;
}

/** A label may leave out one buffer of each kind. A twisted corner is named by the side that goes to U or D. */
function fits(
  { state, pieces }: Disturbance,
  named: readonly Sticker[],
  buffers: readonly Sticker[],
  isExact: boolean,
): boolean {
  const { cube } = state;
  const isAmong = (stickers: readonly Sticker[], { piece }: Sticker): boolean =>
    stickers.some((each) => samePoint(each.piece, piece));
  if (!named.every((sticker) => isAmong(pieces, sticker))) return false;
  const kinds = new Set(named.map((sticker) => kindAt(cube, sticker)));
  for (const kind of kinds) {
    const unnamed = pieces.filter((piece) => kindAt(cube, piece) === kind && !isAmong(named, piece));
    const own = buffers.filter((buffer) => kindAt(cube, buffer) === kind);
    if (unnamed.length > 1 || (own.length > 0 && !unnamed.every((piece) => isAmong(own, piece))))
      return false;
  }
  return (
    !isExact ||
    named.every((sticker) => {
      const to = destinationOf(state, sticker);
      if (samePoint(to.piece, sticker.piece))
        return isLeadingSticker(cube, sticker) || isLeadingSticker(cube, to);
      const other = [...named, ...buffers].find(({ piece }) => samePoint(piece, to.piece));
      // In LTCT, the swap twists the pieces one way round, so either direction counts.
      const from = cube.stickers[state.stickers[sticker.index]!]!;
      return [to, from].some((each) => (other ? each === other : isLeadingSticker(cube, each)));
    })
  );
}

/** `swaps UFR with RDF and UF with UR`, `twists LUB to UBL and FUR to UFR`, `flips UB and UF`. */
function describe({ state, pieces }: Disturbance): string {
  const { cube } = state;
  const leading = pieces.map((piece) => leadingSideOf(cube, piece));
  const turned = leading.filter((sticker) => samePoint(destinationOf(state, sticker).piece, sticker.piece));
  const swaps = leading
    .filter(
      (sticker) =>
        !turned.includes(sticker) && leadingSideOf(cube, destinationOf(state, sticker)).index < sticker.index,
    )
    .map(
      (sticker) => `${stickerName(cube, sticker)} with ${stickerName(cube, destinationOf(state, sticker))}`,
    );
  const isFlip = turned.some((sticker) => kindAt(cube, sticker) === "edge");
  const turns = turned.map((sticker) =>
    isFlip
      ? pieceName(cube, sticker)
      : `${stickerName(cube, cube.stickers[state.stickers[sticker.index]!]!)} to ${stickerName(cube, sticker)}`,
  );
  return [
    swaps.length > 0 && `swaps ${listInWords(swaps)}`,
    turns.length > 0 && `${isFlip ? "flips" : "twists"} ${listInWords(turns)}`,
  ]
    .filter(Boolean)
    .join(", and ");
}

function leadingSideOf(cube: Cube, sticker: Sticker): Sticker {
  return cube.stickersOfPiece(sticker).find((side) => isLeadingSticker(cube, side)) ?? sticker;
}

function destinationOf({ cube, stickers }: CubeState, { index }: Sticker): Sticker {
  return cube.stickers[stickers.indexOf(index)]!;
}
