import * as vscode from "vscode";

export interface PanelKind {
  readonly command: string;
  readonly viewType: string;
  readonly title: string;
  readonly options?: vscode.WebviewPanelOptions;
  /** Loads the page. What it returns lasts as long as the panel. */
  readonly connect: (panel: vscode.WebviewPanel) => vscode.Disposable;
}

/** A panel of which a window has one, which its command opens or reveals, and which comes back after a reload. */
export function registerSinglePanel({
  command,
  viewType,
  title,
  options,
  connect,
}: PanelKind): vscode.Disposable {
  let current: vscode.WebviewPanel | undefined;

  function adopt(panel: vscode.WebviewPanel): void {
    current?.dispose();
    current = panel;
    const connection = connect(panel);
    panel.onDidDispose(() => {
      connection.dispose();
      current = undefined;
    });
  }

  function open(): void {
    const { Active, Beside } = vscode.ViewColumn;
    const sheetColumn = vscode.window.activeTextEditor?.viewColumn;
    if (!current)
      adopt(vscode.window.createWebviewPanel(viewType, title, sheetColumn ? Beside : Active, options));
    else current.reveal(sheetColumn && current.viewColumn === sheetColumn ? Beside : current.viewColumn);
  }

  return vscode.Disposable.from(
    vscode.commands.registerCommand(command, open),
    vscode.window.registerWebviewPanelSerializer(viewType, {
      deserializeWebviewPanel(panel) {
        adopt(panel);
        return Promise.resolve();
      },
    }),
  );
}
