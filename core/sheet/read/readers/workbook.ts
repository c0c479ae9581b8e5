// Represents a spreadsheet workbook as text, with one line per row. Three control characters, first removed from every
// cell, mark tab titles, cell boundaries and line breaks. Nothing is escaped, so offsets map directly to cells.

import { readSettingLine } from "../../settings.js";
import { multilineCell } from "../cells.js";
import { BLANK, CONTENT, Line, type LineRole } from "../line.js";
import { blankOutMarkup } from "../markup.js";

const TITLE_MARK = "\f";
export const CELL_SEPARATOR = "\t";
export const BREAK_IN_CELL = "\v";

const SUBHEADING = /^(#{2,6}) +(\S.*)$/;
const STRIKE_MARK = /~~|<(?:s|del|strike)\b/i;

/** The line that starts a tab. */
export function titleLine(title: string): string {
  return TITLE_MARK + title.replace(/\s+/g, " ").trim();
}

export function rowLine(cells: readonly string[]): string {
  return cells
    .map((cell) => cell.replace(/[\t\v\f\r]/g, " ").replaceAll("\n", BREAK_IN_CELL))
    .join(CELL_SEPARATOR);
}

/** Reads the lines that `titleLine` and `rowLine` made. */
export function readWorkbook(lines: readonly Line[]): Line[] {
  return lines.map((line) =>
    line.text.trim() === "" ? BLANK : line.replacedBy("workbook", () => lineOf(line.text)),
  );
}

function lineOf(text: string): Line {
  const role = roleOf(text);
  if (role !== CONTENT) return new Line(text, { role });
  const texts = text
    .split(CELL_SEPARATOR)
    .map((cell) => blankOutMarkup(cell.replaceAll(BREAK_IN_CELL, "\n")));
  const visible = texts.join(CELL_SEPARATOR);
  let start = 0;
  const cells = texts.flatMap(({ length }, column) => {
    const cell = multilineCell(visible, start, start + length, column);
    start += length + 1;
    return cell.start < cell.end ? cell : [];
  });
  const structure = { visible, cells, character: 0, isStruckOut: STRIKE_MARK.test(text), reserved: /\t/ };
  return new Line(text, { role, structure });
}

/** An exported sheet keeps its settings and subheadings, each alone in a row's first cell. Any other `#` or `@` is text. */
function roleOf(text: string): LineRole {
  if (text.startsWith(TITLE_MARK)) return { kind: "heading", heading: { level: 1, title: text.slice(1) } };
  const only = text.trimEnd();
  if (only.includes(CELL_SEPARATOR) || only.includes(BREAK_IN_CELL)) return CONTENT;
  const [, hashes, title] = SUBHEADING.exec(only) ?? [];
  if (hashes) return { kind: "heading", heading: { level: hashes.length, title: title! } };
  const setting = readSettingLine(only);
  const isUnknown = setting?.problem?.start === setting?.name.start && !setting?.problem?.fixes.length;
  return setting && !isUnknown ? { kind: "setting", setting } : CONTENT;
}
