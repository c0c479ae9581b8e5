import type { Coordinates, GridCell, GridView } from "../../protocol/grids.js";

const PAGE_ROWS = 10;
/** Debounces the search for fixes, so that arrowing through bad cells does not start one for each. */
export const FIX_PAUSE_MS = 60;

/** How many rows and columns a table has. */
export type TableSize = Readonly<Record<"rows" | "columns", { readonly length: number }>>;

type Key = Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey">;

/** The cell that a navigation key selects, or undefined for any other key. */
export function cellAfterKey(
  grid: TableSize,
  at: Coordinates,
  { key, ctrlKey, metaKey }: Key,
): Coordinates | undefined {
  const step = ctrlKey || metaKey ? Infinity : 1;
  const far = ctrlKey || metaKey ? Infinity : 0;
  const steps: Partial<Record<string, readonly [number, number]>> = {
    ArrowUp: [-step, 0],
    ArrowDown: [step, 0],
    ArrowLeft: [0, -step],
    ArrowRight: [0, step],
    ...(far === 0 && { PageUp: [-PAGE_ROWS, 0], PageDown: [PAGE_ROWS, 0] }),
    Home: [-far, -Infinity],
    End: [far, Infinity],
  };
  const [rows, columns] = steps[key] ?? [];
  return rows === undefined
    ? undefined
    : clampToTable(grid, { row: at.row + rows, column: at.column + columns! });
}

export function isSaveKey({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): boolean {
  // A layout without Latin letters has the shortcut on the key in the place of S.
  const isS = /^[a-z]$/i.test(key) ? key.toLowerCase() === "s" : code === "KeyS";
  return isS && (ctrlKey || metaKey) && !shiftKey && !altKey;
}

export function clampToTable({ rows, columns }: TableSize, { row, column }: Coordinates): Coordinates {
  const clamp = (index: number, { length }: TableSize["rows"]): number =>
    Math.max(0, Math.min(index, length - 1));
  return { row: clamp(row, rows), column: clamp(column, columns) };
}

/** The next matching cell in reading order, wrapping at the end. */
export function findNextCell(
  { cells, columns: { length } }: Pick<GridView, "cells" | "columns">,
  at: Coordinates,
  isWanted: (cell: GridCell) => boolean,
): Coordinates {
  const found = cells.flat().flatMap((cell, index) => (isWanted(cell) ? index : []));
  const index = found.find((each) => each > at.row * length + at.column) ?? found[0];
  return index === undefined ? at : { row: Math.floor(index / length), column: index % length };
}

export function isBad({ status }: GridCell): boolean {
  return status === "error" || status === "warning";
}

export function isMissing({ status }: GridCell): boolean {
  return status === "missing";
}
