// Runs one of the editor's panels as a page of the web app.
import * as v from "valibot";
import { decodeBase64, fieldsOf } from "../../core/util/index.js";
import { fileNameFor } from "../../client/fileName.js";
import { SavePictureSchema, type SavePicture } from "../../protocol/pictures.js";
import type { Host } from "../ui/host.js";
import { renderPage, type PageComponent } from "../ui/page.js";
import { downloadFile } from "./files.js";
import type { AppPageName } from "./pages.js";
import { openSettings, showShell } from "./shell.js";
import { readStored, writeStored } from "./stored.js";

/** Stands in for the extension: it is given a way to post to the page, and returns what receives the page's messages. */
export type PanelOwner<Incoming, Outgoing> = (
  post: (message: Incoming) => void,
) => (message: Outgoing) => unknown;

export function showPanel<Incoming, Outgoing>(
  name: AppPageName,
  Page: PageComponent<Incoming, Outgoing>,
  owner: PanelOwner<Incoming, Outgoing>,
): void {
  const listeners = new Set<(message: Incoming) => void>();
  // As in the editor, a message arrives only after the code that posted it has finished.
  const receive = owner((message) =>
    queueMicrotask(() => listeners.forEach((listener) => listener(message))),
  );
  const key = `page.${name}`;
  const saved = readStored(key);
  let state = fieldsOf(saved);

  const host: Host<Incoming, Outgoing | SavePicture> = {
    hasEditor: false,
    openSettings,
    post: (message) =>
      queueMicrotask(() =>
        v.is(SavePictureSchema, message) ? savePicture(message) : receive(message as Outgoing),
      ),
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    saved,
    save: (fields) => void writeStored(key, (state = { ...state, ...fields })),
  };
  renderPage(Page, host, showShell(name));
}

function savePicture({ name, format, data }: SavePicture): void {
  downloadFile(fileNameFor(name, format), format === "svg" ? data : decodeBase64(data));
}
