// The commands, context keys and prompt for checking files of other languages as sheets.
import * as v from "valibot";
import * as vscode from "vscode";
import { attempt, inform } from "../commands.js";
import type { Context } from "../context.js";
import type { Server } from "../server.js";
import { watchActiveFile } from "../sheets/activeSheet.js";
import { fileNameOf } from "../sheets/document.js";
import { isEditable, type ForeignDocuments } from "./foreignDocuments.js";
import { looksLikeAlgs, SAMPLE } from "./looksLikeAlgs.js";

export function registerFiles({ globalState, server }: Context): vscode.Disposable {
  function choose(isSheet: boolean): void {
    const document = vscode.window.activeTextEditor?.document;
    if (!document || !isEditable(document))
      void inform("Open a text, Markdown, CSV, TSV, HTML, JSON or YAML file first.");
    else if (document.languageId === "alg")
      void inform("This file is an alg sheet, so it is always checked.");
    else server.foreignDocuments.choices.choose(document, isSheet);
  }

  return vscode.Disposable.from(
    vscode.commands.registerCommand("algsmith.checkAsSheet", () => choose(true)),
    vscode.commands.registerCommand("algsmith.stopCheckingAsSheet", () => choose(false)),
    watchActiveFile(server, () => setContextKeys(server)),
    offerToCheck(globalState, server.foreignDocuments),
  );
}

/** Keeps the context keys that menus and keybindings test in step with the active file. */
function setContextKeys(server: Server): void {
  const document = vscode.window.activeTextEditor?.document;
  const isSheet = document !== undefined && server.serves(document);
  const isChecked = isSheet && server.foreignDocuments.extentOf(document) === "whole";
  void vscode.commands.executeCommand("setContext", "algsmith.isSheet", isSheet);
  void vscode.commands.executeCommand("setContext", "algsmith.isCheckedAsSheet", isChecked);
}

const OFFERED_KEY = "offeredAsSheet";
const MAX_REMEMBERED = 1000;
const OFFERED_LANGUAGE = /^(plaintext|restructuredtext)$|\b[ct]sv\b/;
const [CHECK, NEVER] = ["Check It", "Never Ask"];

/** Offers to check a CSV, TSV or text file that is full of algs, the first time that it is in front of the user. */
function offerToCheck(memory: vscode.Memento, foreign: ForeignDocuments): vscode.Disposable {
  const sampled = new WeakSet<vscode.TextDocument>();

  /** Records that a file has been offered. Returns false if it already had been. */
  function remember({ uri }: vscode.TextDocument): boolean {
    const saved = memory.get(OFFERED_KEY);
    const known = v.is(v.array(v.string()), saved) ? saved : [];
    if (known.includes(uri.toString())) return false;
    void memory.update(OFFERED_KEY, [...known, uri.toString()].slice(-MAX_REMEMBERED));
    return true;
  }

  function consider(document: vscode.TextDocument | undefined): void {
    if (!document || !canBeOffered(document) || sampled.has(document) || !settings().get("offerToCheck"))
      return;
    sampled.add(document);
    if (!foreign.extentOf(document) && looksLikeAlgs(sampleOf(document)) && remember(document))
      void attempt("save that choice", () => offer(document, foreign));
  }

  consider(vscode.window.activeTextEditor?.document);
  return vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor((editor) => consider(editor?.document)),
    // Never offer a file that the user has stopped checking.
    foreign.onDidChange((document) => {
      if (canBeOffered(document) && !foreign.extentOf(document) && !foreign.choices.includes(document))
        remember(document);
    }),
  );
}

async function offer(document: vscode.TextDocument, foreign: ForeignDocuments): Promise<void> {
  const question = `${fileNameOf(document.uri)} is full of algs. Check them on the cube? The file stays as it is.`;
  const answer = await inform(question, CHECK, NEVER);
  if (answer === CHECK) foreign.choices.choose(document, true);
  if (answer === NEVER) await settings().update("offerToCheck", false, vscode.ConfigurationTarget.Global);
}

function canBeOffered(document: vscode.TextDocument): boolean {
  return OFFERED_LANGUAGE.test(document.languageId) && !document.isUntitled && isEditable(document);
}

function sampleOf(document: vscode.TextDocument): string {
  let sample = "";
  const lineCount = Math.min(document.lineCount, SAMPLE.lines);
  for (let line = 0; line < lineCount && sample.length < SAMPLE.characters; line++)
    sample += `${document.lineAt(line).text.slice(0, SAMPLE.characters - sample.length)}\n`;
  return sample;
}

function settings(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("algsmith");
}
