import assert from "node:assert/strict";
import * as vscode from "vscode";
import { AlgsetEditor } from "../../src/algset/editor.js";
import { eventually } from "../support/eventually.js";
import { closeFiles, open } from "./support.js";

const JOB = '{\n  "puzzle": "3x3x3",\n  "scramble": "R U"\n}\n';

describe("favourites that version 0.1.0 stored", () => {
  const setAutoSave = (value) =>
    vscode.workspace.getConfiguration("files").update("autoSave", value, vscode.ConfigurationTarget.Global);
  before(() => setAutoSave("off"));
  after(() => setAutoSave(undefined));
  afterEach(closeFiles);

  it("move into the job when it is opened, and are forgotten only once it is saved with them", async () => {
    const document = await open(JOB, "job.json");
    const key = `algset favourites ${document.uri}`;
    const state = new Map<string, unknown>([[key, [{ setup: "R U", moves: "U' R'" }]]]);
    // No test can write to the extension's own workspace state, so the editor is given another.
    const workspaceState = {
      get: (name) => state.get(name),
      update: (name, value) => state.set(name, value),
    };
    const context = { extensionUri: vscode.Uri.joinPath(document.uri, ".."), workspaceState };
    const noServer = {
      runJob: async () => ({ ok: false, code: "system", message: "This test searches for nothing." }),
    };
    const openJob = async () => {
      const panel = vscode.window.createWebviewPanel("job", "Job", {
        viewColumn: vscode.ViewColumn.Beside,
        preserveFocus: true,
      });
      new AlgsetEditor({ ...context, server: noServer } as never, document, panel);
      await eventually(() => assert.deepEqual(JSON.parse(document.getText()).favourites, { "R U": "U' R'" }));
      return panel;
    };

    const first = await openJob();
    first.dispose();
    await vscode.window.showTextDocument(document);
    await vscode.commands.executeCommand("workbench.action.files.revert");
    await eventually(() => assert.equal(document.getText(), JOB));
    assert.ok(state.get(key));

    const second = await openJob();
    await document.save();
    await eventually(() => assert.equal(state.get(key), undefined));
    second.dispose();
  });
});
