import type { Permutation } from "../../group/index.js";
import type { Piece, PiecePuzzle } from "../../puzzle/index.js";
import type { Colouring } from "../algset.js";

/** A permutation compiled for one `StateSet`. Both arrays are indexed by cell. */
export interface PackedTurn {
  readonly sources: Int32Array;
  /** The offset in `sideColours` for the side that becomes the first. */
  readonly sides: Int32Array;
}

export const ABSENT = -1;

/**
 * Distinct states, numbered as they are added. State 0 is the goal. Each is a row with one cell for each piece that
 * can move: the colour on its first side, from which the other sides follow.
 */
export class StateSet {
  size = 0;
  private readonly pieces: readonly Piece[];
  private readonly width: number;
  private readonly cellByPlace: Int32Array;
  /** Indexed by side, then by the colour of the first side. */
  private readonly sideColours: Uint16Array;
  /** One row per state, then a spare row in which a candidate state is built. */
  private cells: Uint8Array | Uint16Array;
  /** A hash table with open addressing. Each slot is a hash, then a state's number plus one. */
  private slots: Int32Array;

  /** Only `effects` and their products may be packed. The capacity doubles when it is reached. */
  constructor(
    private readonly puzzle: PiecePuzzle,
    private readonly goal: Colouring,
    effects: readonly Permutation[],
    private capacity = 1024,
  ) {
    this.pieces = puzzle.pieces.filter(({ firstPlace }) =>
      effects.some((effect) => effect[firstPlace] !== firstPlace),
    );
    this.width = this.pieces.length;
    this.sideColours = sideColoursOf(this.pieces, goal);
    this.cellByPlace = new Int32Array(goal.length).fill(ABSENT);
    this.pieces.forEach(({ firstPlace, orientations }, cell) =>
      this.cellByPlace.fill(cell, firstPlace, firstPlace + orientations),
    );
    this.slots = new Int32Array(2 * 2 ** Math.ceil(Math.log2(1.5 * capacity)));
    this.cells = this.rows(capacity);
    this.cells.set(this.pieces.map(({ firstPlace }) => goal[firstPlace]!));
    const identityTurn = this.pack(goal.map((_, place) => place));
    this.add(0, identityTurn);
  }

  /** Includes the state's share of the hash table. */
  get bytesPerState(): number {
    return this.width * this.cells.BYTES_PER_ELEMENT + 16;
  }

  pack(effect: Permutation): PackedTurn {
    const turn = { sources: new Int32Array(this.width), sides: new Int32Array(this.width) };
    this.pieces.forEach(({ firstPlace }, cell) => {
      const place = effect[firstPlace]!;
      const source = this.cellByPlace[place]!;
      turn.sources[cell] = source;
      turn.sides[cell] = (place - this.pieces[source]!.firstPlace) * this.goal.length;
    });
    return turn;
  }

  /** Applies a turn, adds the result if it is new, and returns its number. A new state's number is the previous `size`. */
  add(state: number, turn: PackedTurn): number {
    const hash = this.turnIntoSpareRow(state, turn);
    const slot = this.slotOf(hash);
    if (this.slots[slot + 1] !== 0) return this.slots[slot + 1]! - 1;
    this.slots[slot] = hash;
    this.slots[slot + 1] = ++this.size;
    if (this.size === this.capacity) this.grow();
    return this.size - 1;
  }

  /** The number of the state that the turn leads to, or `ABSENT`. */
  find(state: number, turn: PackedTurn): number {
    return this.slots[this.slotOf(this.turnIntoSpareRow(state, turn)) + 1]! - 1;
  }

  /** The colour on the first side of whatever is in a piece's place. */
  firstColour(state: number, { firstPlace }: Piece): number {
    const cell = this.cellByPlace[firstPlace]!;
    return cell === ABSENT ? this.goal[firstPlace]! : this.cells[state * this.width + cell]!;
  }

  colouring(state: number): Colouring {
    const colouring = this.goal.slice();
    for (let cell = 0; cell < this.width; cell++) {
      const { firstPlace, orientations } = this.pieces[cell]!;
      const colour = this.cells[state * this.width + cell]!;
      for (let side = 0; side < orientations; side++) {
        colouring[firstPlace + side] = this.sideColours[side * this.goal.length + colour]!;
      }
    }
    return colouring;
  }

  /** Returns the hash of the new row. */
  private turnIntoSpareRow(state: number, { sources, sides }: PackedTurn): number {
    const { cells, sideColours, width } = this;
    const from = state * width;
    const to = this.size * width;
    let hash = 0;
    for (let cell = 0; cell < width; cell++) {
      const colour = sideColours[sides[cell]! + cells[from + sources[cell]!]!]!;
      cells[to + cell] = colour;
      hash = Math.imul(hash ^ colour, 0x2c1b3c6d) ^ (hash >>> 15);
    }
    hash = Math.imul(hash, 0x297a2d39);
    return hash ^ (hash >>> 15);
  }

  /** The slot that holds the spare row's state, or the empty one where it belongs. */
  private slotOf(hash: number): number {
    const { cells, slots, width } = this;
    const mask = slots.length - 2;
    const spare = this.size * width;
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      if (slots[slot + 1] === 0) return slot;
      if (slots[slot] !== hash) continue;
      const row = (slots[slot + 1]! - 1) * width;
      let cell = 0;
      while (cell < width && cells[row + cell] === cells[spare + cell]) cell++;
      if (cell === width) return slot;
    }
  }

  private grow(): void {
    const { cells, slots: old } = this;
    this.capacity *= 2;
    this.cells = this.rows(this.capacity);
    this.cells.set(cells);
    const slots = (this.slots = new Int32Array(old.length * 2));
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from]! & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from]!;
      slots[slot + 1] = old[from + 1]!;
    }
  }

  private rows(count: number): Uint8Array | Uint16Array {
    return new (this.puzzle.placeCount <= 256 ? Uint8Array : Uint16Array)(count * this.width);
  }
}

function sideColoursOf(pieces: readonly Piece[], goal: Colouring): Uint16Array {
  const maxSides = pieces.reduce((most, { orientations }) => Math.max(most, orientations), 1);
  const colours = new Uint16Array(maxSides * goal.length);
  for (const { firstPlace, orientations } of pieces) {
    for (let first = 0; first < orientations; first++) {
      for (let side = 0; side < orientations; side++) {
        colours[side * goal.length + goal[firstPlace + first]!] =
          goal[firstPlace + ((first + side) % orientations)]!;
      }
    }
  }
  return colours;
}
