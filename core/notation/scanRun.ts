import { digitsEnd, isDigit, isLetterOrDigit, matchAt, numberIn } from "./characters.js";
import type { MoveNames } from "./dialect.js";
import type { Token } from "./tokens.js";
import type { Move, MoveTime } from "./tree.js";
import { isWord } from "./words.js";

export interface Source {
  /** As the user wrote it. */
  readonly written: string;
  /** The same, after `toPlain`. */
  readonly text: string;
  readonly names: MoveNames;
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
const SHARED_COLUMNS = 256;

const sharedMoves = Array.from<(Move | undefined)[] | undefined>({ length: 3 * 128 });

/** Reads the unspaced letters, digits and primes at `start` into `tokens`, and returns where they end. */
export function scanRun(source: Source, start: number, tokens: Token[]): number {
  const { text } = source;
  const lone = commonMove(source, start, ENDS_RUN);
  if (lone) {
    tokens.push(lone); // By far the commonest run, and too short to be a word.
    return lone.end;
  }
  const end = runEnd(text, start);
  const firstToken = tokens.length;
  if (end - start < 3 || !isWord(text.slice(start, end)) || isLongMove(source, start, end)) {
    const strays = scanPieces(source, start, end, tokens);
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

/** `R`, `R'` or `R2` before one of `ends`. Trees never change, so all the algs that have one in the same column share it. */
function commonMove(source: Source, start: number, ends: readonly boolean[]): Move | undefined {
  const { text, written, names } = source;
  if (start >= SHARED_COLUMNS || names.nameEnd(text, start) !== start + 1) return undefined;
  const next = codeAt(text, start + 1);
  const suffix = next === PRIME ? 1 : next === TWO ? 2 : 0;
  if (suffix > 0 && written.charCodeAt(start + 1) !== next) return undefined;
  // The 2 of `R2Uw` may belong to the next move.
  if (!(suffix === 2 ? ENDS_RUN : ends)[codeAt(text, suffix === 0 ? start + 1 : start + 2)]) return undefined;
  const byColumn = (sharedMoves[3 * text.charCodeAt(start) + suffix] ??= Array.from({
    length: SHARED_COLUMNS,
  }));
  return (byColumn[start] ??= scanMove(source, start));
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

/** Returns how many stretches between the moves could not be read. */
function scanPieces(source: Source, start: number, end: number, tokens: Token[]): number {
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
