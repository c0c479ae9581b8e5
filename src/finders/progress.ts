import * as vscode from "vscode";
import type { FinderJob } from "../../protocol/finders.js";
import type { SearchEvent } from "../../protocol/search.js";
import { inert } from "../edits.js";
import { runSearch } from "../search/searches.js";
import type { Server } from "../server.js";

/**
 * Runs a job under a notification that can cancel it, and says whether it ran to its end. A refusal or a failure is
 * thrown. `onEvent` may give the share that is done.
 */
export function runWithProgress(
  server: Server,
  title: string,
  job: FinderJob,
  onEvent: (event: SearchEvent) => number | undefined,
): Thenable<boolean> {
  const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
  return vscode.window.withProgress(options, async (progress, cancellation) => {
    const stop = new AbortController();
    cancellation.onCancellationRequested(() => stop.abort());
    let shown = 0;
    const listen = (event: SearchEvent): void => {
      if (event.type === "notice") void vscode.window.showWarningMessage(inert(event.message));
      const fraction = onEvent(event) ?? (event.type === "progress" ? event.fraction : shown);
      if (fraction > shown)
        progress.report({ increment: 100 * (fraction - shown), message: `${Math.floor(100 * fraction)}%` });
      shown = Math.max(shown, fraction);
    };
    const end = await runSearch(server, job, { signal: stop.signal, onEvent: listen });
    if ("message" in end) throw new Error(end.message);
    return end.outcome === "done";
  });
}
