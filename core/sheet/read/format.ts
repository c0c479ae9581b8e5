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

/** Whether a line of the format may be anything that a line of an `.alg` file may. */
export function isFreeText(format: SheetFormat): boolean {
  return format === "sheet" || format === "markdown";
}

/**
 * Whether the file was written for Algsmith ("native"). In a native file, text that almost parses as an alg is a
 * mistake. In other files it may be prose, or an unknown notation.
 */
export function isNative(format: SheetFormat, name: string): boolean {
  return format === "fenced" || /\.algs?$|^(?:Untitled-\d+)?$/i.test(name);
}
