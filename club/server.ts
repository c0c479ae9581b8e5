import { randomBytes } from "node:crypto";
import type { AddressInfo } from "node:net";
import { AlgsmithError } from "../core/util/index.js";
import type { RunJob } from "../protocol/jobs.js";
import { createAuth } from "./accounts/auth.js";
import type { Club } from "./context.js";
import { connect, type DatabasePlace } from "./database/connect.js";
import type { Database } from "./database/tables.js";
import { tidy } from "./database/tidy.js";
import { createApp, type AppOptions } from "./http/app.js";

export interface ServerOptions extends AppOptions {
  readonly host: string;
  readonly port: number;
  /** Where members reach the club, if that is not where it listens. */
  readonly address: URL | undefined;
  readonly database: DatabasePlace;
  readonly clock: () => number;
  readonly runJob: RunJob;
}

export interface Server extends Club {
  readonly port: number;
  /** Lets the requests under way finish. */
  close(): Promise<void>;
}

const TIDY_EVERY_MS = 3_600_000;
const SWEEP_EVERY_MS = 50;

/** The port is taken before the database is opened, so that a second start fails at once. */
export async function startServer(options: ServerOptions): Promise<Server> {
  let opening: Promise<Club> | undefined;
  const getClub = (): Promise<Club> => (opening ??= openClub(options, portOf()));
  const app = await createApp(getClub, options);
  const portOf = (): number => (app.server.address() as AddressInfo).port;
  await app.listen({ host: options.host, port: options.port }).catch((error: unknown) => {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "it is in use. Set PORT to another" : message;
    throw new AlgsmithError(`The club cannot listen on port ${options.port}: ${cause}.`, "system");
  });
  const club = await getClub().catch(async (error: unknown) => {
    await app.close();
    throw error;
  });

  const tidyUp = (): Promise<void> =>
    tidy(club.db, club.clock(), "folder" in options.database).catch(console.error);
  await tidyUp();
  const timer = setInterval(() => void tidyUp(), TIDY_EVERY_MS);
  return {
    ...club,
    port: portOf(),
    async close(): Promise<void> {
      clearInterval(timer);
      // A connection that is busy now would be kept alive for over a minute after its answer.
      const sweep = setInterval(() => app.server.closeIdleConnections(), SWEEP_EVERY_MS);
      await app.close().finally(() => clearInterval(sweep));
      await club.db.destroy();
    },
  };
}

async function openClub({ database, clock, runJob, ...options }: ServerOptions, port: number): Promise<Club> {
  const address = options.address ?? new URL(`http://127.0.0.1:${port}/`);
  const db = await connect(database);
  return { db, address, clock, runJob, auth: createAuth(db, address, await loadSecret(db)) };
}

/** The key that signs cookies. The first start makes it, and it is in the database so that all processes share it. */
async function loadSecret(db: Database): Promise<string> {
  await db
    .insertInto("club")
    .values({ secret: randomBytes(32).toString("base64url") })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await db.selectFrom("club").select("secret").executeTakeFirstOrThrow()).secret;
}
