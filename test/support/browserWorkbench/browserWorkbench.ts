import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { WEB_EXTENSION_HOST } from "../../../scripts/lib/bundle.js";
import { QUIET_SETTINGS } from "../../../scripts/lib/codeServer.js";
import { ensureCodeServer } from "../../../scripts/lib/installCodeServer.js";
import { temporaryFolder } from "../../../scripts/lib/project.js";
import { ISOLATION_HEADERS, serveStatic } from "../../../scripts/lib/staticServer.js";
import { installedExtensionFolder } from "../extension.js";
import { userSettings, Workbench, type WorkbenchOptions } from "../workbench.js";
import { serveFiles } from "./fileServer.js";

const WORKBENCH = "out/vs/workbench/workbench.web.main.internal";

/**
 * VS Code with no server, on a virtual workspace, running the packaged extension's browser entry. As on vscode.dev,
 * the workbench, its frames and the extension's files each have an origin of their own.
 */
export class BrowserWorkbench extends Workbench {
  constructor(override readonly options: WorkbenchOptions & { readonly isIsolated: boolean }) {
    super(options);
  }

  /** Runs a command by its id, and returns its result. */
  execute(command: string, ...values: unknown[]): Promise<unknown> {
    return this.page.evaluate(([id, rest]) => globalThis["commands"].executeCommand(id, ...rest), [
      command,
      values,
    ] as const);
  }

  /** Opens a file as if it had been picked from the user's disk. VS Code keeps a handle to each such file. */
  async openLocalFile(name: string, contents: Buffer): Promise<void> {
    await this.page.evaluate(
      async ([name, bytes]) => {
        const handle = await (await navigator.storage.getDirectory()).getFileHandle(name, { create: true });
        await new Blob([new Uint8Array(bytes)]).stream().pipeTo(await handle.createWritable());
        const opening = indexedDB.open("vscode-web-db");
        await new Promise((resolve) => (opening.onsuccess = resolve));
        const transaction = opening.result.transaction("vscode-filehandles-store", "readwrite");
        transaction.objectStore("vscode-filehandles-store").put(handle, `/${name}`);
        await new Promise((resolve) => (transaction.oncomplete = resolve));
      },
      [name, [...contents]] as const,
    );
    await this.execute("vscode.open", { scheme: "file", path: `/${name}` });
  }

  async readLocalFile(name: string): Promise<Buffer> {
    const bytes = await this.page.evaluate(async (name) => {
      const handle = await (await navigator.storage.getDirectory()).getFileHandle(name);
      return [...new Uint8Array(await (await handle.getFile()).arrayBuffer())];
    }, name);
    return Buffer.from(bytes);
  }

  protected override pathInEditor(name: string): string {
    return posix.join("/", basename(this.folder), name);
  }

  protected override async serve(): Promise<string> {
    const { isIsolated, settings } = this.options;
    const headers = { "Access-Control-Allow-Origin": "*", ...(isIsolated && ISOLATION_HEADERS) };
    const [page, helper] = [temporaryFolder("page"), temporaryFolder("helper")];
    const servers = await Promise.all([
      serveStatic({ "/": page }, { headers }),
      serveStatic({ "/": ensureCodeServer().workbench }, { headers }),
      serveStatic({ "/algsmith/": installedExtensionFolder(), "/helper/": helper }, { headers }),
      serveFiles(dirname(this.folder)),
    ]);
    this.closers.unshift(...servers.map(({ close }) => close));
    const [site, vscode, extensions, files] = servers.map(({ url }) => url);

    await writeHelperExtension(helper, files!);
    writePage(page, vscode!, {
      workspace: `virtual:${this.pathInEditor("")}`,
      extensions: [`${extensions}/algsmith`, `${extensions}/helper`],
      configurationDefaults: { ...QUIET_SETTINGS, ...userSettings(settings) },
      productConfiguration: { webEndpointUrlTemplate: vscode },
      webviewEndpoint: `${vscode}/out/vs/workbench/contrib/webview/browser/pre/`,
      // code-server's build demands these.
      userDataPath: "/",
      isEnabledFileDownloads: true,
      isEnabledFileUploads: true,
      isEnabledCoderGettingStarted: false,
    });
    return `${site}/${isIsolated ? "?vscode-coi=3" : ""}`;
  }
}

async function writeHelperExtension(folder: string, fileServer: string): Promise<void> {
  const manifest = {
    publisher: "test",
    name: "helper",
    version: "1.0.0",
    engines: { vscode: "^1.91.0" },
    browser: "main.js",
    activationEvents: ["onFileSystem:virtual"],
  };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  await build({
    ...WEB_EXTENSION_HOST,
    entryPoints: [fileURLToPath(new URL("helperExtension.ts", import.meta.url))],
    define: { FILE_SERVER: JSON.stringify(fileServer) },
    outfile: join(folder, manifest.browser),
  });
}

/** `vscode` is the address of VS Code's own files. */
function writePage(
  folder: string,
  vscode: string,
  { workspace, extensions, ...options }: Record<string, unknown>,
): void {
  writeFileSync(join(folder, "workbench.js"), workbenchScript());
  writeFileSync(
    join(folder, "index.html"),
    `<!DOCTYPE html>
<meta charset="utf-8">
<link rel="stylesheet" href="${vscode}/${WORKBENCH}.css">
<script>globalThis._VSCODE_FILE_ROOT = "${vscode}/out/";</script>
<script type="module" src="${vscode}/out/nls.messages.js"></script>
<script type="module">
  import { commands, create, URI } from "./workbench.js";
  globalThis.commands = commands;
  create(document.body, {
    ...${JSON.stringify(options)},
    additionalBuiltinExtensions: ${JSON.stringify(extensions)}.map((address) => URI.parse(address)),
    workspaceProvider: { workspace: { folderUri: URI.parse(${JSON.stringify(workspace)}) }, open: async () => false },
  });
</script>`,
  );
}

/** code-server keeps settings and backups on its server. This puts them back in the browser, where VS Code has them. */
function workbenchScript(): string {
  const script = readFileSync(join(ensureCodeServer().workbench, `${WORKBENCH}.js`), "utf8");
  const onServer = /(?<=userDataPath\)\.with\(\{scheme:\w+\.)vscodeRemote/;
  assert.match(script, onServer);
  return script.replace(onServer, "vscodeUserData");
}
