import { AXES, type Axis } from "../../puzzle/index.js";
import type { MoveWord } from "../alphabet.js";
import type { Motion, StickerOrbit, CycleTask } from "../orbit.js";
import { CORNERS, FACE_TURNS, PIECE_COUNT, SOLVED, TURN_MOTIONS } from "../position.js";

const algsByOrbit = new Map<StickerOrbit, CycleAlgs>();

/** The algs in face turns for each 3-cycle of corners, or of edges. */
export class CycleAlgs {
  static of(orbit: StickerOrbit): CycleAlgs {
    if (!algsByOrbit.has(orbit)) algsByOrbit.set(orbit, new CycleAlgs(orbit));
    return algsByOrbit.get(orbit)!;
  }

  /** The motion of each face turn. */
  readonly motions: readonly Motion[];
  private readonly short = new Map<number, MoveWord[]>();
  private readonly withSetups = new Map<number, MoveWord[]>();

  private constructor(private readonly orbit: StickerOrbit) {
    this.motions = FACE_TURNS.turns.map((turn) => orbit.motionOfTurn(turn));
    const seen = new Set<string>();
    const symmetries = faceSymmetries();
    for (const found of findAlgsStartingWithU(orbit)) {
      if (!this.cycleOf(found) || seen.has(FACE_TURNS.keyOf(found))) continue;
      for (const symmetry of symmetries) {
        const word = found.map((letter) => symmetry[letter]!);
        const wordKey = FACE_TURNS.keyOf(word);
        if (seen.has(wordKey)) continue;
        seen.add(wordKey);
        const key = orbit.keyOf(this.cycleOf(word)!);
        if (!this.short.has(key)) this.short.set(key, []);
        this.short.get(key)!.push(word);
      }
    }
  }

  /** Every alg of up to ten moves. A few corner cycles have none, and fall back to `algs`. */
  shortAlgs(cycle: CycleTask): readonly MoveWord[] {
    return this.short.get(this.orbit.keyOf(cycle)) ?? this.algs(cycle);
  }

  /** Every alg of up to ten moves, and the longer ones that add one setup move to such an alg. Shortest first. */
  algs(cycle: CycleTask): readonly MoveWord[] {
    const { orbit, short, withSetups, motions } = this;
    const key = orbit.keyOf(cycle);
    if (!withSetups.has(key)) {
      const conjugates = motions.flatMap((motion, setup) =>
        (short.get(orbit.keyOf(cycle.map((place) => motion[place]!))) ?? []).map((word) =>
          FACE_TURNS.joined([setup], word, FACE_TURNS.inverse([setup])),
        ),
      );
      const all = [...(short.get(key) ?? []), ...conjugates.filter(({ length }) => length > 2 * HALF_LENGTH)];
      all.sort((a, b) => a.length - b.length);
      withSetups.set(key, all);
    }
    return withSetups.get(key)!;
  }

  /** The cycle of an alg that moves three pieces. Undefined if it only twists them. */
  private cycleOf(word: MoveWord): CycleTask | undefined {
    const { motions, orbit } = this;
    const after = (start: number): number => word.reduce((place, letter) => motions[letter]![place]!, start);
    const first = orbit.pieces.find((place) => after(place) !== place)!;
    const second = after(first);
    const third = after(second);
    return orbit.pieceOf[second] !== first && after(third) === first && orbit.pieceOf[third] !== first
      ? [first, second, third]
      : undefined;
  }
}

/** For each of the cube's 48 rotations and reflections, the image of every face turn. */
export function faceSymmetries(): MoveWord[] {
  const { turns } = FACE_TURNS;
  const orders = [1, 2].flatMap((step) =>
    AXES.map((start) => ({
      axes: AXES.map((axis) => ((start + step * axis) % 3) as Axis),
      sign: 3 - 2 * step,
    })),
  );
  return orders.flatMap(({ axes, sign }) =>
    Array.from({ length: 8 }, (_, flips) => {
      const signs = AXES.map((axis) => ((flips >> axis) & 1 ? -1 : 1));
      const handedness = signs.reduce((product: number, each) => product * each, sign);
      return turns.map(({ axis, first, amount }) => {
        const layer = signs[axis]! > 0 ? first : 2 - first;
        return FACE_TURNS.letterOf({
          axis: axes[axis]!,
          first: layer,
          last: layer,
          amount: amount * signs[axis]! * handedness,
        });
      });
    }),
  );
}

