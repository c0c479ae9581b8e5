import * as vscode from "vscode";
import type { CellAddress, CellChange } from "../../core/exchange/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import {
  FromWorkbookSchema,
  type FromWorkbook,
  type ToWorkbook,
  type TypingStage,
  type WorkbookAction,
} from "../../protocol/workbook.js";
import { attempt, inform, withProgress } from "../commands.js";
import { disposeWith, openPage, type Channel } from "../panels/channel.js";
import { fixSummary } from "../sheets/fixSummary.js";
import type { WorkbookDocument } from "./document.js";

const FILE_CHANGED = "another program has just changed the file.";

/** One view of an open workbook. */
export class WorkbookEditor {
  private readonly page: Channel<ToWorkbook>;
  /** The id of the workbook whose cells the page has received. Checking waits for this, so that the cells show first. */
  private shownId: string | undefined;
  private checkedVersion: number | undefined;
  private isChecking = false;
  private isFixing = false;
  /** Half-typed text is not checked. */
  private isTyping = false;
  /** Edits and actions wait for the undo of cancelled typing, which would otherwise undo them. */
  private lastTask: Promise<unknown> = Promise.resolve();

  constructor(
    extensionUri: vscode.Uri,
    private readonly document: WorkbookDocument,
    private readonly panel: vscode.WebviewPanel,
  ) {
    this.page = openPage<FromWorkbook, ToWorkbook>(panel, {
      extensionUri,
      name: "workbook",
      accepts: FromWorkbookSchema,
      receive: (message) => this.receive(message),
    });
    panel.onDidChangeViewState(() => panel.active && void document.noticeFile());
    const onChange = document.onDidChange(() => this.sendState());
    disposeWith(panel, onChange);
  }

  /** Makes the safe fixes, as one step of undo. */
  async fixAll(): Promise<void> {
    if (this.isFixing) return;
    const { document } = this;
    const { changes, version, fileName } = document.state;
    this.setFixing(true);
    try {
      const fixing = document.ask("algsmith/fixWorkbook", { changes });
      const made = await withProgress("Searching for fixes", fixing);
      if (!this.page.isOpen) return;
      if (version !== document.state.version)
        throw new AlgsmithError(`${fileName} changed in the meantime. Try again.`);
      if (made.changes.length > 0) document.edit("Fix All Mistakes", made.changes);
      void inform(fixSummary(made, fileName));
    } finally {
      this.setFixing(false);
    }
  }

  private receive(message: FromWorkbook): void {
    switch (message.type) {
      case "ready":
        this.shownId = this.checkedVersion = undefined;
        this.isTyping = false;
        this.setFixing(this.isFixing);
        this.sendState();
        break;
      case "tabWanted":
        return void this.sendTab(message.tab);
      case "fixesWanted":
        return void attempt("look for a fix", () => this.sendFixes(message.cell));
      case "edited":
        this.enqueue(() => this.edit(message.id, message.changes));
        break;
      case "typed":
        this.enqueue(() => this.type(message.id, message.change, message.stage));
        break;
      case "action":
        this.enqueue(() => void this.act(message.action));
    }
  }

  private enqueue(task: () => unknown): void {
    const { lastTask } = this;
    this.lastTask = attempt("edit the cell", () => lastTask.then(task));
  }

  private async type(id: string, change: CellChange, stage: TypingStage): Promise<void> {
    const { document } = this;
    this.isTyping = stage === "typing";
    if (id !== document.state.id) {
      if (stage === "done") throw new AlgsmithError(FILE_CHANGED);
    } else if (document.type(change, stage) && this.panel.active)
      await vscode.commands.executeCommand("undo");
    void this.check();
  }

  private act(action: WorkbookAction): Promise<void> {
    const { document } = this;
    if (action === "fixAll") return attempt("fix the mistakes", () => this.fixAll());
    return attempt(`${action === "revert" ? "revert" : "save"} ${document.state.fileName}`, () => {
      if (action === "revert") return vscode.commands.executeCommand("workbench.action.files.revert");
      return action === "overwrite" ? document.overwrite() : vscode.workspace[action](document.uri);
    });
  }

  private edit(id: string, changes: readonly CellChange[]): void {
    const { document } = this;
    if (id !== document.state.id) throw new AlgsmithError(FILE_CHANGED);
    document.edit(changes.length === 1 ? "Edit Cell" : "Paste Cells", changes);
  }

  private sendState(): void {
    this.page.post({ type: "state", state: this.document.state });
    void this.check();
  }

  private async sendTab(tab: number): Promise<void> {
    const { id } = this.document.state;
    try {
      this.page.post({ type: "tab", id, view: await this.document.ask("algsmith/workbookTab", { tab }) });
      this.shownId = id;
      await this.check();
    } catch (error) {
      this.page.post({ type: "unreadable", id, reason: (error as Error).message });
    }
  }

  /** Edits that come during a check are checked together after it. */
  private async check(): Promise<void> {
    const { id, version, changes } = this.document.state;
    const isDue = this.page.isOpen && id === this.shownId && version !== this.checkedVersion;
    if (!isDue || this.isChecking || this.isTyping) return;
    [this.isChecking, this.checkedVersion] = [true, version];
    try {
      const report = await this.document.ask("algsmith/checkWorkbook", { changes });
      if (id === this.document.state.id) this.page.post({ type: "report", version, report });
    } catch (error) {
      this.page.post({ type: "unchecked", version, reason: (error as Error).message });
    }
    this.isChecking = false;
    await this.check();
  }

  private async sendFixes(cell: CellAddress): Promise<void> {
    const { version, changes } = this.document.state;
    const { fixes } = await this.document.ask("algsmith/workbookFixes", { changes, cell });
    this.page.post({ type: "fixes", version, cell, fixes });
  }

  private setFixing(isFixing: boolean): void {
    this.isFixing = isFixing;
    this.page.post({ type: "fixing", isFixing });
  }
}
