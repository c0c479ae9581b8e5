import { inverse } from "../../group/index.js";
import { applyTurns, solved } from "../../puzzle/index.js";
import { groupBy } from "../../util/index.js";
import type { Alphabet, MoveWord } from "../alphabet.js";
import type { StickerOrbit, CycleTask } from "../orbit.js";

/**
 * `[left, right]`, or `(left)2` if `right` is empty. It does its task and moves no other sticker, so it can be
 * conjugated by any setup.
 */
export interface PureCommutator {
  readonly left: MoveWord;
  readonly right: MoveWord;
  readonly task: CycleTask;
}

/** One side of a commutator. */
interface Part {
  readonly word: MoveWord;
  /** For each sticker of the cube, where it goes. */
  readonly destinations: Uint16Array;
}

/** An insertion is performed twice in a commutator, so only this many of the easiest five-move ones are tried. */
const MAX_LONG_INSERTIONS = 4000;
/** Five-move insertions are skipped if there are more three-move sequences than this. */
const MAX_LISTED = 100_000;
const MAX_PAIRS = 2e6;

/** Finds an orbit's commutators by pairing insertions (`R U R'`) with interchanges (`D`) or other insertions. */
export class PureCommutators {
  private readonly singles: readonly Part[];
  /** For each sticker of the cube, its place in the orbit, or -1. */
  private readonly places: Int8Array;
  /** One sticker of each piece that is not in the orbit. */
  private readonly others: readonly number[];
  private cycling: PureCommutator[] | undefined;

  constructor(
    private readonly orbit: StickerOrbit,
    private readonly alphabet: Alphabet,
    private readonly floorOf: (word: MoveWord) => number,
  ) {
    const { cube } = orbit;
    this.singles = alphabet.turns.map((turn, letter) => ({
      word: [letter],
      destinations: Uint16Array.from(inverse(applyTurns(solved(cube), [turn]).stickers)),
    }));
    this.places = Int8Array.from(cube.stickers, (sticker) => orbit.stickers.indexOf(sticker));
    this.others = cube.stickers
      .filter((sticker) => cube.stickersOfPiece(sticker)[0] === sticker && orbit.placeOf(sticker) < 0)
      .map(({ index }) => index);
  }

  /** The commutators with a one-move interchange: `[R U R', D]`, `[M', U2]`. */
  withInterchange(): PureCommutator[] {
    if (this.cycling) return this.cycling;
    const { letters, axes } = this.alphabet;
    const interchanges = this.singles.map((part) => ({ part, others: this.othersMovedFirst(part) }));
    const found: PureCommutator[] = [];
    for (const word of [...letters.map((letter) => [letter]), ...this.insertions()]) {
      const insertion = this.partOf(word);
      for (const { part, others } of interchanges) {
        const isRepeat = word.length === 1 && axes[word[0]!]! <= axes[part.word[0]!]!;
        if (!isRepeat) this.tryPair(insertion, part, others, found);
      }
    }
    return (this.cycling = found);
  }

  /** The cycles such as `(U M U M')2`. They are no commutators, but stand in 3-style sheets among them. */
  squares(): PureCommutator[] {
    const { alphabet, orbit, others, places } = this;
    const quarters = alphabet.letters.filter((letter) => alphabet.moves[letter]!.amount !== 2);
    const eitherWay = (letter: number): MoveWord => [letter, ...alphabet.inverse([letter])];
    const words = quarters.flatMap((a) =>
      quarters
        .filter((b) => alphabet.axes[b] !== alphabet.axes[a])
        .flatMap((b) => eitherWay(a).flatMap((c) => eitherWay(b).map((d) => [a, b, c, d]))),
    );
    return words.flatMap((left) => {
      const { destinations } = this.partOf([...left, ...left]);
      if (others.some((sticker) => destinations[sticker] !== sticker)) return [];
      const task = orbit.taskOf(orbit.stickers.map(({ index }) => places[destinations[index]!]!));
      return task?.length === 3 ? { left, right: [], task } : [];
    });
  }

  /**
   * Commutators that twist or flip two pieces. Each joins two 3-cycles of the same pieces that share an interchange.
   */
  turningInPlace(): PureCommutator[] {
    const { alphabet, orbit } = this;
    const bySamePieces = groupBy(
      this.withInterchange().filter(({ left, right }) => right.length <= 1 && left.length <= 4),
      ({ right, task }) => [right, task.map((place) => orbit.pieceOf[place]).sort()].join(),
    );
    const found: PureCommutator[] = [];
    for (const group of bySamePieces.values()) {
      const interchange = this.singles[group[0]!.right[0]!]!;
      for (const first of group) {
        for (const second of group) {
          if (orbit.keyOf(first.task) === orbit.keyOf(second.task)) continue;
          const insertion = this.partOf(alphabet.joined(alphabet.inverse(first.left), second.left));
          this.tryPair(insertion, interchange, this.others, found);
        }
      }
    }
    return found.filter(({ task }) => task.length === 2);
  }

