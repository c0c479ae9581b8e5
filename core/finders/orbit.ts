import { twistBetween } from "../analysis/index.js";
import { inverse, type Permutation } from "../group/index.js";
import {
  applyTurns,
  ORIENTATIONS,
  orientationPermutation,
  pieceKindOf,
  samePoint,
  solved,
  type Cube,
  type PieceKind,
  type Sticker,
  type Turn,
} from "../puzzle/index.js";

// Commutators are searched within one orbit: the 24 places, numbered from 0, that a sticker of one kind can reach.

export const ORBIT_SIZE = 24;

/** What some moves do to an orbit, as a permutation: `motion[place]` is where the sticker at `place` goes. */
export type Motion = Uint8Array;

/**
 * What a commutator must do, given as places. Three places are a 3-cycle, in which each sticker goes to the next place.
 * Two places are a pair of pieces that turn where they are: the first clockwise and the second anticlockwise.
 */
export type CycleTask = readonly number[];

/** Every key from `StickerOrbit.keyOf` is below this, so that a table of tasks can be an array. */
export const TASK_KEY_COUNT = ORBIT_SIZE ** 3 + ORBIT_SIZE ** 2;

export const IDENTITY_MOTION: Motion = Uint8Array.from(Array(ORBIT_SIZE).keys());

const orbitsByCube = new Map<Cube, Map<number, StickerOrbit>>();

/** The 24 places that a sticker can reach. A wing is represented by one of its two stickers, since it cannot flip. */
export class StickerOrbit {
  /** The sticker must not be the centre of a face, which has only six places. */
  static of(cube: Cube, sticker: Sticker): StickerOrbit {
    const placesOf = ({ index }: Sticker): number[] =>
      ORIENTATIONS.map((orientation) => orientationPermutation(orientation, cube)[index]!).sort(
        (a, b) => a - b,
      );
    const [places] = cube
      .stickersOfPiece(sticker)
      .map(placesOf)
      .sort((a, b) => a[0]! - b[0]!) as [number[]];
    const known = orbitsByCube.get(cube) ?? new Map<number, StickerOrbit>();
    orbitsByCube.set(cube, known);
    const stickers = places.map((place) => cube.stickers[place]!);
    if (!known.has(places[0]!)) known.set(places[0]!, new StickerOrbit(cube, stickers));
    return known.get(places[0]!)!;
  }

  readonly kind: PieceKind;
  /** The piece that each place is on. A piece is identified by the lowest of its places. */
  readonly pieceOf: Uint8Array;
  /** Every piece, identified as in `pieceOf`. */
  readonly pieces: readonly number[];
  /** For each place, the next one clockwise on its piece. */
  private readonly nextClockwise: Uint8Array;
  private readonly cycleKeys = new Uint16Array(ORBIT_SIZE ** 3);

  private constructor(
    readonly cube: Cube,
    readonly stickers: readonly Sticker[],
  ) {
    const kind = pieceKindOf(cube, stickers[0]!);
    this.kind = kind;
    this.pieceOf = Uint8Array.from(stickers, (a) => stickers.findIndex((b) => samePoint(a.piece, b.piece)));
    this.pieces = [...new Set(this.pieceOf)];
    this.nextClockwise = Uint8Array.from(stickers, (from, place) => {
      const isNext = (to: Sticker): boolean =>
        samePoint(from.piece, to.piece) && ["clockwise", "flipped"].includes(twistBetween(from, to, kind));
      return stickers.some(isNext) ? stickers.findIndex(isNext) : place;
    });
  }

  placeOf(sticker: Sticker): number {
    const place = this.stickers.indexOf(sticker);
    return place >= 0 ? place : this.stickers.findIndex(({ piece }) => samePoint(piece, sticker.piece));
  }

  motionOf(stickers: Permutation): Motion {
    const destinations = inverse(stickers);
    return Uint8Array.from(this.stickers, ({ index }) =>
      this.placeOf(this.cube.stickers[destinations[index]!]!),
    );
  }

  motionOfTurn(turn: Turn): Motion {
    return this.motionOf(applyTurns(solved(this.cube), [turn]).stickers);
  }

  motionOfCycle(cycle: CycleTask): Motion {
    const motion = IDENTITY_MOTION.slice();
    // The other stickers of the three pieces move along too.
    for (let twist = 0, places = cycle; twist < ORBIT_SIZE / this.pieces.length; twist++) {
      for (let index = 0; index < 3; index++) motion[places[index]!] = places[(index + 1) % 3]!;
      places = places.map((place) => this.nextClockwise[place]!);
    }
    return motion;
  }

  /** The task that a motion performs. Undefined unless it only cycles three pieces or turns two in place. */
  taskOf(motion: ArrayLike<number>): CycleTask | undefined {
    const moved = this.pieces.filter((place) => motion[place] !== place);
    const [first, second] = moved;
    if (first === undefined || second === undefined) return undefined;
    const to = motion[first]!;
    if (this.pieceOf[to] !== first)
      return moved.length === 3 && motion[motion[to]!] === first ? [first, to, motion[to]!] : undefined;
    if (moved.length > 2) return undefined;
    return to === this.nextClockwise[first] ? [first, second] : [second, first];
  }

  /** A key that is equal for all the ways to write one task. */
  keyOf(task: CycleTask): number {
    if (task.length === 3) return this.keyOfCycle(task[0]!, task[1]!, task[2]!);
    const pieces = task.map((place) => this.pieceOf[place]!);
    const [first, second] = this.kind === "edge" ? pieces.sort((a, b) => a - b) : pieces;
    return ORBIT_SIZE ** 3 + first! * ORBIT_SIZE + second!;
  }

  keyOfCycle(a: number, b: number, c: number): number {
    return (this.cycleKeys[(a * ORBIT_SIZE + b) * ORBIT_SIZE + c] ||= this.findKey([a, b, c]));
  }

  /** Lists every distinct 3-cycle. */
  cycles(): CycleTask[] {
    const after = (...taken: number[]): number[] =>
      [...this.stickers.keys()].filter(
        (place) => this.pieceOf[place]! > taken[0]! && this.pieceOf[place] !== this.pieceOf[taken.at(-1)!],
      );
    return this.pieces.flatMap((a) => after(a).flatMap((b) => after(a, b).map((c) => [a, b, c])));
  }

  /** How many clockwise turns take a piece's first sticker to this place. */
  twistAt(place: number): number {
    const first = this.pieceOf[place]!;
    return place === first ? 0 : place === this.nextClockwise[first] ? 1 : 2;
  }

  /** Encodes a cycle in canonical form, which starts at the first sticker of its first piece. */
  private findKey(cycle: CycleTask): number {
    const { pieceOf, nextClockwise } = this;
    const start = cycle.findIndex((a) => cycle.every((b) => pieceOf[a]! <= pieceOf[b]!));
    let places = [...cycle.slice(start), ...cycle.slice(0, start)];
    while (pieceOf[places[0]!] !== places[0]) places = places.map((place) => nextClockwise[place]!);
    return places.reduce((key, place) => key * ORBIT_SIZE + place);
  }
}

/** The motion of doing `first` and then `second`. */
export function composeMotions(first: Motion, second: Motion): Motion {
  return first.map((place) => second[place]!);
}

export function invertMotion(motion: Motion): Motion {
  return motion.map((_, place) => motion.indexOf(place));
}

export function isFaceCentre({ piece }: Sticker): boolean {
  return piece.filter((coordinate) => coordinate === 0).length === 2;
}
