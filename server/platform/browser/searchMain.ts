// The search worker. Its name is `SearchWorkerOptions` as JSON.
import { BrowserMessageReader, BrowserMessageWriter, createMessageConnection } from "vscode-jsonrpc/browser";
import { Engine } from "../../../service/search/engine/engine.js";
import { serveEngine } from "../serveEngine.js";
import { browserEngineHost } from "./engineHost.js";
import { searchMegabytes } from "./memory.js";
import type { SearchWorkerOptions } from "./searchWorkers.js";

const scope = self as DedicatedWorkerGlobalScope;
const { folder, threads, megabytes = searchMegabytes() } = JSON.parse(scope.name) as SearchWorkerOptions;

serveEngine(
  createMessageConnection(new BrowserMessageReader(scope), new BrowserMessageWriter(scope)),
  async () => {
    const host = await browserEngineHost(new URL(folder));
    return new Engine(host, { threads: host.startThread ? threads : 1, megabytes });
  },
);