  /** The commutators with several moves on both sides, for restricted move sets such as ⟨R, U, F⟩. */
  withoutInterchange(): PureCommutator[] {
    const parts = this.insertions()
      .slice(0, Math.sqrt(2 * MAX_PAIRS))
      .map((word) => this.partOf(word));
    const found: PureCommutator[] = [];
    for (const [index, left] of parts.entries())
      for (const right of parts.slice(0, index)) this.tryPair(left, right, this.others, found);
    return found;
  }

  /** `R U R'`, `R U R' U'` and the easiest like `R2 D R2 D' R2`. The shortest come first. */
  private insertions(): MoveWord[] {
    const { alphabet } = this;
    const endsOnNewAxis = (word: MoveWord): boolean =>
      alphabet.axes[word.at(-1)!] !== alphabet.axes[word.at(-2)!];
    const conjugate = (word: MoveWord): MoveWord => [...word, ...alphabet.inverse(word.slice(0, -1))];
    const commutator = (word: MoveWord): MoveWord => [...word, ...alphabet.inverse(word.toReversed())];
    const pairs = alphabet.extended(alphabet.extended([[]]));
    const triples = pairs.length * alphabet.letters.length <= MAX_LISTED ? alphabet.extended(pairs) : [];
    const long = triples
      .filter(endsOnNewAxis)
      .map(conjugate)
      .map((word) => ({ word, floor: this.floorOf(word) }))
      .sort((a, b) => a.floor - b.floor);
    return [
      ...pairs.filter(endsOnNewAxis).map(conjugate),
      ...pairs.filter(endsOnNewAxis).map(commutator),
      ...long.slice(0, MAX_LONG_INSERTIONS).map(({ word }) => word),
      ...this.chainedInsertions(),
    ];
  }

  /** Two triggers with a turn between them, such as `R' D R U' R D' R'`. */
  private chainedInsertions(): MoveWord[] {
    const { alphabet } = this;
    const quarterTurnsOf = (...names: string[]): MoveWord =>
      alphabet.letters.filter((letter) => {
        const { name, amount } = alphabet.moves[letter]!;
        return names.includes(name) && amount !== 2;
      });
    const turns = quarterTurnsOf("U", "D");
    const triggers = quarterTurnsOf("R").flatMap((tilt) =>
      turns.map((turn) => [tilt, turn, ...alphabet.inverse([tilt])]),
    );
    return triggers.flatMap((first) =>
      turns.flatMap((turn) => triggers.map((last) => [...first, turn, ...last])),
    );
  }

  private partOf(word: MoveWord): Part {
    const destinations = new Uint16Array(this.places.length);
    for (let sticker = 0; sticker < destinations.length; sticker++) {
      let place = sticker;
      for (const letter of word) place = this.singles[letter]!.destinations[place]!;
      destinations[sticker] = place;
    }
    return { word, destinations };
  }

  /** `others`, starting with the pieces that this part moves, since those reject a bad pair soonest. */
  private othersMovedFirst({ destinations }: Part): number[] {
    const stays = (sticker: number): number => Number(destinations[sticker] === sticker);
    return this.others.toSorted((a, b) => stays(a) - stays(b));
  }

  /**
   * Adds `[left, right]` and its inverse to `found` if pure. A sticker stays put exactly when both orders of the parts
   * move it alike.
   */
  private tryPair(left: Part, right: Part, others: readonly number[], found: PureCommutator[]): void {
    const [a, b] = [left.destinations, right.destinations];
    for (const sticker of others) if (a[b[sticker]!] !== b[a[sticker]!]) return;
    const { orbit, places } = this;
    let moved = 0;
    for (const place of orbit.pieces) {
      const { index } = orbit.stickers[place]!;
      if (a[b[index]!] !== b[a[index]!] && ++moved > 3) return;
    }
    if (moved === 0) return;
    const task = orbit.taskOf(
      orbit.stickers.map(({ index }) => places[b.indexOf(a.indexOf(b[a[index]!]!))]!),
    );
    if (!task) return;
    found.push(
      { left: left.word, right: right.word, task },
      { left: right.word, right: left.word, task: task.toReversed() },
    );
  }
}
