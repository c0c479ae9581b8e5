import * as vscode from "vscode";
import { caseStyleOf } from "../../core/picture/index.js";
import { caseSolvedBy, holdName, stateOf, stickerString, WHITE_TOP } from "../../core/puzzle/index.js";
import { FromStateSchema, type FromState, type ToState } from "../../protocol/state.js";
import { attempt } from "../commands.js";
import type { Context } from "../context.js";
import { openPage, type DisposableLike } from "../panels/channel.js";
import { registerSinglePanel } from "../panels/single.js";
import { algAt, type ChosenAlg } from "../sheets/algAtCursor.js";

export function registerState({ extensionUri, server, activeSheet }: Context): vscode.Disposable {
  function connect(panel: vscode.WebviewPanel): DisposableLike {
    const page = openPage<FromState, ToState>(panel, {
      extensionUri,
      name: "state",
      accepts: FromStateSchema,
      settings: ({ palette }) => [{ type: "palette", palette }],
      receive(message) {
        if (message.type === "solve") void vscode.commands.executeCommand("algsmith.openSolver", message);
        else if (message.type !== "ready")
          void attempt("start from the alg", () => sendState(message.source));
      },
    });
    const sendState = async (source: "alg" | "case"): Promise<void> =>
      page.post(stateMessage(await algAt(server, activeSheet.editor), source));
    return page;
  }

  return registerSinglePanel({
    command: "algsmith.setUpState",
    viewType: "algsmith.state",
    title: "Set Up a State",
    connect,
  });
}

function stateMessage({ alg, hold }: ChosenAlg, source: "alg" | "case"): ToState {
  const state = source === "alg" ? stateOf(alg) : caseSolvedBy(stateOf(alg));
  const usualHold = source === "alg" ? WHITE_TOP : caseStyleOf(state).hold;
  return { type: "state", stickers: stickerString(state), hold: holdName(hold ?? usualHold) };
}
