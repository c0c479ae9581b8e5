/** Any character but a newline or printable ASCII. The backtick counts too, as people type it for a prime. */
const UNUSUAL = /[^\n -_a-~]/;
const PRIMES = "’‘′ʼ´`ʹʻ‛ˈ΄";
const SPACES = /[\t\r\v\f\u00a0\u1680\u2000-\u200f\u2028\u2029\u202f\u205f\u2060\u3000\ufeff]/;
const CJK_PUNCTUATION: Readonly<Record<string, string>> = { "【": "[", "】": "]", "、": ",", "。": "." };
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const FULL_WIDTH_SHIFT = 0xfee0;

/** Replaces curly primes, superscripts, odd spaces and full-width forms with ASCII. Offsets stay valid. */
export function toPlain(text: string): string {
  return UNUSUAL.test(text) ? text.replace(new RegExp(UNUSUAL, "g"), toAscii) : text;
}

function toAscii(character: string): string {
  if (PRIMES.includes(character)) return "'";
  if (SPACES.test(character)) return " ";
  if (SUPERSCRIPTS.includes(character)) return String(SUPERSCRIPTS.indexOf(character));
  const code = character.charCodeAt(0);
  if (code >= 0xff01 && code <= 0xff5e) return String.fromCharCode(code - FULL_WIDTH_SHIFT).replace("`", "'");
  return CJK_PUNCTUATION[character] ?? character;
}

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

export function digitsEnd(text: string, offset: number): number {
  let end = offset;
  while (end < text.length && isDigit(text.charCodeAt(end))) end++;
  return end;
}

export function numberIn(text: string, start: number, end: number): number {
  let value = 0;
  for (let offset = start; offset < end; offset++) value = value * 10 + text.charCodeAt(offset) - 48;
  return value;
}

export function isLetterOrDigit(code: number): boolean {
  if (code < 128) return isDigit(code) || ((code | 32) >= 97 && (code | 32) <= 122);
  return /[\p{L}\p{M}\p{N}]/u.test(String.fromCharCode(code));
}

/** Whether the character is a space or a newline. Offsets outside the text count as spaces. */
export function isSpaceAt(text: string, offset: number): boolean {
  return offset < 0 || offset >= text.length || text[offset] === " " || text[offset] === "\n";
}

/** What a sticky pattern matches exactly at `offset`. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}
