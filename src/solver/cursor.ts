import * as vscode from "vscode";
import { namesScramble, normaliseStepName } from "../../core/sheet/index.js";
import type { CursorState } from "../../protocol/solver.js";
import type { Context } from "../context.js";
import type { Server } from "../server.js";
import { fileNameOf } from "../sheets/document.js";

const DEBOUNCE_MS = 120;

/** Reports the state at the cursor when it changes, debounced. */
export class CursorWatcher implements vscode.Disposable {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastRequest = 0;
  private lastReport: string | undefined;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly context: Context,
    panel: vscode.WebviewPanel,
    private readonly report: (here: CursorState | null) => void,
  ) {
    const { server } = context;
    const scheduleUpdate = (): void => {
      if (!panel.visible) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.update(), DEBOUNCE_MS);
    };
    const updateIfServed = (document: vscode.TextDocument): void => {
      if (server.serves(document)) scheduleUpdate();
    };
    this.listeners = vscode.Disposable.from(
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => updateIfServed(textEditor.document)),
      vscode.workspace.onDidChangeTextDocument(({ document }) => updateIfServed(document)),
      vscode.window.onDidChangeActiveTextEditor(scheduleUpdate),
      server.foreignDocuments.onDidChange(scheduleUpdate),
    );
  }

  /** Reports the state even if it is unchanged, for a page that has just loaded. */
  reportAfresh(): void {
    this.lastReport = undefined;
    void this.update();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listeners.dispose();
  }

  private async update(): Promise<void> {
    const requestId = ++this.lastRequest;
    const { editor } = this.context.activeSheet;
    const here = editor ? await stateAtCursor(this.context.server, editor) : null;
    if (requestId !== this.lastRequest) return;
    const text = JSON.stringify(here);
    if (text !== this.lastReport) this.report(here);
    this.lastReport = text;
  }
}

async function stateAtCursor(
  server: Server,
  { document, selection }: vscode.TextEditor,
): Promise<CursorState | null> {
  const { line, character } = selection.active;
  const origin = { uri: document.uri.toString(), position: { line, character } };
  // A server that cannot answer has already been reported by its client.
  const here = await server.request("algsmith/stateAt", origin).catch(() => null);
  if (!here) return null;
  const { state, moves, lowercase, hold, label, side, insertAt } = here;
  const isScramble = label !== null && namesScramble(normaliseStepName(label));
  const place = `${fileNameOf(document.uri)}:${insertAt.line + 1}`;
  return { state, moves, case: isScramble ? null : here.case, lowercase, hold, label, side, place, origin };
}
