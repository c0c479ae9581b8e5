// Solver tables and algset checkpoints in IndexedDB.
import crc32 from "crc-32";
import { AlgsmithError } from "../../../core/util/index.js";
import type { CheckpointCache, TableCache, TableIdentity } from "../../../service/platform.js";
import { database, describeStorageError } from "./database.js";

/** Small enough that copying one does not hold up a cancel. */
const CHUNK_BYTES = 2 ** 22;
const MAX_CHECKPOINTS = 30;

export const DATABASE_TABLES: TableCache = {
  has: async (table) =>
    (await readOrMiss(async () => (await database()).count("tables", keyOf(table)))) === 1,

  async read(table, contents, signal) {
    const isWhole = await readOrMiss(async () => {
      const stored = await (await database()).get("tables", keyOf(table));
      if (stored?.contents.size !== contents.length) return false;
      let checksum = 0;
      for (let start = 0; start < contents.length && !signal.aborted; start += CHUNK_BYTES) {
        const chunk = new Uint8Array(await stored.contents.slice(start, start + CHUNK_BYTES).arrayBuffer());
        checksum = crc32.buf(chunk, checksum);
        contents.set(chunk, start);
      }
      return checksum === stored.checksum;
    });
    signal.throwIfAborted();
    return isWhole ?? false;
  },

  write: (table, contents, signal) =>
    save(async () => {
      const chunks: Blob[] = [];
      let checksum = 0;
      for (let start = 0; start < contents.length; start += CHUNK_BYTES) {
        // A blob cannot be made of shared memory, so each chunk is copied out of it.
        const chunk = contents.slice(start, start + CHUNK_BYTES);
        checksum = crc32.buf(chunk, checksum);
        chunks.push(new Blob([chunk]));
        await new Promise((resolve) => setTimeout(resolve));
        signal.throwIfAborted();
      }
      await (await database()).put("tables", { contents: new Blob(chunks), checksum }, keyOf(table));
    }),
};

export const DATABASE_CHECKPOINTS: CheckpointCache = {
  read: (key) => readOrMiss(async () => (await (await database()).get("checkpoints", key))?.checkpoint),

  write: (key, checkpoint) =>
    save(async () => {
      const opened = await database();
      await opened.put("checkpoints", { checkpoint, savedAt: Date.now() }, key);
      const oldestFirst = await opened.getAllKeysFromIndex("checkpoints", "savedAt");
      for (const old of oldestFirst.slice(0, -MAX_CHECKPOINTS)) await opened.delete("checkpoints", old);
    }),
};

function keyOf({ name, version, bytes }: TableIdentity): string {
  return `${name} ${version} ${bytes}`;
}

/** What a cache cannot read is made again. */
function readOrMiss<Value>(read: () => Promise<Value>): Promise<Value | undefined> {
  return read().catch(() => undefined);
}

function save(write: () => Promise<void>): Promise<void> {
  return write().catch((error: unknown) => {
    throw new AlgsmithError(`in this browser's storage: ${describeStorageError(error)}`, "system");
  });
}
