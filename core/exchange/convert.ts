// Converts a sheet to another format, and reads the result back to check that its algs mean the same.
import type { Palette } from "../picture/index.js";
import {
  firstRowOf,
  hasAlgs,
  isMarkup,
  MAX_SHEET_BYTES,
  settingLinesOf,
  type SectionScope,
  type Settings,
  type Sheet,
  type SheetAlg,
} from "../sheet/index.js";
import { counted, quoted } from "../util/index.js";
import { formatNamed, stemOf, tooMuchTextError, type ExchangeFormat } from "./formats.js";
import { isBlank, itemsOf, sectionsIn, withoutBlankEnd, type SheetItem } from "./items.js";
import { jsonText } from "./json.js";
import { algsetSource, jsonSource } from "./jsonSource.js";
import { visibleCells, withMarkupLaidOut } from "./markupSource.js";
import { printablePage } from "./page.js";
import { plainLabel, type CellLayout } from "./rowCells.js";
import { delimitedRow, delimitedText, markdownText, sheetText } from "./sheetText.js";
import { plainSheetOf, sheetOf, type Source } from "./source.js";
import { headingLine, withoutGuard } from "./tabbedText.js";
import { savedTab, tabsOf, workbookSource, type ItemTab } from "./tabs.js";

export interface Conversion {
  /** The file's text, or the tabs of a workbook. */
  readonly contents: string | readonly ItemTab[];
  /** The sheet that the tabs' algs belong to. */
  readonly sheet: Sheet;
  readonly notes: readonly string[];
}

/** Converts to the format that the extension of `name` stands for. */
export function convertSource(saved: Source, name: string, palette: Palette): Conversion {
  const original = saved.format === "json" ? algsetSource(saved) : withMarkupLaidOut(saved);
  const format = formatNamed(name);
  if (original.text.length >= MAX_SHEET_BYTES) throw tooMuchTextError();
  const before = plainSheetOf(original);
  const draftOf = (source: Source): Draft => {
    const sheet = source === original ? before : plainSheetOf({ ...source, name });
    return draftConversion(source, sheet, { format, name }, before);
  };
  const carried = withSettingsCarried(original, before, name);
  const plain = draftOf(carried);
  const titled = plain.change && carried !== original ? draftOf(underOwnName(original, before)) : undefined;
  const draft = titled && !titled.change ? titled : plain;
  const { sheet, change } = draft;
  const notes = lossesOf(saved, original === saved ? undefined : before, name);
  if (change)
    notes.unshift(`Not every alg is read in ${name} as it was before. The first is ${quoted(change.alg)}.`);
  return {
    contents: contentsOf(draft, format, stemOf(original.name), palette, original !== saved),
    sheet,
    notes,
  };
}

function contentsOf(
  { items, sheet, result }: Draft,
  format: ExchangeFormat,
  title: string,
  palette: Palette,
  isLaidOut: boolean,
): Conversion["contents"] {
  if (format === "xlsx") return tabsOf(items);
  if (format === "html") return printablePage(items, sheet, title, palette, isLaidOut);
  if (format === "json") return jsonText(items, sheet);
  // Without a byte order mark, Excel takes UTF-8 for the local code page.
  const needsMark = (format === "csv" || format === "tsv") && /\P{ASCII}/u.test(result.text);
  return (needsMark ? "\ufeff" : "") + result.text;
}

/** Notes on what the conversion loses. `laidOut` is set if the file's markup was rewritten as sheet lines. */
function lossesOf(saved: Source, laidOut: Sheet | undefined, name: string): string[] {
  const missing = laidOut ? sheetOf(saved).algs.length - laidOut.algs.length : 0;
  const hasStruckCells = saved.tabs?.some(({ marks }) => [...(marks?.values() ?? [])].includes("struck out"));
  return [
    missing > 0 &&
      `${counted(missing, "alg")} of ${saved.name} will be only text in ${name}, and not checked.`,
    hasStruckCells && `Cells that are struck out in ${saved.name} are not so in ${name}.`,
    saved.format === "yaml" && /(?:^|\s)#/.test(saved.text) && `The comments of ${saved.name} are left out.`,
  ].filter((note) => typeof note === "string");
}

interface Draft {
  readonly sheet: Sheet;
  readonly items: readonly SheetItem[];
  /** The new file, as `check` will read it. */
  readonly result: Source;
  /** The first alg that is read or checked differently in the new file, if any. */
  readonly change: { readonly alg: string } | undefined;
}

/** Writes a sheet tidily if it then reads just as the original does, and otherwise literally. */
function draftConversion(
  source: Source,
  sheet: Sheet,
  { format, name }: { format: ExchangeFormat; name: string },
  original = sheet,
): Draft {
  const write = (items: readonly SheetItem[], layout: CellLayout): Source => {
    if (format === "xlsx") return workbookSource(tabsOf(items).map(savedTab), name);
    if (format === "json") return jsonSource(jsonText(items, sheet), name);
    if (format === "csv") return { text: delimitedText(items, ","), format, name };
    if (format === "tsv") return { text: delimitedText(items, "\t"), format, name };
    return {
      text: format === "markdown" ? markdownText(items, layout) : sheetText(items),
      format: "sheet",
      name,
    };
  };
  const before = meaningsOf(original);
  const draft = (layout: CellLayout): Draft => {
    const items = itemsOf(sheet, source, layout);
    const result = write(items, layout);
    const after = meaningsOf(plainSheetOf(result));
    const change = before.find(({ all }, index) => all !== after[index]?.all) ?? after[before.length];
    return { sheet, items, result, change };
  };
  const tidy = draft("tidy");
  const literal = tidy.change && draft("literal");
  return literal && !literal.change ? literal : tidy;
}

