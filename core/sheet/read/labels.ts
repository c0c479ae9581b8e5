// Separates an alg from its label within one cell. The hard case is the colon, which ends both labels and setups.

import {
  isCloseBracket,
  isJargon,
  isSpaceAt,
  matchAt,
  isOpenBracket,
  outsideBrackets,
  resemblance,
  splitAt,
  STICKER_NAME,
  areAdjacent,
  withoutJoiningColons,
  type Span,
  type Token,
} from "../../notation/index.js";

/** The value of `labelEnd` (the index of the colon after a label) when there is no label. */
const NO_LABEL = -1;

export interface LabelledAlg {
  readonly label: Span | undefined;
  readonly alg: readonly Token[];
  readonly colon: ColonReading | undefined;
}

/** The choice made for text before a colon that could have been either a label or a setup. */
export interface ColonReading extends Span {
  readonly reading: "label" | "setup";
}

/** A cell's position in its row, which affects what a colon means. */
export type CellPosition = "alone" | "after-label" | "grid";

const STICKER_LIST = new RegExp(String.raw`^${STICKER_NAME}(?:[\s,>→-]+${STICKER_NAME})*$`);

/** `RDF [LUB]`: a parity target, and a twisted corner. */
const LTCT_LABEL = new RegExp(String.raw`^${STICKER_NAME} ?\[${STICKER_NAME}\]$`);

const NAME_BEFORE_GAP = /(\w{1,20}(?: \w{1,20}){0,2})(?: {2,}| (?=\[))/y;

/** Letters and digits, with a letter that no move has. */
const PLAINLY_NOT_MOVES = /^[\w ]*[ACGHJKNOPQTVacghjknopqtv][\w ]*$/;

/** A tag after an alg: its move set or case name, as in `(RU)`, `(RUF)`, `(Ub)`. `(UD)` is two moves made together. */
const TAG = /^\((?!UD\)|DU\))(?!(?:.*(.).*\1))[RUFDLBMES][RUFDLBMESrufdlb]{1,3}\)$/;
const MIN_DECORATED_TOKENS = 4;

/** Finds the alg among the tokens of a cell, and its label. There is no result for prose. */
export function splitLabel(tokens: Token[], text: string, position: CellPosition): LabelledAlg | undefined {
  const plain = splitPlainLabel(tokens, text, position);
  if (plain) return plain;
  const separators = outsideBrackets(tokens, (token) => isSeparator(token, text));
  if (separators.length === 0) return splitAtColons(tokens, text, position);

  const labelled = position === "grid" ? "grid" : "after-label";
  const readings = splitAt(tokens, separators).map((part, index) =>
    splitAtColons(part, text, index === 0 ? position : labelled),
  );
  const algIndex = chooseAlg(readings, text);
  const reading = readings[algIndex];
  if (!reading) return undefined;

  const [before, after] = [separators[algIndex - 1], separators[algIndex]];
  if (after !== undefined && text[tokens[after]!.start] === ">") return splitAtColons(tokens, text, position);
  const left = before === undefined ? undefined : spanOf(tokens.slice(0, before));
  const label =
    left && reading.label ? { start: left.start, end: reading.label.end } : (left ?? reading.label);
  return { ...reading, label: label ?? (after === undefined ? undefined : spanOf(tokens.slice(after + 1))) };
}

export function isStickerLabel(label: string): boolean {
  return STICKER_LIST.test(label);
}

/** Fast path for most lines: no label or an unmistakable one, and no later separator. */
function splitPlainLabel(
  tokens: readonly Token[],
  text: string,
  position: CellPosition,
): LabelledAlg | undefined {
  let colon = -1;
  let depth = 0;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index]!;
    if (token.kind === "move") continue;
    depth += isOpenBracket(token) ? 1 : isCloseBracket(token) ? -1 : 0;
    if (depth < 0 || isSeparator(token, text) || (token.kind === ":" && depth === 0 && colon >= 0))
      return undefined;
    if (token.kind === ":" && depth === 0) colon = index;
  }
  const before =
    colon < 0 ? "" : text.slice(tokens[0]!.start, Math.min(tokens[colon]!.start, tokens[0]!.start + 200));
  const isPlain =
    colon < 0 ||
    PLAINLY_NOT_MOVES.test(before) ||
    (position !== "grid" && before.length > 3 && isStickerLabel(before));
  if (!isPlain) return undefined;
  return (colon < 0 && position === "alone" && splitAtGap(tokens, text)) || algAfter(colon, tokens, text);
}

