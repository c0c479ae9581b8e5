import { positionIn, type TextPosition, type TextEdit } from "../position.js";
import type { SheetFormat } from "../read/format.js";
import { Line, splitLines } from "../read/line.js";
import type { Section } from "../read/outline.js";
import { blocksOfMarkdown, endOfFrontMatter } from "../read/readers/markdown.js";
import type { Sheet } from "../sheet.js";

/** Settings to add to a section. */
export interface SettingInsertion {
  readonly section: Section;
  /** The line to insert above. In HTML the settings follow the section's heading instead. */
  readonly line: number;
  readonly settingLines: readonly string[];
}

/** JSON has no comments to hold settings, and YAML's comments are not read. */
export function takesSettings(format: SheetFormat): boolean {
  return format !== "json" && format !== "yaml";
}

/** Whether a setting is a row among the data, which other programs will read too. */
export function makesRowsOfSettings(format: SheetFormat): boolean {
  return format === "csv" || format === "tsv";
}

/** The edits that write settings in the sheet's format. An insertion with no valid position is skipped. */
export function settingInsertionEdits(sheet: Sheet, insertions: readonly SettingInsertion[]): TextEdit[] {
  const wanted = takesSettings(sheet.format) ? insertions.filter((each) => each.settingLines.length > 0) : [];
  if (sheet.format === "html") return wanted.flatMap((each) => insertAfterHeadingTag(sheet, each));
  if (sheet.format === "markdown") return insertInMarkdown(sheet, wanted);
  return wanted.flatMap(({ line, settingLines }) => {
    // Behind the `>` of a quotation a setting is not read, and without one it would end the code block.
    if (sheet.format === "fenced" && /^\s*>/.test(sheet.lineText(line))) return [];
    const indent = sheet.format === "fenced" ? /^ */.exec(sheet.lineText(line))![0] : "";
    return insertAbove(
      line,
      settingLines.map((text) => `${indent}${text}${paddingOf(sheet, line)}\n`).join(""),
    );
  });
}

/** The first line of a section that a setting can go above. */
export function lineBelowHeading(sheet: Sheet, { level, firstLine }: Section): number {
  // A spreadsheet's `sep=` must stay the first line.
  if (level === 0) return /^\ufeff?"?sep=/.test(sheet.lineText(0)) ? 1 : 0;
  return pastRule(sheet, firstLine + 1);
}

export function pastRule(sheet: Sheet, line: number): number {
  return new Line(sheet.lineText(line)).role.kind === "rule" ? line + 1 : line;
}

/** The delimiters that pad a setting's row, as strict CSV readers want all rows equally long. */
function paddingOf(sheet: Sheet, line: number): string {
  const [below] = sheet.rowsBetween(line, line + 5);
  const delimiter = below?.options.delimiter;
  if (!delimiter || !makesRowsOfSettings(sheet.format)) return "";
  return delimiter.repeat(below.text.replace(/"[^"]*"/g, "").split(delimiter).length - 1);
}

function insertInMarkdown(sheet: Sheet, insertions: readonly SettingInsertion[]): TextEdit[] {
  if (insertions.length === 0) return [];
  const lines = splitLines(sheet.text);
  const bodyStart = endOfFrontMatter(lines) + 1;
  const blocks = blocksOfMarkdown(lines).filter(({ type }) => type === "fence" || type === "html_block");
  return insertions.flatMap((insertion) => {
    const { settingLines } = insertion;
    const line = Math.max(insertion.line, bodyStart);
    const enclosingBlock = blocks.find(({ map }) => map![0] < line && line < map![1]);
    if (enclosingBlock?.type === "html_block") return insertAfterHeadingTag(sheet, insertion);
    if (enclosingBlock) return insertAbove(line, settingLines.map((text) => `${text}\n`).join(""));
    // A block of HTML runs on to the next blank line.
    return insertAbove(
      line,
      `${asHtmlComments(settingLines)}\n${sheet.lineText(line).trim() === "" ? "" : "\n"}`,
    );
  });
}

/** Inserts after the section's heading tag, or at the start of the body if it has none or only the page's title. */
function insertAfterHeadingTag(sheet: Sheet, { section, settingLines }: SettingInsertion): TextEdit[] {
  const whole = { line: 0, text: sheet.text };
  const offset = section.level < 1 ? startOfBody(whole.text) : endOfHeading(sheet, whole.text, section);
  return offset === undefined ? [] : [insertAt(positionIn(whole, offset), asHtmlComments(settingLines))];
}

function startOfBody(html: string): number | undefined {
  const tag = /<body\b(?:"[^"]*"|'[^']*'|[^"'>])*>/i.exec(html);
  if (tag) return tag.index + tag[0].length;
  return /<(?:!doctype|html|head|title|\?xml)\b|^---/i.test(html) ? undefined : 0;
}

function endOfHeading(sheet: Sheet, html: string, section: Section): number | undefined {
  const { level, firstLine } = section;
  const sectionsOnLine = (each: Section): Section[] => [
    ...(each.level === level && each.firstLine === firstLine ? [each] : []),
    ...each.children.flatMap(sectionsOnLine),
  ];
  const lineStart = html.split("\n", firstLine).reduce((length, text) => length + text.length + 1, 0);
  const tags = [...html.slice(lineStart).matchAll(new RegExp(`</h${level}\\s*>`, "gi"))];
  const tag = tags[sectionsOnLine(sheet.outline.root).indexOf(section)];
  return tag && lineStart + tag.index + tag[0].length;
}

/** Settings as HTML comments, which a browser does not show. */
function asHtmlComments(settingLines: readonly string[]): string {
  return settingLines.map((text) => `<!-- ${text.replaceAll("-->", "-- >")} -->`).join("");
}

function insertAbove(line: number, newText: string): TextEdit {
  return insertAt({ line, character: 0 }, newText);
}

function insertAt(position: TextPosition, newText: string): TextEdit {
  return { range: { start: position, end: position }, newText };
}
