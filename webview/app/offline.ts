// The page's side of working offline. See server/web/offlineWorker.ts.
import { notify } from "./notices.js";

/** A first check gets the network to itself for this long after the page has loaded. */
const HEAD_START_MS = 2000;

/** The folder of this page's scripts, whose name tells the version. */
const ASSETS = new URL(".", import.meta.url).href;
const WORKER = new URL("../offline.js", ASSETS).href;

/** Has the browser keep the whole app, and offers to reload when a new version has arrived. */
export function startOffline(): void {
  const workers = serviceWorkers();
  if (!workers) return;
  // Another copy of the app, higher up on this origin, controls a page until its own worker is installed.
  const isKept = (): boolean => workers.controller?.scriptURL === WORKER;
  let wasKept = isKept();

  workers.onmessage = ({ data }) => data === "outdated" && offerReload();
  workers.oncontrollerchange = () => {
    if (!isKept()) return;
    workers.controller!.postMessage(ASSETS);
    if (!wasKept) notify({ text: "Algsmith now works offline on this device." });
    wasKept = true;
  };
  if (wasKept) workers.controller!.postMessage(ASSETS);

  // Both fail without a network or storage. The app works as it is, and the next visit tries again.
  const register = (): void => void workers.register(WORKER).catch(() => undefined);
  const update = (): void => void workers.ready.then((found) => found.update()).catch(() => undefined);
  afterLoad(() => setTimeout(register, HEAD_START_MS));
  // A browser looks for a new version only as a page opens, and an installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => !document.hidden && isKept() && update());
}

/** Undefined without https, and where the browser's settings refuse them. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

function offerReload(): void {
  notify({
    text: "A new version of Algsmith is ready.",
    action: { label: "Reload", run: () => location.reload() },
  });
}

function afterLoad(run: () => unknown): void {
  if (document.readyState === "complete") run();
  else addEventListener("load", run, { once: true });
}
