import * as vscode from "vscode";
import {
  FILL_COMMANDS,
  FromMissingSchema,
  type FromMissing,
  type MissingAddress,
  type MissingReport,
  type ToMissing,
} from "../../protocol/missing.js";
import { attempt } from "../commands.js";
import type { Context } from "../context.js";
import { disposeWith, openPage, type Channel } from "../panels/channel.js";
import type { Server } from "../server.js";
import { onSettingsChange } from "../settings.js";
import type { Anchor } from "../sheets/anchor.js";
import { FollowedSheet } from "../sheets/followedSheet.js";

/** The extension's side of the panel that lists the cases or letter pairs that a section lacks. */
export class MissingPanel {
  private readonly server: Server;
  private readonly page: Channel<ToMissing>;
  private readonly sheet: FollowedSheet<MissingAddress>;
  private shown: Pick<MissingReport, "pairsLine" | "topic"> = { pairsLine: 0, topic: "cases" };

  constructor(
    { extensionUri, server, activeSheet }: Context,
    private readonly panel: vscode.WebviewPanel,
    address: MissingAddress,
    openGrid: (anchor: Anchor, stickers: string) => Promise<void>,
  ) {
    this.server = server;
    this.sheet = new FollowedSheet(address, () => void this.refresh());
    this.page = openPage<FromMissing, ToMissing>(panel, {
      extensionUri,
      name: "missing",
      accepts: FromMissingSchema,
      receive: (message) => {
        const anchor = { uri: this.sheet.place.uri, line: this.shown.pairsLine };
        if (message.type === "ready") void this.refresh();
        else if (message.type === "generate")
          void vscode.commands.executeCommand(FILL_COMMANDS[this.shown.topic].command, this.sheet.place);
        else void attempt("open the grid", () => openGrid(anchor, message.stickers));
      },
    });
    activeSheet.registerPanel(panel, () => ({ uri: this.sheet.place.uri, line: this.sheet.place.line }));
    const onSettings = onSettingsChange(() => this.sheet.changed());
    disposeWith(panel, this.sheet, onSettings);
  }

  show(address: MissingAddress): Promise<void> {
    this.sheet.place = address;
    return this.refresh();
  }

  private async refresh(): Promise<void> {
    const { fileName } = this.sheet;
    try {
      const missing = await this.sheet.look((place) => this.server.request("algsmith/missing", place));
      if (missing === undefined) return;
      if (missing === null) {
        const reason = `Nothing in ${fileName} is a known set. Name one with @kind, and for 3-style a @buffer.`;
        this.page.post({ type: "nothing", reason });
        return;
      }
      this.sheet.place = missing.address;
      this.shown = missing;
      this.panel.title = `Missing: ${missing.title}`;
      this.page.post({ type: "missing", fileName, missing });
    } catch {
      this.page.post({ type: "nothing", reason: `${fileName} could not be read.` });
    }
  }
}
