import * as vscode from "vscode";
import type { TextPosition, TextRange } from "../../core/sheet/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import type { VersionedEdits } from "../../protocol/transforms.js";
import { assertNotMisread, fileNameOf } from "./document.js";

/** A document's version rises only once an edit has landed, so each edit waits for the one before it. */
const lastEdits = new WeakMap<vscode.TextDocument, Promise<unknown>>();

/**
 * Makes edits as one undoable step. If the text has changed since they were worked out, it tells the user instead.
 * It throws if the document was opened in the wrong encoding.
 */
export async function applyEdits(document: vscode.TextDocument, edits: VersionedEdits): Promise<boolean> {
  if (await tryEdits(document, edits)) return true;
  void vscode.window.showWarningMessage(
    escapeUiText(`${fileNameOf(document.uri)} changed in the meantime or is read-only, so nothing was done.`),
  );
  return false;
}

/** Like `applyEdits`, but throws an `AlgsmithError` if the text has changed. */
export async function applyEditsOrThrow(document: vscode.TextDocument, edits: VersionedEdits): Promise<void> {
  if (!(await tryEdits(document, edits)))
    throw new AlgsmithError(`${fileNameOf(document.uri)} changed in the meantime or is read-only.`);
}

function tryEdits(document: vscode.TextDocument, edits: VersionedEdits): Promise<boolean> {
  const done = Promise.allSettled([lastEdits.get(document)]).then(() => editIfCurrent(document, edits));
  lastEdits.set(document, done);
  return done;
}

async function editIfCurrent(
  document: vscode.TextDocument,
  { version, edits }: VersionedEdits,
): Promise<boolean> {
  if (edits.length > 0) await assertNotMisread(document);
  if (document.version !== version) return false;
  const changes = edits
    .map(({ range, newText }) => vscode.TextEdit.replace(editorRange(range), newText))
    .filter(({ range, newText }) => document.getText(range) !== newText);
  if (changes.length === 0) return true;

  // Only `TextEditor.edit` is rejected when a keystroke races it, so prefer it. A hidden document gets no keystrokes.
  const editor = vscode.window.visibleTextEditors.find((each) => each.document === document);
  const workspaceEdit = new vscode.WorkspaceEdit();
  workspaceEdit.set(document.uri, changes);
  const isAccepted = await (editor
    ? editor.edit((edit) => changes.forEach(({ range, newText }) => edit.replace(range, newText)))
    : vscode.workspace.applyEdit(workspaceEdit));
  // A read-only editor accepts an edit and drops it.
  return isAccepted && document.version !== version;
}

export function editorRange({ start, end }: TextRange): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

/** Converts a range for the server: a `vscode.Range` would serialise as an array. */
export function plainRange({ start, end }: vscode.Range): TextRange {
  return { start: plainPosition(start), end: plainPosition(end) };
}

export function plainPosition({ line, character }: vscode.Position): TextPosition {
  return { line, character };
}

/** An editor's selections, as a request gives them. */
export function selectionsIn({ document, selections }: vscode.TextEditor): {
  uri: string;
  ranges: TextRange[];
} {
  return { uri: document.uri.toString(), ranges: selections.map(plainRange) };
}

export function emptyRange(position: TextPosition): TextRange {
  return { start: position, end: position };
}

export function moveCursor(editor: vscode.TextEditor, { line, character }: TextPosition): void {
  editor.selection = new vscode.Selection(line, character, line, character);
  editor.revealRange(editor.selection);
}

/** Escapes user text for a notification or quick pick, where `[a](command:…)` is a link and `$(name)` an icon. */
export function escapeUiText(text: string): string {
  return text.replace(/([\]$])\(/g, "$1\u200b(");
}
