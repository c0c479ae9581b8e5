import * as vscode from "vscode";
import type { AlgsetJob } from "../../core/algset/job.js";
import { reranked } from "../../core/algset/results/ranking.js";
import { isFavourites, isFromAlgset, isJob } from "../../protocol/algsetPanel.js";
import type { Favourite, FromAlgset, ToAlgset } from "../../protocol/algsetPanel.js";
import { openPage, type Channel } from "../panels/channel.js";
import { attempt } from "../commands.js";
import { sendPalette, sendPaletteOnChange } from "../panels/palette.js";
import { runSearch } from "../search/searches.js";
import type { Server } from "../server.js";
import { currentSettings } from "../settings.js";
import { Generation, isTrail } from "./generation.js";
import { JobFile } from "./jobFile.js";
import { writeOutput } from "./output.js";
import { usePreset } from "./presets.js";

/** One open `*.algset.json`. */
export class AlgsetEditor {
  private readonly page: Channel<ToAlgset>;
  private readonly file: JobFile;
  private readonly generation: Generation;
  private estimating = new AbortController();

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: Server,
    document: vscode.TextDocument,
    panel: vscode.WebviewPanel,
  ) {
    const post = (message: ToAlgset): void => this.page.post(message);
    this.page = openPage<FromAlgset, ToAlgset>(panel, {
      extensionUri: context.extensionUri,
      name: "algset",
      hasWorker: true,
      accepts: isFromAlgset,
      receive: (message) => void this.receive(message),
    });
    this.file = new JobFile(document, post);
    this.generation = new Generation(
      (job, listener) => runSearch(server, job, listener),
      post,
      (trail) => this.store("trail", trail),
    );
    const parts = vscode.Disposable.from(this.page, this.file, sendPaletteOnChange(this.page));
    panel.onDidDispose(() => {
      parts.dispose();
      this.estimating.abort();
      this.generation.cancel();
    });
    this.restore();
  }

  private get favourites(): readonly Favourite[] {
    const stored = this.stored("favourites");
    return isFavourites(stored) ? stored : [];
  }

  /** The last run here, or else any that the command line has made of the job. */
  private restore(): void {
    const trail = this.stored("trail");
    const job = this.file.draft;
    if (isTrail(trail)) void this.generation.restore(trail);
    else if (isJob(job))
      void this.generation.restore({ job, hands: currentSettings().hands, deeper: [], isRunning: false });
  }

  private receive(message: FromAlgset): Promise<void> | void {
    const { file, generation } = this;
    switch (message.type) {
      case "ready": {
        this.greet();
        return;
      }
      case "edit": {
        file.editForPage(message.edits);
        return;
      }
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
      case "cancel": {
        generation.cancel();
        return;
      }
      case "favour": {
        this.favour(message.setup, message.moves);
        return;
      }
      case "output":
        return writeOutput(this.server, message.output, file.document.uri, {
          title: file.title,
          job: message.job,
          results: [...generation.results.values()].map((result) => reranked(result, message.order)),
          favourites: this.favourites,
          isPartial: !generation.isComplete,
        });
    }
  }

  private greet(): void {
    sendPalette(this.page);
    this.file.greet();
    this.page.post({ type: "favourites", favourites: this.favourites });
    this.generation.resend();
  }

  private async estimate(job: AlgsetJob): Promise<void> {
    this.estimating.abort();
    await runSearch(
      this.server,
      { solver: "algset-estimate", job },
      {
        signal: (this.estimating = new AbortController()).signal,
        onEvent: (event) => {
          if (event.type === "estimate") this.page.post({ ...event, job });
        },
      },
    );
  }

  private favour(setup: string, moves: string | null): void {
    const others = this.favourites.filter((favourite) => favourite.setup !== setup);
    const favourites = moves === null ? others : [...others, { setup, moves }];
    this.store("favourites", favourites);
    this.page.post({ type: "favourites", favourites });
  }

  private stored(name: string): unknown {
    return this.context.workspaceState.get(this.keyOf(name));
  }

  private store(name: string, value: unknown): void {
    void this.context.workspaceState.update(this.keyOf(name), value);
  }

  private keyOf(name: string): string {
    return `algset ${name} ${this.file.document.uri.toString()}`;
  }
}
