import * as vscode from "vscode";
import { METRICS } from "../../core/analysis/index.js";
import { TRANSFORMS_WITH_ARGUMENT, type TransformWithArgument } from "../../core/transform/index.js";
import { counted, fieldsOf } from "../../core/util/index.js";
import {
  SCOPES,
  type SortKey,
  type TransformChoices,
  type TransformJob,
  type TransformScope,
} from "../../protocol/transforms.js";
import { inform, runPicker, separator, showError, warn } from "../commands.js";
import type { Context } from "../context.js";
import type { Server } from "../server.js";
import { sheetCommand } from "../sheets/activeSheet.js";
import { markupOf } from "../sheets/document.js";
import { applyEdits, escapeUiText, moveCursor, selectionsIn } from "../sheets/edits.js";

const SORT_KEYS: readonly SortKey[] = ["effort", ...METRICS];

export function registerTransforms({ server }: Context): vscode.Disposable {
  /** The first line of the last edit. After "Extract to a name", it holds the new name's definition. */
  let editedLine = 0;
  return vscode.Disposable.from(
    sheetCommand(server, "algsmith.transform", "transform", (editor, options) =>
      transform(server, editor, options),
    ),
    sheetCommand(server, "algsmith.sortAlternatives", "sort", (editor, options) =>
      sortAlternatives(server, editor, options),
    ),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (server.serves(document) && contentChanges.length > 0)
        editedLine = contentChanges.reduce((first, { range }) => Math.min(first, range.start.line), Infinity);
    }),
    sheetCommand(server, "algsmith.renameAt", "rename", async (editor) => {
      moveCursor(editor, { line: editedLine, character: 0 });
      await vscode.commands.executeCommand("editor.action.rename");
    }),
  );
}

/** A keybinding may give `{ steps, scope }`, and then nothing is asked. */
async function transform(server: Server, editor: vscode.TextEditor, options: unknown): Promise<void> {
  const { steps, scope } = fieldsOf(options);
  const { document } = editor;
  const start = {
    ...selectionsIn(editor),
    scope: SCOPES.find((known) => known === scope) ?? "selection",
    steps: "",
  };
  const job = typeof steps === "string" ? { ...start, steps } : await pickTransform(server, start);
  const answer = job && (await server.tryRequest("algsmith/transform", job));
  if (answer?.ok === false) return void showError(answer.message);
  const result = answer?.value;
  if (result && (await applyEdits(document, result))) {
    reportSkipped(result.unreadableLines, ["has an error", "have errors"]);
    const markup = markupOf(document);
    const reason = markup ? `could break the ${markup},` : "would be too long or misread,";
    reportSkipped(result.skippedLines, [reason, reason]);
  }
}

function reportSkipped(lines: readonly number[], [singular, plural]: readonly [string, string]): void {
  if (lines.length === 0) return;
  const numbers = lines.slice(0, 10).map((line) => line + 1);
  const places = numbers.join(", ") + (lines.length > 10 ? " …" : "");
  const were =
    lines.length === 1
      ? `${singular} and was left as it is: line`
      : `${plural} and were left as they are: lines`;
  void warn(`${counted(lines.length, "alg")} ${were} ${places}.`);
}

/** A keybinding may give `{ by }`. */
async function sortAlternatives(server: Server, editor: vscode.TextEditor, options: unknown): Promise<void> {
  const { by } = fieldsOf(options);
  const items = SORT_KEYS.map((key) => ({ key, label: key === "effort" ? "Effort" : key.toUpperCase() }));
  const prompt = { title: "Sort Alternatives", placeHolder: "The lowest comes first" };
  const key =
    SORT_KEYS.find((known) => known === by) ?? (await vscode.window.showQuickPick(items, prompt))?.key;
  const result = key && (await server.tryRequest("algsmith/sort", { ...selectionsIn(editor), key }));
  if (result?.ok === false) return void showError(result.message);
  if (!result?.value) return;
  if (result.value.edits.length > 0) await applyEdits(editor.document, result.value);
  else void inform("Nothing to sort: these algs are in order already, or have no alternatives.");
}

type Choice =
  | { readonly kind: "step"; readonly name: string }
  | { readonly kind: "argument"; readonly step: TransformWithArgument }
  | { readonly kind: "scope"; readonly scope: TransformScope }
  | { readonly kind: "finish" };

interface Item extends vscode.QuickPickItem {
  readonly choice?: Choice;
}

const CHAIN_BUTTON = {
  iconPath: new vscode.ThemeIcon("add"),
  tooltip: "Add this step and choose another (or type a comma)",
};

