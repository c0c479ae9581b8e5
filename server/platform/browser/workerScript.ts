import { AlgsmithError } from "../../../core/util/index.js";

export const NOT_LOADED = "The search engine could not be loaded. Check your connection, and try again.";

/** The address from which a worker can start a script. A script of another origin, as on vscode.dev, needs a copy. */
export async function workerScriptAt(url: URL): Promise<string> {
  return url.origin === self.origin ? url.href : URL.createObjectURL(await download(url));
}

export async function download(url: URL): Promise<Blob> {
  const contents = await fetch(url)
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => undefined);
  if (!contents) throw new AlgsmithError(NOT_LOADED, "system");
  return contents;
}
