import * as vscode from "vscode";
import { unwrap } from "../../core/util/index.js";
import { describeProgress, endedAs, type JobListener } from "../../protocol/jobs.js";
import type { SearchEnd, SearchEvent, SearchJob, SearchPlan } from "../../protocol/search.js";
import { warn } from "../commands.js";
import type { Server } from "../server.js";
import { currentSettings } from "../settings.js";

type EventOf<Type> = Extract<SearchEvent, { type: Type }>;

/**
 * Runs a job under a progress notification. Returns its events of one type, or undefined if cancelled; throws if
 * it fails.
 */
export function runWithProgress<Type extends SearchEvent["type"]>(
  server: Server,
  title: string,
  job: SearchJob,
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
      if (event.type === "notice") void warn(event.message);
      if (event.type !== "progress") return;
      progress.report({ increment: 100 * (event.fraction - shown), message: describeProgress(event) });
      shown = event.fraction;
    };
    const end = await server.runJob(job, { signal: stop.signal, onEvent });
    return unwrap(end) === "done" ? events : undefined;
  });
}

const BUILD = "Build the Table";

/** The user is asked only once for each window. */
let consent: Thenable<boolean> | undefined;
let hasAgreed = false;

/**
 * Runs a job with the window's consent to the large table. The Solver panel asks by itself, and a yes in either
 * place holds for both.
 */
export function runSearchSharingConsent(
  server: Server,
  job: SearchJob,
  listener?: JobListener,
): Promise<SearchEnd> {
  if (job.solver !== "optimal" && job.solver !== "plan") return server.runJob(job, listener);
  hasAgreed ||= job.mayBuildLargeTable === true;
  return server.runJob({ ...job, mayBuildLargeTable: hasAgreed }, listener);
}

/**
 * Runs a plan, and asks the user when it wants the large table. The job goes on meanwhile, and starts again if they
 * agree, so a solution may come twice.
 */
export async function runPlanWithConsent(
  server: Server,
  plan: SearchPlan,
  listener: JobListener,
): Promise<SearchEnd> {
  const job = { solver: "plan", plan, hands: currentSettings().hands } as const;
  if (hasAgreed) return runSearchSharingConsent(server, job, listener);
  const restart = new AbortController();
  const onEvent = (event: SearchEvent): void => {
    if (event.type === "largeTableWanted")
      void (consent ??= askForConsent(event.megabytes)).then((agrees) => agrees && restart.abort());
    listener.onEvent?.(event);
  };
  const signal = AbortSignal.any([restart.signal, ...(listener.signal ? [listener.signal] : [])]);
  const end = await server.runJob(job, { signal, onEvent });
  const restarts = endedAs(end, "cancelled") && restart.signal.aborted;
  return restarts ? server.runJob({ ...job, mayBuildLargeTable: true }, listener) : end;
}

async function askForConsent(megabytes: number): Promise<boolean> {
  const message = `Deep optimal searches are several times as quick with a table of ${Math.round(megabytes)} MB. It is built once, which takes a while, and kept on disk.`;
  if ((await vscode.window.showInformationMessage(message, BUILD, "Not Now")) === BUILD) hasAgreed = true;
  return hasAgreed;
}
