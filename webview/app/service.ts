// The page's client of the service, which runs in a worker. See server/web/main.ts.
import {
  BrowserMessageReader,
  BrowserMessageWriter,
  createMessageConnection,
  type MessageConnection,
} from "vscode-jsonrpc/browser";
import { fail, unwrap, type Failure, type Result } from "../../core/util/index.js";
import { requestJob } from "../../protocol/jobRpc.js";
import type { RunJob } from "../../protocol/jobs.js";
import type { Requests } from "../../protocol/requests.js";
import { onSettingsChange, settingsSection } from "./settings.js";

let connection: MessageConnection | undefined;

onSettingsChange(() => void connection?.sendNotification("settings", settingsSection()));

/** The first request starts the service too; a page calls this to have it ready sooner. */
export function startService(): MessageConnection {
  if (connection) return connection;
  const worker = new Worker(new URL("service.js", import.meta.url), { type: "module" });
  const started = createMessageConnection(new BrowserMessageReader(worker), new BrowserMessageWriter(worker));
  // Pending requests fail, and the next one starts another worker.
  worker.addEventListener("error", () => {
    connection = undefined;
    worker.terminate();
    started.dispose();
  });
  started.listen();
  void started.sendNotification("settings", settingsSection());
  return (connection = started);
}

/** Never rejects. */
export function tryRequest<Method extends keyof Requests>(
  method: Method,
  params: Requests[Method]["params"],
): Promise<Result<Requests[Method]["result"]>> {
  return startService().sendRequest<Result<Requests[Method]["result"]>>(method, params).catch(describeLoss);
}

/** Throws a failure as an `AlgsmithError`. */
export async function request<Method extends keyof Requests>(
  method: Method,
  params: Requests[Method]["params"],
): Promise<Requests[Method]["result"]> {
  return unwrap(await tryRequest(method, params));
}

export const runJob: RunJob = (job, listener = {}) =>
  requestJob(startService(), job, listener).catch(describeLoss);

function describeLoss(error: unknown): Failure {
  const { message } = error as Error;
  if (/dynamically imported|module script/i.test(message) || !connection)
    return fail(
      "a part of the app could not be loaded. Check your connection, and reload the page.",
      "system",
    );
  return fail(`Algsmith has a bug: ${message}`, "system");
}
