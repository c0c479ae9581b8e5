// The IndexedDB database in which a browser keeps journals, tables and checkpoints.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";

interface Stores extends DBSchema {
  /** The text of each append, by the journal's name and the append's number. */
  journals: { key: [string, number]; value: string };
  /** By name, so that a new version of a table replaces the old. */
  tables: { key: string; value: Cached<Blob> };
  checkpoints: {
    key: string;
    value: Cached<string> & { readonly savedAt: number };
    indexes: { savedAt: number };
  };
}

interface Cached<Contents> {
  readonly contents: Contents;
  /** Of the contents' format. */
  readonly version: number;
  /** CRC-32. */
  readonly checksum: number;
}

export type Database = IDBPDatabase<Stores>;

type Work<Value> = (database: Database) => Promise<Value>;

const NAME = "algsmith";
const VERSION = 1;

let connection: Promise<Database> | undefined;

/** Connects on first use, and again after a failure: a phone may cut a hidden page's connection without telling it. */
export async function withDatabase<Value>(work: Work<Value>): Promise<Value> {
  const used = (connection ??= connect());
  try {
    return await work(await used);
  } catch (error) {
    if (connection === used) connection = undefined;
    throw error;
  }
}

/** For a write that is worth more than the tables, which can be built again. They are deleted if the store is full. */
export function makingRoom(write: Work<unknown>): Work<void> {
  return async (database) => {
    try {
      await write(database);
    } catch (error) {
      if ((error as Error).name !== "QuotaExceededError") throw error;
      await database.clear("tables");
      await write(database);
    }
  };
}

async function connect(): Promise<Database> {
  const forget = (): void => (connection = undefined);
  const opened = await openDB<Stores>(NAME, VERSION, {
    upgrade(created) {
      created.createObjectStore("journals");
      created.createObjectStore("tables");
      created.createObjectStore("checkpoints").createIndex("savedAt", "savedAt");
    },
    // A later version in another tab cannot upgrade the database while this connection is open.
    blocking() {
      opened.close();
      forget();
    },
    terminated: forget,
  });
  return opened;
}

const REFUSED = "the browser's settings do not let this site keep data";

const CAUSES: Readonly<Record<string, string>> = {
  QuotaExceededError: "there is no room left for this site's data",
  SecurityError: REFUSED,
  VersionError: "a newer version of Algsmith has used it, so reload the page",
};

/** Why the database could not be used, in words that follow a colon. */
export function describeStorageError(error: unknown): string {
  const { name, message } = error as DOMException;
  // Chromium calls a refusal an `UnknownError`.
  return CAUSES[name] ?? (message.includes("denied permission") ? REFUSED : message.replace(/\.$/, ""));
}
