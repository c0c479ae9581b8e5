import * as vscode from "vscode";
import type { TextRange } from "../../core/sheet/index.js";
import { editorRange } from "./edits.js";

export function openSheet(uri: string): PromiseLike<vscode.TextDocument> {
  return vscode.workspace.openTextDocument(vscode.Uri.parse(uri, true));
}

export function editorShowing(uri: string): vscode.TextEditor | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return [activeTextEditor, ...visibleTextEditors].find((editor) => editor?.document.uri.toString() === uri);
}

/** The columns in which a file has a text tab, in view or not. */
export function columnsWithTab(uri: string): vscode.ViewColumn[] {
  return vscode.window.tabGroups.all
    .filter(({ tabs }) =>
      tabs.some(({ input }) => input instanceof vscode.TabInputText && input.uri.toString() === uri),
    )
    .map(({ viewColumn }) => viewColumn);
}

/** Focuses a sheet where it is in view, or else in a column other than a panel's. */
export async function focusSheet(uri: string, range?: TextRange, panel?: vscode.WebviewPanel): Promise<void> {
  const { One, Beside } = vscode.ViewColumn;
  await vscode.window.showTextDocument(await openSheet(uri), {
    viewColumn:
      editorShowing(uri)?.viewColumn ??
      columnsWithTab(uri).find((column) => column !== panel?.viewColumn) ??
      (panel?.viewColumn === One ? Beside : One),
    ...(range && { selection: editorRange(range) }),
  });
}

export function createSheet(content = ""): Thenable<vscode.TextDocument> {
  return vscode.workspace.openTextDocument({ language: "alg", content });
}

export async function showNewSheet(content: string, column?: vscode.ViewColumn): Promise<vscode.TextEditor> {
  return vscode.window.showTextDocument(await createSheet(content), column);
}
