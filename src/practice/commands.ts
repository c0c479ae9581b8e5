// The Practice commands that work with files and sheets: csTimer import and export, and reconstructions.
import * as vscode from "vscode";
import { describeUnreadable } from "../../core/practice/index.js";
import { holdName } from "../../core/puzzle/index.js";
import { counted } from "../../core/util/index.js";
import type { Imported, PracticeQuery, Queries, QueryOf } from "../../protocol/practiceQueries.js";
import { attempt, withProgress } from "../commands.js";
import type { Server } from "../server.js";
import { showNewSheet } from "../sheets/showing.js";
import { currentHold } from "../smartCube/settings.js";

const FILTERS = { csTimer: ["txt", "json"] };
const RESTORE = "Restore Deleted Solves";

/** `showList` is called with the last list that changed. */
export async function importCsTimer(server: Server, showList: (id: string) => Promise<void>): Promise<void> {
  const [uri] =
    (await vscode.window.showOpenDialog({ title: "Import Solves from csTimer", filters: FILTERS })) ?? [];
  if (!uri) return;
  const text = new TextDecoder().decode(await vscode.workspace.fs.readFile(uri));

  async function run(restoresDeleted: boolean): Promise<void> {
    const importing = ask(server, { type: "import", text, restoresDeleted });
    const imported = await withProgress("Importing solves", importing);
    const buttons = imported.deleted > 0 ? [RESTORE] : [];
    // The message may stay open for ever, so the command does not wait for it.
    void vscode.window
      .showInformationMessage(describeImport(imported), ...buttons)
      .then((chosen) => (chosen ? attempt("restore the solves", () => run(true)) : undefined));
    if (imported.lastList) await showList(imported.lastList);
  }

  await run(false);
}

function describeImport({ added, updated, known, deleted, faulty, unreadable }: Imported): string {
  return [
    `Imported ${counted(added, "solve")}.`,
    updated > 0 && `Updated the penalty or comment of ${updated}.`,
    known > 0 && `You had ${known} already.`,
    deleted > 0 && `Left out ${deleted} that you had deleted.`,
    faulty > 0 && `Struck out ${faulty} whose moves disagree with the scramble or the time.`,
    unreadable.length > 0 && `In the file, ${describeUnreadable(unreadable)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export async function exportCsTimer(server: Server): Promise<void> {
  const { text, exported, leftOut } = await ask(server, { type: "export" });
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const defaultUri = folder && vscode.Uri.joinPath(folder, "algsmith-for-cstimer.txt");
  const uri = await vscode.window.showSaveDialog({
    title: "Export Solves for csTimer",
    defaultUri,
    filters: FILTERS,
  });
  if (!uri) return;
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
  const omitted = leftOut > 0 ? `, and left out ${leftOut} struck out` : "";
  // A warning with a button opens at full length, and is read before the file is used.
  void vscode.window.showWarningMessage(
    `In csTimer, choose "Import session(s) from other timers", which adds to your history there. ` +
      `"Import from file" would erase it. Exported ${counted(exported, "solve")}${omitted}.`,
    "OK",
  );
}

export async function openReconstruction(server: Server, id: string): Promise<void> {
  const writing = ask(server, { type: "reconstruction", id, hold: holdName(currentHold()) });
  const content = await withProgress("Reconstructing the solve", writing);
  await showNewSheet(content, vscode.ViewColumn.Beside);
}

/** Sends a practice query to the server. Throws if it fails. */
export async function ask<Type extends keyof Queries>(
  server: Server,
  query: QueryOf<Type> & { type: Type },
): Promise<Queries[Type]["result"]> {
  return (await server.request("algsmith/practice", query as PracticeQuery)) as Queries[Type]["result"];
}
