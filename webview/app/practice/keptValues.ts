// Values that must outlast a reload. One that localStorage refuses goes into the tab's session history, which a
// browser keeps even for a site that may store nothing.
import { fieldsOf } from "../../../core/util/index.js";
import { readStored, storedKeys, writeStored } from "../stored.js";

const inTab = new Map(Object.entries(fieldsOf(fieldsOf(history.state).kept)));

export function keptKeys(prefix: string): string[] {
  return [...new Set([...storedKeys(prefix), ...inTab.keys()])].filter((key) => key.startsWith(prefix));
}

export function readKept(key: string): unknown {
  return inTab.get(key) ?? readStored(key);
}

/** Undefined removes the value. */
export function writeKept(key: string, value: unknown): void {
  if (writeStored(key, value) || value === undefined) {
    if (inTab.delete(key)) writeSessionHistory();
    return;
  }
  // A full store still holds the value from before.
  writeStored(key, undefined);
  inTab.set(key, value);
  writeSessionHistory();
}

/** Whether closing the tab would lose a value whose key starts with the prefix. */
export function isOnlyInTab(prefix: string): boolean {
  return [...inTab.keys()].some((key) => key.startsWith(prefix));
}

function writeSessionHistory(): void {
  try {
    history.replaceState({ ...fieldsOf(history.state), kept: Object.fromEntries(inTab) }, "");
  } catch {
    // Safari limits the rate of these calls. The next one writes every value.
  }
}
