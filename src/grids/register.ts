// The commands and panels for 3-style grids and missing cases.
import * as v from "valibot";
import * as vscode from "vscode";
import { AlgsmithError, counted } from "../../core/util/index.js";
import {
  InferredSettingsSchema,
  type CellStatus,
  type ListedPair,
  type PairList,
} from "../../protocol/grids.js";
import { MissingAddressSchema, type MissingAddress } from "../../protocol/missing.js";
import { generateMissing } from "../algset/missing.js";
import { confirmRows } from "../checked/describe.js";
import { command, confirm, ignoreRepeats, runPicker, separator } from "../commands.js";
import type { Context } from "../context.js";
import { fillMissingPairs } from "../finders/pairs.js";
import { SinglePanel } from "../panels/single.js";
import type { Server } from "../server.js";
import { AnchorSchema, type Anchor } from "../sheets/anchor.js";
import { fileNameOf } from "../sheets/document.js";
import { applyEdits, escapeUiText } from "../sheets/edits.js";
import { whileFollowing } from "../sheets/followedSheet.js";
import { focusSheet, openSheet } from "../sheets/showing.js";
import { GridPanel } from "./gridPanel.js";
import { MissingPanel } from "./missingPanel.js";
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
    grids.reveal({ subject }, { preserveFocus: false }).show(subject, stickers);
  const missing = new SinglePanel({
    viewType: "algsmith.missing",
    title: "Missing Cases",
    saved: v.object({ subject: MissingAddressSchema }),
    connect: (panel, { subject }) => new MissingPanel(context, panel, subject, openGrid),
  });
  const showMissing = (subject: MissingAddress): Promise<void> =>
    missing.reveal({ subject }, { preserveFocus: true }).show(subject);

  const filling = (fillSection: typeof generateMissing): ((address: MissingAddress) => Promise<void>) =>
    ignoreRepeats((address) => whileFollowing(address, (sheet) => fillSection(server, sheet)));
  const [generate, fill] = [filling(generateMissing), filling(fillMissingPairs)];
  const writeSettings = ignoreRepeats((note: unknown) => writeInferred(server, note));

  const cursor = (): Anchor => activeSheet.requirePlace();
  const sectionAt = (address: unknown): MissingAddress =>
    v.is(MissingAddressSchema, address) ? address : { ...cursor(), level: null, topic: null };
  return vscode.Disposable.from(
    grids,
    missing,
    command("algsmith.openGrid", "open the grid", (anchor) =>
      openGrid(v.is(AnchorSchema, anchor) ? anchor : cursor()),
    ),
    command("algsmith.goToPair", "go to a pair", () => goToPair(server, cursor(), openGrid)),
    command("algsmith.showMissing", "show the missing cases", (address) => showMissing(sectionAt(address))),
    command("algsmith.generateMissing", "generate the missing algs", (address) =>
      generate(sectionAt(address)),
    ),
    command("algsmith.fillMissingPairs", "fill the missing pairs", (address) => fill(sectionAt(address))),
    command("algsmith.writeInferred", "write the settings", writeSettings),
  );
}

/** Writes the inferred settings of a code lens into the sheet. Asks first if that changes the diagnostics. */
async function writeInferred(server: Server, note: unknown): Promise<void> {
  if (!v.is(InferredSettingsSchema, note))
    throw new AlgsmithError("this command is for the code lens above a section.");
  const document = await openSheet(note.uri);
  const answer = await server.request("algsmith/writeInferred", note);
  if (!answer) throw new AlgsmithError("the sheet has changed. Try again.");
  if (answer.edits.length === 0)
    throw new AlgsmithError("this section has no place where a setting would be read.");
  if (answer.changedProblems > 0) {
    const question = `Writing this down adds or removes ${counted(answer.changedProblems, "problem")}.`;
    const detail = "A written setting is held more strictly: a @kind also checks algs of under five moves.";
    if (!(await confirm(question, "Write It Down", detail))) return;
  }
  if (await confirmRows(document, answer)) await applyEdits(document, answer);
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
