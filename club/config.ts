import { join, resolve } from "node:path";
import { AlgsmithError, quoted } from "../core/util/index.js";
import { readClubAddress } from "../protocol/clubLinks.js";
import { homeFolder } from "../server/platform/node/home.js";
import type { ServerOptions } from "./server.js";

const LOOPBACK = "127.0.0.1";

export type Config = Pick<ServerOptions, "host" | "port" | "address" | "proxies" | "database">;

/** An empty variable counts as not set. */
export function readConfig(env: NodeJS.ProcessEnv): Config {
  const port = env.PORT || "8334";
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new AlgsmithError(`PORT takes a number up to 65535, and not ${quoted(port)}.`, "usage");
  const address = env.ALGSMITH_CLUB_URL ? readClubAddress(env.ALGSMITH_CLUB_URL) : undefined;
  if (address?.ok === false) throw new AlgsmithError(`ALGSMITH_CLUB_URL: ${address.message}`, "usage");
  const host = env.ALGSMITH_CLUB_HOST || LOOPBACK;
  if (host !== LOOPBACK && !address) {
    const message =
      "ALGSMITH_CLUB_HOST needs ALGSMITH_CLUB_URL, the https address of the proxy in front of the club.";
    throw new AlgsmithError(message, "usage");
  }
  if (env.DATABASE_URL && !/^postgres(?:ql)?:\/\//.test(env.DATABASE_URL))
    throw new AlgsmithError("DATABASE_URL must start with postgres://.", "usage");
  return {
    host,
    port: Number(port),
    address: address?.value,
    proxies: address ? env.ALGSMITH_CLUB_PROXY || "loopback" : false,
    database: env.DATABASE_URL
      ? { url: env.DATABASE_URL }
      : { folder: resolve(env.ALGSMITH_CLUB_DATA || join(homeFolder(), "club")) },
  };
}
