// The Case Browser panel and the Insert Case command.
import * as vscode from "vscode";
import {
  drawKnownCase,
  findKnownCase,
  KIND_TITLES,
  KINDS_WITH_ALGS,
  knownCases,
  type KindWithAlgs,
  type KnownCase,
} from "../../core/cases/index.js";
import type { Palette } from "../../core/picture/index.js";
import { FromCasesSchema, type FromCases, type ToCases } from "../../protocol/cases.js";
import { command, runPicker, separator, svgUri } from "../commands.js";
import type { Context } from "../context.js";
import { openPage, type DisposableLike } from "../panels/channel.js";
import { registerSinglePanel } from "../panels/single.js";
import { currentSettings } from "../settings.js";
import { fileNameOf } from "../sheets/document.js";
import { Inserter, insertExcerpt, takesExcerpts } from "../sheets/insertion.js";
import { showNewSheet } from "../sheets/showing.js";
import { caseListing, setListing, type CaseListing } from "./listing.js";
import { planPlacement } from "./placement.js";

export function registerCases({ extensionUri, activeSheet }: Context): vscode.Disposable {
  function connect(panel: vscode.WebviewPanel): DisposableLike {
    const inserter = new Inserter(activeSheet, panel);
    return openPage<FromCases, ToCases>(panel, {
      extensionUri,
      name: "cases",
      accepts: FromCasesSchema,
      settings: ({ palette, hands }) => [{ type: "settings", palette, hands }],
      receive(message) {
        const listing = message.type !== "ready" && listingOf(message);
        if (listing)
          inserter.add("the alg", message, async () => insert(listing, await inserter.showSheet()));
      },
    });
  }

  return vscode.Disposable.from(
    command("algsmith.insertCase", "insert the alg", insertPicked),
    registerSinglePanel({
      command: "algsmith.openCases",
      viewType: "algsmith.cases",
      title: "Case Browser",
      connect,
    }),
  );
}

async function insertPicked(): Promise<void> {
  const active = [vscode.window.activeTextEditor].find(takesExcerpts);
  const listing = await pickListing();
  if (listing) await insert(listing, active ?? (await showNewSheet("")));
}

function listingOf(message: Exclude<FromCases, { type: "ready" }>): CaseListing | undefined {
  if (message.type === "insertSet") return setListing(message.set);
  const known = findKnownCase(message.title);
  const alg = known?.algs[message.algIndex];
  return known && alg ? caseListing(known, alg) : undefined;
}

function insert(listing: CaseListing, editor: vscode.TextEditor): Promise<void> {
  const { document, selection } = editor;
  const fileName = fileNameOf(document.uri);
  const { range, excerpt } = planPlacement(listing, document.getText(), fileName, selection.end);
  return insertExcerpt(editor, excerpt, range);
}

interface CaseItem extends vscode.QuickPickItem {
  readonly listing?: CaseListing;
}

const ICON_WIDTH = 16;
const DOT = " · ";

/** Asks for a case, or a whole set. */
function pickListing(): Promise<CaseListing | undefined> {
  const { palette } = currentSettings();
  const items = KINDS_WITH_ALGS.flatMap((set): CaseItem[] => [
    separator(KIND_TITLES[set]),
    ...knownCases(set).flatMap((known) => caseItems(known, palette)),
  ]);

  const picker = vscode.window.createQuickPick<CaseItem>();
  picker.title = "Insert Case";
  picker.placeholder = "A name, number or nickname, such as T perm, OLL 33 or Sune";
  picker.matchOnDescription = true;
  picker.items = [...KINDS_WITH_ALGS.map(setItem), ...items];
  // The editor's own order would put Antisune before Sune, and OLL 29 before OLL 2.
  picker.onDidChangeValue((value) => {
    const named = items.find(
      ({ label, listing }) => listing && label.toLowerCase().split(DOT).includes(value.trim().toLowerCase()),
    );
    if (named) picker.activeItems = [named];
  });
  return runPicker(picker, (choose) =>
    picker.onDidAccept(() => picker.selectedItems[0] && choose(picker.selectedItems[0].listing)),
  );
}

function setItem(set: KindWithAlgs): CaseItem {
  return {
    label: `All ${KIND_TITLES[set]} cases`,
    description: `the whole set of ${knownCases(set).length}`,
    iconPath: new vscode.ThemeIcon("library"),
    listing: setListing(set),
  };
}

function caseItems(known: KnownCase, palette: Palette): CaseItem[] {
  const { set, name, title, nickname, family } = known;
  const groups = [!title.includes(family) && family, set === "pll" && name.length > 1 && `${name[0]!} perms`];
  return known.algs.map((alg) => ({
    label: [title, nickname].filter(Boolean).join(DOT),
    description: groups.filter(Boolean).join(DOT),
    detail: alg,
    iconPath: svgUri(drawKnownCase(set, alg, palette, ICON_WIDTH)),
    listing: caseListing(known, alg),
  }));
}
