import { groupBy } from "../../util/index.js";
import { findSticker } from "../analysis/stickers.js";
import type { Grid } from "../layout/grid.js";
import type { SectionScope } from "../layout/block.js";
import type { Sheet } from "../sheet.js";
import { coveragesOf, type Coverage } from "./coverage.js";
import { isSquare, pairCellsOf, type PairCell } from "./pairCells.js";
import { inversePairId, pairId, placeOf, targetsIn } from "./pairs.js";

/** A table of letter pairs: a grid as it is written, or a list laid out as a grid. */
export interface PairTable {
  /** A line for which `tableNear` finds this table again. */
  readonly line: number;
  /** Undefined if the targets are in an unknown letter scheme. */
  readonly coverage: Coverage | undefined;
  readonly isColumnFirst: boolean;
  readonly rows: readonly TableHeading[];
  readonly columns: readonly TableHeading[];
  readonly slots: readonly (readonly PairSlot[])[];
}

export interface TableHeading {
  readonly name: string;
  /** The letter of a sticker, or the sticker of a letter. */
  readonly otherName: string | null;
}

export interface PairSlot {
  /** Undefined for two targets that make no pair. */
  readonly id: number | undefined;
  /** A list may have a pair several times, or not at all. Wrong cells come first. */
  readonly cells: readonly PairCell[];
  /** The cell whose inverse this one stands for. */
  readonly mirror: PairCell | undefined;
}

const NO_SLOT: PairSlot = { id: undefined, cells: [], mirror: undefined };
const PRECEDENCE: readonly PairCell["content"][] = ["wrong", "right", "open", "vacant", "prose"];

/** The table that is nearest to a line. */
export function tableNear(sheet: Sheet, line: number): PairTable | undefined {
  const cells = cellsIn(sheet, sheet.scopes).filter(({ place, pair }) => pair ?? isSquare(place.grid));
  const distance = ({ place }: PairCell): number => Math.max(place.line - line, line - place.lastLine, 0);
  if (cells.length === 0) return undefined;
  const nearest = cells.reduce((best, cell) => (distance(cell) <= distance(best) ? cell : best));
  return tableAround(sheet, nearest, cells);
}

/** The first cell of each grid that is written as one and has an alg. */
export function writtenGrids(sheet: Sheet): PairCell[] {
  const filled = cellsIn(sheet, sheet.scopes).filter(
    ({ place, algs }) => algs.length > 0 && isSquare(place.grid),
  );
  return Array.from(groupBy(filled, ({ place }) => place.grid).values(), (cells) => cells[0]!);
}

/** The table of a cell. `cells` must include the others of its grid. */
export function tableAround(
  sheet: Sheet,
  nearest: PairCell,
  cells = cellsIn(sheet, sheet.scopes),
): PairTable | undefined {
  const { grid, scope } = nearest.place;
  const siblings = isSquare(grid) ? cells.filter(({ place }) => place.grid === grid) : [nearest];
  const key = siblings.find(({ pair }) => pair?.topic.buffer)?.pair?.topic.key ?? nearest.pair?.topic.key;
  const coverage = coveragesOf(sheet).find(
    ({ tally, part }) => tally.topic.key === key && part.all.includes(scope),
  );
  const layout = isSquare(grid)
    ? gridLayout(sheet, grid, siblings, coverage)
    : coverage && listLayout(sheet, coverage);
  return layout && { ...layout, line: nearest.place.line, coverage };
}

/** The slot of each pair that a section should have. */
export function slotsOf(sheet: Sheet, coverage: Coverage): Map<number, PairSlot> {
  const byId = new Map(coverage.wanted.map((id): [number, PairCell[]] => [id, []]));
  for (const cell of cellsIn(sheet, coverage.part.all)) {
    if (cell.pair?.topic.key === coverage.tally.topic.key) byId.get(cell.pair.id)?.push(cell);
  }
  const rank = ({ content }: PairCell): number => PRECEDENCE.indexOf(content);
  const slots = new Map<number, PairSlot>();
  for (const [id, cells] of byId) {
    cells.sort((a, b) => rank(a) - rank(b));
    slots.set(id, { id, cells, mirror: mirrorFor(cells[0], byId.get(inversePairId(id)) ?? []) });
  }
  return slots;
}

export function cellsIn(sheet: Sheet, scopes: readonly SectionScope[]): PairCell[] {
  return scopes.flatMap((scope) => pairCellsOf(sheet, scope).flat());
}

type Layout = Omit<PairTable, "line" | "coverage">;

function gridLayout(sheet: Sheet, grid: Grid, cells: PairCell[], coverage: Coverage | undefined): Layout {
  const places = [...new Set(cells.map(({ place }) => place))];
  const pairSlots = coverage && slotsOf(sheet, coverage);
  const slotOf = (cell: PairCell | undefined): PairSlot => {
    if (!cell) return NO_SLOT;
    const isWanted = cell.pair?.topic.key === coverage?.tally.topic.key && pairSlots?.has(cell.pair!.id);
    const id = isWanted ? cell.pair!.id : undefined;
    const mirrors =
      id === undefined
        ? cells.filter(({ names }) => names[0] === cell.names[1] && names[1] === cell.names[0])
        : pairSlots!.get(inversePairId(id))!.cells;
    return { id, cells: [cell], mirror: mirrorFor(cell, mirrors) };
  };
  const byRow = places.map((place) => cells.filter((cell) => cell.place === place));
  const { order = "row" } = places[0]!.scope.settings;
  return {
    isColumnFirst: order !== "row",
    rows: byRow.map(([cell]) => headingFor(cell!.names[0]!, coverage)),
    columns: [...grid.columns.values()].map(({ name }) => headingFor(name, coverage)),
    slots: byRow.map((row) =>
      [...grid.columns.keys()].map((column) => slotOf(row.find((cell) => cell.column === column))),
    ),
  };
}

function listLayout(sheet: Sheet, coverage: Coverage): Layout {
  const slots = slotsOf(sheet, coverage);
  const places = [...new Set(coverage.wanted.map((id) => targetsIn(id)[0]))];
  const headings = places.map((place) => headingFor(coverage.targets[place]!.sticker, coverage));
  return {
    isColumnFirst: false,
    rows: headings,
    columns: headings,
    slots: places.map((first) => places.map((second) => slots.get(pairId(first, second)) ?? NO_SLOT)),
  };
}

function mirrorFor(cell: PairCell | undefined, mirrors: readonly PairCell[]): PairCell | undefined {
  return cell?.content === "open" ? mirrors.find(({ content }) => content === "right") : undefined;
}

function headingFor(name: string, coverage: Coverage | undefined): TableHeading {
  if (!coverage) return { name, otherName: null };
  const { cube } = coverage.tally.topic;
  const sticker = name.length > 1 ? findSticker(cube, name) : undefined;
  const lettered = coverage.targets.find(({ letter }) => letter === name || letter === name.toUpperCase());
  const otherName = sticker ? coverage.targets[placeOf(cube, sticker)]?.letter : lettered?.sticker;
  return { name, otherName: otherName ?? null };
}
