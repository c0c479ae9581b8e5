// Converts a sheet's items to workbook tabs, and tabs back to sheet text.
import { Line, MAX_SHEET_BYTES } from "../sheet/index.js";
import { tooMuchTextError } from "./formats.js";
import { directiveText, withoutBlankEnd, type SheetItem } from "./items.js";
import { sheetSource, type Source } from "./source.js";
import { headingLine, oneLine, tabbedRow, type Cells } from "./tabbedText.js";
import { linesOfTab, tabNameFor, TOP_TAB, type Tab } from "./workbook.js";

/** A tab to be written, with an item for each row. */
export interface ItemTab {
  readonly name: string;
  readonly items: readonly SheetItem[];
}

/** With more top-level sections than this, tabs are no help, so the workbook gets only one. */
const MAX_TABS = 100;

/** A tab for each top-level section. */
export function tabsOf(items: readonly SheetItem[]): ItemTab[] {
  const isSplit = items.filter(startsTab).length <= MAX_TABS;
  const tabs: { name: string; items: SheetItem[] }[] = [{ name: TOP_TAB, items: [] }];
  const taken = new Set([TOP_TAB]);
  for (const item of items) {
    if (isSplit && item.kind === "heading" && startsTab(item)) {
      const name = unusedName(tabNameFor(item.title), taken);
      taken.add(name.toLowerCase());
      tabs.push({ name, items: name === item.title ? [] : [item] });
    } else {
      tabs.at(-1)!.items.push(item);
    }
  }
  const trimmed = tabs.map(({ name, items: rows }) => ({ name, items: withoutBlankEnd(rows) }));
  return trimmed.length > 1 && trimmed[0]!.items.length === 0 ? trimmed.slice(1) : trimmed;
}

export function cellsOf(item: SheetItem): Cells {
  return item.kind === "row" ? item.cells : [directiveText(item)];
}

/** The tab as it will be read again. */
export function savedTab({ name, items }: ItemTab): Tab {
  return { name, rows: new Map(items.map(cellsOf).entries()) };
}

function startsTab(item: SheetItem): boolean {
  return item.kind === "heading" && item.level === 1;
}

function unusedName(wanted: string, taken: ReadonlySet<string>): string {
  let name = wanted;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++)
    name = `${tabNameFor(wanted.slice(0, 25))} (${copy})`;
  return name;
}

/** A workbook with the text that conversions start from: a section for each tab. */
export function workbookSource(tabs: readonly Tab[], name: string): Source {
  const lines: string[] = [];
  let length = 0;
  const add = (text: string): void => {
    length += text.length + 1;
    if (length > MAX_SHEET_BYTES) throw tooMuchTextError();
    lines.push(text);
  };

  for (const tab of tabs) {
    if (tab !== tabs[0]) add("");
    for (const { title, cells } of linesOfTab(tab, tab === tabs[0]))
      add(title === undefined ? nested(tabbedRow(cells)) : headingLine(title, 1));
    if (tab.notes?.length) add("");
    for (const { cell, text } of tab.notes ?? []) add(`// Note on ${oneLine(`${cell}: ${text}`)}`);
  }

  return { ...sheetSource(lines, name), tabs };
}

/** A heading within a tab must not end the tab's section. */
function nested(text: string): string {
  const { role } = new Line(text);
  return role.kind === "heading" && role.heading.level === 1 ? headingLine(role.heading.title, 2) : text;
}
