import * as vscode from "vscode";
import { EXCHANGE_FORMATS, stemOf } from "../../core/exchange/index.js";
import { AlgsmithError, decodeBase64, encodeBase64 } from "../../core/util/index.js";
import { attempt, confirm, inform, warn, withProgress } from "../commands.js";
import { askWhereToSave, fileExists, readFileForServer } from "../files/fileSystem.js";
import type { Server } from "../server.js";
import { fileNameOf } from "../sheets/document.js";
import { showNewSheet } from "../sheets/showing.js";
import { canOpenExternally } from "./openExternally.js";

/** Opens a file as a new, untitled sheet. */
export async function importSheet(server: Server, given: vscode.Uri | undefined): Promise<void> {
  const file = given ?? (await fileToImport());
  if (!file) return;
  const name = fileNameOf(file);
  await attempt(`import ${name}`, async () => {
    const base64 = encodeBase64(await readFileForServer(file));
    const importing = server.request("algsmith/importSheet", { name, base64 });
    const { text, notes } = await withProgress(`Importing ${name}`, importing);
    await showNewSheet(text);
    for (const note of notes) void warn(note);
  });
}

/** Writes the sheet as it is in the editor, saved or not. */
export async function exportSheet(
  server: Server,
  document: vscode.TextDocument,
  given: vscode.Uri | undefined,
): Promise<void> {
  const file = given ?? (await fileToExport(document));
  if (!file) return;
  const name = fileNameOf(file);
  await attempt(`export to ${name}`, async () => {
    const uri = document.uri.toString();
    if (file.toString().toLowerCase() === uri.toLowerCase())
      throw new AlgsmithError("that is the sheet itself. Choose another name.");
    // The save dialog has already confirmed overwriting a file that was picked in it.
    if (
      given &&
      (await fileExists(file)) &&
      !(await confirm(`${name} exists already. Replace it?`, "Replace"))
    )
      return;
    const exporting = server.request("algsmith/exportSheet", { uri, name });
    const result = await withProgress(`Exporting ${name}`, exporting);
    if (!result) throw new AlgsmithError("the sheet was closed");
    await vscode.workspace.fs.writeFile(file, decodeBase64(result.base64));
    for (const note of result.notes) void warn(note);
    void offerToOpen(file);
  });
}

async function fileToImport(): Promise<vscode.Uri | undefined> {
  const extensions = Object.values(EXCHANGE_FORMATS).flatMap((format) => format.extensions);
  const filters = { "Sheets, workbooks and algsets": extensions, "All files": ["*"] };
  return (await vscode.window.showOpenDialog({ title: "Import Sheet", openLabel: "Import", filters }))?.[0];
}

async function fileToExport({ uri, isUntitled }: vscode.TextDocument): Promise<vscode.Uri | undefined> {
  const formats = Object.values(EXCHANGE_FORMATS)
    .filter(({ extensions }) => !uri.path.endsWith(`.${extensions[0]}`))
    .map(({ title, extensions }) => ({ label: title, description: `.${extensions[0]}`, extensions }));
  const title = "Export Sheet";
  const format = await vscode.window.showQuickPick(formats, { title, matchOnDescription: true });
  if (!format) return undefined;
  const folder = isUntitled ? vscode.workspace.workspaceFolders?.[0]?.uri : vscode.Uri.joinPath(uri, "..");
  const options = { title, saveLabel: "Export", filters: { [format.label]: [...format.extensions] } };
  return askWhereToSave(folder, stemOf(fileNameOf(uri)) + format.description, options);
}

export async function offerToOpen(file: vscode.Uri): Promise<void> {
  const [title, open] = openActionFor(file) ?? [];
  if (await inform(`Exported ${fileNameOf(file)}.`, ...(title ? [title] : []))) await open?.();
}

/** Only a file on this computer can be handed to another program. The Explorer can download any other. */
function openActionFor(file: vscode.Uri): [string, () => Thenable<unknown>] | undefined {
  if (!/\.(?:xlsx|html?)$/i.test(file.path)) return ["Open", () => vscode.window.showTextDocument(file)];
  const { uiKind, remoteName } = vscode.env;
  if (file.scheme === "file" && uiKind === vscode.UIKind.Desktop && remoteName === undefined) {
    return canOpenExternally(file.fsPath)
      ? ["Open", () => vscode.env.openExternal(file)]
      : ["Reveal in File Explorer", () => vscode.commands.executeCommand("revealFileInOS", file)];
  }
  const reveal = (): Thenable<unknown> => vscode.commands.executeCommand("revealInExplorer", file);
  return vscode.workspace.getWorkspaceFolder(file) && ["Show in the Explorer", reveal];
}
