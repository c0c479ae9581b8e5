import * as v from "valibot";
import * as vscode from "vscode";
import { createFileActions } from "../../client/practiceFiles.js";
import { isWorkbookName } from "../../core/exchange/index.js";
import { holdName } from "../../core/puzzle/index.js";
import { isRecord } from "../../core/util/index.js";
import {
  FromPracticeSchema,
  PRACTICE_PAGE_REQUESTS,
  type FromPractice,
  type ToPractice,
} from "../../protocol/practice.js";
import { askThrough, DeckSourceSchema, type DeckSource } from "../../protocol/practiceQueries.js";
import { ADDRESS_SETTING, ClubSession } from "../club/session.js";
import { signIn, signOut } from "../club/signIn.js";
import { attempt, command, warn } from "../commands.js";
import { openPage } from "../panels/channel.js";
import { registerSinglePanel } from "../panels/single.js";
import type { Server } from "../server.js";
import { currentSettings, onSettingsChange } from "../settings.js";
import type { ActiveSheet } from "../sheets/activeSheet.js";
import { plainRange } from "../sheets/edits.js";
import type { CubeFeed } from "../../client/cubeFeed.js";
import { currentHold } from "../smartCube/settings.js";
import { BlindSheets } from "./blindSheets.js";
import { challengeLink, editorShell, openReconstruction } from "./commands.js";

const OPEN = "algsmith.openPractice";
const SIGN_IN = "algsmith.signInToClub";
const PREFERENCES_KEY = "practice.preferences";

