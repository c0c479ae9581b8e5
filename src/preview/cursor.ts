// The preview's hold on the text editor: following its cursor, marking the playing move, and writing moves.
import * as vscode from "vscode";
import { reasonOf, showError } from "../commands.js";
import type { Server } from "../server.js";
import { assertNotMarkup, assertNotMisread } from "../sheets/document.js";
import { moveCursor } from "../sheets/edits.js";
import { planMoveInsertion } from "./insertion.js";

export interface DocumentPosition {
  readonly document: vscode.TextDocument;
  readonly position: vscode.Position;
}

/** The cursor of the sheet that was last worked in. It stays put while the focus is elsewhere. */
export class SheetCursor implements vscode.Disposable {
  private readonly moved = new vscode.EventEmitter<void>();
  readonly onDidMove = this.moved.event;

  spot: DocumentPosition | undefined;
  private editor: vscode.TextEditor | undefined;
  private readonly listeners: vscode.Disposable;

  constructor(private readonly server: Server) {
    this.listeners = vscode.Disposable.from(
      vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
      server.foreignDocuments.onDidChange(() => this.follow(vscode.window.activeTextEditor)),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        if (textEditor === (vscode.window.activeTextEditor ?? this.editor)) this.follow(textEditor);
      }),
    );
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    this.follow(
      [activeTextEditor, ...visibleTextEditors].find((each) => each && server.serves(each.document)),
    );
  }

  /** Moves the cursor without firing `onDidMove`, so that a click in the page is not echoed back to it. */
  async moveQuietly(document: vscode.TextDocument, position: vscode.Position): Promise<void> {
    this.spot = { document, position };
    const editor = await this.editorFor(this.spot);
    editor.selection = new vscode.Selection(position, position);
  }

  dispose(): void {
    this.listeners.dispose();
    this.moved.dispose();
  }

  private follow(editor: vscode.TextEditor | undefined): void {
    if (!editor || !this.server.serves(editor.document)) return;
    const { document, selection } = editor;
    this.editor = editor;
    if (this.spot?.document === document && this.spot.position.isEqual(selection.active)) return;
    this.spot = { document, position: selection.active };
    this.moved.fire();
  }

  /** The editor for a position, brought back into view if need be. */
  async editorFor({ document, position }: DocumentPosition): Promise<vscode.TextEditor> {
    const inView = vscode.window.visibleTextEditors.filter((editor) => editor.document === document);
    const known = inView.find((editor) => editor === this.editor) ?? inView[0];
    if (known) return (this.editor = known);

    const otherGroup = vscode.window.tabGroups.all.find((group) => !group.isActive);
    this.editor = await vscode.window.showTextDocument(document, {
      viewColumn: otherGroup?.viewColumn ?? vscode.ViewColumn.Beside,
      preserveFocus: true,
      selection: new vscode.Range(position, position),
    });
    this.follow(this.editor);
    return this.editor;
  }
}

export interface MoveLocation {
  readonly document: vscode.TextDocument;
  readonly range: vscode.Range;
}

/** The box around the playing move in the text. */
export class MoveMark implements vscode.Disposable {
  private readonly decoration = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor("editor.wordHighlightStrongBackground"),
    outline: "1px solid",
    outlineColor: new vscode.ThemeColor("focusBorder"),
    borderRadius: "3px",
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  private isShown = false;

  show(location: MoveLocation | undefined): void {
    this.isShown = location !== undefined;
    for (const editor of vscode.window.visibleTextEditors) {
      const ranges = editor.document === location?.document ? [location.range] : [];
      editor.setDecorations(this.decoration, ranges);
      if (ranges[0]) editor.revealRange(ranges[0]);
    }
  }

  clear(): void {
    if (this.isShown) this.show(undefined);
  }

  dispose(): void {
    this.decoration.dispose();
  }
}

/** VS Code rejects an edit if the text changes while the edit is in flight, so edits are retried. */
const MAX_ATTEMPTS = 5;

/** Writes moves at the cursor in the order given, each as one step of undo. */
export class MoveWriter {
  private readonly waiting: string[] = [];

  constructor(private readonly cursor: SheetCursor) {}

  write(move: string): void {
    if (this.waiting.push(move) === 1) void this.writeWaiting();
  }

  private async writeWaiting(): Promise<void> {
    try {
      for (; this.waiting.length > 0; this.waiting.shift()) await this.insert(this.waiting[0]!);
    } catch (error) {
      void showError(`Could not write ${this.waiting.splice(0).join(" ")}: ${reasonOf(error)}`);
    }
  }

  private async insert(move: string): Promise<void> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      if (!this.cursor.spot) throw new Error("no alg sheet is open.");
      const editor = await this.cursor.editorFor(this.cursor.spot);
      assertNotMarkup(editor.document);
      await assertNotMisread(editor.document);
      const { line, character } = editor.selection.end;
      const { at, text, cursor } = planMoveInsertion(move, editor.document.lineAt(line).text, character);
      if (await editor.edit((edit) => edit.insert(new vscode.Position(line, at), text))) {
        moveCursor(editor, { line, character: cursor });
        return;
      }
    }
    throw new Error("the sheet cannot be edited.");
  }
}
