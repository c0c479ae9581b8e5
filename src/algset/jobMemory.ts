import * as v from "valibot";
import type * as vscode from "vscode";
import { AlgsmithError, isRecord } from "../../core/util/index.js";
import type { FieldEdit, JobDraft } from "../../protocol/algsetPanel.js";

/** `trail` is the `ResumeState` of a job's last run. `favourites` is from version 0.1.0; they are now in the job file. */
type Entry = "trail" | "favourites";

/** What the workspace's state holds about one job file. */
export class JobMemory {
  constructor(
    private readonly state: vscode.Memento,
    private readonly uri: string,
  ) {}

  get(entry: Entry): unknown {
    return this.state.get(`algset ${entry} ${this.uri}`);
  }

  set(entry: Entry, value: unknown): void {
    void this.state.update(`algset ${entry} ${this.uri}`, value);
  }
}

/** Copies the entries of a job file, or of all those in a folder, to a new address. */
export function copyJobMemory(state: vscode.Memento, from: string, to: string): void {
  for (const key of keysUnder(state, from))
    void state.update(
      key.replace(from, () => to),
      state.get(key),
    );
}

export function deleteJobMemory(state: vscode.Memento, address: string): void {
  for (const key of keysUnder(state, address)) void state.update(key, undefined);
}

function keysUnder(state: vscode.Memento, address: string): string[] {
  return state.keys().filter((key) => /^algset \w+ (.*)$/s.exec(`${key}/`)?.[1]!.startsWith(`${address}/`));
}

const StoredSchema = v.array(v.object({ setup: v.string(), moves: v.string() }));

/** The edits that add to a job the favourites that version 0.1.0 kept in the workspace's state. The job's own win. */
export function migrationEdits(stored: unknown, { favourites = {} }: JobDraft): FieldEdit[] {
  if (!v.is(StoredSchema, stored)) return [];
  if (!isRecord(favourites)) throw new AlgsmithError("its field “favourites” is not an object.");
  return stored
    .filter(({ setup }) => !Object.hasOwn(favourites, setup))
    .map(({ setup, moves }) => ({ path: ["favourites", setup], value: moves }));
}

/**
 * One stored favourite in the job is enough: the user may have removed others, whereas undoing the migration
 * removes all.
 */
export function isMigrated(stored: unknown, { favourites }: JobDraft): boolean {
  return (
    v.is(StoredSchema, stored) &&
    isRecord(favourites) &&
    stored.some(({ setup, moves }) => favourites[setup] === moves)
  );
}
