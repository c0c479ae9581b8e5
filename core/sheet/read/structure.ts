import type { Edit, Span } from "../../notation/index.js";
import type { Cell } from "./entry.js";

/** What the parser of a format found in one row of HTML, JSON or YAML. */
export interface RowStructure {
  /** The row as a reader sees it. Markup is padded out, so that every offset is that of the source. */
  readonly visible: string;
  readonly cells: readonly Cell[];
  /** Where in its first line the row starts. */
  readonly character: number;
  readonly isStruckOut: boolean;
  /** Matches what the format would need escaped. */
  readonly reserved: RegExp;
}

/** The `field` of a cell that holds a record's key. A key is a name, even if it reads as moves. */
export const KEY_FIELD = "(key)";

/** A zero-width character that replaces markup, so that offsets stay valid. The scanner reads both pads as spaces. */
export const MARKUP_PAD = "\u200b";
/** Pads out the rest of an entity or an escape, after the character that it stands for. */
export const ESCAPE_PAD = "\u200c";

export function withoutPads(text: string): string {
  return text.includes(MARKUP_PAD) || text.includes(ESCAPE_PAD) ? text.replace(/[\u200b\u200c]+/g, "") : text;
}

/** Applies a length-preserving `change` to the text without its pads, and puts the pads back. */
export function changeIgnoringPads(text: string, change: (text: string) => string): string {
  const bare = withoutPads(text);
  const changed = change(bare);
  let next = 0;
  return bare === text ? changed : text.replace(/[^\u200b\u200c]/g, () => changed[next++]!);
}

/** Converts an edit of the visible text to an edit of the source, extending it over any escape that it ends in. */
export function widenOverEscapes({ visible }: RowStructure, { start, end, text }: Edit): Edit {
  const pastPads = (offset: number): number => {
    while (visible[offset] === ESCAPE_PAD) offset++;
    return offset;
  };
  return { start: pastPads(start), end: pastPads(end), text };
}

/** Whether an edit would cut into markup, or bring in a character that the format would need escaped. */
export function breaksMarkup(
  source: string,
  { visible, reserved }: RowStructure,
  { start, end, text }: Edit,
): boolean {
  const isShiftedIntoTag = source.slice(Math.max(0, start - 2), end).includes("<");
  return reserved.test(text) || isShiftedIntoTag || visible.slice(start, end).includes(MARKUP_PAD);
}

/** The structure of the row after one edit. */
export function editStructure(structure: RowStructure, edit: Edit): RowStructure {
  const growth = edit.text.length - (edit.end - edit.start);
  const moved = <Moved extends Span>(span: Moved): Moved => ({
    ...span,
    start: span.start > edit.start ? span.start + growth : span.start,
    end: span.end >= edit.start ? Math.max(span.end, edit.end) + growth : span.end,
  });
  const { visible, cells } = structure;
  return {
    ...structure,
    visible: visible.slice(0, edit.start) + edit.text + visible.slice(edit.end),
    cells: cells.map((cell) => ({ ...moved(cell), parts: cell.parts?.map(moved) })),
  };
}
