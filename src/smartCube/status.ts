import * as vscode from "vscode";
import { inert } from "../sheets/edits.js";
import type { CubeFeed } from "./feed.js";
import type { Recorder } from "./recorder.js";

const LOW_BATTERY = 15;
const PHASE_TEXTS = {
  connecting: "connecting",
  needsMac: "needs its MAC address",
  reconnecting: "reconnecting",
};

/** The status bar's items for the connection and for recording, each shown only while there is one. */
export function showStatus(feed: CubeFeed, recorder: Recorder): vscode.Disposable {
  const cube = vscode.window.createStatusBarItem("algsmith.smartCube", vscode.StatusBarAlignment.Left);
  Object.assign(cube, { name: "Smart Cube", tooltip: "Open Smart Cube", command: "algsmith.openSmartCube" });
  const recording = vscode.window.createStatusBarItem("algsmith.recording", vscode.StatusBarAlignment.Left);
  Object.assign(recording, {
    name: "Recording",
    text: "$(record) Recording",
    tooltip: "Stop recording",
    command: "algsmith.record",
  });
  recording.backgroundColor = new vscode.ThemeColor("statusBarItem.errorBackground");

  function showCube(): void {
    const { link, battery } = feed.status;
    if (link.phase === "off") {
      cube.hide();
      return;
    }
    const name = inert(link.name);
    const charge = battery === null ? "" : ` ${battery}%`;
    cube.text =
      link.phase === "connected"
        ? `$(plug) ${name}${charge}`
        : `$(sync~spin) ${name}: ${PHASE_TEXTS[link.phase]}`;
    const needsCare = link.phase === "reconnecting" || (battery ?? 100) <= LOW_BATTERY;
    cube.backgroundColor = needsCare ? new vscode.ThemeColor("statusBarItem.warningBackground") : undefined;
    cube.show();
  }

  return vscode.Disposable.from(
    cube,
    recording,
    feed.listen(({ type }) => type === "status" && showCube()),
    recorder.onDidChange(() => (recorder.isRecording ? recording.show() : recording.hide())),
  );
}
