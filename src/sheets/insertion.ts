import * as vscode from "vscode";
import { placeExcerpt, type Excerpt } from "../../core/exchange/index.js";
import { Sheet } from "../../core/sheet/index.js";
import { attempt, showStatus } from "../commands.js";
import type { ActiveSheet } from "./activeSheet.js";
import { fileNameOf, markupOf } from "./document.js";
import { applyEditsOrThrow, editorRange, emptyRange } from "./edits.js";
import { createSheet } from "./showing.js";

/** Writes an excerpt over `range` or below it, by default at the cursor, as one step of undo. The cursor follows. */
export async function insertExcerpt(
  editor: vscode.TextEditor,
  excerpt: Excerpt,
  range = emptyRange(editor.selection.end),
): Promise<void> {
  const { document } = editor;
  const { range: target, newText } = placeExcerpt(new Sheet(document.getText()), range, excerpt);
  const { start } = editorRange(target);
  await applyEditsOrThrow(document, { version: document.version, edits: [{ range: target, newText }] });

  const lines = newText.split("\n");
  const column = (lines.length === 1 ? start.character : 0) + lines.at(-1)!.length;
  const cursor = new vscode.Position(start.line + lines.length - 1, column);
  editor.selection = new vscode.Selection(cursor, cursor);
  editor.revealRange(new vscode.Range(start, cursor));
}

/** Shows an editor's document again, because a hidden editor cannot edit. Without an editor, shows a new sheet. */
export async function bringIntoView(
  editor: vscode.TextEditor | undefined,
  options: vscode.TextDocumentShowOptions,
): Promise<vscode.TextEditor> {
  if (editor && vscode.window.visibleTextEditors.includes(editor)) return editor;
  const document = editor?.document ?? (await createSheet());
  return vscode.window.showTextDocument(document, { ...options, selection: editor?.selection });
}

/** Whether lines can be inserted as they are. A bare line is not an alg in Markdown, and would break a CSV row. */
export function takesExcerpts(editor: vscode.TextEditor | undefined): editor is vscode.TextEditor {
  return editor?.document.languageId === "alg" && !markupOf(editor.document);
}

/** Writes into the sheet for a panel, one insertion at a time, or two quick ones would each open a new sheet. */
export class Inserter {
  private queue = Promise.resolve();
  private last: string | undefined;

  constructor(
    readonly activeSheet: ActiveSheet,
    private readonly panel: vscode.WebviewPanel,
  ) {}

  /** Shows the active sheet, or a new one, beside the panel. The panel keeps the focus. */
  async showSheet(): Promise<vscode.TextEditor> {
    const { One, Two } = vscode.ViewColumn;
    const options = { viewColumn: this.panel.viewColumn === One ? Two : One, preserveFocus: true };
    const editor = await bringIntoView([this.activeSheet.editor].find(takesExcerpts), options);
    this.activeSheet.remember(editor);
    return editor;
  }

  /** Queues an insertion. A repeat, as from a double click, is dropped unless the text or cursor has changed since. */
  add(what: string, request: object, insert: () => Promise<void>): void {
    const run = async (): Promise<void> => {
      if (this.keyOf(request) === this.last) return;
      await insert();
      this.last = this.keyOf(request);
      const uri = this.activeSheet.editor?.document.uri;
      if (uri) showStatus(`Inserted ${what} into ${fileNameOf(uri)}.`);
    };
    this.queue = this.queue.then(() => attempt(`insert ${what}`, run));
  }

  private keyOf(request: object): string {
    const { document, selection } = this.activeSheet.editor ?? {};
    return JSON.stringify([request, document?.uri.toString(), document?.version, selection?.active]);
  }
}
