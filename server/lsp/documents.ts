import { unescape } from "node:querystring";
import type { TextDocumentContentChangeEvent, TextDocumentItem } from "vscode-languageserver";
import { formatOfFile, type SheetFormat } from "../../core/sheet/format.js";
import { Sheet } from "../../core/sheet/sheet.js";
import type { ClosedSheet } from "../../protocol/lookup.js";

export interface Document {
  readonly uri: string;
  readonly version: number;
  readonly sheet: Sheet;
}

/** The open sheets. Edits go straight to their lines, so no keystroke costs a copy of the whole text. */
export class Documents {
  private readonly byUri = new Map<string, Document>();

  get(uri: string): Document | undefined {
    return this.byUri.get(uri);
  }

  get all(): Document[] {
    return [...this.byUri.values()];
  }

  open(item: TextDocumentItem): void {
    this.byUri.set(item.uri, documentOf(item));
  }

  change(uri: string, version: number, changes: readonly TextDocumentContentChangeEvent[]): void {
    const sheet = this.byUri.get(uri)?.sheet;
    if (!sheet) return;
    for (const change of changes) {
      const everything = { start: { line: 0, character: 0 }, end: { line: sheet.lineCount, character: 0 } };
      sheet.edit("range" in change ? change.range : everything, change.text);
    }
    this.byUri.set(uri, { uri, version, sheet });
  }

  close(uri: string): void {
    this.byUri.delete(uri);
  }
}

/** The open sheets and, read for this once, some closed ones. */
export function withClosed(documents: Documents, closed: readonly ClosedSheet[]): Document[] {
  return [...documents.all, ...closed.map((file) => documentOf({ ...file, version: 0, languageId: "alg" }))];
}

export function documentOf({ uri, version, text, languageId }: TextDocumentItem): Document {
  return { uri, version, sheet: new Sheet(text, formatOf(languageId, uri), fileNameOf(uri)) };
}

/** An editor has the whole of a Markdown file read by opening it as `alg`. */
function formatOf(languageId: string, uri: string): SheetFormat {
  if (languageId === "markdown") return "fenced";
  return languageId === "csv" || languageId === "tsv" ? languageId : formatOfFile(uri);
}

function fileNameOf(uri: string): string {
  return unescape(uri.slice(uri.lastIndexOf("/") + 1));
}
