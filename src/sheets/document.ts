import * as vscode from "vscode";
import { isMarkup } from "../../core/sheet/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import { formatOf } from "../../protocol/documents.js";
import { isDecodedLossily, REPLACEMENT_CHARACTER } from "./decoding.js";

export function fileNameOf({ path }: vscode.Uri): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** `HTML`, `JSON` or `YAML` for a document in which inserted lines or moves could break the syntax. */
export function markupOf({ languageId, uri }: vscode.TextDocument): string | undefined {
  const format = formatOf(languageId, fileNameOf(uri));
  return isMarkup(format) ? format.toUpperCase() : undefined;
}

/** Throws an `AlgsmithError` for a markup document. Commands that add to a sheet call this first. */
export function assertNotMarkup(document: vscode.TextDocument): void {
  const markup = markupOf(document);
  if (markup) throw new AlgsmithError(`adding to ${fileNameOf(document.uri)} could break its ${markup}.`);
}

/** The command that stands in for a code action in a misread document. */
export const REFUSE_EDIT = "algsmith.refuseEdit";

/** Whether a document was opened in the wrong encoding. Reads the file only if the text has replacement characters. */
export async function isMisread(document: vscode.TextDocument): Promise<boolean> {
  const text = document.getText();
  if (document.isUntitled || !text.includes(REPLACEMENT_CHARACTER)) return false;
  return vscode.workspace.fs.readFile(document.uri).then(
    (file) => isDecodedLossily(text, file),
    () => true,
  );
}

/** Throws an `AlgsmithError` if a document was opened in the wrong encoding. Call it before every edit. */
export async function assertNotMisread(document: vscode.TextDocument): Promise<void> {
  if (await isMisread(document)) throw misreadError(document.uri);
}

export function misreadError(uri: vscode.Uri): Error {
  return new AlgsmithError(
    `“Reopen with Encoding” is needed for ${fileNameOf(uri)}: click the encoding in the status bar. Saving it now would destroy the characters shown as ${REPLACEMENT_CHARACTER}.`,
  );
}