export function registerPractice(
  context: vscode.ExtensionContext,
  server: Server,
  feed: CubeFeed,
  activeSheet: ActiveSheet,
): vscode.Disposable {
  /** Messages from commands, queued until a page is listening. */
  const waiting: ToPractice[] = [];
  let sendWaiting: (() => void) | undefined;

  async function show(message: ToPractice): Promise<void> {
    waiting.push(message);
    sendWaiting?.();
    await vscode.commands.executeCommand(OPEN);
  }

  const ask = askThrough((query) => server.request("algsmith/practice", query));
  const club = new ClubSession(context.secrets);
  const blindSheets = new BlindSheets(context.globalState, server);
  const files = createFileActions(editorShell(ask, (list) => show({ type: "refresh", list })));
  const actions = {
    ...files,
    connect: () => vscode.commands.executeCommand("algsmith.openSmartCube"),
    signIn: () => vscode.commands.executeCommand(SIGN_IN),
    reconstruct: (id: string) => attempt("open the solve", () => openReconstruction(ask, id)),
    copyLink: (id: string) =>
      attempt("make the link", async () => {
        const link = challengeLink(context.extension.id, await ask({ type: "linkPayload", id }));
        const isCopied = await vscode.env.clipboard.writeText(link).then(
          () => true,
          () => false,
        );
        await show({ type: "link", link, isCopied });
      }),
  };

  /** The sheet in view joins the user's blindfold sheets, and a scramble at its cursor is shown. */
  async function solveBlindfolded(): Promise<void> {
    const tab = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
    const editor = tab instanceof vscode.TabInputCustom ? undefined : activeSheet.editor;
    const here =
      editor &&
      (await server.request("algsmith/blindfoldAt", {
        uri: editor.document.uri.toString(),
        position: plainRange(editor.selection).end,
      }));
    if (here?.isBlindSheet) await blindSheets.add(editor!.document.uri);
    if (tab instanceof vscode.TabInputCustom && isWorkbookName(tab.uri.path)) await blindSheets.add(tab.uri);
    await show({ type: "blindSheets", sheets: await blindSheets.readAll() });
    await show({ type: "showBlindfold", study: here?.study ?? undefined });
  }

  function connect(panel: vscode.WebviewPanel): vscode.Disposable {
    const page = openPage<FromPractice, ToPractice>(panel, {
      extensionUri: context.extensionUri,
      name: "practice",
      accepts: FromPracticeSchema,
      receive,
    });

    // The RPC library is loaded here, so that activation does not pay for it.
    const rpc = import("../../protocol/rpc.js").then(({ createRpcServer }) =>
      createRpcServer(
        PRACTICE_PAGE_REQUESTS,
        {
          "algsmith/practice": (query) => server.tryRequest("algsmith/practice", query),
          "algsmith/club": ({ route, params }) => club.forward(route, params),
        },
        (message) => page.post(message),
      ),
    );

    function sendSettings(): void {
      page.post({ type: "look", palette: currentSettings().palette });
      page.post({ type: "hold", hold: holdName(currentHold()) });
    }

    function sendClub(): void {
      const { address } = club;
      if (address?.ok === false)
        void warn(`Algsmith ignores the setting ${ADDRESS_SETTING}: ${address.message}`);
      page.post({ type: "club", address: address?.ok ? address.value.href : null });
    }

    function changeSheets(change?: () => Promise<unknown>): Promise<void> {
      return attempt("use the sheet", async () => {
        await change?.();
        page.post({ type: "blindSheets", sheets: await blindSheets.readAll() });
      });
    }

    async function pickSheets(): Promise<void> {
      const uris = await vscode.window.showOpenDialog({
        title: "Add a Blindfold Sheet",
        canSelectMany: true,
      });
      for (const uri of uris ?? []) await attempt("use the sheet", () => blindSheets.add(uri));
    }

    function receive(message: FromPractice): void {
      if (message.type === "ready") {
        page.post({ type: "preferences", preferences: context.globalState.get(PREFERENCES_KEY, {}) });
        sendSettings();
        sendClub();
        for (const event of feed.present) page.post(event);
        sendWaiting = () => waiting.splice(0).forEach((each) => page.post(each));
        sendWaiting();
      } else if (message.type === "remember") {
        void context.globalState.update(PREFERENCES_KEY, message.preferences);
      } else if (message.type === "useCosts") {
        const costs = Object.keys(message.costs).length > 0 ? message.costs : undefined;
        void attempt("save the costs", async () => {
          await vscode.workspace
            .getConfiguration("algsmith")
            .update("effortCosts", costs, vscode.ConfigurationTarget.Global);
        });
      } else if (message.type === "sheets") {
        void changeSheets(message.action === "add" ? pickSheets : undefined);
      } else if (message.type === "removeSheet") {
        void changeSheets(() => blindSheets.remove(message.sheet, message.name));
      } else if (message.type === "showAlg") {
        void attempt("show the alg", () => blindSheets.showAlg(message.sheet, message, panel));
      } else if (message.type === "rpc") {
        void rpc.then(({ receive }) => receive(message));
      } else {
        void (message.type === "act" ? actions[message.action]() : actions[message.action](message.id));
      }
    }

    return vscode.Disposable.from(
      page,
      feed.listen((event) => page.post(event)),
      onSettingsChange(sendSettings),
      club.onChange(sendClub),
      vscode.workspace.onDidSaveTextDocument(({ uri }) => blindSheets.has(uri) && changeSheets()),
      // Another window may have added solves.
      vscode.window.onDidChangeWindowState(({ focused }) => focused && page.post({ type: "refresh" })),
      { dispose: () => (sendWaiting = undefined) },
    );
  }

  return vscode.Disposable.from(
    // The page is retained while hidden, so that switching tabs does not lose an attempt.
    registerSinglePanel({
      command: OPEN,
      viewType: "algsmith.practice",
      title: "Practice",
      options: { retainContextWhenHidden: true },
      connect,
    }),
    command("algsmith.drill", "drill the section", async (place) => {
      const deck = await ask({ type: "deck", source: sourceAt(place, activeSheet) });
      await show({ type: "drill", deck });
    }),
    command("algsmith.solveBlindfolded", "open blindfold solving", solveBlindfolded),
    command(SIGN_IN, "sign in", async () => (await signIn(club)) && show({ type: "showClub" })),
    command("algsmith.signOutOfClub", "sign out", () => signOut(club)),
    vscode.commands.registerCommand("algsmith.importCsTimer", files.import),
    vscode.commands.registerCommand("algsmith.exportCsTimer", files.export),
    vscode.commands.registerCommand("algsmith.saveHistory", files.saveHistory),
    vscode.commands.registerCommand("algsmith.mergeHistory", files.mergeHistory),
    vscode.window.registerUriHandler({
      handleUri: ({ path, query }) =>
        path === "/challenge" ? show({ type: "challenge", link: query }) : undefined,
    }),
  );
}

/** The section that a code lens passed, or else the one at the cursor. */
function sourceAt(place: unknown, activeSheet: ActiveSheet): DeckSource {
  const given = isRecord(place) && { ...place, type: "sheet" };
  if (v.is(DeckSourceSchema, given)) return given;
  return { type: "sheet", ...activeSheet.requirePlace() };
}
