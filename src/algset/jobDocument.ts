import * as vscode from "vscode";
import { titleOfJobFile, type JobDocument } from "../../client/jobFile.js";
import { readDraft } from "../../client/jobText.js";
import { fileNameOf } from "../sheets/document.js";
import { applyEditsOrThrow } from "../sheets/edits.js";

export function jobDocumentOf(document: vscode.TextDocument): JobDocument {
  return {
    title: titleOfJobFile(fileNameOf(document.uri)),
    getText: () => document.getText(),
    async replace({ start, end, text }): Promise<void> {
      const range = new vscode.Range(document.positionAt(start), document.positionAt(end));
      await applyEditsOrThrow(document, { version: document.version, edits: [{ range, newText: text }] });
    },
  };
}

/** Opens the text editor, with the cursor on the syntax error if there is one. */
export async function openAsText(document: vscode.TextDocument): Promise<void> {
  const reading = readDraft(document.getText());
  const position = document.positionAt("offset" in reading ? reading.offset : 0);
  await vscode.window.showTextDocument(document, {
    viewColumn: vscode.ViewColumn.Beside,
    selection: new vscode.Range(position, position),
  });
}
