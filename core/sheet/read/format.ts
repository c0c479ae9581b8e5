/** `sheet` is plain text. `fenced` is Markdown of which only the `alg` code blocks are read, under its headings. */
export type SheetFormat =
  "sheet" | "csv" | "tsv" | "fenced" | "markdown" | "html" | "json" | "yaml" | "workbook";

const EXTENSIONS: readonly (readonly [SheetFormat, RegExp])[] = [
  ["csv", /\.csv$/i],
  ["tsv", /\.tsv$/i],
  ["markdown", /\.(?:mdx?|markdown)$/i],
  ["html", /\.x?html?$/i],
  ["json", /\.jsonc?$/i],
  ["yaml", /\.ya?ml$/i],
];

export function formatOfFile(name: string): SheetFormat {
  return EXTENSIONS.find(([, extension]) => extension.test(name))?.[0] ?? "sheet";
}

/** Whether the format has free lines, such as headings and settings, rather than only cells or markup. */
export function isFreeText(format: SheetFormat): boolean {
  return format === "sheet" || format === "markdown";
}

/**
 * Whether the file was written for Algsmith ("native"). In a native file, text that almost parses as an alg is a
 * mistake. In other files it may be prose, or an unknown notation.
 */
export function isNative(format: SheetFormat, name: string): boolean {
  // A new document, or text with no name at all, is being written as a sheet.
  return format === "fenced" || /\.algs?$|^(?:Untitled-\d+)?$/i.test(name);
}
