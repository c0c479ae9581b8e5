import * as v from "valibot";
import * as vscode from "vscode";
import { rerankResult, type AlgsetJob } from "../../core/algset/index.js";
import { EXCHANGE_FORMATS } from "../../core/exchange/index.js";
import { AlgsmithError, decodeBase64 } from "../../core/util/index.js";
import { UncheckedJobSchema } from "../../protocol/algset.js";
import {
  FromAlgsetSchema,
  type AlgsetOutput,
  type FromAlgset,
  type ToAlgset,
} from "../../protocol/algsetPanel.js";
import type { Requests } from "../../protocol/requests.js";
import type { SearchEvent } from "../../protocol/search.js";
import { attempt, inform, warn, withProgress } from "../commands.js";
import type { Context } from "../context.js";
import { offerToOpen } from "../exchange/files.js";
import { disposeWith, openPage, type Channel } from "../panels/channel.js";
import type { Server } from "../server.js";
import { currentSettings } from "../settings.js";
import { fileNameOf } from "../sheets/document.js";
import { showNewSheet } from "../sheets/showing.js";
import { Generation, ResumeStateSchema } from "../../client/generation.js";
import { JobFile } from "./jobFile.js";
import { isMigrated, JobMemory, migrationEdits } from "./jobMemory.js";
import { usePreset } from "./presets.js";

/** One open `*.algset.json`. */
export class AlgsetEditor {
  private readonly page: Channel<ToAlgset>;
  private readonly file: JobFile;
  private readonly generation: Generation;
  private readonly memory: JobMemory;
  private estimating = new AbortController();

  constructor(
    private readonly context: Context,
    document: vscode.TextDocument,
    panel: vscode.WebviewPanel,
  ) {
    this.page = openPage<FromAlgset, ToAlgset>(panel, {
      extensionUri: context.extensionUri,
      name: "algset",
      hasWorker: true,
      accepts: FromAlgsetSchema,
      receive: (message) => this.receive(message),
      settings: ({ palette }) => [{ type: "palette", palette }],
    });
    const { post } = this.page;
    this.memory = new JobMemory(context.workspaceState, document.uri.toString());
    this.file = new JobFile(document, post);
    this.generation = new Generation(context.server.runJob, post, (trail) => this.memory.set("trail", trail));
    const onSave = vscode.workspace.onDidSaveTextDocument(
      (saved) => saved === document && this.endMigrationIfSaved(),
    );
    disposeWith(panel, this.file, onSave);
    panel.onDidDispose(() => {
      this.estimating.abort();
      this.generation.cancel();
    });
    this.restore();
    void attempt(`move the favourites into ${fileNameOf(document.uri)}`, () => this.migrateFavourites());
  }

  /** Moves the favourites of version 0.1.0 into the file. They stay in the workspace's state until the file is saved. */
  private async migrateFavourites(): Promise<void> {
    const { file, memory } = this;
    const stored = memory.get("favourites");
    if (stored === undefined || !file.draft) return;
    const edits = migrationEdits(stored, file.draft);
    if (edits.length > 0) {
      await file.edit(edits);
      const name = fileNameOf(file.document.uri);
      void inform(`Favourites are now kept in the job file. Save ${name} to keep yours there.`);
    } else this.endMigrationIfSaved();
  }

  private endMigrationIfSaved(): void {
    const { file, memory } = this;
    if (!file.document.isDirty && isMigrated(memory.get("favourites"), file.draft ?? {}))
      memory.set("favourites", undefined);
  }

  /** Restores this editor's last run, or else any run of the job from the command line. */
  private restore(): void {
    const trail = this.memory.get("trail");
    const job = this.file.draft;
    if (v.is(ResumeStateSchema, trail)) void this.generation.restore(trail);
    else if (v.is(UncheckedJobSchema, job))
      void this.generation.restore({ job, hands: currentSettings().hands, deeper: [], isRunning: false });
  }

  private receive(message: FromAlgset): Promise<void> | void {
    const { file, generation } = this;
    switch (message.type) {
      case "ready":
        this.page.post({ type: "hands", hands: currentSettings().hands });
        file.greet();
        generation.resend();
        break;
      case "edit":
        file.editForPage(message.edits);
        break;
      case "usePreset":
        return attempt("use the preset", () => usePreset(file));
      case "openText":
        return attempt("open the file as text", () => file.openAsText());
      case "estimate":
        return this.estimate(message.job);
      case "generate":
        return generation.start(message.job, currentSettings().hands);
      case "resume":
        return generation.resume();
      case "searchDeeper":
        return generation.searchDeeper(message.numbers);
      case "cancel":
        generation.cancel();
        break;
      case "output":
        return this.output(message);
    }
  }

  private async output({ output, job, order }: Extract<FromAlgset, { type: "output" }>): Promise<void> {
    const { file, generation } = this;
    // The page's reading of the job may lag behind a star that has just been clicked.
    const draft = await file.settledDraft();
    await writeOutput(this.context.server, output, file.document.uri, {
      title: file.title,
      job: v.is(UncheckedJobSchema, draft) ? { ...job, favourites: draft.favourites } : job,
      results: [...generation.results.values()].map((result) => rerankResult(result, order)),
      isPartial: !generation.isComplete,
    });
  }

  private async estimate(job: AlgsetJob): Promise<void> {
    this.estimating.abort();
    const { signal } = (this.estimating = new AbortController());
    const onEvent = (event: SearchEvent): void => {
      if (event.type === "estimate") this.page.post({ ...event, job });
    };
    await this.context.server.runJob({ solver: "algset-estimate", job }, { signal, onEvent });
  }
}

type Generated = Omit<Requests["algsmith/exportAlgset"]["params"], "name">;

/** A sheet opens untitled. The other formats are saved, by default beside the job. */
function writeOutput(
  server: Server,
  output: AlgsetOutput,
  jobFile: vscode.Uri,
  set: Generated,
): Promise<void> {
  const { title, extensions } = EXCHANGE_FORMATS[output];
  const defaultName = `${set.title}.${extensions[0]}`;

  async function contentsOf(name: string): Promise<Uint8Array> {
    const writing = server.request("algsmith/exportAlgset", { ...set, name });
    const { notes, base64 } = await withProgress(`Writing ${name}`, writing);
    for (const note of notes) void warn(note);
    return decodeBase64(base64);
  }

  return attempt("write the algs", async () => {
    if (output === "sheet") return showNewSheet(new TextDecoder().decode(await contentsOf(defaultName)));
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
  });
}
