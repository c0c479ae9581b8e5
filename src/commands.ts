// What commands share: reporting failures, showing messages and asking the user.
import * as vscode from "vscode";
import { escapeUiText } from "./sheets/edits.js";

/** Runs a task and shows a failure as the notification "Could not <what>: <reason>". Never rejects. */
export async function attempt(what: string, task: () => PromiseLike<unknown>): Promise<void> {
  try {
    await task();
  } catch (error) {
    void showError(`Could not ${what}: ${reasonOf(error)}`);
  }
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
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
    { location: vscode.ProgressLocation.Window, title: escapeUiText(title) },
    () => work,
  );
}

/** Wraps a task so that a call is dropped while one with an equal argument still runs, as after a double click. */
export function ignoreRepeats<Argument>(
  task: (argument: Argument) => Promise<void>,
): (argument: Argument) => Promise<void> {
  const running = new Set<string>();
  return async (argument) => {
    const key = JSON.stringify(argument);
    if (running.has(key)) return;
    running.add(key);
    await task(argument).finally(() => running.delete(key));
  };
}

export function inform(text: string, ...buttons: string[]): Thenable<string | undefined> {
  return vscode.window.showInformationMessage(escapeUiText(text), ...buttons);
}

export function warn(text: string): Thenable<unknown> {
  return vscode.window.showWarningMessage(escapeUiText(text));
}

export function showError(text: string): Thenable<unknown> {
  return vscode.window.showErrorMessage(escapeUiText(text));
}

export function showStatus(text: string): void {
  vscode.window.setStatusBarMessage(escapeUiText(text), 5000);
}

export async function confirm(question: string, button: string, detail?: string): Promise<boolean> {
  return (await vscode.window.showWarningMessage(question, { modal: true, detail }, button)) === button;
}

/** Shows a quick pick until a listener that `listen` adds calls `choose`. Gives undefined if the user closes it. */
export function runPicker<Choice>(
  picker: vscode.QuickPick<vscode.QuickPickItem>,
  listen: (choose: (choice: Choice | undefined) => void) => unknown,
): Promise<Choice | undefined> {
  return new Promise<Choice | undefined>((resolve) => {
    listen(resolve);
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  }).finally(() => picker.dispose());
}

export function separator(label = ""): vscode.QuickPickItem {
  return { label, kind: vscode.QuickPickItemKind.Separator };
}

export function svgUri(svg: string): vscode.Uri {
  return vscode.Uri.parse(`data:image/svg+xml;base64,${btoa(svg)}`);
}
