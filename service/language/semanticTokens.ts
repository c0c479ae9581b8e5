import { findAll, type Span } from "../../core/notation/index.js";
import type { MoveKind } from "../../core/puzzle/index.js";
import { positionIn, type PlacedRow, type PlacedText, type Row, type Sheet } from "../../core/sheet/index.js";

export const TOKEN_TYPES = [
  "faceTurn",
  "wideTurn",
  "sliceTurn",
  "rotation",
  "algLabel",
  "comment",
  "prose",
] as const;
export type TokenType = (typeof TOKEN_TYPES)[number];

export interface SemanticToken {
  readonly line: number;
  readonly character: number;
  readonly length: number;
  readonly type: TokenType;
}

interface TokenSpan extends Span {
  readonly type: TokenType;
}

const MOVE_TYPES: Readonly<Record<MoveKind, TokenType>> = {
  face: "faceTurn",
  wide: "wideTurn",
  slice: "sliceTurn",
  rotation: "rotation",
};

/** VS Code's own limit for tokenising a line. */
const MAX_LINE_LENGTH = 20_000;

const tokensByRow = new WeakMap<Row, readonly SemanticToken[]>();

/** The tokens in document order. Prose gets one too, to override whatever the TextMate grammar mistook for moves. */
export function semanticTokens(sheet: Sheet, firstLine: number, lastLine: number): SemanticToken[] {
  const tokens: SemanticToken[] = [];
  for (const place of sheet.rowsBetween(firstLine, lastLine)) {
    const { line, row, text } = place;
    if (text.length > MAX_LINE_LENGTH) continue;
    if (!tokensByRow.has(row)) tokensByRow.set(row, tokensOf(place));
    for (const { line: lineOffset, character, length, type } of tokensByRow.get(row)!)
      tokens.push({ line: line + lineOffset, character, length, type });
  }
  return tokens;
}

/** Line numbers are relative to the row, so that cached tokens stay valid when it moves. */
function tokensOf(place: PlacedRow): SemanticToken[] {
  return [...meaningfulParts(place), ...proseParts(place)]
    .sort((a, b) => a.start - b.start)
    .flatMap((span) => splitByLine({ line: 0, character: place.character, text: place.text }, span));
}

function meaningfulParts({ row, options }: PlacedRow): TokenSpan[] {
  const mark = ({ start, end }: Span, type: TokenType): TokenSpan => ({ start, end, type });
  const labels = new Set(row.entries.flatMap((entry) => entry.labels));
  return [
    ...row.comments.map((comment) => mark(comment, "comment")),
    ...Array.from(labels, (label) => mark(label, "algLabel")),
    ...row.entries.flatMap(({ tree, references }) => [
      ...findAll(tree, "move").map((move) => mark(move, MOVE_TYPES[options.puzzle.kindOf(move.name)])),
      ...references.map((reference) => mark(reference, "algLabel")),
      ...findAll(tree, "note")
        .filter(({ role }) => role === "comment" || role === "remark")
        .map((note) => mark(note, "comment")),
    ]),
  ];
}

/** What is left of each cell once its algs, labels and comments are taken out. */
function proseParts({ row }: PlacedRow): TokenSpan[] {
  const taken = [...row.comments, ...row.entries.flatMap((entry) => [entry, ...entry.labels])].sort(
    (a, b) => a.start - b.start,
  );
  const parts: TokenSpan[] = [];
  let next = 0;
  for (const cell of row.cells) {
    let { start } = cell;
    for (; next < taken.length && taken[next]!.start < cell.end; next++) {
      parts.push({ start, end: taken[next]!.start, type: "prose" });
      start = Math.max(start, taken[next]!.end);
    }
    parts.push({ start, end: cell.end, type: "prose" });
  }
  return parts.filter(({ start, end }) => start < end);
}

function splitByLine(place: PlacedText, { start, end, type }: TokenSpan): SemanticToken[] {
  const text = place.text.slice(start, end);
  if (type === "prose" && !/[\p{L}\p{N}]/u.test(text)) return [];
  const { line, character } = positionIn(place, start);
  return text
    .split("\n")
    .flatMap(({ length }, lineOffset) =>
      length === 0
        ? []
        : { line: line + lineOffset, character: lineOffset === 0 ? character : 0, length, type },
    );
}
