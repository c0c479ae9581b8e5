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
import { disposeWith, openPage } from "../panels/channel.js";
import { onSettingsChange } from "../settings.js";
import type { Anchor } from "../sheets/anchor.js";
import { FollowedSheet } from "../sheets/followedSheet.js";

/** The extension's side of the panel that lists the cases or letter pairs that a section lacks. */
export function connectMissingPanel(
  { extensionUri, server, activeSheet }: Context,
  panel: vscode.WebviewPanel,
  address: MissingAddress,
  openGrid: (anchor: Anchor, stickers: string) => Promise<void>,
): { show(address: MissingAddress): Promise<void> } {
  const sheet: FollowedSheet<MissingAddress> = new FollowedSheet(address, () => void show(sheet.place));
  let shown: Pick<MissingReport, "pairsLine" | "topic"> = { pairsLine: 0, topic: "cases" };
  const page = openPage<FromMissing, ToMissing>(panel, {
    extensionUri,
    name: "missing",
    accepts: FromMissingSchema,
    receive(message) {
      const anchor = { uri: sheet.place.uri, line: shown.pairsLine };
      if (message.type === "ready") void show(sheet.place);
      else if (message.type === "generate")
        void vscode.commands.executeCommand(FILL_COMMANDS[shown.topic].command, sheet.place);
      else void attempt("open the grid", () => openGrid(anchor, message.stickers));
    },
  });

  async function show(section: MissingAddress): Promise<void> {
    sheet.place = section;
    const { fileName } = sheet;
    try {
      const missing = await sheet.look((place) => server.request("algsmith/missing", place));
      if (missing === null) {
        const reason = `Nothing in ${fileName} is a known set. Name one with @kind, and for 3-style a @buffer.`;
        page.post({ type: "nothing", reason });
      } else if (missing) {
        sheet.place = missing.address;
        shown = missing;
        panel.title = `Missing: ${missing.title}`;
        page.post({ type: "missing", fileName, missing });
      }
    } catch {
      page.post({ type: "nothing", reason: `${fileName} could not be read.` });
    }
  }

  activeSheet.registerPanel(panel, () => ({ uri: sheet.place.uri, line: sheet.place.line }));
  const onSettings = onSettingsChange(() => sheet.changed());
  disposeWith(panel, sheet, onSettings);
  return { show };
}
