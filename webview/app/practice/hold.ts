// How the user holds the cube, which is the editor's setting `smartCube.hold`.
import { holdName, readHold, YELLOW_TOP, type Hold } from "../../../core/puzzle/index.js";
import { fieldsOf } from "../../../core/util/index.js";
import { changeSettings, settingsSection } from "../settings.js";

export function currentHold(): Hold {
  return readHold(String(fieldsOf(settingsSection().smartCube).hold)) ?? YELLOW_TOP;
}

export function changeHold(hold: Hold): void {
  changeSettings({ smartCube: { ...fieldsOf(settingsSection().smartCube), hold: holdName(hold) } });
}
