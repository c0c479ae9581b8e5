import { cycles } from "../group/index.js";
import {
  cross,
  dot,
  pieceKindOf,
  pieceName,
  samePoint,
  stickerName,
  upright,
  type Cube,
  type CubeState,
  type PieceKind,
  type Sticker,
} from "../puzzle/index.js";
import { memoize } from "../util/index.js";

export const PIECE_KINDS: readonly PieceKind[] = ["corner", "edge", "wing", "centre"];

export type Twist = "none" | "clockwise" | "anticlockwise" | "flipped";

/** A cycle of pieces, or a single piece that is twisted or flipped in place. */
export interface PieceCycle {
  readonly kind: PieceKind;
  /** One sticker of each piece. Each goes to the next. */
  readonly stickers: readonly Sticker[];
  /** Where the last sticker goes: the first, unless there is a twist. */
  readonly arrival: Sticker;
  /** The twist that a piece has gained after going once round the cycle. */
  readonly twist: Twist;
}

export interface Cycles {
  readonly cube: Cube;
  /** Sorted by kind, in the order of `PIECE_KINDS`. */
  readonly cycles: readonly PieceCycle[];
  /** The kinds of piece whose permutation is odd. Centres have no parity, as those of one colour look alike. */
  readonly parity: readonly PieceKind[];
}

/** The piece cycles of a state, ignoring any rotation of the whole cube. */
export function cyclesOf(state: CubeState): Cycles {
  const { cube, stickers } = upright(state);
  const paths = new Map<number, Sticker[]>();
  for (const places of cycles(stickers)) {
    const stops = places.map((place) => cube.stickers[place]!);
    const path = dropUnchangedCentres(cube, stops);
    for (const { index } of path) paths.set(index, path);
  }

  const pieceCycles: PieceCycle[] = [];
  for (const start of startingStickers(cube)) {
    const path = paths.get(start.index);
    if (!path) continue;
    const cycle = traceCycle(cube, start, path);
    for (const { index } of cycle.stickers.flatMap((each) => cube.stickersOfPiece(each))) paths.delete(index);
    pieceCycles.push(cycle);
  }
  return { cube, cycles: pieceCycles, parity: findOddKinds(pieceCycles) };
}

/**
 * A few plain lines, such as `Corners: UFR → UBR → RDF`; none when no piece moves. A line that would name more than
 * `maxNames` pieces counts them instead.
 */
export function describeCycles({ cube, cycles: all, parity }: Cycles, maxNames?: number): string[] {
  const lines = cycleGroups(all).map(({ title, members }) =>
    formatCycleLine(title, members, (cycle) => formatCycle(cube, cycle), maxNames),
  );
  return parity.length > 0 ? [...lines, `Parity: ${parityText(parity)}`] : lines;
}

/** Leaves out of a centre cycle each place that receives the colour it already had. */
function dropUnchangedCentres(cube: Cube, path: Sticker[]): Sticker[] {
  if (pieceKindOf(cube, path[0]!) !== "centre") return path;
  return path.filter(({ face }, step) => face !== path.at(step - 1)!.face);
}

function traceCycle(cube: Cube, start: Sticker, path: readonly Sticker[]): PieceCycle {
  const offset = path.indexOf(start);
  const fullLoop = [...path.slice(offset), ...path.slice(0, offset), start];
  const length = fullLoop.findIndex(({ piece }, step) => step > 0 && samePoint(piece, start.piece));
  const kind = pieceKindOf(cube, start);
  const arrival = fullLoop[length]!;
  return { kind, stickers: fullLoop.slice(0, length), arrival, twist: twistBetween(start, arrival, kind) };
}

export function twistBetween(from: Sticker, to: Sticker, kind: PieceKind): Twist {
  if (from === to) return "none";
  if (kind !== "corner") return "flipped";
  return handedness(from, to) < 0 ? "clockwise" : "anticlockwise";
}

/** Positive when two stickers of a piece follow each other anticlockwise about the nearest corner. */
function handedness(first: Sticker, second: Sticker): number {
  return dot(cross(first.normal, second.normal), first.piece);
}

/** Wings at different depths never mix, so each depth has a parity of its own. */
function findOddKinds(pieceCycles: readonly PieceCycle[]): PieceKind[] {
  const odd = new Map<number, PieceKind>();
  for (const { kind, stickers } of pieceCycles) {
    if (kind === "centre" || stickers.length % 2 === 1) continue;
    const depth = Math.min(...stickers[0]!.piece.map(Math.abs));
    if (!odd.delete(depth)) odd.set(depth, kind);
  }
  return PIECE_KINDS.filter((kind) => [...odd.values()].includes(kind));
}