/** For each alg, its spelling, labels, place among alternatives and problems. */
function meaningsOf(sheet: Sheet): { alg: string; all: string }[] {
  const codes = new Map<SheetAlg | undefined, string>();
  for (const { alg, problem } of sheet.findings) codes.set(alg, `${codes.get(alg) ?? ""} ${problem.code}`);
  return sheet.algs.map((each) => {
    const { entry, place, head } = each;
    const alg = withoutFormatting(place.text.slice(entry.start, entry.end));
    const label = plainLabel((head ?? each).entry.labels[0]?.text);
    return { alg, all: JSON.stringify([alg, withoutFormatting(label), head !== undefined, codes.get(each)]) };
  });
}

/** Strips the quoting, spacing and formula guards that differ between formats. */
function withoutFormatting(text: string): string {
  return withoutGuard(text)
    .replace(/"+/g, '"')
    .replace(/[\s\\]+/g, " ")
    .trim();
}

/** A setting that is added reaches into subsections, which may then need their own. */
const MAX_CARRY_ROUNDS = 6;

/** The defaults, which must be written down if the new name would suggest something else. */
const UNSET: Settings = { kind: "none", size: 3 };

/** The same sheet, with settings written down wherever its new name would change what is inferred. */
function withSettingsCarried(source: Source, sheet: Sheet, newName: string): Source {
  const wanted = new Map(
    sheet.scopes.filter(hasAlgs).map((scope) => [firstRowOf(scope), effectiveSettingLines(scope)]),
  );
  const [first = [], ...others] = wanted.values();
  const shared = first.filter((setting) => others.every((settings) => settings.includes(setting)));
  const top = /^"?sep=/.test(source.text) ? 1 : 0;

  // The settings to go above each line, and where that line then is.
  const lines = source.text.split(/\r\n|[\r\n]/);
  const added = new Map<number, Set<string>>();
  let places = lines.map((_, line) => line);
  let carried = source;
  for (let round = 0; round < MAX_CARRY_ROUNDS; round++) {
    const renamed = plainSheetOf({ ...carried, name: newName });
    const missing = [...wanted].flatMap(([line, settings]) => {
      const present = effectiveSettingLines(renamed.scopeAt(places[line]!));
      return settings
        .filter((setting) => !present.includes(setting) && !added.get(line)?.has(setting))
        .map((setting) => ({ line: round === 0 && shared.includes(setting) ? top : line, setting }));
    });
    if (missing.length === 0) break;

    for (const { line, setting } of missing)
      added.set(line, (added.get(line) ?? new Set<string>()).add(setting));
    let shift = 0;
    places = lines.map((_, line) => line + (shift += added.get(line)?.size ?? 0));
    const withAdded = lines.flatMap((text, line) => [...(added.get(line) ?? []), text]);
    carried = { ...source, text: withAdded.join("\n") };
  }
  return carried;
}

/**
 * The same sheet with its old name as a heading, from which the same settings are inferred. A written `@kind` would be
 * stricter, since it also applies to short algs.
 */
function underOwnName(source: Source, sheet: Sheet): Source {
  const items = itemsOf(sheet, source, "literal").map((item) =>
    item.kind === "heading" ? { ...item, level: item.level + 1 } : item,
  );
  const { name } = source;
  return { text: `${headingLine(stemOf(name), 1)}\n${sheetText(items)}`, format: "sheet", name };
}

function effectiveSettingLines(scope: SectionScope | undefined): string[] {
  return settingLinesOf({ ...UNSET, ...scope?.settings });
}

/** The innermost section around a line as tab-separated text, for pasting into a spreadsheet. */
export function sectionCells(source: Source, line: number): { title: string; rows: number; text: string } {
  const sheet = isMarkup(source.format) ? sheetOf(source) : plainSheetOf(source);
  const { root } = sheet.outline;
  const section = sectionsIn(root).findLast(
    ({ firstLine, lastLine }) => firstLine <= line && line <= lastLine,
  );
  const [first, last] = section
    ? [section.firstLine + 1, section.lastLine]
    : [0, (root.children[0]?.firstLine ?? Infinity) - 1];
  const title = section?.title ?? "";
  if (isMarkup(source.format)) {
    const rows = sheet
      .rowsBetween(section?.firstLine ?? first, last)
      .map(({ row, structure, text }) => visibleCells(structure ?? { visible: text, cells: row.cells }));
    return { title, rows: rows.length, text: rows.map((cells) => `${delimitedRow(cells, "\t")}\n`).join("") };
  }

  const { items } = draftConversion(source, sheet, { format: "tsv", name: source.name });
  const inside = items.filter((item) => first <= item.line && item.line <= last);
  const firstFilled = inside.findIndex((item) => !isBlank(item));
  const rows = withoutBlankEnd(inside.slice(Math.max(0, firstFilled)));
  return { title, rows: rows.length, text: delimitedText(rows, "\t") };
}
