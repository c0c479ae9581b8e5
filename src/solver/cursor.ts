import * as vscode from "vscode";
import { namesScramble, normaliseStepName } from "../../core/sheet/index.js";
import type { CursorState } from "../../protocol/solver.js";
import type { Context } from "../context.js";
import { disposeWith } from "../panels/channel.js";
import type { Server } from "../server.js";
import { fileNameOf } from "../sheets/document.js";
import { plainPosition } from "../sheets/edits.js";

const DEBOUNCE_MS = 120;

/** Reports the state at the cursor when it changes, debounced. `reportAfresh` is for a page that has just loaded. */
export function watchCursor(
  { server, activeSheet }: Context,
  panel: vscode.WebviewPanel,
  report: (here: CursorState | null) => void,
): { reportAfresh(): void } {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastRequest = 0;
  let lastReport: string | undefined;

  async function update(): Promise<void> {
    const requestId = ++lastRequest;
    const { editor } = activeSheet;
    const here = editor ? await stateAtCursor(server, editor) : null;
    if (requestId !== lastRequest) return;
    const text = JSON.stringify(here);
    if (text !== lastReport) report(here);
    lastReport = text;
  }

  function updateSoon(changed?: vscode.TextDocument): void {
    if (!panel.visible || (changed && !server.serves(changed))) return;
    clearTimeout(timer);
    timer = setTimeout(() => void update(), DEBOUNCE_MS);
  }

  disposeWith(
    panel,
    { dispose: () => clearTimeout(timer) },
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => updateSoon(textEditor.document)),
    vscode.workspace.onDidChangeTextDocument(({ document }) => updateSoon(document)),
    vscode.window.onDidChangeActiveTextEditor(() => updateSoon()),
    server.foreignDocuments.onDidChange(() => updateSoon()),
  );
  return {
    reportAfresh() {
      lastReport = undefined;
      void update();
    },
  };
}

async function stateAtCursor(
  server: Server,
  { document, selection }: vscode.TextEditor,
): Promise<CursorState | null> {
  const origin = { uri: document.uri.toString(), position: plainPosition(selection.active) };
  // A server that cannot answer has already been reported by its client.
  const here = await server.request("algsmith/stateAt", origin).catch(() => null);
  if (!here) return null;
  const { state, moves, lowercase, hold, label, side, insertAt } = here;
  const isScramble = label !== null && namesScramble(normaliseStepName(label));
  const place = `${fileNameOf(document.uri)}:${insertAt.line + 1}`;
  return { state, moves, case: isScramble ? null : here.case, lowercase, hold, label, side, place, origin };
}
