import * as vscode from "vscode";
import { isRecord, type Guard } from "../../protocol/guards.js";

/** Holds a window's one panel of a kind. After a reload it is rebuilt from the `subject` that its page saved. */
export class PanelHolder<Subject, View> implements vscode.Disposable {
  private current: { panel: vscode.WebviewPanel; view: View } | undefined;
  private readonly serializer: vscode.Disposable;

  constructor(
    private readonly viewType: string,
    private readonly title: string,
    isSubject: Guard<Subject>,
    private readonly connect: (panel: vscode.WebviewPanel, subject: Subject) => View,
  ) {
    this.serializer = vscode.window.registerWebviewPanelSerializer(viewType, {
      deserializeWebviewPanel: (panel, state) => {
        if (isRecord(state) && isSubject(state.subject)) this.adopt(panel, state.subject);
        else panel.dispose();
        return Promise.resolve();
      },
    });
  }

  /** Brings it into view, beside the sheet. */
  reveal(subject: Subject, preserveFocus: boolean): View {
    const { Beside } = vscode.ViewColumn;
    if (!this.current) {
      const options = { viewColumn: Beside, preserveFocus };
      return this.adopt(vscode.window.createWebviewPanel(this.viewType, this.title, options), subject);
    }
    const { panel, view } = this.current;
    const wouldCoverSheet = panel.viewColumn === vscode.window.activeTextEditor?.viewColumn;
    panel.reveal(wouldCoverSheet ? Beside : panel.viewColumn, preserveFocus);
    return view;
  }

  dispose(): void {
    this.serializer.dispose();
  }

  private adopt(panel: vscode.WebviewPanel, subject: Subject): View {
    this.current?.panel.dispose();
    this.current = { panel, view: this.connect(panel, subject) };
    panel.onDidDispose(() => (this.current = undefined));
    return this.current.view;
  }
}
