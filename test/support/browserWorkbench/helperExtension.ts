// A second extension for the workbench with no server. It gives a virtual file system, as github.dev does.
import MarkdownIt from "markdown-it";
import * as vscode from "vscode";

/** The address of `fileServer.ts`, which the bundler fills in. */
declare const FILE_SERVER: string;

export function activate() {
  const changes = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  const change = async (operation, uri, body?) => {
    await call(operation, uri, body);
    const type = operation === "delete" ? vscode.FileChangeType.Deleted : vscode.FileChangeType.Changed;
    changes.fire([{ type, uri }]);
  };
  vscode.workspace.registerFileSystemProvider(
    "virtual",
    {
      onDidChangeFile: changes.event,
      watch: () => new vscode.Disposable(() => undefined),
      stat: async (uri) => (await call("stat", uri)).json(),
      readDirectory: async (uri) => (await call("readDirectory", uri)).json(),
      readFile: async (uri) => new Uint8Array(await (await call("readFile", uri)).arrayBuffer()),
      writeFile: (uri, bytes) => change("writeFile", uri, bytes.slice()),
      createDirectory: (uri) => change("createDirectory", uri),
      delete: (uri) => change("delete", uri),
      rename: (from, to) => change("rename", from, to.path),
    },
    { isCaseSensitive: true },
  );
  vscode.commands.registerCommand("helper.renderMarkdown", renderMarkdown);
}

async function call(operation: string, uri: vscode.Uri, body?: BodyInit): Promise<Response> {
  const query = new URLSearchParams({ path: uri.path });
  const response = await fetch(`${FILE_SERVER}/${operation}?${query}`, { method: "POST", body });
  if (response.status === 404) throw vscode.FileSystemError.FileNotFound(uri);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** Does what the Markdown preview does with a plugin. code-server lacks the browser build of that extension. */
async function renderMarkdown(text: string): Promise<string> {
  const plugin = await vscode.extensions.getExtension("algsmith.algsmith")!.activate();
  return plugin.extendMarkdownIt(new MarkdownIt()).render(text);
}
