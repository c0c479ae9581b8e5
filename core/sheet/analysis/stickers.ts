// Sticker names and letter schemes for blindfold solving. Speffz is the standard scheme, with letters A to X.
import {
  FACES,
  pieceKindOf,
  stickerNamed,
  type Cube,
  type Face,
  type PieceKind,
  type Sticker,
} from "../../puzzle/index.js";
import type { Lettering } from "../rules.js";
import type { Settings } from "../settings.js";

export const SPEFFZ: readonly string[] = "ABCDEFGHIJKLMNOPQRSTUVWX".split("");
const SPEFFZ_FACES: readonly Face[] = ["U", "L", "F", "R", "B", "D"];
const LETTER_SETTINGS = {
  corner: "cornerLetters",
  edge: "edgeLetters",
  wing: "wingLetters",
  centre: "centreLetters",
} as const;

const namesBySize: Map<string, Sticker | undefined>[] = [];

/** Finds a sticker by name, trying upper case if the name as written is unknown. */
export function findSticker(cube: Cube, name: string): Sticker | undefined {
  if (name.length > 5) return undefined;
  const names = (namesBySize[cube.size] ??= new Map<string, Sticker | undefined>());
  const known = names.get(name);
  if (known || names.has(name)) return known;
  names.set(name, stickerNamed(cube, name) ?? stickerNamed(cube, name.toUpperCase()));
  return names.get(name);
}

export function lettersFor(kind: PieceKind, settings: Settings): readonly string[] {
  return settings[LETTER_SETTINGS[kind]] ?? SPEFFZ;
}

export function hasOwnLetters(kind: PieceKind, settings: Settings): boolean {
  return settings[LETTER_SETTINGS[kind]] !== undefined;
}

/** The 24 places of one kind of piece in Speffz order: faces U L F R B D, each clockwise from its top left. */
export function speffzStickers(cube: Cube, kind: PieceKind, lettering: Lettering): readonly Sticker[] {
  const last = cube.size - 1;
  const wing = lettering === "speffz" ? last - 1 : 1;
  const firstPositions = { corner: [0, 0], edge: [0, last / 2], wing: [0, wing], centre: [1, 1] } as const;
  const stickers = SPEFFZ_FACES.flatMap((face) => {
    let [row, column]: readonly [number, number] = firstPositions[kind];
    return [0, 1, 2, 3].flatMap(() => {
      const sticker = cube.stickers[FACES.indexOf(face) * cube.size ** 2 + row * cube.size + column];
      [row, column] = [column, last - row];
      return sticker ?? [];
    });
  });
  const exists =
    new Set(stickers).size === 24 && stickers.every((sticker) => pieceKindOf(cube, sticker) === kind);
  return exists ? stickers : [];
}
