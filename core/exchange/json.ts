import type { Sheet } from "../sheet/index.js";
import { AlgsmithError, isRecord, type Fields } from "../util/index.js";
import { caseNameOf, casesIn, type SheetItem, type RowItem, type SettingItem } from "./items.js";
import { caseText } from "./sheetText.js";
import { headingLine, oneLine, tabbedRow } from "./tabbedText.js";

export const JSON_VERSION = 1;

/** Our own JSON, which docs/reference/exchange.md describes. */
export function jsonText(items: readonly SheetItem[], sheet: Sheet): string {
  const sections: { title?: string; level?: number; rows: Fields[] }[] = [];
  for (const item of items) {
    if (item.kind === "heading") sections.push({ title: item.title, level: item.level, rows: [] });
    else (sections.at(-1) ?? (sections[0] = { rows: [] })).rows.push(rowJson(item, sheet));
  }
  return `${JSON.stringify({ algsmith: JSON_VERSION, sections }, undefined, 2)}\n`;
}

export function isOwnJson(json: unknown): json is Fields {
  return isRecord(json) && "algsmith" in json;
}

/** The lines of the sheet that our own JSON holds. */
export function ownJsonLines({ algsmith, sections }: Fields): string[] {
  if (algsmith !== JSON_VERSION)
    throw new AlgsmithError("it was written by another version of Algsmith", "newer-format");
  return listAt(sections, "sections", sectionLines).flat();
}

function sectionLines(section: unknown, path: string): string[] {
  const { title, level, rows } = objectAt(section, path);
  const depth = Number.isInteger(level) ? Math.max(1, level as number) : 1;
  const heading = title === undefined ? [] : [headingLine(textAt(title, `${path}.title`), depth)];
  return heading.concat(listAt(rows, `${path}.rows`, rowText));
}

function rowJson(item: SettingItem | RowItem, sheet: Sheet): Fields {
  if (item.kind === "setting") return { setting: item.text };
  if (item.case) {
    const { label, algs } = item.case;
    const [first] = casesIn(sheet, item);
    return { label, case: first && caseNameOf(sheet, first), algs: algs.map(algJson) };
  }
  const { cells, algs, written } = item;
  return algs.length === 0 && cells.length <= 1 ? { text: written ?? tabbedRow(cells) } : { cells };
}

function algJson(text: string): Fields {
  const start = text.search(/(?<!:)\/\//);
  return start < 0
    ? { alg: text }
    : { alg: text.slice(0, start).trim(), comment: text.slice(start + 2).trim() };
}

function rowText(row: unknown, path: string): string {
  const { setting, text, cells, label, algs } = objectAt(row, path);
  if (setting !== undefined) return textAt(setting, `${path}.setting`);
  if (text !== undefined) return textAt(text, `${path}.text`);
  if (cells !== undefined) return tabbedRow(listAt(cells, `${path}.cells`, textAt));

  const lines = listAt(algs, `${path}.algs`, (each, place) => {
    const { alg, comment } = objectAt(each, place);
    const remark = comment === undefined ? "" : ` // ${oneLine(textAt(comment, `${place}.comment`))}`;
    return textAt(alg, `${place}.alg`) + remark;
  });
  const name = label === undefined ? undefined : textAt(label, `${path}.label`);
  return lines.length === 0 ? tabbedRow([name ?? ""]) : caseText({ label: name, algs: lines });
}

function listAt<Item>(json: unknown, path: string, read: (item: unknown, path: string) => Item): Item[] {
  if (!Array.isArray(json)) throw new AlgsmithError(`${path} should be a list`);
  return json.map((item, index) => read(item, `${path}[${index}]`));
}

function objectAt(json: unknown, path: string): Fields {
  if (!isRecord(json)) throw new AlgsmithError(`${path} should be an object`);
  return json;
}

function textAt(json: unknown, path: string): string {
  if (typeof json !== "string") throw new AlgsmithError(`${path} should be a string`);
  return json.replace(/\r\n?/g, "\n");
}
