import type { Palette } from "../../../core/picture/index.js";
import { applyAlg, type Alg, type Hold, type Puzzle } from "../../../core/puzzle/index.js";
import { isSolveKind, positionIn, type Entry, type Sheet, type SheetAlg } from "../../../core/sheet/index.js";
import type { InlinePicture } from "../../../protocol/requests.js";
import type { Settings } from "../../../protocol/settings.js";
import { casePicture } from "./describeAlg.js";

const SIZE = 17;
const MAX_PICTURES = 1000;

/** An alg with an error gets an empty picture, so that its text does not jump about while it is typed. */
const EMPTY = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}"/>`;

const pictureCache = new WeakMap<
  Entry,
  { stickers: string; hold: Hold | undefined; palette: Palette; svg: string }
>();

export function inlinePictures(
  sheet: Sheet,
  firstLine: number,
  lastLine: number,
  { palette }: Settings,
): InlinePicture[] {
  return sheet
    .algsBetween(firstLine, lastLine)
    .slice(0, MAX_PICTURES)
    .map((sheetAlg) => {
      const alg = sheet.validAlgOnAnyPuzzle(sheetAlg);
      const svg = alg ? pictureOf(sheet, sheetAlg, alg, palette) : EMPTY;
      return { position: positionIn(sheetAlg.place, sheetAlg.entry.start), svg };
    });
}

/**
 * Cached, since every keystroke requests all visible pictures. Steps of a solve depend on other lines, so they are
 * not cached.
 */
function pictureOf(sheet: Sheet, alg: SheetAlg, validAlg: Alg<Puzzle>, palette: Palette): string {
  const draw = (): string => casePicture(sheet, alg, validAlg, { palette, size: SIZE });
  const { kind, hold } = alg.place.scope.settings;
  if (isSolveKind(kind)) return draw();
  const stickers = String.fromCharCode(...applyAlg(validAlg));
  const cached = pictureCache.get(alg.entry);
  if (cached?.stickers === stickers && cached.hold === hold && cached.palette === palette) return cached.svg;
  const svg = draw();
  pictureCache.set(alg.entry, { stickers, hold, palette, svg });
  return svg;
}
