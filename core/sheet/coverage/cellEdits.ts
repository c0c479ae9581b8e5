// Reads and writes the text of one cell of a letter-pair table, in any sheet format.
import { applyEdit, primeOf, print, type Edit, type Span } from "../../notation/index.js";
import { invert } from "../../transform/index.js";
import { fail, ok, type Result } from "../../util/index.js";
import { findSticker } from "../analysis/stickers.js";
import { keepsMarkup, markupErrorMessage } from "../edit/readBack.js";
import { fitEditToCell, type PlacedRow } from "../layout/block.js";
import { rangeIn, type TextEdit } from "../position.js";
import { doubleQuotes, quoteCell, splitCells } from "../read/cells.js";
import { blankOutMarkup } from "../read/markup.js";
import type { Sheet } from "../sheet.js";
import type { Coverage } from "./coverage.js";
import type { PairCell } from "./pairCells.js";
import { placeOf, targetsIn, type PairTarget } from "./pairs.js";
import { cellsIn, type PairSlot, type PairTable } from "./table.js";

/** The edit that puts a text in a slot of a table. */
export function slotEdit(
  sheet: Sheet,
  { coverage }: Pick<PairTable, "coverage">,
  slot: PairSlot,
  typed: string,
): Result<TextEdit> {
  const text = typed.replaceAll("\r", "").replaceAll("\t", " ").trim();
  const [cell] = slot.cells;
  const edit = cell?.place.structure ? editInMarkup(cell, text) : editInText(sheet, coverage, slot, text);
  if (edit && (!edit.ok || keepsMarkup(sheet, [edit.value]))) return edit;
  return fail(markupErrorMessage(sheet.format));
}

/** An empty cell has no known position in markup, so cells there can be neither filled nor emptied. */
function editInMarkup(cell: PairCell, text: string): Result<TextEdit> | undefined {
  if (!cell.algs[0] || text === "") return undefined;
  const edit = fitEditToCell(cell.algs[0], { ...pairCellSpan(cell), text });
  return ok({ range: rangeIn(cell.place, edit), newText: edit.text });
}

function editInText(
  sheet: Sheet,
  coverage: Coverage | undefined,
  slot: PairSlot,
  text: string,
): Result<TextEdit> {
  const [cell] = slot.cells;
  if (cell && cell.content !== "vacant") return verifyCellEdit(cell.place, cellEdit(cell, text), cell.column);

  const template = coverage && slot.id !== undefined ? templateCellFor(sheet, coverage, slot.id) : undefined;
  if (cell) return fillVacancy(cell, template, text);
  if (!template) return fail("The sheet has no cell for this pair. Add one in the editor.");
  const trial = verifyCellEdit(template.place, cellEdit(template, text), template.column);
  if (!trial.ok) return trial;
  const line = template.algs.at(-1)!.place.lastLine;
  const end = { line, character: sheet.lineText(line).length };
  return ok({
    range: { start: end, end },
    newText: `\n${lineFromTemplate(template, coverage!, slot.id!, text)}`,
  });
}

function cellEdit(pairCell: PairCell, text: string, span = pairCellSpan(pairCell)): Edit {
  const { place, column, cell, algs } = pairCell;
  if (!cell || (place.options.delimiter && span.start === cell.start)) return fieldEdit(place, column, text);
  const { start, end } = span;
  if (isInQuotes(place.text, cell)) return { start, end, text: doubleQuotes(text) };
  const edit = { start, end, text: onOneLine(text) };
  if (text === "") return deleteWithBackticks(place, edit);
  return algs[0] ? fitEditToCell(algs[0], edit) : edit;
}

/** Deletes a span with the backticks around it, as Markdown has no empty code span. */
function deleteWithBackticks({ text }: PlacedRow, { start, end }: Span): Edit {
  while (text[start - 1] === "`" && text[end] === "`") [start, end] = [start - 1, end + 1];
  return { start, end, text: "" };
}

