import * as vscode from "vscode";
import { command } from "../commands.js";
import type { Server } from "../server.js";
import { AlgsetEditor } from "./editor.js";
import { newJobFile } from "./presets.js";

const VIEW_TYPE = "algsmith.algset";

export function registerAlgsets(context: vscode.ExtensionContext, server: Server): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.window.registerCustomEditorProvider(VIEW_TYPE, {
      resolveCustomTextEditor: (document, panel) => {
        new AlgsetEditor(context, server, document, panel);
      },
    }),
    command("algsmith.newAlgset", "start an algset", async () => {
      const file = await newJobFile();
      if (file) await vscode.commands.executeCommand("vscode.openWith", file, VIEW_TYPE);
    }),
  );
}
