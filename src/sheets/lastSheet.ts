import * as vscode from "vscode";
import type { Server } from "../server.js";

/** Remembers the sheet that was last worked in, since no editor is active while a panel has the focus. */
export class LastSheet implements vscode.Disposable {
  private last: vscode.TextEditor | undefined;
  private readonly listener = vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor));

  constructor(private readonly server: Server) {
    this.follow(vscode.window.activeTextEditor);
  }

  /** It may be out of view, and so no longer able to edit. */
  get editor(): vscode.TextEditor | undefined {
    if (this.last && !this.last.document.isClosed && hasTab(this.last.document)) return this.last;
    return vscode.window.visibleTextEditors.find(({ document }) => this.server.serves(document));
  }

  /** Without one it throws the reason, for `attempt` to show. */
  get required(): vscode.TextEditor {
    const { editor } = this;
    if (!editor) throw new Error("no alg sheet is open.");
    return editor;
  }

  dispose(): void {
    this.listener.dispose();
  }

  private follow(editor: vscode.TextEditor | undefined): void {
    if (editor && this.server.serves(editor.document)) this.last = editor;
  }
}

/** A document can stay open for minutes after the user has closed it. */
function hasTab({ uri }: vscode.TextDocument): boolean {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .some(({ input }) => input instanceof vscode.TabInputText && input.uri.toString() === uri.toString());
}