const SCOPE_NAMES: Readonly<Record<TransformScope, string>> = {
  selection: "the selection",
  section: "this section",
  file: "the whole file",
};

/** Lets the user choose steps and a scope, with a preview of each. Returns undefined if they cancel. */
async function pickTransform(server: Server, start: TransformJob): Promise<TransformJob | undefined> {
  let job = start;
  for (;;) {
    const choices = await server.request("algsmith/transformChoices", job);
    const picked = choices ? await showChoices(job, choices) : undefined;
    if (!picked) return undefined;
    const { choice, chains } = picked;
    if (choice.kind === "finish") return job;
    if (choice.kind === "scope") {
      job = { ...job, scope: choice.scope };
      continue;
    }
    const step = choice.kind === "step" ? choice.name : await askForArgument(server, job, choice.step);
    if (step !== undefined) job = withStep(job, step);
    if (step !== undefined && !chains) return job;
  }
}

function showChoices(
  job: TransformJob,
  choices: TransformChoices,
): Promise<{ choice: Choice; chains: boolean } | undefined> {
  const picker = vscode.window.createQuickPick<Item>();
  picker.title = titleOf(job, choices);
  picker.placeholder =
    choices.algs > 0
      ? "Enter applies a step; a comma adds it and asks for the next"
      : "There is no alg without errors here";
  picker.matchOnDescription = true;
  picker.items = itemsOf(job, choices);
  return runPicker(picker, (choose) => {
    const finish = (item: Item | undefined, chains: boolean): void => {
      if (item?.choice) choose({ choice: item.choice, chains });
    };
    picker.onDidAccept(() => finish(picker.activeItems[0], false));
    picker.onDidTriggerItemButton(({ item }) => finish(item, true));
    let active: Item | undefined;
    picker.onDidChangeActive(([item]) => (active = item ?? active));
    picker.onDidChangeValue((value) => {
      if (value.endsWith(","))
        finish(picker.items.find((item) => item.description === value.slice(0, -1)) ?? active, true);
    });
  });
}

function titleOf({ scope, steps }: TransformJob, { algs, unreadable }: TransformChoices): string {
  const skipped = unreadable > 0 ? `, and not ${unreadable} with errors` : "";
  return escapeUiText(
    `Transform ${SCOPE_NAMES[scope]} (${counted(algs, "alg")}${skipped})${steps && `: ${steps.replaceAll(",", " → ")} → …`}`,
  );
}

function itemsOf(job: TransformJob, { algs, soFar, choices }: TransformChoices): Item[] {
  const finish: Item = {
    label: "$(check) Apply",
    detail: escapeUiText(soFar ?? "Nothing changes"),
    choice: { kind: "finish" },
  };
  const scopes = SCOPES.filter((scope) => scope !== job.scope).map((scope): Item => ({
    label: `$(selection) Work on ${SCOPE_NAMES[scope]}…`,
    choice: { kind: "scope", scope },
  }));
  const steps = choices.map(({ name, title, preview }): Item => ({
    label: title,
    description: name,
    detail: escapeUiText(preview) || "Nothing is left",
    buttons: [CHAIN_BUTTON],
    choice: { kind: "step", name },
  }));
  const withArgument = TRANSFORMS_WITH_ARGUMENT.map((step): Item => ({
    label: `${step.title}…`,
    description: step.name,
    buttons: [CHAIN_BUTTON],
    choice: { kind: "argument", step },
  }));
  if (algs === 0) return scopes;
  const [common, rare] = [steps.slice(0, 4), steps.slice(4)];
  const first = job.steps ? [finish, ...common] : common;
  return [...first, separator(), ...scopes, separator(), ...withArgument, ...rare];
}

async function askForArgument(
  server: Server,
  job: TransformJob,
  step: TransformWithArgument,
): Promise<string | undefined> {
  const argument = await vscode.window.showInputBox({
    title: step.title,
    prompt: step.prompt,
    placeHolder: step.example,
    async validateInput(text) {
      const tried = withStep(job, `${step.name}=${text}`);
      const choices = await server.tryRequest("algsmith/transformChoices", tried);
      if (!choices.ok) return escapeUiText(choices.message);
      return choices.value?.soFar
        ? { message: escapeUiText(choices.value.soFar), severity: vscode.InputBoxValidationSeverity.Info }
        : undefined;
    },
  });
  return argument === undefined ? undefined : `${step.name}=${argument}`;
}

function withStep(job: TransformJob, step: string): TransformJob {
  return { ...job, steps: job.steps ? `${job.steps},${step}` : step };
}
