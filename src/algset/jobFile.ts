import * as vscode from "vscode";
import { AlgsmithError } from "../../core/util/index.js";
import type { FieldEdit, JobDraft, ToAlgset } from "../../protocol/algsetPanel.js";
import { attempt } from "../commands.js";
import { fileNameOf } from "../sheets/document.js";
import { applyEditsOrThrow } from "../sheets/edits.js";
import { readDraft, replacementFor } from "./jobText.js";

/** Keeps a page and its file in step. */
export class JobFile implements vscode.Disposable {
  private editsDone = 0;
  private edits = Promise.resolve();
  private readonly listener = vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    if (document === this.document && contentChanges.length > 0) this.send();
  });

  constructor(
    readonly document: vscode.TextDocument,
    private readonly post: (message: ToAlgset) => void,
  ) {}

  get title(): string {
    return fileNameOf(this.document.uri).replace(/(?:\.algset)?\.json$/i, "");
  }

  /** Undefined while the file is not JSON. */
  get draft(): JobDraft | undefined {
    const reading = readDraft(this.document.getText());
    return "draft" in reading ? reading.draft : undefined;
  }

  /** The draft once the page's edits so far have been made. */
  async settledDraft(): Promise<JobDraft | undefined> {
    await this.edits;
    return this.draft;
  }

  /** Sends the file to a newly loaded page, which counts its edits from zero. */
  greet(): void {
    this.edits = this.edits.then(() => {
      this.editsDone = 0;
      this.send();
    });
  }

  editForPage(edits: readonly FieldEdit[]): void {
    this.edits = this.edits.then(async () => {
      await attempt("change the job", () => this.edit(edits));
      this.editsDone++;
      this.send();
    });
  }

  /** Applies the edits as one undo step. */
  async edit(edits: readonly FieldEdit[]): Promise<void> {
    const { document } = this;
    if (!this.draft) throw new AlgsmithError("the file is not JSON.");
    const { start, end, text } = replacementFor(document.getText(), edits);
    const range = new vscode.Range(document.positionAt(start), document.positionAt(end));
    await applyEditsOrThrow(document, { version: document.version, edits: [{ range, newText: text }] });
  }

  /** Opens the text editor, with the cursor on the syntax error if there is one. */
  async openAsText(): Promise<void> {
    const reading = readDraft(this.document.getText());
    const position = this.document.positionAt("offset" in reading ? reading.offset : 0);
    await vscode.window.showTextDocument(this.document, {
      viewColumn: vscode.ViewColumn.Beside,
      selection: new vscode.Range(position, position),
    });
  }

  dispose(): void {
    this.listener.dispose();
  }

  private send(): void {
    const reading = readDraft(this.document.getText());
    if ("draft" in reading) {
      this.post({ type: "draft", draft: reading.draft, title: this.title, editsDone: this.editsDone });
    } else {
      const { line, character } = this.document.positionAt(reading.offset);
      const message = `Line ${line + 1}, column ${character + 1}: ${reading.reason}.`;
      this.post({ type: "unreadable", message });
    }
  }
}
