// The web app's settings, which are stored in the shape of the editor's `algsmith` section.
import { fieldsOf, type Fields } from "../../core/util/index.js";
import { readSettings, type Settings } from "../../protocol/settings.js";
import { readStored, writeStored } from "./stored.js";

const KEY = "settings";

let stored = fieldsOf(readStored(KEY));
/** Changes that the browser would not store. They last until the page is left. */
let unstored: Fields = {};
const listeners = new Set<() => void>();

addEventListener("storage", followOtherPages);
// The Back button may bring back a page that was frozen, and so missed the event.
addEventListener("pageshow", followOtherPages);

/** As stored, and so not yet validated. */
export function settingsSection(): Fields {
  return { ...stored, ...unstored };
}

export function currentSettings(): Settings {
  return readSettings(settingsSection());
}

/** Returns false if the browser would not store them. They then apply only to this page. */
export function changeSettings(changes: Fields): boolean {
  const isStored = writeStored(KEY, { ...fieldsOf(readStored(KEY)), ...unstored, ...changes });
  unstored = isStored ? {} : { ...unstored, ...changes };
  stored = fieldsOf(readStored(KEY));
  for (const listener of listeners) listener();
  return isStored;
}

/** Also reports changes made in another tab. Returns a function that unsubscribes. */
export function onSettingsChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function followOtherPages(): void {
  const latest = fieldsOf(readStored(KEY));
  if (JSON.stringify(latest) === JSON.stringify(stored)) return;
  stored = latest;
  for (const listener of listeners) listener();
}
