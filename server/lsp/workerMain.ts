// The language server as the whole of a web worker. Its first message is the address of the engine's folder.
import { BrowserMessageReader, createConnection } from "vscode-languageserver/browser";
import { JsonMessageWriter } from "../../protocol/jsonWriter.js";
import { createService } from "../../service/service.js";
import { browserPlatform } from "../platform/browser/platform.js";
import { LanguageServer } from "./server.js";

const scope = self as DedicatedWorkerGlobalScope;

scope.onmessage = ({ data: engineFolder }: MessageEvent<string>) => {
  const connection = createConnection(new BrowserMessageReader(scope), new JsonMessageWriter(scope));
  new LanguageServer(connection, createService(browserPlatform(new URL(engineFolder)))).listen();
};