/** Adds an alg to a label that has none, in the column where its neighbours have theirs. */
function fillVacancy(
  { place, cell, column }: PairCell,
  template: PairCell | undefined,
  text: string,
): Result<TextEdit> {
  if (template && template.column > column)
    return verifyCellEdit(place, fieldEdit(place, template.column, text), template.column);
  const label = place.text.slice(cell!.start, cell!.end).replace(/(?<!\s)\s*\/\/.*/, "");
  const whole = `${label}${/[:=]$/.test(label) ? "" : ":"} ${onOneLine(text)}`;
  if (place.options.delimiter) return verifyCellEdit(place, fieldEdit(place, column, whole), column);
  const end = cell!.start + label.length;
  const spaces = place.text.slice(end).trim() === "" ? place.text.length - end : 0;
  return verifyCellEdit(place, { start: cell!.start, end: end + spaces, text: whole }, column);
}

/** Fails if the edit would change or move any other column of the row. */
function verifyCellEdit(place: PlacedRow, edit: Edit, column: number): Result<TextEdit> {
  const others = (text: string): string =>
    JSON.stringify(
      splitCells(blankOutMarkup(text), place.options.delimiter)
        .filter((cell) => cell.column !== column)
        .map((cell) => [cell.column, text.slice(cell.start, cell.end)]),
    );
  if (others(applyEdit(place.text, edit)) !== others(place.text))
    return fail(
      "That text would spill into another cell. Leave out any “|”, tag or comment, or use the editor.",
    );
  return ok({ range: rangeIn(place, edit), newText: edit.text });
}

/** The line to copy and insert after, when adding a pair to a list: that of the nearest earlier pair. */
function templateCellFor(sheet: Sheet, coverage: Coverage, id: number): PairCell | undefined {
  const lines = cellsIn(sheet, coverage.part.all).filter(
    ({ pair, algs, place }) => pair?.topic.key === coverage.tally.topic.key && algs.length > 0 && !place.grid,
  );
  const inRow = lines.filter(({ pair }) => targetsIn(pair!.id)[0] === targetsIn(id)[0]);
  const candidates = inRow.length > 0 ? inRow : lines;
  return candidates.findLast(({ pair }) => pair!.id < id) ?? candidates[0];
}

/** A copy of the model's line with another pair's names and alg. Its other cells and comments are cleared. */
function lineFromTemplate(template: PairCell, coverage: Coverage, id: number, text: string): string {
  const { place, cell, algs } = template;
  const { labels } = algs[0]!.entry;
  const renamed = labels.map((label) => ({ ...label, text: relabel(label.text, template, coverage, id) }));
  const cleared = place.row.cells
    .filter(
      (other) => other !== cell && !labels.some(({ start }) => other.start <= start && start < other.end),
    )
    .map((other) => deleteWithBackticks(place, other));
  const alg = cellEdit(template, text, { start: pairCellSpan(template).start, end: cell!.end });
  // Putting a cell in quotes rewrites its label too, which is then renamed within the new text.
  const inside = renamed.find(({ start }) => start >= alg.start && start < alg.end);
  const written = inside && alg.text.replace(place.text.slice(inside.start, inside.end), () => inside.text);
  return [...renamed.filter((label) => label !== inside), ...cleared, { ...alg, text: written ?? alg.text }]
    .sort((a, b) => b.start - a.start)
    .reduce(applyEdit, place.text);
}

/**
 * Rewrites a label's stickers and letters for another pair. A label with neither, such as a memory word, is dropped.
 */
function relabel(label: string, template: PairCell, { targets, tally }: Coverage, id: number): string {
  const { topic, id: templateId } = template.pair!;
  const places = targetsIn(templateId);
  const [[a, b], [c, d]] = [places, targetsIn(id)].map((pair) => pair.map((place) => targets[place]!)) as [
    [PairTarget, PairTarget],
    [PairTarget, PairTarget],
  ];
  const letters = new Map([
    [a.letter, c.letter],
    [b.letter, d.letter],
    [b.letter + a.letter, d.letter + c.letter],
    [a.letter + b.letter, c.letter + d.letter],
  ]);
  const counterpart = (word: string): string | undefined => {
    const sticker = word.length > 1 ? findSticker(tally.topic.cube, word) : undefined;
    const asLetters = letters.get(word) ?? letters.get(word.toUpperCase());
    if (sticker && sticker === topic.buffer && template.names.length === 3) return word;
    const asSticker = sticker && [c, d][places.indexOf(placeOf(topic.cube, sticker))]?.sticker;
    return asSticker ?? asLetters;
  };
  const hasNames = (text: string): boolean => text.match(WORD)?.some(counterpart) ?? false;
  if (!hasNames(label)) return "";
  return label
    .replace(/(?<!\s)\s*\(.*\)/, (remark) => (hasNames(remark) ? remark : ""))
    .replace(WORD, (word) => counterpart(word) ?? word);
}

