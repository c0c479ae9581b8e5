// Runs in the extension host, for panels.ts.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import * as vscode from "vscode";
import { eventually } from "../test/support/eventually.js";

const PANELS = [
  "openPreview",
  "compareAlgs",
  "openSolver",
  "openCases",
  "openPatterns",
  "setUpState",
  "openSmartCube",
  "openPractice",
  "openGrid",
  "showMissing",
];
const SHEET = "@kind comms\n@buffer UFR\nUBR RDF: [R' D' R, U']\n         [U: [U', R' D' R]]\n";
const ROUNDS = 20;
/** Long enough for a page to start and ask for its data. */
const LOADING_MS = 1200;

export async function run(): Promise<void> {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc") as () => void;
  const document = await vscode.workspace.openTextDocument({ language: "alg", content: SHEET });
  const heaps: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const panel of PANELS) await openAndClose(panel, document);
    collectGarbage();
    heaps.push(process.memoryUsage().heapUsed);
  }
  writeFileSync(process.env.ALGSMITH_RESULT!, JSON.stringify({ perRound: PANELS.length, heaps }));
}

async function openAndClose(panel: string, document: vscode.TextDocument): Promise<void> {
  const selection = new vscode.Range(2, 12, 2, 12);
  await vscode.window.showTextDocument(document, { viewColumn: vscode.ViewColumn.One, selection });
  await vscode.commands.executeCommand(`algsmith.${panel}`);
  await eventually(() => assert.equal(panelTabs().length, 1, panel));
  await delay(LOADING_MS);
  await vscode.window.tabGroups.close(panelTabs());
}

function panelTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview);
}
