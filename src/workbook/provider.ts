import * as vscode from "vscode";
import { attempt } from "../commands.js";
import type { Context } from "../context.js";
import { fileNameOf } from "../sheets/document.js";
import { WorkbookDocument } from "./document.js";
import { WorkbookEditor } from "./editor.js";

const VIEW_TYPE = "algsmith.workbook";

const editors = new Map<vscode.WebviewPanel, WorkbookEditor>();

export function activeWorkbook(): WorkbookEditor | undefined {
  return [...editors].find(([panel]) => panel.active)?.[1];
}

/** Registers the editor for xlsx files. */
export function registerWorkbooks(context: Context): vscode.Disposable {
  const edited = new vscode.EventEmitter<vscode.CustomDocumentEditEvent<WorkbookDocument>>();
  const provider: vscode.CustomEditorProvider<WorkbookDocument> = {
    onDidChangeCustomDocument: edited.event,
    async openCustomDocument(uri, { backupId }) {
      const document = await WorkbookDocument.open(context, uri, backupId);
      document.onDidEdit((edit) => edited.fire(edit));
      return document;
    },
    resolveCustomEditor: (document, panel) => {
      editors.set(panel, new WorkbookEditor(context.extensionUri, document, panel));
      panel.onDidDispose(() => editors.delete(panel));
    },
    saveCustomDocument: (document) => document.save(),
    saveCustomDocumentAs: (document, destination) => document.saveAs(destination),
    revertCustomDocument: (document) => document.revert(),
    backupCustomDocument: (document, { destination }) => document.backUp(destination),
  };
  return vscode.Disposable.from(
    edited,
    vscode.window.registerCustomEditorProvider(VIEW_TYPE, provider, {
      supportsMultipleEditorsPerDocument: true,
    }),
    openInPlaceOfBinaryNotice(),
  );
}

const WORKBOOK_EXTENSION = /\.xls[xm]$/i;

/**
 * A default editor would compete with the user's own spreadsheet viewer. So ours is only an option, and steps in where
 * a workbook has reached the text editor, which can only say that the file is binary.
 */
function openInPlaceOfBinaryNotice(): vscode.Disposable {
  const { tabGroups } = vscode.window;
  const replacing = new Set<string>();
  const replaceNotices = (): void => {
    for (const { activeTab, viewColumn } of tabGroups.all) {
      const uri = activeTab && workbookAsText(activeTab);
      const key = `${viewColumn} ${String(uri)}`;
      if (!uri || replacing.has(key) || hasChosenEditor(uri)) continue;
      replacing.add(key);
      void attempt(`open ${fileNameOf(uri)}`, () => replace(activeTab, uri)).then(() =>
        replacing.delete(key),
      );
    }
  };
  replaceNotices();
  return tabGroups.onDidChangeTabs(replaceNotices);
}

async function replace({ group, isPreview }: vscode.Tab, uri: vscode.Uri): Promise<void> {
  const { viewColumn } = group;
  const options = { viewColumn, preview: isPreview, preserveFocus: !group.isActive };
  await vscode.commands.executeCommand("vscode.openWith", uri, VIEW_TYPE, options);
  const { tabGroups } = vscode.window;
  const tabs = tabGroups.all.find((each) => each.viewColumn === viewColumn)?.tabs ?? [];
  await tabGroups.close(
    tabs.filter((tab) => workbookAsText(tab)?.toString() === uri.toString()),
    true,
  );
}

function workbookAsText({ input, isDirty }: vscode.Tab): vscode.Uri | undefined {
  if (!(input instanceof vscode.TabInputText) || isDirty) return undefined;
  return WORKBOOK_EXTENSION.test(input.uri.path) && input.uri.scheme !== "untitled" ? input.uri : undefined;
}

function hasChosenEditor({ path }: vscode.Uri): boolean {
  const associations = vscode.workspace.getConfiguration("workbench").get<object>("editorAssociations") ?? {};
  const extension = path.slice(-4).toLowerCase();
  return Object.entries(associations).some(
    ([pattern, editor]) => editor === "default" && pattern.toLowerCase().includes(extension),
  );
}
