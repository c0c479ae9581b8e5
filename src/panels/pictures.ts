import * as vscode from "vscode";
import type { SavePicture } from "../../protocol/pictures.js";
import { attempt } from "../commands.js";
import { fileNameFor } from "./fileName.js";

/** Pictures tend to be saved in a row, to one folder. */
let lastSaved: vscode.Uri | undefined;

/** Asks where a picture should go, and writes it there. */
export function savePicture({ name, format, data }: Omit<SavePicture, "type">): Promise<void> {
  return attempt("save the picture", async () => {
    const folder = lastSaved ? vscode.Uri.joinPath(lastSaved, "..") : usualFolder();
    const file = await vscode.window.showSaveDialog({
      title: "Save Picture",
      filters: { [`${format.toUpperCase()} picture`]: [format] },
      ...(folder && { defaultUri: vscode.Uri.joinPath(folder, fileNameFor(name, format)) }),
    });
    if (!file) return;
    await vscode.workspace.fs.writeFile(file, bytesOf(data, format));
    lastSaved = file;
  });
}

function usualFolder(): vscode.Uri | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const sheet = (activeTextEditor ?? visibleTextEditors[0])?.document.uri;
  if (sheet && vscode.workspace.fs.isWritableFileSystem(sheet.scheme))
    return vscode.Uri.joinPath(sheet, "..");
  return vscode.workspace.workspaceFolders?.[0]?.uri;
}

function bytesOf(data: string, format: SavePicture["format"]): Uint8Array {
  if (format === "svg") return new TextEncoder().encode(data);
  return Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
}
