import * as vscode from "vscode";
import { counted } from "../../core/notation/problem.js";
import { holdName } from "../../core/puzzle/hold.js";
import { withProgress } from "../commands.js";
import type { Server } from "../server.js";
import { showNewSheet } from "../sheets/showing.js";
import { currentHold } from "../smartCube/settings.js";
import { ask } from "./ask.js";

const FILTERS = { csTimer: ["txt", "json"] };

/** Gives the last list that gained solves. */
export async function importCsTimer(server: Server): Promise<string | undefined> {
  const [uri] =
    (await vscode.window.showOpenDialog({ title: "Import Solves from csTimer", filters: FILTERS })) ?? [];
  if (!uri) return undefined;
  const text = new TextDecoder().decode(await vscode.workspace.fs.readFile(uri));
  const { added, known, faulty, lastList } = await withProgress(
    "Importing solves",
    ask(server, { type: "import", text }),
  );
  const remarks = [
    `Imported ${counted(added, "solve")}.`,
    known > 0 && `You had ${known} already.`,
    faulty > 0 && `The moves of ${faulty} disagree with their scramble or time, so those count for nothing.`,
  ];
  void vscode.window.showInformationMessage(remarks.filter(Boolean).join(" "));
  return lastList ?? undefined;
}

export async function exportCsTimer(server: Server): Promise<void> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const defaultUri = folder && vscode.Uri.joinPath(folder, "cstimer.txt");
  const uri = await vscode.window.showSaveDialog({
    title: "Export Solves for csTimer",
    defaultUri,
    filters: FILTERS,
  });
  if (uri)
    await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(await ask(server, { type: "export" })));
}

export async function openReconstruction(server: Server, id: string): Promise<void> {
  const hold = holdName(currentHold());
  const content = await withProgress(
    "Reconstructing the solve",
    ask(server, { type: "reconstruction", id, hold }),
  );
  await showNewSheet(content, vscode.ViewColumn.Beside);
}
