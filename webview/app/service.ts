// The page's client of the service, which runs in a worker. See server/web/main.ts.
import {
  BrowserMessageReader,
  BrowserMessageWriter,
  createMessageConnection,
  ErrorCodes,
  type MessageConnection,
  type ResponseError,
} from "vscode-jsonrpc/browser";
import { fail, unwrap, type Failure, type Result } from "../../core/util/index.js";
import { requestJob } from "../../protocol/jobRpc.js";
import type { RunJob } from "../../protocol/jobs.js";
import type { Requests } from "../../protocol/requests.js";
import { onSettingsChange, settingsSection } from "./settings.js";

/** How browsers word an `import()` that could not be fetched, which has no error type of its own. */
const FAILED_IMPORT = /dynamically imported module|Importing a module script/;

let connection: MessageConnection | undefined;
/** The error that ended the last worker. There is none if its script could not be loaded. */
let crash: string | undefined;

onSettingsChange(() => void connection?.sendNotification("settings", settingsSection()));

/** The first request starts the service too; a page calls this to have it ready sooner. */
export function startService(): MessageConnection {
  if (connection) return connection;
  const worker = new Worker(new URL("service.js", import.meta.url), { type: "module" });
  const started = createMessageConnection(new BrowserMessageReader(worker), new BrowserMessageWriter(worker));
  // Pending requests fail, and the next one starts another worker.
  worker.addEventListener("error", (event) => {
    crash = event.message;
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

/** Why a request got no answer. */
function describeLoss(error: unknown): Failure {
  const { code, message } = error as ResponseError;
  const cause = code === ErrorCodes.PendingResponseRejected ? crash : message;
  if (cause && !FAILED_IMPORT.test(cause)) return fail(`Algsmith has a bug: ${cause}`, "system");
  return fail("A part of the app could not be loaded. Check your connection, and reload the page.", "system");
}
