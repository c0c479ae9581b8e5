// The script of a page that has nothing but the browser platform, as the global `platformPage`. See servePlatform.ts.
import { browserPlatform } from "../../server/platform/browser/platform.js";

export {
  DATABASE_CHECKPOINTS as checkpoints,
  DATABASE_TABLES as tables,
} from "../../server/platform/browser/databaseCaches.js";
export { withDatabase } from "../../server/platform/browser/database.js";

export const platform = browserPlatform(new URL("engine/", location.href));

export interface RunOptions {
  readonly limits?: object;
  /** Cancels at the first event that has these fields. */
  readonly cancelAt?: object;
  readonly cancelDelayMs?: number;
}

/** Runs a job to its end. `cancelMs` is how long a cancel took to be answered. */
export async function run(job, { limits, cancelAt, cancelDelayMs = 0 }: RunOptions = {}) {
  const events = [];
  const stop = new AbortController();
  let cancelledAt = NaN;
  stop.signal.onabort = () => (cancelledAt = performance.now());
  const onEvent = (event) => {
    events.push(event);
    if (cancelAt && Object.entries(cancelAt).every(([field, value]) => event[field] === value))
      setTimeout(() => stop.abort(), cancelDelayMs);
  };
  const end = await platform.search.run(job, { signal: stop.signal, onEvent }, limits);
  const solutions = events.flatMap((event) => event.solutions ?? []);
  return { end, events, solutions, cancelMs: performance.now() - cancelledAt };
}

const logs = new Map();

/** The one log of that name in this page, with the lines that it has read. */
export function journal(name) {
  if (!logs.has(name)) logs.set(name, { log: platform.journal(name), lines: [] });
  const { log, lines } = logs.get(name);
  const reader = { onLine: (text) => text && lines.push(text), onRestart: () => lines.splice(0) };
  return { log, read: () => log.readNew(reader).then(() => lines) };
}
