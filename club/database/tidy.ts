import { sql } from "kysely";
import type { Database } from "./tables.js";

const ROOM_KEPT_MS = 30 * 86_400_000;

/** Deletes what has expired. Nothing relies on this for being right: each use checks the date itself. */
export async function tidy(db: Database, now: number, isEmbedded: boolean): Promise<void> {
  for (const table of ["session", "verification", "deviceCode", "invitation"] as const)
    await db.deleteFrom(table).where("expiresAt", "<", new Date(now)).execute();
  await db
    .deleteFrom("room")
    .where("usedAt", "<", new Date(now - ROOM_KEPT_MS))
    .execute();
  // PGlite has no background processes to do these.
  if (isEmbedded) for (const task of [sql`vacuum analyze`, sql`checkpoint`]) await task.execute(db);
}
