import * as v from "valibot";
import * as vscode from "vscode";
import { decodeBase64, fieldsOf } from "../../core/util/index.js";
import { SavePictureSchema, type SavePicture } from "../../protocol/pictures.js";
import type { Settings } from "../../protocol/settings.js";
import { attempt } from "../commands.js";
import { askWhereToSave } from "../files/fileSystem.js";
import { currentSettings, onSettingsChange } from "../settings.js";
import { fileNameFor } from "../../client/fileName.js";
import { renderPageHtml } from "./page.js";

export interface DisposableLike {
  dispose(): unknown;
}

export interface PageOptions<Incoming, Outgoing> {
  readonly extensionUri: vscode.Uri;
  /** The page's folder under webview/. */
  readonly name: string;
  /** Lets the page run a script of the extension as a worker. */
  readonly hasWorker?: boolean;
  readonly accepts: v.GenericSchema<Incoming>;
  readonly receive: (message: Incoming) => unknown;
  /** The messages that give the page the user's settings. They are sent when it is ready, and after each change. */
  readonly settings?: (settings: Settings) => Outgoing[];
}

/** The connection to a page. It closes with the panel. */
export interface Channel<Outgoing> {
  readonly post: (message: Outgoing) => void;
  readonly isOpen: boolean;
  /** Whether the page has said that it is ready, and has not been hidden since. */
  readonly isReady: boolean;
  dispose(): void;
}

/** Loads one of the extension's pages into a panel. The page starts afresh each time it comes into view. */
export function openPage<Incoming, Outgoing>(
  panel: vscode.WebviewPanel,
  { extensionUri, name, hasWorker, accepts, receive, settings }: PageOptions<Incoming, Outgoing>,
): Channel<Outgoing> {
  const { webview } = panel;
  panel.iconPath = vscode.Uri.joinPath(extensionUri, "media", "sheet.svg");
  const folder = vscode.Uri.joinPath(extensionUri, "dist", "webview");
  const urlOf = (file: string): string => webview.asWebviewUri(vscode.Uri.joinPath(folder, file)).toString();

  const page = {
    isOpen: true,
    isReady: false,
    post: (message: Outgoing): void => void (page.isOpen && webview.postMessage(message)),
    dispose(): void {
      page.isOpen = page.isReady = false;
      listeners.dispose();
    },
  };
  const sendSettings = (): void => settings?.(currentSettings()).forEach(page.post);
  const listeners = vscode.Disposable.from(
    webview.onDidReceiveMessage((message: unknown) => {
      if (fieldsOf(message).type === "ready") {
        page.isReady = true;
        sendSettings();
      }
      if (v.is(SavePictureSchema, message)) void savePicture(message);
      else if (v.is(accepts, message)) receive(message);
      else console.error(`Algsmith ignored a malformed message from its ${name} panel.`);
    }),
    panel.onDidChangeViewState(() => (page.isReady &&= panel.visible)),
    onSettingsChange(sendSettings),
  );
  disposeWith(panel, page);
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [folder] };
  webview.html = renderPageHtml({
    script: urlOf(`${name}.js`),
    styles: urlOf(`${name}.css`),
    origin: webview.cspSource,
    hasWorker,
  });

  return page;
}

export function disposeWith(panel: vscode.WebviewPanel, ...parts: DisposableLike[]): void {
  panel.onDidDispose(() => void vscode.Disposable.from(...parts).dispose());
}

/** The save dialog starts in the folder of the last saved picture. */
let lastSaved: vscode.Uri | undefined;

/** Asks where a picture should go, and writes it there. */
export function savePicture({ name, format, data }: Omit<SavePicture, "type">): Promise<void> {
  return attempt("save the picture", async () => {
    const folder = lastSaved ? vscode.Uri.joinPath(lastSaved, "..") : defaultFolder();
    const filters = { [`${format.toUpperCase()} picture`]: [format] };
    const file = await askWhereToSave(folder, fileNameFor(name, format), { title: "Save Picture", filters });
    if (!file) return;
    await vscode.workspace.fs.writeFile(
      file,
      format === "svg" ? new TextEncoder().encode(data) : decodeBase64(data),
    );
    lastSaved = file;
  });
}

function defaultFolder(): vscode.Uri | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const sheet = (activeTextEditor ?? visibleTextEditors[0])?.document.uri;
  if (sheet && vscode.workspace.fs.isWritableFileSystem(sheet.scheme))
    return vscode.Uri.joinPath(sheet, "..");
  return vscode.workspace.workspaceFolders?.[0]?.uri;
}
