// Reads a sheet's letter scheme, and its words for the letter pairs.
import { samePoint, stickerName, type Cube, type CubeState, type Sticker } from "../puzzle/index.js";
import {
  addressOf,
  findNameCandidates,
  findSticker,
  isWordGrid,
  lettersFor,
  pathFrom,
  SPEFFZ,
  speffzStickers,
  type Sheet,
  type SheetAlg,
} from "../sheet/index.js";
import { groupBy } from "../util/index.js";
import { PIECE_GROUPS } from "./data.js";
import { groupOf, KINDS, LARGEST_CUBE, placesOf } from "./method.js";

/** An alg that moves few pieces, and is not known to be wrong. */
export interface BlindAlg {
  readonly alg: SheetAlg;
  /** Upright. */
  readonly after: CubeState;
  /** One sticker of each piece that it moves or turns. */
  readonly pieces: readonly Sticker[];
  readonly isCycle: boolean;
}

type Lettered = readonly [sticker: string, letter: string];
type Vote = readonly [sticker: Sticker, letter: string];

/** With fewer labels, any letters would seem to agree. */
const MIN_LABELS = 20;
const MIN_AGREEMENT = 0.8;
const LETTER = String.raw`\p{L}\p{M}*['’]?`;
const PAIR = new RegExp(String.raw`^(${LETTER})[ -]?(${LETTER})$`, "u");
const LETTER_BESIDE_STICKER = new RegExp(String.raw`(?<![\p{L}'’])${LETTER}(?![\p{L}'’])`, "u");
const MAX_WORD_LENGTH = 60;
const MIN_LISTED_WORDS = 5;

/** The letters that `@letters` lines give. */
export function writtenLetters({ scopes }: Sheet): Lettered[] {
  return PIECE_GROUPS.flatMap((group) => {
    const kind = KINDS[group];
    const scope = scopes.find(({ settings }) => lettersFor(kind, settings) !== SPEFFZ);
    if (!scope) return [];
    const isMirrored = kind === "wing" && scopes.some(({ checks }) => checks.letters === "mirrored-wings");
    const places = isMirrored
      ? speffzStickers(LARGEST_CUBE, kind, "mirrored-wings")
      : placesOf(LARGEST_CUBE, group);
    const letters = lettersFor(kind, scope.settings);
    return places.map((place, index): Lettered => [stickerName(LARGEST_CUBE, place), letters[index]!]);
  });
}

/**
 * The letters that headings and labels give to the targets of these 3-cycles. If they are not Speffz, a target that
 * gets none goes by its sticker's name.
 */
export function readLetters(algs: readonly BlindAlg[], buffer: Sticker | undefined): Lettered[] {
  const { cube } = algs[0]!.after;
  const group = groupOf(cube, algs[0]!.pieces[0]!);
  const isMirrored = group === "wings" && namesMirroredWings(algs, cube);
  const places = isMirrored ? speffzStickers(cube, "wing", "mirrored-wings") : placesOf(cube, group);
  const lettered = (sticker: Sticker): Sticker | undefined =>
    places.includes(sticker) ? sticker : places.find(({ piece }) => samePoint(piece, sticker.piece));
  const start = buffer && lettered(buffer);
  const options = [lettersInHeadings(algs, cube), ...(start ? lettersInLabels(algs, start) : [])];
  const known = new Map(
    options
      .map((votes) =>
        agreedLetters(
          votes.flatMap(([sticker, letter]) => {
            const place = lettered(sticker);
            return place ? [[place, letter] as const] : [];
          }),
        ),
      )
      .sort((a, b) => a.length - b.length)
      .flat(),
  );
  const isSpeffz = [...known].every(([place, letter]) => SPEFFZ[places.indexOf(place)] === letter);
  // Even in Speffz, the letters of wings say which of their stickers are meant.
  if (isSpeffz && group !== "wings") return [];
  return places.map((place, index) => {
    const name = stickerName(cube, place);
    return [name, isSpeffz ? SPEFFZ[index]! : (known.get(place) ?? name)];
  });
}

/** Whether the sheet calls its wings by the stickers that Speffz leaves without a letter. */
function namesMirroredWings(algs: readonly BlindAlg[], cube: Cube): boolean {
  const named = algs.flatMap(
    ({ alg }) =>
      findNameCandidates(alg)[0]
        ?.text.split(/[\s,-]+/)
        .slice(0, 3) ?? [],
  );
  const stickers = named.flatMap((name) => (name.length === 3 && findSticker(cube, name)) || []);
  if (stickers.length === 0) return algs[0]!.alg.place.scope.checks.letters === "mirrored-wings";
  return 2 * stickers.filter((sticker) => placesOf(cube, "wings").includes(sticker)).length < stickers.length;
}

