import * as vscode from "vscode";
import { EXCHANGE_FORMATS } from "../../core/exchange/index.js";
import { AlgsmithError, decodeBase64 } from "../../core/util/index.js";
import { AlgsetSession, type GeneratedAlgs } from "../../client/algsetSession.js";
import {
  FromAlgsetSchema,
  type AlgsetOutput,
  type FromAlgset,
  type ToAlgset,
} from "../../protocol/algsetPanel.js";
import { attempt, inform, warn, withProgress } from "../commands.js";
import type { Context } from "../context.js";
import { offerToOpen } from "../exchange/files.js";
import { disposeWith, openPage } from "../panels/channel.js";
import type { Server } from "../server.js";
import { currentSettings } from "../settings.js";
import { fileNameOf } from "../sheets/document.js";
import { showNewSheet } from "../sheets/showing.js";
import { jobDocumentOf, openAsText } from "./jobDocument.js";
import { isMigrated, JobMemory, migrationEdits } from "./jobMemory.js";
import { usePreset } from "./presets.js";

/** One open `*.algset.json`. */
export class AlgsetEditor {
  private readonly session: AlgsetSession;
  private readonly memory: JobMemory;

  constructor(
    { extensionUri, workspaceState, server }: Context,
    private readonly document: vscode.TextDocument,
    panel: vscode.WebviewPanel,
  ) {
    const { post } = openPage<FromAlgset, ToAlgset>(panel, {
      extensionUri,
      name: "algset",
      hasWorker: true,
      accepts: FromAlgsetSchema,
      receive: (message) => this.receive(message),
      settings: ({ palette }) => [{ type: "palette", palette }],
    });
    this.memory = new JobMemory(workspaceState, document.uri.toString());
    this.session = new AlgsetSession({
      document: jobDocumentOf(document),
      post,
      runJob: server.runJob,
      attempt,
      hands: () => currentSettings().hands,
      remember: (resumeState) => this.memory.set("trail", resumeState),
      write: (output, algs) => writeOutput(server, output, document.uri, algs),
    });
    const onChange = vscode.workspace.onDidChangeTextDocument((event) => {
      if (event.document === document && event.contentChanges.length > 0) this.session.file.send();
    });
    const onSave = vscode.workspace.onDidSaveTextDocument(
      (saved) => saved === document && this.endMigrationIfSaved(),
    );
    disposeWith(panel, onChange, onSave);
    panel.onDidDispose(() => {
      void this.session.receive({ type: "cancel" });
      this.session.dispose();
    });
    void this.session.restore(this.memory.get("trail"));
    void attempt(`move the favourites into ${fileNameOf(document.uri)}`, () => this.migrateFavourites());
  }

  /** Moves the favourites of version 0.1.0 into the file. They stay in the workspace's state until the file is saved. */
  private async migrateFavourites(): Promise<void> {
    const { memory } = this;
    const { file } = this.session;
    const stored = memory.get("favourites");
    if (stored === undefined || !file.draft) return;
    const edits = migrationEdits(stored, file.draft);
    if (edits.length > 0) {
      await file.edit(edits);
      const name = fileNameOf(this.document.uri);
      void inform(`Favourites are now kept in the job file. Save ${name} to keep yours there.`);
    } else this.endMigrationIfSaved();
  }

  private endMigrationIfSaved(): void {
    const { document, memory, session } = this;
    if (!document.isDirty && isMigrated(memory.get("favourites"), session.file.draft ?? {}))
      memory.set("favourites", undefined);
  }

  private receive(message: FromAlgset): Promise<void> | void {
    if (message.type === "usePreset") return attempt("use the preset", () => usePreset(this.session.file));
    if (message.type === "openText") return attempt("open the file as text", () => openAsText(this.document));
    return this.session.receive(message);
  }
}

/** A sheet opens untitled. The other formats are saved, by default beside the job. */
async function writeOutput(
  server: Server,
  output: AlgsetOutput,
  jobFile: vscode.Uri,
  set: GeneratedAlgs,
): Promise<void> {
  const { title, extensions } = EXCHANGE_FORMATS[output];
  const defaultName = `${set.title}.${extensions[0]}`;

  async function contentsOf(name: string): Promise<Uint8Array> {
    const writing = server.request("algsmith/exportAlgset", { ...set, name });
    const { notes, base64 } = await withProgress(`Writing ${name}`, writing);
    for (const note of notes) void warn(note);
    return decodeBase64(base64);
  }

  if (output === "sheet") {
    await showNewSheet(new TextDecoder().decode(await contentsOf(defaultName)));
    return;
  }
  const file = await vscode.window.showSaveDialog({
    title: "Save Algset",
    filters: { [title]: [...extensions] },
    defaultUri: vscode.Uri.joinPath(jobFile, "..", defaultName),
  });
  if (!file) return;
  if (file.toString().toLowerCase() === jobFile.toString().toLowerCase())
    throw new AlgsmithError("that is the job itself. Choose another name.");
  await vscode.workspace.fs.writeFile(file, await contentsOf(fileNameOf(file)));
  void offerToOpen(file);
}