/** A name with no colon or dash after it: `Ub  R2 U …` in a list that is aligned by spaces, or `UBR RDF [R' D' R, U]`. */
function splitAtGap(tokens: readonly Token[], text: string): LabelledAlg | undefined {
  if (tokens.length === 0) return undefined;
  const { start } = tokens[0]!;
  const [lead, name] = matchAt(NAME_BEFORE_GAP, text, start) ?? [];
  if (lead === undefined || name === undefined) return undefined;
  const isAligned =
    lead.endsWith("  ") && !text.slice(start + lead.length, tokens.at(-1)!.end).includes("  ");
  const isName = isAligned
    ? PLAINLY_NOT_MOVES.test(name) || isStickerLabel(name) || /^[EFYZ]$/.test(name)
    : isStickerLabel(name) && name.includes(" ");
  const first = tokens.findIndex((token) => token.start >= start + lead.length);
  const unlabelled = isName && first > 0 ? algAfter(NO_LABEL, tokens.slice(first), text) : undefined;
  return unlabelled && { ...unlabelled, label: { start, end: start + name.length } };
}

/** The index of the last part that reads as moves. In `R U R' U' … = F`, though, the lone letter is a name. */
function chooseAlg(readings: readonly (LabelledAlg | undefined)[], text: string): number {
  const last = readings.findLastIndex((reading) => reading !== undefined);
  const lastRealAlg = readings.findLastIndex((reading) => reading && !isLoneName(reading.alg, text));
  return lastRealAlg >= 0 ? lastRealAlg : last;
}

function isLoneName(tokens: readonly Token[], text: string): boolean {
  return tokens.length === 1 && /^[A-Z]\d?$/.test(text.slice(tokens[0]!.start, tokens[0]!.end));
}

function isSeparator(token: Token, text: string): boolean {
  if (token.kind !== "junk") return false;
  if (token.text === "=" || token.text === ">") return true;
  return /^[-–—]$/.test(token.text) && isSpaceAt(text, token.start - 1) && isSpaceAt(text, token.end);
}

