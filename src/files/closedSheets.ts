import * as vscode from "vscode";
import { MAX_SHEET_BYTES } from "../../core/sheet/index.js";
import type { ClosedSheet } from "../../protocol/lookup.js";
import type { Server } from "../server.js";
import { findFiles } from "./findFiles.js";

/** Reads the workspace's unopened sheets, including `algsmith.sheetFiles` matches. Skips unreadable files. */
export async function readClosedSheets(server: Server): Promise<ClosedSheet[]> {
  const configured = vscode.workspace.getConfiguration("algsmith").get<string[]>("sheetFiles", []);
  const open = vscode.workspace.textDocuments.filter((document) => server.serves(document));
  const seen = new Set(open.map(({ uri }) => uri.toString()));
  const sheets = [];
  for (const uri of await findFiles(["**/*.{alg,algs}", ...configured])) {
    if (seen.has(uri.toString())) continue;
    seen.add(uri.toString());
    const bytes = await readIfSmall(uri).catch(() => undefined);
    if (bytes) sheets.push({ uri: uri.toString(), text: new TextDecoder().decode(bytes) });
  }
  return sheets;
}

async function readIfSmall(uri: vscode.Uri): Promise<Uint8Array | undefined> {
  const { fs } = vscode.workspace;
  return (await fs.stat(uri)).size <= MAX_SHEET_BYTES ? fs.readFile(uri) : undefined;
}
