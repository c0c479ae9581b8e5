// The files that were checked on this device, with their ticks. Each tab remembers which of them it shows.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { SheetFile } from "./sheetFile.js";

/** The visitor's own choices, by the key of the problem: the text of a fix, or null for none. */
export type Ticks = Readonly<Record<string, string | null>>;

export interface RecentFile extends Omit<SheetFile, "bytes"> {
  readonly openedAt: number;
}

/** All by the file's id. The bytes are apart, so that the list is quick to read. */
interface Stores extends DBSchema {
  files: { key: string; value: RecentFile };
  contents: { key: string; value: Uint8Array };
  ticks: { key: string; value: Ticks };
}

const STORES = ["files", "contents", "ticks"] as const;
const MAX_FILES = 10;
const TAB_KEY = "algsmith.check.file";

let connection: Promise<IDBPDatabase<Stores>> | undefined;

/** The last one opened comes first. */
export function recentFiles(): Promise<RecentFile[]> {
  return withDatabase(async (database) =>
    (await database.getAll("files")).sort((a, b) => b.openedAt - a.openedAt),
  );
}

export function loadFile(id: string): Promise<SheetFile | undefined> {
  return withDatabase(async (database) => {
    const [file, bytes] = await Promise.all([database.get("files", id), database.get("contents", id)]);
    return file && bytes && { id, name: file.name, isPasted: file.isPasted, bytes };
  });
}

/** The oldest files make room. */
export async function saveFile({ bytes, ...file }: SheetFile): Promise<void> {
  await withDatabase((database) => {
    const transaction = database.transaction(["files", "contents"], "readwrite");
    return Promise.all([
      transaction.objectStore("contents").put(bytes, file.id),
      transaction.objectStore("files").put({ ...file, openedAt: Date.now() }, file.id),
      transaction.done,
    ]);
  });
  for (const { id } of (await recentFiles()).slice(MAX_FILES)) await forgetFile(id);
}

export async function forgetFile(id: string): Promise<void> {
  await withDatabase((database) => {
    const transaction = database.transaction(STORES, "readwrite");
    return Promise.all([...STORES.map((name) => transaction.objectStore(name).delete(id)), transaction.done]);
  });
}

export async function loadTicks(id: string): Promise<Ticks> {
  return (await withDatabase((database) => database.get("ticks", id))) ?? {};
}

/** Another tab may have forgotten the file. It is saved again, since this tab is still working on it. */
export async function saveTicks(file: SheetFile, ticks: Ticks): Promise<void> {
  await withDatabase((database) => database.put("ticks", ticks, file.id));
  if (!(await withDatabase((database) => database.count("files", file.id)))) await saveFile(file);
}

export function fileOfTab(): string | undefined {
  try {
    return sessionStorage.getItem(TAB_KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function setFileOfTab(id: string | undefined): void {
  try {
    if (id === undefined) sessionStorage.removeItem(TAB_KEY);
    else sessionStorage.setItem(TAB_KEY, id);
  } catch {
    // After a reload, the file is then among the recent ones.
  }
}

/** Connects on first use, and again after a failure. */
async function withDatabase<Value>(work: (database: IDBPDatabase<Stores>) => Promise<Value>): Promise<Value> {
  try {
    connection ??= openDB<Stores>("algsmith-check", 1, {
      upgrade: (created) => STORES.forEach((name) => created.createObjectStore(name)),
      // A later version in another tab cannot upgrade the database while this connection is open.
      blocking: (_old, _new, { target }) => (target as IDBDatabase).close(),
    });
    return await work(await connection);
  } catch (error) {
    connection = undefined;
    throw error;
  }
}
