import * as vscode from "vscode";
import type { ToLink } from "../../protocol/cubeLink.js";
import type { Bridge, OpenBridge } from "../runtime.js";
import { currentSettings } from "../settings.js";
import type { Connection, LinkPage } from "../../client/cubeConnection.js";

/** The page in the user's own browser, which holds the connection where the panel may not use Bluetooth. */
export class BrowserLink implements LinkPage {
  bridge: Bridge | undefined;
  private opening: Promise<Bridge> | undefined;

  constructor(
    private readonly openBridge: OpenBridge,
    private readonly extensionUri: vscode.Uri,
    private readonly connection: Connection,
    private readonly onChange: () => void,
  ) {}

  post(message: ToLink): void {
    this.bridge?.post(message);
  }

  async open(): Promise<void> {
    const { addresses } = await (this.opening ??= this.listen());
    // A desktop editor resolves the address itself, and would take a forwarded port for one to forward.
    const { href } = vscode.env.uiKind === vscode.UIKind.Web ? addresses.external : addresses.local;
    await vscode.env.openExternal(vscode.Uri.parse(href));
  }

  private async listen(): Promise<Bridge> {
    const folder = vscode.Uri.joinPath(this.extensionUri, "dist", "webview");
    this.bridge = await this.openBridge({
      readAsset: (name) => vscode.workspace.fs.readFile(vscode.Uri.joinPath(folder, name)),
      resolve: async ({ href }) =>
        new URL((await vscode.env.asExternalUri(vscode.Uri.parse(href))).toString(true)),
      onPage: () => {
        this.post({ type: "look", palette: currentSettings().palette });
        this.connection.greet(this);
      },
      onMessage: (message) => this.connection.receive(this, message),
      onPageGone: () => this.connection.onPageGone(this),
      onClosed: () => {
        this.bridge = this.opening = undefined;
        this.onChange();
      },
    });
    this.onChange();
    return this.bridge;
  }
}
