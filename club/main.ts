// The club's process. The build puts the search process, its engine and the web app beside it.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { AlgsmithError } from "../core/util/index.js";
import { SearchProcess } from "../server/platform/node/searchProcess.js";
import { drawScramble } from "../service/practice/opponents.js";
import { createOwnerLink, createResetLink } from "./accounts/links.js";
import { readConfig } from "./config.js";
import { RATE_LIMITS } from "./http/rateLimits.js";
import { startServer } from "./server.js";

const DAY_MS = 86_400_000;

const besideMe = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

try {
  await main();
} catch (error) {
  const isExpected = error instanceof AlgsmithError || "code" in (error as Error);
  console.error(isExpected ? (error as Error).message : error);
  process.exit(1);
}

async function main(): Promise<void> {
  const { values } = parseArgs({ options: { "reset-link": { type: "string" } } });
  const config = readConfig(process.env);
  const search = new SearchProcess({ script: besideMe("search.cjs"), idleMs: DAY_MS });
  const server = await startServer({
    ...config,
    webFolder: besideMe("web"),
    rateLimits: RATE_LIMITS,
    clock: Date.now,
    runJob: (job, listener) => search.run(job, listener, { threads: 1 }),
  });
  let closing: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"])
    process.on(signal, () => void (closing ??= server.close().then(() => process.exit())));
  // The first scramble builds tables, which no member should wait for.
  await drawScramble(server.runJob);

  const { database, host } = config;
  console.log(
    `The club's data is in ${"folder" in database ? database.folder : "the database at DATABASE_URL"}.`,
  );
  const ownerLink = await createOwnerLink(server);
  if (ownerLink) console.log(`It has no owner yet. To become its owner, open this link:\n\n  ${ownerLink}\n`);
  const handle = values["reset-link"];
  if (handle !== undefined) {
    const { link } = await createResetLink(server, handle);
    console.log(`To set a new password for ${handle}, open this link:\n\n  ${link}\n`);
  }
  if (config.address) console.log(`It listens on ${host}:${server.port} for its proxy.`);
  console.log(`The club is running at ${server.address.href}club.html and Ctrl+C stops it.`);
}
