import * as vscode from "vscode";
import { BrowserMessageReader, type MessageTransports } from "vscode-languageclient/browser";
import { JsonMessageWriter } from "../../protocol/jsonWriter.js";

/** Starts the language server in a worker. Closing the connection ends it, and its searches with it. */
export async function startServerWorker(extensionUri: vscode.Uri): Promise<MessageTransports> {
  const inDist = (path: string): vscode.Uri => vscode.Uri.joinPath(extensionUri, "dist", path);
  // The extension's files come from another origin, so the worker starts from a copy of its script.
  const code = await vscode.workspace.fs.readFile(inDist("serverWorker.js"));
  const script = URL.createObjectURL(new Blob([code.slice()], { type: "text/javascript" }));
  const worker = new Worker(script, { name: "Algsmith language server" });
  worker.postMessage(inDist("engine/").toString(true));

  const writer = new JsonMessageWriter(worker, () => {
    worker.terminate();
    URL.revokeObjectURL(script);
  });
  return { reader: new BrowserMessageReader(worker), writer };
}
