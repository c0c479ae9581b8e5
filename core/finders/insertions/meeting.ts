import type { Word } from "../alphabet.js";
import type { Orbit } from "../orbit.js";
import { CORNERS, FACE_TURNS, PIECES, SOLVED, TURN_MOTIONS } from "../position.js";

/** Every alg of up to twice this many face turns is found, as two halves that meet. */
export const HALF = 5;
/** How many sequences have from one to five face turns. */
const SEQUENCES = 621_648;
const BUCKET_BITS = 18;

/** A search waits for these, so they are numbers in flat arrays. A code has five bits a move, the first move highest. */
interface Halves {
  readonly codes: Int32Array;
  readonly lengths: Uint8Array;
  /** Of where the pieces go that an alg must leave alone. */
  readonly hashes: Int32Array;
}

/** Those that move three pieces of the orbit and nothing else. By symmetry, the first move need only be U or U2. */
export function algsStartingWithU(orbit: Orbit): Word[] {
  const corners = CORNERS.pieces.length;
  const [first, end] = orbit === CORNERS ? [corners, PIECES] : [0, corners];
  const halves = listHalves(SOLVED.slice(first, end));
  const found: Word[] = [];
  visitMeetings(halves, (opening, closing) => {
    const word = [...wordOf(opening), ...FACE_TURNS.inverse(wordOf(closing))];
    if (movesThree(word, first, end)) found.push(FACE_TURNS.joined(word));
  });
  return found;
}

function listHalves(start: Uint8Array): Halves {
  const [codes, hashes, lengths] = [
    new Int32Array(SEQUENCES),
    new Int32Array(SEQUENCES),
    new Uint8Array(SEQUENCES),
  ];
  const positions = Array.from({ length: HALF + 1 }, () => start.slice());
  let count = 0;
  const walk = (length: number, code: number, letters: Word): void => {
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
      if (length < HALF) walk(length + 1, longer, FACE_TURNS.sequels[letter]!);
    }
  };
  walk(1, 0, FACE_TURNS.letters);
  return { codes, lengths, hashes };
}

/** The codes of each two halves with the same hash that end in different moves, the first as long as the second or one longer. */
function visitMeetings(
  { codes, lengths, hashes }: Halves,
  visit: (opening: number, closing: number) => void,
): void {
  const opens = FACE_TURNS.moves.map(({ name, amount }) => name === "U" && amount > 0);
  const heads = new Int32Array(2 ** BUCKET_BITS).fill(-1);
  const next = new Int32Array(SEQUENCES);
  for (let half = 0; half < SEQUENCES; half++) {
    if (!opens[(codes[half]! >> (5 * lengths[half]! - 5)) - 1]) continue;
    const bucket = hashes[half]! >>> (32 - BUCKET_BITS);
    next[half] = heads[bucket]!;
    heads[bucket] = half;
  }
  for (let half = 0; half < SEQUENCES; half++) {
    for (let other = heads[hashes[half]! >>> (32 - BUCKET_BITS)]!; other >= 0; other = next[other]!) {
      const isEven = (lengths[other]! - lengths[half]!) >>> 1 === 0;
      if (isEven && hashes[other] === hashes[half] && ((codes[other]! ^ codes[half]!) & 31) !== 0)
        visit(codes[other]!, codes[half]!);
    }
  }
}

/** None of the three may be among the pieces from `first` up to `end`. */
function movesThree(word: Word, first: number, end: number): boolean {
  let count = 0;
  for (let piece = 0; piece < PIECES; piece++) {
    let place = SOLVED[piece]!;
    for (const letter of word) place = TURN_MOTIONS[letter]![place]!;
    if (place !== SOLVED[piece] && (++count > 3 || (piece >= first && piece < end))) return false;
  }
  return count === 3;
}

function wordOf(code: number): Word {
  const word: number[] = [];
  for (let rest = code; rest > 0; rest >>= 5) word.unshift((rest & 31) - 1);
  return word;
}
