import * as vscode from "vscode";
import { rangesOverlap } from "../../core/sheet/index.js";
import { AlgsmithError, type Result } from "../../core/util/index.js";
import {
  FromGridSchema,
  type CellEdit,
  type Coordinates,
  type FromGrid,
  type GridCell,
  type GridView,
  type SeenCell,
  type ToGrid,
} from "../../protocol/grids.js";
import type { VersionedEdits } from "../../protocol/transforms.js";
import { attempt } from "../commands.js";
import type { Context } from "../context.js";
import { disposeWith, openPage, type Channel } from "../panels/channel.js";
import { askAndInsert } from "../search/asking.js";
import { Bookmark } from "../search/bookmark.js";
import type { Server } from "../server.js";
import { currentSettings } from "../settings.js";
import type { Anchor } from "../sheets/anchor.js";
import { isMisread, misreadError } from "../sheets/document.js";
import { applyEdits, editorRange } from "../sheets/edits.js";
import { FollowedSheet } from "../sheets/followedSheet.js";
import { columnsWithTab, editorShowing, focusSheet } from "../sheets/showing.js";

/** The extension's side of the grid view, which shows and edits a sheet's 3-style table. */
export class GridPanel {
  private readonly server: Server;
  private readonly page: Channel<ToGrid>;
  private readonly sheet: FollowedSheet<Anchor>;
  private grid: GridView | null = null;
  /** Matches the cell to select once the page has the grid. */
  private pending: ((cell: GridCell) => boolean) | undefined;
  /** The unfinished edit of a cell, which is written to the sheet if the page closes first. */
  private typed: CellEdit | null = null;
  /** Edits are made one after another, each on the text that the last one left. */
  private lastEdit = Promise.resolve();

