import type { Cell } from "../read/entry.js";
import type { Row } from "../read/row.js";

/** A sticker or a letter, as the heading of a row or a column. */
export interface GridHeading extends Cell {
  readonly name: string;
}

/** A table of commutators, known by its header row. Each parsed header row has one instance. */
export interface Grid {
  readonly columns: ReadonlyMap<number, GridHeading>;
}

/** The row and column headings of a grid cell. */
export interface GridAddress {
  readonly row: GridHeading;
  readonly column: GridHeading;
}

const STICKER = /^[UDFBRL][UDFBRLudfbrl]{1,2}$|^[udfbrl]{2,3}$/;
const LETTER = /^\p{L}\p{M}*['’]?$/u;
const LONG_LETTER = /^\p{L}{2,3}$/u;
/** Many tables have short words as headings, so it takes this many to count as a letter scheme. */
const MIN_LONG_LETTERS = 8;

const gridsByRow = new WeakMap<Row, Grid | undefined>();

/** The grid that a row starts: at least two different names, nearly nothing else, and no alg. */
export function gridStartedBy(row: Row, text: string): Grid | undefined {
  if (row.cells.length < 2 || row.entries.length > 0) return undefined;
  if (!gridsByRow.has(row)) {
    const headings = headingsIn(row.cells, text, row.cells.length >= MIN_LONG_LETTERS);
    const distinct = new Set(headings.map(({ name }) => name)).size;
    const nonHeadingCount =
      row.cells.length - distinct - (headings[0]?.column === row.cells[0]!.column ? 0 : 1);
    // `O, Oar, Orb, Off` is a row of words.
    const areWords =
      headings[0]?.name.length === 1 &&
      headings
        .slice(1)
        .every(({ name }) => name.length > 1 && name.startsWith(headings[0]!.name) && !STICKER.test(name));
    const isGrid = !areWords && distinct >= 2 && nonHeadingCount <= distinct / 5;
    gridsByRow.set(
      row,
      isGrid ? { columns: new Map(headings.map((heading) => [heading.column, heading])) } : undefined,
    );
  }
  return gridsByRow.get(row);
}

/** The heading that a row of a grid starts with. A row that has none is not part of the grid. */
export function rowHeadingOf(row: Row, text: string, grid: Grid): GridHeading | undefined {
  const [first] = headingsIn(row.cells.slice(0, 2), text, grid.columns.size >= MIN_LONG_LETTERS);
  const [firstColumn] = grid.columns.keys();
  const isList = first && grid.columns.has(first.column) && !grid.columns.has(first.column + 1);
  return first && (first.column <= firstColumn! || isList) ? first : undefined;
}

/**
 * A cell's headings, in a square grid or in side-by-side lists, each a column of names and one of algs under one
 * heading.
 */
export function addressOf(cell: Cell, row: Row, text: string, grid: Grid): GridAddress | undefined {
  const { columns } = grid;
  const neighbour = row.cells[row.cells.indexOf(cell) - 1];
  const isInList =
    neighbour?.column === cell.column - 1 && columns.has(cell.column) !== columns.has(neighbour.column);
  const [listHeading] = isInList ? headingsIn([neighbour], text, true) : [];
  const column = columns.get(cell.column) ?? (listHeading && columns.get(listHeading.column));
  const rowHeading = listHeading ?? rowHeadingOf(row, text, grid);
  return column && rowHeading && { row: rowHeading, column };
}

/**
 * Whether these rows of a grid hold a word for each letter pair. A word such as BLUR or FUR also reads as moves, but has
 * neither the spaces nor the signs of an alg.
 */
export function isWordGrid(rows: readonly Row[], { columns }: Grid): boolean {
  const words = rows.flatMap(({ texts }) =>
    texts.filter(({ text, cell }) => columns.has(cell.column) && /\p{L}{2}|\p{Lo}/u.test(text)),
  );
  const algs = rows.flatMap(({ entries, visible }) =>
    entries.map(({ start, end }) => visible.slice(start, end)),
  );
  return (
    words.length >= Math.max(2, algs.length) &&
    algs.every((alg) => !/[,:[/]| .* /.test(alg)) &&
    [...columns.values()].some(({ name }) => !STICKER.test(name))
  );
}

/** The cells that are a sticker or a letter. `A (UBL)` gives the sticker. */
function headingsIn(cells: readonly Cell[], text: string, takesLongLetters: boolean): GridHeading[] {
  return cells.flatMap((cell) => {
    if (cell.end - cell.start > 16) return [];
    const words = text
      .slice(cell.start, cell.end)
      .split(/[\s()[\]*/:-]+/)
      .filter((word) => word !== "");
    const isLetter = (word: string): boolean =>
      LETTER.test(word) || (takesLongLetters && LONG_LETTER.test(word));
    const stickers = words.filter((word) => STICKER.test(word));
    const fits =
      words.length <= 2 && stickers.length < 2 && words.every((word) => STICKER.test(word) || isLetter(word));
    const name = stickers[0] ?? (words.length === 1 && words[0] !== "i" ? words[0] : undefined);
    return fits && name ? { start: cell.start, end: cell.end, column: cell.column, name } : [];
  });
}
