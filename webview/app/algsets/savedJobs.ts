// The visitor's jobs. Each change starts from what is stored, so that two tabs keep each other's work.
import * as v from "valibot";
import { AmountSchema, type Infer } from "../../../core/util/index.js";
import { readStored, writeStored } from "../stored.js";

export type SavedJob = Infer<typeof SavedJobSchema>;
const SavedJobSchema = v.object({
  id: v.string(),
  /** The job's name, unless it has one of its own. */
  title: v.string(),
  /** The contents of its `.algset.json`. */
  text: v.string(),
  changedAt: AmountSchema,
});

const KEY = "algsets";

/** The changes that the browser would not store, by id. They last until the page is left. */
const unstored = new Map<string, SavedJob | undefined>();
const changes = new EventTarget();

/** The most recently changed first. */
export function listJobs(): SavedJob[] {
  const stored = readStored(KEY);
  const readable = Array.isArray(stored) ? stored.filter((job) => v.is(SavedJobSchema, job)) : [];
  return [...readable.filter(({ id }) => !unstored.has(id)), ...unstored.values()]
    .filter((job) => job !== undefined)
    .sort((a, b) => b.changedAt - a.changedAt);
}

export function findJob(id: string): SavedJob | undefined {
  return listJobs().find((job) => job.id === id);
}

/** Adds a job, unless an identical one is there already, and returns its id. */
export function addJob(title: string, text: string): string {
  const same = listJobs().find((job) => job.title === title && job.text === text);
  const id = same?.id ?? crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);
  saveJob({ id, title, text, changedAt: Date.now() });
  return id;
}

export function saveJob(job: SavedJob): void {
  change(job.id, job);
}

export function deleteJob(id: string): void {
  change(id, undefined);
}

/** False if the store is full or refused, so that the job's last change would not outlast the page. */
export function isStored(id: string): boolean {
  return !unstored.has(id);
}

/** Calls `listener` whenever this tab or another may have changed a job. Returns a function that unsubscribes. */
export function onJobsChange(listener: () => void): () => void {
  const stopped = new AbortController();
  const { signal } = stopped;
  changes.addEventListener("change", listener, { signal });
  // A page that is woken by Back has missed the storage events.
  for (const type of ["storage", "pageshow"]) addEventListener(type, listener, { signal });
  return () => stopped.abort();
}

function change(id: string, job: SavedJob | undefined): void {
  unstored.set(id, job);
  if (writeStored(KEY, listJobs())) unstored.clear();
  changes.dispatchEvent(new Event("change"));
}
