import { isFreeText, Sheet, type SheetAlg, type SheetFormat } from "../sheet/index.js";
import type { Tab } from "./workbook.js";
import { WorkbookSheet } from "./workbookSheet.js";

/** Any file that we read, as the text of a sheet. */
export interface Source {
  readonly text: string;
  readonly format: SheetFormat;
  /** The file's base name, from which settings may be inferred. */
  readonly name: string;
  /** The cells of a workbook. Its `text` is generated from them, for conversions. */
  readonly tabs?: readonly Tab[];
  /** Maps a position in `text` to one in the file. Not needed if `text` is the file's own. */
  readonly locate?: Locator;
}

export type Locator = (place: SourceLocation, alg: SheetAlg | undefined) => SourceLocation;

/** Lines and columns count from 0. */
export interface SourceLocation {
  readonly line: number;
  readonly column: number;
  readonly cell?: string;
}

export function sheetSource(lines: readonly string[], name: string): Source {
  return { text: `${lines.join("\n")}\n`, format: "sheet", name };
}

export function sheetOf({ text, format, name, tabs }: Source): Sheet {
  return tabs ? new WorkbookSheet(tabs, name).sheet : new Sheet(text, format, name);
}

/** The source as conversions take it: line by line, and read as an `.alg` sheet of that name would be. */
export function plainSheetOf({ text, format, name }: Source): Sheet {
  const isPlain = isFreeText(format) || format === "html" || format === "yaml";
  return new Sheet(text, isPlain ? "sheet" : format, nativeName(name));
}

/** The name with `.alg` as its extension, so that text that Algsmith wrote gets the same inferred settings. */
export function nativeName(name: string): string {
  return name.replace(/(?:\.\w+)?$/, ".alg");
}
