import * as vscode from "vscode";
import type { InlinePicture } from "../protocol/requests.js";
import { svgUri } from "./commands.js";
import type { Context } from "./context.js";
import { currentSettings, onSettingsChange } from "./settings.js";

const DELAY_MS = 60;
/** Lines drawn above and below those in view, so that scrolling finds them ready. */
const MARGIN = 15;

/** Keeps a small picture of its case in front of each alg in view. */
export function showInlinePictures({ server }: Context): vscode.Disposable {
  const decoration = vscode.window.createTextEditorDecorationType({
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
    // `textDecoration` is the only way to give an attachment other CSS.
    before: {
      margin: "0 0.4em 0 0",
      height: "17px",
      textDecoration: "none; vertical-align: middle; line-height: 0",
    },
  });
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function draw(editor: vscode.TextEditor): Promise<void> {
    const { document, visibleRanges } = editor;
    if (!server.serves(document) || !currentSettings().inlinePictures) {
      editor.setDecorations(decoration, []);
      return;
    }
    const answers = await Promise.all(
      lineSpansOf(visibleRanges).map((lines) =>
        server.request("algsmith/inlinePictures", { uri: document.uri.toString(), ...lines }),
      ),
    );
    if (answers.some((answer) => answer?.version !== document.version)) return;
    editor.setDecorations(decoration, answers.flatMap((answer) => answer?.pictures ?? []).map(decorationOf));
  }

  function drawSoon(): void {
    clearTimeout(timer);
    // A request fails only while the server restarts, which the client reports itself.
    timer = setTimeout(() => void Promise.allSettled(vscode.window.visibleTextEditors.map(draw)), DELAY_MS);
  }

  drawSoon();
  return vscode.Disposable.from(
    decoration,
    { dispose: () => clearTimeout(timer) },
    vscode.window.onDidChangeVisibleTextEditors(drawSoon),
    vscode.window.onDidChangeTextEditorVisibleRanges(drawSoon),
    vscode.workspace.onDidOpenTextDocument(drawSoon),
    server.foreignDocuments.onDidChange(drawSoon),
    vscode.workspace.onDidChangeTextDocument(({ document }) => server.serves(document) && drawSoon()),
    onSettingsChange(drawSoon),
  );
}

/** Folds break the view into several ranges. The spans never overlap, or an alg would get two pictures. */
function lineSpansOf(ranges: readonly vscode.Range[]): { firstLine: number; lastLine: number }[] {
  return ranges.map(({ start, end }, index) => ({
    firstLine: start.line - (index === 0 ? MARGIN : 0),
    lastLine: end.line + (index === ranges.length - 1 ? MARGIN : 0),
  }));
}

function decorationOf({ position: { line, character }, svg }: InlinePicture): vscode.DecorationOptions {
  return {
    range: new vscode.Range(line, character, line, character + 1),
    renderOptions: { before: { contentIconPath: svgUri(svg) } },
  };
}