/** One sticker of each piece, the usual buffers first: UFR, UF, UFr. */
const startingStickers = memoize((cube: Cube): readonly Sticker[] =>
  cube.stickers
    .filter((sticker) => namesItsPiece(cube, sticker))
    .map((sticker) => ({ sticker, rank: rankOf(cube, sticker) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .map(({ sticker }) => sticker),
);

/** A wing cannot flip in place, so it is named by the one sticker that can reach UFr. */
function namesItsPiece(cube: Cube, sticker: Sticker): boolean {
  if (pieceKindOf(cube, sticker) !== "wing") return stickerName(cube, sticker) === pieceName(cube, sticker);
  return cube.stickersOfPiece(sticker).some((other) => handedness(sticker, other) > 0);
}

/** A sort key: the kind of piece, then the sticker's letters in the order U, D, F, B, R, L. */
function rankOf(cube: Cube, sticker: Sticker): string {
  const letters = stickerName(cube, sticker)
    .replace(/\d/g, "9")
    .replace(/[a-z]/gi, (letter) => String("UDFBRL".indexOf(letter.toUpperCase())));
  return `${PIECE_KINDS.indexOf(pieceKindOf(cube, sticker))}${letters}`;
}

const TITLES: Readonly<Record<PieceKind, string>> = {
  corner: "Corners",
  edge: "Edges",
  wing: "Wings",
  centre: "Centres",
};

const LIST = new Intl.ListFormat("en-GB");

export interface CycleGroup {
  /** `Corners`, `Twisted`, `Edges`, `Flipped`, `Wings` or `Centres`. */
  readonly title: string;
  readonly members: readonly PieceCycle[];
}

/** Groups cycles by kind of piece. Pieces that are twisted or flipped in place get their own group. */
export function cycleGroups(cycles: readonly PieceCycle[]): CycleGroup[] {
  return PIECE_KINDS.flatMap((kind) => {
    const ofKind = cycles.filter((cycle) => cycle.kind === kind);
    return [
      { title: TITLES[kind], members: ofKind.filter(({ stickers }) => stickers.length > 1) },
      {
        title: kind === "corner" ? "Twisted" : "Flipped",
        members: ofKind.filter(({ stickers }) => stickers.length === 1),
      },
    ];
  }).filter((group) => group.members.length > 0);
}

/** `UF → UR → UL`, `UF ↔ UB`, `UFR → FDR (clockwise twist)`, `UFR clockwise`, or for a flipped edge just `UF`. */
export function formatCycle(cube: Cube, { stickers, twist }: PieceCycle): string {
  const names = stickers.map((sticker) => stickerName(cube, sticker));
  return formatCycleNames(names, twist);
}

export function formatCycleNames(names: readonly string[], twist: Twist): string {
  if (twist === "none") return names.join(names.length === 2 ? " ↔ " : " → ");
  if (names.length === 1) return twist === "flipped" ? names[0]! : `${names[0]!} ${twist}`;
  return `${names.join(" → ")} (${twist === "flipped" ? "flip" : `${twist} twist`})`;
}

/** `even`, or `odd in corners and edges`. */
export function parityText(parity: readonly PieceKind[]): string {
  return parity.length === 0 ? "even" : `odd in ${LIST.format(parity.map((kind) => `${kind}s`))}`;
}

/** `Corners: UFR → UBR → RDF`. A line that would name more than `maxNames` pieces counts them instead. */
export function formatCycleLine<Cycle extends { readonly stickers: readonly unknown[] }>(
  title: string,
  cycles: readonly Cycle[],
  textOf: (cycle: Cycle) => string,
  maxNames = 8,
): string {
  const isShort = cycles.flatMap(({ stickers }) => stickers).length <= maxNames;
  return `${title}: ${isShort ? cycles.map(textOf).join(", ") : summariseCycles(cycles)}`;
}

/** `7 pieces in 2 cycles`. */
export function summariseCycles(cycles: readonly { readonly stickers: readonly unknown[] }[]): string {
  const pieces = cycles.flatMap(({ stickers }) => stickers).length;
  if (pieces === cycles.length) return `${pieces} ${pieces === 1 ? "piece" : "pieces"}`;
  return `${pieces} pieces in ${cycles.length === 1 ? "one cycle" : `${cycles.length} cycles`}`;
}
