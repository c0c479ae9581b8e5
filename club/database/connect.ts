import { Kysely, PostgresDialect, sql, type PostgresPool } from "kysely";
import pg from "pg";
import { AlgsmithError } from "../../core/util/index.js";
import { migrate } from "./migrations.js";
import type { Database, Tables } from "./tables.js";

/** A PostgreSQL server, or else the folder of an embedded one. */
export type DatabasePlace = { readonly url: string } | { readonly folder: string };

const CONNECT_TIMEOUT_MS = 5000;

/** The database is up to date when this returns. */
export async function connect(place: DatabasePlace): Promise<Database> {
  const pool =
    "url" in place ? openServer(place.url) : await (await import("./embedded.js")).openEmbedded(place.folder);
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  try {
    await sql`select 1`.execute(db).catch((error: unknown) => {
      // With several addresses to try, Node gives only a code.
      const { message, code } = error as NodeJS.ErrnoException;
      throw new AlgsmithError(`The database does not answer: ${message || code!}.`, "system");
    });
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

function openServer(connectionString: string): PostgresPool {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // A lost connection also fails its query, and the pool replaces it. An unheard `error` would end the process.
  const ignore = (): void => undefined;
  return pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
}
