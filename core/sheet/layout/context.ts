import { hintsIn } from "../read/hints.js";
import type { Row } from "../read/row.js";
import type { Kind } from "../settings.js";
import { gridStartedBy, type Grid } from "./grid.js";

/** What the headings and rows above a row say about it. */
export interface LayoutContext {
  /** The titles of the row's section and of that section's parent. */
  readonly title: string;
  readonly outerTitle: string;
  /** The grid that the row may belong to. */
  readonly grid: Grid | undefined;
  readonly setupColumns: readonly number[];
  /** The last rows that had text but no alg, nearest first. Rows that share this object make one run. */
  readonly captions: readonly Row[];
  /** The kind most recently named by a short caption. */
  readonly kind: Kind | undefined;
  /** Whether an alg stands between `captions` and this row. */
  readonly isAfterAlg: boolean;
}

const MAX_CAPTIONS = 6;
const MAX_HINT_LENGTH = 60;
const NONE: readonly never[] = [];

const SETUP = /^\W*(?:scrambles?|set[ _-]?ups?)(?:[ _]?(?:moves|algs?|algorithms?))?\W*$/i;
/** Inverses and mirrors are derived from the row's alg, and solve another case. */
const DERIVED =
  /^\W*(?:inv(?:erse|erted)?|reversed?|mirror(?:ed)?)s?(?:[ _]?(?:algs?|algorithms?|comms?))?\W*$/i;

export function firstContext(title: string, outerTitle: string): LayoutContext {
  return {
    title,
    outerTitle,
    grid: undefined,
    setupColumns: NONE,
    captions: NONE,
    kind: undefined,
    isAfterAlg: false,
  };
}

export function contextBelow(above: LayoutContext, row: Row, isInGrid: boolean): LayoutContext {
  if (row.entries.length > 0) return above.isAfterAlg ? above : { ...above, isAfterAlg: true };
  if (isInGrid || (row.texts.length === 0 && row.comments.length === 0)) return above;
  return {
    ...above,
    grid: gridStartedBy(row, row.visible) ?? (endsGrid(row) ? undefined : above.grid),
    setupColumns: setupColumnsIn(row) ?? above.setupColumns,
    captions: above.isAfterAlg ? [row] : [row, ...above.captions.slice(0, MAX_CAPTIONS - 1)],
    kind: kindNamedBy(row.texts[0]?.text ?? "") ?? above.kind,
    isAfterAlg: false,
  };
}

export function isSameContext(a: LayoutContext, b: LayoutContext): boolean {
  return (
    a === b ||
    (a.title === b.title &&
      a.outerTitle === b.outerTitle &&
      a.grid === b.grid &&
      a.kind === b.kind &&
      a.isAfterAlg === b.isAfterAlg &&
      a.setupColumns.join() === b.setupColumns.join() &&
      a.captions.length === b.captions.length &&
      a.captions.every((row, index) => row === b.captions[index]))
  );
}

export function kindNamedBy(text: string): Kind | undefined {
  const mayName =
    text.length <= MAX_HINT_LENGTH && /ll|f2l|perm|lse|eg|comm|set.?up|trigger|pattern|scramble/i.test(text);
  return mayName ? hintsIn(text).kind : undefined;
}

/** Whether a row ends the grid: a title above the grid's columns starts something else, such as a list of setups. */
function endsGrid({ texts }: Row): boolean {
  return texts.length === 1 && texts[0]!.cell.column > 0 && texts[0]!.text.includes(" ");
}

/** Whether a label or the head of a column says that its algs do not solve their case: scrambles, inverses and mirrors. */
export function namesSetup(text: string): boolean {
  return text.length > 2 && text.length < 30 && (SETUP.test(text) || DERIVED.test(text));
}

/** The columns of setups, if the row heads a table. */
function setupColumnsIn({ texts }: Row): number[] | undefined {
  if (texts.length < 2) return undefined;
  const columns = texts.filter(({ text }) => namesSetup(text)).map(({ cell }) => cell.column);
  return columns.length > 0 || texts.some(({ text }) => /^alg/i.test(text)) ? columns : undefined;
}
