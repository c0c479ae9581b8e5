import type { Range, TextDocumentItem } from "vscode-languageserver-types";
import { URI, Utils } from "vscode-uri";
import { jsonSource, nativeName, pageSource, sheetOf, type Source } from "../../core/exchange/index.js";
import type { Problem } from "../../core/notation/index.js";
import { Sheet, tooLargeProblem, type SheetFormat } from "../../core/sheet/index.js";
import { catchFailure } from "../../core/util/index.js";
import { formatOf } from "../../protocol/documents.js";
import type { ClosedSheet } from "../../protocol/lookup.js";
import { BYTES_PER_BREAK, bytesAsSheet, outOfMemoryProblem } from "../exchange/capacity.js";

export interface Document extends LoadedSheet {
  readonly uri: string;
  readonly version: number;
}

/** The open sheets. Edits go straight to their lines, so no keystroke costs a copy of the whole text. */
export class Documents {
  private readonly byUri = new Map<string, { readonly held: OpenSheet; readonly document: Document }>();

  constructor(private readonly memoryBudget: number) {}

  get(uri: string): Document | undefined {
    return this.byUri.get(uri)?.document;
  }

  open(item: TextDocumentItem): void {
    this.keep(item, openSheetOf(item, this.memoryBudget));
  }

  change(uri: string, version: number, changes: readonly TextChange[]): void {
    const held = this.byUri.get(uri)?.held;
    if (!held) return;
    for (const change of changes) held.change(change);
    this.keep({ uri, version }, held);
  }

  close(uri: string): void {
    this.byUri.delete(uri);
  }

  /** Reads a document without keeping it. */
  read(item: TextDocumentItem): Document {
    const held = openSheetOf(item, this.memoryBudget);
    return { uri: item.uri, version: item.version, ...held.within(this.memoryBudget) };
  }

  /** Searches the open documents and some closed ones, which are read one at a time. */
  findInAll<Found>(closed: readonly ClosedSheet[], find: (document: Document) => readonly Found[]): Found[] {
    return [
      ...[...this.byUri.values()].flatMap(({ document }) => find(document)),
      ...closed.flatMap((file) => find(this.read({ ...file, version: 0, languageId: "plaintext" }))),
    ];
  }

  /** Stores a document, whose memory budget is whatever the other documents leave. */
  private keep({ uri, version }: Pick<Document, "uri" | "version">, held: OpenSheet): void {
    let availableBytes = this.memoryBudget;
    for (const [otherUri, other] of this.byUri)
      if (otherUri !== uri && !other.document.unread) availableBytes -= other.held.bytes;
    this.byUri.set(uri, { held, document: { uri, version, ...held.within(availableBytes) } });
  }
}

function openSheetOf({ uri, text, languageId }: TextDocumentItem, heapBytes: number): OpenSheet {
  const name = Utils.basename(URI.parse(uri));
  const format = languageId === "markdown" ? "fenced" : formatOf(languageId, name);
  return new OpenSheet(text, format, nameFor(languageId, name, format), heapBytes);
}

/**
 * Adjusts the file name to match the language id, because the name decides whether a file is read as Algsmith's own.
 */
function nameFor(languageId: string, name: string, format: SheetFormat): string {
  if (languageId === "alg") return nativeName(name);
  return format === "sheet" || name.includes(".") ? name : `${name}.${format}`;
}

/** Without a range, the text replaces the whole document. */
export type TextChange = { readonly text: string } | { readonly text: string; readonly range: Range };

export interface LoadedSheet {
  readonly sheet: Sheet;
  /** Why the document was not read. `sheet` is then empty. */
  readonly unread?: Problem;
  /** The embedded sheet to check in place of `sheet`, which is then empty. */
  readonly exported?: EmbeddedSheet;
}

/** A sheet kept in sync with the editor. `within` returns it only while it fits the memory budget. */
export class OpenSheet {
  /** The estimated memory use of the parsed sheet. */
  bytes: number;
  /** Undefined if even the raw lines do not fit. The document then stays unread until it is reopened. */
  private readonly sheet: Sheet | undefined;

  constructor(text: string, format: SheetFormat, name: string, heapBytes: number) {
    this.bytes = bytesAsSheet(text, format);
    const linesFitInMemory = this.bytes <= heapBytes || BYTES_PER_BREAK * breaksIn(text) <= heapBytes;
    this.sheet = linesFitInMemory ? new Sheet(text, format, name) : undefined;
  }

  within(availableBytes: number): LoadedSheet {
    const { sheet } = this;
    if (sheet && !sheet.isTooLarge && this.bytes <= availableBytes) {
      const exported = findEmbeddedSheet(sheet);
      return exported ? { sheet: new Sheet("", sheet.format), exported } : { sheet };
    }
    return { sheet: new Sheet(""), unread: sheet?.isTooLarge ? tooLargeProblem() : outOfMemoryProblem() };
  }

  change(change: TextChange): void {
    const { sheet } = this;
    if (!sheet) return;
    const { lineCount } = sheet;
    const everything = { start: { line: 0, character: 0 }, end: { line: lineCount, character: 0 } };
    const range = "range" in change ? change.range : everything;
    const first = Math.min(range.start.line, lineCount - 1);
    const last = Math.min(range.end.line, lineCount - 1);
    this.bytes -= bytesOfLines(sheet, first, last);
    sheet.edit(range, change.text);
    this.bytes += bytesOfLines(sheet, first, last + sheet.lineCount - lineCount);
  }
}

function bytesOfLines(sheet: Sheet, first: number, last: number): number {
  let bytes = 0;
  for (let line = first; line <= last; line++) bytes += bytesAsSheet(sheet.lineText(line), sheet.format);
  return bytes;
}

function breaksIn(text: string): number {
  let count = 0;
  for (const lineBreak = /\r\n?|\n/g; lineBreak.test(text);) count++;
  return count;
}

/**
 * The sheet embedded in a JSON or HTML file that Algsmith exported. Its positions are not the file's, so it is
 * never edited.
 */
export interface EmbeddedSheet {
  readonly source: Source;
  readonly sheet: Sheet;
}

function findEmbeddedSheet(file: Sheet): EmbeddedSheet | undefined {
  const source =
    file.format === "html"
      ? pageSource(file.text, file.name)
      : file.format === "json" && exportedJsonSource(file);
  return source ? { source, sheet: sheetOf(source) } : undefined;
}

function exportedJsonSource({ text, name }: Sheet): Source | undefined {
  if (!text.includes('"algsmith"')) return undefined;
  // Half-typed JSON is read like any other JSON file.
  const source = catchFailure(() => jsonSource(text, name));
  return source.ok && source.value.locate ? source.value : undefined;
}
