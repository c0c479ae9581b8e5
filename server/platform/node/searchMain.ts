// The search process. Its one argument is `ChildOptions` as JSON.

import { setTimeout as delay } from "node:timers/promises";
import { createMessageConnection, IPCMessageReader, IPCMessageWriter } from "vscode-jsonrpc/node";
import { Engine } from "../../../service/search/engine/engine.js";
import { serveEngine } from "../serveEngine.js";
import { nodeEngineHost } from "./engineHost.js";
import type { ChildOptions } from "./searchProcess.js";

/** How long a table that is being written may delay the exit. */
const CLOSING_MS = 2000;

const { home, ...limits } = JSON.parse(process.argv[2]!) as ChildOptions;
const close = serveEngine(
  createMessageConnection(new IPCMessageReader(process), new IPCMessageWriter(process)),
  () => new Engine(nodeEngineHost(home), limits),
);
// The channel also closes when the parent dies.
process.on("disconnect", () => void Promise.race([close(), delay(CLOSING_MS)]).then(() => process.exit()));
