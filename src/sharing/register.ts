import * as vscode from "vscode";
import { command } from "../commands.js";
import type { Server } from "../server.js";
import { copyCasePicture, saveCasePicture } from "./casePicture.js";
import { insertFromLink, openInTwizzle } from "./links.js";

export function registerSharing(
  { extensionUri }: vscode.ExtensionContext,
  server: Server,
): vscode.Disposable {
  return vscode.Disposable.from(
    command("algsmith.savePicture", "save a picture", () => saveCasePicture(server, extensionUri)),
    command("algsmith.copyPicture", "copy a picture", () => copyCasePicture(server, extensionUri)),
    command("algsmith.openInTwizzle", "open Twizzle", () => openInTwizzle(server)),
    command("algsmith.insertFromLink", "insert the link", insertFromLink),
  );
}
