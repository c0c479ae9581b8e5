import * as vscode from "vscode";
import { counted } from "../../core/notation/problem.js";
import type { Fixed } from "../../protocol/transforms.js";
import { command, withProgress } from "../commands.js";
import type { Server } from "../server.js";
import { applyEdits } from "./edits.js";
import { LastSheet } from "./lastSheet.js";

export function registerFixAll(server: Server): vscode.Disposable {
  const lastSheet = new LastSheet(server);
  return vscode.Disposable.from(
    lastSheet,
    command("algsmith.fixAll", "fix the mistakes", async () => {
      const { document } = lastSheet.required;
      const request = server.request("algsmith/fixAll", { uri: document.uri.toString() });
      const result = await withProgress("Searching for fixes", request);
      if (result && (result.fixed === 0 || (await applyEdits(document, result))))
        void vscode.window.showInformationMessage(summaryOf(result));
    }),
  );
}

function summaryOf({ fixed, errorsLeft }: Fixed): string {
  const left = errorsLeft === 0 ? "No error is left." : `${counted(errorsLeft, "error")} left: press F8.`;
  return `Fixed ${counted(fixed, "mistake")}. ${left}`;
}
