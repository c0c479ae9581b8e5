import * as vscode from "vscode";
import { command } from "./commands.js";

export function registerWalkthrough({ extension }: vscode.ExtensionContext): vscode.Disposable {
  return command("algsmith.openWalkthrough", "open the walkthrough", () =>
    vscode.commands.executeCommand("workbench.action.openWalkthrough", `${extension.id}#start`),
  );
}
