import * as vscode from "vscode";
import type { FinderJob } from "../../protocol/finders.js";
import type { SearchEvent } from "../../protocol/search.js";
import { inert } from "../sheets/edits.js";
import { runSearch } from "../search/searches.js";
import type { Server } from "../server.js";

type EventOf<Type> = Extract<SearchEvent, { type: Type }>;

/** Runs a job under a notification, and gives its events of one type, or nothing if it is cancelled. A refusal or a failure is thrown. */
export function runWithProgress<Type extends SearchEvent["type"]>(
  server: Server,
  title: string,
  job: FinderJob,
  wanted: Type,
): Thenable<EventOf<Type>[] | undefined> {
  const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
  return vscode.window.withProgress(options, async (progress, cancellation) => {
    const stop = new AbortController();
    cancellation.onCancellationRequested(() => stop.abort());
    const events: EventOf<Type>[] = [];
    let shown = 0;
    const onEvent = (event: SearchEvent): void => {
      if (event.type === wanted) events.push(event as EventOf<Type>);
      if (event.type === "notice") void vscode.window.showWarningMessage(inert(event.message));
      if (event.type !== "progress") return;
      progress.report({
        increment: 100 * (event.fraction - shown),
        message: `${Math.floor(100 * event.fraction)}%`,
      });
      shown = event.fraction;
    };
    const end = await runSearch(server, job, { signal: stop.signal, onEvent });
    if ("message" in end) throw new Error(end.message);
    return end.outcome === "done" ? events : undefined;
  });
}
