// Solver tables and algset checkpoints in IndexedDB.
import crc32 from "crc-32";
import { AlgsmithError } from "../../../core/util/index.js";
import { CHECKPOINT_VERSION } from "../../../service/platform.js";
import type { Checkpoint, CheckpointCache, TableCache, TableIdentity } from "../../../service/platform.js";
import { describeStorageError, makingRoom, withDatabase, type Database } from "./database.js";

/** Small enough that copying one does not hold up a cancel. */
const CHUNK_BYTES = 2 ** 22;
const MAX_CHECKPOINTS = 30;

export const DATABASE_TABLES: TableCache = {
  has: async (table) => (await findTable(table)) !== undefined,

  async read(table, contents, signal) {
    const stored = await findTable(table);
    if (!stored) return false;
    let checksum = 0;
    for (let start = 0; start < contents.length; start += CHUNK_BYTES) {
      const buffer = await orMiss(stored.contents.slice(start, start + CHUNK_BYTES).arrayBuffer());
      signal.throwIfAborted();
      if (!buffer) return false;
      const chunk = new Uint8Array(buffer);
      checksum = crc32.buf(chunk, checksum);
      contents.set(chunk, start);
    }
    return checksum === stored.checksum;
  },

  async write({ name, version }, contents, signal) {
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
    await save((database) => database.put("tables", { contents: new Blob(chunks), version, checksum }, name));
  },
};

export const DATABASE_CHECKPOINTS: CheckpointCache = {
  // A page is closed or reloaded without warning.
  saveEveryMs: 2000,

  async read(key) {
    const stored = await orMiss(withDatabase((database) => database.get("checkpoints", key)));
    const isWhole = stored?.version === CHECKPOINT_VERSION && stored.checksum === crc32.str(stored.contents);
    return isWhole ? (JSON.parse(stored.contents) as Checkpoint) : undefined;
  },

  write(key, checkpoint) {
    const contents = JSON.stringify(checkpoint);
    const stored = {
      contents,
      version: CHECKPOINT_VERSION,
      checksum: crc32.str(contents),
      savedAt: Date.now(),
    };
    return save(
      makingRoom(async (database) => {
        await database.put("checkpoints", stored, key);
        const oldestFirst = await database.getAllKeysFromIndex("checkpoints", "savedAt");
        for (const old of oldestFirst.slice(0, -MAX_CHECKPOINTS)) await database.delete("checkpoints", old);
      }),
    );
  },
};

async function findTable(table: TableIdentity): Promise<{ contents: Blob; checksum: number } | undefined> {
  const stored = await orMiss(withDatabase((database) => database.get("tables", table.name)));
  return stored?.version === table.version && stored.contents.size === table.bytes ? stored : undefined;
}

/** What a cache cannot read is made again. */
function orMiss<Value>(reading: Promise<Value>): Promise<Value | undefined> {
  return reading.catch(() => undefined);
}

async function save(write: (database: Database) => Promise<unknown>): Promise<void> {
  await withDatabase(write).catch((error: unknown) => {
    throw new AlgsmithError(`in this browser's storage: ${describeStorageError(error)}`, "system");
  });
}
