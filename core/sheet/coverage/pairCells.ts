import { samePoint, type Cube, type PieceKind, type Sticker } from "../../puzzle/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { cycleClaimsOf, kindAbove, TARGET_SEPARATORS } from "../analysis/cycleClaims.js";
import { findSticker } from "../analysis/stickers.js";
import { disturbancesOf, kindAt, matchesCycle } from "../analysis/threeCycle.js";
import { buffersOf, cycleFor, expectedCycles } from "../check/cycles.js";
import type { PlacedRow, SectionScope, SheetAlg } from "../layout/block.js";
import { addressOf, type Grid, type GridAddress } from "../layout/grid.js";
import type { Cell } from "../read/entry.js";
import type { Sheet } from "../sheet.js";
import { pairOf, type Pair } from "./pairs.js";

/** Where a sheet has the alg for a pair, or has room for it. */
export interface PairCell {
  readonly place: PlacedRow;
  readonly column: number;
  /** Undefined for an empty cell. */
  readonly cell: Cell | undefined;
  readonly algs: readonly SheetAlg[];
  /** The first right alg among `algs`. */
  readonly rightAlg?: SheetAlg | undefined;
  /** `right` if any alg is right. `open`: a grid cell that is blank or `i` (inverse). `vacant`: a label with no alg. */
  readonly content: "right" | "wrong" | "open" | "vacant" | "prose";
  /** The targets as written. In a grid the row's comes first. */
  readonly names: readonly string[];
  /** Undefined if the names make no pair, or are in an unknown letter scheme. */
  readonly pair: Pair | undefined;
}

type PairReader = (names: readonly string[], isInGrid: boolean) => Pair | undefined;

/** The pair cells of a scope, as one array per block. The arrays are cached, so callers can use them as keys. */
export function pairCellsOf(sheet: Sheet, scope: SectionScope): (readonly PairCell[])[] {
  const { kind = "none" } = scope.settings;
  if (kind !== "comms" && kind !== "none") return [];
  const analyses = sheet.analysesOf(scope);
  const pieces = kind === "comms" ? pieceKindOfLetters(analyses, scope) : undefined;
  return analyses.map((analysis) => {
    const kinds = [pieces, pieces && kindAbove(analysis)].join();
    return analysis.memo(`pair cells ${kinds} ${scope.key}`, () => cellsOf(analysis, scope, pieces));
  });
}

/** Whether a grid is a matrix, and not lists side by side, whose headings have a column between them. */
export function isSquare(grid: Grid | undefined): grid is Grid {
  return grid !== undefined && [...grid.columns.keys()].some((column) => grid.columns.has(column + 1));
}

function pieceKindOfLetters(analyses: readonly BlockAnalysis[], scope: SectionScope): PieceKind | undefined {
  const [buffer, other] = buffersOf(scope);
  if (buffer && !other) return kindAt(scope.puzzle.cube, buffer);
  for (const analysis of analyses) {
    for (const disturbance of disturbancesOf(analysis)) {
      const kind = disturbance?.cycled;
      if (kind) return kind;
    }
  }
  return undefined;
}

