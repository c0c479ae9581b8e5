import assert from "node:assert/strict";
import * as vscode from "vscode";
import { eventually } from "../support/eventually.js";
import { ask, closeFiles, open } from "./support.js";

const { executeCommand } = vscode.commands;
const SUNE = "R U R' U R U2 R'";

describe("solving in the editor", () => {
  afterEach(closeFiles);

  async function ready(text) {
    const document = await open(text);
    await ask("executeInlayHintProvider", document.uri, new vscode.Range(0, 0, 9, 0));
    await executeCommand("cursorBottom");
    return document;
  }

  /** Presses Enter in the list until the command is done with. */
  async function accept(command) {
    let isDone = false;
    void command.then(() => (isDone = true));
    await eventually(async () => {
      await executeCommand("workbench.action.acceptSelectedQuickOpenItem");
      assert.ok(isDone);
    }, 30_000);
  }

  it("runs a code action's command in the search process, and one undo takes the answer back", async () => {
    const text = "Scramble: R F2 D'";
    const document = await ready(text);
    const actions = await ask(
      "executeCodeActionProvider",
      document.uri,
      new vscode.Range(0, 17, 0, 17),
      "refactor.search",
    );
    const { command } = actions.find(({ title }) => title === "Solve from here");
    await accept(executeCommand(command.command));
    assert.equal(document.getText(), `${text}\nD F2 R' // solution`);
    await executeCommand("undo");
    await eventually(() => assert.equal(document.getText(), text));
  });

  it("writes beside the alg though the sheet was edited above it and right at the cursor", async () => {
    const document = await ready(`Sune: ${SUNE}`);
    const command = executeCommand("algsmith.findInOtherMoves", { moves: "L U" });
    await ask("executeInlayHintProvider", document.uri, new vscode.Range(0, 0, 9, 0));
    await vscode.window.activeTextEditor!.edit((edit) => {
      edit.insert(new vscode.Position(0, 0), "Some words\n");
      edit.insert(document.lineAt(0).range.end, "\nT: F R U R' U' F'");
    });
    await accept(command);
    assert.match(
      document.getText(),
      /^Some words\nSune: R U R' U R U2 R'\n {6}\(U\) L' U2 L U L' U L.*\nT: F R U R' U' F'$/,
    );
  });

  it("lets no workspace set the limits of a search", async () => {
    for (const name of ["threads", "memory"]) {
      const settings = vscode.workspace.getConfiguration("algsmith.search");
      await assert.rejects(
        async () => settings.update(name, 64, vscode.ConfigurationTarget.Workspace),
        /only into User settings/,
      );
    }
  });

  it("inserts a scramble of the kind that a keybinding names", async () => {
    const document = await ready("@puzzle 2\nR U\n");
    await executeCommand("algsmith.insertScramble", { kind: "standard" });
    assert.match(document.getText(), /\nR U\nScramble:(?: [RUF]['2]?){4,}$/);
  });
});
