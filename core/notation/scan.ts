import { isDigit, isLetterOrDigit, isSpaceAt, matchAt, toPlain } from "./characters.js";
import type { MoveNames } from "./dialect.js";
import { isRemark } from "./resemblance.js";
import { scanMove, scanRun, type Source } from "./scanRun.js";
import type { Sign, Token } from "./tokens.js";
import type { Note } from "./tree.js";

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
    const token = isRun ? scanLookalike(source, offset, code) : scanPunctuation(source, offset);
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

/** Times, dates, counts and web addresses, which start like a run of moves. */
function scanLookalike(source: Source, start: number, code: number): Token | undefined {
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
