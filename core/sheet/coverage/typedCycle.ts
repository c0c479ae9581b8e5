import { readCycleRequest, type CycleRequest } from "../../finders/index.js";
import { AlgsmithError, quoted } from "../../util/index.js";
import { stickerName, type Sticker } from "../../puzzle/index.js";
import type { ScopeRules } from "../rules.js";
import { letterIndexes, TARGET_SEPARATORS } from "../analysis/cycleClaims.js";
import { buffersOf } from "../check/cycles.js";
import { lettersFor, speffzStickers, findSticker } from "../analysis/stickers.js";
import { kindAt } from "../analysis/threeCycle.js";

export type CycleRules = Pick<ScopeRules, "puzzle" | "settings"> & {
  readonly checks: Pick<ScopeRules["checks"], "letters">;
};

/**
 * Reads a cycle that the user typed: stickers such as `UFR UBL RDF`, or a letter pair. The pair `AB` starts from the
 * sheet's buffer, and `UFR AB` uses UFR as the buffer.
 */
export function readCycle(text: string, rules: CycleRules): CycleRequest {
  const { puzzle, settings, checks } = rules;
  const { cube } = puzzle;
  const words = text.split(TARGET_SEPARATORS).filter(Boolean);
  const stickerOf = (word: string): Sticker | undefined =>
    word.length > 1 ? findSticker(cube, word) : undefined;
  const typedBuffer = words.length > 1 ? stickerOf(words[0]!) : undefined;
  const names = words.slice(typedBuffer ? 1 : 0);
  // `AB` and `A B` may be pairs. `UFR UB` and `UF UB UL` are stickers.
  const mayBeLetterPair =
    names.length === 1
      ? !(typedBuffer && stickerOf(names[0]!))
      : names.length === 2 && !names.some(stickerOf);
  if (!mayBeLetterPair) return readCycleRequest(text, cube);

  const buffer = typedBuffer ?? buffersOf(rules)[0];
  const kind = buffer && kindAt(cube, buffer);
  const places = kind ? speffzStickers(cube, kind, checks.letters ?? "speffz") : [];
  const targets = letterIndexes(names, lettersFor(kind ?? "corner", settings)).map((index) => places[index]);
  const pair = names.join("");
  if (!/^\p{L}{2}$/u.test(pair) && !(targets.length === 2 && targets.every(Boolean)))
    return readCycleRequest(text, cube);
  if (!buffer)
    throw new AlgsmithError(
      `A letter pair needs a buffer: put it first, as in UFR ${pair}, or name it with @buffer.`,
    );
  if (targets.length !== 2 || targets.includes(undefined))
    throw new AlgsmithError(`${quoted(pair)} is neither a sticker nor two of the letters for ${kind!}s.`);
  return readCycleRequest(cycleNames(rules, [buffer, ...(targets as Sticker[])]), cube);
}

export function cycleNames({ puzzle }: Pick<ScopeRules, "puzzle">, cycle: readonly Sticker[]): string {
  return cycle.map((sticker) => stickerName(puzzle.cube, sticker)).join(" ");
}