const WORD = /[\p{L}\p{M}\d]+/gu;

/** The editable text: the whole cell, or only the algs if a label shares the cell with them. */
export function pairCellSpan({ place, column, cell, algs, content }: PairCell): Span {
  if (!cell) return fieldSpan(place, column);
  if (content === "vacant") return { start: cell.end, end: cell.end };
  if (content === "prose" && !place.grid)
    return {
      start: cell.start + /^[^:=]*.\s*/.exec(place.text.slice(cell.start, cell.end))![0].length,
      end: cell.end,
    };
  const entries = algs.filter((alg) => alg.place === place).map(({ entry }) => entry);
  const isLabelled = entries[0]?.labels.some(({ start }) => start >= cell.start);
  return isLabelled && !place.grid ? { start: entries[0]!.start, end: entries.at(-1)!.end } : cell;
}

export function pairCellText(pairCell: PairCell): string {
  const { start, end } = pairCellSpan(pairCell);
  return pairCell.cell ? unescapeCellText(pairCell, pairCell.place.text.slice(start, end)) : "";
}

export function unescapeCellText({ place, cell }: PairCell, text: string): string {
  return cell && isInQuotes(place.text, cell) ? text.replaceAll('""', '"') : text;
}

export function isInQuotes(text: string, { start, end }: Span): boolean {
  return text.slice(0, start).trimEnd().endsWith('"') && text.slice(end).trimStart().startsWith('"');
}

/** The inverse of a cell's first right alg. */
export function inverseText({ rightAlg }: PairCell): string {
  return rightAlg ? print(invert(rightAlg.entry), primeOf(rightAlg.entry.tree)) : "";
}

/** The text between the separators of one column, including quotes, padding and tags. */
interface Field extends Span {
  /** How many separators must be added for the row to reach this column. */
  readonly missingSeparators: number;
}

const FREE_SEPARATOR = /\t|(?<!\\)\||<\/t[dh]\s*>/gi;

/** Writes a whole column of a row, whether it is filled, empty or beyond the row's end. */
export function fieldEdit(place: PlacedRow, column: number, text: string): Edit {
  const { start, end, missingSeparators } = fieldSpan(place, column);
  const { delimiter } = place.options;
  const old = place.text.slice(start, end);
  if (delimiter) {
    const needsQuotes = old.trimStart().startsWith('"') || text.includes(delimiter) || /["\n]/.test(text);
    return { start, end, text: delimiter.repeat(missingSeparators) + (needsQuotes ? quoteCell(text) : text) };
  }
  const line = onOneLine(text);
  if (/^\s*</.test(place.text)) return { start: end, end, text: line };
  if (place.text.includes("\t") || !place.text.includes("|"))
    return { start, end, text: "\t".repeat(missingSeparators) + line };
  const closing = end === place.text.length && /^\s*\|/.test(place.text) ? "|" : "";
  return { start, end, text: " |".repeat(missingSeparators) + ` ${line} `.padEnd(old.length) + closing };
}

/** Joins a cell's lines with ` ! `, as each line is an alternative. */
function onOneLine(text: string): string {
  return text.replace(/(?<!\s)\s*\n\s*/g, " ! ");
}

/** A column that the row does not reach is at the row's end. Separators within a quoted cell are skipped. */
export function fieldSpan({ row, text, options: { delimiter } }: PlacedRow, column: number): Field {
  const plain = blankOutMarkup(text);
  const pattern = delimiter ? new RegExp(delimiter, "g") : FREE_SEPARATOR;
  const separators = [...plain.matchAll(pattern)].filter(
    ({ index }) => !row.cells.some(({ start, end }) => start <= index && index < end),
  );
  if (column > separators.length)
    return { start: text.length, end: text.length, missingSeparators: column - separators.length };
  const before = separators[column - 1];
  return {
    start: before ? before.index + before[0].length : 0,
    end: separators[column]?.index ?? text.length,
    missingSeparators: 0,
  };
}
