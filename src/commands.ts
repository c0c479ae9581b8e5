import * as vscode from "vscode";
import { inert } from "./sheets/edits.js";

/** Runs a task that nobody waits for. If it fails, the user reads "Could not", `what`, and the reason. */
export async function attempt(what: string, task: () => PromiseLike<unknown>): Promise<void> {
  try {
    await task();
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    void vscode.window.showErrorMessage(inert(`Could not ${what}: ${reason}`));
  }
}

/** Registers a command whose failure `attempt` reports. */
export function command(
  id: string,
  what: string,
  run: (argument: unknown) => PromiseLike<unknown>,
): vscode.Disposable {
  return vscode.commands.registerCommand(id, (argument: unknown) => attempt(what, () => run(argument)));
}

export function withProgress<Result>(title: string, work: Promise<Result>): Thenable<Result> {
  return vscode.window.withProgress(
    { location: vscode.ProgressLocation.Window, title: inert(title) },
    () => work,
  );
}
