import * as vscode from "vscode";
import { command } from "../commands.js";
import { moveCursor } from "../sheets/edits.js";
import { showNewSheet } from "../sheets/showing.js";
import { CURSOR, TEMPLATES, type Template } from "./templates.js";

/** Sheets that are generated or imported by their own commands. */
const GENERATED = [
  { label: "3-style…", description: "a commutator for every letter pair", id: "algsmith.newThreeStyleSheet" },
  { label: "Algset…", description: "generate every alg of a set, such as ZBLL", id: "algsmith.newAlgset" },
  { label: "From a spreadsheet…", description: "import xlsx, CSV or TSV", id: "algsmith.importSheet" },
];

export function registerTemplates(): vscode.Disposable {
  return command("algsmith.newSheet", "make a sheet", (id) => {
    const template = TEMPLATES.find((each) => each.id === id);
    return template ? open(template) : pickAndOpen();
  });
}

async function pickAndOpen(): Promise<void> {
  const items = [
    ...TEMPLATES.map((each) => ({ label: each.title, description: each.description, run: () => open(each) })),
    ...GENERATED.map(({ id, ...item }) => ({ ...item, run: () => vscode.commands.executeCommand(id) })),
  ];
  const options = { title: "New Alg Sheet", placeHolder: "Start from", matchOnDescription: true };
  await (await vscode.window.showQuickPick(items, options))?.run();
}

async function open({ text, opensPreview }: Template): Promise<void> {
  const [before = "", after = ""] = text().split(CURSOR);
  const editor = await showNewSheet(before + after, vscode.ViewColumn.One);
  moveCursor(editor, editor.document.positionAt(before.length));
  if (opensPreview)
    await vscode.commands.executeCommand("algsmith.openPreview", { mode: "case", preserveFocus: true });
}
