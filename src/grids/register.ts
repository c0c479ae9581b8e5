// The commands and panels for 3-style grids and missing cases.
import * as v from "valibot";
import * as vscode from "vscode";
import { AlgsmithError } from "../../core/util/index.js";
import type { CellStatus, ListedPair, PairList } from "../../protocol/grids.js";
import { MissingAddressSchema, type MissingAddress } from "../../protocol/missing.js";
import { generateMissing } from "../algset/missing.js";
import { command, ignoreRepeats, runPicker, separator } from "../commands.js";
import type { Context } from "../context.js";
import { fillMissingPairs } from "../finders/pairs.js";
import { SinglePanel } from "../panels/single.js";
import type { Server } from "../server.js";
import { AnchorSchema, type Anchor } from "../sheets/anchor.js";
import { fileNameOf } from "../sheets/document.js";
import { escapeUiText } from "../sheets/edits.js";
import { whileFollowing } from "../sheets/followedSheet.js";
import { focusSheet } from "../sheets/showing.js";
import { GridPanel } from "./gridPanel.js";
import { connectMissingPanel } from "./missingPanel.js";
import { matchingPairs } from "./pairSearch.js";

export function registerGrids(context: Context): vscode.Disposable {
  const { server, activeSheet } = context;
  const grids = new SinglePanel({
    viewType: "algsmith.grid",
    title: "Grid",
    saved: v.object({ subject: AnchorSchema }),
    connect: (panel, { subject }) => new GridPanel(context, panel, subject),
  });
  const openGrid = (subject: Anchor, stickers?: string): Promise<void> =>
    grids.reveal({ subject }, false).show(subject, stickers);
  const missing = new SinglePanel({
    viewType: "algsmith.missing",
    title: "Missing Cases",
    saved: v.object({ subject: MissingAddressSchema }),
    connect: (panel, { subject }) => connectMissingPanel(context, panel, subject, openGrid),
  });
  const cursor = (): Anchor => activeSheet.requirePlace();
  const sectionAt = (address: unknown): MissingAddress =>
    v.is(MissingAddressSchema, address) ? address : { ...cursor(), level: null, topic: null };
  const fillCommand = (id: string, what: string, fill: typeof generateMissing): vscode.Disposable => {
    const fillOnce = ignoreRepeats((address: MissingAddress) =>
      whileFollowing(address, (sheet) => fill(server, sheet)),
    );
    return command(id, what, (address) => fillOnce(sectionAt(address)));
  };
  return vscode.Disposable.from(
    grids,
    missing,
    command("algsmith.openGrid", "open the grid", (anchor) =>
      openGrid(v.is(AnchorSchema, anchor) ? anchor : cursor()),
    ),
    command("algsmith.goToPair", "go to a pair", () => goToPair(server, cursor(), openGrid)),
    command("algsmith.showMissing", "show the missing cases", (address) => {
      const subject = sectionAt(address);
      return missing.reveal({ subject }, true).show(subject);
    }),
    fillCommand("algsmith.generateMissing", "generate the missing algs", generateMissing),
    fillCommand("algsmith.fillMissingPairs", "fill the missing pairs", fillMissingPairs),
  );
}

interface PairItem extends vscode.QuickPickItem {
  readonly choice?: { readonly list: PairList; readonly pair: ListedPair };
}

const STATUS_MARKS: Record<CellStatus, { icon: string; note?: string }> = {
  written: { icon: "blank" },
  none: { icon: "blank" },
  error: { icon: "error", note: "wrong" },
  warning: { icon: "warning", note: "doubtful" },
  implied: { icon: "arrow-swap", note: "inverse of its mirror cell" },
  missing: { icon: "circle-large-outline", note: "missing" },
};

/** Asks for a letter pair and jumps to it. A pair that is not in the sheet yet opens in the grid view instead. */
async function goToPair(
  server: Server,
  cursor: Anchor,
  openGrid: (anchor: Anchor, stickers: string) => Promise<void>,
): Promise<void> {
  const lists = await server.request("algsmith/pairs", cursor);
  if (!lists?.length)
    throw new AlgsmithError(`${fileNameOf(vscode.Uri.parse(cursor.uri))} has no 3-style grid or list.`);
  const choice = await pickPair(lists);
  if (choice?.pair.range) await focusSheet(cursor.uri, choice.pair.range);
  else if (choice) await openGrid({ uri: cursor.uri, line: choice.list.line }, choice.pair.stickers);
}

/** Does its own filtering, because VS Code's would match `UB` in the stickers and moves of nearly every pair. */
function pickPair(lists: readonly PairList[]): Promise<PairItem["choice"]> {
  const picker = vscode.window.createQuickPick<PairItem>();
  const filter = (query: string): void => {
    picker.items = lists.flatMap((list): PairItem[] => {
      const items = matchingPairs(list.pairs, query).map((pair) => pairItem(list, pair));
      return items.length > 0 ? [separator(list.title), ...items] : [];
    });
  };
  picker.placeholder = "Letters, stickers or “missing”: AB, UBL RDF";
  // As the command palette closes it hands the focus back to the grid view, which may take it only after this opens.
  picker.ignoreFocusOut = true;
  picker.onDidChangeValue(filter);
  filter("");
  return runPicker(picker, (choose) => picker.onDidAccept(() => choose(picker.selectedItems[0]?.choice)));
}

function pairItem(list: PairList, pair: ListedPair): PairItem {
  const { icon, note } = STATUS_MARKS[pair.status];
  return {
    label: escapeUiText(pair.letters),
    description: escapeUiText(
      [pair.stickers, pair.alg.replace(/\s+/g, " "), note].filter(Boolean).join("  ·  "),
    ),
    iconPath: new vscode.ThemeIcon(icon),
    alwaysShow: true,
    choice: { list, pair },
  };
}