function splitAtColons(all: Token[], text: string, position: CellPosition): LabelledAlg | undefined {
  const tokens = withoutJoiningColons(all);
  const colons = outsideBrackets(tokens, (token) => token.kind === ":");
  if (colons.length === 0) return algAfter(NO_LABEL, tokens, text);

  const parts = splitAt(tokens, colons);
  const lastName = parts.slice(0, -1).findLastIndex((part) => isName(part, text, position));
  const next = colons[lastName + 1];
  if (next === undefined) {
    const name = parts[lastName]!;
    const couldBeSetup = /^[UDFBRL]{2,3}$/.test(textWithoutNotes(name, text));
    const colon: ColonReading | undefined = couldBeSetup ? { ...spanOf(name)!, reading: "label" } : undefined;
    return algAfter(colons[lastName]!, tokens, text, colon);
  }

  const written = textWithoutNotes(parts[lastName + 1]!, text);
  const isSetup =
    lastName >= 0 ||
    position !== "alone" ||
    /[ ']/.test(written) ||
    (countMoves(parts[0]!) === 1 && isOneCommutator(tokens.slice(next + 1)));
  const colon: ColonReading = { ...spanOf(parts[lastName + 1]!)!, reading: isSetup ? "setup" : "label" };
  const labelEnd = isSetup ? (colons[lastName] ?? NO_LABEL) : next;
  return algAfter(labelEnd, tokens, text, position === "grid" ? undefined : colon);
}

function algAfter(
  labelEnd: number,
  tokens: readonly Token[],
  text: string,
  colon?: ColonReading,
): LabelledAlg | undefined {
  const alg = withoutDecoration(labelEnd < 0 ? tokens : tokens.slice(labelEnd + 1), text);
  if (resemblance(alg, text) === "prose") return undefined;
  return { label: labelEnd < 0 ? undefined : spanOf(tokens.slice(0, labelEnd)), alg, colon };
}

/** Words, case names and sticker names, which are never a setup. In a grid cell `RU` is two moves, though. */
function isName(tokens: readonly Token[], text: string, position: CellPosition): boolean {
  if (tokens.some((token) => token.kind === "word")) return true;
  const onlyMoves =
    countMoves(tokens) > 0 && tokens.every((token) => token.kind !== "junk" && token.kind !== "amount");
  if (position === "grid" && onlyMoves) return false;
  const written = textWithoutNotes(tokens, text);
  if (written.split(" ").some(isJargon) || isStickerLabel(written) || isPairWithLetters(written)) return true;
  if (LTCT_LABEL.test(written)) return true;
  return !onlyMoves && (!written.includes("'") || resemblance(tokens, text) === "prose");
}

/** `UBR UFL (BD)` or `BD (UBR UFL)`, whose letters may well be moves too. */
function isPairWithLetters(written: string): boolean {
  const [, outside = "", inside = ""] = /^([^()]*[^() ]) *\(([^()]+)\)$/.exec(written) ?? [];
  const isPair = (stickers: string, letters: string): boolean =>
    stickers.length > 4 && isStickerLabel(stickers) && /^[A-Z]{2}$/.test(letters);
  return isPair(outside, inside) || isPair(inside, outside);
}

/** `[A, B]` or `A, B`, and nothing else. */
function isOneCommutator(all: readonly Token[]): boolean {
  const tokens = all.filter((token) => token.kind !== "note");
  const inside = tokens[0]?.kind === "[" && tokens.at(-1)?.kind === "]" ? tokens.slice(1, -1) : tokens;
  const commas = inside.filter((token) => token.kind === ",");
  const signs = outsideBrackets(
    inside,
    (token) => token.kind === "," || token.kind === ":" || token.kind === "+",
  );
  return commas.length === 1 && signs.some((index) => inside[index] === commas[0]);
}

function countMoves(tokens: readonly Token[]): number {
  return tokens.filter((token) => token.kind === "move" || token.kind === "reference").length;
}

function textWithoutNotes(tokens: readonly Token[], text: string): string {
  const span = spanOf(tokens.filter((token) => token.kind !== "note"));
  return span ? text.slice(span.start, span.end) : "";
}

export function spanOf(tokens: readonly Span[]): Span | undefined {
  return tokens.length > 0 ? { start: tokens[0]!.start, end: tokens.at(-1)!.end } : undefined;
}

/** Leaves out what people put around a whole alg: quotation marks, and after it a full stop, an emoji or a link. */
function withoutDecoration(all: readonly Token[], text: string): readonly Token[] {
  let end = all.length;
  while (end > MIN_DECORATED_TOKENS && isTrailingDecoration(all[end - 1]!, all[end - 2]!)) end--;
  const tokens = end < all.length ? all.slice(0, end) : all;
  const last = tokens.at(-1);
  if (!last || last.kind === "move" || tokens.length <= MIN_DECORATED_TOKENS) return tokens;
  if (isJunk(tokens[0]!, /^["“„]$/) && isJunk(last, /^["”“]$/)) return tokens.slice(1, -1);
  return withTagAsRemark(tokens, text);
}

/** A full stop, an emoji or a link. */
function isTrailingDecoration(token: Token, before: Token): boolean {
  if (token.kind === "word") return token.text.includes("://");
  if (token.kind !== "junk") return false;
  return token.text === "."
    ? areAdjacent(before, token)
    : /^(?:[\p{Extended_Pictographic}★✓]|\ufe0f)+$/u.test(token.text);
}

/** Turns a final `(RU)` into a remark if all the other moves are spaced: it is then a tag, not two more moves. */
function withTagAsRemark(tokens: readonly Token[], text: string): readonly Token[] {
  const open = tokens.at(-1)!.kind === ")" ? tokens.findLastIndex(({ kind }) => kind === "(") : -1;
  if (open < MIN_DECORATED_TOKENS) return tokens;
  const [start, end] = [tokens[open]!.start, tokens.at(-1)!.end];
  const before = tokens.slice(0, open);
  const isSpaced = before.every(
    (token, index) =>
      token.kind !== "move" || before[index + 1]?.kind !== "move" || !areAdjacent(token, before[index + 1]),
  );
  const isTag =
    end - start <= 6 &&
    TAG.test(text.slice(start, end)) &&
    isSpaced &&
    !areAdjacent(before.at(-1), tokens[open]);
  return isTag
    ? [...before, { kind: "note", role: "remark", text: text.slice(start, end), start, end }]
    : tokens;
}

function isJunk(token: Token, pattern: RegExp): boolean {
  return token.kind === "junk" && pattern.test(token.text);
}
