// Usage: npm run club [-- --build-only | --reset-link HANDLE]
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureClubDependencies } from "./lib/dependencies.js";
import { main } from "./lib/processes.js";
import { root } from "./lib/project.js";

const folder = join(root, "club/dist");

await main(async () => {
  ensureClubDependencies();
  console.log("Building the club...");
  const { buildClub } = await import("./lib/club.js");
  await buildClub(folder);
});

if (!process.exitCode && !process.argv.includes("--build-only")) {
  // The club hears these itself, in order to close its database first.
  for (const signal of ["SIGINT", "SIGTERM"]) process.removeAllListeners(signal);
  await import(pathToFileURL(join(folder, "main.js")).href);
}
