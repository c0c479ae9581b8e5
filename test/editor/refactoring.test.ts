import assert from "node:assert/strict";
import * as vscode from "vscode";
import { eventually } from "../support/eventually.js";
import { ask, closeFiles, open } from "./support.js";

const { executeCommand } = vscode.commands;

describe("refactoring in the editor", () => {
  afterEach(closeFiles);

  async function ready(text) {
    const document = await open(text);
    await ask("executeInlayHintProvider", document.uri, new vscode.Range(0, 0, 9, 0));
    return document;
  }

  it("transforms at several cursors, and one undo takes it back", async () => {
    const document = await ready("R U\nF U\nL U");
    vscode.window.activeTextEditor!.selections = [0, 2].map((line) => new vscode.Selection(line, 1, line, 1));
    await executeCommand("algsmith.transform", { steps: "invert,conjugate=D" });
    assert.equal(document.getText(), "[D: U' R']\nF U\n[D: U' L']");
    await executeCommand("undo");
    await eventually(() => assert.equal(document.getText(), "R U\nF U\nL U"));
  });

  it("opens a template, and makes its safe fixes in one step of undo", async () => {
    await executeCommand("algsmith.newSheet", "mistakes");
    const { document } = vscode.window.activeTextEditor!;
    const before = document.getText();
    await ask("executeInlayHintProvider", document.uri, new vscode.Range(0, 0, 9, 0));
    await executeCommand("algsmith.fixAll");
    assert.match(document.getText(), /^Ub: M2 U M U2 M' U M2\n.*\nT: .* F'\n.*\nY: .*\)$/m);
    await executeCommand("refactorPreview.discard");
    await vscode.window.showTextDocument(document);
    await executeCommand("undo");
    await eventually(() => assert.equal(document.getText(), before));
  });

  it("gives a rare transform to a keybinding that asks for its kind, and not to the light bulb", async () => {
    const { uri } = await ready("r F U");
    const titles = async (kind?) =>
      (await ask("executeCodeActionProvider", uri, new vscode.Range(0, 0, 0, 0), kind)).map(
        ({ title }) => title,
      );
    assert.deepEqual(await titles(), [
      "Invert: U' F' r'",
      "Mirror: l' F' U'",
      "Remove AUF: r F",
      "Transform…",
    ]);
    assert.deepEqual(await titles("refactor.rewrite.to-wca"), ["Write r as Rw: Rw F U"]);
  });

  it("renames an extracted name by a command without arguments, which a refresh of the actions would drop", async () => {
    const { uri } = await ready("L U\nR U F D");
    const actions = await ask(
      "executeCodeActionProvider",
      uri,
      new vscode.Range(1, 0, 1, 3),
      "refactor.extract",
      1,
    );
    const { edit, command } = actions.find(({ title }) => title === "Extract to a name");
    assert.deepEqual(command.arguments ?? [], []);
    await vscode.workspace.applyEdit(edit);
    // The command ends only when the rename box closes.
    void executeCommand(command.command);
    await eventually(() =>
      assert.ok(vscode.window.activeTextEditor!.selection.active.isEqual(new vscode.Position(1, 0))),
    );
    await executeCommand("cancelRenameInput");
  });

  it("follows, renames, formats and sorts", async () => {
    const document = await ready("ab=RU’\nlong: F $ab F’ ! M U");
    const use = new vscode.Position(1, 9);
    assert.equal((await ask("executeDefinitionProvider", document.uri, use))[0].range.start.line, 0);
    await vscode.workspace.applyEdit(
      await executeCommand("vscode.executeDocumentRenameProvider", document.uri, use, "cd"),
    );
    await executeCommand("editor.action.formatDocument");
    await executeCommand("cursorBottom");
    await executeCommand("algsmith.sortAlternatives", { by: "stm" });
    assert.equal(document.getText(), "cd =  R U'\nlong: M U ! F $cd F'");
  });
});
