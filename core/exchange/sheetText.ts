// Writes items as an alg sheet, as Markdown, or as CSV or TSV.
import { quoteCell, Line, parseOptionsFor } from "../sheet/index.js";
import { directiveText, isBlank, runsOf, widthOf, type RowItem, type SheetItem } from "./items.js";
import type { Case, CellLayout } from "./rowCells.js";
import {
  guardFormula,
  guardFormulasInLine,
  headingLine,
  tabbedRow,
  withinLineLimit,
  type Cells,
} from "./tabbedText.js";

export function sheetText(items: readonly SheetItem[]): string {
  const texts = runsOf(items).map((run) => (Array.isArray(run) ? runText(run) : directiveText(run)));
  return texts.map((text) => `${text}\n`).join("");
}

/**
 * Typed rows are kept as written. A spreadsheet's list of names and algs becomes `name: alg`; wider tables keep tabs.
 */
function runText(rows: readonly RowItem[]): string {
  const isList = widthOf(rows) <= 2;
  return rows
    .map((row) => row.written ?? (isList && row.case ? caseText(row.case) : tabbedRow(row.cells)))
    .join("\n");
}

/** The plainest spelling of a case in which its label is read as one. */
export function caseText({ label, algs }: Case): string {
  const inCells = tabbedRow([...(label === undefined ? [] : [label]), algs.join("\n")]);
  if (algs.some((alg) => tabbedRow([alg]) !== alg)) return inCells;
  if (label === undefined)
    return algs.slice(0, -1).some((alg) => alg.includes("//")) ? inCells : algs.join(" ! ");

  const [first, ...others] = algs;
  const indent = " ".repeat(Math.min(label.length + 2, 24));
  const lead = [`${label}: ${first!}`, tabbedRow([label, first!])].find((line) => labelIn(line) === label);
  return lead === undefined ? inCells : [lead, ...others.map((alg) => indent + alg)].join("\n");
}

function labelIn(text: string): string | undefined {
  const line = new Line(text);
  const entries = line.role.kind === "content" ? line.read(parseOptionsFor({})).entries : [];
  return entries.length === 1 ? entries[0]!.labels[0]?.text : undefined;
}

export function holdsAlg(text: string): boolean {
  return new Line(text).read(parseOptionsFor({})).entries.length > 0;
}

/** What Markdown could turn into a tag, a link, emphasis or a block of another kind. */
const MARKUP = /[\\`*_<>[\]|~&#@$]|:\/\/|\bwww\.|^\s|^[-+=]|^\d+[.)]/im;

/** Headings, plain prose and tables are written as Markdown. All else goes in fenced `alg` blocks, unescaped. */
export function markdownText(items: readonly SheetItem[], layout: CellLayout): string {
  const blocks: { text: string; isFenced: boolean }[] = [];
  let gap = "\n";
  const add = (text: string, isFenced: boolean): void => {
    const last = blocks.at(-1);
    if (isFenced && last?.isFenced) last.text += gap + text;
    else blocks.push({ text, isFenced });
    gap = "\n";
  };

  for (const run of runsOf(items)) {
    if (!Array.isArray(run)) {
      if (run.kind === "heading") add(headingLine(escapeMarkdown(run.title), run.level), false);
      else add(run.text, true);
    } else if (isBlank(run[0]!)) {
      gap += "\n";
    } else {
      const own = layout === "tidy" ? (paragraphOf(run) ?? tableOf(run)) : undefined;
      add(own ?? runText(run), own === undefined);
    }
  }
  return `${blocks.map(({ text, isFenced }) => (isFenced ? fenced(text) : text)).join("\n\n")}\n`;
}

/** Indented by four, a fence inside the block cannot end it. */
function fenced(text: string): string {
  return `\`\`\`alg\n${text.replace(/^ {0,3}(?=```)/gm, "    ")}\n\`\`\``;
}

function paragraphOf(rows: readonly RowItem[]): string | undefined {
  const text = runText(rows);
  const isPlain = rows.every(({ algs }) => algs.length === 0) && !MARKUP.test(text) && !text.includes("\t");
  return isPlain ? text : undefined;
}

/** Only rows under a header, with one line to each cell, make a table. */
function tableOf(rows: readonly RowItem[]): string | undefined {
  const [header, ...body] = rows;
  const fits = ({ cells }: RowItem): boolean => cells.every((cell) => !/[\n\t|`]|<br|\/[/*]/i.test(cell));
  if (header!.algs.length > 0 || header!.cells.length < 2 || body.length === 0 || !rows.every(fits))
    return undefined;

  const columns = Array.from({ length: widthOf(rows) }, (_, column) => column);
  const lineOf = ({ cells, algColumns }: RowItem): string => {
    const texts = columns.map((column) => {
      const cell = cells[column] ?? "";
      return algColumns.includes(column) || (cell !== "-" && MARKUP.test(cell)) ? `\`${cell}\`` : cell;
    });
    return `| ${texts.join(" | ")} |`;
  };
  return [lineOf(header!), `|${" --- |".repeat(columns.length)}`, ...body.map(lineOf)].join("\n");
}

function escapeMarkdown(title: string): string {
  return title.replace(/[\\`*_<>[\]~&@$]|:(?=\/\/)|(?<=\bwww)\./gi, "\\$&");
}

/** CSV or TSV that a spreadsheet and a sheet read alike, and in which no cell is a formula. */
export function delimitedText(items: readonly SheetItem[], delimiter: "," | "\t"): string {
  const lineOf = (item: SheetItem): string =>
    item.kind === "row" ? delimitedRow(item.cells, delimiter) : guardFormulasInLine(directiveText(item));
  return items.map((item) => `${lineOf(item)}\n`).join("");
}

/** Much of Europe's Excel splits at semicolons, and a sheet takes a bare `#` for a heading. */
export function delimitedRow(cells: Cells, delimiter: string): string {
  return withinLineLimit(cells)
    .map(guardFormula)
    .map((cell) => (cell.includes(delimiter) || /["\t\n;]|^#|^<h\d/i.test(cell) ? quoteCell(cell) : cell))
    .join(delimiter);
}
