// The moves of a 4x4x4, and the tables that guide its reduction.

import { inverse, isOdd, type Permutation } from "../../group/index.js";
import { makeMove, type Move } from "../../notation/index.js";
import { cross, CubePuzzle, dot, FACE_FRAMES, pieceKindOf, type Sticker } from "../../puzzle/index.js";

export const REVENGE = CubePuzzle.of(4);
const { cube } = REVENGE;

export const CENTRES = cube.stickers.filter((sticker) => pieceKindOf(cube, sticker) === "centre");
export const CORNERS = cube.stickers.filter((sticker) => pieceKindOf(cube, sticker) === "corner");
export const EDGE_COUNT = 12;

/**
 * One sticker of each wing, from the set that turns keep apart from the other. Place `n` is the high wing of an edge, and
 * `n + 12` the low one. Turns of U, D, F and B keep high wings high. The last four edges are those between U and D.
 */
export const WINGS = listWings();

export interface RevengeMove {
  readonly move: Move;
  readonly axis: number;
  /** Orders the moves of one axis, which commute. */
  readonly layer: number;
  /** By place, where it takes each centre, and each wing. */
  readonly centres: readonly number[];
  readonly wings: Uint8Array;
  /** Whether it changes the parity of the wings, and that of the corners against the high wings. */
  readonly changesWingParity: boolean;
  readonly changesPairParity: boolean;
}

/** `names` turn by any amount, and `halfTurns` only by half. */
export function movesNamed(names: string, halfTurns = ""): RevengeMove[] {
  return ALL_MOVES.filter(
    ({ move: { name, amount } }) =>
      names.split(" ").includes(name) || (amount === 2 && halfTurns.split(" ").includes(name)),
  );
}

/** Where the pieces of these stickers are in a state, by home. */
export function placesOf(stickers: readonly Sticker[], state: Permutation): number[] {
  const places = inverse(state);
  return stickers.map(({ index }) => stickers.findIndex((other) => other.index === places[index]));
}

export function hasOddCorners(state: Permutation): boolean {
  const pieces = CORNERS.map(({ piece }) => piece.join());
  const distinct = [...new Set(pieces)];
  const places = placesOf(CORNERS, state);
  return isOdd(distinct.map((piece) => distinct.indexOf(pieces[places[pieces.indexOf(piece)]!]!)));
}

const ALL_MOVES = "U D Uw R L Rw F B Fw".split(" ").flatMap((name, layer) =>
  [1, 2, -1].map((amount): RevengeMove => {
    const move = makeMove(name, amount);
    const effect = REVENGE.apply([move]);
    const wings = placesOf(WINGS, effect);
    const high = wings.slice(0, EDGE_COUNT);
    return {
      move,
      axis: Math.floor(layer / 3),
      layer,
      centres: placesOf(CENTRES, effect),
      wings: Uint8Array.from(wings),
      changesWingParity: isOdd(wings),
      changesPairParity: high.every((place) => place < EDGE_COUNT) && isOdd(high) !== hasOddCorners(effect),
    };
  }),
);

/** A number of up to 25 bits that describes some pieces, and its distance from a goal. */
export class Guide {
  /** One more than the distance, so that the memory of numbers that never occur is never touched. */
  private readonly distances = new Uint8Array(2 ** 24);

  /** Its lowest bit must follow from the others. */
  constructor(
    readonly next: (value: number, move: number) => number,
    moveCount: number,
    goals: readonly number[],
  ) {
    for (const goal of goals) this.distances[goal >> 1] = 1;
    for (let frontier = goals, stored = 2; frontier.length > 0; stored++) {
      const reached: number[] = [];
      for (const value of frontier) {
        for (let move = 0; move < moveCount; move++) {
          const after = next(value, move);
          if (this.distances[after >> 1] !== 0) continue;
          this.distances[after >> 1] = stored;
          reached.push(after);
        }
      }
      frontier = reached;
    }
  }

  distanceOf(value: number): number {
    return this.distances[value >> 1]! - 1;
  }
}

export const PARITY_BIT = 1 << 24;

/** Moves a set of centres, with a bit for each place, and a parity above them. */
export function createSetMover(
  moves: readonly RevengeMove[],
  changesParity: (move: RevengeMove) => boolean,
): Guide["next"] {
  const images = new Int32Array(moves.length * 1024);
  moves.forEach((move, number) => {
    for (let entry = 0; entry < 768; entry++)
      for (let bit = 0; bit < 8; bit++)
        if ((entry >> bit) & 1) images[1024 * number + entry]! |= 1 << move.centres[8 * (entry >> 8) + bit]!;
    images[1024 * number + 768 + Number(!changesParity(move))] = PARITY_BIT;
  });
  return (set, move) => {
    const first = 1024 * move;
    return (
      images[first + (set & 255)]! |
      images[first + 256 + ((set >> 8) & 255)]! |
      images[first + 512 + ((set >> 16) & 255)]! |
      images[first + 768 + (set >> 24)]!
    );
  };
}

/** Every value that these moves reach from some. */
export function closureOf(starts: readonly number[], next: Guide["next"], moveCount: number): number[] {
  const reached = new Set(starts);
  for (const value of reached) for (let move = 0; move < moveCount; move++) reached.add(next(value, move));
  return [...reached];
}

function listWings(): Sticker[] {
  const otherFaceOf = (sticker: Sticker): Sticker["face"] =>
    cube.stickersOfPiece(sticker).find(({ face }) => face !== sticker.face)!.face;
  const leading = cube.stickers.filter(
    (sticker) =>
      cube.stickersOfPiece(sticker).length === 2 &&
      dot(cross(FACE_FRAMES[sticker.face].normal, FACE_FRAMES[otherFaceOf(sticker)].normal), sticker.piece) >
        0,
  );
  const rankOf = (face: string): number => ("UD".includes(face) ? 0 : "RL".includes(face) ? 1 : 2);
  const high = leading
    .filter((sticker) => rankOf(sticker.face) < rankOf(otherFaceOf(sticker)))
    .sort((a, b) => rankOf(a.face) - rankOf(b.face));
  const low = high.map((sticker) =>
    leading.find((other) => other.face === otherFaceOf(sticker) && otherFaceOf(other) === sticker.face)!,
  );
  return [...high, ...low];
}
