import type { MessageConnection } from "vscode-jsonrpc";
import { AlgsmithError, fail } from "../../core/util/index.js";
import { serveJobs } from "../../protocol/jobRpc.js";
import type { Engine } from "../../service/search/engine/engine.js";
import { runJob } from "../../service/search/jobs.js";

/**
 * Runs the jobs that a search process or worker is sent. The engine starts with the first job, so that a failure to
 * start it is that job's answer. Returns a function that cancels every job and closes the engine.
 */
export function serveEngine(
  connection: MessageConnection,
  startEngine: () => Engine | Promise<Engine>,
): () => Promise<void> {
  const closing = new AbortController();
  let starting: Promise<Engine> | undefined;
  let engine: Engine | undefined;

  serveJobs(connection, async (job, { signal, onEvent } = {}) => {
    try {
      engine ??= await (starting ??= Promise.resolve()
        .then(startEngine)
        .finally(() => (starting = undefined)));
      return await runJob(engine, job, { signal: AbortSignal.any([signal!, closing.signal]), onEvent });
    } catch (error) {
      const message =
        error instanceof AlgsmithError ? error.message : `The search broke down: ${String(error)}`;
      return fail(message, "system");
    }
  });
  connection.onRequest("ping", () => null);
  connection.onRequest("finishBackgroundWork", async () => engine?.settled());
  connection.listen();

  return async () => {
    closing.abort();
    await engine?.close();
  };
}
