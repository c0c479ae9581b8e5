import * as vscode from "vscode";
import { findLinks, readLink, twizzleLink } from "../../core/exchange/index.js";
import { catchFailure } from "../../core/util/index.js";
import { command } from "../commands.js";
import type { Context } from "../context.js";
import type { Server } from "../server.js";
import { algAt } from "../sheets/algAtCursor.js";
import { escapeUiText } from "../sheets/edits.js";
import { insertExcerpt, takesExcerpts } from "../sheets/insertion.js";
import { showNewSheet } from "../sheets/showing.js";
import { copyCasePicture, saveCasePicture } from "./casePicture.js";

export function registerSharing({ extensionUri, server }: Context): vscode.Disposable {
  return vscode.Disposable.from(
    command("algsmith.savePicture", "save a picture", () => saveCasePicture(server, extensionUri)),
    command("algsmith.copyPicture", "copy a picture", () => copyCasePicture(server, extensionUri)),
    command("algsmith.openInTwizzle", "open Twizzle", () => openInTwizzle(server)),
    command("algsmith.insertFromLink", "insert the link", insertFromLink),
  );
}

async function openInTwizzle(server: Server): Promise<void> {
  const { alg, hold, label } = await algAt(server, vscode.window.activeTextEditor);
  // A `Uri` would unescape the `&`, `+` and `#` in a title. The editor passes a string on as it is.
  await vscode.env.openExternal(twizzleLink(alg, { hold, title: label }) as unknown as vscode.Uri);
}

/** Takes the link at the cursor, or else the one on the clipboard, or else asks for one. */
async function insertFromLink(): Promise<void> {
  const active = vscode.window.activeTextEditor;
  const inText = active && linkAtCursor(active);
  const link = inText ? active.document.getText(inText) : ((await linkOnClipboard()) ?? (await askForLink()));
  if (link === undefined) return;
  const excerpt = readLink(link);

  await (takesExcerpts(active)
    ? insertExcerpt(active, excerpt, inText)
    : insertExcerpt(await showNewSheet(""), excerpt));
}

function linkAtCursor({ document, selection }: vscode.TextEditor): vscode.Range | undefined {
  const { lineNumber: line, text } = document.lineAt(selection.start);
  const touched = findLinks(text)
    .map(({ start, end }) => new vscode.Range(line, start, line, end))
    .find((range) => range.intersection(selection));
  // A selected URL of another site should give an error, not fall back to the clipboard.
  return touched ?? (/^\s*https?:\/\//i.test(document.getText(selection)) ? selection : undefined);
}

async function linkOnClipboard(): Promise<string | undefined> {
  const text = await vscode.env.clipboard.readText();
  const [first] = findLinks(text);
  return first && text.slice(first.start, first.end);
}

function askForLink(): Thenable<string | undefined> {
  return vscode.window.showInputBox({
    title: "Insert Alg from Link",
    placeHolder: "Paste a link to Twizzle or alg.cubing.net",
    ignoreFocusOut: true,
    validateInput(link) {
      const result = catchFailure(() => readLink(link));
      if (result.ok) return undefined;
      if (link.trim() !== "") return escapeUiText(result.message);
      return "Paste a link, or press Escape.";
    },
  });
}