  constructor(
    { extensionUri, server, activeSheet }: Context,
    private readonly panel: vscode.WebviewPanel,
    anchor: Anchor,
  ) {
    this.server = server;
    this.sheet = new FollowedSheet(anchor, () => void this.refresh());
    this.page = openPage<FromGrid, ToGrid>(panel, {
      extensionUri,
      name: "grid",
      accepts: FromGridSchema,
      receive: (message) => this.receive(message),
    });
    let wasActive = panel.active;
    disposeWith(
      panel,
      this.sheet,
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => this.follow(textEditor)),
      vscode.workspace.onDidChangeTextDocument(({ document }) => this.handleChange(document)),
      vscode.workspace.onDidSaveTextDocument((document) => this.handleChange(document)),
      panel.onDidChangeViewState(() => {
        // A command that goes to the editor may move its cursor before the panel hears that it has lost the focus.
        const editor = editorShowing(this.sheet.place.uri);
        if (editor && wasActive && panel.visible) this.follow(editor);
        wasActive = panel.active;
      }),
    );
    panel.onDidDispose(() => this.writeTyped());
    activeSheet.registerPanel(panel, () => this.sheet.place);
  }

  /** Selects the pair with these stickers, or else the cell at the cursor. */
  show(anchor: Anchor, stickers?: string): Promise<void> {
    const editor = editorShowing(anchor.uri);
    this.sheet.place = { uri: anchor.uri, line: anchor.line };
    this.pending = stickers ? ({ pair }) => pair?.stickers === stickers : editor && isAtCursorOf(editor);
    return this.refresh();
  }

  private receive(message: FromGrid): void {
    switch (message.type) {
      case "ready":
        this.writeTyped();
        return void this.refresh();
      case "selected":
        return void attempt("go to the cell", () => this.goTo(message.at, message.takesFocus));
      case "fixesWanted":
        return void attempt("look for a fix", () => this.sendFixes(message.cell));
      case "commutatorsWanted":
        return void attempt("find commutators", () => this.findCommutators(message.at));
      case "typed":
        this.typed = message.edit;
        this.showSaveState();
        break;
      case "edited":
        this.typed = null;
        this.enqueue("edit the cell", () => this.edit(message.cell, message.text));
        break;
      case "pasted":
        this.enqueue("paste the cells", () => this.paste(message.edits));
        break;
      case "save":
        this.enqueue(`save ${this.sheet.fileName}`, () => this.save());
        break;
      case "history":
        this.enqueue(message.step, () => this.step(message.step));
    }
  }

  private async refresh(): Promise<void> {
    if (!this.page.isReady) return;
    try {
      const grid = await this.sheet.look((place) => this.server.request("algsmith/grid", place));
      if (grid !== undefined) this.display(grid);
    } catch {
      this.page.post({ type: "nothing", reason: `${this.sheet.fileName} could not be read.` });
    }
  }

  private display(grid: GridView | null): void {
    const { fileName, place } = this.sheet;
    this.grid = grid;
    this.showSaveState();
    if (!grid) {
      const reason = `${fileName} has no 3-style grid, and no list of pairs in stickers or known letters.`;
      this.page.post({ type: "nothing", reason });
      return;
    }
    this.sheet.place = { ...place, line: grid.line };
    this.page.post({ type: "grid", uri: place.uri, fileName, grid });
    if (this.pending) this.select(this.pending);
    this.pending = undefined;
  }

  private handleChange({ uri }: vscode.TextDocument): void {
    if (uri.toString() === this.sheet.place.uri) this.showSaveState();
  }

  /** The editor gives a panel's tab no mark for unsaved work, so the title has one. */
  private showSaveState(): void {
    const { fileName, place } = this.sheet;
    const isDirty =
      this.typed !== null ||
      vscode.workspace.textDocuments.some(({ uri, isDirty }) => isDirty && uri.toString() === place.uri);
    this.panel.title = `${isDirty ? "● " : ""}Grid: ${fileName}`;
    this.page.post({ type: "saveState", isDirty });
  }

  /** Selects the cell at the cursor, or switches to the nearest table if the cursor has left this one. */
  private follow(editor: vscode.TextEditor): void {
    const { uri } = this.sheet.place;
    if (this.panel.active || editor.document.uri.toString() !== uri) return;
    const isAtCursor = isAtCursorOf(editor);
    if (this.page.isReady && this.grid?.version === editor.document.version && this.select(isAtCursor))
      return;
    this.sheet.place = { uri, line: editor.selection.active.line };
    this.pending = isAtCursor;
    this.sheet.changed();
  }

  private select(isWanted: (cell: GridCell) => boolean): boolean {
    const cells = this.grid?.cells ?? [];
    const row = cells.findIndex((each) => each.some(isWanted));
    if (row >= 0) this.page.post({ type: "select", at: { row, column: cells[row]!.findIndex(isWanted) } });
    return row >= 0;
  }

  private async goTo({ row, column }: Coordinates, takesFocus: boolean): Promise<void> {
    const { uri } = this.sheet.place;
    const isCurrent = (await this.sheet.document()).version === this.grid?.version;
    const range = isCurrent ? this.grid?.cells[row]?.[column]?.ranges[0] : undefined;
    if (takesFocus) return focusSheet(uri, range, this.panel);
    const editor = editorShowing(uri);
    if (!editor || !range) return;
    const { start, end } = editorRange(range);
    editor.selection = new vscode.Selection(end, start);
    editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  private async sendFixes(cell: SeenCell): Promise<void> {
    const fixes = await this.server.request("algsmith/cellFixes", { ...this.sheet.place, cell });
    this.page.post({ type: "fixes", cell, fixes: fixes ?? [] });
  }

  private async findCommutators({ row, column }: Coordinates): Promise<void> {
    const cell = this.grid?.cells[row]?.[column];
    if (!cell?.pair || !this.grid?.buffer) return;
    const cycle = `${this.grid.buffer} ${cell.pair.stickers}`;
    const question = { type: "commutator", cycle, hands: currentSettings().hands } as const;
    const start = cell.ranges[0]?.start ?? { line: this.grid.line, character: 0 };
    await Bookmark.during(await this.sheet.document(), editorRange({ start, end: start }), (place) =>
      askAndInsert(this.server, place, question),
    );
  }

  private enqueue(what: string, task: () => Promise<void>): void {
    this.lastEdit = this.lastEdit.then(() => attempt(what, task));
  }

  private writeTyped(): void {
    const { typed } = this;
    this.typed = null;
    if (typed) this.enqueue(`write “${typed.text}”`, () => this.edit(typed.cell, typed.text));
  }

  /** Requests edits and applies them. Returns an error message if that fails. */
  private async change(ask: () => Promise<Result<VersionedEdits | null>>): Promise<string | undefined> {
    const document = await this.sheet.document();
    if (await isMisread(document)) return misreadError(document.uri).message;
    const answer = await ask();
    if (!answer.ok) return answer.message;
    return answer.value && (await applyEdits(document, answer.value))
      ? undefined
      : "The sheet could not be changed.";
  }

  private async edit(cell: SeenCell, text: string): Promise<void> {
    const reason = await this.change(() =>
      this.server.tryRequest("algsmith/editCell", { ...this.sheet.place, cell, text }),
    );
    if (reason === undefined) return;
    if (!this.page.isOpen) throw new AlgsmithError(reason);
    this.page.post({ type: "refused", cell, text, reason });
  }

  private async paste(edits: readonly CellEdit[]): Promise<void> {
    const reason = await this.change(() =>
      this.server.tryRequest("algsmith/editCells", { ...this.sheet.place, edits }),
    );
    if (reason !== undefined) this.page.post({ type: "pasteRefused", reason });
  }

  private async save(): Promise<void> {
    const document = await this.sheet.document();
    if (!document.isUntitled) {
      if (!(await document.save()) && document.isDirty)
        throw new AlgsmithError("the editor could not write the file.");
      return;
    }
    // An untitled sheet gets a new address, unless the user cancels.
    const saved = await vscode.workspace.save(document.uri);
    if (saved) await this.show({ uri: saved.toString(), line: this.sheet.place.line });
  }

  /** VS Code's undo and redo act on the focused editor, so this focuses the sheet for a moment. */
  private async step(step: "undo" | "redo"): Promise<void> {
    const { uri } = this.sheet.place;
    const columns = columnsWithTab(uri);
    // A tab behind the panel is shown for a moment, rather than a second one opened.
    const isBehind = columns.length > 0 && columns.every((column) => column === this.panel.viewColumn);
    if (isBehind) await vscode.window.showTextDocument(await this.sheet.document(), columns[0]);
    else await focusSheet(uri, undefined, this.panel);
    await vscode.commands.executeCommand(step);
    this.panel.reveal();
  }
}

function isAtCursorOf({ selection: { active } }: vscode.TextEditor): (cell: GridCell) => boolean {
  return ({ ranges }) => ranges.some((range) => rangesOverlap(range, { start: active, end: active }));
}
