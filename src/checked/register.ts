// The status bar item and commands that show which algs of a file were checked.
import * as v from "valibot";
import * as vscode from "vscode";
import { describeCheckCounts, type CheckCounts } from "../../core/sheet/index.js";
import { counted, withCommas } from "../../core/util/index.js";
import { SectionAddressSchema, type CheckedSection, type SectionAddress } from "../../protocol/checked.js";
import { command, ignoreRepeats, inform } from "../commands.js";
import type { Context } from "../context.js";
import type { Server } from "../server.js";
import { focusedSheet, watchActiveFile } from "../sheets/activeSheet.js";
import { fileNameOf } from "../sheets/document.js";
import { emptyRange, escapeUiText } from "../sheets/edits.js";
import { whileFollowing } from "../sheets/followedSheet.js";
import { focusSheet, openSheet } from "../sheets/showing.js";
import { describeSection, writeInferred } from "./describe.js";

const DESCRIBING = "say what the section is";

export function registerChecked({ server, activeSheet }: Context): vscode.Disposable {
  const status = vscode.window.createStatusBarItem("algsmith.sheet", vscode.StatusBarAlignment.Right, 100);
  status.name = "Algsmith Sheet";
  status.command = "algsmith.showChecked";
  const countsByUri = new Map<string, CheckCounts>();
  const updateStatus = (): void => {
    const uri = focusedSheet(server)?.document.uri.toString();
    if (uri) showCounts(status, countsByUri.get(uri));
    else status.hide();
  };
  server.listen("algsmith/checked", ({ uri, counts }) => {
    if (counts) countsByUri.set(uri, counts);
    else countsByUri.delete(uri);
    updateStatus();
  });

  const describe = ignoreRepeats((address: SectionAddress) =>
    whileFollowing(address, (sheet) => describeSection(server, sheet)),
  );
  const writeSettings = ignoreRepeats((note: unknown) => writeInferred(server, note));
  const sectionAt = (address: unknown): SectionAddress =>
    v.is(SectionAddressSchema, address) ? address : { ...activeSheet.requirePlace(), title: null };
  return vscode.Disposable.from(
    status,
    watchActiveFile(server, updateStatus),
    command("algsmith.describeSection", DESCRIBING, (address) => describe(sectionAt(address))),
    command("algsmith.describeUnread", DESCRIBING, () => describe(atNearestUnread(sectionAt(undefined)))),
    command("algsmith.writeInferred", "write the settings", writeSettings),
    command("algsmith.showChecked", "show what was checked", (address) => {
      const { uri } = sectionAt(address);
      return showChecked(server, uri, countsByUri.get(uri));
    }),
  );
}

/** Moves an address to the nearest `unread` diagnostic: a quick fix chosen in a hover does not move the cursor. */
function atNearestUnread(cursor: SectionAddress): SectionAddress {
  const [line = cursor.line] = vscode.languages
    .getDiagnostics(vscode.Uri.parse(cursor.uri))
    .filter(({ source, code }) => source === "algsmith" && code === "unread")
    .map(({ range }) => range.start.line)
    .sort((a, b) => Math.abs(a - cursor.line) - Math.abs(b - cursor.line));
  return { ...cursor, line };
}

/** Lists the sections of a file with how much of each was checked, the unchecked ones first. */
async function showChecked(server: Server, uri: string, counts: CheckCounts | undefined): Promise<void> {
  const document = await openSheet(uri);
  const name = fileNameOf(document.uri);
  const sections = (await server.request("algsmith/checkedSections", { uri })) ?? [];
  const items: (vscode.QuickPickItem & { run: () => unknown })[] = sections
    .toSorted((a, b) => Number(b.isUnknown) - Number(a.isUnknown))
    .map((section) => ({
      label: `$(${section.counts.judged > 0 ? "checklist" : "question"}) ${escapeUiText(section.title || name)}`,
      description: section.summary,
      run: () => goToSection(server, section),
    }));
  if (server.foreignDocuments.extentOf(document) === "whole") {
    const run = (): void => server.foreignDocuments.choices.choose(document, false);
    items.push({ label: "$(close) Stop checking this file as a sheet", alwaysShow: true, run });
  }
  const words = counts ? describeCheckCounts(counts) : "";
  if (items.length === 0) return void inform(words || "The file is not read yet.");
  const title = escapeUiText(`What Was Checked in ${name}`);
  await (
    await vscode.window.showQuickPick(items, { title, placeHolder: words, matchOnDescription: true })
  )?.run();
}

async function goToSection(server: Server, { address, isUnknown }: CheckedSection): Promise<void> {
  await focusSheet(address.uri, emptyRange({ line: address.line, character: 0 }));
  if (isUnknown) await whileFollowing(address, (sheet) => describeSection(server, sheet));
}

/** Says in the status bar how much of the active file was checked. */
function showCounts(status: vscode.StatusBarItem, counts: CheckCounts | undefined): void {
  status.text = counts ? statusText(counts) : "$(checklist) Checking algs…";
  status.tooltip = counts && `Algsmith: ${describeCheckCounts(counts)}`;
  const isUnchecked = counts !== undefined && counts.algs > 0 && counts.judged === 0;
  status.backgroundColor = isUnchecked ? new vscode.ThemeColor("statusBarItem.warningBackground") : undefined;
  status.show();
}

function statusText({ algs, judged }: CheckCounts): string {
  if (algs === 0) return "$(question) No algs read";
  if (judged === 0) return `$(question) ${counted(algs, "alg")} not checked`;
  return `$(checklist) ${judged < algs ? `${withCommas(judged)} of ` : ""}${counted(algs, "alg")} checked`;
}
