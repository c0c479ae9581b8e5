// Usage: npm run web [-- --port NUMBER | --build-only]
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ensureDependencies } from "./lib/dependencies.js";
import { main } from "./lib/processes.js";
import { root } from "./lib/project.js";

await main(async () => {
  // The browser keeps a site's data by its port, so a port that changed by itself would seem to lose the history.
  const { values } = parseArgs({
    options: { port: { type: "string", default: "8333" }, "build-only": { type: "boolean" } },
  });
  ensureDependencies();
  const { buildWebApp } = await import("./lib/webApp.js");
  const { serveStatic } = await import("./lib/staticServer.js");
  const folder = join(root, "dist/web");
  await buildWebApp(folder);
  console.log(`The web app is built in ${folder}.`);
  if (values["build-only"]) return;
  const { url } = await serveStatic({ "/": folder }, { port: Number(values.port) });
  console.log(`Open ${url}/ in a browser. Ctrl+C stops the server.`);
});
