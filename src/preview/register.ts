import * as v from "valibot";
import * as vscode from "vscode";
import { fieldsOf, readField } from "../../core/util/index.js";
import {
  FromPreviewSchema,
  PreviewModeSchema,
  PreviewPlaceSchema,
  type FromPreview,
  type PreviewMode,
  type ToPreview,
} from "../../protocol/preview.js";
import type { Context } from "../context.js";
import { disposeWith, openPage } from "../panels/channel.js";
import { SinglePanel } from "../panels/single.js";
import { MoveMark, MoveWriter, SheetCursor } from "./cursor.js";
import { AlgFollower, type MoveOnPage } from "./follower.js";

/** A window has one preview, which follows the cursor from sheet to sheet. */
export function registerPreview(context: Context): vscode.Disposable {
  const single = new SinglePanel({
    viewType: "algsmith.preview",
    title: "Preview",
    connect: (panel, saved) => connectPreview(context, panel, saved),
  });

  /** A keybinding may give `{ mode, preserveFocus }`. */
  function open(options: unknown): void {
    const { mode, preserveFocus } = fieldsOf(options);
    const panel = single.current?.panel;
    // Running the command again focuses the preview, so that it can be reached by keyboard.
    if (panel?.visible) panel.reveal(panel.viewColumn, preserveFocus === true);
    else single.reveal(undefined, true);
    if (v.is(PreviewModeSchema, mode)) single.current?.view.choose(mode);
  }

  return vscode.Disposable.from(single, vscode.commands.registerCommand("algsmith.openPreview", open));
}

/** Ties the preview's page to the sheet being edited. `saved` says where its alg was before the window reloaded. */
function connectPreview(
  { extensionUri, server, activeSheet }: Context,
  panel: vscode.WebviewPanel,
  saved: unknown,
): { choose(mode: PreviewMode): void } {
  const page = openPage<FromPreview, ToPreview>(panel, {
    extensionUri,
    name: "preview",
    accepts: FromPreviewSchema,
    receive,
    settings: ({ palette, hands }) => [
      { type: "palette", palette },
      { type: "hands", hands },
    ],
  });
  const cursor = new SheetCursor(server);
  activeSheet.registerPanel(panel, () => {
    const { spot } = cursor;
    return spot?.document.isClosed === false
      ? { uri: spot.document.uri.toString(), line: spot.position.line }
      : undefined;
  });
  const mark = new MoveMark();
  const follower = new AlgFollower(server, cursor, (message) => {
    mark.clear();
    page.post(message);
  });
  const writer = new MoveWriter(cursor);
  const lastPlace = readField(saved, "place", PreviewPlaceSchema);
  const restored = lastPlace ? follower.restore(lastPlace) : Promise.resolve();

  /** A mode to send once the page is ready. */
  let waitingMode: PreviewMode | undefined;

  function choose(mode: PreviewMode | undefined): void {
    waitingMode = page.isReady ? undefined : mode;
    if (page.isReady && mode) page.post({ type: "mode", mode });
  }

  function receive(message: FromPreview): void {
    switch (message.type) {
      case "ready":
        choose(waitingMode);
        void restored.then(() => follower.resume());
        break;
      case "moveReached":
        mark.show(follower.reach(message));
        break;
      case "movePicked":
        void pick(message);
        break;
      case "writeMove":
        writer.write(message.text);
    }
  }

  async function pick(move: MoveOnPage): Promise<void> {
    const location = await follower.pick(move);
    if (location) await cursor.moveQuietly(location.document, location.range.end);
    mark.show(location);
  }

  panel.onDidChangeViewState(() => {
    if (panel.visible) return;
    follower.suspend();
    mark.clear();
  });
  disposeWith(panel, cursor, follower, mark);
  return { choose };
}
