// The extension's entry on a desktop or a remote machine. The language server is a child process.
import { access, constants, stat } from "node:fs/promises";
import type * as vscode from "vscode";
import { activateIn } from "../extension.js";
import type { MarkdownExtension } from "../markdown/register.js";

export { deactivate } from "../extension.js";

export function activate(context: vscode.ExtensionContext): MarkdownExtension {
  return activateIn(context, {
    async createClient(id, name, options) {
      const { LanguageClient, TransportKind } = await import("vscode-languageclient/node");
      const module = context.asAbsolutePath("dist/cli.js");
      return new LanguageClient(id, name, { module, args: ["lsp"], transport: TransportKind.ipc }, options);
    },
    disk: { isReadOnly },
    openBridge: async (options) => (await import("./bridge.js")).HttpBridge.open(options),
  });
}

/** The editor tells extensions nothing of a file's mode, and `access` lets root write anything. */
async function isReadOnly(path: string): Promise<boolean> {
  if (((await stat(path)).mode & 0o222) === 0) return true;
  return access(path, constants.W_OK).then(
    () => false,
    () => true,
  );
}
