// The sticker model of an NxNxN cube: its fixed geometry, and its states.

import { areEqual, compose, identity, inverse, order, type Permutation } from "../group/index.js";
import { getOrCompute } from "../util/index.js";
import type { MoveByName } from "./defined/moves.js";
import { AXES, FACE_FRAMES, FACES, rotateQuarters, type Axis, type Face, type Vector } from "./geometry.js";

export const MIN_SIZE = 2;
export const MAX_SIZE = 21;

export interface Sticker {
  /** Its place in the sticker string: faces U R F D L B, row by row. */
  readonly index: number;
  readonly face: Face;
  readonly row: number;
  readonly column: number;
  /** The centre of its piece. A piece is 2 wide, so coordinates are whole numbers from 1 - size to size - 1. */
  readonly piece: Vector;
  readonly normal: Vector;
}

/** A turn of a block of layers: the effect of a move, independent of its name. */
export interface Turn {
  readonly axis: Axis;
  /** The turning layers, both inclusive, counted from 0 at R, U or F. */
  readonly first: number;
  readonly last: number;
  /** Signed quarter turns, clockwise as seen from R, U or F. */
  readonly amount: number;
}

/** The fixed geometry of one size of cube. There is one instance for each size. */
export class Cube {
  private static readonly bySize = new Map<number, Cube>();

  static ofSize(size: number): Cube {
    if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
      throw new RangeError(`There is no cube of size ${size}: sizes run from ${MIN_SIZE} to ${MAX_SIZE}.`);
    }
    return getOrCompute(Cube.bySize, size, () => new Cube(size));
  }

  readonly name: string;
  readonly stickers: readonly Sticker[];
  private readonly byCentre: ReadonlyMap<string, Sticker>;
  private readonly layerCycles: (Uint16Array | undefined)[] = [];

  private constructor(readonly size: number) {
    this.name = `${size}x${size}x${size}`;
    this.stickers = Array.from({ length: 6 * size * size }, (_, index) => makeSticker(size, index));
    this.byCentre = new Map(
      this.stickers.map((sticker) => [centreKey(sticker.piece, sticker.normal), sticker]),
    );
  }

  stickerAt(piece: Vector, normal: Vector): Sticker | undefined {
    return this.byCentre.get(centreKey(piece, normal));
  }

  /** The one to three stickers that share a piece with this one, itself included. */
  stickersOfPiece({ piece }: Sticker): Sticker[] {
    return FACES.flatMap((face) => this.stickerAt(piece, FACE_FRAMES[face].normal) ?? []);
  }

  /** The layer that a piece is in, counted as in `Turn`. */
  layerOf(piece: Vector, axis: Axis): number {
    return (this.size - 1 - piece[axis]) / 2;
  }

  isRotation({ first, last }: Turn): boolean {
    return first === 0 && last === this.size - 1;
  }

  /** Applies a turn to an array that is indexed by sticker. */
  turnInPlace(contents: number[], { axis, first, last, amount }: Turn): void {
    const quarters = amount & 3;
    if (quarters === 0) return;
    for (let layer = first; layer <= last; layer++) {
      const places = (this.layerCycles[axis * this.size + layer] ??= this.findCycles(axis, layer));
      for (let cycle = 0; cycle < places.length; cycle += 4) {
        const a = contents[places[cycle]!]!;
        const b = contents[places[cycle + 1]!]!;
        const c = contents[places[cycle + 2]!]!;
        const d = contents[places[cycle + 3]!]!;
        contents[places[cycle + quarters]!] = a;
        contents[places[cycle + ((quarters + 1) & 3)]!] = b;
        contents[places[cycle + ((quarters + 2) & 3)]!] = c;
        contents[places[cycle + ((quarters + 3) & 3)]!] = d;
      }
    }
  }

  /** The 4-cycles of a clockwise quarter turn of one layer, one after another. */
  private findCycles(axis: Axis, layer: number): Uint16Array {
    const places = new Set<number>();
    for (const { index, piece, normal } of this.stickers) {
      if (this.layerOf(piece, axis) !== layer || places.has(index)) continue;
      const cycle = [0, 1, 2, 3].map(
        (turns) =>
          this.stickerAt(rotateQuarters(piece, axis, turns), rotateQuarters(normal, axis, turns))!.index,
      );
      if (cycle[1] !== index) for (const place of cycle) places.add(place);
    }
    return Uint16Array.from(places);
  }
}

function makeSticker(size: number, index: number): Sticker {
  const face = FACES[Math.floor(index / size ** 2)]!;
  const row = Math.floor(index / size) % size;
  const column = index % size;
  const { normal, right, down } = FACE_FRAMES[face];
  const edge = size - 1;
  const [x, y, z] = AXES.map(
    (axis) => (normal[axis] * edge + right[axis] * (2 * column - edge) + down[axis] * (2 * row - edge)) | 0,
  );
  return { index, face, row, column, piece: [x!, y!, z!], normal };
}

function centreKey(piece: Vector, normal: Vector): string {
  return `${piece.join()}/${normal.join()}`;
}

/** A position of a cube. */
export interface CubeState {
  readonly cube: Cube;
  /** Indexed by place: the index of the place where that sticker is when the cube is solved. */
  readonly stickers: Permutation;
}

/** The part of a `CubePuzzle` that is needed to apply moves. */
interface CubeNotation {
  readonly cube: Cube;
  turnOf(move: MoveByName): Turn;
}

const solvedStates = new Map<Cube, CubeState>();

export function solved(cube: Cube): CubeState {
  if (!solvedStates.has(cube)) solvedStates.set(cube, { cube, stickers: identity(cube.stickers.length) });
  return solvedStates.get(cube)!;
}

export function applyTurns({ cube, stickers }: CubeState, turns: readonly Turn[]): CubeState {
  const result = stickers.slice();
  for (const turn of turns) cube.turnInPlace(result, turn);
  return { cube, stickers: result };
}

export function followedBy({ cube, stickers }: CubeState, effect: CubeState): CubeState {
  return { cube, stickers: compose(stickers, effect.stickers) };
}

export function turnsOf(moves: readonly MoveByName[], puzzle: CubeNotation): Turn[] {
  return moves.map((move) => puzzle.turnOf(move));
}

/** A solved cube after these moves. */
export function stateAfter(moves: readonly MoveByName[], puzzle: CubeNotation): CubeState {
  const { cube } = puzzle;
  const stickers = solved(cube).stickers.slice();
  for (const move of moves) cube.turnInPlace(stickers, puzzle.turnOf(move));
  return { cube, stickers };
}

/** The inverse position: the one that is solved by the moves that led to `state`. */
export function inverseState({ cube, stickers }: CubeState): CubeState {
  return { cube, stickers: inverse(stickers) };
}

export function areSameState(a: CubeState, b: CubeState): boolean {
  return areEqual(a.stickers, b.stickers);
}

/** The face that the sticker now at `place` belongs on. */
export function homeFaceAt({ cube, stickers }: CubeState, place: number): Face {
  return cube.stickers[stickers[place]!]!.face;
}

/** Faces U R F D L B, row by row. */
export function stickerString(state: CubeState): string {
  return state.stickers.map((_, place) => homeFaceAt(state, place)).join("");
}

/** The order of a state: how many times its moves must be repeated until the cube looks solved and is upright. */
export function orderOf({ cube, stickers }: CubeState): number {
  return order(stickers, (place) => FACES.indexOf(cube.stickers[place]!.face));
}
