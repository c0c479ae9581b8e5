import type * as vscode from "vscode";
import type { Runtime } from "./runtime.js";
import type { Server } from "./server.js";
import type { ActiveSheet } from "./sheets/activeSheet.js";

/** What the extension gives each of its features. */
export interface Context extends Pick<
  vscode.ExtensionContext,
  "extensionUri" | "globalState" | "workspaceState"
> {
  readonly runtime: Runtime;
  readonly server: Server;
  readonly activeSheet: ActiveSheet;
}
