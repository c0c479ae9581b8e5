import * as vscode from "vscode";
import { answerLines, stepLine, summariseReview } from "../../protocol/fmc.js";
import type { DetailedSolution } from "../../protocol/search.js";
import { inform } from "../commands.js";
import { runWithProgress } from "../search/progress.js";
import type { Server } from "../server.js";
import { currentSettings } from "../settings.js";
import { plainPosition } from "../sheets/edits.js";

/** Shows beside each EO and DR of an attempt what was missed. The notes are not part of the text, and go when that changes. */
export class ReviewNotes implements vscode.Disposable {
  private readonly decoration = vscode.window.createTextEditorDecorationType({
    after: { color: new vscode.ThemeColor("editorInfo.foreground"), margin: "0 0 0 2ch" },
  });
  private readonly notes = new WeakMap<vscode.TextDocument, vscode.DecorationOptions[]>();
  private readonly listeners = [
    vscode.window.onDidChangeVisibleTextEditors(() => this.draw()),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0 && this.notes.delete(document)) this.draw();
    }),
  ];

  async review(server: Server, { document, selection }: vscode.TextEditor): Promise<void> {
    const at = { uri: document.uri.toString(), position: plainPosition(selection.active) };
    const attempt = await server.tryRequest("algsmith/attemptLines", at);
    if (!attempt.ok) return void inform(attempt.message);
    if (!attempt.value) return;
    const job = {
      solver: "fmc-review",
      lines: attempt.value.lines,
      niss: currentSettings().fmc.niss,
    } as const;
    const events = await runWithProgress(server, "What did I miss?", job, "solutions");
    if (!events) return;
    if (document.version !== attempt.value.version)
      return void inform("The attempt changed during the review. Run it again.");
    this.notes.set(
      document,
      events.flatMap(({ solutions }) => solutions).map((solution) => noteOn(document, solution)),
    );
    this.draw();
  }

  dispose(): void {
    vscode.Disposable.from(this.decoration, ...this.listeners).dispose();
  }

  private draw(): void {
    for (const editor of vscode.window.visibleTextEditors)
      editor.setDecorations(this.decoration, this.notes.get(editor.document) ?? []);
  }
}

function noteOn(document: vscode.TextDocument, solution: DetailedSolution): vscode.DecorationOptions {
  const review = solution.review!;
  const hoverMessage = new vscode.MarkdownString("**Best continuation**").appendCodeblock(
    answerLines(solution).join("\n"),
    "alg",
  );
  if (review.missed?.length)
    hoverMessage
      .appendMarkdown("**Shorter steps that you missed**")
      .appendCodeblock(review.missed.map(stepLine).join("\n"), "alg");
  const contentText = summariseReview(review, solution.length);
  return {
    range: document.lineAt(review.line).range,
    hoverMessage,
    renderOptions: { after: { contentText } },
  };
}
