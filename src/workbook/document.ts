import * as vscode from "vscode";
import { isSameCell, mergeCellChanges, STALE_FORMULAS, type CellChange } from "../../core/exchange/index.js";
import { AlgsmithError, decodeBase64, encodeBase64 } from "../../core/util/index.js";
import type { Requests } from "../../protocol/requests.js";
import type { TypingStage, WorkbookQuestions, WorkbookState } from "../../protocol/workbook.js";
import { attempt, inform } from "../commands.js";
import type { Context } from "../context.js";
import { fileExists } from "../files/fileSystem.js";
import { fileNameOf } from "../sheets/document.js";
import {
  BackupFile,
  contentsOf,
  isReadOnly,
  readBackup,
  readWorkbookFile,
  watchFile,
  writeWorkbookFile,
  type Backup,
  type Contents,
} from "./workbookFile.js";

type Changes = readonly CellChange[];

interface UndoStep {
  readonly before: Changes;
  after: Changes;
}

/** An open workbook: the bytes that were read, and the changes to their cells. Saving keeps both, so undo goes past it. */
export class WorkbookDocument implements vscode.CustomDocument {
  private readonly changed = new vscode.EventEmitter<void>();
  private readonly edited = new vscode.EventEmitter<vscode.CustomDocumentEditEvent<WorkbookDocument>>();
  readonly onDidChange = this.changed.event;
  readonly onDidEdit = this.edited.event;

  private readonly watcher: vscode.Disposable;
  private id = crypto.randomUUID();
  private version = 0;
  private base64: string;
  private fileHash: string;
  private changes: Changes;
  /** The changes that are saved in the file. Undefined for a document restored from a backup. */
  private savedChanges: Changes | undefined;
  /** The undo step that collects the keys typed in a cell. `isWhole` says that it began with the first key. */
  private typing:
    { readonly cell: CellChange; readonly step: UndoStep; readonly isWhole: boolean } | undefined;
  private backupFile: BackupFile | undefined;
  private isReadOnly = false;
  private hasConflict = false;
  private mayOverwrite = false;
  private hasMentionedFormulas = false;
  /** The file is read and written by one task at a time. */
  private lastTask: Promise<unknown> = Promise.resolve();

  static async open(
    context: Context,
    uri: vscode.Uri,
    backupId: string | undefined,
  ): Promise<WorkbookDocument> {
    let backup: Backup | undefined;
    const restoring = `restore the unsaved changes to ${fileNameOf(uri)}`;
    if (backupId !== undefined) await attempt(restoring, async () => (backup = await readBackup(backupId)));
    const start = backup ?? initialBackup(await readWorkbookFile(uri));
    const document = new WorkbookDocument(context, uri, start, !backup);
    await document.noticeFile();
    return document;
  }

  private constructor(
    private readonly context: Context,
    readonly uri: vscode.Uri,
    { base64, changes, fileHash }: Backup,
    isSaved: boolean,
  ) {
    [this.base64, this.changes, this.fileHash] = [base64, changes, fileHash];
    this.savedChanges = isSaved ? changes : undefined;
    this.watcher = watchFile(uri, () => void this.noticeFile());
  }

  dispose(): void {
    this.forgetOnServer();
    vscode.Disposable.from(this.watcher, this.changed, this.edited).dispose();
  }

  get state(): WorkbookState {
    const { id, version, changes, isReadOnly, hasConflict } = this;
    const isDirty = changes !== this.savedChanges;
    return { id, version, fileName: fileNameOf(this.uri), changes, isDirty, isReadOnly, hasConflict };
  }

  backUp(destination: vscode.Uri): Promise<vscode.CustomDocumentBackup> {
    this.backupFile = new BackupFile(destination);
    return this.backupFile.write(this.backup);
  }

  private get backup(): Backup {
    return { base64: this.base64, changes: this.changes, fileHash: this.fileHash };
  }

  /** Sends a request about this workbook, and repeats it with the bytes if the server lacks them. Throws on failure. */
  async ask<Method extends keyof WorkbookQuestions>(
    method: Method,
    question: WorkbookQuestions[Method]["params"],
  ): Promise<WorkbookQuestions[Method]["result"]> {
    const { id, base64 } = this;
    const params = { ...question, id, name: fileNameOf(this.uri) } as Requests[Method]["params"];
    const answer =
      (await this.context.server.request(method, params)) ??
      (await this.context.server.request(method, { ...params, base64 }));
    return answer as WorkbookQuestions[Method]["result"];
  }

  /** Applies changes as one undo step, unless they only repeat earlier ones, as after a double click. */
  edit(label: string, more: Changes): void {
    if (!more.every((change) => this.has(change))) this.addStep(label, more);
  }

  /**
   * Writes what is typed in a cell as one step of undo, so that the workbook is unsaved from the first key.
   * Returns whether cancelling left that step empty, for the editor to undo.
   */
  type(change: CellChange, stage: TypingStage): boolean {
    const typing = this.typing && isSameCell(this.typing.cell, change) ? this.typing : undefined;
    const isOpen = typing?.step.after === this.changes && this.changes !== this.savedChanges;
    const isEmpty = isOpen && typing.isWhole && stage === "cancelled";
    if (isOpen) {
      const { step } = typing;
      this.setChanges((step.after = isEmpty ? step.before : mergeCellChanges(step.before, [change])));
      // The editor asks for a backup only after a new step.
      this.backupFile?.write(this.backup).catch(() => undefined);
    } else if (!this.has(change)) {
      this.typing = { cell: change, step: this.addStep("Edit Cell", [change]), isWhole: !typing };
    }
    if (stage !== "typing") this.typing = undefined;
    return isEmpty;
  }

