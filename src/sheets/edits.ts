import * as vscode from "vscode";
import type { Range } from "../../protocol/requests.js";
import type { Edits } from "../../protocol/transforms.js";

/** Makes the server's edits as one undoable step, unless the text has changed since they were worked out. */
export async function applyEdits(document: vscode.TextDocument, { version, edits }: Edits): Promise<boolean> {
  const change = new vscode.WorkspaceEdit();
  for (const { range, newText } of edits) change.replace(document.uri, editorRange(range), newText);
  if (document.version === version && (await vscode.workspace.applyEdit(change))) return true;
  void vscode.window.showWarningMessage(
    "The sheet changed in the meantime or is read-only, so nothing was done.",
  );
  return false;
}

export function editorRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

/** The editor's own ranges turn into arrays on their way to the server. */
export function plainRange({ start, end }: vscode.Range): Range {
  return {
    start: { line: start.line, character: start.character },
    end: { line: end.line, character: end.character },
  };
}

export function selectionsOf({ selections }: vscode.TextEditor): Range[] {
  return selections.map(plainRange);
}

/** Users' text for a notification or a list, where `[a](command:…)` would be a link and `$(name)` an icon. */
export function inert(text: string): string {
  return text.replace(/([\]$])\(/g, "$1\u200b(");
}