/** From row headings such as `A (UBL)`. */
function lettersInHeadings(algs: readonly BlindAlg[], cube: Cube): Vote[] {
  return algs.flatMap(({ alg: { entry, place } }): Vote[] => {
    const heading = place.grid && addressOf(entry.cell, place.row, place.row.visible, place.grid)?.row;
    const sticker = heading && heading.name.length > 1 && findSticker(cube, heading.name);
    const letter = sticker && LETTER_BESIDE_STICKER.exec(place.row.visible.slice(heading.start, heading.end));
    return letter ? [[sticker, letter[0]]] : [];
  });
}

/** The votes of each place where pairs of letters stand, read forwards and backwards. */
function lettersInLabels(algs: readonly BlindAlg[], buffer: Sticker): Vote[][] {
  const labels = algs.flatMap(({ alg, after }) => {
    const [, ...targets] = pathFrom(after, buffer);
    return (targets.length === 2 ? findNameCandidates(alg.head ?? alg) : []).flatMap(({ slot, text }) => {
      const letters = PAIR.exec(text.replace(/\s*\(.*/, "").trim())?.slice(1);
      return letters ? { slot, targets, letters } : [];
    });
  });
  return [...groupBy(labels, ({ slot }) => slot).values()]
    .filter(({ length }) => length >= MIN_LABELS)
    .flatMap((inSlot) =>
      [0, 1].map((shift) =>
        inSlot.flatMap(({ targets, letters }) =>
          targets.map((target, index): Vote => [target, letters[index ^ shift]!]),
        ),
      ),
    );
}

/** Each sticker's commonest letter, if nearly all votes agree and no two stickers share one. */
function agreedLetters(votes: readonly Vote[]): Vote[] {
  const winners = Array.from(groupBy(votes, ([sticker]) => sticker).values(), (own) =>
    [...groupBy(own, ([, letter]) => letter).values()].reduce((a, b) => (b.length > a.length ? b : a)),
  );
  const letters = winners.map(([vote]) => vote!);
  const areDistinct = new Set(letters.map(([, letter]) => letter)).size === letters.length;
  return areDistinct && winners.flat().length >= MIN_AGREEMENT * votes.length ? letters : [];
}

/** The words of the sheet's grids and lists, by letter pair. In a grid, the first letter is the one that most words start with. */
export function readWords(sheet: Sheet): Record<string, string> {
  const rows = sheet.blocks.flatMap((block) => block.rows.filter(({ grid }) => grid));
  const pairs = [...groupBy(rows, ({ grid }) => grid!)].flatMap(([grid, places]) => {
    if (
      !isWordGrid(
        places.map(({ row }) => row),
        grid,
      )
    )
      return [];
    const cells = places.flatMap(({ row }) =>
      row.cells.flatMap((cell) => {
        const address = addressOf(cell, row, row.visible, grid);
        const word = row.visible.slice(cell.start, cell.end).trim();
        const isWord =
          address &&
          address.row.column !== cell.column &&
          /\p{L}/u.test(word) &&
          word.length <= MAX_WORD_LENGTH;
        return isWord ? { letters: [address.row.name, address.column.name], word } : [];
      }),
    );
    const starting = (index: number): number =>
      cells.filter(({ letters, word }) => word.toUpperCase().startsWith(letters[index]!.toUpperCase()))
        .length;
    const isColumnFirst = starting(1) > starting(0);
    return cells.map(
      ({ letters, word }) => [(isColumnFirst ? letters.reverse() : letters).join(""), word] as const,
    );
  });
  return Object.fromEntries([...listedWords(sheet), ...pairs]);
}

/** From rows of just a pair and a word, if there are enough of them to be a list. */
function listedWords({ blocks }: Sheet): (readonly [string, string])[] {
  const pairs = blocks.flatMap(({ rows }) =>
    rows.flatMap(({ row: { cells, visible }, grid }) => {
      if (cells.length !== 2 || grid) return [];
      const [pair, word] = cells.map(({ start, end }) => visible.slice(start, end).trim()) as [
        string,
        string,
      ];
      const isWord =
        word.length <= MAX_WORD_LENGTH && /^\p{L}{2}|\p{Lo}/u.test(word) && !/[,:[]|[RUFDLB]['2 ]/.test(word);
      return PAIR.test(pair) && isWord ? [[pair, word] as const] : [];
    }),
  );
  return pairs.length >= MIN_LISTED_WORDS ? pairs : [];
}
