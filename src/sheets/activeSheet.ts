import * as vscode from "vscode";
import { AlgsmithError } from "../../core/util/index.js";
import { command, inform } from "../commands.js";
import type { Server } from "../server.js";
import type { Anchor } from "./anchor.js";
import { fileNameOf } from "./document.js";
import { columnsWithTab, editorShowing, showNewSheet } from "./showing.js";

/** Knows which file is in front of the user, also while a panel has the focus and no text editor is active. */
export class ActiveSheet implements vscode.Disposable {
  /** The text editors that the user has worked in, the latest first, one for each document. */
  private recent: vscode.TextEditor[] = [];
  private readonly panels = new Map<vscode.WebviewPanel, () => Anchor | undefined>();
  private readonly listener = vscode.window.onDidChangeActiveTextEditor((editor) => this.remember(editor));

  constructor(private readonly server: Server) {
    this.remember(vscode.window.activeTextEditor);
  }

  /**
   * Where a command acts: at what the focused panel shows, or else at the cursor of the file in view.
   * Throws an `AlgsmithError` rather than fall back on another sheet.
   */
  requirePlace(): Anchor {
    const shown = this.placeOfFocusedPanel();
    if (shown) return shown;
    const tab = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
    if (tab instanceof vscode.TabInputCustom) throw new AlgsmithError(whyNotText(fileNameOf(tab.uri)));
    const editor = this.editorInView();
    if (!editor) throw new AlgsmithError("no alg sheet is in view.");
    const { document, selection } = editor;
    if (!this.server.serves(document))
      throw new AlgsmithError(`${fileNameOf(document.uri)} is not checked as a sheet.`);
    return { uri: document.uri.toString(), line: selection.active.line };
  }

  /**
   * The text editor that a panel acts on, whether or not it holds a sheet. It is hidden only if no text editor is
   * visible.
   */
  get textEditor(): vscode.TextEditor | undefined {
    const shown = this.placeOfFocusedPanel();
    if (shown) return editorShowing(shown.uri);
    return this.editorInView() ?? this.recent.slice(0, 1).find(({ document }) => hasTab(document));
  }

  /** `textEditor`, if its file is a sheet. */
  get editor(): vscode.TextEditor | undefined {
    const editor = this.textEditor;
    return editor && this.server.serves(editor.document) ? editor : undefined;
  }

  /** Makes commands act on the place that a panel shows, whenever the panel has the focus. */
  registerPanel(panel: vscode.WebviewPanel, place: () => Anchor | undefined): void {
    this.panels.set(panel, place);
    panel.onDidDispose(() => this.panels.delete(panel));
  }

  /** Records an editor as the most recent. Call it for an editor that was opened without the focus. */
  remember(editor: vscode.TextEditor | undefined): void {
    if (!editor || isOutput(editor)) return;
    const others = this.recent.filter(({ document }) => document !== editor.document && !document.isClosed);
    this.recent = [editor, ...others];
  }

  dispose(): void {
    this.listener.dispose();
  }

  private placeOfFocusedPanel(): Anchor | undefined {
    return [...this.panels].find(([panel]) => panel.active)?.[1]();
  }

  private editorInView(): vscode.TextEditor | undefined {
    const { activeTextEditor, visibleTextEditors: visible } = vscode.window;
    if (activeTextEditor && !isOutput(activeTextEditor)) return activeTextEditor;
    for (const editor of this.recent) {
      const inView = visible.includes(editor) ? editor : editorShowing(editor.document.uri.toString());
      if (inView) return inView;
    }
    return visible.find(({ document }) => this.server.serves(document));
  }
}

/** The focused text editor, if its file is a sheet. */
export function focusedSheet(server: Server): vscode.TextEditor | undefined {
  const editor = vscode.window.activeTextEditor;
  return editor && server.serves(editor.document) ? editor : undefined;
}

/** Registers a command that needs a sheet in the focused text editor. Without one, it may open a new sheet. */
export function sheetCommand(
  server: Server,
  id: string,
  what: string,
  run: (editor: vscode.TextEditor, argument: unknown) => Promise<void>,
  mayOpenNew = false,
): vscode.Disposable {
  return command(id, what, async (argument) => {
    const editor = focusedSheet(server) ?? (mayOpenNew && (await showNewSheet("")));
    if (editor) await run(editor, argument);
    else void inform("Open an alg sheet first.");
  });
}

/** Calls `update` now, and whenever the active file changes, or starts or stops being a sheet. */
export function watchActiveFile(server: Server, update: () => void): vscode.Disposable {
  update();
  return vscode.Disposable.from(
    server.foreignDocuments.onDidChange(update),
    vscode.window.onDidChangeActiveTextEditor(update),
    // A change of language opens the document anew.
    vscode.workspace.onDidOpenTextDocument(update),
  );
}

function whyNotText(fileName: string): string {
  return /\.xls[xm]$/i.test(fileName)
    ? `this works on text files only. Run “Algsmith: Import Sheet…” to make one of ${fileName}.`
    : `${fileName} is not open as text.`;
}

/** The Output view is a text editor too. */
function isOutput({ document }: vscode.TextEditor): boolean {
  return document.uri.scheme === "output";
}

/** A document can stay open for minutes after the user has closed it. */
function hasTab({ uri }: vscode.TextDocument): boolean {
  return columnsWithTab(uri.toString()).length > 0;
}
