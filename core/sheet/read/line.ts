import { readSettingLine, type SettingLine } from "../settings.js";
import type { ParseOptions } from "./parseOptions.js";
import { readRow, type Row } from "./row.js";
import type { RowStructure } from "./structure.js";

export interface Heading {
  readonly title: string;
  readonly level: number;
}

/** A line's role, judged from its own text alone. */
export type LineRole =
  | { readonly kind: "content" | "blank" | "fence" }
  | { readonly kind: "heading"; readonly heading: Heading }
  | { readonly kind: "rule"; readonly character: string }
  | { readonly kind: "setting"; readonly setting: SettingLine };

/** Facts about a line that come from the file format and not from its text. */
export interface LineFacts {
  /** How many lines of the file it covers. */
  readonly height?: number;
  /** The number of file lines from this line's start to the next one's. In HTML and JSON it may be 0. */
  readonly step?: number;
  readonly role?: LineRole;
  readonly structure?: RowStructure;
}

export const CONTENT: LineRole = { kind: "content" };
const MAY_HAVE_ROLE = /^\s*(?:[-#<@=~^*+`_]|"[#@]|$)/;
const LONE_QUOTED_CELL = /^(\ufeff?)"([#@][^"]*)"(?:[,;](?:"")?)+$/;
const HASH_HEADING = /^\s{0,3}(#{1,6})(?:\s(?! *[=:])|(?=\p{L}))/u;
const HTML_HEADING = /^\s*<h([1-6])(?:\s[^<>]*)?>(.*)<\/h\1>\s*$/i;
const RULE = /^([-=~^*#+_])\1{2,}\s*$/;

interface CachedRow {
  readonly options: ParseOptions;
  readonly row: Row;
  before: CachedRow | undefined;
}

const MAX_CACHED_ROWS = 8;

/** The text of one row, with its cached parses. An edit replaces only the `Line` objects that it touches. */
export class Line {
  readonly role: LineRole;
  readonly height: number;
  readonly step: number;
  readonly structure: RowStructure | undefined;
  /** Whether a backslash, a quotation or a comment might carry on to the next line. */
  readonly mayContinue: boolean;
  /** Content-defined chunking: true for one text in 16, by hash, so that block boundaries survive edits elsewhere. */
  readonly mayStartBlock: boolean;
  private substitute: { readonly key: string; readonly line: Line } | undefined;
  private last: CachedRow | undefined;

  constructor(
    readonly text: string,
    { height = 1, step = height, role, structure }: LineFacts = {},
  ) {
    this.height = height;
    this.step = step;
    this.structure = structure;
    this.role = role ?? (height === 1 && MAY_HAVE_ROLE.test(text) ? roleOf(text) : CONTENT);
    this.mayContinue = this.role === CONTENT && /\\|"|\/\*/.test(text);
    this.mayStartBlock = this.role === CONTENT && hashOf(text) % 16 === 0;
  }

  /** Parses the line. The last few results are cached by the identity of `options`, as inference tries several. */
  read(options: ParseOptions): Row {
    let count = 0;
    for (let cached = this.last; cached; cached = cached.before) {
      if (cached.options === options) return cached.row;
      if (++count === MAX_CACHED_ROWS) cached.before = undefined;
    }
    const row = readRow(this.text, options, this.structure);
    this.last = { options, row, before: this.last };
    return row;
  }

  /** Caches a substitute for this line, so that it keeps its identity for as long as `key` is the same. */
  replacedBy(key: string, create: () => Line): Line {
    if (this.substitute?.key !== key) this.substitute = { key, line: create() };
    return this.substitute.line;
  }
}

/** Shared by all empty lines. */
export const BLANK = new Line("");

export function splitLines(text: string): Line[] {
  return text.split(/\r\n|[\r\n]/).map((line) => (line === "" ? BLANK : new Line(line)));
}

export function joinLines(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).join("\n");
}

export function areSameLines(a: readonly Line[], b: readonly Line[]): boolean {
  return a.length === b.length && a.every((line, index) => line === b[index]);
}

export function isIndented(text: string): boolean {
  return text.startsWith(" ") || text.startsWith("\u00a0");
}

function hashOf(text: string): number {
  let hash = text.length;
  for (let index = Math.min(text.length, 40) - 1; index >= 0; index--)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 8;
}

function roleOf(written: string): LineRole {
  // Some spreadsheets quote every cell.
  const text = written.length < 2000 ? written.replace(LONE_QUOTED_CELL, "$1 $2") : written;
  if (text.trim() === "") return { kind: "blank" };
  const rule = RULE.exec(text);
  if (rule) return { kind: "rule", character: rule[1]! };
  if (/^\s*```[^`]*$/.test(text)) return { kind: "fence" };
  const heading = text.length < 2000 ? headingOf(text) : undefined;
  if (heading) return { kind: "heading", heading };
  // A spreadsheet pads a short row with delimiters.
  const setting = text.length < 2000 ? readSettingLine(text.replace(/[,;]+$/, "")) : undefined;
  return setting ? { kind: "setting", setting } : CONTENT;
}

function headingOf(text: string): Heading | undefined {
  const hashes = HASH_HEADING.exec(text);
  const title = hashes && text.slice(hashes[0].length).replace(/[\s#,;]+$/, "");
  if (hashes) return { level: hashes[1]!.length, title: title!.trim() };
  const html = HTML_HEADING.exec(text);
  return html ? { level: Number(html[1]), title: html[2]!.replace(/<[^<>]*>/g, "").trim() } : undefined;
}
