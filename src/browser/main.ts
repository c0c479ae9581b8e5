// The extension's entry in a browser, as on vscode.dev. The language server is a web worker.
import type * as vscode from "vscode";
import { activateIn } from "../extension.js";
import type { MarkdownExtension } from "../markdown/register.js";

export { deactivate } from "../extension.js";

export function activate(context: vscode.ExtensionContext): MarkdownExtension {
  return activateIn(context, {
    async createClient(id, name, options) {
      const { LanguageClient } = await import("vscode-languageclient/browser");
      const { startServerWorker } = await import("./serverWorker.js");
      return new LanguageClient(id, name, () => startServerWorker(context.extensionUri), options);
    },
  });
}
