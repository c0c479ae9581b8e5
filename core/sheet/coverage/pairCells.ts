import type { Cube, Sticker } from "../../puzzle/cube.js";
import { samePoint, type PieceKind } from "../../puzzle/pieces.js";
import type { Passage, PlacedRow, SheetAlg } from "../block.js";
import { claimsOf, TARGET_SEPARATORS } from "../comms/claims.js";
import { disturbancesOf } from "../comms/inference.js";
import { buffersOf, commJudge, cycleFor, wantedCycles } from "../comms/judge.js";
import { kindAbove } from "../comms/kindAbove.js";
import { stickerCalled } from "../comms/stickers.js";
import { kindAt } from "../comms/threeCycle.js";
import { addressOf, type Address, type Grid } from "../grid.js";
import type { Cell } from "../row.js";
import type { Sheet } from "../sheet.js";
import type { Study } from "../study.js";
import { pairOf, type Pair } from "./pairs.js";
import { rightAlgs } from "./rightAlgs.js";
import { rulesKey } from "./topic.js";

/** Where a sheet has the alg for a pair, or has room for it. */
export interface PairCell {
  readonly place: PlacedRow;
  readonly column: number;
  /** None when nothing is written. */
  readonly cell: Cell | undefined;
  readonly algs: readonly SheetAlg[];
  /** The first of them that is right. */
  readonly rightAlg?: SheetAlg | undefined;
  /** One right alg makes it `right`. A grid's blank or `i` is `open`, and a list's label without an alg `vacant`. */
  readonly content: "right" | "wrong" | "open" | "vacant" | "prose";
  /** The targets as written. In a grid the row's comes first. */
  readonly names: readonly string[];
  /** None when the names make no pair, or are in letters that are not known. */
  readonly pair: Pair | undefined;
}

type PairReader = (names: readonly string[], isInGrid: boolean) => Pair | undefined;

/** Block by block, so that what is worked out from them can be kept with each list. */
export function pairCellsOf(sheet: Sheet, passage: Passage): (readonly PairCell[])[] {
  const { kind = "none" } = passage.settings;
  if (kind !== "comms" && kind !== "none") return [];
  const studies = sheet.studiesOf(passage);
  const pieces = kind === "comms" ? letteredKind(studies, passage) : undefined;
  return studies.map((study) => {
    const kinds = [pieces, pieces && kindAbove(study)].join();
    return study.memo(`pair cells ${kinds} ${rulesKey(passage)}`, () => cellsOf(study, passage, pieces));
  });
}

/** The other layout is lists side by side, whose headings have a column between them. */
export function isSquare(grid: Grid | undefined): grid is Grid {
  return grid !== undefined && [...grid.columns.keys()].some((column) => grid.columns.has(column + 1));
}

function letteredKind(studies: readonly Study[], passage: Passage): PieceKind | undefined {
  const [buffer, other] = buffersOf(passage);
  if (buffer && !other) return kindAt(passage.puzzle.cube, buffer);
  for (const study of studies) {
    for (const disturbance of disturbancesOf(study)) {
      const kind = disturbance?.cycled;
      if (kind) return kind;
    }
  }
  return undefined;
}

function cellsOf(study: Study, passage: Passage, pieces: PieceKind | undefined): PairCell[] {
  const { cube } = passage.puzzle;
  const asPair = (cycle: readonly Sticker[] | undefined): Pair | undefined => cycle && pairOf(cube, cycle);
  const readPair: PairReader = (names, isInGrid) => {
    const stickers = names.flatMap((name) => (name.length > 1 && stickerCalled(cube, name)) || []);
    if (names.length < 2 || stickers.length < names.length)
      return asPair(cycleFor({ spelling: "letters", names }, pieces, passage, isInGrid));
    const claim = { spelling: "stickers", names, stickers } as const;
    return canCycle(cube, stickers) ? asPair(cycleFor(claim, undefined, passage, isInGrid)) : undefined;
  };
  const isComms = passage.settings.kind === "comms";
  if (!isComms && !study.block.rows.some(({ grid }) => grid)) return [];

  const [claims, cycles] = [claimsOf(study), wantedCycles(study, passage)];
  const areRight = rightAlgs(study, commJudge(study, passage));
  const written = new Map<Cell, PairCell>();
  study.block.algs.forEach((alg, index) => {
    const { place, entry } = alg.head ?? alg;
    const { cell } = entry;
    const claim = claims[index];
    if (!claim || !(isComms || place.grid)) return;
    const earlier = written.get(cell);
    const rightAlg = earlier?.rightAlg ?? (areRight[index] ? alg : undefined);
    const content = rightAlg ? "right" : "wrong";
    const algs = [...(earlier?.algs ?? []), alg];
    const pair = earlier ? earlier.pair : asPair(cycles[index]);
    written.set(cell, {
      place,
      column: cell.column,
      cell,
      algs,
      rightAlg,
      content,
      names: claim.names,
      pair,
    });
  });
  return study.block.rows.flatMap((place) => [
    ...place.row.cells.flatMap((cell) => written.get(cell) ?? []),
    ...(place.grid ? unwrittenCells(place, place.grid, readPair) : isComms ? vacancy(place, readPair) : []),
  ]);
}

function canCycle(cube: Cube, stickers: readonly Sticker[]): boolean {
  return stickers.every((sticker, index) => {
    const before = stickers.at(index - 1)!;
    return kindAt(cube, sticker) === kindAt(cube, before) && !samePoint(sticker.piece, before.piece);
  });
}

function unwrittenCells(place: PlacedRow, grid: Grid, readPair: PairReader): PairCell[] {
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

function addressAt({ row, text }: PlacedRow, grid: Grid, column: number): Address | undefined {
  const blank = { start: 0, end: 0, column };
  const cells = [...row.cells.filter((cell) => cell.column < column), blank];
  return addressOf(blank, { ...row, cells }, text, grid);
}

/** A line of a list that names a pair by its stickers, or by letters before a colon or in a table, and has no alg, or a note in its place. */
function vacancy(place: PlacedRow, readPair: PairReader): PairCell[] {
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
