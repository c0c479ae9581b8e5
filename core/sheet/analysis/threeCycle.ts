import {
  pieceKindOf,
  samePoint,
  stickerName,
  upright,
  type Cube,
  type CubeState,
  type PieceKind,
  type Sticker,
} from "../../puzzle/index.js";
import { memoize } from "../../util/index.js";
import type { BlindfoldKind } from "../settings.js";
import type { BlockAnalysis } from "./blockAnalysis.js";

/** The visible effect of an alg, piece by piece. Centres that only swap with their own colour are left out. */
export interface Disturbance {
  readonly state: CubeState;
  /** One sticker of each piece that is moved or turned. */
  readonly pieces: readonly Sticker[];
  /** The kind of piece, if the alg is a pure 3-cycle. A cycle of centres may show as only two, since some share a colour. */
  readonly cycled: PieceKind | undefined;
}

interface PieceTable {
  /** Maps each sticker's index to the index of its piece's first sticker. */
  readonly first: readonly number[];
  readonly kinds: readonly PieceKind[];
}

const tablesBySize: PieceTable[] = [];

const cachedDisturbanceOf = memoize(disturbanceOf);

export function disturbancesOf(analysis: BlockAnalysis): readonly (Disturbance | undefined)[] {
  return analysis.memo("disturbances", () =>
    analysis.certainEffects.map((effect) => effect && cachedDisturbanceOf(effect.after)),
  );
}

export function disturbanceOf(after: CubeState): Disturbance {
  const state = upright(after);
  const { cube, stickers } = state;
  const { first, kinds } = pieceTableOf(cube);
  const pieces: Sticker[] = [];
  for (let place = 0; place < stickers.length; place++) {
    if (stickers[place] === place || first[place] !== place) continue;
    const sticker = cube.stickers[place]!;
    if (kinds[place] !== "centre" || cube.stickers[stickers[place]!]!.face !== sticker.face)
      pieces.push(sticker);
  }
  // The copy has no spare capacity, which counts in a sheet of many thousand algs.
  return { state, pieces: pieces.slice(), cycled: cycledKind(state, pieces) };
}

/** Whether the alg moves each sticker of `cycle` to the next, and nothing else. Wings are compared by piece. */
export function doesCycle({ state, pieces }: Disturbance, cycle: readonly Sticker[]): boolean {
  const { cube, stickers } = state;
  const kind = kindAt(cube, cycle[0]!);
  const arrives = (from: Sticker, to: Sticker): boolean => {
    const arrived = cube.stickers[stickers[to.index]!]!;
    if (kind === "centre") return arrived.face === from.face;
    return kind === "wing" ? samePoint(arrived.piece, from.piece) : arrived === from;
  };
  const { first } = pieceTableOf(cube);
  return (
    cycle.every((sticker, index) => arrives(sticker, cycle[(index + 1) % cycle.length]!)) &&
    pieces.every(({ index }) => cycle.some((sticker) => first[sticker.index] === index))
  );
}

/** Like `doesCycle`, but also takes just the two targets, and then accepts any buffer. */
export function matchesCycle(
  disturbance: Disturbance,
  cycle: readonly Sticker[],
  anyDirection = false,
): boolean {
  if (anyDirection) return matchesCycle(disturbance, cycle) || matchesCycle(disturbance, inverseOf(cycle));
  if (cycle.length === 3) return doesCycle(disturbance, cycle);
  if (disturbance.cycled === undefined) return false;
  const buffer = pathFrom(disturbance.state, cycle[0]!).at(-1)!;
  return doesCycle(disturbance, [buffer, ...cycle]);
}

export function inverseOf(cycle: readonly Sticker[]): Sticker[] {
  return [...cycle.slice(0, -2), ...cycle.slice(-2).reverse()];
}

/** The places that a sticker passes through until it is home again. */
export function pathFrom({ cube, stickers }: CubeState, start: Sticker): Sticker[] {
  const path: Sticker[] = [];
  for (let place = stickers[start.index]!; place !== start.index; place = stickers[place]!)
    path.push(cube.stickers[place]!);
  return [start, ...path.reverse()];
}

export function kindAt(cube: Cube, { index }: Sticker): PieceKind {
  return pieceTableOf(cube).kinds[index]!;
}

export function cycleText(cube: Cube, cycle: readonly Sticker[]): string {
  return cycle.map((sticker) => stickerName(cube, sticker)).join(" → ");
}

function cycledKind({ cube, stickers }: CubeState, pieces: readonly Sticker[]): PieceKind | undefined {
  const { first, kinds } = pieceTableOf(cube);
  const start = pieces[0]?.index;
  if (start === undefined || pieces.length > 3 || pieces.some(({ index }) => kinds[index] !== kinds[start]))
    return undefined;
  const isThreeCycle =
    pieces.length === 3 &&
    first[stickers[start]!] !== start &&
    stickers[stickers[stickers[start]!]!] === start;
  return isThreeCycle || kinds[start] === "centre" ? kinds[start] : undefined;
}

function pieceTableOf(cube: Cube): PieceTable {
  return (tablesBySize[cube.size] ??= {
    first: cube.stickers.map((sticker) => cube.stickersOfPiece(sticker)[0]!.index),
    kinds: cube.stickers.map((sticker) => pieceKindOf(cube, sticker)),
  });
}

export function isOfBlindfoldKind(kind: BlindfoldKind, disturbance: Disturbance): boolean {
  const { state, pieces } = disturbance;
  if (kind === "comms") return disturbance.cycled !== undefined;
  if (kind !== "bld-parity") return strayPieces(kind, disturbance).length === 0;
  // Some parity algs twist a third corner on the way.
  const moved = pieces.filter((piece) => hasMoved(state, piece)).map((piece) => kindAt(state.cube, piece));
  return moved.sort().join() === "corner,corner,edge,edge" || moved.join() === "wing,wing";
}

/** The pieces that an alg should not have touched, if it is only to turn edges or corners in place. */
export function strayPieces(kind: "flips" | "twists", { state, pieces }: Disturbance): Sticker[] {
  const wanted = kind === "flips" ? "edge" : "corner";
  return pieces.filter((piece) => kindAt(state.cube, piece) !== wanted || hasMoved(state, piece));
}

function hasMoved({ cube, stickers }: CubeState, { index, piece }: Sticker): boolean {
  return !samePoint(cube.stickers[stickers[index]!]!.piece, piece);
}
