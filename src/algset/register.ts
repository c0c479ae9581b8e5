import * as vscode from "vscode";
import { command } from "../commands.js";
import type { Context } from "../context.js";
import { AlgsetEditor } from "./editor.js";
import { copyJobMemory, deleteJobMemory } from "./jobMemory.js";
import { newJobFile } from "./presets.js";

const VIEW_TYPE = "algsmith.algset";

export function registerAlgsets(context: Context): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.window.registerCustomEditorProvider(VIEW_TYPE, {
      resolveCustomTextEditor: (document, panel) => {
        new AlgsetEditor(context, document, panel);
      },
    }),
    // The editor of a renamed job opens before the rename is reported as done.
    vscode.workspace.onWillRenameFiles(({ files }) => {
      for (const { oldUri, newUri } of files)
        copyJobMemory(context.workspaceState, oldUri.toString(), newUri.toString());
    }),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      for (const { oldUri } of files) deleteJobMemory(context.workspaceState, oldUri.toString());
    }),
    command("algsmith.newAlgset", "start an algset", async () => {
      const file = await newJobFile();
      if (file) await vscode.commands.executeCommand("vscode.openWith", file, VIEW_TYPE);
    }),
  );
}
