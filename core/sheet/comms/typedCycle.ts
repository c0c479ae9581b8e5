import type { Sticker } from "../../puzzle/cube.js";
import { stickerName } from "../../puzzle/stickerNames.js";
import type { Rules } from "../rules.js";
import { targetsOf, TARGET_SEPARATORS } from "./claims.js";
import { buffersOf } from "./judge.js";
import { stickerCalled } from "./stickers.js";
import { kindAt } from "./threeCycle.js";

/** Spells a letter pair in stickers: `AB` from the sheet's buffer, or `UFR AB` from that one. Other text stays as it is. */
export function inStickers(text: string, rules: Pick<Rules, "puzzle" | "settings" | "trust">): string {
  const { puzzle, settings, trust } = rules;
  const { cube } = puzzle;
  const words = text.split(TARGET_SEPARATORS).filter(Boolean);
  const stickers = words.map((word) => (word.length > 1 ? stickerCalled(cube, word) : undefined));
  if (words.length === 0 || words.length > 3 || (words.length > 1 && stickers.every(Boolean))) return text;
  const own = words.length > 1 ? stickers[0] : undefined;
  const buffer = own ?? buffersOf(rules)[0];
  const claim = { spelling: "letters", names: words.slice(own ? 1 : 0) } as const;
  const targets = buffer && targetsOf(claim, cube, kindAt(cube, buffer), settings, trust.letters ?? "speffz");
  return targets?.length === 2 ? cycleNames(rules, [buffer!, ...targets]) : text;
}

export function cycleNames({ puzzle }: Pick<Rules, "puzzle">, cycle: readonly Sticker[]): string {
  return cycle.map((sticker) => stickerName(puzzle.cube, sticker)).join(" ");
}