  save(): Promise<void> {
    return this.enqueue(async () => {
      if (!this.state.isDirty && (await fileExists(this.uri))) return;
      // VS Code counts an edit made during the save as saved too, so repeat until nothing is left.
      do {
        const { changes } = this;
        const { bytes, hash } = await contentsOf(await this.bytesWith(changes));
        await this.assertWritable();
        await writeWorkbookFile(this.context, this.uri, bytes);
        [this.savedChanges, this.fileHash, this.hasConflict] = [changes, hash, false];
      } while (this.state.isDirty);
    });
  }

  /** Saves, even if another program has changed the file. */
  async overwrite(): Promise<void> {
    this.mayOverwrite = true;
    try {
      await vscode.workspace.save(this.uri);
    } finally {
      this.mayOverwrite = false;
    }
  }

  async saveAs(destination: vscode.Uri): Promise<void> {
    const [own, wanted] = [this.uri, destination].map(
      ({ path }) => /\.[^./]*$/.exec(path)?.[0].toLowerCase() ?? "",
    );
    if (wanted !== own) throw new AlgsmithError(`A copy of this workbook needs a name that ends in ${own!}.`);
    if (await isReadOnly(this.context, destination))
      throw new AlgsmithError(`${fileNameOf(destination)} is read-only.`);
    await writeWorkbookFile(this.context, destination, await this.bytesWith(this.changes));
  }

  revert(): Promise<void> {
    return this.enqueue(async () => {
      const file = (await fileExists(this.uri)) ? await readWorkbookFile(this.uri) : undefined;
      if (file && (!this.savedChanges || file.hash !== this.fileHash)) this.startFrom(file);
      else this.setChanges((this.savedChanges ??= []));
      this.hasConflict = false;
    });
  }

  /**
   * Reloads the file if it has changed on disk, or flags a conflict if there are unsaved changes. Ignores read
   * errors.
   */
  async noticeFile(): Promise<void> {
    await this.enqueue(async () => {
      this.isReadOnly = await isReadOnly(this.context, this.uri);
      const file = await readWorkbookFile(this.uri);
      const isOther = file.hash !== this.fileHash;
      this.hasConflict = isOther && this.state.isDirty;
      if (isOther && !this.hasConflict) this.startFrom(file);
    }).catch(() => undefined);
  }

  private has(change: CellChange): boolean {
    return this.changes.some((old) => isSameCell(old, change) && old.text === change.text);
  }

  private addStep(label: string, more: Changes): UndoStep {
    const { id, changes: before } = this;
    const step = { before, after: mergeCellChanges(before, more) };
    const goTo = (end: keyof UndoStep) => (): void => {
      // Once the file has been read anew, the same address may be another cell.
      if (id === this.id) this.setChanges(step[end]);
      if (this.hasConflict) void this.noticeFile();
    };
    this.setChanges(step.after);
    this.edited.fire({ document: this, label, undo: goTo("before"), redo: goTo("after") });
    return step;
  }

  private async bytesWith(changes: Changes): Promise<Uint8Array> {
    if (changes.length === 0) return decodeBase64(this.base64);
    const { base64, hasFormulas } = await this.ask("algsmith/writeWorkbook", { changes });
    if (hasFormulas && !this.hasMentionedFormulas) void inform(STALE_FORMULAS);
    this.hasMentionedFormulas = true;
    return decodeBase64(base64);
  }

  private async assertWritable(): Promise<void> {
    this.isReadOnly = await isReadOnly(this.context, this.uri);
    if (this.isReadOnly) throw new AlgsmithError("The file is read-only. Save a copy with Save As.");
    if (this.mayOverwrite || !(await fileExists(this.uri))) return;
    this.hasConflict = (await readWorkbookFile(this.uri)).hash !== this.fileHash;
    if (this.hasConflict)
      throw new AlgsmithError("Another program has changed the file. Choose above the grid what to keep.");
  }

  private startFrom(file: Contents): void {
    this.forgetOnServer();
    const { base64, changes, fileHash } = initialBackup(file);
    this.id = crypto.randomUUID();
    [this.base64, this.fileHash, this.savedChanges] = [base64, fileHash, changes];
    this.setChanges(changes);
  }

  private setChanges(changes: Changes): void {
    this.changes = changes;
    this.version++;
    this.changed.fire();
  }

  private enqueue(task: () => Promise<void>): Promise<void> {
    const done = this.lastTask.then(task).finally(() => this.changed.fire());
    this.lastTask = done.catch(() => undefined);
    return done;
  }

  private forgetOnServer(): void {
    this.context.server.request("algsmith/closeWorkbook", { id: this.id }).catch(() => undefined);
  }
}

function initialBackup({ bytes, hash }: Contents): Backup {
  return { base64: encodeBase64(bytes), changes: [], fileHash: hash };
}
