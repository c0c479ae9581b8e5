import * as vscode from "vscode";
import type { UnsafeFix } from "../../protocol/transforms.js";
import { attempt, command, ignoreRepeats, inform, withProgress } from "../commands.js";
import type { Context } from "../context.js";
import type { Server } from "../server.js";
import { activeWorkbook } from "../workbook/provider.js";
import { assertNotMisread, fileNameOf } from "./document.js";
import { applyEdits, editorRange } from "./edits.js";
import { fixSummary } from "./fixSummary.js";
import { openSheet } from "./showing.js";

export function registerFixAll({ server, activeSheet }: Context): vscode.Disposable {
  const preview = new FixPreview();
  const fixOnce = ignoreRepeats((uri: string) => fixAll(server, preview, uri));
  return command(
    "algsmith.fixAll",
    "fix the mistakes",
    () => activeWorkbook()?.fixAll() ?? fixOnce(activeSheet.requirePlace().uri),
  );
}

async function fixAll(server: Server, preview: FixPreview, uri: string): Promise<void> {
  const document = await openSheet(uri);
  await assertNotMisread(document);
  await preview.discard();
  const result = await withProgress("Searching for fixes", server.request("algsmith/fixAll", { uri }));
  if (!result || !(await applyEdits(document, result))) return;
  const { unsafeFixes } = result;
  void inform(fixSummary(result, fileNameOf(document.uri), unsafeFixes.length));
  if (unsafeFixes.length > 0) void attempt("show the fixes", () => preview.show(document.uri, unsafeFixes));
}

/** Unsafe fixes in the Refactor Preview, which shows them unticked, and refuses them if the text changes meanwhile. */
class FixPreview {
  private shown: Thenable<boolean> | undefined;

  async show(uri: vscode.Uri, fixes: readonly UnsafeFix[]): Promise<void> {
    const edit = new vscode.WorkspaceEdit();
    for (const { range, newText, title, reason } of fixes) {
      edit.replace(uri, editorRange(range), newText, {
        needsConfirmation: true,
        label: `Unsafe, line ${range.start.line + 1}: ${title}`,
        description: reason,
        iconPath: new vscode.ThemeIcon("warning"),
      });
    }
    const shown = (this.shown = vscode.workspace.applyEdit(edit));
    await Promise.resolve(shown).finally(() => {
      if (this.shown === shown) this.shown = undefined;
    });
  }

  /** Closes the last preview. VS Code allows only one, and would otherwise prompt the user about it. */
  async discard(): Promise<void> {
    const { shown } = this;
    if (!shown) return;
    await vscode.commands.executeCommand("refactorPreview.discard");
    await Promise.allSettled([shown]);
  }
}
