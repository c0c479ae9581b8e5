import * as vscode from "vscode";
import { counted, quoted } from "../../core/util/index.js";
import { command, inform, showStatus } from "../commands.js";
import type { Context } from "../context.js";
import type { Server } from "../server.js";
import { sheetCommand } from "../sheets/activeSheet.js";
import { selectionsIn } from "../sheets/edits.js";
import { exportSheet, importSheet } from "./files.js";

/** Import and export take the file's Uri, and ask for one when they are given none. */
export function registerExchange({ server }: Context): vscode.Disposable {
  const uriIn = (argument: unknown): vscode.Uri | undefined =>
    argument instanceof vscode.Uri ? argument : undefined;
  return vscode.Disposable.from(
    command("algsmith.importSheet", "import a sheet", (file) => importSheet(server, uriIn(file))),
    sheetCommand(server, "algsmith.exportSheet", "export the sheet", ({ document }, argument) => {
      const target = uriIn(argument);
      // An editor's menus pass the sheet's own Uri.
      const isOwnUri = target?.toString() === document.uri.toString();
      return exportSheet(server, document, isOwnUri ? undefined : target);
    }),
    sheetCommand(server, "algsmith.copyAsCells", "copy the cells", (editor) => copyAsCells(server, editor)),
  );
}

async function copyAsCells(server: Server, editor: vscode.TextEditor): Promise<void> {
  const { uri, ranges } = selectionsIn(editor);
  const section = await server.request("algsmith/sectionCells", { uri, position: ranges[0]!.start });
  if (!section?.rows) return void inform("This section is empty.");
  await vscode.env.clipboard.writeText(section.text);
  const from = section.title === "" ? "" : ` of ${quoted(section.title)}`;
  showStatus(`Copied ${counted(section.rows, "row")}${from} as cells.`);
}
