import * as vscode from "vscode";
import { isSolved } from "../../core/cases/index.js";
import { asHeld } from "../../core/puzzle/index.js";
import { Guidance } from "../../client/guidance.js";
import { secondsText } from "../../core/smartcube/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import type { CubeStatus, CubeUpdate } from "../../protocol/cubeLink.js";
import { findSolutions } from "../../protocol/jobs.js";
import {
  FromSmartCubeSchema,
  type CubeAction,
  type FromSmartCube,
  type ToSmartCube,
} from "../../protocol/smartCube.js";
import { dataOfState } from "../../protocol/values.js";
import { attempt } from "../commands.js";
import type { Context } from "../context.js";
import { openPage, type Channel } from "../panels/channel.js";
import { registerSinglePanel } from "../panels/single.js";
import { currentSettings, onSettingsChange } from "../settings.js";
import { escapeUiText } from "../sheets/edits.js";
import { webAppAddress, webPracticePage } from "../webApp.js";
import { BrowserLink } from "./browserLink.js";
import { Connection } from "../../client/cubeConnection.js";
import type { CubeFeed } from "../../client/cubeFeed.js";
import { findCase } from "./findCase.js";
import { Recorder, type RecordedAlg } from "./recorder.js";
import { changeSetting, currentHold, smartCubeSettings } from "./settings.js";
import type { TrafficLog } from "../../client/trafficLog.js";

const OPEN = "algsmith.openSmartCube";

/** After more wrong turns than this, the guide looks for a new solution instead of undoing them. */
const MAX_DETOUR = 3;
const IMPROVE_MS = 200;
const LOW_BATTERY = 15;
const PHASE_TEXTS = {
  connecting: "connecting",
  needsMac: "needs its MAC address",
  reconnecting: "reconnecting",
};

export function registerSmartCube(context: Context, feed: CubeFeed): vscode.Disposable {
  const { extensionUri, runtime, server, activeSheet } = context;
  const connection = new Connection(feed, context.globalState);
  const browser =
    runtime.openBridge && new BrowserLink(runtime.openBridge, extensionUri, connection, showView);
  const recorder = new Recorder(server, activeSheet, showView, (alg) => panel?.visible || announce(alg));
  const guidance = new Guidance(findSolution, MAX_DETOUR, showView);
  const cubeItem = createStatusItem("algsmith.smartCube", "Smart Cube", "Open Smart Cube", OPEN);
  const recordingItem = createStatusItem(
    "algsmith.recording",
    "Recording",
    "Stop recording",
    "algsmith.record",
  );
  recordingItem.text = "$(record) Recording";
  recordingItem.backgroundColor = new vscode.ThemeColor("statusBarItem.errorBackground");
  let panel: vscode.WebviewPanel | undefined;
  let page: Channel<ToSmartCube> | undefined;

  const actions: Record<CubeAction, () => unknown> = {
    connectInBrowser: () => attempt("open the page in your browser", () => browser?.open() ?? openWebApp()),
    copyAddress: () =>
      browser?.bridge && vscode.env.clipboard.writeText(browser.bridge.addresses.external.href),
    disconnect() {
      connection.disconnect();
      browser?.bridge?.close();
    },
    markSolved: () => connection.markSolved(),
    confirmPose: () => feed.confirmPose(),
    // Without a smart cube, moves are typed in the panel, so it gets the focus. Refocusing it could drop a key press.
    record: () =>
      Promise.all([
        recorder.toggle(),
        recorder.isRecording && !feed.hasSmartCube && !panel?.active && vscode.commands.executeCommand(OPEN),
      ]),
    // The twin is the same alg elsewhere in the sheet.
    showTwin: () => recorder.lastAlg?.showTwin(),
    solve: () => Promise.all([panel?.visible || vscode.commands.executeCommand(OPEN), guidance.start()]),
    stopGuiding: () => guidance.stop(),
    findCase: () => attempt("look through the sheets", () => findCase(server, feed.state)),
    saveLog: () => attempt("save the Bluetooth log", () => saveLog(connection.log)),
  };
  const commands = {
    "algsmith.record": actions.record,
    "algsmith.solveCube": actions.solve,
    "algsmith.findCubeCase": actions.findCase,
    "algsmith.markSolved": actions.markSolved,
    "algsmith.disconnectCube": actions.disconnect,
    "algsmith.saveBluetoothLog": actions.saveLog,
  };

  function showView(): void {
    if (recorder.isRecording) recordingItem.show();
    else recordingItem.hide();
    page?.post({
      type: "view",
      settings: smartCubeSettings(),
      isBridgeOpen: browser?.bridge !== undefined,
      webApp: browser ? undefined : { hasAddress: webAppAddress() !== "" },
      recorder: recorder.view,
      isGuiding: guidance.isActive,
      guide: guidance.view,
    });
  }

  function showSettings(): void {
    feed.setHold(currentHold());
    page?.post({ type: "look", palette: currentSettings().palette });
    showView();
  }

  function onCubeUpdate(update: CubeUpdate): void {
    browser?.post(update);
    page?.post(update);
    recorder.onCubeUpdate(update);
    if (update.type === "status") {
      showCubeStatus(cubeItem, update.status);
      if (feed.hasSmartCube) listCubeCommands();
    }
    if (!guidance.isActive || (update.type !== "turn" && update.type !== "state")) return;
    if (guidance.view?.left.length === 0) guidance.stop();
    else guidance.follow(update.type === "turn" ? update.turn : undefined);
  }

  async function findSolution(signal: AbortSignal): Promise<string | undefined> {
    if (isSolved(feed.state)) return "";
    const start = dataOfState(asHeld(feed.state));
    let best: string | undefined;
    await attempt("solve the cube", async () => {
      const job = { solver: "two-phase", start, improveMs: IMPROVE_MS } as const;
      best = (await findSolutions(server.runJob, job, signal)).at(-1)?.moves;
    });
    return best;
  }

  function connect(opened: vscode.WebviewPanel): vscode.Disposable {
    const options = {
      extensionUri,
      name: "smartCube",
      hasWorker: true,
      accepts: FromSmartCubeSchema,
      receive,
    };
    const channel = openPage<FromSmartCube, ToSmartCube>(opened, options);
    [panel, page] = [opened, channel];
    listCubeCommands();

    function receive(message: FromSmartCube): void {
      if (message.type === "ready") {
        connection.onPageGone(channel);
        connection.greet(channel);
        showSettings();
      } else if (message.type === "act") void actions[message.action]();
      else if (message.type === "key") feed.onKey(message);
      else if (message.type === "spell") void recorder.spell(message.index);
      else if (message.type === "setting")
        void attempt("change the setting", () => changeSetting(message.name, message.value));
      else connection.receive(channel, message);
    }

    return new vscode.Disposable(() => {
      channel.dispose();
      panel = page = undefined;
      connection.onPageGone(channel);
    });
  }

  return vscode.Disposable.from(
    { dispose: actions.disconnect },
    { dispose: actions.stopGuiding },
    recorder,
    cubeItem,
    recordingItem,
    feed.listen(onCubeUpdate),
    onSettingsChange(showSettings),
    ...Object.entries(commands).map(([id, act]) =>
      vscode.commands.registerCommand(id, async () => {
        await act();
      }),
    ),
    registerSinglePanel({
      command: OPEN,
      viewType: "algsmith.smartCube",
      title: "Smart Cube",
      // The page is retained while hidden, because discarding it would drop its Bluetooth connection.
      options: { retainContextWhenHidden: true },
      connect,
    }),
  );
}

