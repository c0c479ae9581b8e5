import { notify } from "../notices.js";
import { readStored, writeStored } from "../stored.js";

const WARNED_KEY = "persistenceRefused";

let hasAsked = false;

/** Asks the browser never to clear the history by itself. A browser may agree on a later visit, so each one asks. */
export async function askForPersistence(): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  if ((await requestPersistence()) || readStored(WARNED_KEY)) return;
  writeStored(WARNED_KEY, true);
  notify({
    kind: "warning",
    text: "This browser may clear your solves to make room. Install the app, or save a copy from the Progress tab.",
  });
}

async function requestPersistence(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}
