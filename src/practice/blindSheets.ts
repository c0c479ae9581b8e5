// The files that hold the user's blindfold algs. They are read afresh for the page, so its solves follow their edits.
import * as vscode from "vscode";
import type { BlindSheet } from "../../core/blindfold/index.js";
import { isWorkbookName, maxBytesOf } from "../../core/exchange/index.js";
import type { TextPosition } from "../../core/sheet/index.js";
import { AlgsmithError, encodeBase64 } from "../../core/util/index.js";
import { reasonOf, warn } from "../commands.js";
import type { Server } from "../server.js";
import { fileNameOf } from "../sheets/document.js";
import { focusSheet } from "../sheets/showing.js";

const KEY = "practice.blindSheets";

export class BlindSheets {
  /** The files of the last `readAll`, in its order. */
  private shown: readonly string[] = [];
  private reads = 0;

  constructor(
    private readonly state: vscode.Memento,
    private readonly server: Server,
  ) {}

  has(uri: vscode.Uri): boolean {
    return this.uris.includes(uri.toString());
  }

  /** Throws if the file has nothing for blindfold solving. */
  async add(uri: vscode.Uri): Promise<void> {
    if (this.has(uri)) return;
    await this.read(uri);
    await this.state.update(KEY, [...new Set([...this.uris, uri.toString()])]);
  }

  /** The name guards against a double click, whose second half would hit the next sheet. */
  async remove(sheet: number, name: string): Promise<void> {
    const uri = this.shown[sheet];
    if (uri && nameOf(vscode.Uri.parse(uri)) === name) await this.forget(uri);
  }

  /** A file that cannot be read is forgotten, since the page could not offer to remove it. */
  async readAll(): Promise<BlindSheet[]> {
    const sheets = new Map<string, BlindSheet>();
    for (const text of this.uris) {
      const uri = vscode.Uri.parse(text);
      try {
        sheets.set(text, await this.read(uri));
      } catch (error) {
        void warn(`${fileNameOf(uri)} is no longer used for blindfold solving: ${reasonOf(error)}`);
        await this.forget(text);
      }
    }
    this.shown = [...sheets.keys()];
    return [...sheets.values()];
  }

  async showAlg(sheet: number, position: TextPosition, panel: vscode.WebviewPanel): Promise<void> {
    const uri = this.shown[sheet];
    if (uri && isWorkbookName(uri))
      await vscode.commands.executeCommand("vscode.open", vscode.Uri.parse(uri), vscode.ViewColumn.Beside);
    else if (uri) await focusSheet(uri, { start: position, end: position }, panel);
  }

  private get uris(): readonly string[] {
    return this.state.get<string[]>(KEY, []);
  }

  private forget(uri: string): Thenable<void> {
    return this.state.update(
      KEY,
      this.uris.filter((each) => each !== uri),
    );
  }

  private async read(uri: vscode.Uri): Promise<BlindSheet> {
    const { fs, textDocuments } = vscode.workspace;
    const name = nameOf(uri);
    const open = isWorkbookName(name)
      ? undefined
      : textDocuments.find((document) => document.uri.toString() === uri.toString());
    if (!open && (await fs.stat(uri)).size > maxBytesOf(name))
      throw new AlgsmithError(`${name} is too large.`);
    const bytes = open ? new TextEncoder().encode(open.getText()) : await fs.readFile(uri);
    const file = { id: `blindfold ${++this.reads}`, name, base64: encodeBase64(bytes) };
    return (await this.server.request("algsmith/fileBlindSheet", { ...file, fixes: [] }))!;
  }
}

/** The extension says how a file is read. */
function nameOf(uri: vscode.Uri): string {
  const name = fileNameOf(uri);
  return name.includes(".") ? name : `${name}.alg`;
}
