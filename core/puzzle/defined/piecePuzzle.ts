import { identity, type Permutation } from "../../group/index.js";

/** A puzzle whose moves permute and twist pieces. A place is one side of one piece's position. */
export interface PiecePuzzle {
  /** As a job or a sheet names it: `3x3x3`, `pyraminx`, `custom`. */
  readonly name: string;
  /** In the order of their first mention in the puzzle's definition. */
  readonly pieces: readonly Piece[];
  readonly placeCount: number;
  /** One clockwise step of each move, by name, in the order of the definition. */
  readonly moves: ReadonlyMap<string, Permutation>;
  /** Other spellings of those moves: `Rw` for `r`. */
  readonly aliases?: ReadonlyMap<string, string>;
  /** Valid moves that have no effect: a 2x2x2's slices. */
  readonly idleMoves?: readonly string[];
  /** Takes the spellings that the puzzle allows, such as a cube's letters in any order. */
  pieceNamed(name: string): Piece | undefined;
}

export interface Piece {
  readonly name: string;
  /** Its places are this one and the next `orientations - 1`. A twist of +1 takes each side's contents to the next. */
  readonly firstPlace: number;
  readonly orientations: number;
}

/** A piece has as many orientations as its name has capitals, and at least one. */
export function orientationsOf(pieceName: string): number {
  return pieceName.match(/\p{Lu}/gu)?.length ?? 1;
}

/** A puzzle that was built from a shape, and so knows which stickers its places stand for. */
export interface StickeredPuzzle extends PiecePuzzle {
  /** By place. Most places have one sticker. A wing cannot flip in place, so its single place has two. */
  readonly stickersAt: readonly (readonly number[])[];
  /** Indexed by sticker. Undefined for stickers that never move, such as a Megaminx's centres. */
  readonly placeOfSticker: readonly (number | undefined)[];
}

export interface StickeredPiece {
  readonly name: string;
  /** The stickers of each place, in an order that every move keeps. */
  readonly sides: readonly (readonly number[])[];
}

export interface StickerModel {
  readonly name: string;
  readonly stickerCount: number;
  /** The pieces that at least one move disturbs. */
  readonly pieces: readonly StickeredPiece[];
  /** Permutations of stickers. */
  readonly moves: ReadonlyMap<string, Permutation>;
  readonly aliases: ReadonlyMap<string, string>;
  /** Resolves another spelling of a piece's name to one of its stickers. */
  stickerNamed(name: string): number | undefined;
}

export function puzzleFromStickers(model: StickerModel): StickeredPuzzle {
  const pieces: Piece[] = [];
  const stickersAt: (readonly number[])[] = [];
  for (const { name, sides } of model.pieces) {
    pieces.push({ name, firstPlace: stickersAt.length, orientations: sides.length });
    stickersAt.push(...sides);
  }
  const placeOfSticker = Array.from<number | undefined>({ length: model.stickerCount });
  stickersAt.forEach((stickers, place) => stickers.forEach((sticker) => (placeOfSticker[sticker] = place)));

  const byName = new Map(pieces.map((piece) => [piece.name, piece]));
  const moves = new Map<string, Permutation>();
  const puzzle: StickeredPuzzle = {
    name: model.name,
    pieces,
    placeCount: stickersAt.length,
    moves,
    aliases: model.aliases,
    stickersAt,
    placeOfSticker,
    pieceNamed: (name) => byName.get(name) ?? pieceOfSticker(puzzle, model.stickerNamed(name) ?? -1),
  };
  for (const [name, move] of model.moves) moves.set(name, placesFromStickers(puzzle, move));
  return puzzle;
}

export function pieceOfSticker(puzzle: StickeredPuzzle, sticker: number): Piece | undefined {
  const place = puzzle.placeOfSticker[sticker];
  return place === undefined ? undefined : puzzle.pieces.findLast(({ firstPlace }) => firstPlace <= place);
}

export function stickersOfPiece({ stickersAt }: StickeredPuzzle, piece: Piece): number[] {
  return stickersAt.slice(piece.firstPlace, piece.firstPlace + piece.orientations).flat();
}

/** Converts a permutation of places to a permutation of stickers. */
export function stickersFromPlaces(puzzle: StickeredPuzzle, state: Permutation): number[] {
  const { stickersAt, placeOfSticker } = puzzle;
  const result = identity(placeOfSticker.length);
  stickersAt.forEach((stickers, place) =>
    stickers.forEach((sticker, index) => (result[sticker] = stickersAt[state[place]!]![index]!)),
  );
  return result;
}

/** Converts a permutation of stickers to a permutation of places. */
export function placesFromStickers(puzzle: StickeredPuzzle, stickers: Permutation): number[] {
  return puzzle.stickersAt.map(([sticker]) => puzzle.placeOfSticker[stickers[sticker!]!]!);
}
