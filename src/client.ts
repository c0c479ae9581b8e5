import * as vscode from "vscode";
import type { BaseLanguageClient, Middleware } from "vscode-languageclient";
import { attempt } from "./commands.js";
import type { ForeignDocuments } from "./files/foreignDocuments.js";
import { ForeignSync } from "./files/foreignSync.js";
import type { Runtime } from "./runtime.js";
import { assertNotMisread, isMisread, misreadError, REFUSE_EDIT } from "./sheets/document.js";

export async function createClient(runtime: Runtime, foreign: ForeignDocuments): Promise<BaseLanguageClient> {
  const client = await runtime.createClient("algsmith", "Algsmith", {
    documentSelector: [{ language: "alg" }],
    middleware: MIDDLEWARE,
    initializationOptions: () => vscode.workspace.getConfiguration("algsmith"),
    // The server escapes users' text, and links to commands stay off.
    markdown: { supportHtml: true, isTrusted: false },
  });
  client.registerFeature(new ForeignSync(client, foreign));
  return client;
}

/** Blocks code actions, formatting and renames in a wrongly decoded document. VS Code applies these edits itself. */
const MIDDLEWARE: Middleware = {
  async provideCodeActions(document, range, context, token, next) {
    const actions = await next(document, range, context, token);
    if (!actions?.length || !(await isMisread(document))) return actions;
    return actions.map((action) => {
      if (!(action instanceof vscode.CodeAction) || (action.command && !action.edit)) return action;
      const blocked = new vscode.CodeAction(action.title, action.kind);
      blocked.command = { title: action.title, command: REFUSE_EDIT };
      return blocked;
    });
  },
  resolveCodeAction: (action, token, next) =>
    action.command?.command === REFUSE_EDIT ? action : next(action, token),
  async provideDocumentFormattingEdits(document, options, token, next) {
    if (!(await isMisread(document))) return next(document, options, token);
    await attempt("format", () => Promise.reject(misreadError(document.uri)));
    return [];
  },
  async provideRenameEdits(document, position, newName, token, next) {
    await assertNotMisread(document);
    return next(document, position, newName, token);
  },
};
