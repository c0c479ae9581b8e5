// Usage: npm run web [-- --port NUMBER | --build-only]
import { cpSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ensureDependencies } from "./lib/dependencies.js";
import { main } from "./lib/processes.js";
import { root, temporaryFolder } from "./lib/project.js";

await main(async () => {
  // The browser keeps a site's data by its port, so a port that changed by itself would seem to lose the history.
  const { values } = parseArgs({
    options: { port: { type: "string", default: "8333" }, "build-only": { type: "boolean" } },
  });
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65_535)
    throw new Error(`--port takes a number up to 65535, and not "${values.port}".`);
  ensureDependencies();
  const { buildWebApp } = await import("./lib/webApp.js");
  const { ISOLATION_HEADERS, serveStatic } = await import("./lib/staticServer.js");
  const folder = join(root, "dist/web");
  await buildWebApp(folder);
  console.log(`The web app is built in ${folder}.`);
  if (values["build-only"]) return;
  // A copy is served, because `npm run build` empties dist/.
  const copy = temporaryFolder("web");
  cpSync(folder, copy, { recursive: true });
  const { url } = await serveStatic({ "/": copy }, { port, headers: ISOLATION_HEADERS });
  console.log(`Open ${url}/ in a browser. Ctrl+C stops the server.`);
});
