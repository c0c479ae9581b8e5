import * as vscode from "vscode";
import { holdName, readHold, YELLOW_TOP, type Hold } from "../../core/puzzle/index.js";
import type { RecordingOption, SmartCubeSettings } from "../../protocol/smartCube.js";

const SECTION = "algsmith.smartCube";

const PAUSE_SECONDS = { min: 0.5, fallback: 2, max: 60 };

export function currentHold(): Hold {
  return readHold(String(vscode.workspace.getConfiguration(SECTION).get("hold"))) ?? YELLOW_TOP;
}

export function smartCubeSettings(): SmartCubeSettings {
  const section = vscode.workspace.getConfiguration(SECTION);
  const isOn = (name: RecordingOption | "useBrowser"): boolean => section.get(name) === true;
  const { min, fallback, max } = PAUSE_SECONDS;
  return {
    hold: holdName(currentHold()),
    pauseSeconds: Math.min(Math.max(Number(section.get("pauseSeconds")) || fallback, min), max),
    useBrowser: isOn("useBrowser"),
    endOnPause: isOn("endOnPause"),
    gesture: isOn("gesture"),
    keepTimes: isOn("keepTimes"),
    keepPauses: isOn("keepPauses"),
  };
}

export function changeSetting(name: RecordingOption | "hold", value: boolean | string): Thenable<void> {
  return vscode.workspace.getConfiguration(SECTION).update(name, value, vscode.ConfigurationTarget.Global);
}
