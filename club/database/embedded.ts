// PGlite, which is PostgreSQL inside this process, behind the pool interface that Kysely's dialect expects.
import { fsyncSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { Mutex } from "async-mutex";
import type { PostgresPool, PostgresPoolClient } from "kysely";
import { lock } from "proper-lockfile";
import { AlgsmithError } from "../../core/util/index.js";

/** The part of Emscripten's file system that `passOnFsync` uses. */
interface FileSystem {
  lookupPath(path: string): { node: FileNode };
  isFile(mode: number): boolean;
}

interface FileNode {
  readonly mode: number;
  readonly stream_ops: { fsync?: (stream: { nfd: number; node: FileNode }) => number };
}

/** The lock of a club that was killed counts as free after this long. */
const STALE_LOCK_MS = 10_000;

export async function openEmbedded(folder: string): Promise<PostgresPool> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(folder);
  const pglite = await PGlite.create(join(folder, "database"), {
    // PGlite's own `-F` turns fsync off.
    startParams: [
      ...PGlite.defaultStartParams.filter((each) => each !== "-F"),
      "-c",
      "wal_sync_method=fsync",
    ],
  });
  passOnFsync(pglite);
  // There is one connection, so a transaction has it to itself until it ends.
  const connection = new Mutex();
  const query = async (sql: string, parameters: unknown[]): Promise<unknown> => {
    const { rows, affectedRows } = await pglite.query(sql, parameters);
    return { rows, rowCount: affectedRows, command: "UPDATE" };
  };
  return {
    connect: async () => ({ query, release: await connection.acquire() }) as PostgresPoolClient,
    end: () => connection.runExclusive(() => pglite.close().finally(unlock)),
  };
}

/** Two processes on one PGlite folder would corrupt it, and PGlite does not notice the second. */
function lockFolder(folder: string): Promise<() => Promise<void>> {
  const retries = { retries: STALE_LOCK_MS / 500 + 2, factor: 1, minTimeout: 500 };
  return lock(folder, { lockfilePath: join(folder, "lock"), stale: STALE_LOCK_MS, retries }).catch(
    (error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      throw new AlgsmithError(`Another club is running on ${folder}. Stop it first.`, "system");
    },
  );
}

/** Emscripten's file system ignores fsync, so a power cut could undo a commit or corrupt the database. */
function passOnFsync(pglite: PGlite): void {
  const FS = pglite.Module.FS as FileSystem;
  // Every file of the data folder shares these operations.
  const operations = FS.lookupPath("/pglite/data").node.stream_ops;
  operations.fsync = ({ nfd, node }): number => {
    if (FS.isFile(node.mode)) fsyncSync(nfd);
    return 0;
  };
}