/** Meet in the middle finds every alg of up to twice this many face turns. */
const HALF_LENGTH = 5;
/** How many sequences have from one to five face turns. */
const SEQUENCE_COUNT = 621_648;
const BUCKET_BITS = 18;

/** Every half-alg, in flat arrays for speed. A code has five bits per move, with the first move highest. */
interface Halves {
  readonly codes: Int32Array;
  readonly lengths: Uint8Array;
  /** A hash of where each half takes the pieces that an alg must preserve. */
  readonly hashes: Int32Array;
}

/** The algs that move three pieces of the orbit and nothing else. By symmetry, the first move need only be U or U2. */
function findAlgsStartingWithU(orbit: StickerOrbit): MoveWord[] {
  const corners = CORNERS.pieces.length;
  const [first, end] = orbit === CORNERS ? [corners, PIECE_COUNT] : [0, corners];
  const halves = listHalves(SOLVED.slice(first, end));
  const found: MoveWord[] = [];
  visitMeetings(halves, (opening, closing) => {
    const word = [...decodeWord(opening), ...FACE_TURNS.inverse(decodeWord(closing))];
    if (movesThreePieces(word, first, end)) found.push(FACE_TURNS.joined(word));
  });
  return found;
}

function listHalves(start: Uint8Array): Halves {
  const codes = new Int32Array(SEQUENCE_COUNT);
  const hashes = new Int32Array(SEQUENCE_COUNT);
  const lengths = new Uint8Array(SEQUENCE_COUNT);
  const positions = Array.from({ length: HALF_LENGTH + 1 }, () => start.slice());
  let count = 0;
  const walk = (length: number, code: number, letters: MoveWord): void => {
    const from = positions[length - 1]!;
    const to = positions[length]!;
    for (let index = 0; index < letters.length; index++) {
      const letter = letters[index]!;
      const motion = TURN_MOTIONS[letter]!;
      let hash = 0;
      for (let piece = 0; piece < from.length; piece++)
        hash = (hash * 37 + (to[piece] = motion[from[piece]!]!)) | 0;
      const longer = (code << 5) | (letter + 1);
      codes[count] = longer;
      lengths[count] = length;
      hashes[count++] = Math.imul(hash, 0x9e3779b1);
      if (length < HALF_LENGTH) walk(length + 1, longer, FACE_TURNS.sequels[letter]!);
    }
  };
  walk(1, 0, FACE_TURNS.letters);
  return { codes, lengths, hashes };
}

/**
 * Visits each pair of halves with equal hashes and different last moves, where the first is as long as the second
 * or one longer.
 */
function visitMeetings(
  { codes, lengths, hashes }: Halves,
  visit: (opening: number, closing: number) => void,
): void {
  const isUOrU2 = FACE_TURNS.moves.map(({ name, amount }) => name === "U" && amount > 0);
  const heads = new Int32Array(2 ** BUCKET_BITS).fill(-1);
  const next = new Int32Array(SEQUENCE_COUNT);
  for (let half = 0; half < SEQUENCE_COUNT; half++) {
    if (!isUOrU2[(codes[half]! >> (5 * lengths[half]! - 5)) - 1]) continue;
    const bucket = hashes[half]! >>> (32 - BUCKET_BITS);
    next[half] = heads[bucket]!;
    heads[bucket] = half;
  }
  for (let half = 0; half < SEQUENCE_COUNT; half++) {
    for (let other = heads[hashes[half]! >>> (32 - BUCKET_BITS)]!; other >= 0; other = next[other]!) {
      const extraMoves = lengths[other]! - lengths[half]!;
      const isBalanced = extraMoves === 0 || extraMoves === 1;
      if (isBalanced && hashes[other] === hashes[half] && ((codes[other]! ^ codes[half]!) & 31) !== 0)
        visit(codes[other]!, codes[half]!);
    }
  }
}

/** Whether the word moves exactly three pieces, none of them in the range from `first` up to `end`. */
function movesThreePieces(word: MoveWord, first: number, end: number): boolean {
  let count = 0;
  for (let piece = 0; piece < PIECE_COUNT; piece++) {
    let place = SOLVED[piece]!;
    for (const letter of word) place = TURN_MOTIONS[letter]![place]!;
    if (place !== SOLVED[piece] && (++count > 3 || (piece >= first && piece < end))) return false;
  }
  return count === 3;
}

function decodeWord(code: number): MoveWord {
  const word: number[] = [];
  for (let rest = code; rest > 0; rest >>= 5) word.unshift((rest & 31) - 1);
  return word;
}
