import * as vscode from "vscode";
import { placeExcerpt, type Excerpt } from "../../core/exchange/excerpt.js";
import { Sheet } from "../../core/sheet/sheet.js";
import { editorRange } from "./edits.js";
import type { LastSheet } from "./lastSheet.js";
import { newSheet } from "./showing.js";

/** Writes an excerpt over `range` or below it, as one step of undo, and leaves the cursor after it. */
export async function insertExcerpt(
  editor: vscode.TextEditor,
  range: vscode.Range,
  excerpt: Excerpt,
): Promise<void> {
  const { range: target, newText } = placeExcerpt(new Sheet(editor.document.getText()), range, excerpt);
  const replaced = editorRange(target);
  const { start } = replaced;
  if (!(await editor.edit((edit) => edit.replace(replaced, newText))))
    throw new Error("the sheet cannot be edited.");

  const lines = newText.split("\n");
  const column = (lines.length === 1 ? start.character : 0) + lines.at(-1)!.length;
  const cursor = new vscode.Position(start.line + lines.length - 1, column);
  editor.selection = new vscode.Selection(cursor, cursor);
  editor.revealRange(new vscode.Range(start, cursor));
}

/** The last sheet, or a new one, beside the panel, which keeps the focus. */
export async function sheetInView(
  lastSheet: LastSheet,
  panel: vscode.WebviewPanel,
): Promise<vscode.TextEditor> {
  const { One, Two } = vscode.ViewColumn;
  const last = [lastSheet.editor].find(takesExcerpts);
  const inView = vscode.window.visibleTextEditors.filter(({ document }) => document === last?.document);
  return (
    inView.find((each) => each === last) ??
    inView[0] ??
    vscode.window.showTextDocument(last?.document ?? (await newSheet()), {
      viewColumn: panel.viewColumn === One ? Two : One,
      preserveFocus: true,
      selection: last?.selection,
    })
  );
}

/** A bare line would not be an alg in Markdown, and would break a row of CSV. */
export function takesExcerpts(editor: vscode.TextEditor | undefined): editor is vscode.TextEditor {
  return editor?.document.languageId === "alg";
}
