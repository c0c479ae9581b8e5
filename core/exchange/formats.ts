import { MAX_SHEET_BYTES } from "../sheet/index.js";
import { AlgsmithError } from "../util/index.js";

/** What a sheet can be written as. The first extension is the usual one. */
export const EXCHANGE_FORMATS = {
  xlsx: { title: "Excel workbook with pictures", extensions: ["xlsx"] },
  html: { title: "Printable page", extensions: ["html", "htm"] },
  csv: { title: "CSV", extensions: ["csv"] },
  tsv: { title: "TSV", extensions: ["tsv"] },
  markdown: { title: "Markdown", extensions: ["md", "markdown"] },
  json: { title: "JSON", extensions: ["json"] },
  sheet: { title: "Alg sheet", extensions: ["alg", "algs", "txt"] },
} as const satisfies Record<string, { title: string; extensions: readonly string[] }>;

export type ExchangeFormat = keyof typeof EXCHANGE_FORMATS;

export function formatNamed(name: string): ExchangeFormat {
  const formats = Object.keys(EXCHANGE_FORMATS) as ExchangeFormat[];
  const format = formats.find((known) =>
    EXCHANGE_FORMATS[known].extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`)),
  );
  if (format) return format;
  const usual = formats.map((known) => `.${EXCHANGE_FORMATS[known].extensions[0]}`);
  throw new AlgsmithError(`its extension must be one of ${usual.join(", ")}`);
}

export function stemOf(name: string): string {
  return name.replace(/(?<=.)\.[^.]*$/, "");
}

/** Includes the kinds of workbook that are refused, so that the refusal can say why. */
export function isWorkbookName(name: string): boolean {
  return /\.(?:xls[xmb]?|ods)$/i.test(name);
}

/** A workbook may be larger than a sheet, for its pictures. */
export function maxBytesOf(name: string): number {
  return isWorkbookName(name) ? 5 * MAX_SHEET_BYTES : MAX_SHEET_BYTES;
}

// Errors in reading or writing a file are worded to follow "cannot read FILE: ".

export function tooMuchTextError(): AlgsmithError {
  return new AlgsmithError("it holds more than 20 MB of text. Split it up.", "limit");
}

export function whyNotJson(text: string, { message }: SyntaxError): string {
  const offset = /position (\d+)/.exec(message)?.[1];
  const place = offset ? ` in line ${text.slice(0, Number(offset)).split("\n").length}` : "";
  return `it is not valid JSON${place}: ${message.replace(/ in JSON at .*/s, "")}`;
}
