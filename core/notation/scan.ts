// The tokeniser. `scan` handles punctuation and remarks, and `scanRun` each run of letters, digits and primes.

import { digitsEnd, isDigit, isLetterOrDigit, isSpaceAt, matchAt, numberIn, toPlain } from "./characters.js";
import { isRemark, isWord } from "./resemblance.js";
import type { MoveNames, Sign, Source, Token } from "./tokens.js";
import { makeMove, type Move, type MoveTime, type Note } from "./tree.js";

const CLOCK = String.raw`\d{1,2}(?::\d\d){1,2}(?:\.\d+)?|\d{1,4}\.\d+`;
const DATE = String.raw`\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}`;
const MOVE_COUNT = String.raw`\d{1,6} ?(?:(?:[HQSE]|QS|SQ|O?BQ?)TM|moves)`;
const BARE_REMARK = new RegExp(
  String.raw`(?:@?(?:${DATE})|(?:${CLOCK})(?:\+| ?s(?:ecs?)?\b)?|${MOVE_COUNT}|DNF)(?![\w'])`,
  "iy",
);
const WEB_ADDRESS = /https?:\/\/[^\s)\]]*/y;
const REFERENCE = /\$(?:\{([^{}\n]{1,200})\}|([\p{L}\p{N}_]+(?:-[\p{L}\p{N}_]+)*))/uy;
const TIMES = /[*×^] *(\d+)('?)/y;
const LINE_BREAK = /\\ *(?:\n *|$)/y;
const SYMBOL = /[-=]{1,20}>|\.{2,}|[^]/uy;

export function sourceOf(written: string, names: MoveNames): Source {
  return { written, text: toPlain(written), names };
}

/** Splits any text into tokens, starting at offset `from`. */
export function scan(source: Source, from = 0): Token[] {
  const { text } = source;
  const tokens: Token[] = [];
  const openBrackets: number[] = [];
  let offset = from;
  while (offset < text.length) {
    const code = text.charCodeAt(offset);
    if (code === 32 || code === 10) {
      offset++;
      continue;
    }
    const isRun = code === 39 || isLetterOrDigit(code);
    const token =
      scanWholeMove(source, offset) ??
      (isRun ? scanMoveLookalike(source, offset, code) : scanPunctuation(source, offset));
    if (!token) {
      offset = scanRun(source, offset, tokens);
      continue;
    }
    tokens.push(token);
    offset = token.end;
    if (token.kind === "(" || token.kind === "[") openBrackets.push(tokens.length - 1);
    if (token.kind === ")" || token.kind === "]") collapseRemark(source, tokens, openBrackets.pop());
  }
  return tokens;
}

function scanWholeMove({ text, names }: Source, start: number): Move | undefined {
  const end = names.wholeMoveEnd?.(text, start) ?? start;
  return end > start ? makeMove(text.slice(start, end), 1, { start, end }) : undefined;
}

/** Times, dates, counts and web addresses, which start like a run of moves. */
function scanMoveLookalike(source: Source, start: number, code: number): Token | undefined {
  const { text } = source;
  if (isDigit(code) || (text[start + 1] === "N" && text.startsWith("DNF", start))) {
    const remark = noteIf(BARE_REMARK, "remark", source, start);
    // A custom puzzle may call a move anything.
    return remark && source.names.nameEnd(text, start) < remark.end ? remark : undefined;
  }
  const address = code === 104 ? matchAt(WEB_ADDRESS, text, start)?.[0] : undefined;
  return address ? { kind: "word", text: address, start, end: start + address.length } : undefined;
}

function scanPunctuation(source: Source, start: number): Token {
  const token = scanKnownPunctuation(source, start);
  if (token) return token;
  const symbol = matchAt(SYMBOL, source.text, start)![0];
  return { kind: "junk", text: symbol, start, end: start + symbol.length };
}

function scanKnownPunctuation(source: Source, start: number): Token | undefined {
  const { text } = source;
  const character = text[start];
  switch (character) {
    case "(":
      return scanMove(source, start) ?? sign(character, start);
    case "[":
    case ")":
    case "]":
    case ",":
    case ":":
    case "+":
      return sign(character, start);
    case "}":
      return sign(")", start);
    case "^":
      return scanTimes(text, start) ?? sign(character, start);
    case "/":
      return scanComment(source, start) ?? sign(character, start);
    case ".":
      return standsAlone(text, start) ? note("pause", source, start, start + 1) : undefined;
    case "↑":
    case "↓":
    case "·":
      return note("regrip", source, start, start + 1);
    case "\\":
      return noteIf(LINE_BREAK, "break", source, start);
    case "{":
      return sign("(", start);
    case "@":
      return noteIf(BARE_REMARK, "remark", source, start);
    case "$": {
      const match = matchAt(REFERENCE, text, start);
      const label = (match?.[1] ?? match?.[2])?.trim();
      return match && label ? { kind: "reference", label, start, end: start + match[0].length } : undefined;
    }
    case "*":
    case "×":
      return scanTimes(text, start);
    default:
      return undefined;
  }
}

function scanTimes(text: string, start: number): Token | undefined {
  const [written, count, prime] = matchAt(TIMES, text, start) ?? [];
  return written
    ? { kind: "times", count: Number(count) * (prime ? -1 : 1), start, end: start + written.length }
    : undefined;
}

function scanComment(source: Source, start: number): Token | undefined {
  const { text } = source;
  if (text[start + 1] === "/") {
    const lineEnd = text.indexOf("\n", start);
    return note("comment", source, start, lineEnd < 0 ? text.length : lineEnd);
  }
  if (text[start + 1] !== "*") return undefined;
  const close = text.indexOf("*/", start + 2);
  return close < 0
    ? { kind: "junk", text: "/*", start, end: text.length }
    : note("comment", source, start, close + 2);
}

function standsAlone(text: string, offset: number): boolean {
  return isSpaceAt(text, offset - 1) && isSpaceAt(text, offset + 1);
}

/** Makes one remark of the bracket that has just closed, when it holds something other than moves. */
function collapseRemark(source: Source, tokens: Token[], openIndex: number | undefined): void {
  if (openIndex === undefined || !isRemark(tokens, openIndex, source)) return;
  const remark = note("remark", source, tokens[openIndex]!.start, tokens.at(-1)!.end);
  tokens.length = openIndex;
  tokens.push(remark);
}

function sign(kind: Sign["kind"], start: number): Sign {
  return { kind, start, end: start + 1 };
}

function note(role: Note["role"], { written }: Source, start: number, end: number): Note {
  return { kind: "note", role, text: written.slice(start, end), start, end };
}

function noteIf(pattern: RegExp, role: Note["role"], source: Source, start: number): Note | undefined {
  const match = matchAt(pattern, source.text, start);
  return match ? note(role, source, start, start + match[0].length) : undefined;
}

const SPACE = 32;
const PRIME = 39;
const HYPHEN = 45;
const TWO = 50;
const AT_SIGN = 64;
const LETTER_I = 105;
const TIME = /@(\d{1,15})(ms)?/y;
const AMOUNT = /^(?:(\d+)('?)|'(\d*))$/;
const ENDS_RUN = Array.from({ length: 128 }, (_, code) => " ,:)]".includes(String.fromCharCode(code)));
const ENDS_MOVE = ENDS_RUN.map((endsRun, code) => endsRun || /[A-Z]/.test(String.fromCharCode(code)));
const MAX_SHARED_OFFSET = 256;

const sharedMoves = Array.from<(Move | undefined)[] | undefined>({ length: 3 * 128 });

/** Reads the unspaced letters, digits and primes at `start` into `tokens`, and returns where they end. */
function scanRun(source: Source, start: number, tokens: Token[]): number {
  const { text } = source;
  const singleMove = commonMove(source, start, ENDS_RUN);
  if (singleMove) {
    tokens.push(singleMove); // By far the commonest run, and too short to be a word.
    return singleMove.end;
  }
  const end = runEnd(text, start);
  const firstToken = tokens.length;
  if (end - start < 3 || !isWord(text.slice(start, end)) || isLongMove(source, start, end)) {
    const strays = scanMovesInRun(source, start, end, tokens);
    if (strays === 0) return end;
    const moves = tokens.length - firstToken - strays;
    if (
      moves >= 2 * strays &&
      /[A-Z].*[A-Z].*['\d]|['\d].*[A-Z].*[A-Z]/.test(text.slice(start, Math.min(end, start + 40)))
    ) {
      return end; // Unspaced moves with a slip among them.
    }
    tokens.length = firstToken;
  }
  tokens.push(wholeRun(source, start, end));
  return end;
}

/** The move at `start`, with its amount and time. */
export function scanMove(source: Source, start: number): Move | undefined {
  const { text, written, names } = source;
  const nameEnd = names.nameEnd(text, start);
  if (nameEnd === start) return undefined;

  const primeFirst = isPrime(text, nameEnd);
  const digitsStart = primeFirst ? nameEnd + 1 : nameEnd;
  let end = amountDigitsEnd(source, digitsStart);
  const turns = end > digitsStart ? numberIn(text, digitsStart, end) : 1;
  const primeLast = !primeFirst && isPrime(text, end);
  if (primeLast) end++;
  const suffix = written.slice(nameEnd, end);

  let time: MoveTime | undefined;
  const stamp = text.charCodeAt(end) === AT_SIGN ? matchAt(TIME, text, end) : null;
  if (stamp) {
    time = { ms: Number(stamp[1]), unit: stamp[2] ? "ms" : "" };
    end += stamp[0].length;
  }
  const amount = primeFirst || primeLast ? -turns : turns;
  return { kind: "move", name: text.slice(start, nameEnd), amount, suffix, time, start, end };
}

/**
 * Fast path for `R`, `R'` or `R2` followed by a character in `ends`. Nodes are immutable, so all algs share one node
 * for the same move at the same offset.
 */
function commonMove(source: Source, start: number, ends: readonly boolean[]): Move | undefined {
  const { text, written, names } = source;
  if (start >= MAX_SHARED_OFFSET || names.nameEnd(text, start) !== start + 1) return undefined;
  const next = codeAt(text, start + 1);
  const suffix = next === PRIME ? 1 : next === TWO ? 2 : 0;
  if (suffix > 0 && written.charCodeAt(start + 1) !== next) return undefined;
  // The 2 of `R2Uw` may belong to the next move.
  if (!(suffix === 2 ? ENDS_RUN : ends)[codeAt(text, suffix === 0 ? start + 1 : start + 2)]) return undefined;
  const byOffset = (sharedMoves[3 * text.charCodeAt(start) + suffix] ??= Array.from({
    length: MAX_SHARED_OFFSET,
  }));
  return (byOffset[start] ??= scanMove(source, start));
}

/** The end of the text reads as a space, and anything beyond ASCII as 0. */
function codeAt(text: string, offset: number): number {
  const code = offset < text.length ? text.charCodeAt(offset) : SPACE;
  return code < 128 ? code : 0;
}

/** `Rwi` and a Megaminx's `Dfr` are spelt like words. */
function isLongMove(source: Source, start: number, end: number): boolean {
  return source.names.nameEnd(source.text, start) > start + 1 && scanMove(source, start)!.end === end;
}

function runEnd(text: string, start: number): number {
  for (let end = start; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (code === PRIME || isLetterOrDigit(code)) continue;
    if (code === HYPHEN && isLetterOrDigit(text.charCodeAt(end + 1))) continue;
    if (code === AT_SIGN && isDigit(text.charCodeAt(end + 1))) continue;
    return end;
  }
  return text.length;
}

/** Scans a run move by move, and returns how many pieces between the moves were junk. */
function scanMovesInRun(source: Source, start: number, end: number, tokens: Token[]): number {
  let strays = 0;
  for (let offset = start; offset < end;) {
    const move = commonMove(source, offset, ENDS_MOVE) ?? scanMove(source, offset);
    if (move) {
      tokens.push(move);
      offset = move.end;
      continue;
    }
    const strayStart = offset;
    do offset = Math.max(offset + 1, digitsEnd(source.text, offset));
    while (offset < end && source.names.nameEnd(source.text, offset) === offset);
    tokens.push({
      kind: "junk",
      text: source.text.slice(strayStart, offset),
      start: strayStart,
      end: offset,
    });
    strays++;
  }
  return strays;
}

/** Makes one token of a run that is not moves: a bare amount such as `3'`, a word, or junk. */
function wholeRun({ text }: Source, start: number, end: number): Token {
  const run = text.slice(start, end);
  const amount = AMOUNT.exec(run);
  if (amount) {
    const turns = Number(amount[1] ?? (amount[3] === "" ? 1 : amount[3]));
    return { kind: "amount", count: amount[2] === "" ? turns : -turns, start, end };
  }
  const wordy = /^(?:[aI]|\p{L}[\p{Ll}\p{M}'-]*\p{Ll})$|\p{Lo}/u.test(run);
  return { kind: wordy ? "word" : "junk", text: run, start, end };
}

function isPrime(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  return code === PRIME || code === LETTER_I;
}

/** In `x3Uw` the digit may belong to the next move. */
function amountDigitsEnd({ text, names }: Source, start: number): number {
  const end = digitsEnd(text, start);
  if (end === start || !isLetterOrDigit(text.charCodeAt(end))) return end;
  const nextEnd = names.nameEnd(text, start);
  return nextEnd > start && names.claimsDigits(text.slice(start, nextEnd)) ? start : end;
}