function cellsOf(analysis: BlockAnalysis, scope: SectionScope, pieces: PieceKind | undefined): PairCell[] {
  const { cube } = scope.puzzle;
  const asPair = (cycle: readonly Sticker[] | undefined): Pair | undefined => cycle && pairOf(cube, cycle);
  const readPair: PairReader = (names, isInGrid) => {
    const stickers = names.flatMap((name) => (name.length > 1 && findSticker(cube, name)) || []);
    if (names.length < 2 || stickers.length < names.length)
      return asPair(cycleFor({ spelling: "letters", names }, pieces, scope, isInGrid));
    const claim = { spelling: "stickers", names, stickers } as const;
    return canCycle(cube, stickers) ? asPair(cycleFor(claim, undefined, scope, isInGrid)) : undefined;
  };
  const isComms = scope.settings.kind === "comms";
  if (!isComms && !analysis.block.rows.some(({ grid }) => grid)) return [];

  const [claims, cycles] = [cycleClaimsOf(analysis), expectedCycles(analysis, scope)];
  const areRight = disturbancesOf(analysis).map((disturbance, index) => {
    const cycle = cycles[index];
    return disturbance && (cycle ? matchesCycle(disturbance, cycle) : disturbance.cycled !== undefined);
  });
  const written = new Map<Cell, PairCell>();
  analysis.block.algs.forEach((alg, index) => {
    const { place, entry } = alg.head ?? alg;
    const { cell } = entry;
    const claim = claims[index];
    if (!claim || !(isComms || place.grid)) return;
    const earlier = written.get(cell);
    const rightAlg = earlier?.rightAlg ?? (areRight[index] ? alg : undefined);
    const content = rightAlg ? "right" : "wrong";
    const algs = [...(earlier?.algs ?? []), alg];
    const pair = earlier ? earlier.pair : asPair(cycles[index]);
    const { names } = claim;
    written.set(cell, { place, column: cell.column, cell, algs, rightAlg, content, names, pair });
  });
  return analysis.block.rows.flatMap((place) => {
    const filled = place.row.cells.flatMap((cell) => written.get(cell) ?? []);
    if (place.grid) return [...filled, ...cellsWithoutAlgs(place, place.grid, readPair)];
    return isComms ? [...filled, ...readVacancy(place, readPair)] : filled;
  });
}

function canCycle(cube: Cube, stickers: readonly Sticker[]): boolean {
  return stickers.every((sticker, index) => {
    const before = stickers.at(index - 1)!;
    return kindAt(cube, sticker) === kindAt(cube, before) && !samePoint(sticker.piece, before.piece);
  });
}

function cellsWithoutAlgs(place: PlacedRow, grid: Grid, readPair: PairReader): PairCell[] {
  const { row, text } = place;
  const isList = !isSquare(grid);
  const columns = [...grid.columns.keys()].flatMap((column) => (isList ? [column, column + 1] : column));
  return columns.flatMap((column): PairCell[] => {
    if (row.entries.some((entry) => entry.cell.column === column)) return [];
    const cell = row.cells.find((each) => each.column === column);
    const address = addressAt(place, grid, column);
    if (!address || address.row.column === column || (isList && address.row.column !== column - 1)) return [];
    const names = [address.row.name, address.column.name];
    const content = !cell || /^i$/i.test(text.slice(cell.start, cell.end)) ? "open" : "prose";
    return [{ place, column, cell, algs: [], content, names, pair: readPair(names, true) }];
  });
}

function addressAt({ row, text }: PlacedRow, grid: Grid, column: number): GridAddress | undefined {
  const blank = { start: 0, end: 0, column };
  const cells = [...row.cells.filter((cell) => cell.column < column), blank];
  return addressOf(blank, { ...row, cells }, text, grid);
}

/**
 * Reads a list line that names a pair but has no alg, or a note in its place. The pair is given by stickers, or by
 * letters before a colon or in a table.
 */
function readVacancy(place: PlacedRow, readPair: PairReader): PairCell[] {
  const { row, text } = place;
  if (row.entries.length > 0) return [];
  for (const cell of row.cells) {
    const written = text.slice(cell.start, cell.end);
    const label = written.replace(/^[-*+] +|(?<!\s)\s*\/\/.*/g, "");
    const names = label.split(/[:=(]/, 1)[0]!.trim().split(TARGET_SEPARATORS);
    const content = /[:=]./.test(label) ? "prose" : "vacant";
    const isPlainlyPair = /[:=]|\/\//.test(written) && names.every((name) => /^\p{Lu}{2}/u.test(name));
    const isLabel = names.length > 1 || /[:=]$/.test(label) || /[,;|\t]/.test(text.slice(cell.end));
    const pair =
      (isPlainlyPair || (isLabel && content === "vacant")) && names.length <= 3
        ? readPair(names, false)
        : undefined;
    if (pair) return [{ place, column: cell.column, cell, algs: [], content, names, pair }];
  }
  return [];
}
