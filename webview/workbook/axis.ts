import { EXCEL_LIMITS, type Tab } from "../../core/exchange/index.js";
import { firstIndex } from "../../core/util/index.js";

/** In pixels. These must match grid.css. */
const LINE_HEIGHT = 18;
export const CELL_PADDING = { across: 14, down: 7 };
export const ROW_HEIGHT = LINE_HEIGHT + CELL_PADDING.down;
const MAX_LINES = 6;
/** Column widths, in characters. */
const [MIN_WIDTH, MAX_WIDTH] = [8, 44];
/** Empty rows and columns to type in, and the minimum size of a tab. */
const [SPARE, MIN_COUNT] = [
  { rows: 10, columns: 3 },
  { rows: 40, columns: 12 },
];

/** The rows or the columns of a tab, with the place of each in pixels. */
export class TableAxis {
  private readonly starts = [0];

  constructor(
    readonly length: number,
    sizeOf: (index: number) => number,
  ) {
    for (let index = 0; index < length; index++) this.starts.push(this.starts[index]! + sizeOf(index));
  }

  startOf(index: number): number {
    return this.starts[Math.min(index, this.length)]!;
  }

  sizeOf(index: number): number {
    return this.startOf(index + 1) - this.startOf(index);
  }

  /** The indexes between two pixel offsets. There is always at least one. */
  between(from: number, to: number): number[] {
    const indexAt = (pixels: number): number =>
      Math.max(0, Math.min(this.length - 1, firstIndex(this.starts, (start) => start > pixels) - 1));
    const first = indexAt(from);
    return Array.from({ length: indexAt(to) - first + 1 }, (_, offset) => first + offset);
  }

  /** The nearest scroll position that shows the whole of an index, or else its start. */
  scrolledTo(index: number, position: number, viewportSize: number): number {
    return Math.min(this.startOf(index), Math.max(position, this.startOf(index + 1) - viewportSize));
  }
}

export function rowsOf({ rows }: Tab): TableAxis {
  const count = Math.max(MIN_COUNT.rows, ([...rows.keys()].at(-1) ?? 0) + 1 + SPARE.rows);
  const linesIn = (row: number): number =>
    rows.get(row)?.reduce((max, cell) => Math.max(max, cell.trimEnd().split("\n", MAX_LINES).length), 1) ?? 1;
  return new TableAxis(
    Math.min(count, EXCEL_LIMITS.rows),
    (row) => linesIn(row) * LINE_HEIGHT + CELL_PADDING.down,
  );
}

export function columnsOf(
  { rows }: Tab,
  widths: readonly (number | undefined)[],
  characterWidth: number,
): TableAxis {
  const used = [...rows.values()].reduce((max, { length }) => Math.max(max, length), 0);
  const count = Math.min(Math.max(MIN_COUNT.columns, used + SPARE.columns), EXCEL_LIMITS.columns);
  return new TableAxis(
    count,
    (column) => Math.ceil((widths[column] ?? MIN_WIDTH) * characterWidth) + CELL_PADDING.across,
  );
}

/** Each column's width in characters: the 90th percentile of its cells, plus room for a problem icon. */
export function measureColumns({ rows }: Tab): (number | undefined)[] {
  const lengths: number[][] = [];
  for (const cells of rows.values())
    for (const [column, cell] of cells.entries())
      if (cell !== "")
        (lengths[column] ??= []).push(Math.max(...cell.split("\n", MAX_LINES).map(({ length }) => length)));
  return lengths.map((list) => {
    const typicalLength = list.sort((a, b) => a - b)[Math.floor(list.length * 0.9)]!;
    return Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, typicalLength + 3));
  });
}
