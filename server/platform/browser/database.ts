// The IndexedDB database in which a browser keeps journals, tables and checkpoints.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { Checkpoint } from "../../../service/platform.js";

interface Stores extends DBSchema {
  /** The text of each append, by the journal's name and the append's number. */
  journals: { key: [string, number]; value: string };
  tables: { key: string; value: { readonly contents: Blob; readonly checksum: number } };
  checkpoints: { key: string; value: StoredCheckpoint; indexes: { savedAt: number } };
}

interface StoredCheckpoint {
  readonly checkpoint: Checkpoint;
  readonly savedAt: number;
}

export type Database = IDBPDatabase<Stores>;

const NAME = "algsmith";
const VERSION = 1;

let connection: Promise<Database> | undefined;

/** Connects on first use, and again after a connection was refused or lost. */
export function database(): Promise<Database> {
  const forget = (): void => (connection = undefined);
  return (connection ??= connect(forget).catch((error: unknown) => {
    forget();
    throw error;
  }));
}

async function connect(onClosed: () => void): Promise<Database> {
  const opened = await openDB<Stores>(NAME, VERSION, {
    upgrade(created) {
      created.createObjectStore("journals");
      created.createObjectStore("tables");
      created.createObjectStore("checkpoints").createIndex("savedAt", "savedAt");
    },
    // A later version in another tab cannot upgrade the database while this connection is open.
    blocking() {
      opened.close();
      onClosed();
    },
    terminated: onClosed,
  });
  return opened;
}

const CAUSES: Readonly<Record<string, string>> = {
  QuotaExceededError: "there is no room left for this site's data",
  SecurityError: "the browser's settings do not let this site keep data",
  VersionError: "a newer version of Algsmith has used it, so reload the page",
};

/** Why the database could not be used, in words that follow a colon. */
export function describeStorageError(error: unknown): string {
  const { name, message } = error as DOMException;
  return CAUSES[name] ?? message.replace(/\.$/, "");
}

export function isStorageFull(error: unknown): boolean {
  return (error as DOMException).name === "QuotaExceededError";
}
