import * as vscode from "vscode";
import { isMissingAddress, type MissingAddress } from "../../protocol/missing.js";
import { generateMissing } from "../algset/missing.js";
import { fillMissingPairs } from "../finders/pairs.js";
import { command } from "../commands.js";
import { LastSheet } from "../sheets/lastSheet.js";
import type { Server } from "../server.js";
import { isAnchor, type Anchor } from "../sheets/anchor.js";
import { goToPair } from "./goToPair.js";
import { GridPanel } from "./gridPanel.js";
import { writeInferred } from "./inferred.js";
import { MissingPanel } from "./missingPanel.js";
import { PanelHolder } from "../panels/panelHolder.js";

export function registerGrids({ extensionUri }: vscode.ExtensionContext, server: Server): vscode.Disposable {
  const lastSheet = new LastSheet(server);
  const grids = new PanelHolder(
    "algsmith.grid",
    "Grid",
    isAnchor,
    (panel, anchor) => new GridPanel(panel, extensionUri, server, anchor),
  );
  const openGrid = (anchor: Anchor, stickers?: string): Promise<void> =>
    grids.reveal(anchor, false).show(anchor, stickers);
  const missing = new PanelHolder(
    "algsmith.missing",
    "Missing Cases",
    isMissingAddress,
    (panel, address) => new MissingPanel(panel, extensionUri, server, address, openGrid),
  );
  const showMissing = (address: MissingAddress): Promise<void> => missing.reveal(address, true).show(address);

  function cursor(): Anchor {
    const editor = lastSheet.required;
    return { uri: editor.document.uri.toString(), line: editor.selection.active.line };
  }

  const sectionAt = (address: unknown): MissingAddress =>
    isMissingAddress(address) ? address : { ...cursor(), level: null, topic: null };
  return vscode.Disposable.from(
    lastSheet,
    grids,
    missing,
    command("algsmith.openGrid", "open the grid", (anchor) => openGrid(isAnchor(anchor) ? anchor : cursor())),
    command("algsmith.goToPair", "go to a pair", () => goToPair(server, cursor(), openGrid)),
    command("algsmith.showMissing", "show the missing cases", (address) => showMissing(sectionAt(address))),
    command("algsmith.generateMissing", "generate the missing algs", (address) =>
      generateMissing(server, sectionAt(address)),
    ),
    command("algsmith.fillMissingPairs", "fill the missing pairs", (address) =>
      fillMissingPairs(server, sectionAt(address)),
    ),
    command("algsmith.writeInferred", "write the settings", (note) => writeInferred(server, note)),
  );
}
