// The web app's service, which is the whole of a worker. The build puts the engine's files in a folder beside it.
import { BrowserMessageReader, BrowserMessageWriter, createMessageConnection } from "vscode-jsonrpc/browser";
import { fieldsOf } from "../../core/util/index.js";
import { readSettings } from "../../protocol/settings.js";
import { createService } from "../../service/service.js";
import { browserPlatform } from "../platform/browser/platform.js";
import { serveService } from "../platform/serveService.js";
import { withParsers } from "./lazyParsers.js";

const scope = self as DedicatedWorkerGlobalScope;
const connection = createMessageConnection(new BrowserMessageReader(scope), new BrowserMessageWriter(scope));
const service = createService(browserPlatform(new URL("engine/", import.meta.url)));
serveService(connection, {
  ...service,
  request: (method, params) =>
    withParsers(
      () => service.request(method, params),
      // A file that could not be read is remembered as such.
      () => service.checkedFiles.close(String(fieldsOf(params).id)),
    ),
});
connection.onNotification("settings", (section: unknown) => void (service.settings = readSettings(section)));
connection.listen();
