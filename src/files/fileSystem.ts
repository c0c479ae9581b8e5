import * as vscode from "vscode";
import { AlgsmithError } from "../../core/util/index.js";
import { fileNameOf } from "../sheets/document.js";

/** Throws on any error but "not found", so that callers never overwrite a file that they take for absent. */
export async function fileExists(file: vscode.Uri): Promise<boolean> {
  try {
    await vscode.workspace.fs.stat(file);
    return true;
  } catch (error) {
    if (error instanceof vscode.FileSystemError && error.code === "FileNotFound") return false;
    throw error;
  }
}

/** A coarse limit that avoids sending huge files to the server, which enforces the exact limits. */
const MAX_BYTES = 100 * 1024 * 1024;

export async function readFileForServer(file: vscode.Uri): Promise<Uint8Array> {
  if ((await vscode.workspace.fs.stat(file)).size > MAX_BYTES)
    throw new AlgsmithError(`${fileNameOf(file)} is larger than 100 MB. Split it up.`);
  return vscode.workspace.fs.readFile(file);
}

export function askWhereToSave(
  folder: vscode.Uri | undefined,
  name: string,
  options: vscode.SaveDialogOptions,
): Thenable<vscode.Uri | undefined> {
  return vscode.window.showSaveDialog({
    ...options,
    defaultUri: folder && vscode.Uri.joinPath(folder, name),
  });
}