/** The palette leaves out the commands that act on the cube until there has been one in this window. */
function listCubeCommands(): void {
  void vscode.commands.executeCommand("setContext", "algsmith.usesSmartCube", true);
}

async function openWebApp(): Promise<void> {
  await vscode.env.openExternal(vscode.Uri.parse(String(webPracticePage())));
}

async function announce({ view: { caseName, ms, twin }, fileName }: RecordedAlg): Promise<void> {
  const known =
    twin &&
    ` The sheet has it on line ${twin.line}${twin.ms === null ? "" : `, in ${secondsText(twin.ms)}`}.`;
  const message = escapeUiText(
    `Recorded ${caseName ?? "an alg"} in ${secondsText(ms)} into ${fileName}.${known ?? ""}`,
  );
  if (await vscode.window.showInformationMessage(message, "Show")) await vscode.commands.executeCommand(OPEN);
}

async function saveLog(log: TrafficLog): Promise<void> {
  if (log.isEmpty) throw new AlgsmithError("no cube has been connected in this window.");
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const uri = await vscode.window.showSaveDialog({
    title: "Save Bluetooth Log, which holds the cube's name and MAC address",
    defaultUri: folder && vscode.Uri.joinPath(folder, "bluetooth-log.json"),
    filters: { JSON: ["json"] },
  });
  if (uri) await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(log.text()));
}

function createStatusItem(id: string, name: string, tooltip: string, command: string): vscode.StatusBarItem {
  const item = vscode.window.createStatusBarItem(id, vscode.StatusBarAlignment.Left);
  return Object.assign(item, { name, tooltip, command });
}

function showCubeStatus(item: vscode.StatusBarItem, { link: { phase, name }, battery }: CubeStatus): void {
  if (phase === "off") {
    item.hide();
    return;
  }
  const [title, charge] = [escapeUiText(name), battery === null ? "" : ` ${battery}%`];
  item.text =
    phase === "connected" ? `$(plug) ${title}${charge}` : `$(sync~spin) ${title}: ${PHASE_TEXTS[phase]}`;
  const needsAttention = phase === "reconnecting" || (battery ?? 100) <= LOW_BATTERY;
  item.backgroundColor = needsAttention
    ? new vscode.ThemeColor("statusBarItem.warningBackground")
    : undefined;
  item.show();
}
