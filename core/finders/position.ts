import type { Permutation } from "../group/index.js";
import { moveText } from "../notation/index.js";
import { applyTurns, readMoveSet, solved, STANDARD_CUBE, stickerNamed } from "../puzzle/index.js";
import { Alphabet, type MoveWord } from "./alphabet.js";
import { StickerOrbit, ORBIT_SIZE, type Motion } from "./orbit.js";

// A compact 3x3x3 with fixed centres, for searches that apply millions of moves. Edge places follow corner places.

/** For each of the 8 corners and 12 edges, the place of its first sticker. */
export type CompactCube = Uint8Array;

const { cube } = STANDARD_CUBE;

export const FACE_TURNS = new Alphabet(readMoveSet("", STANDARD_CUBE).moves, STANDARD_CUBE);
export const CORNERS = StickerOrbit.of(cube, stickerNamed(cube, "UFR")!);
export const EDGES = StickerOrbit.of(cube, stickerNamed(cube, "UF")!);
export const SOLVED: CompactCube = Uint8Array.from([
  ...CORNERS.pieces,
  ...EDGES.pieces.map((place) => ORBIT_SIZE + place),
]);
export const PIECE_COUNT = SOLVED.length;

export const TURN_MOTIONS: readonly Motion[] = FACE_TURNS.turns.map((turn) =>
  motionOf(applyTurns(solved(cube), [turn]).stickers),
);

const NAMES = FACE_TURNS.moves.map((move) => moveText(move));
const LETTERS = new Map(NAMES.map((name, letter) => [name, letter]));

export function textOfWord(word: MoveWord): string {
  return word.map((letter) => NAMES[letter]).join(" ");
}

/** The inverse of `textOfWord`. */
export function wordOfText(text: string): MoveWord {
  return text.split(" ").map((name) => LETTERS.get(name)!);
}

/** The motion of all 48 corner and edge places. */
export function motionOf(stickers: Permutation): Motion {
  return Uint8Array.from([
    ...CORNERS.motionOf(stickers),
    ...EDGES.motionOf(stickers).map((place) => ORBIT_SIZE + place),
  ]);
}

export function positionOf(stickers: Permutation): CompactCube {
  return applyMotion(SOLVED, motionOf(stickers));
}

export function applyMotion(
  position: CompactCube,
  motion: Motion,
  into: CompactCube = new Uint8Array(PIECE_COUNT),
): CompactCube {
  for (let piece = 0; piece < PIECE_COUNT; piece++) into[piece] = motion[position[piece]!]!;
  return into;
}

export function applyFaceTurns(position: CompactCube, word: MoveWord): CompactCube {
  const result = position.slice();
  for (const letter of word) applyMotion(result, TURN_MOTIONS[letter]!, result);
  return result;
}

export function isSolved(position: CompactCube): boolean {
  return position.every((place, piece) => place === SOLVED[piece]);
}

/** A 30-bit hash, which stays a small integer and so is a fast `Map` key. */
export function hashOf(position: CompactCube): number {
  let hash = 0;
  for (let piece = 0; piece < PIECE_COUNT; piece++)
    hash = Math.imul(hash ^ position[piece]!, 0x9e3779b1) ^ (hash >>> 15);
  return (hash ^ (hash >>> 16)) & 0x3fffffff;
}

/**
 * Visits every extension of `word` by exactly `more` face turns, until the visitor returns true. The visitor's
 * arguments are reused, so it must copy what it keeps.
 */
export function visitExtensions(
  start: CompactCube,
  word: MoveWord,
  more: number,
  visit: (position: CompactCube, word: MoveWord) => boolean,
): boolean {
  const path = [...word, ...Array<number>(more).fill(0)];
  const positions = Array.from({ length: more }, () => new Uint8Array(PIECE_COUNT));
  const walk = (from: CompactCube, index: number): boolean => {
    if (index === path.length) return visit(from, path);
    const to = positions[index - word.length]!;
    for (const letter of index === 0 ? FACE_TURNS.letters : FACE_TURNS.sequels[path[index - 1]!]!) {
      path[index] = letter;
      if (walk(applyMotion(from, TURN_MOTIONS[letter]!, to), index + 1)) return true;
    }
    return false;
  };
  return walk(applyFaceTurns(start, word), word.length);
}
