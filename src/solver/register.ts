import * as v from "valibot";
import * as vscode from "vscode";
import {
  FromSolverSchema,
  SolverPresetSchema,
  type FromSolver,
  type SolverPreset,
  type SolverTab,
  type ToSolver,
} from "../../protocol/solver.js";
import type { Context } from "../context.js";
import { openPage, type DisposableLike } from "../panels/channel.js";
import { registerSinglePanel } from "../panels/single.js";
import { runSearchSharingConsent } from "../search/progress.js";
import { Inserter } from "../sheets/insertion.js";
import { watchCursor } from "./cursor.js";
import { insert } from "./insertion.js";
import { SolverRuns } from "../../client/solverRuns.js";

/** Hidden from the palette, where `openSolver` and `openScrambles` also choose the tab. */
const REVEAL = "algsmith.revealSolver";

export function registerSolver(context: Context): vscode.Disposable {
  const { extensionUri, server, activeSheet } = context;
  /** The tab that a command asked for, held until the page is ready. */
  let wanted: Extract<ToSolver, { type: "show" }> | undefined;
  let sendWanted: (() => void) | undefined;

  function open(tab: SolverTab, preset: SolverPreset | null): Thenable<unknown> {
    wanted = { type: "show", tab, preset };
    sendWanted?.();
    return vscode.commands.executeCommand(REVEAL);
  }

  function connect(panel: vscode.WebviewPanel): DisposableLike {
    const page = openPage<FromSolver, ToSolver>(panel, {
      extensionUri,
      name: "solver",
      accepts: FromSolverSchema,
      receive,
      settings: ({ palette, hands }) => [{ type: "settings", palette, hands }],
    });
    const { post } = page;
    const inserter = new Inserter(activeSheet, panel);
    const runs = new SolverRuns((job, listener) => runSearchSharingConsent(server, job, listener), post);
    const cursor = watchCursor(context, panel, (here) => post({ type: "cursor", here }));

    sendWanted = () => {
      if (!wanted || !page.isReady) return;
      if (!activeSheet.editor) post({ type: "noSheet" });
      post(wanted);
      if (wanted.tab === "solve" && !runs.isRunning("solve")) post({ type: "followCursor" });
      wanted = undefined;
    };

    function receive(message: FromSolver): void {
      if (message.type === "ready") {
        runs.resend();
        cursor.reportAfresh();
        sendWanted?.();
      } else if (message.type === "start") void runs.start(message.job);
      else if (message.type === "cancel") runs.cancel(message.tab);
      else inserter.add("the moves", message, () => insert(message, server, inserter));
    }

    return runs;
  }

  return vscode.Disposable.from(
    registerSinglePanel({ command: REVEAL, viewType: "algsmith.solver", title: "Solver", connect }),
    // A menu passes the file that it was opened on, which is no preset.
    vscode.commands.registerCommand("algsmith.openSolver", (preset: unknown) =>
      open("solve", v.is(SolverPresetSchema, preset) ? preset : null),
    ),
    vscode.commands.registerCommand("algsmith.openScrambles", () => open("scrambles", null)),
  );
}
