// The web app's settings, which are stored in the shape of the editor's `algsmith` section.
import { fieldsOf, type Fields } from "../../core/util/index.js";
import { readSettings, type Settings } from "../../protocol/settings.js";
import { readStored, writeStored } from "./stored.js";

const KEY = "settings";

let section = fieldsOf(readStored(KEY));
const listeners = new Set<() => void>();

/** As stored, and so not yet validated. */
export function settingsSection(): Fields {
  return section;
}

export function currentSettings(): Settings {
  return readSettings(section);
}

export function changeSettings(changes: Fields): void {
  // Another tab may have changed other settings since this one read them.
  section = { ...section, ...fieldsOf(readStored(KEY)), ...changes };
  writeStored(KEY, section);
  for (const listener of listeners) listener();
}

export function onSettingsChange(listener: () => void): void {
  listeners.add(listener);
}
