import * as vscode from "vscode";
import { caseStyleOf, drawAlg, viewsOf, type PictureView } from "../../core/picture/index.js";
import { caseSolvedBy, isCubeAlg, stateOf, type Alg, type Puzzle } from "../../core/puzzle/index.js";
import {
  FromPictureSchema,
  PICTURE_FORMATS,
  PICTURE_SIZE,
  type FromPicture,
  type PictureFormat,
  type ToPicture,
} from "../../protocol/pictures.js";
import { svgUri } from "../commands.js";
import { openPage, savePicture, type Channel } from "../panels/channel.js";
import type { Server } from "../server.js";
import { currentSettings } from "../settings.js";
import { anyAlgAt } from "../sheets/algAtCursor.js";

interface CasePicture {
  readonly name: string;
  readonly format: PictureFormat;
  readonly svg: string;
}

const VIEW_TITLES: Readonly<Record<PictureView, string>> = {
  isometric: "Isometric",
  top: "Top view",
  net: "Net",
};
const FORMAT_USES: Readonly<Record<PictureFormat, string>> = {
  png: "pastes anywhere",
  svg: "sharp at any size",
};
const NOTICE_MS = 4000;

export async function saveCasePicture(server: Server, extensionUri: vscode.Uri): Promise<void> {
  const picture = await choosePicture(server, "Save Picture");
  if (!picture) return;
  const { name, format, svg } = picture;
  const outcome = format === "png" ? await runPicturePage(extensionUri, svg, "draw") : undefined;
  if (format === "svg") await savePicture({ name, format, data: svg });
  else if (outcome?.type === "drawn") await savePicture({ name, format, data: outcome.png });
}

export async function copyCasePicture(server: Server, extensionUri: vscode.Uri): Promise<void> {
  const picture = await choosePicture(server, "Copy Picture");
  if (!picture) return;
  const { format, svg } = picture;
  if (format === "svg") await vscode.env.clipboard.writeText(svg);
  else if (!(await runPicturePage(extensionUri, svg, "copy"))) return;
  vscode.window.setStatusBarMessage(`$(check) Copied the picture as ${format.toUpperCase()}`, NOTICE_MS);
}

/** Offers each view of the case at the cursor in each format, the view that suits the case first. */
async function choosePicture(server: Server, title: string): Promise<CasePicture | undefined> {
  const { alg, hold, label } = await anyAlgAt(server, vscode.window.activeTextEditor);
  const name = label ?? (alg.puzzle.cube ? "cube" : alg.puzzle.name);
  const { palette } = currentSettings();
  const draw = (view: PictureView, size: number): string =>
    drawAlg(alg, "case", { view, size, hold, palette });
  const items = viewsFor(alg).flatMap((view) =>
    PICTURE_FORMATS.map((format) => ({
      label: `${VIEW_TITLES[view]} as ${format.toUpperCase()}`,
      description: FORMAT_USES[format],
      iconPath: svgUri(draw(view, 16)),
      view,
      format,
    })),
  );
  const chosen = await vscode.window.showQuickPick(items, {
    title,
    placeHolder: "Choose a view and a format",
  });
  return chosen && { name, format: chosen.format, svg: draw(chosen.view, PICTURE_SIZE) };
}

/** The view that suits the case comes first. */
function viewsFor(alg: Alg<Puzzle>): PictureView[] {
  const best = isCubeAlg(alg) ? [caseStyleOf(caseSolvedBy(stateOf(alg))).view] : [];
  return [...new Set([...best, ...viewsOf(alg.puzzle)])];
}

type Outcome = Exclude<FromPicture, { type: "ready" }>;

/** Opens a temporary webview to draw or copy a PNG. Returns undefined if the user closes it first. */
async function runPicturePage(
  extensionUri: vscode.Uri,
  svg: string,
  task: ToPicture["task"],
): Promise<Outcome | undefined> {
  const editor = vscode.window.activeTextEditor;
  const panel = vscode.window.createWebviewPanel("algsmith.picture", "Picture", vscode.ViewColumn.Active);
  const outcome = await new Promise<Outcome | undefined>((resolve) => {
    const page: Channel<ToPicture> = openPage<FromPicture, ToPicture>(panel, {
      extensionUri,
      name: "picture",
      accepts: FromPictureSchema,
      receive: (message) =>
        message.type === "ready" ? page.post({ type: "picture", svg, task }) : resolve(message),
    });
    panel.onDidDispose(() => resolve(undefined));
  });
  panel.dispose();
  // Closing the webview would otherwise leave nothing focused.
  if (outcome && editor) await vscode.window.showTextDocument(editor.document, editor.viewColumn);
  return outcome;
}
