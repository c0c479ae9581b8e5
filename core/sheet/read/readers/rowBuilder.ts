import { decodeHTML } from "entities";
import { firstIndex } from "../../../util/index.js";
import type { Cell } from "../entry.js";
import { CONTENT, Line, type LineRole } from "../line.js";
import { ESCAPE_PAD, MARKUP_PAD, type RowStructure } from "../structure.js";

/** A run of decoded text, padded to the length of its source. */
export interface TextPiece {
  readonly start: number;
  readonly text: string;
}

export interface DraftCell {
  readonly column: number;
  /** The lines of the cell. */
  readonly parts: readonly (readonly TextPiece[])[];
  /** The name of the field or attribute that holds it. */
  readonly field?: string | undefined;
}

interface Draft {
  readonly start: number;
  readonly text: string;
  readonly role: LineRole;
  readonly content?: Omit<RowStructure, "character">;
}

const BLANK_ROLE: LineRole = { kind: "blank" };
/** Matches an amount that padding has separated from its move, as in `U<sup>2</sup>` or `R&#39;2`. */
const DETACHED_AMOUNT = /(?<=[A-Za-z)\d'’])([\u200b\u200c]+)(\d?['’]\d?|\d(?![\da-z.]))/g;

/** Collects the rows that a parser finds in a source, in order, and makes lines of them. */
export class RowBuilder {
  private readonly drafts: Draft[] = [{ start: 0, text: "", role: BLANK_ROLE }];

  constructor(
    private readonly source: string,
    private readonly reserved: RegExp,
  ) {}

  addRow(draftCells: readonly DraftCell[], isStruckOut = false, reserved?: RegExp): void {
    const filled = draftCells
      .map((cell) => ({ ...cell, parts: cell.parts.flatMap((pieces) => joinPieces(pieces) ?? []) }))
      .filter(({ parts }) => parts.length > 0);
    const start = filled[0]?.parts[0]!.start;
    // A parser moves stray text out of a table, and so out of order.
    if (start === undefined || start < this.drafts.at(-1)!.start) return;
    let visible = "";
    const cells = filled.map(({ column, field, parts }): Cell => {
      const spans = parts.map((part) => {
        visible = visible.padEnd(part.start - start, MARKUP_PAD) + part.text;
        return { start: visible.length - part.text.length, end: visible.length };
      });
      return { start: spans[0]!.start, end: spans.at(-1)!.end, column, field, parts: spans };
    });
    const text = this.source.slice(start, start + visible.length);
    this.drafts.push({
      start,
      text,
      role: CONTENT,
      content: { visible, cells, isStruckOut, reserved: reserved ?? this.reserved },
    });
  }

  /** A line that is read as plain text would be, or that has the given role. */
  addLine(start: number, text: string, role = new Line(text).role): void {
    if (start >= this.drafts.at(-1)!.start) this.drafts.push({ start, text, role });
  }

  addBlank(): void {
    this.addLine(this.drafts.at(-1)!.start, "", BLANK_ROLE);
  }

  /** The rows as lines, whose steps add up to the line count of the source. */
  lines(): Line[] {
    const lineStarts = [0, ...Array.from(this.source.matchAll(/\n/g), ({ index }) => index + 1)];
    const lineAt = (offset: number): number => firstIndex(lineStarts, (start) => start > offset) - 1;
    return this.drafts.map(({ start, text, role, content }, index) => {
      const [line, next] = [lineAt(start), this.drafts[index + 1]];
      return new Line(text, {
        role,
        height: content ? lineAt(start + text.length) - line + 1 : 1,
        step: (next ? lineAt(next.start) : lineStarts.length) - line,
        ...(content && { structure: { ...content, character: start - lineStarts[line]! } }),
      });
    });
  }
}

/** Joins pieces, padding the gaps and trimming the ends. Undefined if they are all white space. */
export function joinPieces(pieces: readonly TextPiece[]): TextPiece | undefined {
  const start = pieces[0]?.start ?? 0;
  let text = "";
  for (const piece of pieces)
    if (piece.start >= start + text.length) text = text.padEnd(piece.start - start, MARKUP_PAD) + piece.text;
  const first = text.search(/[^\s\u200b\u200c]/);
  if (first < 0) return undefined;
  let end = text.length;
  while (/[\s\u200b]/.test(text[end - 1]!)) end--;
  return { start: start + first, text: text.slice(first, end).replace(DETACHED_AMOUNT, "$2$1") };
}

/** The piece, cut at each match of a global pattern. */
export function splitPiece({ start, text }: TextPiece, breaks: RegExp): TextPiece[] {
  const pieces: TextPiece[] = [];
  let from = 0;
  for (const { index, 0: found } of text.matchAll(breaks)) {
    pieces.push({ start: start + from, text: text.slice(from, index) });
    from = index + found.length;
  }
  return [...pieces, { start: start + from, text: text.slice(from) }];
}

export function decodeEntities(text: string): string {
  return text.replace(/&#?\w{2,30};/g, (entity) => decodeHTML(entity).padEnd(entity.length, ESCAPE_PAD));
}
