// The Practice page's backup. Each attempt and solve has a key of its own, so tabs never overwrite each other's.
import * as v from "valibot";
import { dayOf } from "../../../core/practice/index.js";
import {
  FinishedSolveSchema,
  KeptAttemptSchema,
  type Backup,
  type FinishedSolve,
} from "../../practice/backup.js";
import { downloadFile } from "../files.js";
import { isOnlyInTab, keptKeys, readKept, writeKept } from "./keptValues.js";

const ATTEMPT = "attempt.";
const UNSAVED = "unsaved.";
/** The waits before each try for a lock. After a reload, the page before may hold it a moment longer. */
const LOCK_WAITS_MS = [0, 200, 600];

export async function openBackup(): Promise<Backup> {
  const attemptKey = await takeAttemptKey();
  const interrupted = readKept(attemptKey);
  addEventListener("beforeunload", (event) => isOnlyInTab(UNSAVED) && event.preventDefault());
  return {
    interrupted: v.is(KeptAttemptSchema, interrupted) ? interrupted : undefined,
    keepAttempt: (attempt) => writeKept(attemptKey, attempt),
    unsaved: keptKeys(UNSAVED)
      .map(readKept)
      .filter((solve) => v.is(FinishedSolveSchema, solve))
      .sort((a, b) => a.at - b.at),
    keepSolve: (solve) => writeKept(UNSAVED + solve.id, solve),
    dropSolve: (id) => writeKept(UNSAVED + id, undefined),
    download,
  };
}

/** The key of an attempt whose page is gone, or else a new one. A page holds the lock of its key for as long as it lives. */
async function takeAttemptKey(): Promise<string> {
  for (const ms of LOCK_WAITS_MS) {
    const keys = keptKeys(ATTEMPT);
    if (keys.length === 0) break;
    await new Promise((resolve) => setTimeout(resolve, ms));
    for (const key of keys) if (await holdLock(key)) return key;
  }
  const key = ATTEMPT + String(Math.random()).slice(2);
  void holdLock(key);
  return key;
}

/** False only if another page holds the lock. Where locks are missing or refused, no other page can be told of. */
function holdLock(name: string): Promise<boolean> {
  if (!("locks" in navigator)) return Promise.resolve(true);
  return new Promise((resolve) => {
    navigator.locks
      .request(`algsmith.${name}`, { ifAvailable: true }, (lock) => {
        resolve(lock !== null);
        // The lock is held until this promise settles, which it never does.
        return lock && new Promise(() => undefined);
      })
      .catch(() => resolve(true));
  });
}

/** Downloads solves as a history file, which can be merged into any history. */
function download(solves: readonly FinishedSolve[]): void {
  const records = solves.map(({ result, ...solve }) => ({ type: "solve", ...solve, ...result }));
  const lines = [{ format: "algsmith-history", version: 1 }, ...records].map(
    (line) => `${JSON.stringify(line)}\n`,
  );
  downloadFile(`algsmith-unsaved-${dayOf(Date.now())}.jsonl`, lines.join(""));
}
