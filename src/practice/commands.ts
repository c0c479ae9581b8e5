// The editor's side of the Practice commands that work with files, sheets and links.
import * as vscode from "vscode";
import { webChallengeLink } from "../../client/challengeLinks.js";
import type { FileDialog, PickedFile, PracticeNotice, PracticeShell } from "../../client/practiceFiles.js";
import { holdName } from "../../core/puzzle/index.js";
import type { AskPractice } from "../../protocol/practiceQueries.js";
import { attempt, withProgress } from "../commands.js";
import { askWhereToSave } from "../files/fileSystem.js";
import { escapeUiText } from "../sheets/edits.js";
import { showNewSheet } from "../sheets/showing.js";
import { currentHold } from "../smartCube/settings.js";
import { webAppAddress, webPracticePage } from "../webApp.js";

export function editorShell(ask: AskPractice, refresh: PracticeShell["refresh"]): PracticeShell {
  return { ask, refresh, attempt, withProgress, pickFile, saveFile, notify };
}

export async function openReconstruction(ask: AskPractice, id: string): Promise<void> {
  const writing = ask({ type: "reconstruction", id, hold: holdName(currentHold()) });
  const content = await withProgress("Reconstructing the solve", writing);
  await showNewSheet(content, vscode.ViewColumn.Beside);
}

/** A link to the web app if the user has set its address, and otherwise one that opens this editor. */
export function challengeLink(extensionId: string, payload: string): string {
  return webAppAddress() === ""
    ? `${vscode.env.uriScheme}://${extensionId}/challenge?${payload}`
    : webChallengeLink(webPracticePage(), payload);
}

async function pickFile(dialog: FileDialog): Promise<PickedFile | undefined> {
  const { fs } = vscode.workspace;
  const [uri] = (await vscode.window.showOpenDialog(dialog)) ?? [];
  if (!uri) return undefined;
  return {
    size: (await fs.stat(uri)).size,
    text: async () => new TextDecoder().decode(await fs.readFile(uri)),
  };
}

async function saveFile(dialog: FileDialog, name: string, text: string): Promise<boolean> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const uri = await askWhereToSave(folder, name, dialog);
  if (uri) await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
  return uri !== undefined;
}

/** The message may stay open for ever, so nothing waits for it. */
function notify({ kind, text, action }: PracticeNotice): void {
  // A warning with a button opens at full length.
  const shown =
    kind === "warning"
      ? vscode.window.showWarningMessage(escapeUiText(text), action?.label ?? "OK")
      : vscode.window.showInformationMessage(escapeUiText(text), ...(action ? [action.label] : []));
  void shown.then((chosen) => chosen && action?.run());
}
