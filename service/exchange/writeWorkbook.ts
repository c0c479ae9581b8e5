import {
  caseNameOf,
  casesIn,
  cellsOf,
  composeSheetAlg,
  EXCEL_LIMITS,
  isGridRow,
  runsOf,
  widthOf,
  type SheetItem,
  type ItemTab,
} from "../../core/exchange/index.js";
import writeXlsxFile, { type Cell, type Image } from "write-excel-file/universal";
import { toSvg, type Palette } from "../../core/picture/index.js";
import { cellName, type Sheet, type SheetAlg } from "../../core/sheet/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import { escapeCellXml } from "./cellEscapes.js";
import { PngPainter, type Png } from "./png.js";

const MAX_PICTURES = 2000;
const PICTURE_PIXELS = 64;
const PICTURE_MARGIN = 4;
/** Pictures have twice the pixels that they are shown with, for sharp screens and print. */
const ZOOM = 2;
const POINTS_PER_PIXEL = 0.75;
const LINE_POINTS = 15;
/** Widths count characters. */
const [PICTURE_COLUMN, MIN_COLUMN_WIDTH, MAX_COLUMN_WIDTH] = [10, 6, 80];
const FONT = { fontFamily: "Calibri", fontSize: 11 };
const EXCEL = { ...EXCEL_LIMITS, rowPoints: 409 };

/** Every cell is text. A picture stands to the right of its row, so that no cell has to move for it. */
export async function writeWorkbook(
  tabs: readonly ItemTab[],
  sheet: Sheet,
  palette: Palette,
): Promise<{ bytes: Uint8Array; notes: string[] }> {
  const painter = new PngPainter(ZOOM);
  const pngs = new Map<string, Png>();
  let wanted = 0;
  const imageOf = (alg: SheetAlg, row: number, column: number): Image => {
    const picture = composeSheetAlg(sheet, alg, palette, PICTURE_PIXELS);
    const key = toSvg(picture);
    if (!pngs.has(key)) pngs.set(key, painter.paint(picture));
    const { bytes, width, height } = pngs.get(key)!;
    return {
      content: new Blob([bytes as Uint8Array<ArrayBuffer>]),
      contentType: "image/png",
      width,
      height,
      dpi: 96 * ZOOM,
      anchor: { row: row + 1, column: column + 1 },
      offsetX: PICTURE_MARGIN,
      offsetY: PICTURE_MARGIN,
      description: caseNameOf(sheet, alg) ?? "The case that this row's alg solves",
    };
  };

  const worksheets = tabs.map((tab) => {
    assertTabFits(tab);
    const listed = runsOf(tab.items).flatMap((run) =>
      Array.isArray(run) && !run.some(isGridRow) ? run : [],
    );
    const pictured = new Map(listed.map((row) => [row, casesIn(sheet, row)[0]]));
    const pictureColumn = widthOf(listed.filter((row) => pictured.get(row)));
    const images: Image[] = [];
    const data = tab.items.map((item, row) => {
      const alg = item.kind === "row" ? pictured.get(item) : undefined;
      const hasPicture = alg !== undefined && ++wanted <= MAX_PICTURES;
      if (hasPicture) images.push(imageOf(alg, row, pictureColumn));
      return rowOf(item, hasPicture);
    });
    const widths = columnWidths(tab.items);
    if (images.length > 0) widths[pictureColumn] = Math.max(widths[pictureColumn] ?? 0, PICTURE_COLUMN);
    return { sheet: tab.name, data, images, columns: widths.map((width) => ({ width })) };
  });
  const notes =
    wanted > MAX_PICTURES ? [`Only the first ${MAX_PICTURES} cases of ${wanted} have pictures.`] : [];
  const file = await writeXlsxFile(worksheets, FONT).toBlob();
  return { bytes: new Uint8Array(await file.arrayBuffer()), notes };
}

function rowOf(item: SheetItem, hasPicture: boolean): Cell[] {
  const cells = cellsOf(item);
  const algColumns = item.kind === "row" ? item.algColumns : [];
  const wraps = (cell: string): boolean => algColumns.length > 0 || cell.includes("\n");
  const lines = cells.reduce((max, cell) => Math.max(max, wraps(cell) ? linesIn(cell) : 1), 1);
  const pictureHeight = hasPicture ? (PICTURE_PIXELS + 2 * PICTURE_MARGIN) * POINTS_PER_PIXEL : 0;
  const height = Math.min(EXCEL.rowPoints, Math.max(pictureHeight, lines * LINE_POINTS));
  return cells.map((cell, column) => {
    if (cell === "") return null;
    const isBold = item.kind === "heading" || column < (algColumns[0] ?? 0);
    return {
      value: escapeCellXml(cell),
      type: String,
      // The text format keeps a cell from becoming a formula or a date when it is edited.
      format: "@",
      alignVertical: "center",
      wrap: wraps(cell),
      height,
      ...(isBold && { fontWeight: "bold" }),
    };
  });
}

/** Prose and headings run on over the empty cells beside them, and so do not count. */
function columnWidths(items: readonly SheetItem[]): number[] {
  const widths: number[] = [];
  for (const item of items) {
    if (item.kind !== "row" || (item.algs.length === 0 && item.cells.filter(Boolean).length < 2)) continue;
    item.cells.forEach((cell, column) => {
      const longest = cell.split("\n").reduce((max, line) => Math.max(max, line.length), 0);
      widths[column] = Math.min(MAX_COLUMN_WIDTH, Math.max(widths[column] ?? MIN_COLUMN_WIDTH, longest + 2));
    });
  }
  return widths;
}

function linesIn(cell: string): number {
  return cell
    .split("\n")
    .reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / MAX_COLUMN_WIDTH)), 0);
}

function assertTabFits({ name, items }: ItemTab): void {
  if (items.length > EXCEL.rows)
    throw new AlgsmithError(`${name} has more rows than a tab can hold`, "limit");
  items.map(cellsOf).forEach((cells, row) => {
    if (cells.length >= EXCEL.columns)
      throw new AlgsmithError(`row ${row + 1} of ${name} has more cells than a tab can hold`, "limit");
    const column = cells.findIndex((cell) => cell.length > EXCEL.characters);
    if (column >= 0)
      throw new AlgsmithError(
        `${cellName(row, column, name)} is longer than the 32,767 characters that a cell can hold`,
        "limit",
      );
  });
}
