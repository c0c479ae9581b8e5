import { isError, SEVERITIES } from "../../../core/notation/index.js";
import { stickerName } from "../../../core/puzzle/index.js";
import {
  cellsIn,
  coveragesOf,
  inverseText,
  isCountable,
  pairCellSpan,
  pairCellText,
  pairNames,
  rangeIn,
  slotsOf,
  tableNear,
  topicTitle,
  type Coverage,
  type Finding,
  type PairCell,
  type PairSlot,
  type PairTable,
  type Sheet,
  type TextRange,
} from "../../../core/sheet/index.js";
import { groupBy } from "../../../core/util/index.js";
import type { CellStatus, GridCell, GridView, ListedPair, PairList } from "../../../protocol/grids.js";
import type { Document } from "../documents.js";

export type FindingsOf = (slot: PairSlot) => Finding[];

export function gridView({ sheet, version }: Document, line: number): GridView | null {
  const table = tableNear(sheet, line);
  return table ? { version, ...tableView(sheet, table) } : null;
}

export function tableView(sheet: Sheet, table: PairTable): Omit<GridView, "version"> {
  const { coverage, isColumnFirst, rows, columns } = table;
  const findingsOf = findingsIn(sheet);
  const topic = coverage?.tally.topic;
  return {
    line: table.line,
    title: topic ? topicTitle(topic) : "Grid",
    summary: coverage && isCountable(coverage) ? `${coverage.count} of ${coverage.wanted.length} pairs` : "",
    buffer: topic?.type === "pairs" && topic.buffer ? stickerName(topic.cube, topic.buffer) : null,
    isColumnFirst,
    rows,
    columns,
    cells: table.slots.map((row) => row.map((slot) => gridCell(slot, coverage, findingsOf))),
  };
}

function gridCell(slot: PairSlot, coverage: Coverage | undefined, findingsOf: FindingsOf): GridCell {
  const { id, cells, mirror } = slot;
  const findings = findingsOf(slot);
  return {
    status: statusOf(slot, findings),
    text: cells[0] ? pairCellText(cells[0]) : "",
    inverse: mirror ? inverseText(mirror) : null,
    pair: coverage && id !== undefined ? pairNames(id, coverage.targets) : null,
    messages: findings.map(({ problem }) => problem.message),
    ranges: cells.flatMap(rangesOf),
  };
}

/** Gives the errors and warnings of the cell that a slot shows. */
export function findingsIn(sheet: Sheet): FindingsOf {
  const mistakes = sheet.findings.filter(({ problem }) => SEVERITIES[problem.code] !== "hint");
  const byAlg = groupBy(mistakes, ({ alg }) => alg);
  return ({ cells }) => cells[0]?.algs.flatMap((alg) => byAlg.get(alg) ?? []) ?? [];
}

function rangesOf(cell: PairCell): TextRange[] {
  const below = cell.algs.filter(({ place }) => place !== cell.place);
  return [rangeIn(cell.place, pairCellSpan(cell)), ...below.map(({ place, entry }) => rangeIn(place, entry))];
}

function statusOf({ id, cells, mirror }: PairSlot, findings: readonly Finding[]): CellStatus {
  if (findings.length > 0) return findings.some(({ problem }) => isError(problem)) ? "error" : "warning";
  // Moves that the checks skip count as a note, unless they perform the pair's cycle.
  if (id === undefined ? cells[0]?.algs.length : cells.some(({ rightAlg }) => rightAlg)) return "written";
  return mirror ? "implied" : id === undefined ? "none" : "missing";
}

/** Every pair of a sheet, buffer by buffer. Those of the section around the line come first. */
export function pairLists(sheet: Sheet, line: number): PairList[] {
  const findingsOf = findingsIn(sheet);
  const scope = sheet.scopeAt(line);
  const coverages = coveragesOf(sheet).filter(({ tally, whole }) => tally.topic.type === "pairs" && !whole);
  const isHere = ({ tally, part }: Coverage): number =>
    Number(
      part.all.includes(scope!) &&
        cellsIn(sheet, [scope!]).some(({ pair }) => pair?.topic.key === tally.topic.key),
    );
  const lists = coverages
    .sort((a, b) => isHere(b) - isHere(a))
    .map((coverage) => {
      const slots = [...slotsOf(sheet, coverage).values()];
      const written = slots.filter(({ cells }) => cells.length > 0);
      return {
        title: topicTitle(coverage.tally.topic),
        line: written[0]?.cells[0]!.place.line ?? line,
        pairs: (isCountable(coverage) ? slots : written).map((slot) => listPair(slot, coverage, findingsOf)),
      };
    });
  return [...lists, unknownLetters(sheet, line, findingsOf)].filter(({ pairs }) => pairs.length > 0);
}

/** Pairs in a private scheme can still be found by the letters that they are written under. */
function unknownLetters(sheet: Sheet, line: number, findingsOf: FindingsOf): PairList {
  const pairs = cellsIn(sheet, sheet.scopes)
    .filter(({ pair, algs }) => !pair && algs.length > 0)
    .map((cell) => ({
      ...listPair({ id: undefined, cells: [cell], mirror: undefined }, undefined, findingsOf),
      letters: cell.names.join(cell.names.every(({ length }) => length === 1) ? "" : " "),
    }));
  return { title: "As written", line, pairs };
}

function listPair(slot: PairSlot, coverage: Coverage | undefined, findingsOf: FindingsOf): ListedPair {
  const { status, text, inverse, pair, ranges } = gridCell(slot, coverage, findingsOf);
  return {
    ...(pair ?? { letters: "", stickers: "" }),
    status,
    alg: status === "missing" ? "" : (inverse ?? text),
    range: (slot.mirror ? rangesOf(slot.mirror) : ranges)[0] ?? null,
  };
}
